// Every way to understand a pasted text: as a judge's problem, and as a map. This runs in a worker.
import { paint } from "../model/edits.js";
import { FLOOR } from "../model/grid.js";
import { MOST_NUMBER } from "../model/scene.js";
import { readMaps } from "./maps.js";
import { PROBLEMS, casesOf } from "./problems.js";

/**
 * @typedef {object} Case one map, and what its text asks about it
 * @property {Grid} grid
 * @property {Partial<Scene>} settings
 * @property {string[]} notes on how it was read
 * @property {boolean} lacksEnds whether the page had to choose them
 * @typedef {{title: string, about?: string, cases: Case[]}} Reading
 * @typedef {{request: ReadRequest, readings: Reading[], reading: number, case: number}} Source
 *   the last two say which one is on show
 */

/** As the library does, this takes UTF-16 by its byte order mark. @param {Uint8Array} bytes */
function decode(bytes) {
  const encodings = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(Reflect.get(encodings, bytes.subarray(0, 2).join())).decode(bytes);
}

/** Null if the text is no input of this problem. @type {(p: Problem, t: string) => Reading?} */
function readProblem(problem, text) {
  try {
    const cases = casesOf(problem, text).map(({ map, ends, k }) => {
      const [only] = readMaps(map, { ...problem.options, ...ends }, "text");
      const settings = problem.settings(Math.min(k, MOST_NUMBER));
      const grid = paint(only.grid, problem.clearsStart ? [only.grid.start] : [], FLOOR);
      return { grid, settings, notes: [], lacksEnds: false };
    });
    const fits = cases.length > 0 && cases.every(({ grid }) => problem.fits(grid));
    return fits ? { title: problem.title, about: problem.about, cases } : null;
  } catch {
    return null; // The attempt to read it as a map reports the fault.
  }
}

/** The likeliest comes first. @type {(request: ReadRequest) => Reading[]} */
export function read({ name, bytes, options }) {
  const text = decode(bytes);
  /** @param {boolean} isLikely */
  const problems = (isLikely) =>
    PROBLEMS.filter((problem) => !options && isLikely === !problem.isBareGrid).flatMap(
      (problem) => readProblem(problem, text) ?? [],
    );
  const [likely, possible] = [problems(true), problems(false)];
  try {
    const map = { title: "a plain map", cases: readMaps(text, options ?? {}, name, bytes) };
    return [...likely, map, ...possible];
  } catch (error) {
    if (likely.length + possible.length === 0) throw error;
    return [...likely, ...possible];
  }
}
