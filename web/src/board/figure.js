// What to draw on the map for an answer, following the library's pictures.
import { SOLID, WALL, indexOf } from "../model/grid.js";

/**
 * @typedef {object} Heat
 * @property {Float64Array} values for each cell, and Infinity where it has none
 * @property {number} most
 * @property {string} meaning of a value, as in "saves"
 * @property {boolean} [coversWalls] whether walls have values as well as open cells
 * @typedef {object} Figure
 * @property {Cell[]} [route]
 * @property {Cell[]} [broken]
 * @property {Cell[]} [shortest] drawn dashed
 * @property {Cell[]} [nearest] drawn dashed
 * @property {Cell[]} [second] the other of two routes, drawn dashed
 * @property {Uint8Array} [reach] set for each cell within reach
 * @property {Uint8Array} [odd] set for each cell an odd number of moves from the start
 * @property {Heat} [heat]
 * @property {boolean} [freeStart] whether the route may begin anywhere
 * @property {boolean} [freeGoal]
 */

/** @type {WeakMap<Outcome, Figure>} */
const figures = new WeakMap();

/**
 * What each wall saves, or the cost of its route if there is none without a break.
 * @type {(grid: Grid, walls: import("wend-grid").Saving[]) => Heat}
 */
function heatOfWalls(grid, walls) {
  const values = new Float64Array(grid.cells.length).fill(Infinity);
  let most = 0;
  for (const { wall, cost, saves = cost } of walls)
    most = Math.max(most, (values[indexOf(grid, wall)] = saves));
  return { values, most, meaning: walls[0].saves === undefined ? "its route costs" : "saves" };
}

/** @type {(grid: Grid, values: Float64Array, most: number) => Heat} */
function heatOfDistances({ cells }, values, most) {
  const coversWalls = cells.some((kind, i) => kind === WALL && values[i] < Infinity);
  return { values, most, meaning: "costs", coversWalls };
}

/** @type {(outcome: Outcome) => Figure} */
function makeFigure({ grid, answer }) {
  if (!answer) return {};
  const { route, broken, nearest, reason, reach, shortest, routes, distances, walls } = answer;
  if (distances) return { heat: heatOfDistances(grid, distances, answer.farthest ?? 0) };
  if (walls?.length) return { route, heat: heatOfWalls(grid, walls) };
  if (reach || nearest) return { reach, nearest: nearest?.route, broken: nearest?.broken };
  if (reason === "parity") {
    const { cols, start } = grid;
    const odd = grid.cells.map((kind, i) =>
      kind === SOLID ? 0 : (Math.floor(i / cols) + (i % cols) + start[0] + start[1]) % 2,
    );
    return { odd };
  }
  if (routes?.length !== 2) return { route, broken, shortest };
  const [first, second] = routes;
  return { route: first.route, second: second.route, broken: [...first.broken, ...second.broken] };
}

/**
 * The best option of a tradeoff within a budget.
 * @type {(all: Route[], k: number) => Route | undefined}
 */
export const optionWithin = (options, breaks) =>
  options.filter((option) => option.breaks <= breaks).at(-1);

/**
 * The scene's K picks among the options of a tradeoff.
 * @type {(outcome: Outcome | null, scene: Scene) => Figure}
 */
export function figureOf(outcome, { breaks }) {
  if (!outcome) return {};
  const options = outcome.answer?.options;
  if (options?.length) return optionWithin(options, breaks) ?? {};
  const { from, to } = outcome.query.rules;
  const figure = figures.get(outcome) ?? {
    ...makeFigure(outcome),
    freeStart: from === "any",
    freeGoal: to === "any",
  };
  if (figure.freeStart) delete figure.odd; // which counts from the start
  figures.set(outcome, figure);
  return figure;
}
