// The theme, and the labels of a chart.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ticks } from "../src/panels/axis.js";
import { CHROMIUM_ONLY, paste, visit } from "./browser.js";

const theme = ({ page }) => page.getAttribute("html", "data-theme");

test("the chosen theme survives a reload", async (t) => {
  const user = await visit(t);
  assert.equal(await theme(user), "light");
  await user.page.click("#theme");
  await user.reload();
  assert.equal(await theme(user), "dark");
});

test("it survives too where the browser refuses storage", async (t) => {
  const user = await visit(t);
  const refusal = await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  t.after(() => refusal.dispose());
  await user.reload();
  await user.page.click("#theme");
  await user.ask("exact");
  await user.page.waitForURL(/q=exact/);
  await user.reload();
  assert.equal(await theme(user), "dark");
});

test("the theme follows the system while none is chosen", CHROMIUM_ONLY, async (t) => {
  const { page } = await paste(t, "SG");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForSelector("[data-theme=dark]");
  await page.emulateMedia({ colorScheme: "light" });
  await page.waitForSelector("[data-theme=light]");
});

/** The number that a label such as 2,010 or 1.5M or 2e20 stands for. */
function valueOf(label) {
  const [, whole, fraction, suffix, exponent] = /^([\d,]+)\.?(\d*)([KMBT]?)e?(\d*)$/.exec(label);
  const zeros = (suffix ? 3 * " KMBT".indexOf(suffix) : Number(exponent)) - fraction.length;
  return BigInt(whole.replaceAll(",", "") + fraction) * 10n ** BigInt(zeros);
}

test("every label of an axis says exactly where it is", () => {
  for (const zeros of [0, 1, 400])
    for (let least = 1; least < 1e14; least *= 7)
      for (let span = 1; span < 1e14; span *= 3) {
        const found = ticks(least - 1, least + span, 5, zeros);
        assert.ok(found.length >= 2);
        for (const { at, label } of found)
          assert.equal(valueOf(label), BigInt(at) * 10n ** BigInt(zeros));
      }
});

test("a chart of long routes that differ little has distinct labels, which fit", async (t) => {
  const rows = ["S#...#...#", ".#.#.#.#.#", "...#...#.."];
  const user = await paste(
    t,
    rows.map((row, i) => `${row}${"##."[i].repeat(2000)}${"##G"[i]}`).join("\n"),
  );
  await user.ask("tradeoff");
  await user.settled();
  const labels = await user.page.locator("#plot .level").allTextContents();
  assert.deepEqual(labels, ["2,010", "2,015", "2,020"]);
  const edges = await user.page.$$eval("#plot text", (all) => all.map((text) => text.getBBox().x));
  assert.ok(Math.min(...edges) >= 0);
});
