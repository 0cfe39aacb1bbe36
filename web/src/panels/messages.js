// A notice stays until it is dismissed; a toast passes.
import { button, element } from "../dom.js";

const TOAST_MS = 2500;
let toastTimer = 0;

/**
 * Empty text takes the notice away.
 * @param {string} text
 * @param {Node[]} [controls] that settle what it says
 */
export function showNotice(text, controls = []) {
  element("notice-text").textContent = text;
  element("notice-choices").replaceChildren(...controls);
  element("notice").hidden = text === "";
  button("notice-close").onclick = () => showNotice("");
  if (text) element("notice").scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
export function showToast(text) {
  element("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element("toast").textContent = ""), TOAST_MS);
}
