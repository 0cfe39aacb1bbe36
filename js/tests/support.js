import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const inCheckout = (path) => join(process.env.WEND_ROOT, path);

/** The last line that the command prints, as JSON. */
export function command(args, input) {
  const done = spawnSync(inCheckout("build/wend"), [...args, "--json"], {
    input,
    encoding: "utf8",
  });
  return JSON.parse(done.stdout.trim().split("\n").at(-1));
}

/** A function that draws whole numbers below its argument. */
export function seeded(seed) {
  let state = seed + Number(process.env.WEND_TEST_SEED ?? 0);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export const table = (rows, cols, cell) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_2, col) => cell(row, col)),
  );
