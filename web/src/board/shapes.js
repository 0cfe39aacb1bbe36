// The marks that stand on cells. They are those of the library's pictures, and each has a shape of
// its own, so that none depends on colour alone.
import { colour } from "../dom.js";
import { ARROWS, KEYS, roleOf } from "../model/grid.js";

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{x: number, y: number, size: number}} Spot a cell's centre and side, in pixels
 */

const LOCK_COLOURS = ["#e69f00", "#56b4e9", "#cc79a7", "#f0e442", "#7bc96f", "#b39ddb"];
export const INK = "#1c232b";

/** In pixels. Smaller text is left out. */
export const LEAST_FONT = 7;

/**
 * Centres the text on the spot.
 * @type {(pen: Pen, at: {x: number, y: number}, text: string, font: number, fill: string) => void}
 */
export function drawText(pen, { x, y }, text, font, fill) {
  if (font < LEAST_FONT) return;
  pen.fillStyle = fill;
  pen.font = `600 ${font}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(text, x, y + font * 0.36);
}

/** @type {(pen: Pen, x: number, y: number, half: number, fill: string) => void} */
function drawSquare(pen, x, y, half, fill) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, half / 4);
  pen.fill();
}

/** Shows terrain where a heat map covers its colour. @type {(pen: Pen, spot: Spot) => void} */
export function drawCorner(pen, { x, y, size }) {
  const leg = size * 0.3;
  const corner = new Path2D(
    `M ${x - size / 2 + 1} ${y - size / 2 + 1} h ${leg} l ${-leg} ${leg} Z`,
  );
  pen.fillStyle = colour("dear-terrain");
  pen.strokeStyle = colour("paper");
  pen.lineWidth = 1;
  pen.fill(corner);
  pen.stroke(corner);
}

/** A crossed square. @type {(pen: Pen, spot: Spot) => void} */
export function drawBroken(pen, { x, y, size }) {
  const half = Math.max(2.5, size * 0.36);
  const arm = half * 0.48;
  drawSquare(pen, x, y, half, colour("broken"));
  pen.strokeStyle = INK;
  pen.lineWidth = half / 5;
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(x - arm, y + side);
    pen.lineTo(x + arm, y - side);
  }
  pen.stroke();
}

/** A disc or a diamond. @type {(pen: Pen, spot: Spot, end: "start" | "goal") => void} */
export function drawEnd(pen, spot, end) {
  const { x, y } = spot;
  const radius = Math.max(6, spot.size * 0.38);
  const tip = radius * 1.25;
  const diamond = `M ${x} ${y - tip} L ${x + tip} ${y} L ${x} ${y + tip} L ${x - tip} ${y} Z`;
  const shape = new Path2D(end === "goal" ? diamond : "");
  if (end === "start") shape.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour(end);
  pen.strokeStyle = colour("paper");
  pen.lineWidth = 3;
  pen.stroke(shape);
  pen.fill(shape);
  if (radius >= 9) drawText(pen, spot, end === "start" ? "S" : "G", radius * 1.05, "white");
}

/** A tablet with its number. @type {(pen: Pen, spot: Spot, number: number) => void} */
export function drawCheckpoint(pen, spot, number) {
  const half = Math.max(4, spot.size * 0.33);
  drawSquare(pen, spot.x, spot.y, half + 1, colour("paper"));
  drawSquare(pen, spot.x, spot.y, half, colour("text"));
  drawText(pen, spot, String(number), half * (number < 10 ? 1.5 : 1.25), colour("paper"));
}

/** These point right, in a cell of side 1 whose centre is at 0, 0. */
const ARROW = new Path2D("M -.3 -.09 H .02 V -.27 L .36 0 L .02 .27 V .09 H -.3 Z");
const KEY = new Path2D(
  "M .04 -.07 H .44 V .2 H .33 V .07 H .26 V .16 H .17 V .07 H .04 A .25 .25 0 1 1 .04 -.07 Z",
);

/** @type {(pen: Pen, spot: Spot, shape: Path2D, turns: number, colours: string[]) => void} */
function drawShape(pen, { x, y, size }, shape, turns, [fill, outline]) {
  pen.save();
  pen.translate(x, y);
  pen.rotate((turns * Math.PI) / 2);
  pen.scale(size, size);
  pen.fillStyle = fill;
  pen.strokeStyle = outline;
  pen.lineWidth = 0.07;
  pen.stroke(shape);
  pen.fill(shape);
  pen.restore();
}

/** An arrow, a key or a door. @type {(pen: Pen, spot: Spot, symbol: string) => void} */
export function drawSymbol(pen, spot, symbol) {
  const { x, y, size } = spot;
  const role = roleOf(symbol);
  const lock = LOCK_COLOURS[KEYS.indexOf(symbol.toLowerCase()) % LOCK_COLOURS.length];
  if (role === "arrow") {
    drawShape(pen, spot, ARROW, ARROWS.indexOf(symbol), [colour("arrow"), colour("paper")]);
  } else if (role === "key") {
    drawShape(pen, spot, KEY, 0, [lock, INK]);
    const font = Math.max(size * 0.38, Math.min(size * 0.55, LEAST_FONT));
    drawText(pen, { x: x - size * 0.2, y: y - size * 0.03 }, symbol, font, INK);
  } else {
    drawSquare(pen, x, y, size * 0.46, INK);
    drawSquare(pen, x, y, size * 0.4, lock);
    drawText(pen, spot, symbol, size * 0.56, INK);
  }
}
