// The page has no thin walls, so it gives each room and each side of one a cell of its own.
import { OPEN, SOLID, WALL, trimmed } from "../model/grid.js";

export const ROOMS_NOTE =
  "Each room, and each wall between two, is a cell here, so a step to the next room is two moves.";

/**
 * The posts and the outer wall are solid, so a route breaks the same walls as among rooms.
 * @type {(rooms: Grid, map: import("wend-grid").Grid) => Grid}
 */
export function roomsAsBlocks(rooms, map) {
  const [rows, cols] = [2 * rooms.rows + 1, 2 * rooms.cols + 1];
  const cells = new Uint8Array(rows * cols).fill(SOLID);
  const costs = new Float64Array(cells.length).fill(1);
  const symbols = new Uint8Array(cells.length);
  rooms.cells.forEach((kind, room) => {
    const [row, col] = [Math.floor(room / rooms.cols), room % rooms.cols];
    const at = (2 * row + 1) * cols + 2 * col + 1;
    const sideTo = (/** @type {Cell} */ next) => (map.hasThinWall([row, col], next) ? WALL : OPEN);
    cells[at] = kind;
    costs[at] = rooms.costs?.[room] ?? 1;
    symbols[at] = rooms.symbols?.[room] ?? 0;
    if (col + 1 < rooms.cols) cells[at + 1] = sideTo([row, col + 1]);
    if (row + 1 < rooms.rows) cells[at + cols] = sideTo([row + 1, col]);
  });
  /** @type {(room: Cell) => Cell} */
  const block = ([row, col]) => [2 * row + 1, 2 * col + 1];
  const [start, goals, via] = [block(rooms.start), rooms.goals.map(block), rooms.via?.map(block)];
  return trimmed({ rows, cols, cells, start, goals, costs, symbols, via });
}
