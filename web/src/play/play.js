// The puzzles' screen, which covers the editor while it is open. This joins its parts to the page.
import { button, find } from "../dom.js";
import { copy } from "../panels/copying.js";
import { showToast } from "../panels/messages.js";
import { asSentence } from "../words.js";
import { Game } from "./game.js";
import { listenToDrags, listenToKeys } from "./input.js";
import { puzzleOf } from "./level.js";
import { createMenu } from "./menu.js";
import * as saving from "./saving.js";
import { createView, say } from "./view.js";

/** Browsers refuse to rewrite the history many times a second, and it may stand in for storage. */
const SAVE_AFTER_MS = 300;

/** @type {(game: Game, store: Store, onLevel: (level: Level) => void) => () => void} */
function keepSaved(game, store, onLevel) {
  /** @type {Level | undefined} */
  let shown;
  let timer = 0;
  const save = () => game.round && saving.saveRound(game.round);
  game.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
    if (!game.round || game.round.level === shown) return;
    shown = game.round.level;
    saving.putInAddress(shown, store.scene);
    onLevel(shown);
  });
  addEventListener("pagehide", save);
  return save;
}

/** @type {(game: Game, store: Store, close: () => void) => void} */
function listenToSharing(game, store, close) {
  button("game-link").onclick = () => {
    if (!game.round) return;
    const { href } = new URL(`#${saving.puzzleLink(game.round.level.scene)}`, location.href);
    copy(href, "Link copied. It holds no solution.", (text) => say({ tone: "plain", text }));
  };
  button("game-edit").onclick = () => {
    if (!game.round) return;
    store.change(game.round.level.scene);
    close();
    showToast("To try your changes, choose Play, then “Play my map”.");
  };
  button("game-mine").onclick = () => {
    try {
      puzzleOf(store.scene);
      game.open(store.scene);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      say({ tone: "warning", text: asSentence(`The editor's map cannot be played: ${message}`) });
    }
  };
}

/** @type {(store: Store, engine: Engine) => void} */
export function createPlay(store, engine) {
  const [screen, board] = [find("game", HTMLDialogElement), find("game-board", SVGSVGElement)];
  const game = new Game(engine);
  const menu = createMenu(() => game.make(menu.order()));
  const save = keepSaved(game, store, menu.show);
  game.addEventListener("change", createView(game));
  listenToDrags(board, game);
  listenToKeys(screen, board, game);
  listenToSharing(game, store, close);
  let isOpen = false;

  /** Without a scene, it goes on with the last level, or makes one. @param {Scene} [scene] */
  function open(scene) {
    const saved = saving.savedRound();
    const resumes = saved && (!scene || saving.puzzleLink(scene) === saved.link);
    if (resumes) game.open(saved.scene, saved);
    else if (scene) game.open(scene);
    else game.make(menu.order());
    if (!screen.open) screen.showModal();
    isOpen = true;
    board.focus();
  }

  /** The dialog's own event comes later, when the editor may have rewritten the address. */
  function close() {
    if (!isOpen) return;
    isOpen = false;
    screen.close();
    save();
    game.leave();
    saving.takeFromAddress(store.scene);
  }

  function followAddress() {
    const scene = saving.puzzleInAddress();
    if (scene) open(scene);
    else close();
  }

  button("play").onclick = () => open();
  button("game-next").onclick = () => game.make(menu.order());
  button("game-undo").onclick = () => game.undo();
  button("game-restart").onclick = () => game.restart();
  button("game-close").onclick = close;
  screen.onclose = () => screen.open || close();
  // A map that is pasted or dropped goes to the editor.
  store.addEventListener("change", close);
  addEventListener("hashchange", followAddress);
  followAddress();
}
