// The board as SVG, in which a cell is one unit wide. style/play.css has its colours and motion.
import { shape } from "../dom.js";
import { WALL, kindAt } from "../model/grid.js";

/** Between two tiles, and round the board. */
const GAP = 0.06;

/** @type {(cell: Cell) => string} */
const middle = ([row, col]) => `${col + 0.5},${row + 0.5}`;

/** @type {(cell: Cell, name: string, outline: Element, label: string) => Element} */
function mark(cell, name, outline, label) {
  const group = shape("g", { class: name, transform: `translate(${middle(cell)})` });
  // Browsers draw text of less than a pixel badly, however much it is then enlarged.
  group.append(outline, shape("text", { y: 15, transform: "scale(0.01)" }, label));
  return group;
}

const disc = () => shape("circle", { r: 0.37 });
const diamond = () => shape("path", { d: "M0 -.46 L.46 0 L0 .46 L-.46 0 Z" });

/** @type {(cell: Cell) => Element} */
function blast(cell) {
  const group = shape("g", { class: "blast", transform: `translate(${middle(cell)})` });
  const square = { x: -0.3, y: -0.3, width: 0.6, height: 0.6, rx: 0.1 };
  group.append(
    shape("rect", square),
    shape("path", { d: "M-.14 -.14 l.28 .28 m0 -.28 l-.28 .28" }),
  );
  return group;
}

/** @type {(grid: Grid) => SVGElement[]} */
const tilesOf = ({ cols, cells }) =>
  Array.from(cells, (kind, i) =>
    shape("rect", {
      class: `tile ${["open", "wall", "solid"][kind]}`,
      x: (i % cols) + GAP / 2,
      y: Math.floor(i / cols) + GAP / 2,
      width: 1 - GAP,
      height: 1 - GAP,
      rx: 0.14,
    }),
  );

/**
 * Draws a level, and returns the function that draws the line on it.
 * @type {(board: SVGElement, l: Level) => (standing: Standing, showsSolution: boolean) => void}
 */
export function drawLevel(board, { grid, rules, solution = [] }) {
  const tiles = tilesOf(grid);
  const drawn = shape("polyline", { class: "line" });
  const hint = shape("polyline", { class: "solution", points: solution.map(middle).join(" ") });
  const blasts = shape("g", {});
  const head = shape("circle", { class: "head", r: 0.41 });
  const checkpoints = (grid.via ?? []).map((cell, i) => mark(cell, "stop", disc(), `${i + 1}`));
  const goals = rules.to === "any" ? [] : [mark(grid.goals[0], "goal", diamond(), "G")];
  const start = mark(grid.start, "start", disc(), "S");
  board.setAttribute("viewBox", [-GAP, -GAP, grid.cols + 2 * GAP, grid.rows + 2 * GAP].join(" "));
  board.replaceChildren(...tiles, drawn, hint, head, blasts, ...checkpoints, ...goals, start);

  return ({ line, passed }, showsSolution) => {
    const places = new Map(line.map(([row, col], i) => [row * grid.cols + col, i]));
    tiles.forEach((tile, i) => {
      tile.classList.toggle("entered", places.has(i));
      // How far along the line it is, for the wave that greets a win.
      tile.style.setProperty("--along", String((places.get(i) ?? 0) / line.length));
    });
    checkpoints.forEach((checkpoint, i) => {
      checkpoint.classList.toggle("passed", i < passed);
      checkpoint.classList.toggle("next", i === passed);
    });
    drawn.setAttribute("points", line.map(middle).join(" "));
    head.setAttribute("transform", `translate(${middle(line[line.length - 1])})`);
    blasts.replaceChildren(...line.filter((cell) => kindAt(grid, cell) === WALL).map(blast));
    hint.classList.toggle("shown", showsSolution);
  };
}
