// Draws the part of the map that is in view, from the ground up.
import { colour } from "../dom.js";
import { WALL, cellsBySymbol, contentAt, indexOf, sameCell } from "../model/grid.js";
import { groundImage, shareOf } from "./ground.js";
import {
  INK,
  LEAST_FONT,
  drawBroken,
  drawCheckpoint,
  drawCorner,
  drawEnd,
  drawSymbol,
  drawText,
} from "./shapes.js";

const LEAST_RULED_CELL = 7;
const LEAST_SYMBOL = 5;
const MOST_TINY_SYMBOLS = 5000;
const BRIEF = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

/** @type {(view: View, cell: Cell) => Spot} */
const spotOf = ({ left, top, size }, [row, col]) => ({
  x: left + (col + 0.5) * size,
  y: top + (row + 0.5) * size,
  size,
});

/** The rectangle of cells that is in view. @param {View} view @param {Grid} grid */
function seenPart({ left, top, size, width, height }, grid) {
  const row = Math.max(0, Math.floor(-top / size));
  const col = Math.max(0, Math.floor(-left / size));
  const rows = Math.min(grid.rows - row, Math.ceil(height / size) + 1);
  const cols = Math.min(grid.cols - col, Math.ceil(width / size) + 1);
  return { row, col, rows, cols };
}

/** @type {(view: View, grid: Grid) => Generator<Cell>} */
function* seenCells(view, grid) {
  const { row, col, rows, cols } = seenPart(view, grid);
  for (let r = row; r < row + rows; r++) for (let c = col; c < col + cols; c++) yield [r, c];
}

/** @type {(pen: Pen, view: View, grid: Grid, figure: Figure) => void} */
function drawGround(pen, view, grid, figure) {
  const { left, top, size } = view;
  const { row, col, rows, cols } = seenPart(view, grid);
  const [x, y] = [left + col * size, top + row * size];
  pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(groundImage(grid, figure), col, row, cols, rows, x, y, cols * size, rows * size);
  if (size < LEAST_RULED_CELL) return;
  pen.fillStyle = colour("seam");
  for (let r = 1; r < rows; r++) pen.fillRect(x, y + r * size, cols * size, 1);
  for (let c = 1; c < cols; c++) pen.fillRect(x + c * size, y, 1, rows * size);
}

/**
 * A wall that can be broken has a value too, and without a frame it would look like an open cell.
 * @type {(pen: Pen, view: View, grid: Grid, heat: Heat) => void}
 */
function frameHeatedWalls(pen, view, grid, { values }) {
  if (view.size < LEAST_SYMBOL) return;
  pen.lineWidth = Math.max(1, view.size * 0.1);
  pen.strokeStyle = INK;
  const side = view.size - pen.lineWidth - 1;
  pen.beginPath();
  for (const cell of seenCells(view, grid)) {
    const [at, { x, y }] = [indexOf(grid, cell), spotOf(view, cell)];
    if (grid.cells[at] === WALL && values[at] < Infinity)
      pen.rect(x - side / 2, y - side / 2, side, side);
  }
  pen.stroke();
}

/** In at most four characters or so: "0.25", "12.7", "1234", "57K". @param {number} value */
function brief(value) {
  if (value >= 1e4) return value < 1e15 ? BRIEF.format(value) : value.toExponential(0);
  return String(+value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0));
}

/**
 * The values of a heat map, and in a corner of other terrain its cost, where they fit.
 * @type {(pen: Pen, view: View, grid: Grid, heat: Heat | undefined) => void}
 */
function drawNumbers(pen, view, grid, heat) {
  const { size } = view;
  if (size * 0.6 < LEAST_FONT || !(heat || grid.costs)) return;
  const ink = colour("text");
  for (const cell of seenCells(view, grid)) {
    const spot = spotOf(view, cell);
    const value = heat?.values[indexOf(grid, cell)] ?? Infinity;
    const { cost, symbol } = contentAt(grid, cell);
    if (value < Infinity && cost !== 1) drawCorner(pen, spot);
    if (symbol || (value === Infinity && cost === 1)) continue;
    const text = brief(value < Infinity ? value : cost);
    const fitting = (1.4 * size) / text.length;
    if (heat && value < Infinity) {
      const font = Math.min(fitting, Math.max(size * 0.4, Math.min(size * 0.6, 11)));
      drawText(pen, spot, text, font, shareOf(heat, value) < 0.6 ? INK : "white");
    } else {
      const font = Math.min(fitting, 15, Math.max(size * 0.3, Math.min(size * 0.5, 9)));
      const x = spot.x - size * 0.44 + font * 0.33 * text.length;
      drawText(pen, { x, y: spot.y - size * 0.45 + font / 2 }, text, font, ink);
    }
  }
}

