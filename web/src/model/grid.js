// A map and its ends. A grid is never changed: each edit returns a new one, or the same one if
// nothing differs, so that identity tells whether a map has changed.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {object} Grid The arrays have an item for each cell, in reading order. Only an open cell
 *   has a cost or a symbol, and never both. A part that would be empty is left out.
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells the kinds
 * @property {Cell} start
 * @property {Cell[]} goals at least one
 * @property {Float64Array} [costs] of terrain, and 1 elsewhere
 * @property {Uint8Array} [symbols] the character of an arrow, a key or its capital, the door; or 0
 * @property {Cell[]} [via] the checkpoints, in order
 * @typedef {{kind: number, cost: number, symbol: string}} Content all that one cell holds
 */

export const OPEN = 0;
export const WALL = 1;
export const SOLID = 2;

/** Clockwise from the right. */
export const ARROWS = ">v<^";
/** The letters that may be keys. S and G mark the ends, and v is an arrow. */
export const KEYS = "abcdefhijklmnopqrtuwxyz";

export const MOST_SIDE = 4096;
export const MOST_CELLS = 2048 * 2048;
export const MOST_GOALS = 100;
export const MOST_CHECKPOINTS = 99;

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(grid: Grid, cell: Cell) => number} */
export const indexOf = (grid, [row, col]) => row * grid.cols + col;

/** @type {(grid: Grid, cell: Cell) => number} */
export const kindAt = (grid, cell) => grid.cells[indexOf(grid, cell)];

/** @type {(grid: Grid, cell: Cell) => Content} */
export function contentAt(grid, cell) {
  const at = indexOf(grid, cell);
  const code = grid.symbols?.[at];
  const symbol = code ? String.fromCharCode(code) : "";
  return { kind: grid.cells[at], cost: grid.costs?.[at] ?? 1, symbol };
}

/** @type {(a: Content, b: Content) => boolean} */
export const sameContent = (a, b) =>
  a.kind === b.kind && a.cost === b.cost && a.symbol === b.symbol;

/** An open cell with nothing on it. @type {Content} */
export const FLOOR = { kind: OPEN, cost: 1, symbol: "" };

/** @type {(symbol: string) => "arrow" | "key" | "door"} */
export const roleOf = (symbol) =>
  ARROWS.includes(symbol) ? "arrow" : symbol >= "a" ? "key" : "door";

/** @type {(size: {rows: number, cols: number}, cell: Cell) => Cell} */
export const clampCell = ({ rows, cols }, [row, col]) => [
  Math.max(0, Math.min(rows - 1, row)),
  Math.max(0, Math.min(cols - 1, col)),
];

/** @type {(rows: number, cols: number) => boolean} */
export const sizeFits = (rows, cols) =>
  Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= MOST_SIDE && rows * cols <= MOST_CELLS;

/** The start, then the goals. @param {Grid} grid */
export const endsOf = (grid) => [grid.start, ...grid.goals];

/** The place in endsOf of the end on this cell, or -1. @type {(grid: Grid, at: Cell) => number} */
export const endAt = (grid, at) => endsOf(grid).findIndex((end) => sameCell(end, at));

/** Its place from 0, or -1. @type {(grid: Grid, at: Cell) => number} */
export const checkpointAt = ({ via = [] }, at) => via.findIndex((cell) => sameCell(cell, at));

/** @type {(grid: Grid, kind: number) => number} */
export function countKind({ cells }, kind) {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] === kind) count++;
  return count;
}

/** Leaves out the parts that are empty. @type {(grid: Grid) => Grid} */
export function trimmed({ costs, symbols, via, ...grid }) {
  return {
    ...grid,
    ...(costs?.some((cost) => cost !== 1) && { costs }),
    ...(symbols?.some(Boolean) && { symbols }),
    ...(via?.length && { via }),
  };
}

/** @type {WeakMap<Uint8Array, Map<string, Cell[]>>} */
const located = new WeakMap();

/** Where each arrow, key and door is. @type {(grid: Grid) => Map<string, Cell[]>} */
export function cellsBySymbol({ cols, symbols = new Uint8Array() }) {
  const known = located.get(symbols);
  if (known) return known;
  const found = new Map();
  for (let i = 0; i < symbols.length; i++) {
    if (!symbols[i]) continue;
    const symbol = String.fromCharCode(symbols[i]);
    if (!found.has(symbol)) found.set(symbol, []);
    found.get(symbol).push([Math.floor(i / cols), i % cols]);
  }
  located.set(symbols, found);
  return found;
}

/** The rules that give its symbols and checkpoints their meaning. @type {(grid: Grid) => Rules} */
export function drawnRules(grid) {
  const symbols = [...cellsBySymbol(grid).keys()];
  const letters = symbols.filter((symbol) => roleOf(symbol) !== "arrow");
  const keys = new Set(letters.map((letter) => `${letter.toLowerCase()}=${letter.toUpperCase()}`));
  return {
    ...(letters.length < symbols.length && { "one-way": true }),
    ...(keys.size > 0 && { key: [...keys].sort() }),
    ...(grid.via && { via: grid.via.map(String) }),
  };
}
