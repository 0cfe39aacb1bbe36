// Turns where the player points into a line. The package's checker says whether each step is legal,
// and whether the line wins. This runs in a worker.
import { packageGrid } from "../engine/solve.js";
import { strokeBetween } from "../model/edits.js";
import { checkpointAt, sameCell } from "../model/grid.js";

/**
 * @typedef {{press: Cell} | {drag: Cell} | {step: Cell}} Aim
 *   the cell where a pointer went down, one that it moved into, or the direction of a key
 * @typedef {object} Standing
 * @property {Cell[]} line from the start
 * @property {number} breaks
 * @property {number} passed checkpoints
 * @property {boolean} won
 * @property {boolean} stuck no step is legal
 * @property {string} [refusal] the checker's fault for the last aim, if that went nowhere
 */

/** @type {Cell[]} */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** @type {(line: Cell[]) => Cell} */
const headOf = (line) => line[line.length - 1];

/** @type {(cell: Cell, step: Cell) => Cell} */
const beside = ([row, col], [down, right]) => [row + down, col + right];

/**
 * The ways from the head of the line to a cell: straight on, or round one corner to a cell that is
 * diagonally next to it. The way that first keeps the line's direction comes first.
 * @type {(line: Cell[], to: Cell) => Cell[][]}
 */
function waysTo(line, to) {
  const head = headOf(line);
  const [high, wide] = [Math.abs(to[0] - head[0]), Math.abs(to[1] - head[1])];
  if (high === 0 || wide === 0) return [strokeBetween(head, to).slice(1)];
  if (high > 1 || wide > 1) return [];
  /** @type {Cell[]} */
  const corners = [
    [head[0], to[1]],
    [to[0], head[1]],
  ];
  if (line.at(-2)?.[1] === head[1]) corners.reverse();
  return corners.map((corner) => [corner, to]);
}

class Referee {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.map = packageGrid(level.grid);
  }

  /** @param {Cell[]} line */
  passed(line) {
    return line.filter((cell) => checkpointAt(this.level.grid, cell) >= 0).length;
  }

  /**
   * Checks an unfinished line, as a route to its own head. With three checkpoints on it, it must
   * pass the first three in order.
   * @param {Cell[]} line
   */
  check(line) {
    const { grid, rules } = this.level;
    const most = typeof rules.moves === "number" ? rules.moves : grid.cells.length;
    const via = grid.via?.slice(0, this.passed(line));
    return this.map.checkRoute(line, { ...rules, to: headOf(line), via, moves: `0..${most}` });
  }

  /** @param {Cell[]} line */
  wins(line) {
    const { rules, moves } = this.level;
    return this.map.checkRoute(line, { moves, ...rules }).verdict === "yes";
  }

  /**
   * Takes the legal way that spends the fewest bombs.
   * @type {(line: Cell[], to: Cell) => {line: Cell[], refusal?: string}}
   */
  extend = (line, to) => {
    const tries = waysTo(line, to).map((way) => ({ way, ...this.check([...line, ...way]) }));
    const legal = tries.filter(({ verdict }) => verdict === "yes");
    const [best] = legal.sort((a, b) => Number(a.breaks) - Number(b.breaks));
    return best ? { line: [...line, ...best.way] } : { line, refusal: tries[0]?.fault ?? "jump" };
  };

  /** @type {(line: Cell[], aim: Aim) => {line: Cell[], refusal?: string}} */
  follow = (line, aim) => {
    const to =
      "step" in aim ? beside(headOf(line), aim.step) : "drag" in aim ? aim.drag : aim.press;
    const place = line.findIndex((cell) => sameCell(cell, to));
    if (place < 0) return this.extend(line, to);
    // Going back takes one cell, or two round a corner. A finger that only brushes an older part of
    // the line must not cut it there.
    const goesBack = "press" in aim || place >= line.length - 3;
    return goesBack ? { line: line.slice(0, place + 1) } : { line, refusal: "repeat" };
  };
}

/**
 * A line that has won takes no more aims.
 * @type {(request: {level: Level, line: Cell[], aims: Aim[]}) => Standing}
 */
export function judge({ level, line: before, aims }) {
  const referee = new Referee(level);
  /** @type {{line: Cell[], refusal?: string}} */
  let now = { line: before };
  for (const aim of aims) if (!referee.wins(now.line)) now = referee.follow(now.line, aim);
  const { line, refusal } = now;
  const onward = STEPS.map((step) => referee.check([...line, beside(headOf(line), step)]));
  return {
    line,
    refusal,
    breaks: referee.check(line).breaks ?? 0,
    passed: referee.passed(line),
    won: referee.wins(line),
    stuck: onward.every(({ verdict }) => verdict !== "yes"),
  };
}
