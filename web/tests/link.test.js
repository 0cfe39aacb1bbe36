// The link that holds a scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checksum, readLink, writeLink } from "../src/model/link.js";
import { DEFAULTS } from "../src/model/scene.js";
import { gridText } from "../src/model/text.js";
import { IN_BOTH, visit } from "./browser.js";

// Never change this: it stands for the links that users have kept.
const VERSION_1 =
  "v=1&q=shortest&size=3,4&from=0,0&to=0,3&k=1&t=7&diagonal=clear&cost=2" +
  "&nearest=1&one=1&map=EBgQ&sum=dcc22b3a";

test("a stored link of version 1 opens, and an edit survives a reload", IN_BOTH, async (t) => {
  const user = await visit(t, { fragment: VERSION_1 });
  assert.equal(await user.copy("map"), "S#.G\n.#%.\n.#..\n");
  const { question, max_breaks: breaks, diagonal, cost } = await user.answer();
  assert.deepEqual([question, breaks, diagonal, cost], ["shortest", 1, "clear", 5]);

  await user.ask("exact");
  const link = await user.copy("link");
  await user.page.waitForURL(link);
  await user.page.reload();
  assert.equal(await user.text("headline"), "7 moves, 1 break");
});

test("a stored link of version 1 keeps every field", () => {
  const { grid, ...scene } = readLink(VERSION_1);
  assert.deepEqual([grid.rows, grid.cols, grid.start, grid.goals], [3, 4, [0, 0], [[0, 3]]]);
  assert.equal(grid.cells.join(""), "010001200100");
  assert.deepEqual([scene.question, scene.breaks, scene.moves], ["shortest", 1, 7]);
  assert.deepEqual([scene.diagonal, scene["break-cost"]], ["clear", 2]);
  assert.deepEqual([scene.nearest, scene.countOneLength], [true, true]);
});

test("a stored link keeps its answer, though it holds a K that its question ignored", async (t) => {
  // Never change these either. With its break, the map has 4 routes of up to 5 moves.
  const stored = {
    count: ["1 route", "7702cfa3"],
    lengths: ["1 length", "f7c743d1"],
    longest: ["3 moves", "8b4061d2"],
  };
  for (const [question, [headline, sum]] of Object.entries(stored)) {
    const fragment = `v=1&q=${question}&size=2,3&from=0,0&to=1,2&k=1&t=5&map=EA&sum=${sum}`;
    const user = await visit(t, { fragment });
    assert.equal(await user.text("headline"), headline);
    assert.equal(await user.page.inputValue("#breaks-number"), "0");
  }
});

test("a link that needs nothing new is written as it always was", () => {
  const scene = readLink(VERSION_1);
  assert.equal(writeLink(scene), VERSION_1);
  assert.match(writeLink({ ...scene, question: "count" }), /^v=1&.*&breaks=1&/);
  for (const newer of [{ question: "distances" }, { diagonal: "one" }])
    assert.match(writeLink({ ...scene, ...newer }), /^v=2&/);
});

// Never change this: it has every field that came with terrain and keys.
const VERSION_2 =
  "v=2&q=distances&size=2,3&from=0,0&to=1,2&via=1,0&diagonal=one&even=1&jumps=2&turn=3&toward=1" +
  "&anyfrom=1&anyto=1&fill=1&map=AA&terrain=1,2.5,1:4&symbols=0:2,97,0,62,0&sum=d00228e3";

test("a stored link of version 2 keeps every field", () => {
  const scene = readLink(VERSION_2);
  assert.equal(writeLink(scene), VERSION_2);
  assert.match(gridText(scene.grid), /--via 1,0 .*\n\nS;2.5;a\n.;>;G\n$/);
  assert.deepEqual([scene.evenDiagonal, scene.jumps, scene["turn-cost"]], [true, 2, 3]);
  assert.ok(scene.toward && scene.freeStart && scene.freeGoal && scene.fill);
});

test("a bad link gets a message above a working page", async (t) => {
  const user = await visit(t, { fragment: VERSION_1.slice(0, 60) });
  assert.match(await user.text("notice-text"), /cut short/);
  assert.equal(await user.text("verdict"), "Yes");
  await user.page.evaluate(() => (location.hash = "v=3&anything"));
  await user.page.getByText("a newer version").waitFor();
});

test("no link opens with a part lost or changed", () => {
  for (let i = 0; i < VERSION_1.length; i++) {
    const [head, tail] = [VERSION_1.slice(0, i), VERSION_1.slice(i + 1)];
    for (const bad of [head, head + tail, `${head}%${tail}`])
      assert.throws(() => readLink(bad), /This link/, bad);
  }
  assert.deepEqual(readLink(VERSION_1.replaceAll(",", "%2C")), readLink(VERSION_1));
});

test("a field from a later release is refused, and not ignored", () => {
  const body = VERSION_1.replace(/&sum=.*/, "&portals=AB");
  assert.throws(() => readLink(`${body}&sum=${checksum(body)}`), /a newer version/);
});

test("a link holds every part of a scene", () => {
  const stored = readLink(VERSION_1);
  assert.deepEqual(Object.keys(stored).sort(), ["grid", ...Object.keys(DEFAULTS)].sort());
  const grid = {
    ...stored.grid,
    goals: [
      [0, 3],
      [2, 2],
    ],
  };
  for (const scene of [
    { ...stored, grid },
    { ...DEFAULTS, grid },
  ])
    assert.deepEqual(readLink(writeLink(scene)), scene);
});

test("a map that grows past what a link holds gets a warning", async (t) => {
  const user = await visit(t);
  await user.enter("cols", 4000);
  await user.enter("rows", 23);
  assert.match(await user.text("source"), /too large for a link/);
  await user.enter("rows", 22);
  assert.equal(await user.text("source-notes"), "");
});

test("a sound checksum does not excuse a bad field", () => {
  const scene = readLink(VERSION_1);
  const { grid } = scene;
  const faults = {
    q: { question: "constructor" },
    k: { breaks: -1 },
    t: { moves: 1e12 },
    size: { grid: { ...grid, rows: 0 } },
    from: { grid: { ...grid, start: [3, 0] } },
    to: { grid: { ...grid, goals: [] } },
    terrain: { grid: { ...grid, costs: new Float64Array(12).fill(2) } },
    symbols: { grid: { ...grid, symbols: new Uint8Array(11) } },
    via: { grid: { ...grid, via: [[0, 4]] } },
    map: { grid: { ...grid, cells: grid.cells.map(() => 3) } },
  };
  for (const [field, fault] of Object.entries(faults))
    assert.throws(() => readLink(writeLink({ ...scene, ...fault })), new RegExp(`“${field}”`));
});
