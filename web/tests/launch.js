// Starts the system's own Chromium or Firefox, as WEND_BROWSER says, with a fresh profile.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const BROWSER = process.env.WEND_BROWSER ?? "chromium";

/** Playwright turns off updates, telemetry and safe browsing. These turn off the rest. */
const NO_BACKGROUND_NETWORK = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

const FIREFOX_PREFERENCES = {
  ...NO_BACKGROUND_NETWORK,
  // Lets a test read the clipboard without a prompt.
  "dom.events.testing.asyncClipboard": true,
  // Spare processes cost a second each.
  "dom.ipc.processPrelaunch.enabled": false,
  // As users have it. Playwright would let a page from disk do more.
  "security.fileuri.strict_origin_policy": true,
  // Without a screen Firefox finds no mouse. These are its bits for "fine" and "hovers".
  "ui.primaryPointerCapabilities": 2 | 4,
  "ui.allPointerCapabilities": 2 | 4,
};

/** The program that the variable names, or else the first of these on the PATH. */
function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export function launch() {
  if (BROWSER === "chromium")
    return chromium.launch({
      executablePath: findProgram("CHROMIUM", "chromium"),
      args: ["--disable-gpu", "--disable-quic"],
      chromiumSandbox: process.getuid?.() !== 0,
    });
  if (BROWSER === "firefox")
    return firefox.launch({
      // This channel speaks WebDriver BiDi. The others need Playwright's patched Firefox.
      channel: "moz-firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
      firefoxUserPrefs: FIREFOX_PREFERENCES,
    });
  throw new Error(`WEND_BROWSER is chromium or firefox, and not ${BROWSER}`);
}
