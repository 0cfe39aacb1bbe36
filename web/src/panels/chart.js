// The curve of a tradeoff, or the bars of a count. A click picks the closest point.
import { optionWithin } from "../board/figure.js";
import { element, find, setText } from "../dom.js";
import { counted } from "../words.js";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {"curve" | "bars"} kind
 * @property {{x: number, y: number, words: string}[]} points by rising x
 * @property {number} chosen the place of the point to stress, or -1
 * @property {(x: number) => Partial<Scene>} pick
 */

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 8, 26, 20];
const MOST_DOTS = 30;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} value */
const brief = (value) => (value < 1e15 ? COMPACT.format(value) : value.toExponential(0));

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
      words: `${counted(breaks, "break")}: ${plain ? counted(cost, "move") : +cost.toFixed(3)}`,
    })),
    chosen: chosen ? options.indexOf(chosen) : -1,
    pick: (breaks) => ({ breaks }),
  };
}

/** @type {(counts: Map<number, bigint>, scene: Scene) => Chart} */
function countChart(counts, scene) {
  const points = Array.from(counts, ([moves, count]) => ({
    x: moves,
    y: Math.min(Number(count), 1e300),
    words: `${counted(moves, "move")}: ${brief(Number(count))}`,
  }));
  return {
    title: "Routes of each length, in moves",
    kind: "bars",
    points,
    chosen: scene.countOneLength ? points.findIndex(({ x }) => x === scene.moves) : -1,
    pick: (moves) => ({ moves, countOneLength: true }),
  };
}

/** Round whole numbers. @type {(least: number, most: number, count: number) => number[]} */
function ticks(least, most, count) {
  const rough = Math.max(1, (most - least) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => Element} */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/**
 * Returns where it put each x.
 * @type {(plot: SVGElement, chart: Chart) => (x: number) => number}
 */
function drawChart(plot, { kind, points, chosen }) {
  const { width, height } = plot.getBoundingClientRect();
  const [first, last] = [points[0].x, points[points.length - 1].x];
  const pad = kind === "bars" ? 1 : Math.max(0.4, (last - first) / 40);
  const highest = points.reduce((most, { y }) => Math.max(most, y), 1);
  const lowest =
    kind === "bars" ? 0 : Math.max(0, 1.15 * points[points.length - 1].y - 0.15 * highest - 1);
  const unit = (width - LEFT - RIGHT) / (last - first + 2 * pad);
  const base = height - BOTTOM;
  const across = (/** @type {number} */ x) => LEFT + (x - first + pad) * unit;
  const up = (/** @type {number} */ y) => base - ((y - lowest) / (highest - lowest)) * (base - TOP);

  const shapes = ticks(lowest, highest, 5).flatMap((y) => [
    shape("line", { class: "rule", x1: LEFT, x2: width - RIGHT, y1: up(y), y2: up(y) }),
    shape("text", { x: LEFT - 6, y: up(y) + 4, "text-anchor": "end" }, brief(y)),
  ]);
  for (const x of ticks(first, last, 8))
    shapes.push(shape("text", { x: across(x), y: height - 3, "text-anchor": "middle" }, `${x}`));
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
  const label = { class: "value", x: width - RIGHT, y: 16, "text-anchor": "end" };
  plot.replaceChildren(...shapes, shape("text", label, points[chosen]?.words));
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
