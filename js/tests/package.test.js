// The package as its users meet it: its manual, its types, a bundler and a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as exported from "wend-grid";
import { inCheckout } from "./support.js";

const read = (path) => readFileSync(path, "utf8");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

test("it has the command's version, and no dependencies", () => {
  const { version, dependencies } = JSON.parse(read("node_modules/wend-grid/package.json"));
  assert.deepEqual([version, dependencies], [exported.VERSION, undefined]);
  assert.ok(run(inCheckout("build/wend"), "--version").includes(version));
});

for (const page of ["docs/javascript.md", "README.md"])
  test(`the examples of ${page} give what they say`, async () => {
    const blocks = [...read(inCheckout(page)).matchAll(/^```js\n(.*?)^```/gms)];
    const source = blocks.map((block) => block[1]).join("");
    const checked = source.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, source);
    const file = `./examples-${page.replace(/\W/g, "-")}.js`;
    writeFileSync(file, `import assert from "node:assert/strict";\n${checked}`);
    await import(file);
  });

test("a release's program uses each public name", () => {
  const programs = readdirSync(".").filter((name) => name.startsWith("release-"));
  const pinned = new Set(programs.map(read).join().match(/\w+/g));
  const { Grid, RULES } = exported;
  const types = [Grid, Object.getPrototypeOf(Grid), new Grid("..").shortest().constructor];
  const methods = types.flatMap((type) => Object.getOwnPropertyNames(type.prototype));
  const names = [...Object.keys(exported), ...RULES.map((rule) => rule.name), ...methods];
  const internal = ["constructor", "data"];
  assert.deepEqual(
    names.filter((name) => !pinned.has(name) && !internal.includes(name)),
    [],
  );
});

test("its types hold", () => {
  const flags = "--strict --noEmit --module nodenext --target es2022 --lib es2022".split(" ");
  assert.equal(run(inCheckout("node_modules/.bin/tsc"), ...flags, "typed.ts"), "");
});

test("it runs in Chromium: as a module, in a worker, and from a bundle", async (t) => {
  const program = (from) => `import { Grid } from "${from}";
    postMessage({ ...new Grid([[0, 1, 0]]).shortest([0, 0], [0, 2], { breaks: 1 }) });`;
  writeFileSync("program.js", program("wend-grid"));
  run("esbuild", "program.js", "--bundle", "--minify", "--log-level=error", "--outfile=bundle.js");
  const scripts = {
    "/index.js": read("node_modules/wend-grid/index.js"),
    "/module.js": program("./index.js"),
    "/bundle.js": read("bundle.js"),
  };
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url in scripts ? "text/javascript" : "text/html");
    response.end(scripts[url] ?? "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());

  const { chromium } = createRequire(inCheckout("package.json"))("playwright-core");
  const executablePath = process.env.CHROMIUM ?? run("which", "chromium").trim();
  const browser = await chromium.launch({ executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const moves = await page.evaluate(async () => {
    const next = (from) => new Promise((got) => (from.onmessage = ({ data }) => got(data.moves)));
    const found = [await next(new Worker("module.js", { type: "module" }))];
    found.push(await next(new Worker("bundle.js")));
    await import("./module.js");
    return [...found, await next(window)];
  });
  assert.deepEqual(moves, [2, 2, 2]);
});
