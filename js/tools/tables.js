// Reads the library's tables of settings out of its WebAssembly, and writes them as TypeScript: the
// rows as data, and an interface of options for each table.

/**
 * @typedef {import("../src/settings.js").Setting} Setting
 * @typedef {import("../src/functions.js").Functions} Functions
 * @typedef {Setting & {typeScript: string}} Row
 */

/** In the order of wend_setting_type. */
const C_TYPES = ["switch", "integer", "amount", "choice", "cell", "text", "cost"];

/** @param {string[]} words */
const union = (words) => words.map((word) => JSON.stringify(word)).join(" | ");

/**
 * What a setting takes, for src/settings.ts and for TypeScript. The placeholder that the command's
 * help shows, such as "CHAR=N" or "R", tells what else may stand for a text.
 * @type {(cType: string, placeholder: string, unlimited: string) => [Setting["type"], string]}
 */
function typeOf(cType, placeholder, unlimited) {
  if (cType === "switch") return ["switch", "boolean"];
  if (placeholder === "T")
    return ["integer", 'number | "all" | "shortest" | `${number}..${number}`'];
  if (cType === "integer") return ["integer", unlimited ? `number | "${unlimited}"` : "number"];
  if (cType === "amount" || cType === "cost") return ["number", "number"];
  if (placeholder === "yes|no") return ["choice", 'boolean | "yes" | "no"'];
  if (cType === "choice") return ["choice", union(placeholder.split("|"))];
  if (cType === "cell") return ["cells", "Places"];
  if (placeholder === "R") return ["number", "number | `${number}m`"];
  if (placeholder === "CHAR") return ["characters", "string | readonly string[]"];
  if (/^\w+=\w+$/.test(placeholder)) return ["entries", "Entries<Place | number>"];
  if (placeholder.startsWith("CELL:CELL")) return ["links", "Link | readonly Link[]"];
  if (placeholder.startsWith("SET")) return ["steps", "Places"];
  return ["text", "string | readonly string[]"];
}

/** @type {(line: string, questions: string[]) => Row} */
function rowOf(line, questions) {
  const [flag, placeholder, help, cType, repeats, least, , unlimited, bits] = line.split("\t");
  const [type, typeScript] = typeOf(C_TYPES[Number(cType)], placeholder, unlimited);
  return /** @type {Row} */ ({
    name: flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    flag,
    help,
    type,
    repeats: repeats === "1",
    choices: type === "choice" ? placeholder.split("|") : undefined,
    least: type === "integer" ? Number(least) : undefined,
    unlimited: unlimited || undefined,
    questions: questions.filter((_, i) => (Number(bits) >> i) & 1),
    typeScript,
  });
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
export function readTables(wasm) {
  let written = "";
  /** @type {(at: number, size?: number) => string} */
  const textAt = (at, size = new Uint8Array(c.memory.buffer, at).indexOf(0)) =>
    new TextDecoder().decode(new Uint8Array(c.memory.buffer, at, size));
  /** @type {(at: number, size: number) => void} */
  const write = (at, size) => void (written = textAt(at, size));
  // Listing the tables calls no other import.
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => write }) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
  const c = /** @type {Functions} */ (/** @type {unknown} */ (exports));

  /** @param {(index: number) => number} table */
  function listed(table) {
    const items = [];
    while (table(items.length)) items.push(table(items.length));
    return items;
  }
  const questions = listed(c.wend_question_name).map((name) => textAt(name));
  /** @param {(index: number) => number} table */
  const rows = (table) =>
    listed(table).map((setting) => {
      c.glue_write_setting(setting);
      return rowOf(written, questions);
    });
  return {
    version: textAt(c.wend_version()),
    questions,
    rules: rows(c.wend_rule),
    readOptions: rows(c.wend_read_option),
    puzzleOptions: rows(c.wend_puzzle_option),
  };
}

/** @type {(constant: string, type: string, rows: Row[]) => string} */
function tableSource(constant, type, rows) {
  const data = rows.map((row) => `  ${JSON.stringify({ ...row, typeScript: undefined })},\n`);
  const options = rows.map(({ name, help, typeScript }) => {
    const sentence = `${help[0].toUpperCase()}${help.slice(1)}.`;
    return `  /** ${sentence} */\n  ${name}?: ${typeScript} | null;\n`;
  });
  return `export const ${constant}: readonly Setting[] = [\n${data.join("")}];
export interface ${type} {\n${options.join("")}}\n`;
}

/** @param {ReturnType<typeof readTables>} tables */
export function tablesSource({ version, questions, rules, readOptions, puzzleOptions }) {
  const rulesOf = questions.map((question) => {
    const taken = rules.filter((rule) => rule.questions.some((each) => each === question));
    return `  ${question}: ${union(taken.map((rule) => rule.name))};\n`;
  });
  return `// Made from the library's tables by tools/tables.js.
import type { Place, Places } from "./cells.js";
import type { Entries, Link, Setting } from "./settings.js";

export const VERSION: string = ${JSON.stringify(version)};
export const QUESTIONS = ${JSON.stringify(questions)} as const;
export type Question = (typeof QUESTIONS)[number];

${tableSource("RULES", "Rules", rules)}
export interface RulesOf {\n${rulesOf.join("")}}

${tableSource("READ_OPTIONS", "ReadOptions", readOptions)}
${tableSource("PUZZLE_OPTIONS", "PuzzleOptions", puzzleOptions)}`;
}