/** @type {(pen: Pen, view: View, grid: Grid) => void} */
function drawSymbols(pen, view, grid) {
  if (!grid.symbols) return;
  const size = Math.max(view.size, LEAST_SYMBOL);
  // Where cells are too many to look at each, a few symbols still show, larger than their cells.
  const all = () => [...cellsBySymbol(grid).values()].flatMap((c) => c.slice(0, MOST_TINY_SYMBOLS));
  for (const cell of view.size < size ? all() : seenCells(view, grid)) {
    const { symbol } = contentAt(grid, cell);
    if (symbol) drawSymbol(pen, { ...spotOf(view, cell), size }, symbol);
  }
}

/** @type {(pen: Pen, view: View, cells: Cell[], dashed: boolean) => void} */
function drawRoute(pen, view, cells, dashed) {
  const { size, width, height } = view;
  const margin = 3 * size + 4;
  // A route that fills much of the map must stay thinner than its cells, or it would hide them.
  const least = cells.length * size > 20 * (width + height) ? size / 2 : 2;
  pen.beginPath();
  let drawing = false;
  for (const cell of cells) {
    const { x, y } = spotOf(view, cell);
    const seen = x > -margin && y > -margin && x < width + margin && y < height + margin;
    if (seen && drawing) pen.lineTo(x, y);
    else if (seen) pen.moveTo(x, y);
    drawing = seen;
  }
  pen.lineWidth = Math.max(least, Math.min(12, size * (dashed ? 0.16 : 0.26)));
  pen.strokeStyle = colour(dashed ? "other-route" : "route");
  pen.setLineDash(dashed ? [pen.lineWidth, 2 * pen.lineWidth] : []);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * A free end is drawn where the route has it, and its mark on the map is faint.
 * @type {(pen: Pen, view: View, grid: Grid, figure: Figure) => void}
 */
function drawEnds(pen, view, grid, { route = [], freeStart, freeGoal }) {
  /** @type {(end: "start" | "goal", cells: Cell[], alpha?: number) => void} */
  function draw(end, cells, alpha = 1) {
    pen.globalAlpha = alpha;
    for (const cell of cells) drawEnd(pen, spotOf(view, cell), end);
    pen.globalAlpha = 1;
  }
  if (freeGoal) draw("goal", grid.goals, 0.2);
  if (freeStart) draw("start", [grid.start], 0.2);
  draw("goal", freeGoal ? route.slice(-1) : grid.goals);
  draw("start", freeStart ? route.slice(0, 1) : [grid.start]);
}

/** @type {(pen: Pen, view: View, cell: Cell) => void} */
function drawCursor(pen, view, cell) {
  const { x, y } = spotOf(view, cell);
  const side = Math.max(8, view.size - 2);
  for (const [name, width] of Object.entries({ paper: 4, text: 2 })) {
    pen.strokeStyle = colour(name);
    pen.lineWidth = width;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}

/** @type {(pen: Pen, view: View, grid: Grid, figure: Figure, cursor: Cell | null) => void} */
export function drawMap(pen, view, grid, figure, cursor) {
  const { route, broken = [], heat } = figure;
  const other = figure.shortest ?? figure.nearest ?? figure.second;
  const goals = figure.freeGoal ? (route ?? []).slice(-1) : grid.goals;
  const isGoal = (/** @type {Cell} */ cell) => goals.some((goal) => sameCell(goal, cell));
  pen.lineJoin = pen.lineCap = "round";
  drawGround(pen, view, grid, figure);
  if (heat?.coversWalls) frameHeatedWalls(pen, view, grid, heat);
  if (route) drawRoute(pen, view, route, false);
  if (other) drawRoute(pen, view, other, true);
  drawNumbers(pen, view, grid, heat);
  drawSymbols(pen, view, grid);
  for (const cell of broken) if (!isGoal(cell)) drawBroken(pen, spotOf(view, cell));
  grid.via?.forEach((cell, i) => drawCheckpoint(pen, spotOf(view, cell), i + 1));
  drawEnds(pen, view, grid, figure);
  // A goal would cover the mark of its own broken wall, so that goes in its corner.
  for (const goal of broken.filter(isGoal)) {
    const { x, y, size } = spotOf(view, goal);
    const shift = Math.max(5, size * 0.28);
    drawBroken(pen, { x: x + shift, y: y - shift, size: Math.max(10, size * 0.55) });
  }
  if (cursor) drawCursor(pen, view, cursor);
}
