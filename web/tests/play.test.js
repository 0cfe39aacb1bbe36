// Puzzles: making, playing and sharing them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM_ONLY, IN_BOTH, PHONE, visit } from "./browser.js";
import { Fingers } from "./fingers.js";
import { Player, cornersOf, linkOf } from "./player.js";

const FILL = { question: "count", fill: true, freeGoal: true };
const exactly = (moves) => ({ question: "exact", moves });

// Never change this: it stands for the links that players have shared.
const SHARED =
  "v=1&play=1&q=count&size=3,3&from=0,0&to=2,1&via=2,0&via=0,2" +
  "&anyto=1&fill=1&map=AAB&sum=cc041651";

test("a level of each kind is made, won by a quick drag, and opened in the editor", async (t) => {
  const player = await Player.visit(t);
  const { page, user } = player;
  await page.selectOption("#game-size", "5");
  await page.selectOption("#game-difficulty", "medium");
  const kinds = { checkpoints: /numbers/, exact: /exactly the/, bombs: /bomb/, fill: /every open/ };
  for (const [kind, instructions] of Object.entries(kinds)) {
    await page.check(`[name=kind][value=${kind}]`);
    assert.match(await player.text("instructions"), instructions);
    assert.equal(await page.evaluate(() => document.activeElement.id), "game-board");
    assert.equal(await page.locator("#game-board .tile").count(), 25);
    assert.ok(await page.isHidden("#game-board .solution"));
    await player.press("solution");
    assert.ok(await page.isVisible("#game-board .solution"));
    const solution = await player.drawn("solution");
    await player.drag(...cornersOf(solution));
    assert.equal(
      await player.text("remark"),
      `Solved in ${solution.length - 1} moves!`,
      page.url(),
    );

    await player.press("edit");
    assert.deepEqual((await user.answer()).route, solution);
    await page.goBack();
    assert.equal(await player.text("caveat"), "");
    assert.deepEqual(await player.drawn("solution"), solution);
  }
  await page.selectOption("#game-size", "8");
  const before = await player.drawn("solution");
  await player.press("next");
  assert.notDeepEqual(await player.drawn("solution"), before);
});

test("a line goes back, is undone and restarted, and survives a reload", IN_BOTH, async (t) => {
  const player = await Player.visit(t, { fragment: linkOf("S.../..../...G", FILL) });
  const moves = async () => (await player.counts())[0];
  await player.drag([0, 0], [0, 3], [1, 3], [1, 1]);
  assert.equal(await moves(), "Moves 6 / 11");
  // Brushing the older line cuts nothing, and going back along it does.
  await player.drag([1, 1], [0, 1]);
  assert.equal(await moves(), "Moves 6 / 11");
  await player.drag([1, 1], [1, 3], [0, 3]);
  assert.equal(await moves(), "Moves 3 / 11");
  await player.drag([0, 1]);
  assert.equal(await moves(), "Moves 1 / 11");
  await player.press("restart");
  assert.equal(await moves(), "Moves 0 / 11");
  await player.press("undo");
  await player.page.keyboard.press("Backspace");
  assert.equal(await moves(), "Moves 3 / 11");
  await player.user.reload();
  assert.equal(await moves(), "Moves 3 / 11");
});

test("keys play each kind by its rules, with its counts", async (t) => {
  const player = await Player.visit(t, { fragment: SHARED });
  await player.walk("URR");
  assert.equal(await player.text("remark"), "Pass 1 first.");
  assert.deepEqual(await player.counts(), ["Moves 1 / 7", "Next 1"]);
  await player.walk("LDD");
  assert.deepEqual(await player.counts(), ["Moves 2 / 7", "Next 2"]);
  assert.match(await player.text("spoken"), /^Row 2, column 0\. Up line, right open, down edge/);
  await player.walk("RUURD");
  assert.equal(await player.text("remark"), "Solved in 7 moves!");

  await player.open(linkOf("S.G/...", exactly(4)));
  await player.walk("RR");
  assert.equal(await player.text("remark"), "You are at G 2 moves too early.");
  await player.walk("LDL");
  assert.equal(await player.text("remark"), "No way on. Go back a little.");

  await player.open(linkOf("S#.#G/.%.../..#%%", { question: "shortest", breaks: 1 }));
  await player.walk("RRR");
  assert.equal(await player.text("remark"), "Not enough bombs left.");
  assert.deepEqual(await player.counts(), ["Moves 2 / 6", "Bombs 0"]);
  await player.walk("LLDDRRURRU");
  assert.equal(await player.text("remark"), "There is a way that is 2 moves shorter.");
});

test("a level that was edited says if it has several solutions, or none", async (t) => {
  const player = await Player.visit(t, { fragment: linkOf("S../..G", exactly(3)) });
  assert.match(await player.text("caveat"), /several solutions/);
  for (const letters of ["RRD", "DRR"]) {
    await player.walk(letters);
    assert.equal(await player.text("remark"), "Solved in 3 moves!");
    await player.press("restart");
  }
  await player.press("edit");
  await player.user.enter("moves-number", 4);
  await player.page.click("#play");
  await player.press("mine");
  assert.match(await player.text("caveat"), /no solution: on a chessboard/);
  assert.ok(await player.page.isDisabled("#game-solution"));

  await player.open(linkOf("S../..G", { question: "shortest", diagonal: "always" }));
  assert.match(await player.text("remark"), /^No puzzle to play: .*further rules/);
  await player.press("next");
  assert.match(await player.text("remark"), /^Drag from S/);
});

test("a link holds the level alone, and a damaged one says so", async (t) => {
  const player = await Player.visit(t, { fragment: SHARED });
  await player.walk("DD");
  await player.press("link");
  await player.page.getByText("Link copied").waitFor();
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(new URL(link).hash, `#${SHARED}`);

  await player.page.evaluate((hash) => (location.hash = hash), SHARED.replace("via=2", "via=1"));
  await player.page.getByText("a part of it has changed").waitFor();
  assert.ok(await player.page.isHidden("#game"));
});

test("the editor keeps its map through a game, a reload and Back", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await user.give("S.#\n..G\n");
  await page.waitForURL(/size=2,3/);
  await page.click("#play");
  await page.waitForURL(/play=1/);
  await page.evaluate(() => history.back());
  await page.waitForSelector("#game", { state: "hidden" });
  await page.click("#play");
  await page.waitForURL(/play=1/);
  await user.reload();
  await page.keyboard.press("Escape");
  await page.waitForURL(/size=2,3/);
  assert.equal(await user.copy("map"), "S.#\n..G\n");
});

test("a finger plays on any phone, with the whole game in view", CHROMIUM_ONLY, async (t) => {
  const player = await Player.visit(t, { device: PHONE });
  const { page } = player;
  const fingers = await Fingers.on(page);
  for (const [width, height] of [
    [360, 740],
    [320, 568],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const room = await page.$eval("#game", (game) => [game.scrollWidth, game.scrollHeight]);
    assert.deepEqual(room, [width, height]);
    await fingers.flick(...(await player.locate(cornersOf(await player.drawn("solution")))));
    assert.match(await player.text("remark"), /^Solved/, page.url());
    await page.tap("#game-next");
    await page.getByText("Drag from S").waitFor();
  }
});
