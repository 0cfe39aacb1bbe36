// Every question and rule gives what the command gives.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, QUESTIONS, RULES, puzzle } from "wend-grid";
import { command, seeded, table } from "./support.js";

const ROOM = "S....\n..#..\n..#..\n.##..\n....G\n";
const SEALED = "S.#.\n..#G\n";
const VAULT = "S>A.G\n.####\n.a..k\n";

// A question, its options, the same as flags, and a map if not the room.
// prettier-ignore
const EXAMPLES = [
  ["shortest", { from: [[0, 4], { x: 0, y: 3 }], to: { row: 2, col: 3 } },
    "--from 0,4 --from 3,0 --to 2,3"],
  ["shortest", { to: [2, 3], breaks: Infinity, breakCost: 0.5 },
    "--to 2,3 --breaks any --break-cost 0.5"],
  ["shortest", { diagonal: "one", diagonal_cost: 1.25 }, "--diagonal one --diagonal-cost 1.25"],
  ["shortest", { steps: ["knight:uses=1", [0, 1], [1, 0]] },
    "--steps knight:uses=1 --steps 0,1/1,0"],
  ["shortest", { link: [[0, 1], [4, 3], 0.25] }, "--link 0,1:4,3:0.25"],
  ["shortest", { link: [[[0, 1], [1, 3]], "1,3:4,3"] }, "--link 0,1:1,3 --link 1,3:4,3"],
  ["shortest", { key: [[[2, 0], [4, 4]]], via: [[0, 4], "x=0,y=4"] },
    "--key 2,0=4,4 --via 0,4 --via 4,0"],
  ["shortest", { key: new Map([["a", "A"]]), oneWay: true, via: "k" },
    "--key a=A --one-way --via k", VAULT],
  ["shortest", { "turn-cost": 2, facing: "D", fewestTurns: true },
    "--turn-cost 2 --facing D --fewest-turns"],
  ["shortest", { size: 2, to: [2, 3], keepAway: 2 }, "--size 2 --to 2,3 --keep-away 2"],
  ["shortest", { all: true, waypoints: true }, "--all --waypoints"],
  ["shortest", { nearest: true }, "--nearest", SEALED],
  ["shortest", { lengthOnly: true }, "--length-only"],
  ["tradeoff", { from: [2, 1], to: [2, 3] }, "--from 2,1 --to 2,3"],
  ["tradeoff", { noRoute: true }, "--no-route", SEALED],
  ["walls", {}, "", SEALED],
  ["distances", { toward: [[0, 0], [4, 4]], within: 3 }, "--toward 0,0 --toward 4,4 --within 3"],
  ["distances", { noRoute: true, within: Infinity }, "--no-route"],
  ["exact", { moves: 14n }, "--moves 14"],
  ["exact", {}, "", "3 4 5\nS.X.\n..X.\n...D\n"],
  ["lengths", { breaks: 1 }, "--breaks 1"],
  ["longest", { to: "any" }, "--to any"],
  ["count", { byMoves: true, moves: "8..12" }, "--by-moves --moves 8..12"],
  ["count", { atMost: 2 }, "--at-most 2"],
  ["count", {}, "", SEALED],
];

for (const [question, options, flags, map = ROOM] of EXAMPLES)
  test(`${question} ${flags}`, () => {
    const answer = new Grid(map, options)[question]();
    const expected = command([question, ...flags.split(" ").filter(Boolean)], map);
    assert.deepEqual(JSON.parse(JSON.stringify(answer)), expected);
  });

const LISTINGS = [{ limit: 3 }, { sample: 2, seed: 5 }];

test("routes are those of a batch", () => {
  writeFileSync("room.txt", ROOM);
  for (const options of LISTINGS) {
    const expected = command(
      ["batch", "room.txt"],
      JSON.stringify({ question: "routes", ...options }),
    );
    assert.deepEqual(new Grid(ROOM).routes(options).toJSON().routes, expected.routes);
    assert.equal(expected.routes.length, options.limit ?? options.sample);
  }
});

test("each question and rule has an example", () => {
  const flags = EXAMPLES.map((example) => example[2].split(" ")).flat();
  const tried = [...flags, ...LISTINGS.flatMap(Object.keys).map((name) => `--${name}`)];
  assert.deepEqual(
    RULES.filter(({ flag }) => !tried.includes(`--${flag}`)),
    [],
  );
  const asked = new Set([...EXAMPLES.map(([question]) => question), "routes"]);
  assert.deepEqual(asked, new Set(QUESTIONS));
});

test("the command's checker passes answers on large grids", () => {
  const below = seeded(3);
  for (const [rows, cols] of [
    [40, 130],
    [70, 300],
    [33, 700],
  ]) {
    const cells = table(rows, cols, (row, col) => (row + col > 0 && below(100) < 33 ? "#" : "."));
    writeFileSync("large.txt", cells.map((row) => row.join("")).join("\n"));
    const grid = new Grid(cells);
    for (const breaks of [0, 1, 1, 3, 3]) {
      const answer = grid.shortest([0, 0], [below(rows), below(cols)], { breaks });
      writeFileSync("answer.json", JSON.stringify(answer));
      assert.equal(command(["check", "large.txt", "answer.json"]).verdict, "yes");
    }
  }
});

test("puzzles are the command's, and have one solution", () => {
  for (const kind of ["fill", "checkpoints", "exact", "bombs"]) {
    const { levels, reason } = puzzle(kind, [5, 6], { seed: 4, count: 2 });
    const { rules, instructions, ...members } = levels[1];
    const flags = "--size 5x6 --seed 4 --count 2".split(" ");
    assert.deepEqual([members, reason], [command(["puzzle", kind, ...flags]), undefined]);
    assert.match(instructions, /\bS\b/);
    const grid = new Grid(members.map);
    assert.deepEqual(
      grid.count(rules).routes.map((each) => each.route),
      [members.route],
    );
    assert.equal(grid.checkRoute(members.route, rules).verdict, "yes");
    assert.equal(grid.checkRoute(members.route.slice(0, -1), rules).verdict, "no");
  }
});
