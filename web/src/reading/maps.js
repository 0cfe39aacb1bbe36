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
import { FLAGS_TITLE } from "../model/text.js";
import { settingsIn } from "../words.js";
import { ROOMS_NOTE, roomsAsBlocks } from "./rooms.js";

/** Without a rule that names them, these letters are goals and walls. */
const LEGEND_LETTERS = "dex";

/** @type {(value: ReadOptions[string] | undefined) => string[]} */
const listOf = (value) => (value ? [value].flat().map(String) : []);

/** The options in the line that the page puts above a map that it copies. @param {string} text */
function optionsInTitle(text) {
  const [line] = text.trimStart().split(/[\r\n]/, 1);
  /** @type {ReadOptions} */
  const options = {};
  if (!line.startsWith(FLAGS_TITLE)) return options;
  for (const [, flag, value] of line.matchAll(/--([a-z-]+)(?:\s+(?!--)(\S+))?/g)) {
    if (["key", "via", "from", "to", "legend"].includes(flag))
      options[flag] = [...listOf(options[flag]), value ?? ""];
    else if (flag === "format") options.format = value ?? "";
    else if (flag === "costs") options.costs = true;
    else if (flag === "one-way") options.oneWay = true;
    else throw new Error(`its first line has the rule “${flag}”, which the page lacks`);
  }
  return options;
}

/** @type {(options: ReadOptions, letter: string) => ReadOptions} */
const withKey = (options, letter) => ({
  ...options,
  key: [...listOf(options.key), `${letter}=${letter.toUpperCase()}`],
});

/**
 * Follows the reader's advice where the page's own legend settles it: arrows, a key whose door is
 * there too or that is one of a to f, and a maze that is drawn in lines.
 * @type {(options: ReadOptions, message: string, text: string) => ReadOptions | null}
 */
function followAdvice(options, message, text) {
  for (const [name, value] of settingsIn(message)) {
    const isSwitch = name === "oneWay" || (name === "rooms" && message.includes("drawn in lines"));
    if (isSwitch && !options[name]) return { ...options, [name]: true };
    if (name !== "key" || listOf(options.key).includes(String(value))) continue;
    const [key, , door] = String(value);
    if (KEYS.includes(key) && (key <= "f" || (text.includes(key) && text.includes(door))))
      return withKey(options, key);
  }
  return null;
}

/**
 * Also returns the options that it ended with.
 * @type {(read: (o: ReadOptions) => wend.Grid[], o: ReadOptions, text: string) =>
 *   [wend.Grid[], ReadOptions]}
 */
function readWithSymbols(read, options, text) {
  let maps;
  try {
    maps = read(options);
  } catch (error) {
    const advised = followAdvice(options, /** @type {Error} */ (error).message, text);
    if (advised) return readWithSymbols(read, advised, text);
    throw error;
  }
  // The reader takes d and D for two goals, so it gives no advice about them.
  const keys = listOf(options.key);
  for (const letter of LEGEND_LETTERS) {
    const pair = [letter, letter.toUpperCase()];
    const mayBeKey = keys.length > 0 || (letter !== "x" && maps[0].noCorners);
    if (!mayBeKey || keys.includes(pair.join("=")) || !pair.every((c) => text.includes(c)))
      continue;
    const more = withKey(options, letter);
    if (read(more).some(({ located }) => pair.every((each) => located[each]?.length)))
      return readWithSymbols(read, more, text);
  }
  return [maps, options];
}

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
  const [maps, options] = readWithSymbols(read, { ...optionsInTitle(text), ...chosen }, text);
  return maps.map((map) => caseOf(map, options));
}
