// Holds the page's table of judges' formats to the files in problems/, and reads their samples.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DEFAULTS } from "../src/model/scene.js";
import { PROBLEMS } from "../src/reading/problems.js";
import { ROOT, shellEach } from "./command.js";
import { ROUNDS, answerOf, readText } from "./worker.js";

/** What each judge prints, from the page's answer. */
const cells = ({ moves = -2 }) => moves + 1;
const moves = (answer) => answer.moves ?? -1;
const fewestBreaks = ({ options }) => options[0].breaks;
const yesOrNo = ({ verdict }) => verdict.toUpperCase();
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
  hdu1010: yesOrNo,
  zoj2110: yesOrNo,
};

/** The library reads the K or T in the header of these. */
const HEADED = ["boj14442", "hdu1010", "zoj2110"];

/** The page lacks their steps, their goals on the border, or their list of walls. */
const NOT_READ = ["abc176d", "lc1926", "luogu1605"];

const titlesOf = (text) => readText(text).map(({ title }) => title);

test("each built-in problem is accounted for, under its own title", () => {
  const ids = readdirSync(join(ROOT, "problems")).map((name) => name.replace(".yaml", ""));
  assert.deepEqual([...PROBLEMS.map(({ id }) => id), ...HEADED, ...NOT_READ].sort(), ids.sort());
  const manual = readFileSync(join(ROOT, "docs/playground.md"), "utf8");
  for (const { id, title } of PROBLEMS) {
    const file = readFileSync(join(ROOT, "problems", `${id}.yaml`), "utf8");
    assert.equal(/^title: (.*)/m.exec(file)[1], title);
    assert.match(manual, new RegExp(`\\b${title.split(" ")[1]}\\b`));
  }
});

test("an input of each problem gets its judge's answer", () => {
  const headed = HEADED.map((id) => ({ id, title: "a plain map" }));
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

test("an input of a problem that the page lacks is not taken for another's", () => {
  const lines = NOT_READ.flatMap((id) => [1, 2, 3, 4].map((n) => `wend gen ${id} --seed ${n}\n`));
  for (const input of shellEach(lines)) {
    let first;
    try {
      [first] = readText(input);
    } catch {
      continue;
    }
    assert.ok(first.cases[0].lacksEnds, input);
  }
});

test("an ordinary map is read as one, and can always be chosen", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 100 * ROUNDS; round++) {
    const cols = 3 + random(4);
    const rows = Array.from({ length: 2 + random(4) }, () =>
      Array.from({ length: cols }, () => random(2)),
    );
    const drawn = rows.map((row) => row.map((wall) => ".#"[wall]).join("")).join("\n");
    const digits = ["", " "].map((between) => rows.map((row) => row.join(between)).join("\n"));
    for (const text of [...digits, JSON.stringify(rows), `${rows.length} ${cols}\n${drawn}`]) {
      let title;
      try {
        [title] = titlesOf(text);
      } catch {
        continue; // It could mean two things, and the user is asked.
      }
      assert.equal(title, "a plain map", text);
    }
  }
  assert.deepEqual(titlesOf("[[0,1,0],[0,0,2]]"), ["LeetCode 980", "a plain map"]);
  assert.deepEqual(titlesOf("Read with: --to 0,1\n\n2 2\n00\n00\n"), ["a plain map"]);
});

test("a sample is read with its headings and its output, and says what it skipped", () => {
  const samples = [
    ["예제 입력 1 복사\n2 3\n010\n110\n예제 출력 1 복사\n4\n", "Baekjoon 2206", 5],
    ["Example 1:\n\nInput: grid = [[0,1],[1,0]], k = 1\nOutput: 2\nWhy: [0]", "LeetCode 1293", 4],
    ["Input:\n1 3\nA.B\nOutput:\nYES\n2\nRR\n", "CSES 1193", 4],
    ["Sample Input\n1 3 2\nS.D\n\nSample Output\nYES\n", "a plain map", 5],
  ];
  for (const [sample, expected, line] of samples)
    for (const text of [sample, sample.replaceAll("\n", " \r\n")]) {
      const [{ title, cases }] = readText(text);
      assert.equal(title, expected);
      assert.match(cases[0].notes.join(" "), new RegExp(`as a title.* from line ${line} on`));
    }
});

test("no case of a text is dropped", () => {
  const square = `10 10\n${"0000000000\n".repeat(10)}`;
  for (const text of ["[[1,0,2]]\n[[1,2]]\n", "[[0,0]]\n1\n[[0,1,0]]\n1\n", square + square])
    for (const { title, cases } of readText(text))
      assert.ok(cases.length === 2 || cases.length === 0, `${title}: ${text}`);
});
