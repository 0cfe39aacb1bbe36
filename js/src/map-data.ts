// A map as plain data, and its copy in the library.
import type { Cell } from "./cells.js";
import type { Pointer, Status } from "./functions.js";
import type { Library } from "./library.js";

/** In the order of wend_kind. */
export const KINDS = ["open", "wall", "solid"] as const;
export type Kind = (typeof KINDS)[number];

/** As in wend_thin_side. */
export const THIN_RIGHT = 1;
export const THIN_BELOW = 2;

/** Where a map lies in the world, as ROS describes it. */
export interface Scale {
  /** Metres a cell. */
  resolution: number;
  /** The outer corner of the bottom left cell, as [x, y] in metres. */
  origin?: readonly [number, number];
  /** Radians anticlockwise about the origin. */
  yaw?: number;
}

/** All that wend/map.h says of a map. Each array has an item for each cell, in reading order. */
export interface MapData {
  rows: number;
  cols: number;
  /** The obstacles as they are, before any clearance. */
  kinds: Uint8Array;
  costs?: Float64Array;
  thinWalls?: Uint8Array;
  clearance?: number;
  scale?: Scale;
  start?: Cell;
  goals?: Cell[];
  assumed?: number;
  noCorners?: string;
  located?: Record<string, Cell[]>;
  notes?: string[];
  defaultBreaks?: number | null;
  defaultMoves?: number | null;
  readAs?: string;
  readOptions?: [string, string][];
}

/** Makes the library's copy, which is the caller's to destroy. The library checks every value. */
export function createMap(library: Library, data: MapData): Pointer {
  const { c, out, error } = library;
  const { rows, cols } = data;
  const kindOfByte = library.room(256);
  library.view(Uint8Array, kindOfByte, 256).fill(0).set([0, 1, 2]);
  const kinds = library.array(data.kinds);
  const map = library.result(
    c.wend_map_from_bytes(0, rows, cols, kinds, cols, 1, kindOfByte, out, error),
  );
  try {
    describeCells(library, map, data);
    describeEnds(library, map, data);
  } catch (refusal) {
    c.wend_map_destroy(map);
    throw refusal;
  }
  return map;
}

function describeCells(library: Library, map: Pointer, data: MapData): void {
  const { c, error } = library;
  const { cols, costs, thinWalls, clearance, scale, located = {}, notes = [] } = data;
  if (costs) library.ok(c.wend_map_set_real_costs(map, library.array(costs), cols, 1, error));
  if (thinWalls)
    library.ok(c.wend_map_set_thin_walls(map, library.array(thinWalls), cols, 1, error));
  if (clearance) library.ok(c.wend_map_set_clearance(map, clearance, error));
  if (scale) {
    const { resolution, origin: [x, y] = [0, 0], yaw = 0 } = scale;
    library.ok(c.wend_map_set_scale(map, resolution, x, y, yaw, error));
  }
  for (const [character, cells] of Object.entries(located))
    library.ok(setLocated(library, map, character, cells));
  for (const note of notes) library.ok(c.wend_map_add_note(map, library.text(note), error));
}

export function setLocated(
  library: Library,
  map: Pointer,
  character: string,
  cells: Cell[],
): Status {
  const [name, list] = [library.text(character), library.cells(cells)];
  return library.c.wend_map_set_located(map, name, list, cells.length, library.error);
}

function describeEnds(library: Library, map: Pointer, data: MapData): void {
  const { c, error } = library;
  const { start, goals = [], assumed = 0, noCorners, defaultBreaks, defaultMoves } = data;
  if (start) library.ok(c.wend_map_set_start(map, library.cells([start]), error));
  for (const goal of goals) library.ok(c.wend_map_add_goal(map, library.cells([goal]), error));
  library.ok(c.wend_map_set_assumed(map, assumed, error));
  if (noCorners) library.ok(c.wend_map_set_no_corners(map, library.text(noCorners), error));
  // The largest int64_t becomes 2^63 as a number, and must not wrap round on its way back.
  const [breaks, moves] = [defaultBreaks, defaultMoves].map((number) =>
    number === 2 ** 63 ? 2n ** 63n - 1n : BigInt(number ?? -1),
  );
  library.ok(c.wend_map_set_header(map, breaks, moves, error));
}

/** The data of a map that a reader made. This takes the map's clearance away. */
export function dataOf(library: Library, map: Pointer, characters: string[]): MapData {
  const { c, out, error } = library;
  const [rows, cols] = [c.wend_map_rows(map), c.wend_map_cols(map)];
  const notes = [];
  for (let note; (note = c.wend_map_note(map, notes.length));) notes.push(library.textAt(note));
  const clearance = c.wend_map_clearance(map);
  library.ok(c.wend_map_set_clearance(map, 0, error));

  const kinds = library.filled(Uint8Array, rows * cols, (to) => c.glue_kinds(map, to)).slice();
  const data: MapData = { rows, cols, kinds, notes, clearance, assumed: c.wend_map_assumed(map) };
  if (c.wend_map_has_costs(map))
    data.costs = library.filled(Float64Array, rows * cols, (to) => c.glue_costs(map, to)).slice();
  if (c.wend_map_thin_wall_count(map))
    data.thinWalls = library
      .filled(Uint8Array, rows * cols, (to) => c.glue_thin_walls(map, to))
      .slice();
  if (c.wend_map_no_corners(map)) data.noCorners = library.textAt(c.wend_map_no_corners(map));
  [data.start] = library.cellsAt(c.wend_map_start(map), 1);
  data.goals = library.cellsAt(c.wend_map_goals(map, out));
  data.located = {};
  for (const character of characters) {
    const cells = c.wend_map_located(map, library.text(character), out);
    if (cells) data.located[character] = library.cellsAt(cells);
  }
  return data;
}
