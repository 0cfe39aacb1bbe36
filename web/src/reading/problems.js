// The inputs of judges' problems whose text does not say what they ask, or that need a legend. Each
// follows its file in problems/, and web/tests/problems.test.js holds the two together. A header
// that holds K or T is the library's to read.
import { OPEN, endsOf, kindAt } from "../model/grid.js";

/**
 * @typedef {object} Problem
 * @property {string} id of its file
 * @property {string} title
 * @property {string} about what it prints
 * @property {string} input one case, as a pattern whose named groups sample.js reads
 * @property {string} [after] the last line
 * @property {boolean} [isBareGrid] whether any map could look like its input
 * @property {boolean} [clearsStart] whether a wall under the start is free
 * @property {ReadOptions} [options] for reading the cells
 * @property {(grid: Grid) => boolean} fits
 * @property {(k: number) => Partial<Scene>} settings
 */

/** No number begins with a spare 0, so a map's own first row, such as 0011, is no header. */
const [ROWS, COLS] = ["rows", "cols"].map((name) => `(?<${name}>[1-9]\\d*)`);
const K = "(?<k>0|[1-9]\\d*)";
const [FROM, TO] = ["from", "to"].map((name) => `(?<${name}>\\d+ \\d+)`);
const BITS = "(?<grid>[01 \\n]+)";
const matrix = (/** @type {string} */ cells) =>
  `(?:(?:Input: )?grid ?= ?)?(?<grid>\\[\\s*\\[[${cells},\\s[\\]]+?\\],?\\s*\\])`;
const named = (/** @type {string} */ name) => `(?:\\n|,?\\s*${name} ?= ?)${K}\\n`;

const ZERO_IS_WALL = { legend: ["0=wall", "1=open"] };

/** @param {Grid} grid */
const startIsOpen = (grid) => kindAt(grid, grid.start) === OPEN;

/** @param {Grid} grid */
const endsAreOpen = (grid) => endsOf(grid).every((end) => kindAt(grid, end) === OPEN);

/** The first option of a tradeoff has them. @type {Pick<Problem, "about" | "fits" | "settings">} */
const FEWEST_BREAKS = {
  about: "It asks for the fewest breaks, which the first option has.",
  fits: endsAreOpen,
  settings: () => ({ question: "tradeoff" }),
};

/** Where two fit a text, the earlier is tried first. @type {Problem[]} */
export const PROBLEMS = [
  {
    id: "boj2206",
    title: "Baekjoon 2206",
    about: "It allows one break, and its answer is the number of cells on the route.",
    input: `${ROWS} ${COLS}\\n${BITS}`,
    fits: endsAreOpen,
    settings: () => ({ breaks: 1 }),
  },
  {
    id: "boj2178",
    title: "Baekjoon 2178",
    about: "Its walls are the 0s, and its answer is the number of cells on the route.",
    input: `${ROWS} ${COLS}\\n${BITS}`,
    options: ZERO_IS_WALL,
    fits: endsAreOpen,
    settings: () => ({}),
  },
  { id: "boj1261", title: "Baekjoon 1261", input: `${COLS} ${ROWS}\\n${BITS}`, ...FEWEST_BREAKS },
  {
    id: "boj2665",
    title: "Baekjoon 2665",
    input: `${ROWS}\\n${BITS}`,
    options: ZERO_IS_WALL,
    ...FEWEST_BREAKS,
  },
  {
    id: "boj14923",
    title: "Baekjoon 14923",
    about: "It allows one break, and asks for the moves.",
    input: `${ROWS} ${COLS}\\n${FROM}\\n${TO}\\n${BITS}`,
    clearsStart: true,
    fits: startIsOpen,
    settings: () => ({ breaks: 1 }),
  },
  {
    id: "boj1600",
    title: "Baekjoon 1600",
    about: "Its first number limits the knight's jumps, and it asks for the moves.",
    input: `${K}\\n${COLS} ${ROWS}\\n${BITS}`,
    fits: endsAreOpen,
    settings: (jumps) => ({ jumps }),
  },
  {
    id: "boj1194",
    title: "Baekjoon 1194",
    about: "It has keys and doors, and asks for the moves to any exit.",
    input: `${ROWS} ${COLS}\\n(?=[01\\n]*[^01\\n])(?<grid>[.#01a-fA-F\\n]+)`,
    options: {
      legend: ["0=start", "1=goal"],
      key: ["a=A", "b=B", "c=C", "d=D", "e=E", "f=F"],
      from: "0",
      to: "1",
    },
    fits: startIsOpen,
    settings: () => ({}),
  },
  {
    id: "boj4485",
    title: "Baekjoon 4485",
    about: "It asks for the route's cost plus that of the start's own cell.",
    input: `${ROWS}\\n(?<grid>(?:\\d [\\d ]+\\n)+)`,
    after: "0\n",
    options: { costs: true },
    fits: startIsOpen,
    settings: () => ({}),
  },
  {
    id: "cses1193",
    title: "CSES 1193",
    about: "It asks for a shortest route from A to B.",
    input: `${ROWS} ${COLS}\\n(?<grid>[.#AB\\n]+)`,
    options: { from: "A", to: "B" },
    fits: startIsOpen,
    settings: () => ({}),
  },
  {
    id: "lc1293",
    title: "LeetCode 1293",
    about: "It allows k breaks, and asks for the moves.",
    input: matrix("01") + named("k"),
    fits: endsAreOpen,
    settings: (breaks) => ({ breaks }),
  },
  {
    id: "lc3286",
    title: "LeetCode 3286",
    about: "It asks whether a route breaks fewer walls than the health.",
    input: `${matrix("01")}(?!\\D*0\\n)${named("health")}`,
    fits: startIsOpen,
    settings: (health) => ({ breaks: health - 1 }),
  },
  {
    id: "lc980",
    title: "LeetCode 980",
    about: "It asks how many routes enter every open cell.",
    input: `${matrix("012\\-")}\\n`,
    options: { legend: ["-1=wall"], from: "1", to: "2" },
    fits: startIsOpen,
    settings: () => ({ question: "count", fill: true }),
  },
  {
    id: "lc1091",
    title: "LeetCode 1091",
    about: "It allows diagonal moves, and its answer is the number of cells on the route.",
    input: `${matrix("01")}\\n`,
    isBareGrid: true,
    fits: (grid) => grid.rows === grid.cols && startIsOpen(grid),
    settings: () => ({ diagonal: "always", evenDiagonal: true }),
  },
  {
    id: "lc2290",
    title: "LeetCode 2290",
    input: `${matrix("01")}\\n`,
    isBareGrid: true,
    ...FEWEST_BREAKS,
  },
];
