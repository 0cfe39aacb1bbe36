// What several files of tests share.
import assert from "node:assert/strict";
import { parseAnswer, shell, withJson } from "./command.js";

/** Runs the copied command. */
export async function assertSameAsCommand(user) {
  const command = withJson(await user.copy("command"));
  assert.deepEqual(await user.answer(), parseAnswer(shell(command)), command);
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
