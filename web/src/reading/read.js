// Every way to understand a pasted text: as a judge's problem, and as a map. This runs in a worker.
import { paint } from "../model/edits.js";
import { FLOOR } from "../model/grid.js";
import { MOST_NUMBER } from "../model/scene.js";
import { FLAGS_TITLE } from "../model/text.js";
import { readMaps } from "./maps.js";
import { PROBLEMS } from "./problems.js";
import { casesOf, tidied, withoutOutput } from "./sample.js";

/**
 * @typedef {object} Case one map, and what its text asks about it
 * @property {Grid} grid
 * @property {Partial<Scene>} settings
 * @property {string[]} notes on how it was read
 * @property {boolean} lacksEnds whether the page had to choose them
 * @typedef {{title: string, about?: string, cases: Case[]}} Reading
 *   only a problem has `about`. A plain map has no cases if it needs the user's help to be read
 * @typedef {{request: ReadRequest, readings: Reading[], reading: number, case: number}} Source
 *   the last two say which one is on show
 */

const PLAIN = "a plain map";

/** As the library does, this takes UTF-16 by its byte order mark. @param {Uint8Array} bytes */
function decode(bytes) {
  const encodings = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(Reflect.get(encodings, bytes.subarray(0, 2).join())).decode(bytes);
}

/** @type {(reading: Reading, notes: string[]) => Reading} */
const withNotes = (reading, notes) => ({
  ...reading,
  cases: reading.cases.map((each) => ({ ...each, notes: [...each.notes, ...notes] })),
});

/** Null if the text is no input of this problem. @type {(p: Problem, t: string) => Reading?} */
function readProblem(problem, text) {
  try {
    const cases = casesOf(problem, text).map(({ map, placing, k }) => {
      const [only, ...others] = readMaps(map, { ...problem.options, ...placing }, "text");
      if (others.length > 0) throw new Error("one case holds several maps");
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

/**
 * The readings that come before the plain map, and those that come after it.
 * @type {(text: string) => Reading[][]}
 */
function readProblems(text) {
  const { input, notes } = tidied(text);
  return [false, true].map((isBareGrid) =>
    PROBLEMS.filter((problem) => Boolean(problem.isBareGrid) === isBareGrid)
      .flatMap((problem) => readProblem(problem, input) ?? [])
      .map((reading) => withNotes(reading, notes)),
  );
}

/** The likeliest comes first. @type {(request: ReadRequest) => Reading[]} */
export function read({ name, bytes, options }) {
  const text = decode(bytes);
  const { input, notes } = withoutOutput(text);
  // A text that comes with options, or states its own, is no problem's input.
  const isPlain = options || input.trimStart().startsWith(FLAGS_TITLE);
  const [likely, possible] = isPlain ? [[], []] : readProblems(input);
  let readings;
  try {
    const cases = readMaps(input, options ?? {}, name, input === text ? bytes : input);
    readings = [...likely, { title: PLAIN, cases }, ...possible];
  } catch (error) {
    if (likely.length + possible.length === 0) throw error;
    readings = [...likely, ...possible, { title: PLAIN, cases: [] }];
  }
  return readings.map((reading) => withNotes(reading, notes));
}
