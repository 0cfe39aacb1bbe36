// Brings maps in: examples, and text that is typed, pasted, dropped or in a file.
import { SETTING, asSentence, button, element, find, input, takesText } from "../dom.js";
import { EXAMPLES } from "../model/examples.js";
import { TOO_LARGE, fitsLink } from "../model/link.js";
import { DEFAULTS, MOST_NUMBER, seeksCheapest } from "../model/scene.js";
import { showNotice, showToast } from "./messages.js";

const MOST_MEGABYTES = 40;

/** @type {(engine: Engine, example: Example) => Promise<Scene | null>} */
export async function readExample(engine, { title, rules, map }) {
  const bytes = new TextEncoder().encode(map.trim());
  const reading = await engine.call("read", { name: title, bytes });
  return reading && { ...DEFAULTS, ...rules, grid: reading.grid };
}

/** A judge's header asks its own question. @type {(r: Reading, now: Scene) => Partial<Scene>} */
function changesFor({ grid, breaks, moves }, { question }) {
  if (moves >= 0)
    return { ...DEFAULTS, grid, question: "exact", moves: Math.min(moves, MOST_NUMBER) };
  if (breaks < 0) return { grid };
  question = seeksCheapest(question) ? question : "shortest";
  return { ...DEFAULTS, grid, question, breaks: Math.min(breaks, MOST_NUMBER) };
}

/** The reader may advise an option, and the page has none. @param {string} message */
const inPageWords = (message) =>
  asSentence(message) + (message.match(SETTING) ? " Options are for the wend command." : "");

/** @type {(store: Store, engine: Engine, source: File | string) => Promise<void>} */
async function bringIn(store, engine, source) {
  const dialog = find("import-dialog", HTMLDialogElement);
  const [name, blob] =
    source instanceof File ? [source.name, source] : ["text", new Blob([source])];
  try {
    if (blob.size > MOST_MEGABYTES * 1e6)
      throw new Error(`the page reads up to ${MOST_MEGABYTES} MB; the wend command reads more`);
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const reading = await engine.call("read", { name, bytes });
    if (!reading) return;
    store.change(changesFor(reading, store.scene));
    dialog.close();
    if (reading.moves >= 0) reading.notes.unshift("The header's third number is T.");
    if (reading.breaks >= 0) reading.notes.unshift("The header's third number is K.");
    if (!fitsLink(reading.grid)) reading.notes.push(TOO_LARGE);
    showNotice(reading.notes.map(inPageWords).join(" "));
    showToast(`Read a map of ${reading.grid.rows} × ${reading.grid.cols}`);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    const cause = message.replace(/^text:(\d+):/, "line $1:").replace(/^text: /, "");
    const refusal = inPageWords(`That map cannot be used: ${cause}`);
    if (dialog.open) element("import-error").textContent = refusal;
    else showNotice(refusal);
  }
}

/** @type {(use: (source: File | string) => void) => void} */
function listenToTransfers(use) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const source = data?.files[0] ?? (takesText(event.target) ? "" : data?.getData("text/plain"));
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

/** @type {(store: Store, engine: Engine) => void} */
export function listenToImports(store, engine) {
  const use = (/** @type {File | string} */ source) => bringIn(store, engine, source);
  listenToTransfers(use);

  const chooser = input("import-file");
  button("import").onclick = () => {
    element("import-error").textContent = "";
    find("import-dialog", HTMLDialogElement).showModal();
  };
  button("import-read").onclick = () => use(find("import-text", HTMLTextAreaElement).value);
  button("import-choose").onclick = () => chooser.click();
  chooser.onchange = () => {
    if (chooser.files?.length) use(chooser.files[0]);
    chooser.value = "";
  };

  const menu = find("examples", HTMLSelectElement);
  menu.append(...EXAMPLES.map(({ title }, i) => new Option(title, String(i))));
  menu.onchange = async () => {
    const scene = await readExample(engine, EXAMPLES[Number(menu.value)]);
    if (!scene) return;
    const chosen = menu.value;
    store.change(scene);
    menu.value = chosen;
    showNotice("");
    showToast(`Opened “${menu.selectedOptions[0].text}”`);
  };
  store.addEventListener("change", () => (menu.value = ""));
}
