// Keeps an answer up to date with a question that keeps changing. Only the latest question waits.
// A run that it makes useless may finish if it is quick, which keeps a dragged slider live, and is
// cancelled if not. A hard question is tried with rising time limits, so that what has been proved
// is shown early and survives a cancel.

/**
 * @typedef {{grid: Grid, query: Query}} Job
 * @typedef {Job & {answer?: Answer, error?: string}} Outcome
 */

const PATIENCE_MS = 300;

/** @type {(a: Job | null, b: Job | null) => boolean} */
const sameJob = (a, b) =>
  a?.grid === b?.grid && JSON.stringify(a?.query) === JSON.stringify(b?.query);

/**
 * An answer that a time limit cut short, as the library words it when it is cancelled.
 * @type {(answer: Answer) => Answer}
 */
export function asCancelled(answer) {
  const reason = /** @type {const} */ ({ code: "cancelled", text: "it was cancelled" });
  return {
    ...answer,
    reason: reason.code,
    reasonText: reason.text,
    text: answer.text.replace(String(answer.reasonText), reason.text),
    json: `${JSON.stringify({ ...JSON.parse(answer.json), reason })}\n`,
  };
}

export class Lane extends EventTarget {
  /** @type {Job | null} */ #job = null;
  /** @type {number[]} the time limits still to try */ #limits = [];
  /** @type {{job: Job, began: number} | null} */ #run = null;
  /** @type {Outcome | null} */ #outcome = null;
  /** @type {Progress | null} */ progress = null;
  /** Since when the outcome has been out of date. */ #waitingSince = 0;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
  }

  get busy() {
    return this.#limits.length > 0;
  }

  /** Whether it has been busy for long enough to say so. */
  get slow() {
    return this.busy && performance.now() >= this.#waitingSince + PATIENCE_MS;
  }

  /** The outcome of the latest question, if there is one yet. */
  get current() {
    return sameJob(this.#outcome, this.#job) ? this.#outcome : null;
  }

  /** The same, or for a moment that of an earlier question like it, so that nothing flickers. */
  get recent() {
    const [old, job] = [this.#outcome, this.#job];
    const alike =
      old?.query.question === job?.query.question &&
      old?.grid.rows === job?.grid.rows &&
      old?.grid.cols === job?.grid.cols;
    return alike && this.busy && !this.slow ? old : this.current;
  }

  /** @type {(job: Job | null, limits: number[]) => void} */
  ask = (job, limits) => {
    if (sameJob(job, this.#job)) return;
    if (this.current || !this.busy) this.#waitingSince = performance.now();
    this.#job = job;
    this.#begin(job ? limits : []);
  };

  /** Asks again. @param {number[]} limits */
  persist(limits) {
    this.#begin(limits);
  }

  /**
   * Ends in "cancelled", with all that the finished tries have proved. If there is none, the
   * library is asked for 0 seconds, and so gives its own cancelled answer.
   */
  stop() {
    if (!this.busy) return;
    const { current } = this;
    if (current?.answer?.reason === "time-limit")
      this.#outcome = { ...current, answer: asCancelled(current.answer) };
    this.#engine.cancel();
    this.#begin(current ? [] : [0]);
  }

  /** @param {number[]} limits */
  #begin(limits) {
    // A copy, so that #work can tell a run that began before now from one that it wants.
    this.#job &&= { ...this.#job };
    this.#limits = limits;
    this.progress = null;
    const run = this.#run;
    if (run) {
      const grace = run.began + PATIENCE_MS - performance.now();
      setTimeout(() => run === this.#run && this.#engine.cancel(), grace);
    } else {
      this.#work();
    }
    setTimeout(() => this.slow && this.#notify(), PATIENCE_MS + 10);
    this.#notify();
  }

  async #work() {
    while (this.#job && this.busy) {
      const job = this.#job;
      this.#run = { job, began: performance.now() };
      const outcome = await this.#solve(job, this.#limits[0]);
      if (outcome) this.#outcome = outcome;
      if (outcome && job !== this.#job) this.#waitingSince = performance.now();
      if (job === this.#job) {
        const timedOut = outcome?.answer?.reason === "time-limit";
        this.#limits = timedOut ? this.#limits.slice(1) : [];
      }
      this.#notify();
    }
    this.#run = null;
  }

  /** @type {(job: Job, seconds: number) => Promise<Outcome | null>} */
  #solve = async (job, seconds) => {
    try {
      const answer = await this.#engine.call("solve", { ...job, seconds }, (progress) => {
        if (job === this.#job) this.progress = progress;
        this.#notify();
      });
      return answer && { ...job, answer };
    } catch (error) {
      return { ...job, error: /** @type {Error} */ (error).message };
    }
  };

  #notify() {
    this.dispatchEvent(new Event("change"));
  }
}
