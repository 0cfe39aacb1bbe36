// One worker, for one request at a time. A page from a file cannot share memory with its worker, so
// the only way to cancel is to end the worker; the next request starts another.

/** @typedef {{script: string, module: WebAssembly.Module}} Program */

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
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} request
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Calls[Name][1] | null>} null if it was cancelled
   */
  call(name, request, onProgress) {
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
        else resolve(/** @type {Calls[Name][1]} */ (data.result));
      };
      worker.postMessage([name, request]);
    });
  }
}
