// Reading text and writing it, on many inputs. It runs the worker's modules in Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paint, putCheckpoint } from "../src/model/edits.js";
import { FLOOR } from "../src/model/grid.js";
import { readLink, writeLink } from "../src/model/link.js";
import { DEFAULTS, QUESTIONS } from "../src/model/scene.js";
import { commandLine, gridText } from "../src/model/text.js";
import { PROBLEMS } from "../src/reading/problems.js";
import { inPageWords } from "../src/words.js";
import { ROOT, shell } from "./browser.js";

/** These modules import the package, so they are bundled with it as in the page. */
const { read, solve, mainQuery } = await import(
  `data:text/javascript;base64,${execFileSync(
    "esbuild",
    ["--bundle", "--format=esm", `--alias:wend-grid=${join(ROOT, "build/web/js/package")}`],
    {
      cwd: join(ROOT, "web/src"),
      input: ["reading/read", "engine/solve", "model/queries"]
        .map((name) => `export * from "./${name}.js";`)
        .join(""),
      maxBuffer: 1 << 26,
    },
  ).toString("base64")}`
);

const ROUNDS = Number(process.env.WEND_TEST_ROUNDS ?? 1);

const readText = (text, options) => read({ name: "text", bytes: Buffer.from(text), options });
const answerOf = (scene) => solve({ ...scene, query: mainQuery(scene), seconds: 20 }, () => {});

/** What each line prints. One shell runs them all, since starting one from Node is slow. */
const shellEach = (lines) => shell(lines.join("printf '\\0'\n")).split("\0");

/** What each judge prints, from the page's answer. */
const cells = ({ moves = -2 }) => moves + 1;
const moves = (answer) => answer.moves ?? -1;
const fewestBreaks = ({ options }) => options[0].breaks;
const PRINTED = {
  boj2206: cells,
  boj2178: cells,
  boj1261: fewestBreaks,
  boj2665: fewestBreaks,
  boj14923: moves,
  boj1600: moves,
  boj1194: moves,
  boj4485: ({ cost }, grid, i) => `Problem ${i + 1}: ${cost + (grid.costs?.[0] ?? 1)}`,
  cses1193: ({ verdict, moves: length }) => (verdict === "yes" ? `YES\n${length}` : "NO"),
  lc1293: moves,
  lc3286: ({ verdict }) => verdict === "yes",
  lc980: ({ count = 0n }) => count,
  lc1091: cells,
  lc2290: fewestBreaks,
  boj14442: cells,
  hdu1010: ({ verdict }) => verdict.toUpperCase(),
};

test("an input of each problem gets its judge's answer", () => {
  const headed = ["boj14442", "hdu1010"].map((id) => ({ id, title: "a plain map" }));
  for (const { id, title } of [...PROBLEMS, ...headed]) {
    let compared = 0;
    const made = Array.from({ length: 4 * ROUNDS }, (_, i) => `wend gen ${id} --seed ${i + 1}`);
    const outputs = shellEach(made.flatMap((gen) => [`${gen}\n`, `${gen} | wend judge ${id}\n`]));
    while (outputs.length > 0) {
      const [input, expected] = [outputs.shift(), outputs.shift().replace(/[UDLR]+\n$/, "")];
      // These let the start be a wall, and the page does not.
      if (/^lc(1091|3286)$/.test(id) && input.startsWith("[[1")) continue;
      const reading = readText(input).find((each) => each.title === title);
      assert.ok(reading, `${id}\n${input}`);
      const printed = reading.cases.map(({ grid, settings }, i) =>
        PRINTED[id](answerOf({ ...DEFAULTS, ...settings, grid }), grid, i),
      );
      assert.equal(`${printed.join("\n")}\n`, expected, `${id}\n${input}`);
      compared++;
    }
    assert.ok(compared > 0, id);
  }
});

