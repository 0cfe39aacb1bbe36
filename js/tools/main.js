// Builds the package in FOLDER/package: node main.js WASM FOLDER
//
// FOLDER/src gets a copy of the source, and the two modules that are made from the WebAssembly.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readTables, tablesSource } from "./tables.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const [wasmFile, folder] = process.argv.slice(2);
const [source, target] = [join(folder, "src"), join(folder, "package")];

/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) => void execFileSync(program, args, { stdio: "inherit" });

const wasm = readFileSync(wasmFile);
const tables = readTables(wasm);
for (const old of [source, target]) rmSync(old, { recursive: true, force: true });
cpSync(join(ROOT, "js/src"), source, { recursive: true });
writeFileSync(join(source, "tables.ts"), tablesSource(tables));
writeFileSync(
  join(source, "wasm.ts"),
  `export const WASM_IN_BASE64: string = "${wasm.toString("base64")}";\n`,
);

const entry = join(source, "index.ts");
const declarations = "--declaration --emitDeclarationOnly --stripInternal --skipLibCheck --strict";
run(
  join(ROOT, "node_modules/.bin/tsc"),
  ...`${declarations} --target es2022 --module preserve --outDir`.split(" "),
  join(target, "types"),
  entry,
);

const manifest = JSON.parse(readFileSync(join(ROOT, "js/package.json"), "utf8"));
const versioned = { name: manifest.name, version: tables.version, ...manifest };
writeFileSync(join(target, "package.json"), `${JSON.stringify(versioned, null, 2)}\n`);
copyFileSync(join(ROOT, "LICENSE"), join(target, "LICENSE"));
cpSync(join(ROOT, "docs"), join(target, "docs"), { recursive: true });
const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
writeFileSync(join(target, "README.md"), manual.replace(/\]\((\w+\.md)/g, "](docs/$1"));

// This file comes last, since the build takes it as the sign that all went well.
const bundle = "--bundle --format=esm --target=es2022 --log-level=warning";
run("esbuild", entry, ...bundle.split(" "), `--outfile=${join(target, "index.js")}`);
