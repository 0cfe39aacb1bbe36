// The question, its sliders and its rules.
import { element, input, numberBox, radios, setText } from "../dom.js";
import { OPEN, countKind } from "../model/grid.js";
import { takes, usesMoves } from "../model/queries.js";
import { QUESTIONS, RULES, seeksCheapest } from "../model/scene.js";
import { createSlider } from "./slider.js";

const LEAST_BREAKS_SHOWN = 5;

/** A little past the last value that is marked. @type {(marks: Marks) => number} */
const pastMarks = ({ known }) => known.length + Math.ceil(known.length / 12);

/**
 * Joins a control under "More rules" to the scene. The function that it returns shows the control
 * if the question takes its rule, and gives the rule's words if it is then not at its default.
 * @type {(store: Store, label: HTMLLabelElement) => () => string | false | undefined}
 */
function createRule(store, label) {
  const name = /** @type {keyof Rules} */ (label.dataset.rule);
  const control = /** @type {HTMLInputElement} */ (label.control);
  const part = control.type === "checkbox" ? "checked" : "value";
  const showNumber =
    control.type === "number" && numberBox(control, (value) => store.change({ [name]: value }));
  if (!showNumber) control.onchange = () => store.change({ [name]: control[part] });
  return () => {
    const value = store.scene[name];
    if (showNumber) showNumber(Number(value));
    else Reflect.set(control, part, value);
    label.hidden = !takes(store.scene.question, name);
    return !label.hidden && value !== RULES[name] && label.dataset.inForce;
  };
}

/**
 * The marks are of K for the cheapest routes, else of T.
 * @type {(s: Store) => (m: Marks | null) => void}
 */
export function createSettings(store) {
  const showBreaks = createSlider(store, "breaks", "break");
  const showMoves = createSlider(store, "moves", "move");
  const labels = [...element("rules").querySelectorAll("label")];
  const showRules = labels.map((label) => createRule(store, label));
  const oneLength = input("one-length");

  radios("question").forEach((radio, i) => {
    radio.onchange = () => store.change({ question: QUESTIONS[i] });
  });
  oneLength.onchange = () => store.change({ countOneLength: oneLength.checked });

  return (marks) => {
    const { scene } = store;
    const usesBreaks = takes(scene.question, "breaks");
    for (const radio of radios("question")) radio.checked = radio.value === scene.question;
    element("settings").hidden = scene.question === "longest";
    element("breaks-row").hidden = !usesBreaks;
    element("moves-row").hidden = !usesMoves(scene);
    element("one-length-row").hidden = scene.question !== "count";
    oneLength.checked = scene.countOneLength;
    const inForce = showRules.map((show) => show()).filter(Boolean);
    element("rules").hidden = labels.every((label) => label.hidden);
    setText(element("rules-in-force"), inForce.length > 0 ? `: ${inForce.join(", ")}` : "");

    const { rows, cols } = scene.grid;
    const mostBreaks = marks ? pastMarks(marks) : Math.ceil((rows + cols) / 4);
    if (seeksCheapest(scene.question)) showBreaks(marks, Math.max(LEAST_BREAKS_SHOWN, mostBreaks));
    else if (usesBreaks) showBreaks(null, LEAST_BREAKS_SHOWN);
    if (usesMoves(scene))
      showMoves(marks, marks?.known.length ? pastMarks(marks) : countKind(scene.grid, OPEN));
  };
}
