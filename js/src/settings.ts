// Options, as the library's settings. The library takes each by name, from the text that the
// command's flag would take, and checks its range. This file checks a value's type and spells it.
import { type Place, cellOf, isCell, isGiven, isList, isPlain } from "./cells.js";
import { mustBe } from "./errors.js";
import type { Question } from "./tables.js";

/** A row of one of the library's tables. */
export interface Setting {
  /** As an option: "breakCost". */
  readonly name: string;
  /** As the command has it, without the dashes: "break-cost". */
  readonly flag: string;
  readonly help: string;
  /** What the option takes. tools/tables.js tells these apart, and gives each its type. */
  readonly type: keyof typeof SPELLINGS;
  /** Whether it also takes a list of those. */
  readonly repeats: boolean;
  readonly choices?: readonly string[];
  readonly least?: number;
  /** The word that Infinity stands for, such as "any". */
  readonly unlimited?: string;
  /** Of a rule: the questions that take it. */
  readonly questions: readonly Question[];
}

/** One more move, as [from, to] or [from, to, cost], or a text such as "T:T". */
export type Link = readonly (Place | number)[] | string;

/** Such as {a: "A"}, [[[0, 1], [4, 4]]] or "a=A". */
export type Entries<Value> =
  | Readonly<Record<string, Value>>
  | ReadonlyMap<Place | number, Value>
  | readonly (readonly (Place | Value)[] | string)[]
  | string;

/** Flags, each with a text. */
export type Spelled = [flag: string, text: string][];

export function textOf(name: string, value: unknown, wanted = "a string"): string {
  if (typeof value !== "string" || value.includes("\0")) throw mustBe(name, wanted, value);
  return value;
}

export function numberOf(name: string, value: unknown): number {
  if (typeof value !== "number" || Number.isNaN(value)) throw mustBe(name, "a number", value);
  return value;
}

export function switchOf(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw mustBe(name, "true or false", value);
  return value;
}

const place = (name: string, value: unknown) =>
  typeof value === "string" ? textOf(name, value) : cellOf(name, value).join();

const term = (name: string, value: unknown) =>
  typeof value === "number" ? String(value) : place(name, value);

const listed = (value: unknown) => (isList(value) && !isCell(value) ? Array.from(value) : [value]);

function integer({ name, unlimited }: Omit<Setting, "type">, value: unknown): string {
  if (value === Infinity && unlimited) return unlimited;
  if (Number.isSafeInteger(value) || typeof value === "bigint") return String(value);
  return textOf(name, value, "a whole number");
}

function entry(name: string, value: unknown): string {
  if (!isList(value) || value.length !== 2) return textOf(name, value, "pairs, or an object");
  return `${term(name, value[0])}=${term(name, value[1])}`;
}

/** [[0, 0], "a", 2.5] is "0,0:a:2.5". */
function link(name: string, value: unknown): string {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3)
    return textOf(name, value, "[cell, cell] or [cell, cell, cost]");
  const [from, to, cost] = value;
  const ends = `${place(name, from)}:${place(name, to)}`;
  return cost === undefined ? ends : `${ends}:${numberOf(name, cost)}`;
}

/** One link begins with a cell, and a list of them with a link. */
function isOneLink(value: unknown): boolean {
  if (!Array.isArray(value)) return true;
  const [first] = value;
  return typeof first === "string" ? first === ":" || !first.includes(":") : isCell(first);
}

/** For each type of setting: the texts for a value, one for each time that the flag is given. */
const SPELLINGS = {
  switch: ({ name }, value) => (switchOf(name, value) ? ["true"] : []),
  integer: (setting, value) => [integer(setting, value)],
  number: ({ name }, value) =>
    name === "within" && value === Infinity
      ? []
      : [typeof value === "number" ? String(value) : textOf(name, value, "a number")],
  choice: ({ name, choices = [] }, value) =>
    typeof value === "boolean" && choices[0] === "yes"
      ? [value ? "yes" : "no"]
      : [textOf(name, value, `one of ${choices.join(", ")}`)],
  cells: ({ name }, value) => listed(value).map((each) => place(name, each)),
  text: ({ name }, value) => listed(value).map((each) => textOf(name, each)),
  characters: ({ name }, value) => listed(value).flatMap((each) => [...textOf(name, each)]),
  entries({ name }, value) {
    if (value instanceof Map) return Array.from(value, (each) => entry(name, each));
    const entries = isPlain(value) ? Object.entries(value) : listed(value);
    return entries.map((each) => entry(name, each));
  },
  links: ({ name }, value) =>
    (isOneLink(value) ? [value] : (value as unknown[])).map((each) => link(name, each)),
  /** Each text is a set of steps, and all the offsets are one more. */
  steps({ name }, value) {
    const items = listed(value);
    const sets = items.filter((each) => typeof each === "string").map((each) => textOf(name, each));
    const offsets = items.filter((each) => typeof each !== "string");
    return offsets.length ? [...sets, offsets.map((each) => place(name, each)).join("/")] : sets;
  },
} satisfies Record<string, (setting: Omit<Setting, "type">, value: unknown) => string[]>;

/** Leaving one of these out would mean a default, which an empty list does not mean. */
const NEVER_EMPTY = ["from", "to", "toward", "steps"];

/** Finds a setting by its option's name, or by its flag with dashes or underscores. */
export class Table {
  readonly #settings = new Map<string, Setting>();

  constructor(readonly rows: readonly Setting[]) {
    for (const row of rows)
      for (const name of [row.name, row.flag, row.flag.replaceAll("-", "_")])
        this.#settings.set(name, row);
  }

  find(name: string): Setting | undefined {
    return this.#settings.get(name);
  }

  /**
   * A later object's option replaces an earlier one's, unless it is null or undefined.
   * @param others The names of options that are no settings, and that the caller reads itself.
   */
  spell(layers: readonly object[], others: readonly string[] = []): Spelled {
    const given = new Map<Setting, unknown>();
    for (const options of layers)
      for (const [name, value] of Object.entries(options)) {
        const setting = this.find(name);
        if (!setting && !others.includes(name)) throw this.#unknown(name, others);
        if (setting && isGiven(value)) given.set(setting, value);
      }
    const spelled: Spelled = [];
    for (const [setting, value] of given) {
      const texts = SPELLINGS[setting.type](setting, value);
      if (!texts.length && NEVER_EMPTY.includes(setting.name))
        throw new RangeError(`the list for \`${setting.name}\` is empty`);
      for (const text of texts) spelled.push([setting.flag, text]);
    }
    return spelled;
  }

  #unknown(name: string, others: readonly string[]): TypeError {
    const known = new Set([...this.rows.map((row) => row.name), ...others]);
    return new TypeError(`there is no option \`${name}\`; there are ${[...known].join(", ")}`);
  }
}

/** The last argument of most functions. */
export function optionsOf(value: unknown): Record<string, unknown> {
  if (!isGiven(value)) return {};
  if (!isPlain(value)) throw mustBe("options", "a plain object", value);
  return value;
}
