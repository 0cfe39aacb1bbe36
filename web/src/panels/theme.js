// Light or dark: the system's choice, until the user makes one.
import { button } from "../dom.js";

/** @param {() => void} redraw */
export function followTheme(redraw) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  /** @param {boolean} dark */
  function use(dark) {
    dataset.theme = dark ? "dark" : "light";
    button("theme").ariaPressed = String(dark);
    redraw();
  }
  system.onchange = () => use(system.matches);
  button("theme").onclick = () => use(dataset.theme !== "dark");
  use(system.matches);
}
