// Holds the scene, with undo and redo.

const MOST_STEPS = 200;
const MOST_BYTES_KEPT = 128e6;

export class Store extends EventTarget {
  /** @type {Scene[]} */ #past = [];
  /** @type {Scene[]} */ #future = [];
  /** @type {unknown} */ #gesture = null;

  /** @param {Scene} scene */
  constructor(scene) {
    super();
    this.scene = scene;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Partial<Scene>} changes
   * @param {unknown} [gesture] changes in a row with the same gesture are undone as one
   */
  change(changes, gesture = {}) {
    const keys = /** @type {(keyof Scene)[]} */ (Object.keys(changes));
    if (keys.every((key) => changes[key] === this.scene[key])) return;
    if (gesture !== this.#gesture) this.#remember();
    this.#future = [];
    this.#show({ ...this.scene, ...changes }, gesture);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #remember() {
    this.#past.push(this.scene);
    const { cells, costs, symbols } = this.scene.grid;
    const bytes = cells.length + (costs?.byteLength ?? 0) + (symbols?.length ?? 0);
    const steps = Math.min(MOST_STEPS, Math.ceil(MOST_BYTES_KEPT / bytes));
    this.#past = this.#past.slice(-steps);
  }

  /** @type {(from: Scene[], to: Scene[]) => void} */
  #travel = (from, to) => {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.scene);
    this.#show(scene, null);
  };

  /** @type {(scene: Scene, gesture: unknown) => void} */
  #show = (scene, gesture) => {
    this.scene = scene;
    this.#gesture = gesture;
    this.dispatchEvent(new Event("change"));
  };
}
