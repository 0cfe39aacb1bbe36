// The whole map as a PNG, drawn as on the page.
import { colour } from "../dom.js";
import { drawMap } from "./draw.js";

/** In pixels. */
const [LARGEST_CELL, WANTED_SIDE, MARGIN] = [64, 2048, 12];

/** @type {(grid: Grid, figure: Figure) => Promise<Blob>} */
export function pictureOf(grid, figure) {
  const fitting = Math.floor(WANTED_SIDE / Math.max(grid.rows, grid.cols));
  const size = Math.max(1, Math.min(LARGEST_CELL, fitting));
  const [width, height] = [grid.cols, grid.rows].map((cells) => cells * size + 2 * MARGIN);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.fillStyle = colour("paper");
  pen.fillRect(0, 0, width, height);
  drawMap(pen, { left: MARGIN, top: MARGIN, size, width, height }, grid, figure, null);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large")))),
  );
}
