// The level that is being played, with its line and undo. All judging is done in a worker, so moves
// wait in a queue, and take effect in the order in which they were made.
import { sameCell } from "../model/grid.js";

/** @typedef {{level: Level, standing: Standing, past: Cell[][], gesture: unknown}} Round */

/** @type {(a: Cell[], b: Cell[]) => boolean} */
const sameLine = (a, b) => a.length === b.length && a.every((cell, i) => sameCell(cell, b[i]));

export class Game extends EventTarget {
  /** @type {Round | null} null while a level is on its way */ round = null;
  /** Why there is no level. */ failure = "";
  #queue = Promise.resolve();
  #waiting = 0;
  /** Rises with each level, so that moves that were meant for the last one are dropped. */
  #era = 0;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    super();
    this.#engine = engine;
  }

  get busy() {
    return this.#waiting > 0;
  }

  /** @param {Order} order */
  make(order) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#begin(() => this.#engine.call("makeLevel", { ...order, seed }), []);
  }

  /** @type {(scene: Scene, resumed?: {line: Cell[], difficulty?: string}) => void} */
  open = (scene, resumed) => {
    const study = async () => {
      const level = await this.#engine.call("studyLevel", scene);
      return level && { ...level, difficulty: resumed?.difficulty };
    };
    this.#begin(study, resumed?.line ?? []);
  };

  /** Drops the level, and ends any search for one. */
  leave() {
    this.#era++;
    this.#engine.cancel();
    this.round = null;
    this.failure = "";
  }

  /**
   * @param {Aim[]} aims
   * @param {unknown} [gesture] moves in a row with the same gesture are undone as one
   */
  move(aims, gesture = {}) {
    this.#play(gesture, ({ standing }) => [standing.line, aims]);
  }

  restart() {
    this.#play({}, ({ level }) => [[level.grid.start], []]);
  }

  undo() {
    this.#play(null, ({ past, standing }) => [past.pop() ?? standing.line, []]);
  }

  /** @type {(fetch: () => Promise<Level | null>, line: Cell[]) => void} */
  #begin = (fetch, line) => {
    this.leave();
    this.#enqueue(async () => {
      const level = await fetch();
      if (!level) return;
      const aims = line.map((press) => ({ press }));
      const standing = await this.#engine.call("judge", { level, line: [level.grid.start], aims });
      this.round = standing && { level, standing, past: [], gesture: null };
    });
  };

  /**
   * `plan` gives a line, and the aims to follow from it. Without a gesture, it cannot be undone.
   * @type {(gesture: unknown, plan: (round: Round) => [Cell[], Aim[]]) => void}
   */
  #play = (gesture, plan) => {
    const { round } = this;
    if (!round) return;
    this.#enqueue(async () => {
      const [line, aims] = plan(round);
      const standing = await this.#engine.call("judge", { level: round.level, line, aims });
      if (!standing) return;
      if (!sameLine(standing.line, round.standing.line)) {
        if (gesture && gesture !== round.gesture) round.past.push(round.standing.line);
        round.gesture = gesture;
      }
      round.standing = standing;
    });
  };

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const era = this.#era;
    this.#waiting++;
    this.dispatchEvent(new Event("change"));
    this.#queue = this.#queue.then(async () => {
      try {
        if (era === this.#era) await task();
      } catch (error) {
        this.round = null;
        this.failure = /** @type {Error} */ (error).message;
      }
      this.#waiting--;
      this.dispatchEvent(new Event("change"));
    });
  }
}
