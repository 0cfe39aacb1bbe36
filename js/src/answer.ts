// Answers. Each is made from the command's JSON, so a new member there needs only its type here.
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging --
   The interface Answer declares the parts that the class takes from JSON. */
import { type Cell, type CellLike, cellOf } from "./cells.js";
import { inJavaScriptWords } from "./errors.js";
import type { MapData } from "./map-data.js";
import { type Members, camelCase, renamed, snakeCase } from "./names.js";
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
  /** Which ends and numbers were neither given nor marked. */
  assumed?: ("from" | "to" | "breaks" | "moves")[];
  /** How the text of the grid was understood, and whether the route may differ on another run. */
  notes?: string[];
  starts?: Cell[];
  goals?: Cell[];
  /** These two repeat the question. So do the other rules, as in JSON, but they have no type. */
  maxBreaks: number | "any";
  askedMoves?: number | string;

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

  /** With `explain`: the answer in one sentence, and lines on what that leaves out. */
  text?: string;
  details?: string;
  /** With `explain`, if the goal is out of reach: 1 for each cell that is within reach. */
  reach?: Uint8Array;
  /** With `explain`, for "too-short": the shortest route. */
  shortest?: Cell[];
}

/** An answer whose "yes" is known to have these parts, unless `noRoute` or `lengthOnly` is set. */
export type AnswerWith<Part extends keyof Answer> = Answer &
  (
    | ({ verdict: "yes" } & Required<Pick<Answer, Part>>)
    | { verdict: "no" | "unknown"; reason: Reason }
  );

export type RouteAnswer = AnswerWith<
  "from" | "to" | "moves" | "cost" | "breaks" | "route" | "broken"
>;
export type FieldAnswer = AnswerWith<"distances" | "next" | "reached" | "farthest">;

const finiteOrNull = (cost: number) => (cost === Infinity ? null : cost);

/** The parts that the command's JSON lacks. */
const NOT_IN_JSON = ["reasonText", "next", "text", "details", "reach", "shortest"];

export class Answer {
  readonly #map: Pick<MapData, "cols" | "readOptions">;

  /** @internal */
  constructor({ cols, readOptions }: MapData) {
    this.#map = { cols, readOptions };
  }

  /** @internal */
  static fromJson(data: MapData, json: string): Answer {
    const { reason, count, by_moves, ...members } = JSON.parse(json);
    const answer = Object.assign(new Answer(data), renamed(members, camelCase));
    if (reason) [answer.reason, answer.reasonText] = [reason.code, inJavaScriptWords(reason.text)];
    if (count) answer.count = BigInt(count);
    if (by_moves) {
      const counts = Object.entries<string>(by_moves);
      answer.byMoves = new Map(counts.map(([moves, routes]) => [Number(moves), BigInt(routes)]));
    }
    answer.notes &&= answer.notes.map(inJavaScriptWords);
    return answer;
  }

  /** @internal As for a grid. */
  get [Symbol.toStringTag](): string {
    return "Answer";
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
    return next === undefined ? here : [Math.floor(next / this.#map.cols), next % this.#map.cols];
  }

  /** What the command prints with --json, and `wend check` verifies. */
  toJSON(): Members {
    const { reason, reasonText, count, byMoves, distances } = this;
    const { cols, readOptions } = this.#map;
    const parts = Object.entries(this).filter(([name]) => !NOT_IN_JSON.includes(name));
    const members = renamed(Object.fromEntries(parts), snakeCase);
    if (reason) members.reason = { code: reason, text: reasonText };
    if (count !== undefined) members.count = String(count);
    if (byMoves) members.by_moves = Object.fromEntries(Array.from(byMoves, (n) => n.map(String)));
    if (distances)
      members.distances = Array.from({ length: distances.length / cols }, (_, row) =>
        Array.from(distances.subarray(row * cols, (row + 1) * cols), finiteOrNull),
      );
    if (readOptions?.length) members.read_options = structuredClone(readOptions);
    return members;
  }

  #field(): { distances: Float64Array; next: Int32Array } {
    const { distances, next } = this;
    if (!distances || !next) throw new TypeError("this answer has no distances");
    return { distances, next };
  }

  #indexOf([row, col]: Cell): number {
    return col >= 0 && col < this.#map.cols ? row * this.#map.cols + col : -1;
  }
}
