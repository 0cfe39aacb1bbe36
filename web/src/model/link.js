// A scene as the fragment of a link. docs/playground.md gives the format; every link must
// open in every later release.
import {
  ARROWS,
  KEYS,
  MOST_CHECKPOINTS,
  MOST_GOALS,
  OPEN,
  SOLID,
  sizeFits,
  trimmed,
} from "./grid.js";
import { DEFAULTS, MOST_COST, MOST_NUMBER, QUESTIONS, SETTINGS } from "./scene.js";

const VERSION = 2;

/**
 * Each setting's field, with its largest number or its words. A switch is 0 or 1.
 * @type {Record<keyof Settings, [field: string, range: number | string[]]>}
 */
const SETTING_FIELDS = {
  breaks: ["k", MOST_NUMBER],
  moves: ["t", MOST_NUMBER],
  diagonal: ["diagonal", ["never", "clear", "always", "one"]],
  "break-cost": ["cost", MOST_COST],
  nearest: ["nearest", 1],
  countOneLength: ["one", 1],
  evenDiagonal: ["even", 1],
  jumps: ["jumps", MOST_NUMBER],
  "turn-cost": ["turn", MOST_COST],
  toward: ["toward", 1],
  freeStart: ["anyfrom", 1],
  freeGoal: ["anyto", 1],
  fill: ["fill", 1],
};
export const FIELDS = [
  ..."v q size from to via breaks map terrain symbols play sum".split(" "),
  ...Object.values(SETTING_FIELDS).map(([field]) => field),
];
const SYMBOLS = `\0${ARROWS}${KEYS}${KEYS.toUpperCase()}`;
const NEWER = "This link was made by a newer version of wend. Open it in a newer page.";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Beyond these limits a link is so long that many programs would cut it. */
const MOST_LINKED_CELLS = 300 * 300;
const MOST_RUN_CHARACTERS = 200_000;

/** @type {WeakMap<object, string>} */
const packedRuns = new WeakMap();

/** 1, 1, 1, 2.5, 1, 1 as "1:3,2.5,1:2". @param {Float64Array | Uint8Array} values */
function packRuns(values) {
  if (!packedRuns.has(values)) {
    const runs = [];
    for (let first = 0, end = 0; first < values.length; first = end) {
      while (values[end] === values[first]) end++;
      runs.push(end - first > 1 ? `${values[first]}:${end - first}` : values[first]);
    }
    packedRuns.set(values, runs.join().replaceAll("+", ""));
  }
  return String(packedRuns.get(values));
}

/** @param {Grid} grid */
export const fitsLink = ({ cells, costs, symbols }) =>
  cells.length <= MOST_LINKED_CELLS &&
  [costs, symbols].every((values) => !values || packRuns(values).length <= MOST_RUN_CHARACTERS);

