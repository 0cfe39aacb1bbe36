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
