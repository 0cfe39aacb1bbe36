// The line under a pasted map: which case it is, how it was read, and the other ways to read it.
import { button, element, find, input, setText } from "../dom.js";
import { fitsLink } from "../model/link.js";
import { DEFAULTS } from "../model/scene.js";
import { inPageWords } from "../words.js";
import { choicesFor } from "./choices.js";
import { numberBox } from "./numbers.js";

const LACKS_ENDS = "The map does not say where both ends are, so drag them into place.";
const TOO_LARGE = "This map is too large for a link, so a reload will not bring it back.";

/** @param {Source} source */
const caseOf = (source) => source.readings[source.reading].cases[source.case];

/** Shape alone cannot tell some problems apart, so the others are named. @param {Source} source */
function rivalsNote({ readings, reading }) {
  const rivals = readings.filter(({ about }, i) => about && i !== reading);
  if (!readings[reading].about || rivals.length === 0) return "";
  return `The text also fits ${rivals.map(({ title }) => title).join(" and ")}.`;
}

/** Nothing is kept of the scene before. @type {(source: Source) => Scene} */
export function sceneFrom(source) {
  const { grid, settings } = caseOf(source);
  return { ...DEFAULTS, ...settings, grid, source };
}

/** @type {(source: Source, read: (request: ReadRequest) => void) => void} */
function showChoices(source, read) {
  const { readings, reading } = source;
  const menu = find("reading", HTMLSelectElement);
  menu.replaceChildren(...readings.map(({ title }) => new Option(title)));
  menu.selectedIndex = reading;
  const choices = caseOf(source).notes.flatMap((note) => choicesFor(note, source.request, read));
  element("source-choices").replaceChildren(...choices);
}

/** @type {(store: Store, read: (request: ReadRequest) => void) => () => void} */
export function createSource(store, read) {
  /** @param {Partial<Source>} changes */
  function pick(changes) {
    const { source } = store.scene;
    const picked = source && { ...source, ...changes };
    if (picked && caseOf(picked)) store.change(sceneFrom(picked));
  }
  const menu = find("reading", HTMLSelectElement);
  const showCase = numberBox(input("case"), (number) => pick({ case: number - 1 }));
  menu.onchange = () => {
    const { source } = store.scene;
    const reading = menu.selectedIndex;
    if (!source || source.readings[reading].cases.length > 0) return pick({ reading, case: 0 });
    // Reading it again as a plain map brings up the reader's questions.
    menu.selectedIndex = source.reading;
    read({ ...source.request, options: {} });
  };
  button("case-before").onclick = () => pick({ case: (store.scene.source?.case ?? 0) - 1 });
  button("case-after").onclick = () => pick({ case: (store.scene.source?.case ?? 0) + 1 });

  /** @type {Source | null} */
  let shown = null;
  return () => {
    const { grid, source } = store.scene;
    const { about, cases = [] } = source?.readings[source.reading] ?? {};
    const current = source && caseOf(source);
    const notes = [
      about,
      source && rivalsNote(source),
      ...(current?.notes.map(inPageWords) ?? []),
      !fitsLink(grid) && TOO_LARGE,
    ];
    const words = notes.filter(Boolean).join(" ");
    const lacksEnds = current?.lacksEnds && current.grid === grid;
    setText(element("source-notes"), words);
    setText(element("source-doubt"), lacksEnds ? LACKS_ENDS : "");
    element("cases").hidden = cases.length < 2;
    element("readings").hidden = (source?.readings.length ?? 0) < 2;
    element("source").hidden =
      !words && !lacksEnds && cases.length < 2 && element("readings").hidden;
    element("source-choices").hidden = !source;
    if (!source || source === shown) return;
    shown = source;
    showChoices(source, read);
    input("case").max = String(cases.length);
    showCase(source.case + 1);
    setText(element("case-count"), `of ${cases.length.toLocaleString("en")}`);
    button("case-before").ariaDisabled = String(source.case === 0);
    button("case-after").ariaDisabled = String(source.case === cases.length - 1);
  };
}
