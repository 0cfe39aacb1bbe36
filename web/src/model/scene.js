// All that the user chooses: a map, a question and its rules. A link holds exactly this.

/**
 * @typedef {typeof QUESTIONS[number]} Question
 * @typedef {typeof RULES} Rules
 * @typedef {Rules & {grid: Grid, question: Question, countOneLength: boolean}} Scene
 *   `countOneLength` says whether count takes only the routes of T moves
 */

// In the order of the library's enum.
export const QUESTIONS = /** @type {const} */ ([
  "shortest",
  "tradeoff",
  "exact",
  "lengths",
  "longest",
  "count",
]);

export const MOST_NUMBER = 999_999_999;

/** The rules that the page has controls for, by the library's names. K is breaks, and T moves. */
export const RULES = { breaks: 0, moves: 0, diagonal: "never", "break-cost": 0, nearest: false };

/** @type {Omit<Scene, "grid">} */
export const DEFAULTS = { ...RULES, question: "shortest", countOneLength: false };

/** Such a question has marks for K, and any other has them for T. @param {Question} question */
export const seeksCheapest = (question) => question === "shortest" || question === "tradeoff";
