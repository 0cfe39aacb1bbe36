// The curve of a tradeoff, or the bars of a count. A click picks the closest point.
import { optionWithin } from "../board/figure.js";
import { element, find, setText, shape } from "../dom.js";
import { amount, counted, countedRoughly } from "../words.js";
import { ticks, widest } from "./axis.js";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {"curve" | "bars"} kind
 * @property {{x: number, y: number, words: string}[]} points by rising x
 * @property {number} [zeros] how many last digits each y has lost, to fit in a number
 * @property {number} chosen the place of the point to stress, or -1
 * @property {(x: number) => Partial<Scene>} pick
 */

const [RIGHT, TOP, BOTTOM, GAP, LETTER_WIDTH] = [8, 26, 20, 6, 7.5];
/** In pixels, as style/answer.css has it. */
const CAPTION_SIZE = 12;
const MOST_DOTS = 30;
const MOST_DIGITS = 14;

/** @type {(options: Route[], scene: Scene, complete: boolean) => Chart} */
function tradeoffChart(options, scene, complete) {
  const plain = options.every(({ cost, moves }) => cost === moves);
  const chosen = optionWithin(options, scene.breaks);
  return {
    title: `${plain ? "Moves" : "Cost"} against walls broken${complete ? "" : ", so far"}`,
    kind: "curve",
    points: options.map(({ breaks, cost }) => ({
      x: breaks,
      y: cost,
      words: `${counted(breaks, "break")}: ${plain ? counted(cost, "move") : amount(cost)}`,
    })),
    chosen: chosen ? options.indexOf(chosen) : -1,
    pick: (breaks) => ({ breaks }),
  };
}

/** @type {(counts: Map<number, bigint>, scene: Scene) => Chart} */
function countChart(counts, scene) {
  const zeros = Math.max(0, widest(Array.from(counts.values(), String)) - MOST_DIGITS);
  const points = Array.from(counts, ([moves, count]) => ({
    x: moves,
    y: Number(count / 10n ** BigInt(zeros)),
    words: `${counted(moves, "move")}: ${countedRoughly(count, "route").toLowerCase()}`,
  }));
  return {
    title: "Routes of each length, in moves",
    kind: "bars",
    points,
    zeros,
    chosen: scene.countOneLength ? points.findIndex(({ x }) => x === scene.moves) : -1,
    pick: (moves) => ({ moves, countOneLength: true }),
  };
}

/**
 * Returns where it put each x.
 * @type {(plot: SVGElement, chart: Chart) => (x: number) => number}
 */
function drawChart(plot, { kind, points, zeros, chosen }) {
  const { width, height } = plot.getBoundingClientRect();
  const [first, last] = [points[0].x, points[points.length - 1].x];
  const pad = kind === "bars" ? 1 : Math.max(0.4, (last - first) / 40);
  const highest = points.reduce((most, { y }) => Math.max(most, y), 1);
  const lowest =
    kind === "bars" ? 0 : Math.max(0, 1.15 * points[points.length - 1].y - 0.15 * highest - 1);
  const levels = ticks(lowest, highest, 5, zeros);
  const left = GAP + LETTER_WIDTH * widest(levels.map(({ label }) => label));
  const unit = (width - left - RIGHT) / (last - first + 2 * pad);
  const base = height - BOTTOM;
  const across = (/** @type {number} */ x) => left + (x - first + pad) * unit;
  const up = (/** @type {number} */ y) => base - ((y - lowest) / (highest - lowest)) * (base - TOP);

  const shapes = levels.flatMap(({ at, label }) => [
    shape("line", { class: "rule", x1: left, x2: width - RIGHT, y1: up(at), y2: up(at) }),
    shape("text", { class: "level", x: left - GAP, y: up(at) + 4, "text-anchor": "end" }, label),
  ]);
  const labelWidth = LETTER_WIDTH * amount(last).length;
  const gaps = Math.min(8, (width - left - RIGHT) / (labelWidth + 2 * GAP));
  for (const { at, label } of ticks(first, last, gaps)) {
    const x = Math.min(across(at), width - labelWidth / 2);
    shapes.push(shape("text", { x, y: height - 3, "text-anchor": "middle" }, label));
  }
  if (kind === "curve") {
    const line = points.map(({ x, y }) => `${across(x)},${up(y)}`).join(" ");
    shapes.push(shape("polyline", { class: "curve", points: line }));
  }
  points.forEach(({ x, y }, i) => {
    const stress = i === chosen ? " chosen" : "";
    const tall = Math.max(1, base - up(y));
    const bar = { x: across(x - 0.8), y: base - tall, width: 1.6 * unit, height: tall };
    const dot = { class: `point${stress}`, cx: across(x), cy: up(y), r: stress ? 6 : 3.5 };
    if (kind === "bars") shapes.push(shape("rect", { class: `bar${stress}`, ...bar }));
    else if (stress || points.length <= MOST_DOTS) shapes.push(shape("circle", dot));
  });
  const corner = { class: "value", x: width - RIGHT, y: 16, "text-anchor": "end" };
  const caption = /** @type {SVGTextElement} */ (shape("text", corner, points[chosen]?.words));
  plot.replaceChildren(...shapes, caption);
  const room = (width - RIGHT) / caption.getComputedTextLength();
  if (room < 1) caption.style.fontSize = `${Math.floor(CAPTION_SIZE * room)}px`;
  return across;
}

/** @type {(store: Store) => (survey: Answer | undefined) => void} */
export function createChart(store) {
  const plot = find("plot", SVGElement);
  return (survey) => {
    const chart = survey?.options
      ? tradeoffChart(survey.options, store.scene, survey.verdict === "yes")
      : countChart(survey?.byMoves ?? new Map(), store.scene);
    element("chart").hidden = chart.points.length < 2;
    if (chart.points.length < 2) return;
    setText(element("chart-title"), chart.title);
    const spoken = chart.points.slice(0, MOST_DOTS);
    plot.ariaLabel = spoken.map(({ words }) => words).join("; ");
    const across = drawChart(plot, chart);
    plot.onpointerdown = ({ clientX }) => {
      const at = clientX - plot.getBoundingClientRect().left;
      const distance = (/** @type {{x: number}} */ { x }) => Math.abs(across(x) - at);
      const closest = chart.points.reduce((a, b) => (distance(b) < distance(a) ? b : a));
      store.change(chart.pick(closest.x));
    };
  };
}
