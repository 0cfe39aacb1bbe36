// What the game says: its counts, and one line on how things stand.
import { checkpointAt, kindAt, sameCell } from "../model/grid.js";
import { asSentence, counted } from "../words.js";

/** @typedef {{tone: "plain" | "warning" | "win", text: string}} Remark */

/** Each is a name and its value. @type {(round: Round) => [string, string][]} */
export function countsOf({ level: { kind, grid, rules, moves }, standing }) {
  const made = standing.line.length - 1;
  /** @type {[string, string][]} */
  const counts = [["Moves", moves === undefined ? `${made}` : `${made} / ${moves}`]];
  if (kind === "bombs") counts.push(["Bombs", `${Number(rules.breaks ?? 0) - standing.breaks}`]);
  if (grid.via)
    counts.push(["Next", standing.passed < grid.via.length ? `${standing.passed + 1}` : "✓"]);
  return counts;
}

/** A level from the editor or a link need not have one solution. @param {Level} level */
export const caveatOf = ({ solutions, whyNone }) =>
  ({
    one: "",
    several: "This level has several solutions, and any of them wins.",
    none: asSentence(`This level has no solution: ${whyNone}`),
    unknown: "A short search could not tell how many solutions this level has, if any.",
  })[solutions];

/** The checker's fault, where the board does not make it plain. @param {Round} round */
function refusalOf({ level, standing }) {
  if (standing.refusal === "missed-checkpoint") return `Pass ${standing.passed + 1} first.`;
  if (standing.refusal === "too-many-breaks" && level.rules.breaks) return "Not enough bombs left.";
  if (standing.refusal === "wrong-length") return "Not enough moves left.";
  return standing.refusal === "jump" && standing.line.length === 1 ? "Begin at S." : "";
}

/** Why a line that has come to G has not won. @param {Round} round */
function missOf({ level: { grid, rules, moves = 0 }, standing: { line } }) {
  if (rules.to === "any" || !sameCell(line[line.length - 1], grid.goals[0])) return "";
  const spare = moves - (line.length - 1);
  if (spare > 0) return `You are at G ${counted(spare, "move")} too early.`;
  return `There is a way that is ${counted(-spare, "move")} shorter.`;
}

/** @type {(round: Round) => Remark} */
export function remarkOn(round) {
  const { line, won, stuck } = round.standing;
  if (won) return { tone: "win", text: `Solved in ${counted(line.length - 1, "move")}!` };
  const warning = missOf(round) || refusalOf(round) || (stuck && "No way on. Go back a little.");
  if (warning) return { tone: "warning", text: warning };
  return { tone: "plain", text: line.length > 1 ? "" : "Drag from S, and drag back to undo." };
}

/** The head of the line and the cells beside it, for a screen reader. @param {Round} round */
export function surroundingsOf({ level: { grid, rules }, standing: { line } }) {
  /** @param {Cell} cell */
  function nameOf(cell) {
    if (cell[0] < 0 || cell[1] < 0 || cell[0] >= grid.rows || cell[1] >= grid.cols) return "edge";
    if (line.some((each) => sameCell(each, cell))) return "line";
    if (rules.to !== "any" && sameCell(cell, grid.goals[0])) return "goal";
    if (checkpointAt(grid, cell) >= 0) return `number ${checkpointAt(grid, cell) + 1}`;
    return ["open", "wall", "solid"][kindAt(grid, cell)];
  }
  const [row, col] = line[line.length - 1];
  return (
    `Row ${row}, column ${col}. Up ${nameOf([row - 1, col])}, right ${nameOf([row, col + 1])}, ` +
    `down ${nameOf([row + 1, col])}, left ${nameOf([row, col - 1])}.`
  );
}
