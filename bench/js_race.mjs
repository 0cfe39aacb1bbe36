// Times wend-grid beside PathFinding.js and EasyStar: node js_race.mjs PACKAGE SEED
//
// Each answers the same questions on one dungeon, as its own README says to, and gives the route as
// an array. Prints the seconds a question of each, and whether every length agreed, as JSON.
import { pathToFileURL } from "node:url";
import EasyStar from "easystarjs";
import PF from "pathfinding";

const { Grid } = await import(pathToFileURL(`${process.argv[2]}/index.js`));
const MILLISECONDS_EACH = 1000;

let state = Number(process.argv[3]);
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

/** Rooms, each joined to the one before by a corridor with one bend. 0 is open. */
function dungeon(side, rooms, largestRoom) {
  const level = Array.from({ length: side }, () => Array(side).fill(1));
  function dig([row1, col1], [row2, col2]) {
    for (let row = Math.min(row1, row2); row <= Math.max(row1, row2); row++)
      level[row].fill(0, Math.min(col1, col2), Math.max(col1, col2) + 1);
  }
  for (let room = 0, last; room < rooms; room++) {
    const [height, width] = [4 + below(largestRoom - 3), 4 + below(largestRoom - 3)];
    const [top, left] = [1 + below(side - 1 - height), 1 + below(side - 1 - width)];
    const centre = [top + (height >> 1), left + (width >> 1)];
    dig([top, left], [top + height - 1, left + width - 1]);
    if (last) for (const end of [last, centre]) dig(end, [last[0], centre[1]]);
    last = centre;
  }
  return level;
}

/** Each makes a function from two cells to the route between them. Diagonals cut no corners. */
const FINDERS = {
  "PathFinding.js"(level, diagonals) {
    const grid = new PF.Grid(level);
    const finder = new PF.AStarFinder({ allowDiagonal: diagonals, dontCrossCorners: true });
    // A search spoils its grid, so each gets a clone.
    return (from, to) => finder.findPath(from[1], from[0], to[1], to[0], grid.clone());
  },
  EasyStar(level, diagonals) {
    const star = new EasyStar.js();
    star.setGrid(level);
    star.setAcceptableTiles([0]);
    star.enableSync();
    star.disableCornerCutting();
    if (diagonals) star.enableDiagonals();
    return (from, to) => {
      let route;
      star.findPath(from[1], from[0], to[1], to[0], (found) => (route = found));
      star.calculate();
      return route;
    };
  },
  wend(level, diagonals) {
    const grid = new Grid(level, diagonals ? { diagonal: "clear" } : {});
    grid.prepare();
    return (from, to) => grid.shortest(from, to).route;
  },
};

function race(level, questions, diagonals) {
  const open = level.flatMap((cells, row) =>
    cells.flatMap((wall, col) => (wall ? [] : [[row, col]])),
  );
  const pairs = Array.from({ length: questions }, () => {
    const from = below(open.length);
    return [open[from], open[(from + 1 + below(open.length - 1)) % open.length]];
  });
  const [seconds, lengths] = [{}, {}];
  for (const [name, make] of Object.entries(FINDERS)) {
    const find = make(level, diagonals);
    seconds[name] = Infinity;
    // The same time for each, so that the compiler has warmed up to all alike.
    for (const end = performance.now() + MILLISECONDS_EACH; performance.now() < end;) {
      const began = performance.now();
      lengths[name] = pairs.map(([from, to]) => find(from, to).length).join();
      seconds[name] = Math.min(seconds[name], (performance.now() - began) / 1000 / questions);
    }
  }
  // EasyStar takes 1.4 for the square root of 2, so its diagonal routes may be others.
  if (diagonals) delete lengths.EasyStar;
  return { seconds, right: new Set(Object.values(lengths)).size === 1 };
}

const [large, small] = [dungeon(200, 80, 13), dungeon(20, 6, 6)];
const races = [false, true].flatMap((diagonals) => [
  { side: 200, diagonals, ...race(large, 300, diagonals) },
  { side: 20, diagonals, ...race(small, 1000, diagonals) },
]);
console.log(JSON.stringify(races));
