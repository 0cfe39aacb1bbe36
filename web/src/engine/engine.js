// One worker, for one request at a time. A page from a file cannot share memory with its worker, so
// the only way to cancel is to end the worker; the next request starts another.

/** The address of the workers' script. @param {string} script */
export const loadProgram = (script) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

export class Engine {
  /** @type {Worker | null} */ #worker = null;
  /** @type {((result: null) => void) | null} */ #abandon = null;
  #program;

  /** @param {string} program from loadProgram */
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

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Calls[Name][0]} request
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Calls[Name][1] | null>} null if it was cancelled
   */
  call(name, request, onProgress) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(this.#program));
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
