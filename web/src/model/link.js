// A scene as the fragment of a link. docs/playground.md gives the format; links of version 1 must
// open in every later release.
import { MOST_GOALS, SOLID, sizeFits } from "./grid.js";
import { MOST_NUMBER, QUESTIONS } from "./scene.js";

const VERSION = 1;
const FIELDS = "v q size from to k t diagonal cost nearest one map sum".split(" ");
const DIAGONALS = ["never", "clear", "always"];
const MOST_BREAK_COST = 1_000_000;
const NEWER = "This link was made by a newer version of wend. Open it in a newer page.";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Longer links than these maps make are cut by too many programs. */
export const MOST_LINKED_CELLS = 300 * 300;

/** @param {Grid} grid */
export const fitsLink = (grid) => grid.cells.length <= MOST_LINKED_CELLS;

export const TOO_LARGE = "This map is too large for a link, so a reload will not bring it back.";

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

/** Null if the map is too large for a link. @param {Scene} scene */
export function writeLink(scene) {
  const { grid } = scene;
  if (!fitsLink(grid)) return null;
  const fields = [
    `v=${VERSION}`,
    `q=${scene.question}`,
    `size=${grid.rows},${grid.cols}`,
    `from=${grid.start}`,
    ...grid.goals.map((goal) => `to=${goal}`),
    scene.breaks && `k=${scene.breaks}`,
    scene.moves && `t=${scene.moves}`,
    scene.diagonal !== "never" && `diagonal=${scene.diagonal}`,
    scene["break-cost"] && `cost=${scene["break-cost"]}`,
    scene.nearest && "nearest=1",
    scene.countOneLength && "one=1",
    `map=${packCells(grid.cells)}`,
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

/** @type {(fields: URLSearchParams) => Grid} */
function readGrid(fields) {
  const [rows, cols] = readPair("size", fields.get("size"), [MOST_NUMBER, MOST_NUMBER]);
  if (!sizeFits(rows, cols)) reject("size");
  const start = readPair("from", fields.get("from"), [rows - 1, cols - 1]);
  const goals = fields.getAll("to").map((text) => readPair("to", text, [rows - 1, cols - 1]));
  if (goals.length === 0 || goals.length > MOST_GOALS) reject("to");
  return { rows, cols, start, goals, cells: unpackCells(fields.get("map") ?? "", rows * cols) };
}

/** Throws an Error whose message is for the user. @type {(fragment: string) => Scene} */
export function readLink(fragment) {
  // Mail and chat programs may escape the commas.
  const text = fragment.replace(/%([0-7][0-9a-f])/gi, decodeURIComponent);
  const fields = new URLSearchParams(text);
  const version = Number(fields.get("v"));
  if (version > VERSION) throw new Error(NEWER);
  if (version !== VERSION) throw new Error("This link is broken: it does not hold a wend map.");
  const [, body, sum] = /^(.*)&sum=([0-9a-f]{8})$/.exec(text) ?? [];
  if (!sum) throw new Error("This link is cut short or has something added. Copy all of it again.");
  if (sum !== checksum(body)) throw new Error("This link is broken: a part of it has changed.");
  // It may be a rule, and the answer without it would be wrong.
  if ([...fields.keys()].some((field) => !FIELDS.includes(field))) throw new Error(NEWER);

  /** @type {(field: string, most: number) => number} */
  const optional = (field, most) => readNumber(field, fields.get(field) ?? "0", most);
  const diagonal = fields.get("diagonal") ?? "never";
  return {
    grid: readGrid(fields),
    question: QUESTIONS.find((name) => name === fields.get("q")) ?? reject("q"),
    breaks: optional("k", MOST_NUMBER),
    moves: optional("t", MOST_NUMBER),
    diagonal: DIAGONALS.find((name) => name === diagonal) ?? reject("diagonal"),
    "break-cost": optional("cost", MOST_BREAK_COST),
    nearest: optional("nearest", 1) === 1,
    countOneLength: optional("one", 1) === 1,
  };
}
