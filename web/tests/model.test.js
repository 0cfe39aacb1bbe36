// What needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HAS_ROUTE, NO_ROUTE, UNDECIDED, lengthMarks, markOf } from "../src/model/marks.js";
import { countedRoughly, inPageWords } from "../src/words.js";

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
  assert.equal(lengthMarks({ verdict: "unknown", byMoves: new Map([[2, 1n]]) }), null);
});

test("a large count is rounded, and not cut off", () => {
  assert.equal(
    countedRoughly(2266745568862672746374567396713098934866324885408319028n, "route"),
    "About 2.27 × 10^54 routes",
  );
  assert.equal(countedRoughly(9996n * 10n ** 400n, "route"), "About 1.00 × 10^404 routes");
  assert.equal(countedRoughly(789360053252n, "route"), "789,360,053,252 routes");
});

test("a message keeps its cause and the advice that needs no setting", () => {
  const message = 'a box is round it; remove that, or give `format: "text"` if not; try `costs`';
  assert.equal(inPageWords(message), "A box is round it; remove that.");
  assert.equal(inPageWords("unknown symbol '`'"), "Unknown symbol '`'.");
});

test("the page holds the WebAssembly once", () => {
  assert.equal(read("../../build/web/wend.html").match(/AGFzbQEAAAA/g).length, 1);
});
