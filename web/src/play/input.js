// Turns a finger, a mouse or keys on the board into aims for the referee.
import { ARROW_KEYS, letterOf } from "../dom.js";
import { sameCell } from "../model/grid.js";

/**
 * @typedef {[row: number, col: number]} Spot in cells, so that 0.5, 0.5 is the middle of the first
 */

const SAMPLES_PER_CELL = 4;
/** A drag enters a cell once it is this near to the middle, and so not where it cuts a corner. */
const ENTERING_RADIUS = 0.46;

/** @type {(board: SVGSVGElement, event: PointerEvent) => Spot} */
function spotOf(board, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return [y, x];
}

/** @type {(spot: Spot) => Cell} */
const cellAt = ([row, col]) => [Math.floor(row), Math.floor(col)];

/**
 * A quick drag is reported only every few cells. These are the cells that it entered on the way.
 * @type {(from: Spot, to: Spot) => Cell[]}
 */
function cellsEntered(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.ceil(Math.hypot(down, right) * SAMPLES_PER_CELL);
  return Array.from({ length }, (_, i) => (i + 1) / length).flatMap((part) => {
    /** @type {Spot} */
    const spot = [from[0] + part * down, from[1] + part * right];
    const cell = cellAt(spot);
    const distance = Math.hypot(spot[0] - cell[0] - 0.5, spot[1] - cell[1] - 0.5);
    return distance <= ENTERING_RADIUS ? [cell] : [];
  });
}

/** @type {(board: SVGSVGElement, game: Game) => void} */
export function listenToDrags(board, game) {
  /** @type {{first: PointerEvent, round: Round, spot: Spot, cell: Cell} | null} */
  let drag = null;
  board.addEventListener("pointerdown", (first) => {
    if (first.button !== 0 || !first.isPrimary || !game.round) return;
    const spot = spotOf(board, first);
    drag = { first, round: game.round, spot, cell: cellAt(spot) };
    board.setPointerCapture(first.pointerId);
    game.move([{ press: drag.cell }], first);
  });
  board.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.first.pointerId || drag.round !== game.round) return;
    const aims = [];
    // The browser joins the movements of one frame, and would cut the corner between two.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const spot = spotOf(board, each);
      for (const cell of cellsEntered(drag.spot, spot))
        if (!sameCell(cell, drag.cell)) aims.push({ drag: (drag.cell = cell) });
      drag.spot = spot;
    }
    if (aims.length > 0) game.move(aims, drag.first);
  });
  // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
  board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  board.addEventListener("lostpointercapture", () => (drag = null));
}

/**
 * The keys work wherever the focus is, except in a menu. So a choice that is made by pointing hands
 * the focus on to the board.
 * @type {(screen: HTMLElement, board: SVGElement, game: Game) => void}
 */
export function listenToKeys(screen, board, game) {
  let byKeys = false;
  screen.addEventListener("pointerdown", () => (byKeys = false));
  screen.addEventListener("change", () => byKeys || board.focus());
  screen.addEventListener("keydown", (event) => {
    byKeys = true;
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (altKey || target instanceof HTMLSelectElement || target instanceof HTMLInputElement) return;
    const step = ARROW_KEYS[key];
    if (ctrlKey || metaKey ? letterOf(event) === "z" : key === "Backspace") game.undo();
    else if (step && !ctrlKey && !metaKey) game.move([{ step }]);
    else return;
    event.preventDefault();
  });
}
