// Editing the map with keys.
import { ARROW_KEYS, letterOf } from "../dom.js";
import { ARROWS, FLOOR, clampCell } from "../model/grid.js";
import { actionAt, actionOf, chosenTool, painting } from "./tools.js";

/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ...ARROW_KEYS,
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @type {Record<string, string>} */
const LETTERS = {
  w: "wall",
  x: "solid",
  e: "erase",
  s: "start",
  g: "goal",
  t: "terrain",
  k: "key",
  d: "door",
  c: "checkpoint",
};

/** @type {(event: KeyboardEvent, grid: Grid, cell: Cell) => Action | undefined} */
function actionOfKey(event, grid, cell) {
  const { key, shiftKey } = event;
  if (STEPS[key]) return shiftKey ? actionOf(chosenTool()) : undefined;
  if (key === " " || key === "Enter") return actionAt(chosenTool(), grid, cell);
  if (key === "Delete" || key === "Backspace") return actionOf("erase");
  if (/^[1-9]$/.test(key)) return painting({ ...FLOOR, cost: Number(key) });
  if ([...ARROWS].includes(key)) return painting({ ...FLOOR, symbol: key });
  return actionOf(LETTERS[letterOf(event)]);
}

/**
 * Returns where the cursor is afterwards, or null if the key means nothing on the map.
 * @type {(event: KeyboardEvent, store: Store, cursor: Cell) => Cell | null}
 */
export function pressKey(event, store, cursor) {
  const { grid } = store.scene;
  const step = STEPS[event.key];
  const action = actionOfKey(event, grid, cursor);
  if (!step && !action) return null;
  const next = step ? clampCell(grid, [cursor[0] + step[0], cursor[1] + step[1]]) : cursor;
  if (action) store.change({ grid: action(grid, cursor, next) });
  return next;
}
