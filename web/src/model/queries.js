// What a scene asks of the library. Which question takes which rule comes from the library's table.
import { RULES } from "wend-grid";
import { drawnRules } from "./grid.js";
import { SETTINGS, seeksCheapest } from "./scene.js";

/**
 * @typedef {Record<string, string | number | boolean | string[]>} Rules
 *   by the names of the command's flags, with a list for one that repeats
 * @typedef {{question: Question, rules: Rules}} Query
 * @typedef {object} Meaning
 * @property {string} flag of the rule that a setting stands for
 * @property {(scene: Scene) => Rules[string]} [value] if that is not the setting's own
 * @property {(scene: Scene) => boolean} [needs] what must hold besides
 */

/** @type {(question: Question, flag: string) => boolean} */
const takes = (question, flag) =>
  RULES.some((rule) => rule.flag === flag && rule.questions.includes(question));

/** @param {Scene} scene */
const entersNoCellTwice = ({ question }) => !seeksCheapest(question);

/** @param {Scene} scene */
const fills = (scene) => scene.fill && entersNoCellTwice(scene);

/** `lengths` takes no T, but shows the route of that length. @param {Scene} scene */
const hasOneLength = ({ question, countOneLength }) =>
  question === "count" ? countOneLength : question !== "longest";

/** @param {Grid} grid */
const goalsOf = (grid) => grid.goals.map(String);

/** @type {Record<keyof Settings, Meaning>} */
const MEANINGS = {
  moves: { flag: "moves", needs: (scene) => hasOneLength(scene) && !fills(scene) },
  breaks: { flag: "breaks", needs: (scene) => !fills(scene) },
  countOneLength: { flag: "by-moves", value: () => false, needs: (scene) => !fills(scene) },
  diagonal: { flag: "diagonal" },
  evenDiagonal: { flag: "diagonal-cost", value: () => 1, needs: (s) => s.diagonal !== "never" },
  jumps: { flag: "steps", value: ({ jumps }) => ["four", `knight:uses=${jumps}`] },
  "break-cost": { flag: "break-cost" },
  "turn-cost": { flag: "turn-cost" },
  nearest: { flag: "nearest" },
  toward: { flag: "toward", value: ({ grid }) => goalsOf(grid) },
  freeStart: { flag: "from", value: () => "any", needs: entersNoCellTwice },
  freeGoal: { flag: "to", value: () => "any", needs: entersNoCellTwice },
  fill: { flag: "moves", value: () => "all" },
};

/**
 * Whether the scene's question uses a setting. The page shows just those that it does.
 * @type {(scene: Scene, name: keyof Settings) => boolean}
 */
export function uses(scene, name) {
  const { flag, needs } = MEANINGS[name];
  return takes(scene.question, flag) && (needs?.(scene) ?? true);
}

/**
 * All that is drawn is always sent, so a question that cannot take it is refused.
 * @type {(scene: Scene) => Query}
 */
export function mainQuery(scene) {
  const { grid, question } = scene;
  /** @type {Rules} */
  const rules = { from: String(grid.start), to: goalsOf(grid), ...drawnRules(grid) };
  for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(MEANINGS))) {
    const { flag, value } = MEANINGS[name];
    // A T of 0 is the page's default, but the library has none.
    const isSet = scene[name] !== SETTINGS[name] || name === "moves";
    const given = isSet && uses(scene, name) && (value?.(scene) ?? scene[name]);
    if (given !== false) rules[flag] = given;
  }
  if (!takes(question, "to")) delete rules.to;
  if (rules.toward) delete rules.from;
  // For these two, the slider only picks the route to draw.
  if (question === "tradeoff") delete rules.breaks;
  if (question === "lengths" && !fills(scene)) delete rules.moves;
  return { question, rules };
}

/**
 * A second query, for what the main one leaves out: marks on a slider, a chart, or a route.
 * @type {(scene: Scene) => Query | null}
 */
export function sideQuery(scene) {
  /** @type {(question: Question, more?: Rules) => Query} */
  const like = (question, more) => ({
    question,
    rules: { ...mainQuery({ ...scene, question, countOneLength: false }).rules, ...more },
  });
  if (scene.question === "shortest") return like("tradeoff", { "no-route": true });
  if (scene.question === "lengths") return like("exact");
  if (fills(scene)) return null;
  if (scene.question === "exact") return like("lengths");
  return scene.question === "count" ? like("count", { "by-moves": true }) : null;
}
