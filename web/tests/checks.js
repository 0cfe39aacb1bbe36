// What several files of tests share.
import assert from "node:assert/strict";
import { shell } from "./browser.js";

/** Runs the copied command. Only the command has read a text, so only it has read options. */
export async function assertSameAsCommand(user) {
  const command = (await user.copy("command")).replace("<<", "--json <<");
  const expected = JSON.parse(shell(command));
  delete expected.read_options;
  assert.deepEqual(await user.answer(), expected, command);
}

/** What the map's canvas has at a point of the screen, as #rrggbb. */
export async function colourAt(user, point) {
  await user.settled();
  return user.page.evaluate(([x, y]) => {
    const canvas = document.getElementById("canvas");
    const { left, top } = canvas.getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1);
    return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  }, point);
}
