// The options for reading that the page finds by itself, where a user of the command gives flags.
import { KEYS } from "../model/grid.js";
import { FLAGS_TITLE } from "../model/text.js";
import { settingsIn } from "../words.js";

/** Without a rule that names them, these letters are goals and walls. */
const LEGEND_LETTERS = "dex";

/** @type {(value: ReadOptions[string] | undefined) => string[]} */
export const listOf = (value) => (value ? [value].flat().map(String) : []);

/** The options in the line that the page puts above a map that it copies. @param {string} text */
export function optionsInTitle(text) {
  const [line] = text.trimStart().split(/[\r\n]/, 1);
  /** @type {ReadOptions} */
  const options = {};
  if (!line.startsWith(FLAGS_TITLE)) return options;
  for (const [, flag, value] of line.matchAll(/--([a-z-]+)(?:\s+(?!--)(\S+))?/g)) {
    if (["key", "via", "from", "to", "legend"].includes(flag))
      options[flag] = [...listOf(options[flag]), value ?? ""];
    else if (flag === "format") options.format = value ?? "";
    else if (flag === "costs") options.costs = true;
    else if (flag === "one-way") options.oneWay = true;
    else throw new Error(`its first line has the rule “${flag}”, which the page lacks`);
  }
  return options;
}

/** @type {(options: ReadOptions, letter: string) => ReadOptions} */
const withKey = (options, letter) => ({
  ...options,
  key: [...listOf(options.key), `${letter}=${letter.toUpperCase()}`],
});

/**
 * Follows the reader's advice where the page's own legend settles it: arrows, a key whose door is
 * there too or that is one of a to f, and a maze that is drawn in lines.
 * @type {(options: ReadOptions, message: string, text: string) => ReadOptions | null}
 */
function followAdvice(options, message, text) {
  for (const [name, value] of settingsIn(message)) {
    const isSwitch = name === "oneWay" || (name === "rooms" && message.includes("drawn in lines"));
    if (isSwitch && !options[name]) return { ...options, [name]: true };
    if (name !== "key" || listOf(options.key).includes(String(value))) continue;
    const [key, , door] = String(value);
    if (KEYS.includes(key) && (key <= "f" || (text.includes(key) && text.includes(door))))
      return withKey(options, key);
  }
  return null;
}

/**
 * Reads the text again and again, until the options name all its arrows and keys.
 * @param {(options: ReadOptions) => import("wend-grid").Grid[]} read
 * @param {ReadOptions} options
 * @param {string} text
 * @returns {[import("wend-grid").Grid[], ReadOptions]} the maps, and the options that read them
 */
export function readWithSymbols(read, options, text) {
  let maps;
  try {
    maps = read(options);
  } catch (error) {
    const advised = followAdvice(options, /** @type {Error} */ (error).message, text);
    if (advised) return readWithSymbols(read, advised, text);
    throw error;
  }
  // The reader takes d and D for two goals, so it gives no advice about them.
  const keys = listOf(options.key);
  for (const letter of LEGEND_LETTERS) {
    const pair = [letter, letter.toUpperCase()];
    const mayBeKey = keys.length > 0 || (letter !== "x" && maps[0].noCorners);
    if (!mayBeKey || keys.includes(pair.join("=")) || !pair.every((c) => text.includes(c)))
      continue;
    const more = withKey(options, letter);
    if (read(more).some(({ located }) => pair.every((each) => located[each]?.length)))
      return readWithSymbols(read, more, text);
  }
  return [maps, options];
}
