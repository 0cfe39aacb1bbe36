// The cells as an image of one pixel each, kept until they or their colours change.
import { colour } from "../dom.js";

const image = document.createElement("canvas");
/** @type {unknown[]} */
let drawnFrom = [];

/** @param {string} hex */
function pixelOf(hex) {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/** @type {(grid: Grid, figure: Figure) => HTMLCanvasElement} */
export function groundImage({ rows, cols, cells }, { reach, odd }) {
  const tinted = reach ?? odd;
  const tints = reach ? ["in-reach", "wall-in-reach"] : ["odd", "wall"];
  const colours = ["open", "wall", "solid", ...tints, "solid"].map(colour);
  const sources = [cells, tinted, colours.join()];
  if (sources.every((source, i) => source === drawnFrom[i])) return image;
  drawnFrom = sources;

  const palette = Uint32Array.from(colours, pixelOf);
  const data = new ImageData(cols, rows);
  const pixels = new Uint32Array(data.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = palette[cells[i] + (tinted?.[i] ? 3 : 0)];
  image.width = cols;
  image.height = rows;
  image.getContext("2d")?.putImageData(data, 0, 0);
  return image;
}
