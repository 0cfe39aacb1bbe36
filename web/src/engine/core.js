// Calls the library, through web/bridge, in WebAssembly.
import { MOST_CELLS, MOST_GOALS, MOST_SIDE, sizeFits } from "../model/grid.js";
import { DIAGONALS, QUESTIONS } from "../model/scene.js";

/**
 * @import { Cell } from "../model/grid.js"
 * @import { Progress, Reading, ReadRequest, Solution, SolveRequest } from "./protocol.js"
 * @typedef {object} Bridge
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {(name: number, text: number, size: number, mostCells: number) => void} read
 * @property {(cells: number, request: number) => void} solve
 */

const NONE = -1;
const WASI_NOT_SUPPORTED = 52;

/** @type {(numbers: Int32Array) => Cell[]} */
const pairs = (numbers) =>
  Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);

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
    this.#bridge = /** @type {Bridge} */ (/** @type {unknown} */ (exports));
    this.#bridge._initialize();
  }

  /** @type {(request: SolveRequest) => Solution} */
  solve = ({ grid, query, seconds }) => {
    // In the order that web/bridge/solve.c gives.
    const request = Int32Array.of(
      grid.rows,
      grid.cols,
      QUESTIONS.indexOf(query.question),
      query.breaks ?? NONE,
      query.moves ?? NONE,
      DIAGONALS.indexOf(query.diagonal ?? "never"),
      query.breakCost ?? 0,
      ...[query.nearest, query.byMoves, query.noRoute].map((flag) => (flag ? 1 : 0)),
      ...grid.start,
      grid.goals.length,
      ...grid.goals.flat(),
    );
    this.#deadline = performance.now() + 1000 * seconds;
    this.#call(this.#bridge.solve, grid.cells, new Uint8Array(request.buffer));
    const [json, sentence, details] = ["json", "sentence", "details"].map(this.#text);
    return { answer: JSON.parse(json), json, sentence, details };
  };

  /** @type {(request: ReadRequest) => Reading} */
  read = ({ name, bytes }) => {
    this.#call(
      (title, text) => this.#bridge.read(title, text, bytes.length, MOST_CELLS),
      new TextEncoder().encode(`${name}\0`),
      bytes,
    );
    const [rows, cols, breaks, moves, hasMore] = this.#numbers("header");
    if (!sizeFits(rows, cols))
      throw new Error(
        `this map is ${rows} × ${cols}, and the page takes up to ${MOST_SIDE} cells a side and ` +
          `${MOST_CELLS.toLocaleString("en")} in all; the wend command takes larger ones`,
      );
    const goals = pairs(this.#numbers("goals"));
    if (goals.length > MOST_GOALS)
      throw new Error(`this map has ${goals.length} goals, and the page takes up to ${MOST_GOALS}`);
    const notes = this.#text("notes").split("\n").filter(Boolean);
    const [start = [0, 0]] = pairs(this.#numbers("start"));
    if (goals.length === 0) goals.push([rows - 1, cols - 1]);
    if (hasMore) notes.push("More follows this map in the text; only the first map is shown.");
    const grid = { rows, cols, cells: this.#bytes("cells"), start, goals };
    return { grid, breaks, moves, notes };
  };

  /** @type {(entry: (a: number, b: number) => void, ...inputs: Uint8Array[]) => void} */
  #call = (entry, ...inputs) => {
    const { memory, malloc, free } = this.#bridge;
    this.#streams.clear();
    const addresses = inputs.map((input) => malloc(input.length + 1) >>> 0);
    try {
      if (addresses.includes(0)) throw new Error("the browser has no memory left for this map");
      inputs.forEach((input, i) => new Uint8Array(memory.buffer).set(input, addresses[i]));
      entry(addresses[0], addresses[1]);
    } finally {
      addresses.forEach((address) => free(address));
    }
    if (this.#streams.has("error")) throw new Error(this.#text("error"));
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
  #numbers = (stream) => new Int32Array(this.#bytes(stream).buffer);
}
