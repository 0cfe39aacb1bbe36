// A grid's cells, and how to read and edit them. An edit goes to the library's copy first, which
// checks it, and then to the grid's own data.
import { type Cell, type CellLike, cellOf, cellsOf, isCell, isGiven } from "./cells.js";
import { inJavaScriptWords, mustBe } from "./errors.js";
import type { Pointer, Status } from "./functions.js";
import { type Library, withLibrary } from "./library.js";
import { KINDS, type Kind, type MapData, THIN_BELOW, THIN_RIGHT, setLocated } from "./map-data.js";
import { numberOf, switchOf, textOf } from "./settings.js";

const [WEND_ASSUMED_FROM, WEND_ASSUMED_TO] = [1, 2];

export class EditableGrid {
  #data: MapData;

  /** @internal */
  constructor(data: MapData) {
    this.#data = data;
  }

  /** @internal */
  protected get data(): MapData {
    return this.#data;
  }

  /** Frameworks such as Vue then leave it unwrapped, which its private fields need. */
  get [Symbol.toStringTag](): string {
    return "Grid";
  }

  get rows(): number {
    return this.#data.rows;
  }

  get cols(): number {
    return this.#data.cols;
  }

  // Cells

  /** What the cell is itself, whatever the clearance. */
  get(cell: CellLike): Kind {
    return KINDS[this.#data.kinds[this.#indexOf(cell)]];
  }

  set(cell: CellLike, kind: Kind): void {
    this.fill(cell, 1, 1, kind);
  }

  /** Sets the rectangle of `rows` by `cols` cells whose top left is `corner`. */
  fill(corner: CellLike, rows: number, cols: number, kind: Kind): void {
    const [at, size] = [cellOf("cell", corner), cellOf("rows and cols", [rows, cols])];
    const value = KINDS.indexOf(kind);
    if (value < 0) throw mustBe("kind", '"open", "wall" or "solid"', kind);
    this.#edit((library, map) =>
      library.c.wend_map_fill(map, library.cells([at]), ...size, value, library.error),
    );
    for (let row = 0; row < rows; row++) {
      const first = (at[0] + row) * this.cols + at[1];
      this.#data.kinds.fill(value, first, first + cols);
    }
  }

  /** A copy in reading order: 0 for open, 1 for a wall and 2 for solid. */
  toArray(): Uint8Array {
    return this.#data.kinds.slice();
  }

  // Costs

  /** What entering the cell costs. */
  cost(cell: CellLike): number {
    const at = this.#indexOf(cell);
    return this.#data.costs?.[at] ?? 1;
  }

  /** @param cost Any finite number from 0. */
  setCost(cell: CellLike, cost: number): void {
    const [at, value] = [cellOf("cell", cell), numberOf("cost", cost)];
    this.#edit((library, map) =>
      library.c.wend_map_fill_real_cost(map, library.cells([at]), 1, 1, value, library.error),
    );
    (this.#data.costs ??= this.costArray())[this.#indexOf(at)] = value;
  }

  /** A copy in reading order. */
  costArray(): Float64Array {
    return this.#data.costs?.slice() ?? new Float64Array(this.rows * this.cols).fill(1);
  }

  get hasCosts(): boolean {
    return this.#data.costs?.some((cost) => cost !== 1) ?? false;
  }

  // Thin walls, which lie between two cells that share a side

  hasThinWall(a: CellLike, b: CellLike): boolean {
    const [at, side] = this.#sideBetween(a, b);
    return Boolean((this.#data.thinWalls?.[at] ?? 0) & side);
  }

  setThinWall(a: CellLike, b: CellLike, present = true): void {
    const [cells, value] = [cellsOf("cell", [a, b]), Number(switchOf("present", present))];
    this.#edit((library, map) => {
      const [first, second] = cells.map((cell) => library.cells([cell]));
      return library.c.wend_map_set_thin_wall(map, first, second, value, library.error);
    });
    const [at, side] = this.#sideBetween(a, b);
    const sides = (this.#data.thinWalls ??= new Uint8Array(this.rows * this.cols));
    sides[at] = present ? sides[at] | side : sides[at] & ~side;
  }

  get thinWallCount(): number {
    return withLibrary(({ c, maps }) =>
      Number(c.wend_map_thin_wall_count(maps.get(this.#data).map)),
    );
  }

  // Marks and characters

  /** The start of a question that names none. */
  get start(): Cell | null {
    return structuredClone(this.#data.start ?? null);
  }

  /** The same for the goals. */
  get goals(): Cell[] {
    return structuredClone(this.#data.goals ?? []);
  }

  /** Marks the start, and one goal or several. An end that is left out stays as it is. */
  mark(start?: CellLike | null, goal?: CellLike | readonly CellLike[] | null): void {
    const data = { assumed: 0, ...this.#data };
    if (isGiven(start)) {
      data.start = cellOf("start", start);
      data.assumed &= ~WEND_ASSUMED_FROM;
    }
    if (isGiven(goal)) {
      data.goals = cellsOf("goal", isCell(goal) ? [goal] : goal);
      data.assumed &= ~WEND_ASSUMED_TO;
    }
    // A new copy checks the marks, and leaves the old one whole if it refuses them.
    withLibrary(({ maps }) => {
      maps.get(data);
      maps.forget(this.#data);
    });
    this.#data = data;
  }

  /** The cells that each character stands for in a rule, as a key, a door, an arrow or an end. */
  get located(): Record<string, Cell[]> {
    return structuredClone(this.#data.located ?? {});
  }

  locate(character: string, cells: readonly CellLike[]): void {
    const [name, places] = [textOf("character", character), cellsOf("cells", cells)];
    this.#edit((library, map) => setLocated(library, map, name, places));
    this.#data.located = { ...this.#data.located, [name]: places };
  }

  // What reading a text told

  /** The name of its format, or null for a plain array. */
  get readAs(): string | null {
    return this.#data.readAs ?? null;
  }

  /** Sentences on how it was understood. */
  get notes(): string[] {
    return this.#data.notes?.map(inJavaScriptWords) ?? [];
  }

  /** What a judge's header gives for `breaks`. */
  get defaultBreaks(): number | null {
    return this.#data.defaultBreaks ?? null;
  }

  /** The same for `moves`. */
  get defaultMoves(): number | null {
    return this.#data.defaultMoves ?? null;
  }

  /** Why the corners cannot stand in for ends that are not marked; or null. */
  get noCorners(): string | null {
    return this.#data.noCorners ?? null;
  }

  #indexOf(cell: CellLike): number {
    const [row, col] = cellOf("cell", cell);
    const { rows, cols } = this.#data;
    if (row >= 0 && row < rows && col >= 0 && col < cols) return row * cols + col;
    throw new RangeError(`${row},${col} is off the grid, which is ${rows} x ${cols}`);
  }

  /** The cell that holds the wall between two others, and its side; 0 if they share none. */
  #sideBetween(a: CellLike, b: CellLike): [at: number, side: number] {
    const [first, second] = [this.#indexOf(a), this.#indexOf(b)].sort((x, y) => x - y);
    if (second === first + this.cols) return [first, THIN_BELOW];
    return [first, second === first + 1 && second % this.cols !== 0 ? THIN_RIGHT : 0];
  }

  #edit(edit: (library: Library, map: Pointer) => Status): void {
    withLibrary((library) => library.ok(edit(library, library.maps.get(this.#data).map)));
  }
}
