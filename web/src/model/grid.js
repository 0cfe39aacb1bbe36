// A map and its ends. A grid is never changed: each edit returns a new one, or the same one if
// nothing differs, so that identity tells whether a map has changed.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {object} Grid
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells a kind for each cell, in reading order
 * @property {Cell} start
 * @property {Cell[]} goals at least one
 */

export const OPEN = 0;
export const WALL = 1;
export const SOLID = 2;

export const MOST_SIDE = 4096;
export const MOST_CELLS = 2048 * 2048;
export const MOST_GOALS = 100;

const SYMBOLS = ".#%";

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(grid: Grid, cell: Cell) => number} */
export const indexOf = (grid, [row, col]) => row * grid.cols + col;

/** @type {(grid: Grid, cell: Cell) => number} */
export const kindAt = (grid, cell) => grid.cells[indexOf(grid, cell)];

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

/** @type {(grid: Grid, kind: number) => number} */
export function countKind({ cells }, kind) {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (cells[i] === kind) count++;
  return count;
}

/** No wall is drawn over an end. @type {(g: Grid, from: Cell, to: Cell, kind: number) => Grid} */
export function paint(grid, from, to, kind) {
  const changed = strokeBetween(from, to).filter(
    (cell) => kindAt(grid, cell) !== kind && (kind === OPEN || endAt(grid, cell) < 0),
  );
  if (changed.length === 0) return grid;
  const cells = grid.cells.slice();
  for (const cell of changed) cells[indexOf(grid, cell)] = kind;
  return { ...grid, cells };
}

/**
 * Moves an end, numbered as in endsOf. The start needs an open cell; a goal may be in a wall.
 * @type {(grid: Grid, end: number, cell: Cell) => Grid}
 */
export function moveEnd(grid, end, cell) {
  if (endAt(grid, cell) >= 0 || kindAt(grid, cell) > (end === 0 ? OPEN : WALL)) return grid;
  if (end === 0) return { ...grid, start: cell };
  return { ...grid, goals: grid.goals.map((goal, i) => (i === end - 1 ? cell : goal)) };
}

/** Keeps the last goal. @type {(grid: Grid, cell: Cell) => Grid} */
export function removeGoal(grid, cell) {
  const goals = grid.goals.filter((goal) => !sameCell(goal, cell));
  return goals.length === 0 || goals.length === grid.goals.length ? grid : { ...grid, goals };
}

/** An end that is cut off moves to the edge. @type {(grid: Grid, r: number, c: number) => Grid} */
export function resize(grid, rows, cols) {
  if (rows === grid.rows && cols === grid.cols) return grid;
  const cells = new Uint8Array(rows * cols);
  for (let row = 0; row < Math.min(rows, grid.rows); row++) {
    const first = row * grid.cols;
    cells.set(grid.cells.subarray(first, first + Math.min(cols, grid.cols)), row * cols);
  }
  const [start, ...goals] = endsOf(grid).map((end) => {
    const kept = clampCell({ rows, cols }, end);
    if (!sameCell(kept, end)) cells[kept[0] * cols + kept[1]] = OPEN;
    return kept;
  });
  return { rows, cols, cells, start, goals };
}

/** The cells of a straight stroke, without diagonal steps. @type {(a: Cell, b: Cell) => Cell[]} */
export function strokeBetween(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const [high, wide] = [Math.abs(down), Math.abs(across)];
  const stroke = [from];
  for (let r = 0, c = 0; r + c < high + wide;) {
    if ((2 * r + 1) * wide < (2 * c + 1) * high) r++;
    else c++;
    stroke.push([from[0] + r * Math.sign(down), from[1] + c * Math.sign(across)]);
  }
  return stroke;
}

/** Whether letters can mark the ends: each is open and has its own cell. @param {Grid} grid */
export const endsAreMarkable = (grid) =>
  endsOf(grid).every((end, i) => kindAt(grid, end) === OPEN && endAt(grid, end) === i);

/** A text map that the command reads. @param {Grid} grid */
export function gridText(grid) {
  const width = grid.cols + 1;
  const text = new Uint8Array(grid.rows * width).fill("\n".charCodeAt(0));
  grid.cells.forEach((kind, i) => (text[i + Math.floor(i / grid.cols)] = SYMBOLS.charCodeAt(kind)));
  if (endsAreMarkable(grid))
    endsOf(grid).forEach(([row, col], i) => (text[row * width + col] = "SG".charCodeAt(i && 1)));
  return new TextDecoder().decode(text);
}
