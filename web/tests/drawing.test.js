// Terrain, arrows, keys and checkpoints: drawn, undone, shared and answered.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM_ONLY, paste } from "./browser.js";
import { assertSameAsCommand, colourAt } from "./checks.js";

const BLANK = "S....\n.....\n....G\n";

test("each new rule is drawn with the mouse, and goes wherever the map goes", async (t) => {
  const user = await paste(t, BLANK);
  const { page } = user;
  await page.click("#more");
  const at = await user.locate(3, 5);
  async function draw(tool, from, to = from) {
    await page.check(`[name=tool][value=${tool}]`);
    await page.mouse.move(...at(...from));
    await page.mouse.down();
    await page.mouse.move(...at(...to));
    await page.mouse.up();
  }
  await draw("terrain", [0, 1], [0, 2]);
  await draw("arrow", [2, 2], [2, 1]);
  await draw("arrow", [2, 1]);
  await draw("key", [2, 0], [1, 0]);
  await draw("door", [1, 4]);
  await draw("checkpoint", [1, 1]);
  await draw("checkpoint", [0, 4]);
  await draw("checkpoint", [1, 1], [1, 2]);
  const flags = "--one-way --key a=A --via 1,2 --via 0,4 --costs --format text";
  const drawn = `Read with: ${flags}\n\nS33..\n....A\na^<.G\n`;
  assert.equal(await user.copy("map"), drawn);
  assert.equal(await user.text("headline"), "10 moves");
  await assertSameAsCommand(user);

  await user.enter("cols", 4);
  assert.match(await user.copy("map"), /--via 1,2 --costs.*\n\nS33.\n....\na\^<G\n$/);
  await page.click("#clear");
  for (let step = 0; step < 3; step++) await page.click("#undo");
  assert.equal(await user.copy("map"), drawn.replace("1,2", "1,1"));
  await page.click("#redo");
  await page.waitForURL(await user.copy("link"));
  await user.reload();
  assert.equal(await user.copy("map"), drawn);
  await user.give(BLANK);
  await user.give(drawn);
  assert.equal(await user.copy("map"), drawn);
});

test("keys draw them too, and a question that cannot take them says so", async (t) => {
  const user = await paste(t, BLANK);
  await user.pressOnMap(
    "PageUp Home ArrowRight 7 ArrowRight v ArrowRight k ArrowRight d ArrowDown c ArrowUp",
  );
  await user.page.locator("#cell-spoken", { hasText: "Row 0, column 4: door A" }).waitFor();
  assert.match(await user.copy("map"), /--via 1,4 .*\n\nS7vaA\n/);

  await user.ask("count");
  assert.equal(await user.text("sentence"), "Count does not support keys and doors.");
  await user.page.getByRole("button", { name: "Remove the terrain and keys" }).click();
  assert.match(await user.copy("map"), /--one-way --via 1,4\n\nS.v..\n/);
  await assertSameAsCommand(user);
  await user.give("Read with: --costs\n\nS5G\n");
  await user.ask("longest");
  assert.equal(await user.text("sentence"), "Longest does not support terrain costs.");
});

test("distances are a heat map, from the start or toward the goal", async (t) => {
  const user = await paste(t, "Read with: --costs\n\nS4.#.\n..G#.\n");
  await user.ask("distances");
  assert.equal(await user.text("details"), "The goal costs 3.");
  assert.equal(await user.text("heat-most"), "4");
  const at = await user.locate(2, 5);
  const corner = (row, col) => colourAt(user, at(row + 0.42, col + 0.42));
  assert.deepEqual(
    [await corner(0, 0), await corner(0, 2), await corner(0, 4)],
    ["#f0f921", "#7e03a8", "#edf0f4"],
  );
  await user.page.mouse.move(...at(1, 1));
  await user.page.locator("#cell", { hasText: "Row 1, column 1: open, costs 2" }).waitFor();
  await user.page.click("#rules summary");
  await user.page.check("#toward");
  assert.deepEqual((await user.answer()).distances[0], [3, 2, 1, null, null]);
  await assertSameAsCommand(user);

  // With a break, the walls have distances too, and a frame tells them from open cells.
  assert.ok(await user.page.isHidden("#legend-heated-wall"));
  await user.page.uncheck("#toward");
  await user.enter("breaks-number", 1);
  const now = await user.locate(2, 5);
  assert.equal(await colourAt(user, now(0.44, 3)), "#1c232b");
  assert.notEqual(await colourAt(user, now(0.44, 2)), "#1c232b");
  assert.ok(await user.page.isVisible("#legend-heated-wall"));
});

test("the copied picture is the whole map", CHROMIUM_ONLY, async (t) => {
  const user = await paste(t, "SaAG\n");
  await user.settled();
  await user.page.click("#copy-picture");
  await user.page.getByText("Picture copied").waitFor();
  const seen = await user.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType("image/png"));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [image.width, image.height, ...pen.getImageData(12 + 128 + 12, 12 + 12, 1, 1).data];
  });
  assert.deepEqual(seen, [4 * 64 + 24, 64 + 24, 0xe6, 0x9f, 0x00, 0xff]); // the door's colour
});
