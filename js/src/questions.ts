// Puts a question about a map to the library.
import { Answer, type Verdict } from "./answer.js";
import { type Cell, isGiven } from "./cells.js";
import { inJavaScriptWords, mustBe } from "./errors.js";
import type { Pointer } from "./functions.js";
import { type Library, optional, withLibrary } from "./library.js";
import { LIMITS, type Limits, withSolver } from "./limits.js";
import type { MapData } from "./map-data.js";
import type { Members } from "./names.js";
import { type Spelled, Table, switchOf } from "./settings.js";
import { QUESTIONS, type Question, RULES, type Rules, type RulesOf } from "./tables.js";

/** What a question takes: its rules, and the limits. */
export type Options<Q extends Question = Question> = Pick<Rules, RulesOf[Q]> &
  Limits & {
    /** Adds `text` and `details`, and to a "no" its evidence: `reach` or `shortest`. */
    explain?: boolean;
  } & (Q extends "distances" ? Reuse : unknown);

export interface Reuse {
  /** An earlier field of this size, whose arrays are filled again in place of new ones. */
  into?: Answer;
}

export interface Check {
  /** "yes" if the route is legal. */
  verdict: Verdict;
  /** Why it is not, such as "jump", "solid", "repeat" or "too-many-breaks". */
  fault?: string;
  text: string;
  /** As measured on the grid, for a legal route. */
  moves: number | null;
  cost: number | null;
  breaks: number | null;
}

/** A grid's default rules, then a call's options, then its ends. */
export type Layers = readonly [defaults: object, options: Members, ends: Members];

const WEND_OUTPUT_NO_ROUTE = 1;
/** A listing's memory is nearly all routes, which take ten times as much in JavaScript as in C. */
const LISTING_SHARE = 1 / 11;
const OTHER_OPTIONS = [...LIMITS, "explain", "into"];

export const RULE_TABLE = /* @__PURE__ */ new Table(RULES);

/** The caller destroys it. */
export function createQuery(library: Library, question: Question, rules: Spelled): Pointer {
  const { c, out, error } = library;
  const query = library.result(c.wend_query_create(0, QUESTIONS.indexOf(question), out, error));
  c.wend_query_use_header(query);
  try {
    for (const [flag, text] of rules)
      library.ok(c.wend_query_set(query, library.text(flag), library.text(text), error));
  } catch (refusal) {
    c.wend_query_destroy(query);
    throw refusal;
  }
  return query;
}

/** The same, for one call. */
const queryOf = (library: Library, question: Question, rules: Spelled) =>
  library.own(createQuery(library, question, rules), library.c.wend_query_destroy);

/** @param omitsCells Leaves out routes' cells and a field's rows. */
export function answerAt(library: Library, found: Pointer, data: MapData, omitsCells = false) {
  const { c, maps, error } = library;
  const flags = omitsCells ? WEND_OUTPUT_NO_ROUTE : 0;
  const status = c.wend_write_json(
    found,
    maps.get(data).map,
    0,
    0,
    flags,
    c.glue_writer(),
    0,
    error,
  );
  return Answer.fromJson(data, library.written(status));
}

export function ask(data: MapData, question: Question, layers: Layers): Answer {
  if (!QUESTIONS.includes(question))
    throw mustBe("question", `one of ${QUESTIONS.join(", ")}`, question);
  const rules = RULE_TABLE.spell(layers, OTHER_OPTIONS);
  const options = layers[1];
  const explains = switchOf("explain", options.explain ?? false);
  const into = reusable(options.into, question, data.kinds.length);
  // A field is copied as an array, which is far quicker than JSON.
  const omitsCells = question === "distances" || rules.some(([flag]) => flag === "no-route");
  const lists = question === "routes" && !rules.some(([flag]) => flag === "sample");

  const solve = (library: Library) => {
    const { c, solver, out, error } = library;
    const [{ map }, query] = [library.maps.get(data), queryOf(library, question, rules)];
    const found = library.made(c.wend_solve(solver, map, query, out, error), c.wend_answer_destroy);
    const answer = answerAt(library, found, data, omitsCells);
    const field = c.wend_answer_field(found);
    if (field) addField(library, answer, field, data.kinds.length, into);
    if (explains) addEvidence(library, answer, found, data);
    return answer;
  };
  try {
    return withSolver(options, solve, lists ? LISTING_SHARE : 1);
  } catch (error) {
    if (error instanceof RangeError && namesDefaultRule(error.message, layers))
      error.message += "; it is one of the grid's `defaultRules`";
    throw error;
  }
}

