// The ways to change a map. Each returns a new grid, or the same one if nothing differs.
import {
  FLOOR,
  MOST_CHECKPOINTS,
  OPEN,
  WALL,
  checkpointAt,
  clampCell,
  contentAt,
  endAt,
  endsOf,
  indexOf,
  kindAt,
  roleOf,
  sameCell,
  sameContent,
  trimmed,
} from "./grid.js";

/** Whether an end or a checkpoint is there. @type {(grid: Grid, cell: Cell) => boolean} */
const isTaken = (grid, cell) => endAt(grid, cell) >= 0 || checkpointAt(grid, cell) >= 0;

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

/**
 * Only terrain and floor are drawn under an end or a checkpoint, which would hide all else.
 * @type {(grid: Grid, stroke: Cell[], content: Content) => Grid}
 */
export function paint(grid, stroke, content) {
  const isGround = content.kind === OPEN && !content.symbol;
  const changed = stroke.filter(
    (cell) => !sameContent(contentAt(grid, cell), content) && (isGround || !isTaken(grid, cell)),
  );
  if (changed.length === 0) return grid;
  const { length } = grid.cells;
  const cells = grid.cells.slice();
  let [costs, symbols] = [grid.costs?.slice(), grid.symbols?.slice()];
  if (content.cost !== 1) costs ??= new Float64Array(length).fill(1);
  if (content.symbol) symbols ??= new Uint8Array(length);
  for (const at of changed.map((cell) => indexOf(grid, cell))) {
    cells[at] = content.kind;
    if (costs) costs[at] = content.cost;
    if (symbols) symbols[at] = content.symbol.charCodeAt(0) || 0;
  }
  return trimmed({ ...grid, cells, costs, symbols });
}

/**
 * Takes all from these cells, but the start and the last goal.
 * @type {(grid: Grid, stroke: Cell[]) => Grid}
 */
export function erase(grid, stroke) {
  const isKept = (/** @type {Cell} */ cell) => !stroke.some((each) => sameCell(each, cell));
  const others = grid.goals.filter(isKept);
  const goals = others.length > 0 ? others : grid.goals.slice(0, 1);
  const via = grid.via?.filter(isKept);
  const isSame = goals.length === grid.goals.length && via?.length === grid.via?.length;
  return paint(isSame ? grid : trimmed({ ...grid, goals, via }), stroke, FLOOR);
}

/** Keeps only the size and the ends. @type {(grid: Grid) => Grid} */
export function clear(grid) {
  const { rows, cols, cells, start, goals } = grid;
  if (!grid.costs && !grid.symbols && !grid.via && !cells.some(Boolean)) return grid;
  return { rows, cols, start, goals, cells: new Uint8Array(cells.length) };
}

/** Leaves the arrows. @type {(grid: Grid) => Grid} */
export function removeTerrainAndKeys(grid) {
  const symbols = grid.symbols?.map((code) =>
    code && roleOf(String.fromCharCode(code)) === "arrow" ? code : 0,
  );
  return trimmed({ ...grid, costs: undefined, symbols });
}

/**
 * Moves an end, numbered as in endsOf. The start needs an open cell; a goal may be in a wall.
 * @type {(grid: Grid, end: number, cell: Cell) => Grid}
 */
export function moveEnd(grid, end, cell) {
  const { kind, symbol } = contentAt(grid, cell);
  if (isTaken(grid, cell) || symbol || kind > (end === 0 ? OPEN : WALL)) return grid;
  if (end === 0) return { ...grid, start: cell };
  return { ...grid, goals: grid.goals.map((goal, i) => (i === end - 1 ? cell : goal)) };
}

/**
 * Moves the checkpoint at this place in the order, or adds one just past the last.
 * @type {(grid: Grid, place: number, cell: Cell) => Grid}
 */
export function putCheckpoint(grid, place, cell) {
  const isFree = !isTaken(grid, cell) && !contentAt(grid, cell).symbol;
  if (!isFree || kindAt(grid, cell) !== OPEN || place >= MOST_CHECKPOINTS) return grid;
  const via = [...(grid.via ?? [])];
  via[Math.min(place, via.length)] = cell;
  return { ...grid, via };
}

/** @type {(grid: Grid, cell: Cell) => Grid} */
export function removeCheckpoint(grid, cell) {
  if (checkpointAt(grid, cell) < 0) return grid;
  return trimmed({ ...grid, via: grid.via?.filter((each) => !sameCell(each, cell)) });
}

/**
 * An end that is cut off moves to the edge. All else that is cut off is gone.
 * @type {(grid: Grid, rows: number, cols: number) => Grid}
 */
export function resize(grid, rows, cols) {
  if (rows === grid.rows && cols === grid.cols) return grid;
  /** @type {<T extends Uint8Array | Float64Array>(from: T, to: T) => T} */
  const copy = (from, to) => {
    for (let row = 0; row < Math.min(rows, grid.rows); row++) {
      const first = row * grid.cols;
      to.set(from.subarray(first, first + Math.min(cols, grid.cols)), row * cols);
    }
    return to;
  };
  const isKept = (/** @type {Cell} */ [row, col]) => row < rows && col < cols;
  const [start, ...goals] = endsOf(grid).map((end) => clampCell({ rows, cols }, end));
  const moved = [start, ...goals].filter((_, i) => !isKept(endsOf(grid)[i]));
  const resized = trimmed({
    rows,
    cols,
    start,
    goals,
    cells: copy(grid.cells, new Uint8Array(rows * cols)),
    costs: grid.costs && copy(grid.costs, new Float64Array(rows * cols).fill(1)),
    symbols: grid.symbols && copy(grid.symbols, new Uint8Array(rows * cols)),
    via: grid.via?.filter((cell) => isKept(cell) && !moved.some((end) => sameCell(end, cell))),
  });
  return paint(resized, moved, FLOOR);
}
