// Scenes to start from. The page opens on the first.

/** @typedef {{title: string, rules: Partial<Scene>, map: string, options?: ReadOptions}} Example */

/** @type {(rows: number, cols: number) => string} */
const emptyMap = (rows, cols) => `${".".repeat(cols)}\n`.repeat(rows);

/** @type {Example[]} */
export const EXAMPLES = [
  {
    title: "Shortcuts through a maze",
    rules: { question: "shortest", breaks: 2, moves: 54 },
    map: `
S#.....#.....#.....#.
.#.###.#.###.###.#.#.
...#.#.#.#.......#...
####.#.#.############
...#...#.....#...#...
##.#.###.%%%.#.#.#.#.
...#.#...%%%...#...#.
.###.####%%%########.
...#.#.....#.........
.#.#.#.###.#.#######.
.#...#.#...#.#.#.....
.#####.#.###.#.#.####
.......#.....#......G`,
  },
  {
    title: "One wall (Baekjoon 2206)",
    rules: { question: "shortest", breaks: 1, moves: 12 },
    map: "0001000\n1101011\n0001000\n0111110\n0000100\n1111101\n0000000",
  },
  {
    title: "Exactly on time (HDU 1010)",
    rules: { question: "exact", moves: 18 },
    map: "S..X...\n.X...X.\n...X...\n.X...X.\n...X..D",
  },
  {
    title: "A length that parity forbids",
    rules: { question: "exact", moves: 14 },
    map: "S.......\n..#..#..\n........\n..#..#..\n.......G",
  },
  {
    title: "Gaps between the lengths",
    rules: { question: "lengths", moves: 22 },
    map: `
...%.....%.......
.%.%.%%%.%.%%%%%.
.%.%.%%%.%.%%%%%.
S...............G`,
  },
  {
    title: "The longest way round",
    rules: { question: "longest", moves: 40 },
    map: `
S....#........
.#......#..#..
...#..........
......##....#.
.#..#.........
.......#..#...
..#..........#
.....#...#....
#.......#....G`,
  },
  {
    title: "Count the ways across a square",
    rules: { question: "count", moves: 14 },
    map: emptyMap(8, 8),
  },
  {
    title: "Round the marsh, or through it",
    rules: {},
    options: { costs: true },
    map: `
S...33333...#.....
..33355533..#.22..
..335%%%53..#.22.G
...3355533..#.22..
.22.33333...#.....
.222.....2222..#..
..222..#.2992..#..
...2...#.2992.....
.......#..22...#..`,
  },
  {
    title: "Keys and doors",
    rules: {},
    map: `
S...#.....#...#..
.##.#.###.#.#.#.G
.#..A.#b#...#.#..
.#.##.#.#####.##B
.#..#.#.....#....
a#..#...###.####.
.#..#####c..C....`,
  },
  {
    title: "One-way streets",
    rules: {},
    map: `
S<<<.>>>.>>>.<<<.
v###^###v###^###^
v###^###v###^###^
.>>>.<<<.<<<.>>>.
^###v###v###^###v
^###v###v###^###v
.<<<.<<<.>>>.<<<G`,
  },
  {
    title: "Checkpoints, and no cell twice",
    rules: { question: "exact", moves: 41, fill: true },
    options: { via: ["1", "2", "3"] },
    map: "S.....2\n.......\n..3....\n.......\n....1..\n......G",
  },
  {
    title: "The distance to every cell",
    rules: { question: "distances" },
    options: { costs: true },
    map: `
.....#.......#.....
.###.#.#####.#.###.
.#.....#...#.....#.
.#.###...S...333.#.
.#.#...#...#.333...
...#.#######.333##.
.###.......#.....#.
.....#####...###..G`,
  },
  { title: "A blank map", rules: { moves: 29 }, map: emptyMap(12, 19) },
];
