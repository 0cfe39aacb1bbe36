// The words under the map: what its marks mean, and what is on one cell.
import { element, setText } from "../dom.js";
import {
  ARROWS,
  checkpointAt,
  contentAt,
  drawnRules,
  endAt,
  indexOf,
  roleOf,
  sameCell,
} from "../model/grid.js";
import { amount } from "../words.js";
import { HEAT } from "./ground.js";

const PARTS = /** @type {const} */ ([
  "route",
  "broken",
  "shortest",
  "nearest",
  "second",
  "reach",
  "odd",
]);
const DIRECTIONS = ["right", "down", "left", "up"];

/** @param {string} symbol */
const nameOf = (symbol) =>
  roleOf(symbol) === "arrow"
    ? `arrow ${DIRECTIONS[ARROWS.indexOf(symbol)]}`
    : `${roleOf(symbol)} ${symbol}`;

/** @type {(grid: Grid, figure: Figure, cell: Cell) => string} */
export function describe(grid, { route = [], broken = [], reach, heat }, cell) {
  const { kind, cost, symbol } = contentAt(grid, cell);
  const [end, checkpoint] = [endAt(grid, cell), checkpointAt(grid, cell)];
  const move = route.findIndex((step) => sameCell(step, cell));
  const value = heat?.values[indexOf(grid, cell)] ?? Infinity;
  const facts = [
    symbol
      ? nameOf(symbol)
      : cost !== 1
        ? `terrain ${amount(cost)}`
        : ["open", "wall", "solid"][kind],
    end >= 0 && (end === 0 ? "start" : "goal"),
    checkpoint >= 0 && `checkpoint ${checkpoint + 1}`,
    broken.some((wall) => sameCell(wall, cell)) && "broken",
    move > 0 && `move ${move}`,
    reach?.[indexOf(grid, cell)] && "within reach",
    value < Infinity && `${heat?.meaning} ${amount(value)}`,
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}

/** @type {(grid: Grid, figure: Figure) => void} */
export function showLegend(grid, figure) {
  const { heat } = figure;
  const drawn = { terrain: grid.costs, ...drawnRules(grid) };
  for (const part of PARTS) element(`legend-${part}`).hidden = !figure[part]?.length;
  for (const rule of ["terrain", "one-way", "key", "via"])
    element(`legend-${rule}`).hidden = !Reflect.get(drawn, rule);
  element("legend-heat").hidden = !heat;
  element("legend-heated-wall").hidden = !heat?.coversWalls;
  if (!heat) return;
  element("heat-ramp").style.background = `linear-gradient(to right, ${HEAT})`;
  setText(element("heat-meaning"), `${heat.meaning} 0`);
  setText(element("heat-most"), amount(heat.most));
}
