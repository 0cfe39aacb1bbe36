// A program that uses every public name of the package wend-grid.
import assert from "node:assert/strict";
import { Grid, InputError, QUESTIONS, RULES, VERSION, puzzle } from "wend-grid";

/** The object has these parts, and may have others. Cells and lists are compared as text. */
function has(object, parts) {
  for (const [name, value] of Object.entries(parts))
    assert.equal(String(object[name]), String(value), name);
}

assert.match(VERSION, /^\d+\.\d+\.\d+$/);
assert.ok(QUESTIONS.includes("distances"));
const rule = RULES.find((each) => each.name === "breakCost");
has(rule, { flag: "break-cost", repeats: false });
assert.ok(rule.questions.includes("shortest") && rule.help);

// Grids
const flat = new Grid(Uint8Array.of(0, 1, 0, 0), {
  rows: 2,
  cols: 2,
  solid: [0, 0, 0, 1],
  costs: [1, 1, 2, 1],
  wallsRight: [1, 0, 0, 0],
  wallsBelow: [0, 0, 0, 0],
  scale: { resolution: 0.5, origin: [0, 0], yaw: 0 },
});
has(flat, { rows: 2, cols: 2, hasCosts: true, thinWallCount: 1, readAs: null, noCorners: null });
has([flat.get({ x: 1, y: 0 }), flat.cost({ row: 1, col: 0 })], ["wall", 2]);
has(flat.shortest([0, 0], [0, 1], { breaks: 2 }), { brokenBetween: "0,0,0,1", metres: 0.5 });
const edited = flat.copy();
edited.fill([0, 0], 2, 2, "open");
edited.set([1, 1], "wall");
edited.setCost([0, 1], 3);
edited.setThinWall([0, 0], [0, 1], false);
edited.mark([0, 0], [0, 1]);
edited.locate("k", [[1, 0]]);
has([edited.toArray(), edited.costArray()], ["0,0,0,1", "1,3,2,1"]);
has([edited.hasThinWall([0, 0], [0, 1]), edited.located.k], [false, "1,0"]);
has(edited, { start: "0,0", goals: "0,1" });
const cases = Grid.readAll("Two cases\n1 2 1\nSD\n1 3 2\nS.D\n", { wall: "X" }, "cases.txt");
has(cases[1], { defaultMoves: 2, defaultBreaks: null, readAs: "text" });
assert.equal(cases[0].notes.length, 1);
assert.throws(() => new Grid("S?G"), InputError);
assert.throws(() => new Grid("S?G"), { line: 1 });
assert.throws(() => flat.shortest({ brakes: 1 }), TypeError);
assert.throws(() => flat.shortest([9, 9]), RangeError);

// Cheapest routes
const grid = new Grid(["S#G", ".#.", "..."]);
const route = { moves: 2, cost: 2.5, breaks: 1, route: "0,0,0,1,0,2", broken: "0,1" };
has(grid.shortest([0, 0], [0, 2], { breaks: 1, breakCost: 0.5 }), { verdict: "yes", ...route });
has(grid.ask("shortest", { from: [0, 0], to: [2, 2], lengthOnly: true }), { moves: 4 });
has(grid.shortest({ diagonal: "always", diagonalCost: 1, noRoute: true }), { cost: 4 });
has(grid.shortest({ turnCost: 1, facing: "D", fewestTurns: true }), { cost: 8 });
has(grid.shortest({ steps: "knight", size: 1 }), { moves: 2 });
has(grid.shortest({ link: [[1, 0], [1, 2], 0], via: [[2, 0]] }), { cost: 4 });
has(grid.shortest({ all: true, waypoints: true }), { waypoints: "0,0,2,0,2,2,0,2" });
has(grid.shortest({ all: true }).onEvery, { length: 7 });
assert.ok(grid.shortest({ keepAway: 2 }).cost > 6);
has(grid.tradeoff().options[1], { breaks: 1, moves: 2 });
has(grid.walls().walls[0], { wall: "0,1", cost: 2, saves: 4 });
has(grid.checkRoute([[0, 0]], [0, 0], [0, 2]), { verdict: "no", fault: "wrong-goal" });
grid.prepare({ diagonal: "clear" });
const vault = new Grid("S>AG\n.###\n.a##", { key: { a: "A" }, oneWay: true, legend: { ".": 2 } });
has(vault.shortest(), { moves: 9, cost: 13 });
vault.defaultRules = {};
has(vault.shortest(), { moves: 3 });
const no = new Grid("S.#G").shortest({ nearest: true, explain: true });
has(no, { reason: "needs-more-breaks", breaksNeeded: 1, reach: "1,1,0,0" });
assert.ok(no.reasonText && no.text && typeof no.details === "string" && no.nearest.moves === 1);
has(no.toJSON(), { format: 1, breaks_needed: 1 });

const field = grid.distances({ toward: [0, 2], within: 2 });
has(field, { reached: 3, farthest: 2 });
has([field.distances[5], field.next[5], field.costAt([0, 0])], [1, 2, Infinity]);
has(field.nextStep([2, 2]), [1, 2]);
assert.equal(grid.distances([0, 0], { into: field }).distances, field.distances);

// Routes that enter no cell twice
const room = new Grid(["...", "...", "..."]);
has(room.exact({ moves: 2, explain: true }).shortest, { length: 5 });
has(room.lengths(), { lengths: "4,6,8", undecided: "", assumed: "from,to" });
has(room.longest("any", "any"), { moves: 8, atMost: 8 });
assert.equal(room.count({ byMoves: true }).byMoves.get(6), 4n);
has(room.count({ atMost: 2, moves: "4..6" }), { count: 2n, atLeast: true });
has(room.routes({ limit: 5 }).routes, { length: 5 });
has(room.routes({ sample: 3, seed: 2 }).routes, { length: 3 });
const wide = new Grid(Array(15).fill(".".repeat(15)));
const limits = { timeLimit: 60, memoryLimit: 1000, progress: ({ work }) => work < 1e5 };
has(wide.count(limits), { verdict: "unknown", reason: "cancelled" });

const [level] = puzzle("bombs", [6, 6], { seed: 3, count: 1, difficulty: "easy" }).levels;
has(new Grid(level.map).count(level.rules), { count: 1n, route: level.route });
assert.ok(level.instructions && level.flags.length);
