// All that the user chooses: a map, a question and its rules. A link holds exactly this.

/**
 * @import { Grid } from "./grid.js"
 * @typedef {typeof QUESTIONS[number]} Question
 * @typedef {typeof DIAGONALS[number]} Diagonal
 * @typedef {object} Scene
 * @property {Grid} grid
 * @property {Question} question
 * @property {number} breaks K
 * @property {number} moves T
 * @property {Diagonal} diagonal
 * @property {number} breakCost
 * @property {boolean} nearest
 * @property {boolean} countOneLength whether count takes only the routes of T moves
 */

// Both are in the order of the library's enums.
export const QUESTIONS = /** @type {const} */ ([
  "shortest",
  "tradeoff",
  "exact",
  "lengths",
  "longest",
  "count",
]);
export const DIAGONALS = /** @type {const} */ (["never", "clear", "always"]);

export const MOST_NUMBER = 999_999_999;
export const MOST_BREAK_COST = 1_000_000;

/** @type {Omit<Scene, "grid">} */
export const DEFAULTS = {
  question: "shortest",
  breaks: 0,
  moves: 0,
  diagonal: "never",
  breakCost: 0,
  nearest: false,
  countOneLength: false,
};

/** Whether it seeks the cheapest route, and so takes diagonals. @param {Question} question */
export const seeksCheapest = (question) => question === "shortest" || question === "tradeoff";

/** @param {Scene} scene */
export const usesBreaks = ({ question }) => seeksCheapest(question) || question === "exact";

/** @param {Scene} scene */
export const usesMoves = ({ question, countOneLength }) =>
  question === "exact" || question === "lengths" || (question === "count" && countOneLength);
