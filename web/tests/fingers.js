// Real touches, which Chromium turns into scrolling, pinching and taps as a phone does.

const STEPS = 4;

export class Fingers {
  static async on(page) {
    return Object.assign(new Fingers(), { session: await page.context().newCDPSession(page) });
  }

  /** Each point is the [x, y] of a finger that is down. */
  #send(type, points, timestamp) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  down(...points) {
    this.points = points;
    return this.#send("touchStart", points);
  }

  /** Moves every finger in a straight line to its target. */
  async move(targets) {
    const from = this.points;
    for (let step = 1; step <= STEPS; step++) {
      const part = (at, to) => at + ((to - at) * step) / STEPS;
      this.points = from.map((point, i) => point.map((at, axis) => part(at, targets[i][axis])));
      await this.#send("touchMove", this.points);
    }
  }

  up() {
    return this.#send("touchEnd", []);
  }

  /** One finger that leaps to each point in turn, at full speed however busy the machine is. */
  async flick(first, ...others) {
    let seconds = Date.now() / 1000;
    await this.#send("touchStart", [first], seconds);
    for (const point of others) await this.#send("touchMove", [point], (seconds += 0.01));
    await this.#send("touchEnd", [], seconds);
  }

  /** One finger through these points. It rests before it lifts, so that nothing is flung. */
  async drag(first, ...others) {
    await this.down(first);
    for (const point of others) await this.move([point]);
    await new Promise((resolve) => setTimeout(resolve, 120));
    await this.up();
  }
}
