// The library's errors, as JavaScript's.
import { camelCase } from "./names.js";

/** A text that is malformed, or could mean two things. */
export class InputError extends Error {
  override name = "InputError";

  /** @param line From 1, or 0 where the fault has no line. */
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** The library names a setting as `break-cost` or `header='yes'`. */
export function inJavaScriptWords(message: string): string {
  return message.replace(/`([a-z-]+)(?:='(.*?)')?`/g, (_, flag: string, text?: string) => {
    if (text === undefined) return `\`${camelCase(flag)}\``;
    return `\`${camelCase(flag)}: ${/^(true|false)$/.test(text) ? text : JSON.stringify(text)}\``;
  });
}

const WEND_ERROR_INPUT = 2;

/** A value that the library refuses is of the right type, so that is a RangeError. */
export function errorOf(status: number, message: string, line: number): Error {
  const words = inJavaScriptWords(message);
  return status === WEND_ERROR_INPUT ? new InputError(words, line) : new RangeError(words);
}

/** For a value of the wrong type: "`breaks` must be a whole number, not 1.5". */
export function mustBe(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`\`${name}\` must be ${wanted}, not ${shown(value)}`);
}

function shown(value: unknown, depth = 2): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return `an instance of ${value.constructor?.name ?? "Object"}`;
  if (depth === 0 || value.length > 4) return `a list of ${value.length}`;
  return `[${value.map((item) => shown(item, depth - 1)).join(", ")}]`;
}
