// The question, its sliders and its rules.
import { element, input, radios, setText } from "../dom.js";
import { OPEN, countKind } from "../model/grid.js";
import { uses } from "../model/queries.js";
import { SETTINGS, seeksCheapest } from "../model/scene.js";
import { numberBox } from "./numbers.js";
import { createSlider } from "./slider.js";

const LEAST_BREAKS_SHOWN = 5;

/** A little past the last value that is marked. @type {(marks: Marks) => number} */
const pastMarks = ({ known }) => known.length + Math.ceil(known.length / 12);

/**
 * Joins a control under "More rules" to the scene. The function that it returns shows the control
 * if the question uses its setting, and gives its words if it is then not at its default.
 * @type {(store: Store, label: HTMLLabelElement) => () => string | false | undefined}
 */
function createRule(store, label) {
  const name = /** @type {keyof Settings} */ (label.dataset.setting);
  const control = /** @type {HTMLInputElement} */ (label.control);
  const part = control.type === "checkbox" ? "checked" : "value";
  const showNumber =
    control.type === "number" && numberBox(control, (value) => store.change({ [name]: value }));
  if (!showNumber) control.onchange = () => store.change({ [name]: control[part] });
  return () => {
    const value = store.scene[name];
    if (showNumber) showNumber(Number(value));
    else Reflect.set(control, part, value);
    label.hidden = !uses(store.scene, name);
    return !label.hidden && value !== SETTINGS[name] && label.dataset.inForce;
  };
}

/**
 * The marks are of K for the cheapest routes, else of T.
 * @type {(s: Store) => (m: Marks | null) => void}
 */
export function createSettings(store) {
  const showBreaks = createSlider(store, "breaks", "break");
  const showMoves = createSlider(store, "moves", "move");
  const labels = [...element("rules").querySelectorAll("label")].filter((l) => l.dataset.setting);
  const showRules = labels.map((label) => createRule(store, label));
  const oneLength = input("one-length");
  const eachWall = input("each-wall");

  for (const radio of radios("question"))
    radio.onchange = () => store.change({ question: /** @type {Question} */ (radio.value) });
  eachWall.onchange = () => store.change({ question: eachWall.checked ? "walls" : "tradeoff" });
  oneLength.onchange = () => store.change({ countOneLength: oneLength.checked });

  return (marks) => {
    const { scene } = store;
    const [usesBreaks, usesMoves] = [uses(scene, "breaks"), uses(scene, "moves")];
    // The question `walls` is folded away under Tradeoff.
    const tab = scene.question === "walls" ? "tradeoff" : scene.question;
    for (const radio of radios("question")) radio.checked = radio.value === tab;
    element("each-wall-row").hidden = tab !== "tradeoff";
    eachWall.checked = scene.question === "walls";
    element("breaks-row").hidden = !usesBreaks;
    element("moves-row").hidden = !usesMoves;
    element("one-length-row").hidden = !uses(scene, "countOneLength");
    oneLength.checked = scene.countOneLength;
    const inForce = showRules.map((show) => show()).filter(Boolean);
    setText(element("rules-in-force"), inForce.length > 0 ? `: ${inForce.join(", ")}` : "");

    const { rows, cols } = scene.grid;
    const mostBreaks = marks ? pastMarks(marks) : Math.ceil((rows + cols) / 4);
    if (usesBreaks && seeksCheapest(scene.question))
      showBreaks(marks, Math.max(LEAST_BREAKS_SHOWN, mostBreaks));
    else if (usesBreaks) showBreaks(null, LEAST_BREAKS_SHOWN);
    if (usesMoves)
      showMoves(marks, marks?.known.length ? pastMarks(marks) : countKind(scene.grid, OPEN));
  };
}
