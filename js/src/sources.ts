// Turns what a grid is made from, arrays or text, into a map's data.
import { type Plane, type Rows, mark, numbersOf, rowsOf, rowsOver } from "./arrays.js";
import { isGiven, isList, isPlain } from "./cells.js";
import { InputError, mustBe } from "./errors.js";
import { KINDS, type MapData, type Scale, THIN_BELOW, THIN_RIGHT } from "./map-data.js";
import { RULE_TABLE } from "./questions.js";
import { readMaps } from "./reader.js";
import { type Spelled, Table, numberOf, textOf } from "./settings.js";
import { READ_OPTIONS, RULES, type ReadOptions, type Rules } from "./tables.js";

/** A plane in which 0 is open and other whole numbers are walls, rows of characters, or a text. */
export type Source = Plane | string | readonly string[] | readonly (readonly string[])[];

/** The command's options for reading, and these. Any rule becomes a default rule of the grid. */
export interface GridOptions extends Omit<ReadOptions, "solid" | "costs">, Rules {
  /** The size of a flat array. Either is enough. */
  rows?: number;
  cols?: number;
  /** Not 0 where a cell cannot be broken; or the characters of such cells. */
  solid?: Plane | string;
  /** What entering each cell costs; or true if the source's own numbers are the costs. */
  costs?: Plane | boolean;
  /** Not 0 where a cell has a thin wall on that side. */
  wallsRight?: Plane;
  wallsBelow?: Plane;
  /** The metres a cell, or the whole placement. */
  scale?: number | Scale;
}

type Given = Record<string, unknown>;

const OTHER_OPTIONS = ["rows", "cols", "wallsRight", "wallsBelow", "scale"];
/** The options for reading that leave a number's meaning as it is. */
const SHAPING = ["clearance", "rooms"];
const SETTINGS = /* @__PURE__ */ (() => new Table([...READ_OPTIONS, ...RULES]))();

export const rulesAmong = (options: Given): Rules =>
  Object.fromEntries(Object.entries(options).filter(([name]) => RULE_TABLE.find(name)));

/** `solid` and `costs` are each either a plane, or the reader's option of that name. */
function settingsAmong(options: Given): Spelled {
  const [solid, costs] = [options.solid, options.costs].map((each) => (isList(each) ? null : each));
  return SETTINGS.spell([{ ...options, solid, costs }], OTHER_OPTIONS);
}

const isText = (value: unknown) => typeof value === "string";

export function mapOf(source: unknown, options: Given): MapData {
  const settings = settingsAmong(options);
  const data =
    typeof source === "string"
      ? readOne("the text", source, settings)
      : mapOfArray(source, widthOf(source, options), settings);
  return withPlanes(data, options);
}

/** Characters, and options such as `legend`, are for the library's reader of lists. */
function mapOfArray(source: unknown, cols: number | undefined, settings: Spelled): MapData {
  if (!isList(source)) throw mustBe("source", "a list of rows, a flat array or a text", source);
  const isFlat = cols !== undefined && cols > 1 && (source[0] as string)?.length === 1;
  if (Array.isArray(source) && isText(source[0]) && !isFlat) {
    const lines = Array.from(source, (line) => textOf("source", line, "rows of text"));
    while (lines.at(-1) === "") lines.pop(); // as splitting a text leaves
    const rows = lines.map((line) => [...line.replace(/\r|\p{Variation_Selector}/gu, "")]);
    return readOne("the array", asList(rows), settings);
  }
  const rows = rowsOf("source", source, cols);
  if (!rows[0]?.length) throw new RangeError("a grid needs at least one cell");
  const flags = settings.map(([flag]) => flag).filter((flag) => !RULE_TABLE.find(flag));
  const hasOwnMeanings = flags.some((flag) => !SHAPING.includes(flag));
  if (hasOwnMeanings || rows.some((row) => Array.isArray(row) && row.some(isText)))
    return readOne("the array", asList(rows), settings);
  const size = { rows: rows.length, cols: rows[0].length };
  const kinds = mark(new Uint8Array(size.rows * size.cols), KINDS.indexOf("wall"), "source", rows);
  if (flags.length)
    return readOne("the array", asList(rowsOf("source", kinds, size.cols)), settings);
  return { ...size, kinds };
}

export function mapsIn(text: unknown, options: Given, name: unknown): MapData[] {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  if (!(bytes instanceof Uint8Array)) throw mustBe("text", "a string or a Uint8Array", text);
  const maps = readMaps(textOf("name", name), bytes, settingsAmong(options), Infinity);
  return maps.map((data) => withPlanes(data, options));
}

function readOne(name: string, text: string, settings: Spelled): MapData {
  const [first, more] = readMaps(name, new TextEncoder().encode(text), settings, 2);
  if (more) throw new InputError(`${name} holds several maps; Grid.readAll reads them all`, 0);
  return first;
}

function asList(rows: Rows): string {
  const spell = (cell: unknown) => {
    if (typeof cell === "string") return JSON.stringify(cell);
    if (typeof cell === "number" || typeof cell === "boolean") return Number(cell);
    throw mustBe("source", "made of numbers, booleans or characters", cell);
  };
  return `[${rows.map((row) => `[${Array.from(row, spell)}]`).join(",\n")}]`;
}

function sideOf(name: string, value: unknown): number {
  if (Number.isInteger(value) && (value as number) > 0) return value as number;
  throw mustBe(name, "a whole number from 1", value);
}

function widthOf(source: unknown, { rows, cols }: Given): number | undefined {
  if (isGiven(cols)) return sideOf("cols", cols);
  if (isGiven(rows) && isList(source)) return Math.ceil(source.length / sideOf("rows", rows));
}

function scaleOf(value: unknown): Scale {
  const {
    resolution,
    origin = [0, 0],
    yaw = 0,
    ...others
  } = isPlain(value) ? value : { resolution: value };
  for (const name in others) throw new TypeError(`\`scale\` has no part \`${name}\``);
  if (!isList(origin) || origin.length !== 2) throw mustBe("origin", "[x, y]", origin);
  return {
    resolution: numberOf("scale", resolution),
    origin: [numberOf("origin", origin[0]), numberOf("origin", origin[1])],
    yaw: numberOf("yaw", yaw),
  };
}

function withPlanes(data: MapData, options: Given): MapData {
  const { rows, cols, solid, costs, scale } = options;
  if ((rows ?? data.rows) !== data.rows || (cols ?? data.cols) !== data.cols)
    throw new RangeError(`the source is ${data.rows} x ${data.cols}, unlike \`rows\` and \`cols\``);
  const over = (name: string) => rowsOver(name, options[name], data);
  if (isList(solid)) mark(data.kinds, KINDS.indexOf("solid"), "solid", over("solid"));
  if (isList(costs)) data.costs = numbersOf("costs", over("costs"));
  if (isGiven(scale)) data.scale = scaleOf(scale);
  for (const [name, side] of Object.entries({ wallsRight: THIN_RIGHT, wallsBelow: THIN_BELOW })) {
    if (!isGiven(options[name])) continue;
    const walls = mark(new Uint8Array(data.kinds.length), side, name, over(name));
    data.thinWalls = walls.map((wall, at) => wall | (data.thinWalls?.[at] ?? 0));
  }
  return data;
}
