// The map on the page: its picture, cursor, legend and zoom.
import { button, element, find, freshContext, setText } from "../dom.js";
import { clampCell } from "../model/grid.js";
import { drawMap } from "./draw.js";
import { pressKey } from "./keyboard.js";
import { describe, showLegend } from "./legend.js";
import { listenToPointer } from "./pointer.js";
import { chosenTool, listenToTools } from "./tools.js";
import { Viewport } from "./viewport.js";

const ZOOM_STEP = 1.6;

/** @type {(viewport: Viewport, redraw: () => void) => (factor: number) => void} */
function listenToZoom(viewport, redraw) {
  /** @type {(factor: number, pointer?: MouseEvent) => void} */
  const zoom = (factor, pointer) => {
    viewport.zoomBy(factor, pointer);
    redraw();
  };
  button("zoom-in").onclick = () => zoom(ZOOM_STEP);
  button("zoom-out").onclick = () => zoom(1 / ZOOM_STEP);
  viewport.frame.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 300), event);
  };
  return zoom;
}

/** @type {(store: Store, redraw: () => void) => (figure: Figure) => void} */
export function createBoard(store, redraw) {
  const viewport = new Viewport();
  const { frame } = viewport;
  const zoom = listenToZoom(viewport, redraw);
  let cursor = store.scene.grid.start;
  /** @type {Cell | null} */
  let hovered = null;

  listenToPointer(store, viewport, (cell) => {
    if (String(cell) !== String(hovered)) redraw();
    hovered = cell;
  });
  frame.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (["+", "=", "-"].includes(event.key)) zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    const next = pressKey(event, store, cursor);
    if (!next) return;
    event.preventDefault();
    frame.classList.add("by-keys");
    viewport.reveal((cursor = next));
    redraw();
  });
  frame.addEventListener("pointerdown", () => frame.classList.remove("by-keys"));
  for (const type of ["scroll", "focus", "blur", "touchmove"]) frame.addEventListener(type, redraw);
  listenToTools(redraw);
  new ResizeObserver(redraw).observe(frame);

  return (figure) => {
    const { grid } = store.scene;
    cursor = clampCell(grid, cursor);
    const keyed = frame.matches(":focus-visible, .by-keys:focus") ? cursor : null;
    const pointed = keyed ?? (hovered && clampCell(grid, hovered));
    viewport.layOut(grid);
    drawMap(freshContext(find("canvas", HTMLCanvasElement)), viewport.view, grid, figure, keyed);
    frame.dataset.tool = chosenTool();
    frame.ariaLabel = `Map of ${grid.rows} rows and ${grid.cols} columns`;
    setText(element("cell"), pointed ? describe(grid, figure, pointed) : "");
    setText(element("cell-spoken"), keyed ? describe(grid, figure, keyed) : "");
    element("keys").hidden = !keyed;
    showLegend(grid, figure);
    button("zoom-in").ariaDisabled = String(!viewport.canZoomIn);
    button("zoom-out").ariaDisabled = String(!viewport.canZoomOut);
  };
}
