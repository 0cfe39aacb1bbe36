import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, puzzle } from "wend-grid";
import { table } from "./support.js";

// The package starts its WebAssembly at the first call, so this sees every instance.
const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};
const held = () => [memories.length, memories.at(-1).buffer.byteLength];

const open = (side) => new Grid(new Uint8Array(side * side), { cols: side });

test("a million questions, and many grids and mistakes, take no more memory", () => {
  const grid = new Grid(["S.#.", "..#G"]);
  function work(rounds) {
    for (let round = 0; round < rounds; round++) {
      for (let i = 0; i < 200; i++) grid.shortest([0, 0], [i & 1, 3], { breaks: 1 + (round & 1) });
      const fresh = new Grid("S.a\n.AG", { key: "a=A", legend: { ".": 2 } });
      fresh.mark([1, 0]);
      fresh.checkRoute(fresh.shortest([0, 0], [1, 2]).route);
      fresh.distances({ explain: true });
      grid.routes({ breaks: 1 });
      assert.throws(() => grid.shortest([0, 0], [0, 1], { breaks: -1 }));
      assert.throws(() => new Grid([[0]], { costs: [-1] }));
    }
  }
  work(100);
  const before = held();
  work(5000);
  assert.deepEqual(held(), before);
});

test("each limit gives unknown, with its reason", () => {
  const grid = open(16);
  const reasonOf = (options) => grid.count(options).reason;
  assert.equal(reasonOf({ timeLimit: 0.001 }), "time-limit");
  assert.equal(reasonOf({ memoryLimit: 1 }), "memory-limit");
  assert.equal(reasonOf({ progress: ({ work }) => work < 1e6 }), "cancelled");
  assert.equal(grid.shortest().moves, 30);
  assert.equal(puzzle("fill", 9, { count: 1000, progress: () => false }).reason, "cancelled");
});

test("progress may throw, and cannot edit", () => {
  const grid = open(16);
  const fail = () => assert.fail("from progress");
  assert.throws(() => grid.count({ progress: fail }), /from progress/);
  assert.throws(() => grid.count({ progress: () => grid.set([0, 1], "wall") }), /cannot ask/);
  assert.deepEqual([grid.get([0, 1]), grid.shortest([0, 0], [0, 2]).moves], ["open", 2]);
});

test("grids outlive a stack that fills up within a call", () => {
  const grid = new Grid(table(6, 6, (row, col) => row === 2 && col > 0));
  const expected = grid.longest().moves;
  let [wrong, answered] = [0, 0];
  (function dive() {
    try {
      dive();
    } catch {
      // The stack is full. The calls on the way back have more and more of it.
    }
    if (answered >= 3) return;
    wrong += grid.longest().moves !== expected;
    answered++;
  })();
  assert.deepEqual([wrong, answered], [0, 3]);
});

test("a listing's memory limit counts its arrays", () => {
  const { reason, routes } = open(7).routes({ limit: "all", memoryLimit: 20 });
  const cells = routes.reduce((sum, each) => sum + each.route.length, 0);
  assert.equal(reason, "memory-limit");
  assert.ok(cells > 0 && 70 * cells < 20 << 20);
});

test("the memory of a large search is given back", () => {
  const [instances] = held();
  const grid = open(3);
  assert.equal(open(5000).distances([0, 0], { within: 1 }).reached, 3);
  assert.equal(grid.shortest().moves, 4);
  assert.ok(held()[0] > instances && held()[1] < 16 << 20);
});
