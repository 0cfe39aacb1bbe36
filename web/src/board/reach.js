// The cells that so many breaks can reach: the picture of why the goal is not among them.
import { OPEN, SOLID, WALL, indexOf } from "../model/grid.js";

/**
 * @import { Grid } from "../model/grid.js"
 * @import { Diagonal } from "../model/scene.js"
 */

const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const SLANTED = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** @type {(grid: Grid, breaks: number, diagonal: Diagonal) => Uint8Array} */
export function reachable(grid, breaks, diagonal) {
  const { rows, cols, cells } = grid;
  const steps = diagonal === "never" ? STRAIGHT : [...STRAIGHT, ...SLANTED];
  const reached = new Uint8Array(cells.length);
  let ring = [indexOf(grid, grid.start)];
  reached[ring[0]] = 1;
  for (let spent = 0; ring.length > 0; spent++) {
    const walls = [];
    for (let at = ring.pop(); at !== undefined; at = ring.pop()) {
      for (const step of steps) {
        const row = Math.floor(at / cols) + step[0];
        const col = (at % cols) + step[1];
        const next = row * cols + col;
        if (row < 0 || row >= rows || col < 0 || col >= cols || reached[next]) continue;
        if (cells[next] === SOLID || (cells[next] === WALL && spent === breaks)) continue;
        const needsSides = diagonal === "clear" && step[0] !== 0 && step[1] !== 0;
        if (needsSides && (cells[at + step[1]] !== OPEN || cells[next - step[1]] !== OPEN))
          continue;
        reached[next] = 1;
        if (cells[next] === WALL) walls.push(next);
        else ring.push(next);
      }
    }
    ring = walls;
  }
  return reached;
}
