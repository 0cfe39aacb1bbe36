// Undo, redo, clearing and the map's size.
import { button, input, numberBox, takesText } from "../dom.js";
import { MOST_CELLS, MOST_SIDE, OPEN, resize, sizeFits } from "../model/grid.js";
import { TOO_LARGE, fitsLink } from "../model/link.js";
import { showNotice, showToast } from "./messages.js";

/** @type {(store: Store) => () => void} */
export function createToolbar(store) {
  /** @type {(rows: number, cols: number) => void} */
  function setSize(rows, cols) {
    if (!sizeFits(rows, cols))
      return showToast(`A map here has at most ${MOST_CELLS.toLocaleString("en")} cells.`);
    const before = store.scene.grid;
    const grid = resize(before, rows, cols);
    store.change({ grid });
    if (fitsLink(grid) !== fitsLink(before)) showNotice(fitsLink(grid) ? "" : TOO_LARGE);
  }
  input("rows").max = input("cols").max = String(MOST_SIDE);
  const showRows = numberBox(input("rows"), (rows) => setSize(rows, store.scene.grid.cols));
  const showCols = numberBox(input("cols"), (cols) => setSize(store.scene.grid.rows, cols));

  button("undo").onclick = () => store.undo();
  button("redo").onclick = () => store.redo();
  button("clear").onclick = () => {
    const { grid } = store.scene;
    if (grid.cells.some((kind) => kind !== OPEN))
      store.change({ grid: { ...grid, cells: new Uint8Array(grid.cells.length) } });
  };
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (takesText(event.target) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });

  return () => {
    showRows(store.scene.grid.rows);
    showCols(store.scene.grid.cols);
    button("undo").ariaDisabled = String(!store.canUndo);
    button("redo").ariaDisabled = String(!store.canRedo);
  };
}
