// Small helpers for the page's elements.

/** @typedef {{label: string, act: () => void}} Choice */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);

/** @param {string} name */
export const radios = (name) =>
  [...document.getElementsByName(name)].filter((radio) => radio instanceof HTMLInputElement);

/**
 * Leaves the same text alone, lest it be read out again.
 * @type {(e: Node, text: string) => void}
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * The key in lower case. With a Korean or Russian layout, it is the Latin letter of the same key.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key = "", code }) =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();

/** The step that each arrow key stands for. @type {Record<string, Cell | undefined>} */
export const ARROW_KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @type {(choice: Choice) => HTMLButtonElement} */
export const buttonFor = ({ label, act }) =>
  Object.assign(document.createElement("button"), {
    type: "button",
    textContent: label,
    onclick: act,
  });

/** @type {(tag: string, attributes: Record<string, unknown>, text?: string) => SVGElement} */
export function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** A colour of style/theme.css, as #rrggbb. @param {string} name */
export const colour = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** A cleared context that draws in CSS pixels. @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