function namesDefaultRule(message: string, [defaults, options]: Layers): boolean {
  const [, name] = message.match(/does not support `(\w+)/) ?? [];
  const has = (rules: object) =>
    Object.keys(rules).some((key) => RULE_TABLE.find(key)?.name === name);
  return Boolean(name) && has(defaults) && !has(options);
}

function reusable(into: unknown, question: Question, cells: number): Answer | undefined {
  if (!isGiven(into)) return undefined;
  if (question !== "distances") throw new RangeError(`${question} does not support \`into\``);
  if (into instanceof Answer && (into.distances?.length ?? cells) === cells) return into;
  throw mustBe("into", "an answer of `distances` on a grid of this size", into);
}

function addField(library: Library, answer: Answer, field: Pointer, cells: number, into?: Answer) {
  const { c } = library;
  answer.distances = into?.distances ?? new Float64Array(cells);
  answer.distances.set(library.view(Float64Array, c.wend_field_costs(field), cells));
  answer.next = into?.next ?? new Int32Array(cells);
  answer.next.set(library.filled(Int32Array, cells, (next) => c.wend_field_copy_next(field, next)));
}

function addEvidence(library: Library, answer: Answer, found: Pointer, data: MapData): void {
  const { c, solver, out, error } = library;
  const { map } = library.maps.get(data);
  const sentence = library.written(c.wend_write_sentence(found, c.glue_writer(), 0, error));
  answer.text = inJavaScriptWords(sentence);
  const details = library.written(c.wend_write_details(found, c.glue_writer(), 0, error));
  answer.details = inJavaScriptWords(details);
  // If a limit stops the search for evidence, the answer still holds.
  const status = c.wend_explain(solver, map, found, error);
  if (!c.wend_status_reason(status)) library.ok(status);
  const shortest = c.wend_answer_shortest(found);
  if (shortest) answer.shortest = library.cellsAt(c.wend_route_cells(shortest, out));
  if (!c.wend_answer_has_reach(found)) return;
  const fill = (reach: Pointer) => c.glue_reach(map, found, reach);
  answer.reach = library.filled(Uint8Array, data.kinds.length, fill).slice();
}

export function checkRoute(data: MapData, route: Cell[], layers: Layers): Check {
  const rules = RULE_TABLE.spell(layers);
  // Only the routes that enter no cell twice have a length to keep, or a free end.
  const entersNoCellTwice = rules.some(
    ([flag, text]) => flag === "moves" || (text === "any" && (flag === "from" || flag === "to")),
  );
  return withLibrary((library) => {
    const { c, out, error } = library;
    const { map } = library.maps.get(data);
    const query = queryOf(library, entersNoCellTwice ? "count" : "shortest", rules);
    const status = c.wend_check_route(
      0,
      map,
      query,
      library.cells(route),
      route.length,
      out,
      error,
    );
    const check = library.made(status, c.wend_check_destroy);
    const json = library.written(c.wend_write_check_json(check, c.glue_writer(), 0, error));
    const { verdict, fault, text } = JSON.parse(json);
    return {
      verdict,
      fault,
      text: inJavaScriptWords(text),
      moves: optional(c.wend_check_moves(check)),
      cost: optional(c.wend_check_cost(check)),
      breaks: optional(c.wend_check_breaks(check)),
    };
  });
}

/** Lets the library refuse a new grid's map, or a value of its default rules. */
export function validate(data: MapData, defaults: object): void {
  const rules = RULE_TABLE.spell([defaults]);
  withLibrary((library) => {
    library.maps.get(data);
    queryOf(library, "shortest", rules);
  });
}

export function prepare(data: MapData, layers: Layers): void {
  const rules = RULE_TABLE.spell(layers, LIMITS);
  withSolver(layers[1], (library) => {
    const [map, sample] = [library.maps.get(data).map, queryOf(library, "shortest", rules)];
    library.ok(library.c.wend_solver_prepare(library.solver, map, sample, library.error));
  });
}
