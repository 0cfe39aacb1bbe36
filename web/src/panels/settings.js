// The question, its sliders and its rules.
import { element, find, input, onNumberEntered, radios, setNumber, setText } from "../dom.js";
import { OPEN, countKind } from "../model/grid.js";
import {
  DIAGONALS,
  MOST_BREAK_COST,
  QUESTIONS,
  seeksCheapest,
  usesBreaks,
  usesMoves,
} from "../model/scene.js";
import { createSlider } from "./slider.js";

/**
 * @import { Marks } from "../model/marks.js"
 * @import { Scene } from "../model/scene.js"
 * @import { Store } from "../model/store.js"
 */

const LEAST_BREAKS_SHOWN = 5;

/** A little past the last value that is marked. @type {(marks: Marks) => number} */
const pastMarks = ({ known }) => known.length + Math.ceil(known.length / 12);

/** @param {Scene} scene */
function rulesInForce({ question, diagonal, breakCost, nearest }) {
  const rules = [
    diagonal !== "never" && "diagonals",
    breakCost > 0 && "break cost",
    nearest && question === "shortest" && "nearest",
  ].filter(Boolean);
  return rules.length > 0 ? `: ${rules.join(", ")}` : "";
}

/**
 * The marks are of K for the cheapest routes, else of T.
 * @type {(s: Store) => (m: Marks | null) => void}
 */
export function createSettings(store) {
  const showBreaks = createSlider(store, "breaks", "break");
  const showMoves = createSlider(store, "moves", "move");
  const diagonal = find("diagonal", HTMLSelectElement);
  const [breakCost, nearest, oneLength] = ["break-cost", "nearest", "one-length"].map(input);

  radios("question").forEach((radio, i) => {
    radio.onchange = () => store.change({ question: QUESTIONS[i] });
  });
  diagonal.onchange = () => store.change({ diagonal: DIAGONALS[diagonal.selectedIndex] });
  breakCost.max = String(MOST_BREAK_COST);
  onNumberEntered(breakCost, (cost) => store.change({ breakCost: cost }));
  nearest.onchange = () => store.change({ nearest: nearest.checked });
  oneLength.onchange = () => store.change({ countOneLength: oneLength.checked });

  return (marks) => {
    const { scene } = store;
    const cheapest = seeksCheapest(scene.question);
    for (const radio of radios("question")) radio.checked = radio.value === scene.question;
    element("settings").hidden = scene.question === "longest";
    element("breaks-row").hidden = !usesBreaks(scene);
    element("moves-row").hidden = !usesMoves(scene);
    element("one-length-row").hidden = scene.question !== "count";
    element("rules").hidden = !cheapest;
    element("nearest-row").hidden = scene.question !== "shortest";
    diagonal.value = scene.diagonal;
    setNumber(breakCost, scene.breakCost);
    nearest.checked = scene.nearest;
    oneLength.checked = scene.countOneLength;
    setText(element("rules-in-force"), rulesInForce(scene));

    const { rows, cols } = scene.grid;
    const mostBreaks = marks ? pastMarks(marks) : Math.ceil((rows + cols) / 4);
    if (cheapest) showBreaks(marks, Math.max(LEAST_BREAKS_SHOWN, mostBreaks));
    else if (usesBreaks(scene)) showBreaks(null, LEAST_BREAKS_SHOWN);
    if (usesMoves(scene))
      showMoves(marks, marks?.known.length ? pastMarks(marks) : countKind(scene.grid, OPEN));
  };
}
