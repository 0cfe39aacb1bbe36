// The cells as an image of one pixel each, kept until they or their colours change.
import { colour } from "../dom.js";

/** Points of "plasma" by Smith and van der Walt, as in the library's pictures. */
export const HEAT = ["#f0f921", "#fdc527", "#f89540", "#e66c5c", "#cc4778", "#aa2395", "#7e03a8"];

/** Colours are blended in this many steps. */
const SHADES = 96;

const image = document.createElement("canvas");
/** @type {unknown[]} */
let drawnFrom = [];

/** @param {string} hex */
const channelsOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** @param {number[]} channels */
const pixelOf = (channels) => new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];

/** Gives the pixel for a share from 0 to 1. @type {(stops: string[]) => (s: number) => number} */
function ramp(stops) {
  const points = stops.map(channelsOf);
  const pixels = Array.from({ length: SHADES + 1 }, (_, shade) => {
    const place = (shade / SHADES) * (points.length - 1);
    const [from, to] = [points[Math.floor(place)], points[Math.ceil(place)]];
    return pixelOf(from.map((channel, i) => Math.round(channel + (to[i] - channel) * (place % 1))));
  });
  return (share) => pixels[Math.round(share * SHADES)];
}

/** How far along the heat's colours a value is. @type {(heat: Heat, value: number) => number} */
export const shareOf = ({ most }, value) => (most > 0 ? Math.min(1, value / most) : 0);

/** @type {(grid: Grid, figure: Figure) => HTMLCanvasElement} */
export function groundImage({ rows, cols, cells, costs }, { reach, odd, heat }) {
  const tinted = reach ?? odd;
  const tints = reach ? ["in-reach", "wall-in-reach"] : ["odd", "wall"];
  const colours = ["open", "wall", "solid", ...tints, "solid"].map(colour);
  const sources = [cells, costs, tinted, heat, colours.join()];
  if (sources.every((source, i) => source === drawnFrom[i])) return image;
  drawnFrom = sources;

  const palette = colours.map((hex) => pixelOf(channelsOf(hex)));
  const terrain = ramp(["least-terrain", "cheap-terrain", "dear-terrain"].map(colour));
  const warmth = ramp(HEAT);
  const data = new ImageData(cols, rows);
  const pixels = new Uint32Array(data.data.buffer);
  for (let i = 0; i < cells.length; i++) {
    if (heat && heat.values[i] < Infinity) pixels[i] = warmth(shareOf(heat, heat.values[i]));
    else if (tinted?.[i]) pixels[i] = palette[cells[i] + 3];
    // A cost keeps its colour whatever else is drawn: 2 is half way along, and 8 four fifths.
    else if (costs && costs[i] !== 1) pixels[i] = terrain(1 - 2 / (costs[i] + 2));
    else pixels[i] = palette[cells[i]];
  }
  image.width = cols;
  image.height = rows;
  image.getContext("2d")?.putImageData(data, 0, 0);
  return image;
}
