// Brings maps in from text that is typed, pasted, dropped or in a file.
import { button, element, find, input } from "../dom.js";
import { fragmentIn } from "../model/link.js";
import { asSentence, withoutSettings } from "../words.js";
import { choicesFor } from "./choices.js";
import { showNotice, showToast } from "./messages.js";
import { isNumberBox } from "./numbers.js";
import { sceneFrom } from "./source.js";

const MOST_MEGABYTES = 40;
const PASTED = "text";
const OTHER_FORMATS = /\.(png|jpe?g|gif|bmp|p[bgpn]m|npy|tm[xj]|ya?ml)$/i;
const ONLY_TEXT =
  "The page reads text maps. Images, NumPy files, and ROS and Tiled maps need the wend command.";

/** The reader's "map.txt:2: cause" as a sentence. @type {(m: string, name: string) => string} */
function causeIn(message, name) {
  const rest = message.startsWith(`${name}:`) ? message.slice(name.length) : message;
  const [, line, cause] = /^(?::(\d+))?(?:: )?(.*)/s.exec(rest) ?? [];
  const place = [name !== PASTED && `in ${name}`, line && `line ${line}`]
    .filter(Boolean)
    .join(", ");
  // The file's name is the user's, and is left as it is.
  return asSentence((place && `${place}: `) + withoutSettings(cause));
}

/** In the dialog if that is open. @type {(cause: string, controls?: Node[]) => void} */
function refuse(cause, controls = []) {
  const words = `That map cannot be used${controls.length > 0 ? " yet" : ""}. ${cause}`;
  if (!find("import-dialog", HTMLDialogElement).open) return showNotice(words, controls);
  element("import-error").textContent = words;
  element("import-choices").replaceChildren(...controls);
}

/** @type {(store: Store, engine: Engine, request: ReadRequest) => Promise<void>} */
async function bringIn(store, engine, request) {
  try {
    const readings = await engine.call("read", request);
    if (!readings) return;
    store.change(sceneFrom({ request, readings, reading: 0, case: 0 }));
    find("import-dialog", HTMLDialogElement).close();
    showNotice("");
    const [{ rows, cols }, { title, about }] = [store.scene.grid, readings[0]];
    showToast(`Read a map of ${rows} × ${cols}${about ? `, as an input of ${title}` : ""}`);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (OTHER_FORMATS.test(request.name)) return refuse(ONLY_TEXT);
    const choices = choicesFor(message, request, (again) => bringIn(store, engine, again));
    refuse(causeIn(message, request.name), choices);
  }
}

/** @type {(source: File | string) => Promise<ReadRequest>} */
async function requestFor(source) {
  const blob = source instanceof File ? source : new Blob([source]);
  if (blob.size > MOST_MEGABYTES * 1e6)
    throw new Error(`The page reads up to ${MOST_MEGABYTES} MB; the wend command reads more.`);
  const name = source instanceof File ? source.name : PASTED;
  return { name, bytes: new Uint8Array(await blob.arrayBuffer()) };
}

/** A field keeps only what belongs in it. @type {(to: EventTarget | null, t: string) => boolean} */
const isTyping = (target, text) =>
  target instanceof HTMLTextAreaElement || (isNumberBox(target) && /^[\d.,]+$/.test(text.trim()));

/** @type {(use: (source: File | string) => void) => void} */
function listenToTransfers(use) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    // A spreadsheet puts a picture of its cells beside their text.
    const text = data?.getData("text/plain") ?? "";
    const file = event.type === "paste" && /[\t\n]/.test(text.trim()) ? null : data?.files[0];
    const source = file ?? (isTyping(event.target, text) ? "" : text);
    if (!source) return;
    event.preventDefault();
    use(source);
  }
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    receive(event, event.dataTransfer);
  });
}

/**
 * Returns the function that reads a text again, with other options.
 * @type {(store: Store, engine: Engine) => (request: ReadRequest) => void}
 */
export function listenToImports(store, engine) {
  const read = (/** @type {ReadRequest} */ request) => bringIn(store, engine, request);
  /** @param {File | string} source */
  function use(source) {
    // A link to a copy of the page on someone else's disk can be opened only in this way.
    const fragment = typeof source === "string" && fragmentIn(source);
    if (!fragment) return requestFor(source).then(read, ({ message }) => refuse(message));
    find("import-dialog", HTMLDialogElement).close();
    location.hash = fragment;
  }
  listenToTransfers(use);

  const chooser = input("import-file");
  function forgetRefusal() {
    for (const id of ["import-error", "import-choices"]) element(id).replaceChildren();
  }
  element("import-text").oninput = forgetRefusal;
  button("import").onclick = () => {
    forgetRefusal();
    find("import-dialog", HTMLDialogElement).showModal();
  };
  button("import-read").onclick = () => use(find("import-text", HTMLTextAreaElement).value);
  button("import-choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.length) use(chooser.files[0]);
    chooser.value = "";
  };
  return read;
}
