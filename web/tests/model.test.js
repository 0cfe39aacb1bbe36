// What needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asSentence } from "../src/dom.js";
import { commandLine, mainQuery, useRuleTable } from "../src/model/queries.js";
import { DEFAULTS } from "../src/model/scene.js";
import { HAS_ROUTE, NO_ROUTE, UNDECIDED, lengthMarks, markOf } from "../src/model/marks.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the light colours are those of the library's pictures", () => {
  const library = read("../../src/write/layout/style.h");
  const shared = read("../style/theme.css")
    .split("\n\n")[0]
    .matchAll(/--([a-z-]+): #(\w+)/g);
  const lines = [...shared].map(
    ([, name, hex]) => `WN_COLOUR_${name.toUpperCase().replaceAll("-", "_")} = 0x${hex}`,
  );
  assert.ok(lines.length > 10);
  for (const line of lines) assert.ok(library.includes(line), line);
});

test("a length is marked impossible only with a proof", () => {
  const marks = lengthMarks({ verdict: "unknown", lengths: [2], undecided: [4] });
  const shown = [1, 2, 3, 4, 5].map((moves) => markOf(marks, moves));
  assert.deepEqual(shown, [NO_ROUTE, HAS_ROUTE, NO_ROUTE, UNDECIDED, NO_ROUTE]);
  assert.equal(lengthMarks({ verdict: "unknown", lengths: [], undecided: [] }), null);
  assert.equal(lengthMarks({ verdict: "unknown", by_moves: { 2: "1" } }), null);
});

test("a rule that the page has never heard of goes by the table", () => {
  useRuleTable(new Map(Object.entries({ moves: 0b100, breaks: 0b111, "turn-cost": 0b001 })));
  const grid = { rows: 1, cols: 2, cells: Uint8Array.of(0, 1), start: [0, 0], goals: [[0, 1]] };
  const scene = { ...DEFAULTS, grid, "turn-cost": 3 };
  const command = (question) =>
    commandLine(grid, mainQuery({ ...scene, question })).split(" <<")[0];
  assert.equal(command("shortest"), "wend shortest --from 0,0 --to 0,1 --turn-cost 3");
  assert.equal(command("exact"), "wend exact --from 0,0 --to 0,1 --moves 0");
});

test("a message names a setting without backquotes", () => {
  assert.equal(asSentence("give `to`, or `wall='`'`"), "Give “to”, or “wall `”.");
});

test("K and T that are left from another question do not change a longest route or a count", () => {
  useRuleTable(new Map(["breaks", "moves"].map((rule) => [rule, -1])));
  for (const question of ["lengths", "longest", "count"])
    assert.deepEqual(mainQuery({ ...DEFAULTS, question, breaks: 2, moves: 9 }).rules, {});
});
