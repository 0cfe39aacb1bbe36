// Undo, redo, clearing and the map's size.
import { button, input, letterOf } from "../dom.js";
import { clear, resize } from "../model/edits.js";
import { MOST_CELLS, MOST_SIDE, sizeFits } from "../model/grid.js";
import { showToast } from "./messages.js";
import { isNumberBox, numberBox, undoTyping } from "./numbers.js";

/** @type {(store: Store) => () => void} */
export function createToolbar(store) {
  /** @type {(rows: number, cols: number) => void} */
  function setSize(rows, cols) {
    if (!sizeFits(rows, cols))
      return showToast(`A map here has at most ${MOST_CELLS.toLocaleString("en")} cells.`);
    store.change({ grid: resize(store.scene.grid, rows, cols) });
  }
  input("rows").max = input("cols").max = String(MOST_SIDE);
  const showRows = numberBox(input("rows"), (rows) => setSize(rows, store.scene.grid.cols));
  const showCols = numberBox(input("cols"), (cols) => setSize(store.scene.grid.rows, cols));

  button("undo").onclick = () => store.undo();
  button("redo").onclick = () => store.redo();
  button("clear").onclick = () => store.change({ grid: clear(store.scene.grid) });
  addEventListener("keydown", (event) => {
    const key = letterOf(event);
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (document.querySelector("dialog[open]")) return;
    // A field's own undo would put back its number, but not the rows that it cut off.
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else if (!undoTyping(event.target)) store.undo();
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history") || !isNumberBox(event.target)) return;
    event.preventDefault(); // the same, from the browser's menu
    if (event.inputType === "historyRedo") store.redo();
    else if (!undoTyping(event.target)) store.undo();
  });

  return () => {
    showRows(store.scene.grid.rows);
    showCols(store.scene.grid.cols);
    button("undo").ariaDisabled = String(!store.canUndo);
    button("redo").ariaDisabled = String(!store.canRedo);
  };
}
