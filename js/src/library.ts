// libwend as a WebAssembly instance, and the memory of one call to it.
//
// Nothing that a user holds points into the instance. It keeps only a solver and a cache of maps,
// so it can be dropped between any two calls, and users have nothing to free.
import type { Cell } from "./cells.js";
import { errorOf } from "./errors.js";
import type { Functions, Pointer, Status } from "./functions.js";
import { MapCache } from "./map-cache.js";
import { WASM_IN_BASE64 } from "./wasm.js";

const WASI_NOT_SUPPORTED = 52;

/** An instance never gives memory back, so one that has grown by more than this is dropped. */
const MOST_IDLE_BYTES = 256 << 20;

/** A cell of a route takes about 70 bytes as an array, and a full heap would end the process. */
const MOST_CELLS = 2e7;
const MOST_LETTERS = 6 * MOST_CELLS; // of JSON
const TOO_LARGE = "the answer has too many cells for JavaScript; `noRoute: true` leaves them out";

type TypedArray = Uint8Array | Int32Array | Float64Array;
type ArrayType<T> = { new (buffer: ArrayBuffer, at: number, length: number): T } & Pick<
  TypedArray,
  "BYTES_PER_ELEMENT"
>;

export class Library {
  readonly c: Functions;
  readonly solver: Pointer;
  readonly maps = new MapCache(this);
  /** The wend_error of every call. */
  readonly error: Pointer;
  /** A place for a function to put a pointer or a count. */
  readonly out: Pointer;
  /** Gives a wend_poll_result while the solver works. */
  poll: (progress: Pointer) => number = () => 0;
  /** The last error that the library reported, as opposed to one that interrupted it. */
  refusal: unknown;

  readonly #encoder = new TextEncoder();
  readonly #decoder = new TextDecoder();
  readonly #owned: [Pointer, (handle: Pointer) => void][] = [];
  #views = { bytes: new Uint8Array(), words: new Int32Array() };
  #written = "";

