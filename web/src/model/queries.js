// What a scene asks of the library, and the command that asks the same. Which question takes which
// rule comes from the library's table.
import { endsAreMarkable, gridText } from "./grid.js";
import { DEFAULTS, QUESTIONS } from "./scene.js";

/**
 * @typedef {{question: Question, rules: Partial<Rules> & Record<string, unknown>}} Query
 *   any rule of the library, by its name; one that is left out keeps its default
 * @typedef {Map<string, number>} RuleTable for each rule, a bit for each question that takes it
 */

/** @type {RuleTable} */
let table = new Map();

/** The page calls this once, as it starts. @param {RuleTable} rules */
export const useRuleTable = (rules) => void (table = rules);

/**
 * Rules that the library takes and the page does not give. A scene keeps K and T from one question
 * to the next, so a link to one of these may hold numbers that were never meant for it. Besides,
 * the only `moves` of `lengths` and `longest` is "all".
 * @type {Partial<Record<Question, string[]>>}
 */
const WITHHELD = { lengths: ["breaks", "moves"], longest: ["breaks", "moves"], count: ["breaks"] };

/** @type {(question: Question, rule: string) => boolean} */
export const takes = (question, rule) =>
  Boolean((table.get(rule) ?? 0) & (1 << QUESTIONS.indexOf(question))) &&
  !WITHHELD[question]?.includes(rule);

/** `lengths` takes no T, but shows the route of that length. @param {Scene} scene */
export const usesMoves = ({ question, countOneLength }) =>
  question === "count" ? countOneLength : question === "lengths" || takes(question, "moves");

/** The scene's rules that a question takes. @type {(s: Scene, q?: Question) => Query} */
export function mainQuery(scene, question = scene.question) {
  const rules = Object.fromEntries(Object.entries(scene).filter(([name]) => takes(question, name)));
  if (question === "tradeoff") delete rules.breaks; // there K only picks the option to draw
  if (!usesMoves(scene)) delete rules.moves;
  return { question, rules };
}

/**
 * A second query, for what the main one leaves out: marks on a slider, a chart, or a route.
 * @type {(scene: Scene) => Query | null}
 */
export function sideQuery(scene) {
  const { question, breaks, moves } = scene;
  if (question === "shortest") {
    const { rules } = mainQuery(scene, "tradeoff");
    return { question: "tradeoff", rules: { ...rules, "no-route": true } };
  }
  if (question === "exact") return { question: "lengths", rules: { breaks } };
  if (question === "lengths") return { question: "exact", rules: { moves } };
  return question === "count" ? { question, rules: { "by-moves": true } } : null;
}

/** The ends as rules. @param {Grid} grid */
export const endRules = (grid) => [["from", grid.start], ...grid.goals.map((goal) => ["to", goal])];

/** For a POSIX shell, with the map inside. @type {(grid: Grid, query: Query) => string} */
export function commandLine(grid, { question, rules }) {
  // A T of 0 is the page's default, but the command has none.
  const given = [...table.keys()]
    .filter((name) => name in rules)
    .filter((name) => name === "moves" || rules[name] !== Reflect.get(DEFAULTS, name))
    .map((name) => [name, rules[name]]);
  const flags = [...(endsAreMarkable(grid) ? [] : endRules(grid)), ...given].map(([name, value]) =>
    value === true ? ` --${name}` : ` --${name} ${value}`,
  );
  return `wend ${question}${flags.join("")} <<'MAP'\n${gridText(grid)}MAP\n`;
}
