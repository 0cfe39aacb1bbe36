// Which scenes are puzzles. A level is a scene of the editor, so the two share their links, and
// either can open what the other made.
import { mainQuery } from "../model/queries.js";

/**
 * @typedef {import("wend-grid").PuzzleKind} Kind
 * @typedef {{kind: Kind, grid: Grid, rules: Rules}} Puzzle `rules` are those of the scene's query
 * @typedef {object} Facts what the package has found out about a puzzle
 * @property {string} instructions
 * @property {"one" | "several" | "none" | "unknown"} solutions
 * @property {Cell[]} [solution]
 * @property {number} [moves] that a solution has
 * @property {string} [whyNone]
 * @property {string} [difficulty] of a level that was generated
 * @typedef {Puzzle & Facts & {scene: Scene}} Level
 */

/** As for `wend puzzle`. Cells of a larger map would be too small for a finger. */
const MOST_SIDE = 32;

/**
 * The rules that a kind may have besides its ends. Its instructions mention no others.
 * @type {Record<Kind, string[]>}
 */
const RULES_OF = {
  fill: ["moves"],
  checkpoints: ["moves", "via"],
  exact: ["moves"],
  bombs: ["breaks"],
};

/** @type {(query: Query) => Kind | undefined} */
function kindOf({ question, rules: { from, to, moves, via } }) {
  if (from === "any") return undefined;
  if (to === "any") return moves === "all" ? (via ? "checkpoints" : "fill") : undefined;
  if (!Array.isArray(to) || to.length > 1) return undefined;
  if (question === "shortest") return "bombs";
  return typeof moves === "number" ? "exact" : undefined;
}

/** Throws an Error whose message is for the user. @type {(scene: Scene) => Puzzle} */
export function puzzleOf(scene) {
  const { grid } = scene;
  if (Math.max(grid.rows, grid.cols) > MOST_SIDE)
    throw new Error(`a puzzle has at most ${MOST_SIDE} rows and columns`);
  const query = mainQuery({ ...scene, nearest: false });
  const kind = kindOf(query);
  if (!kind)
    throw new Error(
      "a puzzle asks for Shortest or Exact with one start and one goal, " +
        "or has the rules “Enter every open cell” and “End anywhere”",
    );
  const known = ["from", "to", ...RULES_OF[kind]];
  if (grid.costs || Object.keys(query.rules).some((flag) => !known.includes(flag)))
    throw new Error(
      "a puzzle has no terrain, keys, arrows or further rules; only Shortest has breaks, " +
        "and only a line through every cell has checkpoints",
    );
  return { kind, grid, rules: query.rules };
}
