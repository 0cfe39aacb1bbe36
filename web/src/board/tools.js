// The tools, and what each does to a map.
import { button, element, find, input, radios } from "../dom.js";
import {
  erase,
  moveEnd,
  paint,
  putCheckpoint,
  removeCheckpoint,
  strokeBetween,
} from "../model/edits.js";
import {
  ARROWS,
  FLOOR,
  SOLID,
  WALL,
  checkpointAt,
  contentAt,
  sameCell,
  sameContent,
} from "../model/grid.js";

/** @typedef {(grid: Grid, from: Cell, to: Cell) => Grid} Action one step of a drag */

const DEFAULT_COST = 3;

export const chosenTool = () => radios("tool").find((radio) => radio.checked)?.value ?? "wall";

const chosenKey = () => find("lock", HTMLSelectElement).value;

function chosenCost() {
  const cost = input("terrain-cost").valueAsNumber;
  return cost >= 0 && cost < Infinity ? cost : DEFAULT_COST;
}

/** What the tools that paint put on a cell. @type {Record<string, (() => Content) | undefined>} */
const PAINTS = {
  wall: () => ({ ...FLOOR, kind: WALL }),
  solid: () => ({ ...FLOOR, kind: SOLID }),
  terrain: () => ({ ...FLOOR, cost: chosenCost() }),
  key: () => ({ ...FLOOR, symbol: chosenKey() }),
  door: () => ({ ...FLOOR, symbol: chosenKey().toUpperCase() }),
};

/** @type {(content: Content) => Action} */
export const painting = (content) => (grid, from, to) =>
  paint(grid, strokeBetween(from, to), content);

/** @type {(end: number) => Action} */
export const moving = (end) => (grid, _, to) => moveEnd(grid, end, to);

/** Each cell of a stroke points along it. @type {Action} */
function layArrows(grid, from, to) {
  const stroke = strokeBetween(from, to);
  return stroke.slice(1).reduce((laid, next, i) => {
    const [down, across] = [next[0] - stroke[i][0], next[1] - stroke[i][1]];
    const symbol = ARROWS[down ? 2 - down : 1 - across];
    return paint(laid, [stroke[i], next], { ...FLOOR, symbol });
  }, grid);
}

/** What a tool does, whatever is on the cell. @type {(tool: string) => Action | undefined} */
export function actionOf(tool) {
  const content = PAINTS[tool]?.();
  if (content) return painting(content);
  /** @type {Record<string, Action | undefined>} */
  const others = {
    arrow: layArrows,
    checkpoint: (grid, _, to) => putCheckpoint(grid, grid.via?.length ?? 0, to),
    erase: (grid, from, to) => erase(grid, strokeBetween(from, to)),
    start: moving(0),
    goal: moving(1),
  };
  return others[tool];
}

/** A click turns an arrow, and after a full turn takes it away. @type {(now: string) => Action} */
function turningArrow(now) {
  const symbol = ARROWS[now ? ARROWS.indexOf(now) + 1 : 0] ?? "";
  let isStroke = false;
  return (grid, from, to) => {
    isStroke ||= !sameCell(from, to);
    return (isStroke ? layArrows : painting({ ...FLOOR, symbol }))(grid, from, to);
  };
}

/** A click takes a checkpoint away, and a drag moves it. @type {(g: Grid, c: Cell) => Action} */
function takingCheckpoint(grid, cell) {
  const [place, without] = [checkpointAt(grid, cell), removeCheckpoint(grid, cell)];
  let held = grid;
  let isDrag = false;
  return (_, from, to) => {
    isDrag ||= !sameCell(from, to);
    return isDrag ? (held = putCheckpoint(held, place, to)) : without;
  };
}

/**
 * What a click or a drag does that begins on this cell. One that begins on the tool's own kind of
 * cell rubs out, so that a second click takes back the first.
 * @type {(tool: string, grid: Grid, cell: Cell) => Action | undefined}
 */
export function actionAt(tool, grid, cell) {
  const [there, content] = [contentAt(grid, cell), PAINTS[tool]?.()];
  if (content && sameContent(content, there)) return painting(FLOOR);
  if (tool === "key" && content) return (now) => paint(now, [cell], content);
  if (tool === "arrow") return turningArrow(there.symbol);
  if (tool !== "checkpoint") return actionOf(tool);
  if (checkpointAt(grid, cell) >= 0) return takingCheckpoint(grid, cell);
  return (now, _, to) => putCheckpoint(now, grid.via?.length ?? 0, to);
}

/** Unfolds the second row of tools, and shows the chosen one's field. @param {() => void} redraw */
export function listenToTools(redraw) {
  const [more, toggle] = [element("more-tools"), button("more")];
  function show() {
    const tool = chosenTool();
    toggle.ariaExpanded = String(!more.hidden);
    element("terrain-field").hidden = tool !== "terrain";
    element("lock-field").hidden = tool !== "key" && tool !== "door";
    redraw();
  }
  toggle.onclick = () => {
    more.hidden = !more.hidden;
    if (more.hidden && more.querySelector("[name=tool]:checked")) radios("tool")[0].checked = true;
    show();
  };
  for (const radio of radios("tool")) radio.addEventListener("change", show);
  const cost = input("terrain-cost");
  cost.onchange = () => (cost.value = cost.defaultValue = String(chosenCost()));
  show();
}
