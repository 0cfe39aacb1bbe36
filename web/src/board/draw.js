// Draws the part of the map that is in view. The shapes are those of the library's pictures: a disc
// for the start, a diamond for a goal and a crossed square for a broken wall.
import { colour } from "../dom.js";
import { endAt } from "../model/grid.js";
import { groundImage } from "./ground.js";

/** @typedef {CanvasRenderingContext2D} Pen */

const LEAST_RULED_CELL = 7;

/** @type {(view: View, cell: Cell) => [number, number]} */
const centre = ({ left, top, size }, [row, col]) => [
  left + (col + 0.5) * size,
  top + (row + 0.5) * size,
];

/** @type {(pen: Pen, view: View, grid: Grid, figure: Figure) => void} */
function drawGround(pen, { left, top, size, width, height }, grid, figure) {
  const row = Math.max(0, Math.floor(-top / size));
  const col = Math.max(0, Math.floor(-left / size));
  const rows = Math.min(grid.rows - row, Math.ceil(height / size) + 1);
  const cols = Math.min(grid.cols - col, Math.ceil(width / size) + 1);
  const [x, y] = [left + col * size, top + row * size];
  pen.imageSmoothingEnabled = size * devicePixelRatio < 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(groundImage(grid, figure), col, row, cols, rows, x, y, cols * size, rows * size);
  if (size < LEAST_RULED_CELL) return;
  pen.fillStyle = colour("seam");
  for (let r = 1; r < rows; r++) pen.fillRect(x, y + r * size, cols * size, 1);
  for (let c = 1; c < cols; c++) pen.fillRect(x + c * size, y, 1, rows * size);
}

/** @type {(pen: Pen, view: View, cells: Cell[], dashed: boolean) => void} */
function drawRoute(pen, view, cells, dashed) {
  const { size, width, height } = view;
  const margin = 2 * size + 4;
  // A route that fills much of the map must stay thinner than its cells, or it would hide them.
  const least = cells.length * size > 20 * (width + height) ? size / 2 : 2;
  pen.beginPath();
  let drawing = false;
  for (const cell of cells) {
    const [x, y] = centre(view, cell);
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

/** @type {(pen: Pen, view: View, cells: Cell[]) => void} */
function drawBroken(pen, view, cells) {
  const half = Math.max(2.5, view.size * 0.36);
  const arm = half * 0.48;
  pen.fillStyle = colour("broken");
  pen.strokeStyle = colour("on-broken");
  pen.lineWidth = half / 5;
  for (const cell of cells) {
    const [x, y] = centre(view, cell);
    pen.beginPath();
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, half / 4);
    pen.fill();
    pen.beginPath();
    for (const side of [-arm, arm]) {
      pen.moveTo(x - arm, y + side);
      pen.lineTo(x + arm, y - side);
    }
    pen.stroke();
  }
}

/** @type {(pen: Pen, view: View, cell: Cell, end: "start" | "goal") => void} */
function drawEnd(pen, view, cell, end) {
  const [x, y] = centre(view, cell);
  const radius = Math.max(6, view.size * 0.38);
  const tip = radius * 1.25;
  const diamond = `M ${x} ${y - tip} L ${x + tip} ${y} L ${x} ${y + tip} L ${x - tip} ${y} Z`;
  const shape = new Path2D(end === "goal" ? diamond : "");
  if (end === "start") shape.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour(end);
  pen.strokeStyle = colour("paper");
  pen.lineWidth = 3;
  pen.stroke(shape);
  pen.fill(shape);
  if (radius < 9) return;
  pen.fillStyle = "white";
  pen.font = `700 ${radius * 1.05}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(end === "start" ? "S" : "G", x, y + radius * 0.38);
}

/** @type {(pen: Pen, view: View, cell: Cell) => void} */
function drawCursor(pen, view, cell) {
  const [x, y] = centre(view, cell);
  const side = Math.max(8, view.size - 2);
  for (const [name, width] of Object.entries({ paper: 4, text: 2 })) {
    pen.strokeStyle = colour(name);
    pen.lineWidth = width;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
}

/** @type {(pen: Pen, view: View, grid: Grid, figure: Figure, cursor: Cell | null) => void} */
export function drawMap(pen, view, grid, figure, cursor) {
  const other = figure.shortest ?? figure.nearest;
  pen.lineJoin = pen.lineCap = "round";
  drawGround(pen, view, grid, figure);
  if (other) drawRoute(pen, view, other, true);
  if (figure.route) drawRoute(pen, view, figure.route, false);
  for (const goal of grid.goals) drawEnd(pen, view, goal, "goal");
  const broken = (figure.broken ?? []).filter((cell) => endAt(grid, cell) < 0);
  drawBroken(pen, view, broken);
  drawEnd(pen, view, grid.start, "start");
  if (cursor) drawCursor(pen, view, cursor);
}
