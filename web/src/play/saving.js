// Keeps a game across a reload. The address holds the level, and the browser's storage the line.
import { holdsPuzzle, readLink, writeLink } from "../model/link.js";
import { recall, remember } from "../storage.js";

/** @typedef {{link: string, scene: Scene, line: Cell[], difficulty?: string}} Saved */

/** A level is always small enough for one. @param {Scene} scene */
export const puzzleLink = (scene) => String(writeLink(scene, { play: true }));

/** Null for any other link. The editor says what is wrong with a bad one. */
export function puzzleInAddress() {
  const fragment = location.hash.slice(1);
  try {
    return holdsPuzzle(fragment) ? readLink(fragment) : null;
  } catch {
    return null;
  }
}

/**
 * The game has an entry of its own in the history, so Back leads to the editor. That entry also
 * keeps the editor's link, which a reload would else lose.
 * @type {(level: Level, editor: Scene) => void}
 */
export function putInAddress(level, editor) {
  const state = { ...history.state, editor: writeLink(editor) };
  const method = puzzleInAddress() ? "replaceState" : "pushState";
  history[method](state, "", `#${puzzleLink(level.scene)}`);
}

/** @param {Scene} editor */
export function takeFromAddress(editor) {
  if (puzzleInAddress()) history.pushState(history.state, "", `#${writeLink(editor) ?? ""}`);
}

/** @param {Round} round */
export function saveRound({ level: { scene, difficulty }, standing: { line, won } }) {
  remember("game", won ? "" : JSON.stringify({ link: puzzleLink(scene), line, difficulty }));
}

/** The game that was left unfinished, if any. @returns {Saved | undefined} */
export function savedRound() {
  try {
    const saved = JSON.parse(recall("game") ?? "");
    return { ...saved, scene: readLink(saved.link) };
  } catch {
    return undefined;
  }
}
