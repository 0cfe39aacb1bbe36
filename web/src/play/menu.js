// The kind, size and difficulty: those of the level on show, and of the next one.
import { find, radios, setText } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @type {(id: string, onChoice: () => void) => {chosen: () => string, show: Show}} */
function createList(id, onChoice) {
  const list = find(id, HTMLSelectElement);
  const [other, ...offers] = list.options;
  const isOffered = (/** @type {unknown} */ value) => offers.some((each) => each.value === value);
  let chosen = (list.value = isOffered(recall(id)) ? String(recall(id)) : list.value);
  list.onchange = () => {
    remember(id, (chosen = list.value));
    onChoice();
  };
  return {
    chosen: () => chosen,
    show(value, words) {
      setText(other, words);
      if (value && isOffered(value)) list.value = chosen = value;
      else other.selected = true;
    },
  };
}

/**
 * A level from a link may be none of a list's choices. Its hidden first option then says so,
 * and the last choice holds for the next level.
 * @typedef {(value: string | undefined, words: string) => void} Show
 */

/** @type {(onChoice: () => void) => {order: () => Order, show: (level: Level) => void}} */
export function createMenu(onChoice) {
  const size = createList("game-size", onChoice);
  const difficulty = createList("game-difficulty", onChoice);
  const kinds = radios("kind");
  /** @param {string | undefined} kind */
  function showKind(kind) {
    (kinds.find(({ value }) => value === kind) ?? kinds[0]).checked = true;
  }
  showKind(recall("game-kind"));
  for (const radio of kinds)
    radio.onchange = () => {
      remember("game-kind", radio.value);
      onChoice();
    };

  return {
    order: () =>
      /** @type {Order} */ ({
        kind: kinds.find(({ checked }) => checked)?.value,
        size: Number(size.chosen()),
        difficulty: difficulty.chosen(),
      }),
    show({ kind, grid: { rows, cols }, difficulty: rating }) {
      showKind(kind);
      size.show(rows === cols ? String(rows) : undefined, `${rows} × ${cols}`);
      difficulty.show(rating, "Unrated");
    },
  };
}
