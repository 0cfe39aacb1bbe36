// Opens a copy of the playground, outside the checkout, and drives it as a user does.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "./command.js";
import { BROWSER, launch } from "./launch.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The options of a test that emulates a phone, or sends touches. */
export const CHROMIUM_ONLY = { skip: BROWSER !== "chromium" && "only Chromium emulates this" };

/** The options of a test that `make test-web` runs in Firefox too. */
export const IN_BOTH = process.execArgv.includes("--test-only") ? { only: true } : {};

const tabs = new Map();
let browser, folder, lastPasted;
let visits = 0;

const address = () => pathToFileURL(join(folder, "wend.html")).href;

/** The first visit starts the browser, so that a file whose tests are all skipped costs nothing. */
async function start() {
  folder = mkdtempSync(join(tmpdir(), "wend-web-"));
  copyFileSync(join(ROOT, "build/web/wend.html"), join(folder, "wend.html"));
  return launch();
}

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

class Visitor {
  constructor(page) {
    this.page = page;
  }

  settled() {
    return this.page.waitForFunction(() => document.body.dataset.settled === "true");
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async text(id) {
    await this.settled();
    return this.page.textContent(`#${id}`);
  }

  async copy(what) {
    await this.settled();
    return this.page.evaluate(async (id) => {
      await navigator.clipboard.writeText("");
      // The toast tells that the clipboard has been written, or why not.
      await new Promise((resolve) => {
        const toast = document.getElementById("toast");
        toast.textContent = "";
        new MutationObserver(resolve).observe(toast, { childList: true });
        document.getElementById(id).click();
      });
      return navigator.clipboard.readText();
    }, `copy-${what}`);
  }

  async answer() {
    return JSON.parse(await this.copy("json"));
  }

  /** Pastes text, or drops it as a file of this name, and waits for it to be taken or refused. */
  async give(text, fileName) {
    await this.page.evaluate(
      ([content, name]) => {
        for (const id of ["toast", "notice-text"]) document.getElementById(id).textContent = "";
        const data = new DataTransfer();
        if (name) data.items.add(new File([content], name));
        else data.setData("text/plain", content);
        // Firefox drops the data that is given to the constructor of a ClipboardEvent.
        const pasting = Object.assign(new Event("paste"), { clipboardData: data });
        dispatchEvent(name ? new DragEvent("drop", { dataTransfer: data }) : pasting);
      },
      [text, fileName],
    );
    await this.page.locator("#toast:not(:empty), #notice-text:not(:empty)").first().waitFor();
  }

  ask(question) {
    return this.page.check(`[name=question][value=${question}]`);
  }

  /** Presses these keys, which spaces separate, while the map has the focus. */
  async pressOnMap(keys) {
    await this.page.focus("#board");
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async enter(id, number) {
    await this.page.fill(`#${id}`, String(number));
    await this.page.keyboard.press("Enter");
    await this.page.locator(`#${id}`).blur();
  }

  /** Where a cell is on the screen, found from the corners of what is drawn. */
  async locate(rows, cols) {
    await this.settled();
    await this.page.locator("#canvas").scrollIntoViewIfNeeded();
    const box = await this.page.evaluate(() => {
      const canvas = document.getElementById("canvas");
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const first = data.findIndex((alpha, i) => i % 4 === 3 && alpha > 0) >> 2;
      const last = data.findLastIndex((alpha, i) => i % 4 === 3 && alpha > 0) >> 2;
      const { x, y } = canvas.getBoundingClientRect();
      const [left, top] = [first % width, Math.floor(first / width)];
      const [right, bottom] = [last % width, Math.floor(last / width)];
      return { x: x + left, y: y + top, width: right - left, height: bottom - top };
    });
    return (row, col) => [
      box.x + ((col + 0.5) * box.width) / cols,
      box.y + ((row + 0.5) * box.height) / rows,
    ];
  }
}

async function openTab(device) {
  browser ??= await start();
  // Without a graphics card, an animation costs more than the rest of its test.
  const inChromium = {
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
  };
  const context = await browser.newContext({
    ...(BROWSER === "chromium" && inChromium),
    ...device,
  });
  await context.addInitScript(() => {
    // Each visit is a first one, and only a reload finds what the page stored.
    const [load] = performance.getEntriesByType("navigation");
    if (location.protocol === "file:" && load?.type === "navigate") localStorage.clear();
  });
  return context.newPage();
}

/** Fails the test if the page logs an error or fetches anything before it ends. */
function watch(t, page) {
  const viewport = page.viewportSize();
  const faults = [];
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address()) && !url.startsWith("blob:")) faults.push(`asked for ${url}`);
  });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  t.after(async () => {
    await page.removeAllListeners();
    if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
    assert.deepEqual(faults, []);
  });
}

/** Loads the page afresh. Tests with the same device share a tab, since a new one is costly. */
export async function visit(t, { fragment = "", device } = {}) {
  if (!tabs.has(device)) tabs.set(device, await openTab(device));
  const visitor = new Visitor(tabs.get(device));
  lastPasted = null;
  watch(t, visitor.page);
  await visitor.page.goto(`${address()}?visit=${++visits}#${fragment}`);
  await visitor.settled();
  return visitor;
}

/**
 * Begins a test by pasting a text. A paste keeps nothing of the scene before it, so such tests
 * go on in the same page, which saves half a second each. They find the keys' cursor where it was
 * left, and must not choose a theme.
 */
export async function paste(t, text, fileName) {
  if (lastPasted) watch(t, lastPasted.page);
  const visitor = lastPasted ?? (await visit(t));
  lastPasted = visitor;
  await visitor.page.evaluate(() => {
    for (const open of document.querySelectorAll("#rules[open]")) open.open = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.querySelector("#more[aria-expanded=true]")?.click();
    document.querySelector("[name=tool][value=wall]:not(:checked)")?.click();
    document.activeElement.blur();
    scrollTo(0, 0);
  });
  await visitor.give(text, fileName);
  return visitor;
}
