import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, InputError, QUESTIONS, RULES, puzzle } from "wend-grid";

const grid = new Grid(["S.#", "..G"]);

// prettier-ignore
const MISTAKES = [
  [() => new Grid(), TypeError, /`source` must be/],
  [() => new Grid([]), RangeError, /at least one cell/],
  [() => new Grid([[0, 0], [0]]), RangeError, /row 1 of `source` has 1 cells/],
  [() => new Grid([[0, 0.5]]), TypeError, /`source\[0\]\[1\]` must be a whole number/],
  [() => new Grid([[0, undefined]]), TypeError, /not undefined/],
  [() => new Grid(new Uint8Array(6)), TypeError, /`cols` must give/],
  [() => new Grid(new Uint8Array(6), { cols: 4 }), RangeError, /no rows of 4/],
  [() => new Grid(new Uint8Array(6), { cols: 3, rows: 3 }), RangeError, /is 2 x 3/],
  [() => new Grid([[0, 0]], { solid: [[0], [0]] }), RangeError, /`solid` is 2 x 1/],
  [() => new Grid([[0, 0]], { costs: [1, -1] }), RangeError, /finite number from 0/],
  [() => new Grid([[0, 0]], { breaks: -1 }), RangeError, /`breaks` must be 0 or more/],
  [() => new Grid([[0, 0]], { colls: 2 }), TypeError, /no option `colls`/],
  [() => new Grid("S.?G"), InputError, /`legend/],
  [() => grid.shortest([0, 3]), RangeError, /off the map/],
  [() => grid.shortest([0, 0], [-1, 0]), RangeError, /-1/],
  [() => grid.shortest([0, 0], [0, 2 ** 32]), TypeError, /whole numbers/],
  [() => grid.shortest([0.5, 0], [0, 1]), TypeError, /not \[0.5, 0\]/],
  [() => grid.shortest(0, 0, 1, 1), TypeError, /options come last/],
  [() => grid.shortest([0, 0], []), RangeError, /list for `to` is empty/],
  [() => grid.shortest([0, 0], [0, 1], { brakes: 1 }), TypeError, /no option `brakes`/],
  [() => grid.shortest({ breaks: true }), TypeError, /whole number/],
  [() => grid.shortest({ breakCost: NaN }), RangeError, /`breakCost`/],
  [() => grid.shortest({ moves: 3 }), RangeError, /does not support `moves/],
  [() => grid.shortest({ via: new Set([[0, 1]]) }), TypeError, /instance of Set/],
  [() => grid.shortest({ key: new Set(["a=A"]) }), TypeError, /instance of Set/],
  [() => grid.shortest({ timeLimit: 0 }), RangeError, /above 0/],
  [() => grid.shortest().costAt([0, 0]), TypeError, /no distances/],
  [() => grid.shortest([0, 0], new Set([[0, 1]])), TypeError, /instance of Set/],
  [() => grid.shortest([0, 0], Promise.resolve([0, 1])), TypeError, /instance of Promise/],
  [() => grid.shortest([0, 0], [0, 1], { to: [1, 1] }), TypeError, /given twice/],
  [() => grid.shortest([0, 0], [0, 1], Object.create({ breaks: 1 })), TypeError, /plain object/],
  [() => grid.shortest({ into: grid.distances() }), RangeError, /support `into`/],
  [() => new Grid("..", { diagonal: "clear" }).count(), RangeError, /`defaultRules`/],
  [() => new Grid("..", { scale: { resolution: 1, orign: [5, 5] } }), TypeError, /`orign`/],
  [() => new Grid(["...", ".."]), InputError, /:2: this row is too short/],
  [() => puzzle("fill", 5, { size: 7 }), TypeError, /first two arguments/],
  [() => grid.exact(), RangeError, /needs `moves`/],
  [() => grid.ask("fastest"), TypeError, /one of shortest/],
  [() => grid.distances({ into: new Grid("..").distances() }), TypeError, /of this size/],
  [() => grid.get([2, 0]), RangeError, /off the grid/],
  [() => grid.set([0, 0], 1), TypeError, /"open", "wall" or "solid"/],
  [() => grid.fill([1, 1], 2, 1, "wall"), RangeError, /./],
  [() => grid.setCost([0, 0], Infinity), RangeError, /finite/],
  [() => grid.setThinWall([0, 0], [1, 1]), RangeError, /side/],
  [() => grid.mark([5, 5]), RangeError, /off the map/],
  [() => puzzle("sudoku", 5), RangeError, /fill/],
];

test("a mistake throws, names its cause, and changes nothing", () => {
  const before = grid.shortest();
  for (const [mistake, type, message] of MISTAKES)
    assert.throws(mistake, { name: type.name, message }, String(mistake));
  assert.deepEqual([grid.shortest(), grid.copy().shortest()], [before, before]);
});

test("an error in a text has its line", () => {
  assert.throws(() => Grid.readAll("S..\n.?G", {}, "cave.txt"), {
    line: 2,
    message: /^cave.txt:2/,
  });
});

test("no value of any option does worse than throw", () => {
  // prettier-ignore
  const junk = [NaN, -1, 1e300, 2n ** 70n, "", "\0", "\ud800", "x".repeat(5000), true, {}, [], [[]],
    [null], [[0, 0], 1], [[[0, 0]]], Symbol(), () => {}, Object.create(null),
    new DataView(new ArrayBuffer(8))];
  const others = [
    "timeLimit",
    "progress",
    "into",
    "solid",
    "costs",
    "scale",
    "legend",
    "cols",
    "locate",
  ];
  const isOurs = (error) =>
    [TypeError, RangeError, InputError].includes(error.constructor) &&
    !/Cannot (read|convert)|is not (a function|iterable)/.test(error.message);
  for (const value of junk) {
    const calls = [...RULES.map((rule) => rule.name), ...others].flatMap((name) => [
      () => new Grid([[0, 0]], { [name]: value }),
      ...QUESTIONS.map((question) => () => grid[question]({ [name]: value })),
    ]);
    for (const method of ["shortest", "checkRoute", "get", "set", "setCost", "mark", "locate"])
      calls.push(
        () => grid.copy()[method](value, value),
        () => grid.copy()[method]([0, 0], value),
      );
    for (const call of [...calls, () => new Grid(value), () => puzzle(value, value)])
      try {
        call();
      } catch (error) {
        assert.ok(isOurs(error), error);
      }
  }
});
