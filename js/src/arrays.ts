// A value for each cell, as users have them: a list of rows, or one flat array.
import { isList } from "./cells.js";
import { mustBe } from "./errors.js";

/** Rows of numbers or booleans, or one flat array of them in reading order. Any may be typed. */
export type Plane = ArrayLike<ArrayLike<number | boolean>> | ArrayLike<number | boolean>;

export type Rows = ArrayLike<unknown>[];

const MOST_CELLS = 2 ** 30;

/** The rows of a plane, which are all as long. A flat one is cut into rows of `cols`. */
export function rowsOf(name: string, plane: unknown, cols?: number): Rows {
  if (!isList(plane)) throw mustBe(name, "a list of rows, or a flat array", plane);
  const rows = isList(plane[0]) || !plane.length ? Array.from(plane) : cut(name, plane, cols);
  const width = isList(rows[0]) ? rows[0].length : 0;
  rows.forEach((row, i) => {
    if (!isList(row)) throw mustBe(`${name}[${i}]`, "a row", row);
    if (row.length !== width)
      throw new RangeError(`row ${i} of \`${name}\` has ${row.length} cells, and row 0 ${width}`);
  });
  if (rows.length * width > MOST_CELLS) throw new RangeError(`\`${name}\` has over 2^30 cells`);
  return rows as Rows;
}

function cut(name: string, flat: ArrayLike<unknown>, cols?: number): unknown[] {
  if (cols === undefined)
    throw new TypeError(`\`${name}\` is one flat array, so \`cols\` must give its width`);
  if (flat.length % cols !== 0)
    throw new RangeError(`the ${flat.length} cells of \`${name}\` make no rows of ${cols}`);
  const slice = (flat as Uint8Array).subarray ?? Array.prototype.slice;
  return Array.from({ length: flat.length / cols }, (_, row) =>
    slice.call(flat, row * cols, (row + 1) * cols),
  );
}

/** The same, for a plane that must cover a map. */
export function rowsOver(name: string, plane: unknown, map: { rows: number; cols: number }): Rows {
  const rows = rowsOf(name, plane, map.cols);
  if (rows.length === map.rows && rows[0].length === map.cols) return rows;
  const size = `${rows.length} x ${rows[0]?.length ?? 0}`;
  throw new RangeError(`\`${name}\` is ${size}, and the grid ${map.rows} x ${map.cols}`);
}

/** Writes `value` into `target` wherever the rows have true, or any whole number but 0. */
export function mark(target: Uint8Array, value: number, name: string, rows: Rows): Uint8Array {
  let at = 0;
  rows.forEach((row, i) => {
    for (let col = 0; col < row.length; col++, at++) {
      const cell = row[col];
      if (!Number.isInteger(cell) && typeof cell !== "boolean")
        throw mustBe(`${name}[${i}][${col}]`, "a whole number or a boolean", cell);
      if (cell) target[at] = value;
    }
  });
  return target;
}

export function numbersOf(name: string, rows: Rows): Float64Array {
  const numbers = new Float64Array(rows.length * rows[0].length);
  let at = 0;
  rows.forEach((row, i) => {
    for (let col = 0; col < row.length; col++) {
      const cell = row[col];
      if (typeof cell !== "number") throw mustBe(`${name}[${i}][${col}]`, "a number", cell);
      numbers[at++] = cell;
    }
  });
  return numbers;
}
