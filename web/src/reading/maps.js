// Reads the maps of a text with the package, and makes the page's grids of them.
import * as wend from "wend-grid";
import {
  ARROWS,
  KEYS,
  MOST_CELLS,
  MOST_CHECKPOINTS,
  MOST_GOALS,
  MOST_SIDE,
  sizeFits,
  trimmed,
} from "../model/grid.js";
import { MOST_NUMBER } from "../model/scene.js";
import { listOf, optionsInTitle, readWithSymbols } from "./options.js";
import { ROOMS_NOTE, roomsAsBlocks } from "./rooms.js";

/**
 * The cells that a rule names, as "3,5" or by a character.
 * @type {(map: wend.Grid, name: string) => Cell[]}
 */
function cellsNamed(map, name) {
  const cell = /^(\d+),(\d+)$/.exec(name)?.slice(1).map(Number);
  if (!cell) return map.located[name] ?? [];
  if (cell[0] < map.rows && cell[1] < map.cols) return [[cell[0], cell[1]]];
  throw new Error(`the cell ${name} is off the map`);
}

/** @type {(map: wend.Grid, options: ReadOptions) => Uint8Array} */
function symbolsOf({ rows, cols, located }, { key, oneWay }) {
  const symbols = new Uint8Array(rows * cols);
  for (const pair of listOf(key))
    if (!KEYS.includes(pair[0]) || pair !== `${pair[0]}=${pair[0].toUpperCase()}`)
      throw new Error(`a key here is a letter and its door the capital, unlike “${pair}”`);
  for (const symbol of listOf(key).join("").replaceAll("=", "") + (oneWay ? ARROWS : ""))
    for (const [row, col] of located[symbol] ?? [])
      symbols[row * cols + col] = symbol.charCodeAt(0);
  return symbols;
}

/** @type {(map: wend.Grid, options: ReadOptions) => Cell[]} */
function checkpointsOf(map, { via }) {
  const found = listOf(via).flatMap((name) => {
    const cells = cellsNamed(map, name);
    if (cells.length > 1) throw new Error(`checkpoint ${name} is on ${cells.length} cells`);
    return cells;
  });
  if (found.length <= MOST_CHECKPOINTS) return found;
  throw new Error(`the page takes up to ${MOST_CHECKPOINTS} checkpoints`);
}

/** @type {(map: wend.Grid, options: ReadOptions) => {grid: Grid, lacksEnds: boolean}} */
function gridOf(map, options) {
  const { rows, cols } = map;
  /** @type {(rule: string, marked: Cell[]) => Cell[]} */
  const ends = (rule, marked) => {
    if (!options[rule]) return marked;
    const cells = listOf(options[rule]).flatMap((name) => cellsNamed(map, name));
    if (cells.length > 0 && (rule === "to" || cells.length === 1)) return cells;
    throw new Error("the map needs one start, and a goal");
  };
  const [start] = ends("from", map.start ? [map.start] : []);
  const goals = ends("to", map.goals);
  if (goals.length > MOST_GOALS)
    throw new Error(`this map has ${goals.length} goals, and the page takes up to ${MOST_GOALS}`);
  const grid = trimmed({
    rows,
    cols,
    cells: map.toArray(),
    start: start ?? [0, 0],
    goals: goals.length > 0 ? goals : [[rows - 1, cols - 1]],
    costs: map.hasCosts ? map.costArray() : undefined,
    symbols: symbolsOf(map, options),
    via: checkpointsOf(map, options),
  });
  return { grid, lacksEnds: Boolean(map.noCorners) && (!start || goals.length === 0) };
}

/** A judge's header asks its own question. @type {(map: wend.Grid) => [Partial<Scene>, string]?} */
function questionOf({ defaultMoves: moves, defaultBreaks: breaks }) {
  const third = "The header's third number is";
  if (moves !== null)
    return [{ question: "exact", moves: Math.min(moves, MOST_NUMBER) }, `${third} T.`];
  return breaks === null ? null : [{ breaks: Math.min(breaks, MOST_NUMBER) }, `${third} K.`];
}

/** @type {(map: wend.Grid, options: ReadOptions) => Case} */
function caseOf(map, options) {
  const [rows, cols] = [map.rows, map.cols].map((side) => (options.rooms ? 2 * side + 1 : side));
  if (!sizeFits(rows, cols))
    throw new Error(
      `this map is ${rows} × ${cols}, and the page takes up to ${MOST_SIDE} cells a side and ` +
        `${MOST_CELLS.toLocaleString("en")} in all; the wend command takes larger ones`,
    );
  const { grid, lacksEnds } = gridOf(map, options);
  if (options.rooms)
    return { grid: roomsAsBlocks(grid, map), lacksEnds, settings: {}, notes: [ROOMS_NOTE] };
  const [settings, ...notes] = questionOf(map) ?? [{}];
  return { grid, lacksEnds, settings, notes: [...notes, ...map.notes] };
}

/**
 * @param {string} text
 * @param {ReadOptions} chosen
 * @param {string} name for messages
 * @param {Uint8Array | string} [source] the text as it came
 */
export function readMaps(text, chosen, name, source = text) {
  const read = (/** @type {ReadOptions} */ given) => wend.Grid.readAll(source, given, name);
  const titled = optionsInTitle(text);
  const [maps, options] = readWithSymbols(read, { ...titled, ...chosen }, text);
  const cases = maps.map((map) => caseOf(map, options));
  // The reader says that it skipped the title, but the page has used it.
  if (Object.keys(titled).length > 0)
    cases[0].notes = cases[0].notes.filter((note) => !note.includes("as a title"));
  return cases;
}
