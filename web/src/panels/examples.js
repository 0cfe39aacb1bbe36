// The menu of examples.
import { find } from "../dom.js";
import { EXAMPLES } from "../model/examples.js";
import { DEFAULTS } from "../model/scene.js";
import { showNotice, showToast } from "./messages.js";

/** @type {(engine: Engine, example: Example) => Promise<Scene | null>} */
export async function readExample(engine, { title, rules, map, options = {} }) {
  const bytes = new TextEncoder().encode(map.trim());
  const readings = await engine.call("read", { name: title, bytes, options });
  return readings && { ...DEFAULTS, ...rules, grid: readings[0].cases[0].grid };
}

/** @type {(store: Store, engine: Engine) => void} */
export function listenToExamples(store, engine) {
  const menu = find("examples", HTMLSelectElement);
  menu.append(...EXAMPLES.map(({ title }, i) => new Option(title, String(i))));
  menu.onchange = async () => {
    const scene = await readExample(engine, EXAMPLES[Number(menu.value)]);
    if (!scene) return;
    const chosen = menu.value;
    store.change(scene);
    menu.value = chosen;
    showNotice("");
    showToast(`Opened “${menu.selectedOptions[0].text}”`);
  };
  store.addEventListener("change", () => (menu.value = ""));
}
