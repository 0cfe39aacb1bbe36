// Takes the link, the map, the JSON, the command or a picture away.
import { pictureOf } from "../board/picture.js";
import { button, find } from "../dom.js";
import { writeLink } from "../model/link.js";
import { mainQuery } from "../model/queries.js";
import { commandLine, gridText } from "../model/text.js";
import { showToast } from "./messages.js";

/** @type {(text: string, done: string, tell?: typeof showToast) => Promise<void>} */
export async function copy(text, done, tell = showToast) {
  try {
    await navigator.clipboard.writeText(text);
    tell(done);
  } catch {
    const area = find("copy-text", HTMLTextAreaElement);
    area.value = text;
    find("copy-dialog", HTMLDialogElement).showModal();
    area.select();
  }
}

/** Saves it where the clipboard takes no pictures. @param {Promise<Blob>} picture */
async function copyPicture(picture) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    showToast("Picture copied");
  } catch {
    const href = URL.createObjectURL(await picture);
    Object.assign(document.createElement("a"), { href, download: "wend.png" }).click();
    showToast("Picture saved as wend.png");
  }
}

/** @type {(store: Store, lane: Lane, figure: () => Figure) => void} */
export function listenToCopying(store, lane, figure) {
  button("copy-picture").onclick = () => copyPicture(pictureOf(store.scene.grid, figure()));
  button("copy-link").onclick = () => {
    const link = writeLink(store.scene);
    if (link) copy(new URL(`#${link}`, location.href).href, "Link copied");
    else showToast("This map is too large for a link. Copy the map or the command instead.");
  };
  button("copy-map").onclick = () => copy(gridText(store.scene.grid), "Map copied");
  button("copy-json").onclick = () => {
    const json = lane.current?.answer?.json;
    if (json) copy(json, "JSON copied");
    else if (json === "") showToast("This answer is too large to copy. Copy the command instead.");
    else showToast("There is no answer to copy.");
  };
  button("copy-command").onclick = () => {
    const line = commandLine(store.scene.grid, mainQuery(store.scene));
    copy(line, "Command copied, with the map in it");
  };
}
