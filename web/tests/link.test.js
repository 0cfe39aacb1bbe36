// The link that holds a scene.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FIELDS, checksum, holdsPuzzle, readLink, writeLink } from "../src/model/link.js";
import { DEFAULTS } from "../src/model/scene.js";
import { gridText } from "../src/model/text.js";
import { IN_BOTH, paste, visit } from "./browser.js";
import { ROOT } from "./command.js";
import { answerOf, studyLevel } from "./worker.js";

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

test("a stored link keeps its answer, though it holds a K that its question ignored", () => {
  // Never change these either. With its break, the map has 4 routes of up to 5 moves.
  const stored = {
    count: [/exactly 1 route/, "7702cfa3"],
    lengths: [/ 1 length /, "f7c743d1"],
    longest: [/takes 3 moves/, "8b4061d2"],
  };
  for (const [question, [sentence, sum]] of Object.entries(stored)) {
    const fragment = `v=1&q=${question}&size=2,3&from=0,0&to=1,2&k=1&t=5&map=EA&sum=${sum}`;
    const scene = readLink(fragment);
    assert.match(answerOf(scene).text, sentence);
    assert.equal(scene.breaks, 0);
  }
});

test("a link that needs nothing new is written as it always was", () => {
  const scene = readLink(VERSION_1);
  assert.equal(writeLink(scene), VERSION_1);
  assert.match(writeLink({ ...scene, question: "count" }), /^v=1&.*&breaks=1&/);
  for (const newer of [{ question: "distances" }, { diagonal: "one" }])
    assert.match(writeLink({ ...scene, ...newer }), /^v=2&/);
});

const STORED = JSON.parse(readFileSync(join(ROOT, "tests/compatibility/1.1/links.json"), "utf8"));

test("each link that release 1.1 stored opens to its map, and its answer or puzzle", () => {
  for (const { link, map, answer, puzzle } of STORED) {
    const scene = readLink(link);
    assert.deepEqual(gridText(scene.grid).trim().split("\n").slice(-scene.grid.rows), map, link);
    assert.equal(holdsPuzzle(link), Boolean(puzzle), link);
    const found = puzzle ? studyLevel(scene) : JSON.parse(answerOf(scene).json);
    for (const [name, value] of Object.entries(puzzle ?? answer))
      assert.deepEqual(found[name], value, `${name} of ${link}`);
  }
});

test("the stored links use every field", () => {
  const links = [VERSION_1, ...STORED.map(({ link }) => link)];
  const used = new Set(new URLSearchParams(links.join("&")).keys());
  assert.deepEqual([...used].sort(), [...FIELDS].sort());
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
  const user = await paste(t, "SG");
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
