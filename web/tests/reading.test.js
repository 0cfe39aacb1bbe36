// Reading text and writing it, on many inputs.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paint, putCheckpoint } from "../src/model/edits.js";
import { EXAMPLES } from "../src/model/examples.js";
import { FLOOR } from "../src/model/grid.js";
import { readLink, writeLink } from "../src/model/link.js";
import { DEFAULTS, QUESTIONS } from "../src/model/scene.js";
import { commandLine, gridText } from "../src/model/text.js";
import { inPageWords } from "../src/words.js";
import { ROOT, parseAnswer, shellEach, withJson } from "./command.js";
import { ROUNDS, answerOf, mainQuery, readText } from "./worker.js";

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
  const commands = scenes.map((scene) => withJson(commandLine(scene.grid, mainQuery(scene))));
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
    const { json, text: sentence, details = "" } = answerOf(scene);
    assert.deepEqual(JSON.parse(json), parseAnswer(printed), command);
    assert.doesNotMatch(sentence + details, /`|--/, command);
  }
});

test("each example gets the command's answer", () => {
  const scenes = EXAMPLES.map(({ map, rules, options = {} }) => {
    const [{ cases }] = readText(map.trim(), options);
    return { ...DEFAULTS, ...rules, grid: cases[0].grid };
  });
  const outputs = shellEach(scenes.map((s) => withJson(commandLine(s.grid, mainQuery(s)))));
  for (const [i, scene] of scenes.entries())
    assert.deepEqual(JSON.parse(answerOf(scene).json), parseAnswer(outputs[i]), EXAMPLES[i].title);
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
