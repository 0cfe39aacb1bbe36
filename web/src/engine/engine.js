// One worker, for one request at a time. A page from a file cannot share memory with its worker, so
// the only way to cancel is to end the worker; the next request starts another.

/**
 * @import { Progress, Reading, ReadRequest, Reply, Request } from "./protocol.js"
 * @import { Solution, SolveRequest } from "./protocol.js"
 * @typedef {{script: string, module: WebAssembly.Module}} Program
 */

/** @type {(script: string, wasmInBase64: string) => Promise<Program>} */
export async function loadProgram(script, wasmInBase64) {
  const bytes = Uint8Array.from(atob(wasmInBase64), (letter) => letter.charCodeAt(0));
  return {
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    module: await WebAssembly.compile(bytes),
  };
}

export class Engine {
  /** @type {Worker | null} */ #worker = null;
  /** @type {((result: null) => void) | null} */ #abandon = null;
  #program;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  /**
   * Null if it was cancelled.
   * @param {SolveRequest} solve
   * @param {(progress: Progress) => void} onProgress
   */
  solve(solve, onProgress) {
    return /** @type {Promise<Solution | null>} */ (this.#call({ solve }, onProgress));
  }

  /** Null if it was cancelled. @param {ReadRequest} read */
  read(read) {
    return /** @type {Promise<Reading | null>} */ (this.#call({ read }));
  }

  cancel() {
    if (!this.#abandon) return;
    this.#abandon(null);
    this.#abandon = null;
    this.#worker?.terminate();
    this.#worker = null;
  }

  #start() {
    const worker = new Worker(this.#program.script);
    worker.postMessage(this.#program.module);
    return worker;
  }

  /**
   * @param {Request} request
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<unknown>}
   */
  #call(request, onProgress) {
    this.cancel();
    const worker = (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#abandon = resolve;
      worker.onerror = (event) => {
        if (worker !== this.#worker) return;
        reject(new Error(`the solver failed (${event.message})`));
        this.cancel();
      };
      /** @param {MessageEvent<Reply>} event */
      worker.onmessage = ({ data }) => {
        if (worker !== this.#worker) return;
        if ("progress" in data) return onProgress?.(data.progress);
        this.#abandon = null;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage(request);
    });
  }
}
