// Changing the map by mouse, keys and text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { IN_BOTH, paste, visit } from "./browser.js";

const BLANK = "S....\n.....\n....G\n";

test(
  "a mouse draws, drags the ends and resizes, and each step can be undone",
  IN_BOTH,
  async (t) => {
    const user = await paste(t, BLANK);
    const { mouse, keyboard } = user.page;
    const at = await user.locate(3, 5);
    async function drag(from, to) {
      await mouse.move(...at(...from));
      await mouse.down();
      await mouse.move(...at(...to));
      await mouse.up();
    }
    await drag([0, 2], [2, 2]);
    await mouse.click(...at(1, 2));
    await user.page.check("[value=solid]");
    await drag([1, 3], [1, 4]);
    await drag([0, 0], [2, 0]);
    await drag([2, 4], [0, 4]);
    assert.equal(await user.copy("map"), "..#.G\n...%%\nS.#..\n");
    await user.enter("cols", 3);
    assert.equal(await user.copy("map"), "..G\n...\nS.#\n");
    for (let step = 0; step < 6; step++) await keyboard.press("Control+z");
    assert.equal(await user.copy("map"), BLANK);
    await user.page.click("#redo");
    assert.equal(await user.copy("map"), "S.#..\n..#..\n..#.G\n");
  },
);

test("keys edit the map, and each cell is spoken", async (t) => {
  const user = await paste(t, BLANK);
  await user.pressOnMap(
    "PageUp Home ArrowRight Shift+ArrowDown ArrowRight x End g ArrowDown Space Home s ArrowRight",
  );
  await user.page.locator("#cell-spoken", { hasText: "Row 2, column 1: open, move 1" }).waitFor();
  assert.equal(await user.copy("map"), ".#...\n.#%.G\nS...#\n");
});

test("bad text gets the reader's message, as text, and costs nothing", async (t) => {
  const user = await paste(t, BLANK);
  const before = await user.copy("map");
  await user.give("S..\n.?.\n..G\n", "<b id=bold>map.txt");
  assert.match(await user.text("notice-text"), /<b id=bold>map\.txt.*2.*'\?'/);
  assert.equal(await user.page.locator("#bold").count(), 0);

  await user.page.click("#import");
  await user.page.fill("#import-text", "S..\n..\n..G");
  await user.page.click("#import-read");
  await user.page.locator("#import-error", { hasText: "Line 2:" }).waitFor();
  await user.page.keyboard.press("Escape");
  assert.equal(await user.copy("map"), before);
});

test("every control has a name for a screen reader", async (t) => {
  const user = await paste(t, BLANK);
  const { page } = user;
  await user.settled();
  await page.click("summary");
  const outline = await page.locator("body").ariaSnapshot();
  assert.match(outline, /application "Map of 3 rows and 5 columns"/);
  assert.doesNotMatch(
    outline,
    /- (button|radio|slider|spinbutton|combobox|checkbox|img)(?! "|group)/,
  );
});

test("undo takes back one thing, wherever the focus is", async (t) => {
  const user = await visit(t);
  const { page } = user;
  const maze = await user.copy("map");
  await page.fill("#rows", "5");
  await page.keyboard.press("Enter");
  await user.settled();
  await page.keyboard.type("77");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#rows"), "5");
  await page.keyboard.press("Control+z");
  assert.equal(await user.copy("map"), maze);
  assert.equal(await page.inputValue("#rows"), "13");

  const { x, y, width, height } = await page.locator("#breaks").boundingBox();
  const clicked = [];
  for (const share of [0.02, 0.2, 0.5]) {
    await page.mouse.click(x + share * width, y + height / 2);
    clicked.push((await user.answer()).max_breaks);
  }
  assert.deepEqual(clicked, [0, 1, 3]);
  await page.keyboard.press("Control+z");
  assert.equal((await user.answer()).max_breaks, 1);
  // The same keys with a Korean layout.
  await page.dispatchEvent("#breaks", "keydown", { key: "ㅋ", code: "KeyZ", ctrlKey: true });
  assert.equal((await user.answer()).max_breaks, 0);
});

test("on a zoomed and scrolled map, the pointer finds the cell under it", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.click("#zoom-in", { clickCount: 2 });
  await page.$eval("#board", (board) => board.scrollTo(1e4, 1e4));
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  await page.mouse.move(x + width - 30, y + height - 30);
  await page.locator("#cell", { hasText: "Row 12, column 20: open, goal" }).waitFor();
});
