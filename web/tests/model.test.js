// What needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reachable } from "../src/board/reach.js";
import { HAS_ROUTE, NO_ROUTE, UNDECIDED, lengthMarks, markOf } from "../src/model/marks.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the light colours are those of the library's pictures", () => {
  const library = read("../../src/render/picture/style.h");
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

test("the cells within reach follow the breaks and the diagonals", () => {
  const grid = { rows: 2, cols: 4, cells: Uint8Array.of(0, 1, 1, 0, 2, 0, 2, 0), start: [0, 0] };
  const reach = (breaks, diagonal) => reachable(grid, breaks, diagonal).join("");
  assert.equal(reach(0, "clear"), "10000000");
  assert.equal(reach(0, "always"), "10000100");
  assert.equal(reach(1, "never"), "11000100");
  assert.equal(reach(1, "always"), "11110101");
});
