// Where a text could mean two things, the reader's message names the options that settle it. The
// page has a button for each instead, which reads the text again.
import { buttonFor } from "../dom.js";
import { KEYS } from "../model/grid.js";
import { settingsIn } from "../words.js";

/** @typedef {[label: string, options: ReadOptions]} Offer */

/** By a setting and its value, or by the setting alone. @type {Record<string, string>} */
const LABELS = {
  "header yes": "The first line is no row",
  "header no": "The first line is a row",
  "emptyLines split": "It divides two maps",
  "emptyLines skip": "Skip it",
  "format text": "Each character is a cell",
  "format table": "Each empty cell is floor",
  "legend 0=solid": "Each 0 is solid",
  open: "It is open",
  wall: "It is a wall",
};

const MEANINGS = { Open: "open", Wall: "wall", Solid: "solid", Start: "start", Goal: "goal" };

/** The first symbol that the message calls unknown. @param {string} message */
function unknownSymbol(message) {
  const example = settingsIn(message).find(([name]) => name === "legend")?.[1];
  return /^(.+)=wall$/s.exec(String(example))?.[1];
}

/** @type {(symbol: string, options: ReadOptions) => Offer[]} */
function offersForSymbol(symbol, { costs }) {
  /** @type {Offer[]} */
  const offers = Object.entries(MEANINGS).map(([label, meaning]) => [
    label,
    { legend: [`${symbol}=${meaning}`] },
  ]);
  const key = symbol.toLowerCase();
  if (/^[a-z]$/.test(key) && KEYS.includes(key))
    offers.push([key === symbol ? "Key" : "Door", { key: [`${key}=${key.toUpperCase()}`] }]);
  if (costs || Number.isNaN(Number(symbol))) return offers;
  if (/^\d$/.test(symbol)) offers.push(["Digits are checkpoints", { via: [..."123456789"] }]);
  return [["Numbers are costs", { costs: true }], ...offers];
}

/** @type {(message: string) => Offer[]} */
const offersInAdvice = (message) =>
  settingsIn(message).flatMap(([name, value]) => {
    const label = LABELS[`${name} ${value}`] ?? LABELS[name];
    return label ? [[label, { [name]: name === "legend" ? [String(value)] : value }]] : [];
  });

/** A button beside a field for the cost. @type {(choose: (cost: number) => void) => Node} */
function terrainChoice(choose) {
  const cost = document.createElement("input");
  Object.assign(cost, { type: "number", min: 0, step: "any", required: true, ariaLabel: "Cost" });
  cost.defaultValue = "3";
  const act = () => cost.reportValidity() && choose(cost.valueAsNumber);
  const both = Object.assign(document.createElement("span"), { className: "row" });
  both.append(buttonFor({ label: "Terrain that costs", act }), cost);
  return both;
}

/** @type {(message: string, request: ReadRequest, read: (r: ReadRequest) => void) => Node[]} */
export function choicesFor(message, request, read) {
  const before = request.options ?? {};
  /** @param {ReadOptions} more */
  function choose(more) {
    const options = { ...before, ...more };
    for (const [name, values] of Object.entries(more))
      if (Array.isArray(values) && Array.isArray(before[name]))
        options[name] = [...before[name], ...values];
    read({ ...request, options });
  }
  /** @param {Offer[]} offers */
  const buttons = (offers) =>
    offers.map(([label, options]) => buttonFor({ label, act: () => choose(options) }));

  const symbol = unknownSymbol(message);
  const advised = buttons(offersInAdvice(message));
  if (!symbol) return advised;
  return [
    new Text(`What is “${symbol}”?`),
    ...buttons(offersForSymbol(symbol, before)),
    terrainChoice((cost) => choose({ legend: [`${symbol}=${cost}`] })),
    ...advised,
  ];
}
