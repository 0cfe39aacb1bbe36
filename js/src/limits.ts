// Limits of time and memory, and progress.
import { isGiven } from "./cells.js";
import { mustBe } from "./errors.js";
import type { Pointer } from "./functions.js";
import { type Library, optional, withLibrary } from "./library.js";
import { numberOf } from "./settings.js";

/** Each is null where the search cannot tell. */
export interface Progress {
  /** The steps so far, of a few nanoseconds each. */
  work: number;
  /** The share that is done, from 0 to 1. */
  fraction: number | null;
  /** The moves of the longest route found. */
  best: number | null;
  /** The proved bound on those. */
  atMost: number | null;
  /** How many lengths are still open. */
  undecided: number | null;
}

export interface Limits {
  /** Seconds, after which the verdict is "unknown". Default: none. */
  timeLimit?: number | null;
  /** The same for the megabytes of the search and its answer. Default: 1024. */
  memoryLimit?: number | null;
  /** Called about once a millisecond. If it returns false, the search ends as "cancelled". */
  progress?: (progress: Progress) => boolean | void;
}

export const LIMITS = ["timeLimit", "memoryLimit", "progress"];

const DEFAULT_MEGABYTES = 1024;
const MOST_BYTES = 2 ** 31 - 1;

// As in wend_poll_result.
const [CONTINUE, STOP_TIME_LIMIT, STOP_CANCELLED] = [0, 1, 2];

function amount(name: string, value: unknown): number {
  if (numberOf(name, value) > 0) return value as number;
  throw new RangeError(`\`${name}\` must be above 0, not ${value}`);
}

function progressAt({ c }: Library, progress: Pointer): Progress {
  return {
    work: Number(c.wend_progress_work(progress)),
    fraction: optional(c.wend_progress_fraction(progress)),
    best: optional(c.wend_progress_best(progress)),
    atMost: optional(c.wend_progress_at_most(progress)),
    undecided: optional(c.wend_progress_undecided(progress)),
  };
}

/**
 * Runs one call with the library's solver under these limits.
 * @param share The part of the memory limit that the library gets.
 */
export function withSolver<T>(limits: Limits, call: (library: Library) => T, share = 1): T {
  const { timeLimit, memoryLimit, progress } = limits;
  const seconds = amount("timeLimit", timeLimit ?? Infinity);
  const megabytes = amount("memoryLimit", memoryLimit ?? DEFAULT_MEGABYTES);
  if (isGiven(progress) && typeof progress !== "function")
    throw mustBe("progress", "a function", progress);

  // An exception must not pass through the C functions, so it waits until they have returned.
  const thrown: unknown[] = [];
  const result = withLibrary((library) => {
    const { c, solver } = library;
    const deadline = seconds === Infinity ? Infinity : performance.now() + 1000 * seconds;
    library.poll = (state) => {
      try {
        if (thrown.length || progress?.(progressAt(library, state)) === false)
          return STOP_CANCELLED;
      } catch (error) {
        thrown.push(error);
        return STOP_CANCELLED;
      }
      return performance.now() < deadline ? CONTINUE : STOP_TIME_LIMIT;
    };
    c.wend_solver_set_poll(solver, c.glue_poller(), 0);
    c.wend_solver_set_memory_limit(
      solver,
      Math.min(Math.ceil(share * megabytes * 2 ** 20), MOST_BYTES),
    );
    return call(library);
  });
  if (thrown.length) throw thrown[0];
  return result;
}
