// Every length that has a route with breaks. The library's lengths takes no breaks, so this asks
// exact for one length after another; what the time does not allow stays undecided.
import { OPEN, WALL, countKind } from "../model/grid.js";

/**
 * @import { Core } from "./core.js"
 * @import { Answer, SolveRequest } from "./protocol.js"
 */

const TURNS = 40;

/** @type {(core: Core, request: SolveRequest) => Answer} */
export function surveyLengths(core, { grid, query, seconds }) {
  const { breaks = 0 } = query.rules;
  const rules = { breaks, "no-route": true };
  const deadline = performance.now() + 1000 * seconds;
  const shortest = core.solve({ grid, query: { question: "shortest", rules }, seconds }).answer;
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
    const { verdict, reason } = core.solve({
      grid,
      query: { question: "exact", rules: { ...rules, moves } },
      seconds: seconds / TURNS,
    }).answer;
    if (verdict === "yes") lengths.push(moves);
    if (verdict === "unknown") undecided.push(moves);
    if (reason?.code === "too-long") break;
  }
  return { verdict: undecided.length ? "unknown" : "yes", lengths, undecided };
}
