// Answers on small grids that keep being edited, against a search that tries every route.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid } from "wend-grid";
import { seeded, table } from "./support.js";

const sideOf = (a, b) => [a.join(), b.join()].sort().join("|");

/** The moves, cost and breaks of every route that enters no cell twice. */
function everyRoute({ kinds, costs, thin }, start, goal, mostBreaks) {
  const [found, entered] = [[], new Set()];
  function walk(here, moves, cost, breaks) {
    if (breaks > mostBreaks) return;
    if (here.join() === goal.join()) return void found.push({ moves, cost, breaks });
    entered.add(here.join());
    for (const [down, right] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]) {
      const [row, col] = [here[0] + down, here[1] + right];
      const kind = kinds[row]?.[col] ?? "solid";
      if (kind === "solid" || entered.has(`${row},${col}`)) continue;
      const broken = (kind === "wall") + thin.has(sideOf(here, [row, col]));
      walk([row, col], moves + 1, cost + costs[row][col], breaks + broken);
    }
    entered.delete(here.join());
  }
  walk(start, 0, 0, 0);
  return found;
}

function randomWorld(below) {
  const [rows, cols] = [2 + below(3), 2 + below(3)];
  const kinds = table(rows, cols, () => ["open", "open", "open", "wall", "solid"][below(5)]);
  const planeOf = (kind) => kinds.map((row) => row.map((each) => each === kind));
  const grid = new Grid(planeOf("wall"), { solid: planeOf("solid") });
  return { rows, cols, kinds, costs: table(rows, cols, () => 1), thin: new Set(), grid };
}

function edit(world, below, mayCost) {
  const { grid, kinds, costs, thin, rows, cols } = world;
  const [row, col, choice] = [below(rows), below(cols), below(8)];
  if (choice === 0 && mayCost) {
    grid.setCost([row, col], (costs[row][col] = below(12) / 4));
  } else if (choice === 1) {
    const [other, present] = [
      below(2) ? [row ? row - 1 : 1, col] : [row, col ? col - 1 : 1],
      below(3) > 0,
    ];
    grid.setThinWall([row, col], other, present);
    thin[present ? "add" : "delete"](sideOf([row, col], other));
    assert.equal(grid.hasThinWall(other, [row, col]), present);
  } else {
    grid.set([row, col], (kinds[row][col] = ["open", "open", "wall", "solid"][below(4)]));
  }
}

/** There are more worlds than the library keeps copies of, and each is asked thrice in a row. */
function forEachQuestion(seed, mayCost, check) {
  const below = seeded(seed);
  const worlds = Array.from({ length: 100 }, () => randomWorld(below));
  for (let round = 0; round < 1000; round++) {
    const [world, breaks] = [worlds[below(worlds.length)], below(3)];
    for (let again = 0; again < 3; again++) {
      edit(world, below, mayCost);
      const [start, goal] = table(2, 1, () => [below(world.rows), below(world.cols)]).flat();
      world.grid.set(start, (world.kinds[start[0]][start[1]] = "open"));
      check(world.grid, start, goal, breaks, everyRoute(world, start, goal, breaks));
    }
  }
}

test("cheapest routes", () => {
  forEachQuestion(1, true, (grid, start, goal, breaks, routes) => {
    const [best] = routes.sort((a, b) => a.cost - b.cost || a.breaks - b.breaks);
    const answer = grid.shortest(start, goal, { breaks });
    assert.deepEqual([answer.cost, answer.breaks], [best?.cost, best?.breaks]);
    assert.deepEqual(answer, grid.ask("shortest", { from: start, to: goal, breaks }));
    assert.equal(grid.distances(start, { breaks }).costAt(goal), best?.cost ?? Infinity);
    if (best) assert.equal(grid.checkRoute(answer.route, start, goal, { breaks }).cost, best.cost);
  });
});

test("routes that enter no cell twice", () => {
  forEachQuestion(2, false, (grid, start, goal, breaks, routes) => {
    const lengths = [...new Set(routes.map((route) => route.moves))].sort((a, b) => a - b);
    assert.equal(grid.count(start, goal, { breaks }).count, BigInt(routes.length));
    assert.deepEqual(grid.lengths(start, goal, { breaks }).lengths ?? [], lengths);
    assert.equal(grid.longest(start, goal, { breaks }).moves, lengths.at(-1));
    const { verdict } = grid.exact(start, goal, { breaks, moves: 5 });
    assert.equal(verdict, lengths.includes(5) ? "yes" : "no");
  });
});
