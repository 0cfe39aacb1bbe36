// The theme, and the labels of a chart.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM_ONLY, visit } from "./browser.js";

const theme = ({ page }) => page.getAttribute("html", "data-theme");

test("the chosen theme survives a reload", async (t) => {
  const user = await visit(t);
  for (const chosen of ["dark", "light"]) {
    await user.page.click("#theme");
    await user.reload();
    assert.equal(await theme(user), chosen);
  }
});

test("it survives too where the browser refuses storage", async (t) => {
  const user = await visit(t, { device: {} });
  await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await user.reload();
  await user.page.click("#theme");
  await user.ask("exact");
  await user.page.waitForURL(/q=exact/);
  await user.reload();
  assert.equal(await theme(user), "dark");
});

test("the theme follows the system until one is chosen", CHROMIUM_ONLY, async (t) => {
  const user = await visit(t, { device: { colorScheme: "dark" } });
  assert.equal(await theme(user), "dark");
  await user.page.emulateMedia({ colorScheme: "light" });
  await user.page.waitForSelector("[data-theme=light]");
  await user.page.click("#theme");
  await user.reload();
  assert.equal(await theme(user), "dark");
});
