// Keeps the scene and the address bar in step.
import { find } from "./dom.js";
import { holdsPuzzle, readLink, writeLink } from "./model/link.js";
import { showNotice } from "./panels/messages.js";

/** Browsers refuse to rewrite the address many times a second. */
const SETTLE_MS = 300;

/** Null if there is no link, or a bad one, which gets a notice. */
export function sceneInAddress() {
  if (location.hash.length <= 1) return null;
  try {
    const scene = readLink(location.hash.slice(1));
    showNotice("");
    if (!holdsPuzzle(location.hash.slice(1))) return scene;
    // The editor would show the puzzle's solution, so it keeps the scene that it had.
    return history.state?.editor ? readLink(history.state.editor) : null;
  } catch (error) {
    showNotice(/** @type {Error} */ (error).message);
    return null;
  }
}

/** @param {Store} store */
export function followAddress(store) {
  let timer = 0;
  function write() {
    if (find("game", HTMLDialogElement).open) return;
    history.replaceState(history.state, "", `#${writeLink(store.scene) ?? ""}`);
  }
  store.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(write, SETTLE_MS);
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    const scene = sceneInAddress();
    if (!scene || holdsPuzzle(location.hash.slice(1))) return;
    if (writeLink(scene) !== writeLink(store.scene)) store.change(scene);
  });
}
