// What is known of each value on a slider.

/**
 * @typedef {object} Marks
 * @property {Uint8Array} known a mark for each value from 0
 * @property {number} beyond the mark of every greater value
 */

// In rising order of what matters most where several values share a pixel.
export const NO_ROUTE = 0;
export const UNDECIDED = 1;
export const HAS_ROUTE = 2;

/** @type {(marks: Marks, value: number) => number} */
export const markOf = (marks, value) => marks.known[value] ?? marks.beyond;

/** From an answer of tradeoff. @type {(answer: Answer) => Marks | null} */
export function breakMarks({ verdict, options = [] }) {
  if (verdict === "no") return { known: new Uint8Array(), beyond: NO_ROUTE };
  if (options.length === 0) return null;
  const known = new Uint8Array(options[options.length - 1].breaks + 1);
  return { known: known.fill(HAS_ROUTE, options[0].breaks), beyond: HAS_ROUTE };
}

/** From an answer of lengths, or of count by moves. @type {(answer: Answer) => Marks | null} */
export function lengthMarks({ verdict, lengths, undecided = [], byMoves }) {
  const found = lengths ?? [...(byMoves?.keys() ?? [])];
  if (verdict === "unknown" && undecided.length === 0) return null;
  const known = new Uint8Array(Math.max(found.at(-1) ?? -1, undecided.at(-1) ?? -1) + 1);
  for (const moves of found) known[moves] = HAS_ROUTE;
  for (const moves of undecided) known[moves] = UNDECIDED;
  return { known, beyond: NO_ROUTE };
}

/**
 * The closest values below and above that have a route.
 * @type {(m: Marks, v: number) => number[]}
 */
export function neighbours({ known }, value) {
  const below = known.subarray(0, value).lastIndexOf(HAS_ROUTE);
  return [below, known.indexOf(HAS_ROUTE, value + 1)].filter((found) => found >= 0);
}
