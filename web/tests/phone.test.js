// The editor under real touches, on small screens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM_ONLY, PHONE, visit } from "./browser.js";
import { Fingers } from "./fingers.js";

const BLANK = "S........\n.........\n.........\n.........\n........G\n";
const SCREENS = [PHONE.viewport, { width: 320, height: 568 }, { width: 740, height: 360 }];

const scrolled = (page) => page.evaluate(() => scrollY);
const mapWidth = (page) => page.$eval("#board", (board) => board.scrollWidth);

/** Whether the element is on the screen, with nothing over it. */
const isInView = (page, id) =>
  page.$eval(`#${id}`, (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return isAt(top + 2) && isAt(bottom - 2);
  });

test("a swipe scrolls and a pinch zooms, with the answer in view", CHROMIUM_ONLY, async (t) => {
  const user = await visit(t, { device: PHONE });
  const { page } = user;
  const fingers = await Fingers.on(page);
  const map = await user.copy("map");
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(() => scrollTo(0, 0));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.width);
    assert.ok(await isInView(page, "headline"), `the answer at ${screen.width}`);
    assert.ok(await isInView(page, "board"), `the map at ${screen.width}`);

    const middle = async (right = 0, down = 0) => {
      const { x, y, width, height } = await page.locator("#board").boundingBox();
      return [x + width / 2 + right, y + height / 2 + down];
    };
    await fingers.drag(await middle(), await middle(0, -60));
    assert.ok((await scrolled(page)) > 20);

    const fitted = await mapWidth(page);
    await fingers.down(await middle(-20), await middle(20));
    await fingers.move([await middle(-80), await middle(80)]);
    await fingers.up();
    assert.ok((await mapWidth(page)) > 2 * fitted);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);

    const left = await page.$eval("#board", (board) => board.scrollLeft);
    await fingers.drag(await middle(), await middle(-60));
    assert.ok((await page.$eval("#board", (board) => board.scrollLeft)) > left + 20);
    assert.ok(await isInView(page, "headline"));
    await fingers.down(await middle(-90), await middle(90));
    await fingers.move([await middle(-10), await middle(10)]);
    await fingers.up();
    assert.equal(await mapWidth(page), fitted);
    assert.equal(await user.copy("map"), map);
  }
});

test("a finger taps, moves the ends, and draws with a tool in hand", CHROMIUM_ONLY, async (t) => {
  const user = await visit(t, { device: PHONE });
  const { page } = user;
  const fingers = await Fingers.on(page);
  await user.give(BLANK);
  const at = await user.locate(5, 9);
  await page.touchscreen.tap(...at(0, 4));
  await fingers.drag(at(0, 0), at(3, 0));
  await page.tap("[name=tool][value=wall]");
  assert.match(await user.text("finger-hint"), /^Drag to draw/);
  await fingers.drag(at(4, 2), at(2, 2));
  const drawn = "....#....\n.........\n..#......\nS.#......\n..#.....G\n";
  assert.equal(await user.copy("map"), drawn);

  // A pinch whose second finger lands late.
  await fingers.down(at(2, 5));
  await fingers.move([at(2, 4)]);
  await fingers.down(at(2, 4), at(2, 6));
  await fingers.move([at(2, 3), at(2, 7)]);
  await fingers.up();
  assert.equal(await user.copy("map"), drawn);

  await page.tap("[name=tool][value=wall]");
  await fingers.drag(at(2, 6), at(2, 4));
  assert.equal(await user.copy("map"), drawn);
});

test("a tap on the headline brings up the whole answer", CHROMIUM_ONLY, async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const { x, y } = await page.locator("#headline").boundingBox();
  assert.ok(!(await isInView(page, "answer")));
  await page.touchscreen.tap(x + 5, y + 5);
  await page.waitForFunction(
    () => document.getElementById("answer").getBoundingClientRect().bottom <= innerHeight,
  );
});

test("a finger draws terrain, arrows, keys and checkpoints", CHROMIUM_ONLY, async (t) => {
  const user = await visit(t, { device: PHONE });
  await user.give("S....\n.....\n....G\n");
  await user.page.tap("#more");
  for (const [col, tool] of ["terrain", "arrow", "key", "door", "checkpoint"].entries()) {
    await user.page.tap(`[name=tool][value=${tool}]`);
    await user.page.touchscreen.tap(...(await user.locate(3, 5))(1, col));
  }
  assert.match(await user.copy("map"), /--via 1,4 .*\n\nS....\n3>aA.\n/);
  const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, PHONE.viewport.width);
});
