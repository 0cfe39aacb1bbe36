// Keeps the scene and the address bar in step.
import { readLink, writeLink } from "./model/link.js";
import { showNotice } from "./panels/messages.js";

/** Browsers refuse to rewrite the address many times a second. */
const SETTLE_MS = 300;

/** Null if there is no link, or a bad one, which gets a notice. */
export function sceneInAddress() {
  if (location.hash.length <= 1) return null;
  try {
    const scene = readLink(location.hash.slice(1));
    showNotice("");
    return scene;
  } catch (error) {
    showNotice(/** @type {Error} */ (error).message);
    return null;
  }
}

/** @param {Store} store */
export function followAddress(store) {
  let timer = 0;
  store.addEventListener("change", () => {
    clearTimeout(timer);
    const write = () => history.replaceState(history.state, "", `#${writeLink(store.scene) ?? ""}`);
    timer = setTimeout(write, SETTLE_MS);
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    const scene = sceneInAddress();
    if (scene) store.change(scene);
  });
}
