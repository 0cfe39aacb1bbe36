// The worker's modules in Node, for the many checks that need no browser.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./command.js";

/** These modules import the package, so they are bundled with it as in the page. */
export const { read, solve, mainQuery, studyLevel } = await import(
  `data:text/javascript;base64,${execFileSync(
    "esbuild",
    ["--bundle", "--format=esm", `--alias:wend-grid=${join(ROOT, "build/web/js/package")}`],
    {
      cwd: join(ROOT, "web/src"),
      input: ["reading/read", "engine/solve", "model/queries", "play/maker"]
        .map((name) => `export * from "./${name}.js";`)
        .join(""),
      maxBuffer: 1 << 26,
    },
  ).toString("base64")}`
);

export const ROUNDS = Number(process.env.WEND_TEST_ROUNDS ?? 1);

export const readText = (text, options) =>
  read({ name: "text", bytes: Buffer.from(text), options });
export const answerOf = (scene, seconds = 20) =>
  solve({ ...scene, query: mainQuery(scene), seconds }, () => {});
