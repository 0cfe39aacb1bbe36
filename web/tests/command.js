// The wend command, with which the page must agree.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a line that the page made, with the wend that was built. */
export function shell(line) {
  const env = { ...process.env, PATH: `${join(ROOT, "build")}:${process.env.PATH}` };
  return spawnSync("sh", { input: line, env, encoding: "utf8", maxBuffer: 1 << 26 }).stdout;
}

/** What each line prints. One shell runs them all, since starting one from Node is slow. */
export const shellEach = (lines) => shell(lines.join("printf '\\0'\n")).split("\0");

/** A line that the page made, so that it prints JSON. */
export const withJson = (line) => line.replace("<<", "--json <<");

/** Only the command has read a text, so only its answer has read options. */
export function parseAnswer(printed) {
  const answer = JSON.parse(printed);
  delete answer.read_options;
  return answer;
}
