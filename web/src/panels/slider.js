// A slider with a field for its number, and under it a mark for each value: tall if it has a route,
// flat if it has none, and in between if that is undecided.
import { colour, element, find, freshContext, input, setText } from "../dom.js";
import { HAS_ROUTE, NO_ROUTE, UNDECIDED, markOf } from "../model/marks.js";
import { MOST_NUMBER } from "../model/scene.js";
import { counted } from "../words.js";
import { numberBox } from "./numbers.js";

const THUMB_WIDTH = 22;
const LEAST_PITCH = 2;
/** A mark is `height` pixels tall under the slider, and `inKey` pixels in the key. */
const LOOKS = [
  { mark: HAS_ROUTE, words: "has a route", colour: "route", height: 14, inKey: 11 },
  { mark: NO_ROUTE, words: "impossible", colour: "wall", height: 3, inKey: 3 },
  { mark: UNDECIDED, words: "undecided", colour: "undecided", height: 9, inKey: 7 },
];

/**
 * Returns the looks that it used.
 * @type {(c: HTMLCanvasElement, m: Marks, most: number) => typeof LOOKS}
 */
function drawMarks(canvas, marks, most) {
  const pen = freshContext(canvas);
  const span = canvas.clientWidth - THUMB_WIDTH;
  const room = Math.max(1, Math.floor(span / LEAST_PITCH));
  // Values that share a mark do so at least in pairs, or parity would show as false gaps.
  const last = most <= room ? most : Math.min(room, Math.floor(most / 2));
  const shown = new Uint8Array(last + 1);
  for (let value = 0; value <= Math.min(most, marks.known.length); value++) {
    const place = Math.round((value * last) / most);
    shown[place] = Math.max(shown[place], markOf(marks, value));
  }
  shown.fill(marks.beyond, Math.round((marks.known.length * last) / most) + 1);
  const width = last < most ? span / last + 0.5 : Math.min(6, (0.7 * span) / last);
  for (const look of LOOKS) {
    pen.fillStyle = colour(look.colour);
    shown.forEach((mark, place) => {
      const x = (THUMB_WIDTH - width) / 2 + (place * span) / last;
      if (mark === look.mark) pen.fillRect(x, canvas.clientHeight, width, -look.height);
    });
  }
  return LOOKS.filter((look) => shown.includes(look.mark));
}

/** @param {typeof LOOKS[number]} look */
function keyOf(look) {
  const sample = document.createElement("i");
  sample.style.cssText = `height: ${look.inKey}px; background: var(--${look.colour})`;
  return [sample, look.words];
}

/**
 * Returns a function that shows it, given its marks and the greatest value of interest.
 * @param {Store} store
 * @param {"breaks" | "moves"} name of its elements, and of its value in the scene
 * @param {string} unit
 * @returns {(marks: Marks | null, wanted: number) => void}
 */
export function createSlider(store, name, unit) {
  const [range, field] = [input(name), input(`${name}-number`)];
  const canvas = find(`${name}-marks`, HTMLCanvasElement);
  field.max = String(MOST_NUMBER);
  const showNumber = numberBox(field, (value) => store.change({ [name]: value }));
  // A drag, a click or a key ends with "change", so each of them is one step to undo.
  let gesture = {};
  range.oninput = () => store.change({ [name]: range.valueAsNumber }, gesture);
  range.onchange = () => (gesture = {});

  return (marks, wanted) => {
    const value = store.scene[name];
    // The scale must not shrink under a thumb that is being moved.
    const held = range.matches(":active, :focus-visible") ? Number(range.max) : 0;
    const most = Math.max(1, wanted, value, held);
    range.max = String(most);
    range.value = String(value);
    showNumber(value);
    setText(element(`${name}-most`), most.toLocaleString("en"));

    const look = marks && LOOKS.find(({ mark }) => mark === markOf(marks, value));
    range.ariaValueText = counted(value, unit) + (look ? `, ${look.words}` : "");
    canvas.hidden = !marks;
    const used = marks ? drawMarks(canvas, marks, most) : [];
    element(`${name}-key`).replaceChildren(...used.flatMap(keyOf));
  };
}
