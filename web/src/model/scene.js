// All that the user chooses: a map, a question and its rules.

/**
 * @typedef {typeof QUESTIONS[number]} Question
 * @typedef {typeof SETTINGS} Settings
 * @typedef {Settings & {grid: Grid, question: Question, source: Source | null}} Scene
 *   `source` is the pasted text that the map came from. A link holds all the rest.
 */

export const QUESTIONS = /** @type {const} */ ([
  "shortest",
  "tradeoff",
  "exact",
  "lengths",
  "longest",
  "count",
  "distances",
  "walls",
]);

export const MOST_NUMBER = 999_999_999;
export const MOST_COST = 1_000_000;

/**
 * What the page has controls for. K is `breaks`, and T is `moves`. queries.js says which of the
 * library's rules each one stands for.
 */
export const SETTINGS = {
  breaks: 0,
  moves: 0,
  countOneLength: false,
  diagonal: "never",
  evenDiagonal: false,
  jumps: 0,
  "break-cost": 0,
  "turn-cost": 0,
  nearest: false,
  toward: false,
  freeStart: false,
  freeGoal: false,
  fill: false,
};

/** @type {Omit<Scene, "grid">} */
export const DEFAULTS = { ...SETTINGS, question: "shortest", source: null };

/** The other questions are about routes that enter no cell twice. @param {Question} question */
export const seeksCheapest = (question) =>
  ["shortest", "tradeoff", "distances", "walls"].includes(question);
