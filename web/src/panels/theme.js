// Light or dark: the system's choice, until the user makes one, which the browser then keeps.
import { button } from "../dom.js";
import { recall, remember } from "../storage.js";

/** @param {() => void} redraw */
export function followTheme(redraw) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = ["light", "dark"].find((theme) => theme === recall("theme"));
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  function show() {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    button("theme").ariaPressed = String(isDark());
    redraw();
  }
  system.onchange = show;
  button("theme").onclick = () => {
    chosen = isDark() ? "light" : "dark";
    remember("theme", chosen);
    show();
  };
  show();
}
