// Calls the library, through web/bridge, in WebAssembly.
import { MOST_CELLS, MOST_GOALS, MOST_SIDE, sizeFits } from "../model/grid.js";
import { endRules } from "../model/queries.js";
import { QUESTIONS } from "../model/scene.js";

/**
 * @typedef {object} Bridge
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @typedef {"rules" | "read" | "solve"} Entry a function of web/bridge
 */

const WASI_NOT_SUPPORTED = 52;

/** @type {(numbers: Int32Array) => Cell[]} */
const pairs = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);

/** Texts as C has them. @param {unknown[]} texts */
const encoded = (...texts) => new TextEncoder().encode(texts.map((text) => `${text}\0`).join(""));

export class Core {
  /** @type {Map<string, Uint8Array[]>} */ #streams = new Map();
  #deadline = Infinity;
  #bridge;

  /**
   * @param {WebAssembly.Module} module
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(module, onProgress) {
    const host = {
      /** @type {(stream: number, address: number, size: number) => void} */
      write: (stream, address, size) => this.#append(stream >>> 0, address >>> 0, size),
      /** @type {(fraction: number, best: number, atMost: number, undecided: number) => boolean} */
      poll: (fraction, best, atMost, undecided) => {
        onProgress({ fraction, best, atMost, undecided });
        return performance.now() < this.#deadline;
      },
    };
    // libwend makes no system call but to look at the environment, which is empty. The C library
    // links a few more.
    const environment = {
      /** @type {(...addresses: number[]) => number} */
      environ_sizes_get: (...addresses) => {
        for (const at of addresses) new DataView(this.#bridge.memory.buffer).setUint32(at, 0);
        return 0;
      },
    };
    const system = new Proxy(environment, {
      get: (known, name) => Reflect.get(known, name) ?? (() => WASI_NOT_SUPPORTED),
    });
    const { exports } = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1: system });
    this.#bridge = /** @type {Bridge & Record<Entry, (...words: number[]) => void>} */ (
      /** @type {unknown} */ (exports)
    );
    this.#bridge._initialize();
  }

  /** @type {(request: null) => RuleTable} */
  rules = () => {
    this.#call("rules", []);
    const questions = this.#numbers("questions");
    return new Map(this.#lines("names").map((name, i) => [name, questions[i]]));
  };

  /** A query that wants no route gets no evidence. @type {(request: SolveRequest) => Solution} */
  solve = ({ grid, query: { question, rules }, seconds }) => {
    const named = encoded(...[...endRules(grid), ...Object.entries(rules)].flat(), "");
    const numbers = [grid.rows, grid.cols, QUESTIONS.indexOf(question), rules["no-route"] ? 0 : 1];
    this.#deadline = performance.now() + 1000 * seconds;
    this.#call("solve", [grid.cells, named], ...numbers);
    const [json, sentence, details] = ["json", "sentence", "details"].map(this.#text);
    const answer = JSON.parse(json);
    const reach = this.#streams.has("reach") ? this.#bytes("reach") : undefined;
    const shortest = this.#streams.has("shortest") ? pairs(this.#numbers("shortest")) : undefined;
    return { answer, json, sentence, details, reach, shortest };
  };

  /** @type {(request: ReadRequest) => Reading} */
  read = ({ name, bytes }) => {
    this.#call("read", [encoded(name), bytes], bytes.length);
    const [rows, cols, breaks, moves, hasMore] = this.#numbers("header");
    if (!sizeFits(rows, cols))
      throw new Error(
        `this map is ${rows} × ${cols}, and the page takes up to ${MOST_SIDE} cells a side and ` +
          `${MOST_CELLS.toLocaleString("en")} in all; the wend command takes larger ones`,
      );
    const goals = pairs(this.#numbers("goals"));
    if (goals.length > MOST_GOALS)
      throw new Error(`this map has ${goals.length} goals, and the page takes up to ${MOST_GOALS}`);
    const notes = this.#lines("notes");
    const [start = [0, 0]] = pairs(this.#numbers("start"));
    if (goals.length === 0) goals.push([rows - 1, cols - 1]);
    if (hasMore) notes.push("More follows this map in the text; only the first map is shown.");
    const grid = { rows, cols, cells: this.#bytes("cells"), start, goals };
    return { grid, breaks, moves, notes };
  };

  /**
   * Calls the bridge with the address of a copy of each input, and then the numbers.
   * @type {(entry: Entry, inputs: Uint8Array[], ...numbers: number[]) => void}
   */
  #call = (entry, inputs, ...numbers) => {
    const { memory, malloc, free } = this.#bridge;
    this.#streams.clear();
    const addresses = inputs.map((input) => malloc(input.length + 1) >>> 0);
    try {
      if (addresses.includes(0)) throw new Error("the browser has no memory left for this map");
      inputs.forEach((input, i) => new Uint8Array(memory.buffer).set(input, addresses[i]));
      this.#bridge[entry](...addresses, ...numbers);
    } finally {
      addresses.forEach((address) => free(address));
    }
    if (this.#streams.has("error")) throw new Error(this.#lines("error")[0]);
  };

  /** @type {(stream: number, address: number, size: number) => void} */
  #append = (stream, address, size) => {
    const memory = new Uint8Array(this.#bridge.memory.buffer);
    const name = String.fromCharCode(...memory.subarray(stream, memory.indexOf(0, stream)));
    const chunks = this.#streams.get(name) ?? [];
    chunks.push(memory.slice(address, address + size));
    this.#streams.set(name, chunks);
  };

  /** @param {string} stream */
  #bytes = (stream) => {
    const chunks = this.#streams.get(stream) ?? [];
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    let filled = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    }
    return bytes;
  };

  /** @param {string} stream */
  #text = (stream) => new TextDecoder().decode(this.#bytes(stream));

  /** @param {string} stream */
  #lines = (stream) => this.#text(stream).split("\n").slice(0, -1);

  /** @param {string} stream */
  #numbers = (stream) => new Int32Array(this.#bytes(stream).buffer);
}
