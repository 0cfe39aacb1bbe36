// Gets a new level from the package, or has it study one from a link. This runs in a worker.
import * as wend from "wend-grid";
import { packageGrid } from "../engine/solve.js";
import { OPEN, WALL, countKind } from "../model/grid.js";
import { DEFAULTS } from "../model/scene.js";
import { puzzleOf } from "./level.js";

/**
 * @typedef {object} Order
 * @property {Kind} kind
 * @property {number} size
 * @property {wend.Level["difficulty"]} difficulty
 */

const STUDY_SECONDS = 5;

/** @type {(level: wend.Level) => Scene} */
function sceneOf({ kind, map, via, moves, breaks }) {
  const read = new wend.Grid(map);
  const { rows, cols } = read;
  const [cells, start] = [read.toArray(), /** @type {Cell} */ (read.start)];
  // A scene has a goal even where the end is free. The solution's own end would give it away.
  const taken = [start, ...via].map(([row, col]) => row * cols + col);
  const spare = cells.map((each, i) => (taken.includes(i) ? WALL : each)).lastIndexOf(OPEN);
  /** @type {Cell[]} */
  const goals = read.goals.length > 0 ? read.goals : [[Math.floor(spare / cols), spare % cols]];
  const scene = { ...DEFAULTS, grid: { rows, cols, cells, start, goals } };
  if (kind === "bombs") return { ...scene, question: "shortest", breaks };
  if (kind === "exact") return { ...scene, question: "count", countOneLength: true, moves };
  const grid = via.length > 0 ? { ...scene.grid, via } : scene.grid;
  return { ...scene, grid, question: "count", fill: true, freeGoal: true };
}

/** @type {(order: Order & {seed: number}) => Level} */
export function makeLevel({ kind, size, ...options }) {
  const [level] = wend.puzzle(kind, size, options).levels;
  if (!level) throw new Error("the search for one ran out of memory");
  const { instructions, route: solution, moves, difficulty } = level;
  const scene = sceneOf(level);
  return { ...puzzleOf(scene), scene, instructions, solutions: "one", solution, moves, difficulty };
}

/** @type {(puzzle: Puzzle, map: wend.Grid) => number | undefined} */
function movesOf({ kind, grid, rules }, map) {
  if (kind === "bombs") return map.shortest(rules).moves;
  return kind === "exact" ? Number(rules.moves) : countKind(grid, OPEN) - 1;
}

/** It may have been edited, so nothing is taken on trust. @type {(scene: Scene) => Level} */
export function studyLevel(scene) {
  const puzzle = puzzleOf(scene);
  const map = packageGrid(puzzle.grid);
  const limits = { atMost: 2, timeLimit: STUDY_SECONDS };
  const answer = map.count({ moves: "shortest", ...puzzle.rules, ...limits });
  const found = answer.count === 1n ? "one" : "several";
  /** @type {Record<wend.Verdict, Level["solutions"]>} */
  const solutions = { yes: found, no: "none", unknown: "unknown" };
  // The package gives a kind's instructions only with a level, and a small one takes milliseconds.
  const [sample] = wend.puzzle(puzzle.kind, 5).levels;
  return {
    ...puzzle,
    scene,
    instructions: sample.instructions,
    solutions: solutions[answer.verdict],
    solution: answer.route,
    moves: movesOf(puzzle, map),
    whyNone: answer.reasonText,
  };
}
