// Which part of the map is in view, and how large. The browser scrolls an empty sheet of the map's
// size, under a canvas that is only as large as the view.
import { element } from "../dom.js";

/**
 * @typedef {object} View in CSS pixels
 * @property {number} left of the map, from the canvas's left
 * @property {number} top
 * @property {number} size of a cell
 * @property {number} width of the canvas
 * @property {number} height
 * @typedef {{clientX: number, clientY: number}} Point
 */

const LARGEST_CELL = 88;
/** Room for a mark on the edge that is larger than its cell. */
const MARGIN = 8;

export class Viewport {
  frame = element("board");
  #sheet = element("sheet");
  #canvas = element("canvas");
  #rows = 0;
  #cols = 0;
  #zoom = 1;
  #size = 1;

  get canZoomIn() {
    return this.#size < LARGEST_CELL;
  }

  get canZoomOut() {
    return this.#zoom > 1.001;
  }

  /** @returns {View} */
  get view() {
    const { clientWidth: width, clientHeight: height, scrollLeft, scrollTop } = this.frame;
    const size = this.#size;
    const left = Math.round(Math.max(MARGIN, (width - this.#cols * size) / 2) - scrollLeft);
    const top = Math.round(Math.max(MARGIN, (height - this.#rows * size) / 2) - scrollTop);
    return { left, top, size, width, height };
  }

  /** Fits a map of a new size to the frame. @param {{rows: number, cols: number}} grid */
  layOut({ rows, cols }) {
    if (rows !== this.#rows || cols !== this.#cols) this.#zoom = 1;
    [this.#rows, this.#cols] = [rows, cols];
    const { frame } = this;
    frame.style.setProperty("--shape", String(cols / rows));
    const fit = Math.min(
      (frame.offsetWidth - 2 * MARGIN - 1) / cols,
      (frame.offsetHeight - 2 * MARGIN - 1) / rows,
    );
    const size = Math.min(LARGEST_CELL, fit * this.#zoom);
    this.#size = size >= 6 ? Math.floor(size * devicePixelRatio) / devicePixelRatio : size;
    this.#sheet.style.width = `${cols * this.#size + 2 * MARGIN}px`;
    this.#sheet.style.height = `${rows * this.#size + 2 * MARGIN}px`;
    this.#canvas.style.width = this.#canvas.style.height = "0";
    const { clientWidth, clientHeight } = frame;
    this.#canvas.style.width = `${clientWidth}px`;
    this.#canvas.style.height = `${clientHeight}px`;
  }

  /**
   * Keeps in place the point under the pointer, or else the middle.
   * @param {number} factor
   * @param {Point} [pointer]
   * @param {Point} [moved] where that point goes instead, as between two fingers
   */
  zoomBy(factor, pointer, moved) {
    const before = this.view;
    const [x, y] = pointer ? this.#pointOf(pointer) : [before.width / 2, before.height / 2];
    const [toX, toY] = moved ? this.#pointOf(moved) : [x, y];
    if (factor < 1 || this.canZoomIn) this.#zoom = Math.max(1, this.#zoom * factor);
    this.layOut({ rows: this.#rows, cols: this.#cols });
    const grown = this.#size / before.size;
    this.frame.scrollTo(
      MARGIN + (x - before.left) * grown - toX,
      MARGIN + (y - before.top) * grown - toY,
    );
  }

  /** It may be off the map. @type {(pointer: MouseEvent) => Cell} */
  cellAt = (pointer) => {
    const { left, top, size } = this.view;
    const [x, y] = this.#pointOf(pointer);
    return [Math.floor((y - top) / size), Math.floor((x - left) / size)];
  };

  /** @param {Cell} cell */
  reveal([row, col]) {
    const { left, top, size, width, height } = this.view;
    /** @type {(at: number, room: number) => number} */
    const excess = (at, room) => Math.min(0, at - MARGIN) + Math.max(0, at + size + MARGIN - room);
    this.frame.scrollBy(excess(left + col * size, width), excess(top + row * size, height));
  }

  /** @param {Point} pointer */
  #pointOf({ clientX, clientY }) {
    const box = this.frame.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }
}
