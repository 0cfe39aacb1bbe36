// Drawing, dragging and panning with a mouse or a pen. touch.js says when a finger does the same.
import { clampCell, endsOf, sameCell } from "../model/grid.js";
import { actionAt, chosenTool, moving } from "./tools.js";
import { listenToFingers } from "./touch.js";

/** An end can be picked up from this far, in pixels, however small its cell. */
const GRIP = 9;

/**
 * @param {Store} store
 * @param {Viewport} viewport
 * @param {(cell: Cell | null) => void} onHover
 */
export function listenToPointer(store, viewport, onHover) {
  const { frame } = viewport;
  /** @type {((event: PointerEvent) => void) | null} */
  let drag = null;

  /** @param {Cell} cell */
  function endNear([row, col], grip = GRIP) {
    const reach = chosenTool() === "erase" ? -1 : Math.floor(grip / viewport.view.size);
    return endsOf(store.scene.grid).findIndex(
      (end) => Math.max(Math.abs(end[0] - row), Math.abs(end[1] - col)) <= reach,
    );
  }

  /** @param {PointerEvent} event */
  function cellOnMap(event) {
    const cell = viewport.cellAt(event);
    const onMap = sameCell(cell, clampCell(store.scene.grid, cell));
    return onMap && event.target !== frame ? cell : null;
  }

  /** @type {(first: PointerEvent, grip?: number) => typeof drag} */
  function beginDrag(first, grip) {
    if (chosenTool() === "pan") return panning(frame, first);
    const cell = cellOnMap(first);
    if (!cell) return null;
    const end = endNear(cell, grip);
    const action = end >= 0 ? moving(end) : actionAt(chosenTool(), store.scene.grid, cell);
    let last = cell;
    return (event) => {
      const { grid } = store.scene;
      const next = clampCell(grid, viewport.cellAt(event));
      store.change({ grid: action?.(grid, clampCell(grid, last), next) ?? grid }, first);
      last = next;
    };
  }

  listenToFingers(store, viewport, {
    beginDrag,
    isOnEnd: (event, grip) => endNear(viewport.cellAt(event), grip) >= 0,
  });
  frame.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.pointerType === "touch" || event.target === frame) return;
    drag = beginDrag(event);
    if (drag) /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    drag?.(event);
  });
  frame.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    drag?.(event);
    const cell = cellOnMap(event);
    frame.classList.toggle("over-end", cell !== null && endNear(cell) >= 0);
    onHover(cell);
  });
  frame.addEventListener("lostpointercapture", () => (drag = null));
  frame.addEventListener("pointerleave", () => onHover(null));
}

/** @type {(frame: HTMLElement, first: PointerEvent) => (event: PointerEvent) => void} */
function panning(frame, first) {
  const [x, y] = [frame.scrollLeft + first.clientX, frame.scrollTop + first.clientY];
  return (event) => frame.scrollTo(x - event.clientX, y - event.clientY);
}
