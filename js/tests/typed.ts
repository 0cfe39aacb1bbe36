// This must compile, and each marked line must not.
import { type Answer, type Cell, Grid, InputError, type Options, puzzle } from "wend-grid";

const grid = new Grid(new Uint8Array(4), { cols: 2, costs: [1, 2, 3, 4], diagonal: "clear" });
const options: Options<"shortest"> = { breaks: "any", key: { a: "A" }, timeLimit: 1 };
const answer: Answer = grid.shortest([0, 0], { x: 1, y: 1 }, options);
export const route: Cell[] | undefined = answer.route;
export const count: bigint | undefined = grid.count({ moves: "3..9", breaks: 1 }).count;
export const field: Float64Array | undefined = grid.distances([0, 0], { into: answer }).distances;
export const line = (error: unknown) => (error instanceof InputError ? error.line : 0);
const [level] = puzzle("fill", [4, 4], { difficulty: "easy" }).levels;
new Grid(level.map, { legend: { "~": 3, x: "solid" } }).count(level.rules);
const link = [
  [0, 0],
  [0, 1],
];
const found = grid.shortest({ link, key: [link], breaks: null });
export const steps: number = found.verdict === "yes" ? found.route.length : found.reason.length;
grid.ask("exact", { from: "any", moves: "all" });

// @ts-expect-error: shortest takes no moves
grid.shortest([0, 0], [1, 1], { moves: 2 });
// @ts-expect-error: count takes no diagonals
grid.ask("count", { diagonal: "clear" });
// @ts-expect-error: this is none of the choices
grid.shortest({ diagonal: "sometimes" });
// @ts-expect-error: nor is this
grid.set([0, 0], "lava");
// @ts-expect-error: an answer may have no route
export const moves: number = answer.moves;
