// Takes the link, the map, the JSON or the command away.
import { button, find } from "../dom.js";
import { endsAreMarkable, gridText } from "../model/grid.js";
import { MOST_LINKED_CELLS, writeLink } from "../model/link.js";
import { commandLine, mainQuery } from "../model/queries.js";
import { showToast } from "./messages.js";

/** @type {(text: string, done: string) => Promise<void>} */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    showToast(done);
  } catch {
    const area = find("copy-text", HTMLTextAreaElement);
    area.value = text;
    find("copy-dialog", HTMLDialogElement).showModal();
    area.select();
  }
}

/** @type {(store: Store, lane: Lane) => void} */
export function listenToCopying(store, lane) {
  button("copy-link").onclick = () => {
    const link = writeLink(store.scene);
    const most = MOST_LINKED_CELLS.toLocaleString("en");
    if (link) copy(new URL(`#${link}`, location.href).href, "Link copied");
    else showToast(`A link holds up to ${most} cells. Copy the map or the command instead.`);
  };
  button("copy-map").onclick = () => {
    const { grid } = store.scene;
    const without = ", without its start and goal: a letter needs an open cell of its own";
    copy(gridText(grid), `Map copied${endsAreMarkable(grid) ? "" : without}`);
  };
  button("copy-json").onclick = () => {
    const json = lane.current?.solution?.json;
    if (json) copy(json, "JSON copied");
    else showToast("There is no answer to copy.");
  };
  button("copy-command").onclick = () => {
    const line = commandLine(store.scene.grid, mainQuery(store.scene));
    copy(line, "Command copied, with the map in it");
  };
}
