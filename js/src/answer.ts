// Answers. Each is made from the command's JSON, so a new member there needs only its type here.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The interface Answer declares the parts that the class's constructor takes from JSON. */
import { type Cell, type CellLike, cellOf, isObject } from "./cells.js";
import { inJavaScriptWords } from "./errors.js";
import { camelCase } from "./names.js";
import type { Spelled } from "./settings.js";
import type { Question } from "./tables.js";

/** "no" is proved. "unknown" means that a limit came first. */
export type Verdict = "yes" | "no" | "unknown";

export type Limit = "time-limit" | "memory-limit" | "cancelled";

export type Reason =
  | "unreachable"
  | "needs-more-breaks"
  | "too-short"
  | "parity"
  | "too-long"
  | "gap"
  | "exhausted"
  | Limit;

export interface Route {
  /** One fewer than its cells. */
  moves: number;
  cost: number;
  breaks: number;
  /** From the start to the goal. It and `broken` are left out under `noRoute` and `lengthOnly`. */
  route: Cell[];
  /** The walls to break, in the order met. */
  broken: Cell[];
  /** Each thin wall to break, as the cell before it and the cell after it. */
  brokenBetween?: [Cell, Cell][];
  /** The ends that it takes. A route within an answer has them only where there is a choice. */
  from?: Cell;
  to?: Cell;
  /** On a grid with a scale: the distance travelled, and the centres of the cells as [x, y]. */
  metres?: number;
  routeMetres?: [x: number, y: number][];
}

/** What breaking one wall would do. */
export interface Saving {
  wall: Cell;
  /** Of a thin wall, its two cells. */
  between?: [Cell, Cell];
  /** Of the route through it. */
  cost: number;
  /** Left out if there is no route without a break. */
  saves?: number;
}

/** What a question found. A part that it does not have is undefined. */
export interface Answer extends Partial<Route> {
  question: Question;
  verdict: Verdict;
  /** Why the verdict is not "yes", as a code and in words. */
  reason?: Reason;
  reasonText?: string;
  /** The answer in one sentence. */
  text: string;
  /** Which ends and numbers were neither given nor marked. */
  assumed?: ("from" | "to" | "breaks" | "moves")[];
  /** How the text of the grid was understood, and whether the route may differ on another run. */
  notes?: string[];
  starts?: Cell[];
  goals?: Cell[];
  maxBreaks: number | "any";

  /** With "needs-more-breaks": the fewest that reach the goal. */
  breaksNeeded?: number;
  /** With `nearest`, when there is no route: one to the closest cell. */
  nearest?: Route;
  /** With `all`: the cells on some cheapest route, and on every one. */
  onSome?: Cell[];
  onEvery?: Cell[];
  /** With `waypoints`: a few cells that clear straight lines join. */
  waypoints?: Cell[];
  waypointsMetres?: [x: number, y: number, yaw: number][];
  /** Of `tradeoff`: routes by rising breaks, each cheaper than the one before. */
  options?: Route[];
  /** Of `walls`: the cheapest first. */
  walls?: Saving[];

  /** Of `distances`: each cell's cost at row * cols + col, and Infinity where out of reach. */
  distances?: Float64Array;
  /** For each cell, the index of the next on its best route. A cell that has none has its own. */
  next?: Int32Array;
  /** How many cells are in reach, and the largest of their costs. */
  reached?: number;
  farthest?: number;

  /** Of `lengths`: the moves that have a route, and those that a limit left open. */
  lengths?: number[];
  undecided?: number[];
  /** Of `longest`: no route has more moves. */
  atMost?: number;
  /** Of `count` and `routes`. */
  count?: bigint;
  /** With `byMoves`: the count of each length. */
  byMoves?: Map<number, bigint>;
  /** Whether it stopped at `atMost` or `limit`, so that there may be more routes. */
  atLeast?: boolean;
  /** Of `routes`, and of a count of 1 or 2. */
  routes?: Route[];

  /** With `explain`: lines on what the sentence leaves out. */
  details?: string;
  /** With `explain`, if the goal is out of reach: 1 for each cell that is within reach. */
  reach?: Uint8Array;
  /** With `explain`, for "too-short": the shortest route. */
  shortest?: Cell[];
}

type Members = Record<string, unknown>;

/** Copies JSON's members under their names in camelCase. A list of cells is shared, not copied. */
export function assignMembers<T extends object>(target: T, members: Members): T {
  const converted = (value: unknown): unknown => {
    if (isObject(value)) return assignMembers({}, value);
    return Array.isArray(value) && isObject(value[0]) ? value.map(converted) : value;
  };
  for (const name in members) (target as Members)[camelCase(name)] = converted(members[name]);
  return target;
}

export class Answer {
  readonly #json: string;
  readonly #cols: number;
  readonly #readOptions: Spelled | undefined;

  /** @internal */
  constructor(json: string, sentence: string, cols: number, readOptions?: Spelled) {
    this.#json = json;
    this.#cols = cols;
    this.#readOptions = readOptions;
    const { reason, count, by_moves, ...members } = JSON.parse(json);
    assignMembers(this, members);
    if (reason) [this.reason, this.reasonText] = [reason.code, inJavaScriptWords(reason.text)];
    if (count) this.count = BigInt(count);
    if (by_moves) {
      const counts = Object.entries<string>(by_moves);
      this.byMoves = new Map(counts.map(([moves, routes]) => [Number(moves), BigInt(routes)]));
    }
    this.notes &&= this.notes.map(inJavaScriptWords);
    this.text = inJavaScriptWords(sentence);
  }

  /** Of `distances`: the cost of one cell, which is Infinity out of reach and off the grid. */
  costAt(cell: CellLike): number {
    return this.#field().distances[this.#indexOf(cellOf("cell", cell))] ?? Infinity;
  }

  /**
   * Of `distances`: the next cell toward the target, or else back toward the start. It is the same
   * cell at the end, and out of reach.
   */
  nextStep(cell: CellLike): Cell {
    const here = cellOf("cell", cell);
    const next = this.#field().next[this.#indexOf(here)];
    return next === undefined ? here : [Math.floor(next / this.#cols), next % this.#cols];
  }

  /** What the command prints with --json, and `wend check` verifies. */
  toJSON(): Members {
    const members = JSON.parse(this.#json);
    if (this.#readOptions?.length) members.read_options = structuredClone(this.#readOptions);
    const { distances } = this;
    if (distances) {
      members.distances = [];
      for (let at = 0; at < distances.length; at += this.#cols) {
        const row = distances.subarray(at, at + this.#cols);
        members.distances.push(Array.from(row, (cost) => (cost === Infinity ? null : cost)));
      }
    }
    return members;
  }

  toString(): string {
    return this.text;
  }

  #field(): { distances: Float64Array; next: Int32Array } {
    const { distances, next } = this;
    if (!distances || !next) throw new TypeError("this answer has no distances");
    return { distances, next };
  }

  #indexOf([row, col]: Cell): number {
    return col >= 0 && col < this.#cols ? row * this.#cols + col : -1;
  }
}
