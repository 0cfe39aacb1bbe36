// Fingers on the map. A tap uses the tool, a swipe scrolls, and two fingers zoom and pan. A drag
// edits only if it begins on an end, or after the user has tapped a tool to take it in hand.
import { element, setText } from "../dom.js";
import { chosenTool } from "./tools.js";

/**
 * @typedef {(event: PointerEvent) => void} Drag
 * @typedef {object} Editor `grip` is how many pixels away an end can be picked up
 * @property {(event: PointerEvent, grip: number) => boolean} isOnEnd
 * @property {(first: PointerEvent, grip?: number) => Drag | null} beginDrag
 */

/** In pixels. A finger that moves less than SLOP has tapped. */
const SLOP = 8;
const FINGER_GRIP = 18;

const HINTS = {
  taps: "Tap a cell to change it. To draw by dragging, tap a tool.",
  draws: "Drag to draw. To scroll instead, tap the tool again.",
  pans: "Swipe to scroll, and pinch to zoom.",
};

/** Returns a function that tells what one finger does now. */
function followTools() {
  /** @type {string | null} */
  let inHand = null;
  const mode = () => (chosenTool() === "pan" ? "pans" : chosenTool() === inHand ? "draws" : "taps");
  function show() {
    document.body.dataset.finger = mode();
    setText(element("finger-hint"), HINTS[mode()]);
  }
  // Unlike a change, a click also comes from the tool that is already chosen.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "tool")
      inHand = target.value === inHand ? null : target.value;
    show();
  });
  show();
  return mode;
}

/** The point between two fingers, and how far apart they are. @param {TouchList} touches */
function spanOf({ 0: a, 1: b }) {
  return {
    clientX: (a.clientX + b.clientX) / 2,
    clientY: (a.clientY + b.clientY) / 2,
    length: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}

/** Touch events, unlike pointer events, outlast a scroll. @param {Viewport} viewport */
function listenToPinch(viewport) {
  /** @type {ReturnType<typeof spanOf> | null} */
  let last = null;
  /** @param {TouchEvent} event */
  function follow(event) {
    const span = event.touches.length > 1 ? spanOf(event.touches) : null;
    if (span && event.cancelable) event.preventDefault();
    if (span && last && event.type === "touchmove")
      viewport.zoomBy(span.length / last.length, last, span);
    last = span;
  }
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"]))
    viewport.frame.addEventListener(type, follow, { passive: false });
}

/** @type {(store: Store, viewport: Viewport, editor: Editor) => void} */
export function listenToFingers(store, viewport, { isOnEnd, beginDrag }) {
  const { frame } = viewport;
  const mode = followTools();
  /**
   * The one finger that is down. `drag` is undefined for as long as it may still be a tap.
   * @type {{first: PointerEvent, before: Scene, edits: boolean, drag?: Drag | null} | null}
   */
  let finger = null;

  // The second finger of a pinch may land late, and anywhere. It takes back what the first drew.
  addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    if (!event.isPrimary && finger?.drag && store.scene !== finger.before) store.undo();
    finger = null;
    if (!event.isPrimary || event.target !== element("canvas") || mode() === "pans") return;
    const edits = mode() === "draws" || isOnEnd(event, FINGER_GRIP);
    finger = { first: event, before: store.scene, edits };
  });
  frame.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger?.first.pointerId) return;
    const { first, edits } = finger;
    const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (finger.drag === undefined && moved >= SLOP)
      finger.drag = edits ? beginDrag(first, mode() === "taps" ? FINGER_GRIP : undefined) : null;
    finger.drag?.(event);
  });
  frame.addEventListener("pointerup", (event) => {
    if (event.pointerId !== finger?.first.pointerId) return;
    if (finger.drag === undefined) beginDrag(finger.first)?.(finger.first);
    finger = null;
  });
  frame.addEventListener("pointercancel", () => (finger = null));

  // This keeps the browser from scrolling under a pen, or under a finger that edits.
  let isPen = false;
  frame.addEventListener("pointerdown", ({ pointerType }) => (isPen = pointerType === "pen"));
  /** @param {TouchEvent} event */
  const hold = (event) => (isPen || finger?.edits) && event.cancelable && event.preventDefault();
  frame.addEventListener("touchstart", hold, { passive: false });
  listenToPinch(viewport);
}
