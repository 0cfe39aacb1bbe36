// Puts one query to the package. This runs in a worker.
import * as wend from "wend-grid";
import { ARROWS, SOLID, cellsBySymbol } from "../model/grid.js";

/** A phone's browser may end a page that takes much more. */
const MOST_MEGABYTES = 512;

/** The JSON is made with every answer, and more than these would hold it up for seconds. */
const MOST_DISTANCES_IN_JSON = 1024 * 1024;

/** The page's map as the package's. @param {Grid} grid */
export function packageGrid(grid) {
  const { cols, cells, costs } = grid;
  const made = new wend.Grid(cells, { cols, costs, solid: cells.map((k) => +(k === SOLID)) });
  const located = cellsBySymbol(grid);
  for (const [symbol, places] of located) made.locate(symbol, places);
  // A rule may name only what was looked for: each arrow, and both a key and its door.
  for (const symbol of located.keys()) {
    const partners = ARROWS.includes(symbol) ? ARROWS : symbol.toLowerCase() + symbol.toUpperCase();
    for (const partner of partners) if (!located.has(partner)) made.locate(partner, []);
  }
  return made;
}

/** @type {(request: SolveRequest, onProgress: (progress: Progress) => void) => Answer} */
export function solve({ grid, query: { question, rules }, seconds }, onProgress) {
  const answer = packageGrid(grid).ask(question, {
    ...rules,
    explain: !rules["no-route"],
    memoryLimit: MOST_MEGABYTES,
    timeLimit: seconds || undefined,
    progress(progress) {
      onProgress(progress);
      return seconds > 0;
    },
  });
  const isTooLarge = (answer.distances?.length ?? 0) > MOST_DISTANCES_IN_JSON;
  const json = isTooLarge ? "" : `${JSON.stringify(answer)}\n`;
  return { ...answer, text: answer.text ?? "", json };
}
