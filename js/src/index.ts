// All that the package exports. docs/javascript.md is its manual.
export { InputError } from "./errors.js";
export { Grid } from "./grid.js";
export { puzzle } from "./puzzle.js";
export { QUESTIONS, RULES, VERSION } from "./tables.js";

export type {
  Answer,
  AnswerWith,
  FieldAnswer,
  Limit,
  Reason,
  Route,
  RouteAnswer,
  Saving,
  Verdict,
} from "./answer.js";
export type { Plane } from "./arrays.js";
export type { Cell, CellLike, Place, Places } from "./cells.js";
export type { Limits, Progress } from "./limits.js";
export type { Kind, Scale } from "./map-data.js";
export type { Level, Puzzle, PuzzleKind } from "./puzzle.js";
export type { Check, Options } from "./questions.js";
export type { Link, Setting } from "./settings.js";
export type { GridOptions, Source } from "./sources.js";
export type { Question, ReadOptions, Rules } from "./tables.js";
