// What to draw on the map for an answer, following the library's pictures.
import { SOLID } from "../model/grid.js";

/**
 * @typedef {object} Figure
 * @property {Cell[]} [route]
 * @property {Cell[]} [broken]
 * @property {Cell[]} [shortest] drawn dashed
 * @property {Cell[]} [nearest] drawn dashed
 * @property {Uint8Array} [reach] set for each cell within reach
 * @property {Uint8Array} [odd] set for each cell an odd number of moves from the start
 */

/** @type {WeakMap<Outcome, Figure>} */
const figures = new WeakMap();

/** @type {(outcome: Outcome) => Figure} */
function makeFigure({ grid, answer }) {
  if (!answer) return {};
  const { route, broken, nearest, reason, reach, shortest } = answer;
  if (reach) return { reach, nearest: nearest?.route, broken: nearest?.broken };
  if (reason === "parity") {
    const { cols, start } = grid;
    const odd = grid.cells.map((kind, i) =>
      kind === SOLID ? 0 : (Math.floor(i / cols) + (i % cols) + start[0] + start[1]) % 2,
    );
    return { odd };
  }
  return { route, broken, shortest };
}

/**
 * The best option of a tradeoff within a budget.
 * @type {(all: Route[], k: number) => Route | undefined}
 */
export const optionWithin = (options, breaks) =>
  options.filter((option) => option.breaks <= breaks).at(-1);

/**
 * `breaks` picks among the options of a tradeoff.
 * @type {(o: Outcome | null, s: Scene) => Figure}
 */
export function figureOf(outcome, { breaks }) {
  if (!outcome) return {};
  const options = outcome.answer?.options;
  if (options?.length) return optionWithin(options, breaks) ?? {};
  const figure = figures.get(outcome) ?? makeFigure(outcome);
  figures.set(outcome, figure);
  return figure;
}
