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
  { title: "A blank map", rules: { moves: 29 }, map: emptyMap(12, 19) },
];
