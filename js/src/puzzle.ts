// Puzzle levels that have exactly one solution.
import type { Limit } from "./answer.js";
import { type Cell, cellOf, isList } from "./cells.js";
import type { Pointer } from "./functions.js";
import type { Library } from "./library.js";
import { LIMITS, type Limits, withSolver } from "./limits.js";
import { RULE_TABLE } from "./questions.js";
import { Table, optionsOf } from "./settings.js";
import { PUZZLE_OPTIONS, type PuzzleOptions, type Rules } from "./tables.js";

export type PuzzleKind = NonNullable<PuzzleOptions["kind"]>;

export interface Level {
  kind: PuzzleKind;
  rows: number;
  cols: number;
  seed: number;
  /** From 1. */
  number: number;
  difficulty: NonNullable<PuzzleOptions["difficulty"]>;
  /** How often a plain solver guesses on it. */
  score: number;
  /** What the player must do. */
  instructions: string;
  /** Its text: `new Grid(level.map).count(level.rules).count` is 1. */
  map: string;
  rules: Pick<Rules, "to" | "moves" | "breaks" | "via">;
  /** The same rules, as the command takes them. */
  flags: string[];
  via: Cell[];
  /** The solution. */
  route: Cell[];
  broken: Cell[];
  moves: number;
  breaks: number;
}

export interface Puzzle {
  levels: Level[];
  /** The limit that cut them short, if any. */
  reason?: Limit;
}

const OPTIONS = /* @__PURE__ */ new Table(PUZZLE_OPTIONS);

function levelAt(library: Library, address: Pointer): Level {
  const { c, out, error } = library;
  const json = library.written(c.wend_level_write_json(address, c.glue_writer(), 0, error));
  const level: Level = JSON.parse(json);
  level.instructions = library.textAt(c.wend_level_instructions(address));
  const rules: Record<string, unknown> = {};
  for (let i = 0, flag; (flag = c.wend_level_rule(address, i, out)); i++) {
    const [{ name }, text] = [
      RULE_TABLE.find(library.textAt(flag))!,
      library.textAt(library.result()),
    ];
    rules[name] = name === "via" ? level.via : /^\d+$/.test(text) ? Number(text) : text;
  }
  level.rules = rules;
  return level;
}

/**
 * Makes `count` levels, as `wend puzzle` does. The time limit is for all of them together.
 * @param size [rows, cols], one number for a square, or such as "8x8".
 */
export function puzzle(
  kind: PuzzleKind,
  size: number | readonly number[] | string,
  options?: Omit<PuzzleOptions, "kind" | "size"> & Limits,
): Puzzle {
  const given = optionsOf(options);
  const sides =
    typeof size === "string" ? [size] : cellOf("size", isList(size) ? size : [size, size]);
  if ("kind" in given || "size" in given)
    throw new TypeError("the kind and the size are the first two arguments, and no options");
  const settings = OPTIONS.spell([given, { kind, size: sides.join("x") }], LIMITS);
  return withSolver(given, (library) => {
    const { c, solver, out, error } = library;
    const maker = library.made(c.wend_puzzle_create(0, out, error), c.wend_puzzle_destroy);
    for (const [flag, text] of settings)
      library.ok(c.wend_puzzle_set(maker, library.text(flag), library.text(text), error));
    for (const levels = []; ;) {
      const status = c.wend_puzzle_next(maker, solver, out, error);
      const limit = c.wend_status_reason(status);
      if (limit) return { levels, reason: library.textAt(c.wend_reason_name(limit)) as Limit };
      const level = library.result(status);
      if (!level) return { levels };
      levels.push(levelAt(library, level));
    }
  });
}
