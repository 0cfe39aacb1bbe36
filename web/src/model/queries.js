// What a scene asks of the library, and the command that asks the same.
import { endsAreMarkable, gridText } from "./grid.js";
import { seeksCheapest } from "./scene.js";

/**
 * @import { Grid } from "./grid.js"
 * @import { Diagonal, Question, Scene } from "./scene.js"
 * @typedef {object} Query whatever is left out takes the library's default
 * @property {Question} question
 * @property {number} [breaks]
 * @property {number} [moves]
 * @property {Diagonal} [diagonal]
 * @property {number} [breakCost]
 * @property {boolean} [nearest]
 * @property {boolean} [byMoves]
 * @property {boolean} [noRoute]
 */

/** @type {(scene: Scene) => Query} */
export function mainQuery(scene) {
  const { question, breaks, moves, diagonal, breakCost, nearest } = scene;
  if (question === "shortest") return { question, breaks, diagonal, breakCost, nearest };
  if (question === "tradeoff") return { question, diagonal, breakCost };
  if (question === "exact") return { question, breaks, moves };
  return question === "count" && scene.countOneLength ? { question, moves } : { question };
}

/**
 * A second query, for what the main one leaves out: marks on a slider, a chart, or a route.
 * @type {(scene: Scene) => Query | null}
 */
export function sideQuery({ question, breaks, moves, diagonal, breakCost }) {
  if (seeksCheapest(question))
    return question === "shortest"
      ? { question: "tradeoff", diagonal, breakCost, noRoute: true }
      : null;
  if (question === "exact") return { question: "lengths", breaks };
  if (question === "lengths") return { question: "exact", moves };
  return question === "count" ? { question, byMoves: true } : null;
}

/** For a POSIX shell, with the map inside. @type {(grid: Grid, query: Query) => string} */
export function commandLine(grid, query) {
  const ends = [`--from ${grid.start}`, ...grid.goals.map((goal) => `--to ${goal}`)];
  const words = [
    `wend ${query.question}`,
    ...(endsAreMarkable(grid) ? [] : ends),
    query.moves !== undefined && `--moves ${query.moves}`,
    query.breaks && `--breaks ${query.breaks}`,
    query.diagonal && query.diagonal !== "never" && `--diagonal ${query.diagonal}`,
    query.breakCost && `--break-cost ${query.breakCost}`,
    query.nearest && "--nearest",
  ];
  return `${words.filter(Boolean).join(" ")} <<'MAP'\n${gridText(grid)}MAP\n`;
}
