// A map as text, and the command that asks about it.
import { FLOOR, contentAt, drawnRules, endAt, endsOf, indexOf, sameContent } from "./grid.js";

/** Begins the line above a copied map that needs flags. The command skips it as a title. */
export const FLAGS_TITLE = "Read with:";

const KINDS = ".#%";

/** Whether letters can mark the ends: each has a cell of plain floor to itself. @param {Grid} g */
const endsAreMarkable = (g) =>
  endsOf(g).every((end, i) => sameContent(contentAt(g, end), FLOOR) && endAt(g, end) === i);

/** Whether some cost needs more than one digit. @param {Grid} grid */
const needsTable = ({ costs }) => costs?.some((cost) => !Number.isInteger(cost) || cost > 9);

/** Terrain is written as its cost. @param {Grid} grid */
function rowsOf(grid) {
  const { cols, cells, costs, symbols } = grid;
  const words = Array.from(cells, (kind, i) => {
    if (symbols?.[i]) return String.fromCharCode(symbols[i]);
    return costs && costs[i] !== 1 ? String(costs[i]) : KINDS[kind];
  });
  if (endsAreMarkable(grid))
    endsOf(grid).forEach((end, i) => (words[indexOf(grid, end)] = i === 0 ? "S" : "G"));
  // A lone whole number on the first line could be the map's size.
  if (cols === 1 && needsTable(grid)) words[0] = words[0].replace(/^\d+$/, "$&.0");
  const between = needsTable(grid) ? ";" : "";
  let text = "";
  for (let at = 0; at < words.length; at += cols)
    text += `${words.slice(at, at + cols).join(between)}\n`;
  return text;
}

/**
 * The flags for these rules, and for reading the map's rows. None needs quotes in a shell.
 * @type {(grid: Grid, rules: Rules) => string}
 */
function flagsFor(grid, rules) {
  const given = { ...rules };
  if (endsAreMarkable(grid))
    for (const end of ["from", "to"]) if (given[end] !== "any") delete given[end];
  if (grid.costs)
    Object.assign(given, { costs: true, format: needsTable(grid) ? "table" : "text" });
  if (grid.costs?.includes(0)) given.legend = "0=0";
  return Object.entries(given)
    .flatMap(([flag, values]) =>
      [values].flat().map((value) => (value === true ? ` --${flag}` : ` --${flag} ${value}`)),
    )
    .join("");
}

/** A text that the page reads back as the same map. @param {Grid} grid */
export function gridText(grid) {
  const ends = { from: String(grid.start), to: grid.goals.map(String) };
  const flags = flagsFor(grid, { ...ends, ...drawnRules(grid) });
  return (flags && `${FLAGS_TITLE}${flags}\n\n`) + rowsOf(grid);
}

/** For a POSIX shell, with the map inside. @type {(grid: Grid, query: Query) => string} */
export const commandLine = (grid, { question, rules }) =>
  `wend ${question}${flagsFor(grid, rules)} <<'END_OF_MAP'\n${rowsOf(grid)}END_OF_MAP\n`;