function randomScene(random) {
  const pick = (items) => items[random(items.length)];
  const [rows, cols] = [1 + random(4), 1 + random(4)];
  const cell = () => [random(rows), random(cols)];
  let grid = { rows, cols, cells: new Uint8Array(rows * cols), start: cell(), goals: [cell()] };
  const contents = [
    () => ({ kind: 1 + random(2) }),
    () => ({ cost: pick([0, 2, 3, 9]) }),
    () => ({ cost: pick([0.1, 1.25, 2, 12, 1e21, 1e-7]) }),
    () => ({ symbol: pick("^>v<") }),
    () => ({ symbol: pick("abcABCdDeExX") }),
  ].filter(() => random(3) === 0);
  for (let i = contents.length && random(3 * rows * cols); i > 0; i--)
    grid = paint(grid, [cell()], { ...FLOOR, ...pick(contents)() });
  if (random(4) === 0) grid = putCheckpoint(grid, 0, cell());
  const rules = { breaks: random(3), moves: random(9), diagonal: "one", evenDiagonal: true };
  Object.assign(rules, { "break-cost": 2, "turn-cost": 1, jumps: 1 });
  for (const name of ["countOneLength", "nearest", "toward", "freeStart", "freeGoal", "fill"])
    rules[name] = true;
  const chosen = Object.fromEntries(Object.entries(rules).filter(() => random(3) === 0));
  return { ...DEFAULTS, ...chosen, question: pick(QUESTIONS), grid };
}

test("any scene is the same in its link, its text and its command", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const scenes = Array.from({ length: 150 * ROUNDS }, () => randomScene(random));
  const commands = scenes.map((scene) =>
    commandLine(scene.grid, mainQuery(scene)).replace("<<", "--json <<"),
  );
  const outputs = shellEach(commands);
  for (const [i, scene] of scenes.entries()) {
    const [command, printed] = [commands[i], outputs[i]];
    assert.deepEqual(readLink(writeLink(scene)), scene);
    const text = gridText(scene.grid);
    assert.doesNotThrow(() => readText(text), text);
    assert.deepEqual(readText(text)[0].cases[0].grid, scene.grid, text);
    if (!printed) {
      const isInPageWords = ({ message }) => !/`|--|[a-z][A-Z]/.test(inPageWords(message));
      assert.throws(() => answerOf(scene), isInPageWords, command);
      continue;
    }
    const expected = JSON.parse(printed);
    delete expected.read_options;
    assert.deepEqual(JSON.parse(answerOf(scene).json), expected, command);
  }
});

test("no message of the reader names a setting", () => {
  const folders = ["examples", ...["text", "image", "tiled"].map((name) => `fuzz/seeds/${name}`)];
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => readFileSync(join(ROOT, folder, name))),
  );
  const doubtful = [
    "S.S\n..G",
    "1 1\n0",
    "S.\n..\n\n..\n..",
    " # \n S \n#  G  ",
    "XX\nSG",
    "0,1,2\n1,0,1",
  ];
  const messages = [...files, ...doubtful].flatMap((text) => {
    try {
      return readText(text).flatMap(({ cases }) => cases.flatMap(({ notes }) => notes));
    } catch ({ message }) {
      return message;
    }
  });
  assert.ok(messages.filter((message) => message.includes("`")).length > 10);
  for (const words of messages.map(inPageWords))
    assert.doesNotMatch(words, /`\w|--[a-z]|\b(legend|emptyLines|oneWay|libwend)\b/);
});

test("arrows, keys and rooms are read as the docs write them", () => {
  const movesOn = (text) => answerOf({ ...DEFAULTS, grid: readText(text)[0].cases[0].grid }).moves;
  assert.equal(movesOn("a.S.A.G\n"), 8);
  assert.equal(movesOn("d.S.D.G\n"), 8);
  assert.equal(movesOn("aexSAEXG\n"), 10);
  assert.equal(movesOn("S<G\n...\n"), 4);
  const drawings = [
    "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+",
    "┌───────┐\n│ S     │\n├───╴   │\n│ G     │\n└───────┘",
  ];
  for (const drawing of drawings) assert.equal(movesOn(drawing), 6, drawing);
  assert.equal(movesOn(" _____\n|_  | |\n|_____|"), 6);
});
