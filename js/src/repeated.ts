// The question that a game asks thousands of times a second: `shortest` between two cells, under
// the same few sets of rules.
//
// Such a search takes a few microseconds, which is less than spelling its rules or parsing its
// JSON. So each map keeps its last queries, and only the ends change. The first answer is made from
// JSON, as any other is. If it holds nothing but a route, later ones copy it with another route.
import { Answer } from "./answer.js";
import { cellOf, isCell } from "./cells.js";
import type { Pointer } from "./functions.js";
import type { Library } from "./library.js";
import { LIMITS, withSolver } from "./limits.js";
import type { MapData } from "./map-data.js";
import type { Members } from "./names.js";
import { type Layers, RULE_TABLE, answerAt, ask, createQuery } from "./questions.js";
import type { Spelled } from "./settings.js";
import { RULES } from "./tables.js";

export interface Repeated {
  query: Pointer;
  /** The parts of a plain answer, once there has been one. */
  model?: Partial<Answer>;
}

const MOST_QUERIES = 8;

/** JSON repeats the question, and then gives the findings from the verdict on. */
const PLAIN_FINDINGS = "verdict,moves,cost,breaks,route,broken";

/** With one of these, an answer has other parts, or the query has other cells than its ends. */
const NOT_REPEATED = ["from", "to", "via", "no-route"];

const LISTED_RULES = /* @__PURE__ */ RULES.filter(
  ({ repeats, type }) => repeats && type !== "cells",
);

export function shortest(data: MapData, layers: Layers): Answer {
  const [defaults, options, ends] = layers;
  if (!isCell(ends.from) || !isCell(ends.to) || "explain" in options || "into" in options)
    return ask(data, "shortest", layers);
  const rules = RULE_TABLE.spell([defaults, options], LIMITS);
  if (rules.some(([flag]) => NOT_REPEATED.includes(flag))) return ask(data, "shortest", layers);
  const [from, to] = [cellOf("from", ends.from), cellOf("to", ends.to)];

  return withSolver(options, (library) => {
    const { c, solver, out, error } = library;
    const copy = library.maps.get(data);
    const repeated = repeatedOf(library, copy.repeated, rules);
    const { query, model } = repeated;
    library.ok(c.glue_set_ends(query, from[0], from[1], to[0], to[1], error));
    const status = c.wend_solve(solver, copy.map, query, out, error);
    const found = library.made(status, c.wend_answer_destroy);
    const route = c.glue_plain_route(found);
    if (route && model) return withRoute(library, copyOf(model, data), route);

    const answer = answerAt(library, found, data);
    if (route && Object.keys(answer).join().endsWith(PLAIN_FINDINGS))
      repeated.model = { ...copyOf(answer, data), route: undefined, broken: undefined };
    return answer;
  });
}

function repeatedOf(library: Library, known: Map<string, Repeated>, rules: Spelled): Repeated {
  const key = rules.join("\0");
  let repeated = known.get(key);
  if (repeated) return repeated;
  known.set(key, (repeated = { query: createQuery(library, "shortest", rules) }));
  if (known.size > MOST_QUERIES) {
    const [[oldest, { query }]] = known;
    library.c.wend_query_destroy(query);
    known.delete(oldest);
  }
  return repeated;
}

/** The lists among the rules are copied too, so that no two answers share one. */
function copyOf(model: Partial<Answer>, data: MapData): Answer {
  const answer = Object.assign(new Answer(data), model as Members);
  for (const { name } of LISTED_RULES)
    if (name in answer) answer[name] = [...(answer[name] as string[])];
  return answer;
}

function withRoute(library: Library, answer: Answer, route: Pointer): Answer {
  const { c, out } = library;
  const cells = library.cellsAt(c.wend_route_cells(route, out));
  const [first, last] = [cells[0], cells[cells.length - 1]];
  answer.from = [first[0], first[1]];
  answer.to = [last[0], last[1]];
  answer.moves = cells.length - 1;
  answer.cost = c.wend_route_cost(route);
  answer.route = cells;
  answer.broken = library.cellsAt(c.wend_route_broken(route, out));
  answer.breaks = answer.broken.length;
  return answer;
}