  constructor(module: object) {
    const decoder = new TextDecoder(); // its own, since a piece may end within a character
    const host = {
      write: (text: Pointer, size: number) => {
        if (this.#written.length > MOST_LETTERS) throw new RangeError(TOO_LARGE);
        this.#written += decoder.decode(this.#bytes(text, size), { stream: true });
      },
      poll: (progress: Pointer) => this.poll(progress),
    };
    // libwend's only system call looks at the environment, which is empty. libc links a few more.
    const environ_sizes_get = (...sizes: Pointer[]) => {
      for (const size of sizes) this.#bytes(size, 4).fill(0);
      return 0;
    };
    const wasi_snapshot_preview1 = new Proxy(
      { environ_sizes_get },
      { get: (known, name) => Reflect.get(known, name) ?? (() => WASI_NOT_SUPPORTED) },
    );
    const { exports } = new WebAssembly.Instance(module, { host, wasi_snapshot_preview1 });
    const c = (this.c = exports as unknown as Functions);
    c._initialize();
    this.error = c.malloc(c.glue_error_size());
    this.out = c.malloc(4);
    this.solver = this.result(c.wend_solver_create(0, this.out, this.error));
  }

  /** Throws unless the status is WEND_OK. */
  ok(status: Status): void {
    if (status === 0) return;
    const message = this.textAt(this.c.glue_error_message(this.error));
    throw (this.refusal = errorOf(status, message, this.c.glue_error_line(this.error)));
  }

  /** What the last function left in `out`. */
  result(status: Status = 0): number {
    this.ok(status);
    return this.#memory().words[this.out >>> 2] >>> 0;
  }

  /** The same for a handle, which is destroyed when the call ends. */
  made(status: Status, destroy: (handle: Pointer) => void): Pointer {
    return this.own(this.result(status), destroy);
  }

  own(handle: Pointer, destroy: (handle: Pointer) => void): Pointer {
    this.#owned.push([handle, destroy]);
    return handle;
  }

  /** Destroys what the call has made, newest first. */
  release(): void {
    for (let last; (last = this.#owned.pop());) last[1](last[0]);
  }

  // To the library. Each block lasts until the call ends.

  room(size: number): Pointer {
    const block = size < 2 ** 31 ? this.c.malloc(size || 1) >>> 0 : 0;
    if (!block) throw (this.refusal = new RangeError("there is not enough memory"));
    return this.own(block, this.c.free);
  }

  array({ buffer, byteOffset, byteLength }: TypedArray): Pointer {
    const block = this.room(byteLength);
    this.#bytes(block, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
    return block;
  }

  text(text: string): Pointer {
    const most = 3 * text.length; // bytes of UTF-8
    const block = this.room(most + 1);
    const { written } = this.#encoder.encodeInto(text, this.#bytes(block, most));
    this.#memory().bytes[block + written] = 0;
    return block;
  }

  cells(cells: readonly Cell[]): Pointer {
    const block = this.room(8 * cells.length);
    cells.forEach((cell, i) => this.#memory().words.set(cell, block / 4 + 2 * i));
    return block;
  }

  // From the library

  /** Valid only until the next function, which may move the memory. */
  view<T>(type: ArrayType<T>, at: Pointer, length: number): T {
    return new type(this.c.memory.buffer, at >>> 0, length);
  }

  /** A view of a new array that a function fills. */
  filled<T>(type: ArrayType<T>, length: number, fill: (array: Pointer) => void): T {
    const block = this.room(length * type.BYTES_PER_ELEMENT);
    fill(block);
    return this.view(type, block, length);
  }

  textAt(text: Pointer): string {
    const rest = this.#bytes(text, Infinity);
    return this.#decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** The cells that a getter gives. By default it has left their count in `out`. */
  cellsAt(cells: Pointer, count = this.result()): Cell[] {
    if (cells && count > MOST_CELLS) throw new RangeError(TOO_LARGE);
    const { words } = this.#memory();
    const list = new Array<Cell>(cells ? count : 0);
    for (let i = 0, at = cells >>> 2; i < list.length; i++, at += 2)
      list[i] = [words[at], words[at + 1]];
    return list;
  }

  /** The text that the last function wrote through glue_writer. */
  written(status: Status): string {
    const text = this.#written;
    this.#written = "";
    this.ok(status);
    return text;
  }

  /** The bytes that the instance holds. */
  get size(): number {
    return this.#memory().bytes.length;
  }

  /** A view is empty once the memory has grown. */
  #memory() {
    if (this.#views.bytes.length === 0) {
      const { buffer } = this.c.memory;
      this.#views = { bytes: new Uint8Array(buffer), words: new Int32Array(buffer) };
    }
    return this.#views;
  }

  #bytes(at: Pointer, size: number): Uint8Array {
    return this.#memory().bytes.subarray(at >>> 0, (at >>> 0) + size);
  }
}

/** A number that the library may not have. */
export const optional = (value: number | bigint): number | null =>
  value < 0 ? null : Number(value);

let compiled: WebAssembly.Module | undefined;
let idle: Library | undefined;
let isBusy = false;

function compile(): WebAssembly.Module {
  const letters = atob(WASM_IN_BASE64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

/** Runs one call, and then frees all that it made. */
export function withLibrary<T>(call: (library: Library) => T): T {
  if (isBusy) throw new Error("`progress` cannot ask a question or edit a grid");
  const library = idle ?? new Library((compiled ??= compile()));
  idle = undefined;
  isBusy = true;
  let isSound = true;
  try {
    return call(library);
  } catch (error) {
    // Any other error, such as a full stack, may have left a C function half done.
    isSound = error === library.refusal;
    throw error;
  } finally {
    isBusy = false;
    if (isSound && library.size <= MOST_IDLE_BYTES + 4 * library.maps.bytes) {
      library.release();
      idle = library;
    }
  }
}