/** FNV-1a, 32 bits. @param {string} text */
export function checksum(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @param {Uint8Array} cells */
function packCells(cells) {
  let text = "";
  for (let i = 0; i < cells.length; i += 3)
    text += DIGITS[16 * cells[i] + 4 * (cells[i + 1] ?? 0) + (cells[i + 2] ?? 0)];
  return text;
}

/**
 * In the first links, these three questions ignored `k`, which may hold a number that was left from
 * another. So their K has a field of its own.
 * @type {(question: Question) => [keyof Settings, string, number | string[]][]}
 */
function settingFields(question) {
  const ignoresK = ["lengths", "longest", "count"].includes(question);
  return Object.entries(SETTING_FIELDS).map(([name, [field, range]]) => [
    /** @type {keyof Settings} */ (name),
    field === "k" && ignoresK ? "breaks" : field,
    range,
  ]);
}

/** The earliest that has the scene's values. @param {Scene} scene */
const versionOf = ({ question, diagonal }) =>
  question === "distances" || question === "walls" || diagonal === "one" ? 2 : 1;

/** Whether the link opens its scene as a puzzle to play. @param {string} fragment */
export const holdsPuzzle = (fragment) => new URLSearchParams(fragment).get("play") === "1";

/** The fragment of a link that was pasted as text, if it is one. @param {string} text */
export const fragmentIn = (text) => /^\S*#(v=\d+&\S+)$/.exec(text.trim())?.[1];

/** Null if the map is too large for a link. @param {Scene} scene */
export function writeLink(scene, { play = false } = {}) {
  const { grid } = scene;
  if (!fitsLink(grid)) return null;
  const fields = [
    `v=${versionOf(scene)}`,
    play && "play=1",
    `q=${scene.question}`,
    `size=${grid.rows},${grid.cols}`,
    `from=${grid.start}`,
    ...grid.goals.map((goal) => `to=${goal}`),
    ...(grid.via ?? []).map((cell) => `via=${cell}`),
    ...settingFields(scene.question)
      .filter(([name]) => scene[name] !== SETTINGS[name])
      .map(([name, field]) => `${field}=${scene[name] === true ? 1 : scene[name]}`),
    `map=${packCells(grid.cells)}`,
    grid.costs && `terrain=${packRuns(grid.costs)}`,
    grid.symbols && `symbols=${packRuns(grid.symbols)}`,
  ];
  const body = fields.filter(Boolean).join("&");
  return `${body}&sum=${checksum(body)}`;
}

/** @type {(field: string) => never} */
function reject(field) {
  throw new Error(`This link is broken: its “${field}” is missing or out of range.`);
}

/** @type {(field: string, text: string | null, most: number) => number} */
function readNumber(field, text, most) {
  return text && /^\d+$/.test(text) && Number(text) <= most ? Number(text) : reject(field);
}

/** @type {(field: string, text: string | null, most: Cell) => Cell} */
function readPair(field, text, most) {
  const parts = text?.split(",") ?? [];
  if (parts.length !== 2) reject(field);
  return [readNumber(field, parts[0], most[0]), readNumber(field, parts[1], most[1])];
}

/** @type {(text: string, count: number) => Uint8Array} */
function unpackCells(text, count) {
  if (text.length !== Math.ceil(count / 3) || /[^\w-]/.test(text)) reject("map");
  const cells = new Uint8Array(count).map(
    (_, i) => (DIGITS.indexOf(text[Math.floor(i / 3)]) >> (4 - 2 * (i % 3))) & 3,
  );
  return cells.some((kind) => kind > SOLID) ? reject("map") : cells;
}

/** @type {(fields: URLSearchParams, field: string, count: number) => Float64Array | undefined} */
function unpackRuns(fields, field, count) {
  const text = fields.get(field);
  if (text === null) return undefined;
  const values = new Float64Array(count);
  let at = 0;
  for (const run of text.split(",")) {
    const [, value, length = "1"] = /^([\d.]+(?:e-?\d+)?)(?::(\d+))?$/.exec(run) ?? [];
    if (!Number.isFinite(Number(value))) reject(field);
    values.fill(Number(value), at, (at += Number(length)));
  }
  return at === count ? values : reject(field);
}

/** @type {(fields: URLSearchParams, cells: Uint8Array) => Pick<Grid, "costs" | "symbols">} */
function readLayers(fields, cells) {
  const costs = unpackRuns(fields, "terrain", cells.length);
  const codes = unpackRuns(fields, "symbols", cells.length);
  if (costs?.some((cost, i) => cost !== 1 && (cells[i] !== OPEN || codes?.[i]))) reject("terrain");
  const known = new Set(Array.from(SYMBOLS, (symbol) => symbol.charCodeAt(0)));
  if (codes?.some((code, i) => !known.has(code) || (code && cells[i] !== OPEN))) reject("symbols");
  return { costs, symbols: codes && Uint8Array.from(codes) };
}

/** @type {(fields: URLSearchParams) => Grid} */
function readGrid(fields) {
  const [rows, cols] = readPair("size", fields.get("size"), [MOST_NUMBER, MOST_NUMBER]);
  if (!sizeFits(rows, cols)) reject("size");
  const start = readPair("from", fields.get("from"), [rows - 1, cols - 1]);
  const [goals, via] = ["to", "via"].map((field) =>
    fields.getAll(field).map((text) => readPair(field, text, [rows - 1, cols - 1])),
  );
  if (goals.length === 0 || goals.length > MOST_GOALS) reject("to");
  if (via.length > MOST_CHECKPOINTS) reject("via");
  const cells = unpackCells(fields.get("map") ?? "", rows * cols);
  return trimmed({ rows, cols, start, goals, cells, via, ...readLayers(fields, cells) });
}

/** @type {(fields: URLSearchParams, question: Question) => Partial<Settings>} */
function readSettings(fields, question) {
  const given = settingFields(question).filter(([, field]) => fields.has(field));
  const settings = given.map(([name, field, range]) => {
    const text = fields.get(field);
    if (Array.isArray(range)) return [name, range.find((word) => word === text) ?? reject(field)];
    const number = readNumber(field, text, range);
    return [name, typeof SETTINGS[name] === "boolean" ? number === 1 : number];
  });
  return Object.fromEntries(settings);
}

/** Throws an Error whose message is for the user. @type {(fragment: string) => Scene} */
export function readLink(fragment) {
  // Mail and chat programs may escape the commas.
  const text = fragment.replace(/%([0-7][0-9a-f])/gi, decodeURIComponent);
  const fields = new URLSearchParams(text);
  const version = Number(fields.get("v"));
  if (version > VERSION) throw new Error(NEWER);
  if (![1, 2].includes(version))
    throw new Error("This link is broken: it does not hold a wend map.");
  const [, body, sum] = /^(.*)&sum=([0-9a-f]{8})$/.exec(text) ?? [];
  if (!sum) throw new Error("This link is cut short or has something added. Copy all of it again.");
  if (sum !== checksum(body)) throw new Error("This link is broken: a part of it has changed.");
  // It may be a rule, and the answer without it would be wrong.
  if ([...fields.keys()].some((field) => !FIELDS.includes(field))) throw new Error(NEWER);

  readNumber("play", fields.get("play") ?? "0", 1);
  const question = QUESTIONS.find((name) => name === fields.get("q")) ?? reject("q");
  return { ...DEFAULTS, grid: readGrid(fields), question, ...readSettings(fields, question) };
}
