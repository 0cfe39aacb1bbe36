// Numbers and the library's messages, in the page's words.

/** The package names a setting in backquotes, as `costs` or `header: "yes"`. */
const SETTING = /`([a-zA-Z]+)(?:: ("(?:[^"\\]|\\.)*"|true|false))?`/g;

/** What the page calls the settings that a message may be about. @type {Record<string, string>} */
const NAMES = {
  costs: "terrain costs",
  diagonal: "diagonal moves",
  diagonalCost: "diagonal moves",
  key: "keys and doors",
  rooms: "a maze of rooms",
  steps: "a knight's jump",
  turnCost: "a cost for turns",
};

const MOST_PLAIN_DIGITS = 15;

/** "1 move", "1,200 moves". @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A cost: "3", "1.414". @param {number} cost */
export const amount = (cost) => cost.toLocaleString("en", { maximumFractionDigits: 3 });

/** "12 routes", "About 2.27 × 10^15 routes". @type {(count: bigint, noun: string) => string} */
export function countedRoughly(count, noun) {
  const digits = String(count);
  if (digits.length <= MOST_PLAIN_DIGITS) return counted(Number(count), noun);
  // Four digits round as all of them do, and a count may be too large for a number.
  const [first, power] = Number(digits.slice(0, 4)).toExponential(2).split("e");
  return `About ${first} × 10^${Number(power) + digits.length - 4} ${noun}s`;
}

/** Each with its value, or true. @type {(message: string) => [string, string | boolean][]} */
export const settingsIn = (message) =>
  Array.from(message.matchAll(SETTING), ([, name, value]) => [name, JSON.parse(value ?? "true")]);

/** @param {string} words */
export const asSentence = (words) =>
  words.charAt(0).toUpperCase() + words.slice(1) + (/[.?]$/.test(words) ? "" : ".");

/**
 * A message begins with its cause, and may go on to advise settings. This leaves out that advice,
 * since the page offers buttons in its place.
 * @param {string} message
 */
export function withoutSettings(message) {
  const [cause, ...advice] = message
    .replace(/ \([^()]*without `rooms`\)/g, "")
    .split(/; |, or (?=(?:give|leave out) `)/);
  const kept = advice.filter((clause) => settingsIn(clause).length === 0);
  const named = cause.replace(SETTING, (_, name) => NAMES[name] ?? name);
  return [named, ...kept].join("; ");
}

/** One of the library's messages, as the page shows it. @param {string} message */
export const inPageWords = (message) => asSentence(withoutSettings(message));
