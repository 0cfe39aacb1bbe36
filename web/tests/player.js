// Drives the puzzles' screen as a player does.
import { writeLink } from "../src/model/link.js";
import { DEFAULTS } from "../src/model/scene.js";
import { visit } from "./browser.js";

/** The link of a level such as "S.#/..G", in which 1 to 9 are checkpoints. */
export function linkOf(map, settings) {
  const rows = map.split("/");
  const [letters, cols] = [rows.join(""), rows[0].length];
  const cellOf = (letter) => {
    const at = letters.indexOf(letter);
    return at < 0 ? [] : [[Math.floor(at / cols), at % cols]];
  };
  const cells = Uint8Array.from(letters, (letter) => Math.max(0, ".#%".indexOf(letter)));
  const [[start], goals, via] = [cellOf("S"), cellOf("G"), [..."123456789"].flatMap(cellOf)];
  const grid = { rows: rows.length, cols, cells, start, goals, via };
  return writeLink({ ...DEFAULTS, ...settings, grid }, { play: true });
}

export class Player {
  /** Opens a link, or else presses Play. */
  static async visit(t, options) {
    const user = await visit(t, options);
    const player = Object.assign(new Player(), { user, page: user.page });
    if (!options?.fragment) await player.page.click("#play");
    await player.settled();
    return player;
  }

  settled() {
    return this.page.waitForFunction(() =>
      document.querySelector("#game[open][data-settled=true]"),
    );
  }

  /** Follows another link in the same page. */
  async open(fragment) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
    }, fragment);
    await this.settled();
  }

  async text(name) {
    await this.settled();
    return this.page.textContent(`#game-${name}`);
  }

  async counts() {
    await this.settled();
    return this.page.locator("#game-counts li").allTextContents();
  }

  async press(name) {
    await this.page.click(`#game-${name}`);
  }

  /** Arrow keys, from letters such as "RRD". */
  async walk(letters) {
    const arrows = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
    for (const letter of letters) await this.page.keyboard.press(arrows[letter]);
  }

  /** The cells of the "line" or the "solution", as they are drawn. */
  async drawn(name) {
    await this.settled();
    const points = await this.page.getAttribute(`#game-board .${name}`, "points");
    return points.split(" ").map((point) => point.split(",").map(Math.floor).reverse());
  }

  /** Where each of these cells is on the screen. */
  async locate(cells) {
    await this.settled();
    const { x, y, size } = await this.page.$eval("#game-board", (board) => {
      const [first, second] = [...board.children].map((tile) => tile.getBoundingClientRect());
      return {
        x: first.x + first.width / 2,
        y: first.y + first.height / 2,
        size: second.x - first.x,
      };
    });
    return cells.map(([row, col]) => [x + col * size, y + row * size]);
  }

  /** A mouse that leaps from each cell to the next. */
  async drag(...cells) {
    const { mouse } = this.page;
    const [first, ...others] = await this.locate(cells);
    await mouse.move(...first);
    await mouse.down();
    for (const point of others) await mouse.move(...point);
    await mouse.up();
  }
}

/** The ends of a route, and the cells where it turns. */
export const cornersOf = (route) =>
  route.filter((_, i) => {
    const [before, after] = [route[i - 1], route[i + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
