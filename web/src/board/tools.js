// What each tool does to a map.
import { radios } from "../dom.js";
import { erase, moveEnd, paint, strokeBetween } from "../model/edits.js";
import { FLOOR, OPEN, SOLID, WALL, kindAt } from "../model/grid.js";

/** @typedef {(grid: Grid, from: Cell, to: Cell) => Grid} Action one step of a drag */

export const chosenTool = () => radios("tool").find((radio) => radio.checked)?.value ?? "wall";

/** @type {(kind: number) => Action} */
const painting = (kind) => (grid, from, to) =>
  paint(grid, strokeBetween(from, to), { ...FLOOR, kind });

/** @type {(end: number) => Action} */
export const moving = (end) => (grid, _, to) => moveEnd(grid, end, to);

/** @type {Record<string, Action | undefined>} */
export const ACTIONS = {
  wall: painting(WALL),
  solid: painting(SOLID),
  erase: (grid, from, to) => erase(grid, strokeBetween(from, to)),
  start: moving(0),
  goal: moving(1),
};

/**
 * A stroke that begins on the tool's own kind of cell rubs out, so that a second click takes back
 * the first.
 * @type {(tool: string, grid: Grid, cell: Cell) => Action | undefined}
 */
export function actionAt(tool, grid, cell) {
  const rubsOut = tool === ["", "wall", "solid"][kindAt(grid, cell)];
  return rubsOut ? painting(OPEN) : ACTIONS[tool];
}
