// Every length that has a route with breaks. The library's lengths takes no breaks, so this asks
// exact for one length after another; what the time does not allow stays undecided.
import { OPEN, WALL, countKind } from "../model/grid.js";

const TURNS = 40;

/** @type {(core: Core, request: SolveRequest) => Answer} */
export function surveyLengths(core, { grid, query, seconds }) {
  const { breaks = 0 } = query.rules;
  const rules = { breaks, "no-route": true };
  /** @type {(question: Question, more: Query["rules"], limit: number) => Answer} */
  const ask = (question, more, limit) =>
    core.solve({ grid, query: { question, rules: { ...rules, ...more } }, seconds: limit }).answer;
  const deadline = performance.now() + 1000 * seconds;
  const shortest = ask("shortest", {}, seconds);
  if (shortest.moves === undefined) return shortest;

  const lengths = [shortest.moves];
  const undecided = [];
  const cells = countKind(grid, OPEN) + Math.min(breaks, countKind(grid, WALL));
  // On a chessboard colouring, all routes between two cells have the same parity.
  for (let moves = shortest.moves + 2; moves < cells; moves += 2) {
    if (performance.now() > deadline) {
      undecided.push(moves);
      continue;
    }
    const { verdict, reason } = ask("exact", { moves }, seconds / TURNS);
    if (verdict === "yes") lengths.push(moves);
    if (verdict === "unknown") undecided.push(moves);
    if (reason?.code === "too-long") break;
  }
  return { verdict: undecided.length ? "unknown" : "yes", lengths, undecided };
}
