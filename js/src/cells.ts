// The ways to name a cell.
import { mustBe } from "./errors.js";

/** [row, col], from 0 at the top left. */
export type Cell = [row: number, col: number];

/** [row, col], {row, col}, or {x, y} where x is the column. */
export type CellLike =
  | readonly number[]
  | { readonly row: number; readonly col: number }
  | { readonly x: number; readonly y: number };

/** A cell, or a text as the command takes it: "x=5,y=3", a located character, or "any". */
export type Place = CellLike | string;
export type Places = Place | readonly Place[];

/** An array or a typed array. */
export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !isList(value);

/** An object whose own members are all that it has, as one in braces is. */
export const isPlain = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;

/** Whether an option is there. Undefined and null both keep its default. */
export const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

/** Whether it is meant as one cell, and not as a list of things or as options. */
export const isCell = (value: unknown): boolean =>
  isList(value)
    ? typeof value[0] === "number"
    : isObject(value) && ("x" in value || "row" in value);

function coordinates(value: unknown): unknown[] {
  if (isList(value)) return value.length === 2 ? [value[0], value[1]] : [];
  if (!isObject(value)) return [];
  return "row" in value ? [value.row, value.col] : [value.y, value.x];
}

const isInt32 = (value: unknown): value is number =>
  typeof value === "number" && value === (value | 0);

export function cellOf(name: string, value: unknown): Cell {
  const [row, col] = coordinates(value);
  if (isInt32(row) && isInt32(col)) return [row, col];
  throw mustBe(name, "[row, col], {row, col} or {x, y}, with whole numbers", value);
}

export function cellsOf(name: string, value: unknown): Cell[] {
  if (!isList(value)) throw mustBe(name, "a list of cells", value);
  return Array.from(value, (cell) => cellOf(name, cell));
}
