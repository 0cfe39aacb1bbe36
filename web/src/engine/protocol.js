// What the page and its workers send each other.

/**
 * @import { Cell, Grid } from "../model/grid.js"
 * @import { Query, RuleTable } from "../model/queries.js"
 *
 * @typedef {object} Route
 * @property {number} moves
 * @property {number} cost
 * @property {number} breaks
 * @property {Cell[]} [route]
 * @property {Cell[]} [broken]
 *
 * @typedef {object} Facts
 * @property {"yes" | "no" | "unknown"} verdict
 * @property {{code: string, text: string}} [reason]
 * @property {number} [breaks_needed]
 * @property {Route} [nearest]
 * @property {Route[]} [options]
 * @property {number[]} [lengths]
 * @property {number[]} [undecided]
 * @property {string} [count]
 * @property {Record<string, string>} [by_moves]
 *
 * @typedef {Facts & Partial<Route>} Answer as the command prints it with --json
 *
 * @typedef {object} Solution
 * @property {Answer} answer
 * @property {string} json
 * @property {string} sentence
 * @property {string} details
 * @property {Cell[]} [shortest] the route that shows a length to be too short
 * @property {Uint8Array} [reach] set for each cell within reach, if the goal is not among them
 *
 * @typedef {object} Reading
 * @property {Grid} grid
 * @property {number} breaks from the map's header, or -1
 * @property {number} moves from the map's header, or -1
 * @property {string[]} notes
 *
 * @typedef {{fraction: number, best: number, atMost: number, undecided: number}} Progress
 *   each is negative where the engine cannot tell
 *
 * @typedef {{grid: Grid, query: Query, seconds: number}} SolveRequest
 * @typedef {{name: string, bytes: Uint8Array}} ReadRequest
 * @typedef {object} Calls what a worker can do, each with its request and its result
 * @property {[SolveRequest, Solution]} solve
 * @property {[ReadRequest, Reading]} read
 * @property {[null, RuleTable]} rules
 *
 * @typedef {{progress: Progress} | {result: unknown} | {error: string}} Reply
 */

export {};
