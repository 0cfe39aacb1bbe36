// What the answer's card says.
import { optionWithin } from "../board/figure.js";
import { OPEN, indexOf, kindAt } from "../model/grid.js";
import { uses } from "../model/queries.js";
import { seeksCheapest } from "../model/scene.js";
import { amount, asSentence, counted, countedRoughly, inPageWords } from "../words.js";

/** @typedef {{verdict: string, headline: string, sentence: string, details?: string}} Words */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  unreachable: "Out of reach",
  "needs-more-breaks": "Too few breaks",
  "too-short": "Too few moves",
  parity: "Wrong parity",
  "too-long": "Too many moves",
  gap: "Between lengths",
};

/** @param {string} sentence */
const withoutVerdict = (sentence) => sentence.replace(/^\w+: /, "");

/** "14 moves, cost 20, 1 break". @param {Partial<Route>} route */
const measuresOf = ({ moves = 0, cost = moves, breaks }) =>
  [
    counted(moves, "move"),
    cost !== moves && `cost ${amount(cost)}`,
    breaks && counted(breaks, "break"),
  ]
    .filter(Boolean)
    .join(", ");

/** What an answer that is no "no" has found, if anything. @param {Answer} answer */
function findingOf(answer) {
  const { count, lengths, options, reached, walls } = answer;
  if (count) return countedRoughly(count, "route");
  if (lengths?.length) return counted(lengths.length, "length");
  if (options?.length) return counted(options.length, "option");
  if (reached) return `${counted(reached, "cell")} in reach`;
  if (walls && answer.verdict === "yes")
    return `${walls.length > 0 ? counted(walls.length, "wall") : "No wall"} worth breaking`;
  return answer.moves === undefined ? "" : measuresOf(answer);
}

/** @type {(answer: Answer, rules: Rules | undefined) => string} */
function headlineOf(answer, rules) {
  const { verdict, reason } = answer;
  // "Too many moves" would blame a T, and a route through every cell has none.
  if (verdict === "no" && rules?.moves === "all" && reason === "too-long") return "No route";
  if (verdict === "no") return REASONS[reason ?? ""] ?? "No route";
  const found = findingOf(answer);
  if (verdict === "yes") return found;
  if (found) return `${found} so far`;
  return reason === "cancelled" ? "Cancelled" : "Not decided";
}

/** @type {(options: Route[], breaks: number) => string} */
function optionNote(options, breaks) {
  const [first, shown] = [options[0], optionWithin(options, breaks)];
  if (!shown) return `No route breaks fewer than ${counted(first.breaks, "wall")}.`;
  const route = `${counted(shown.moves, "move")} with ${counted(shown.breaks, "break")}`;
  if (shown === first) return `On the map: ${route}.`;
  const saved = first.cost - shown.cost;
  const isPlain = [first, shown].every(({ cost, moves }) => cost === moves);
  const saving = isPlain ? counted(saved, "move") : amount(saved);
  return `On the map: ${route}, which saves ${saving} in all.`;
}

/** What the map shows, where the answer does not say. @type {(f: Findings, s: Scene) => string} */
function mapNote({ outcome, pictured }, scene) {
  const { verdict, options, distances } = outcome?.answer ?? {};
  if (options?.length) return optionNote(options, scene.breaks);
  if (distances && outcome) {
    const { grid } = outcome;
    const ends = scene.toward ? [grid.start] : grid.goals;
    const cost = Math.min(...ends.map((end) => distances[indexOf(grid, end)]));
    const name = scene.toward ? "The start" : ends.length > 1 ? "The nearest goal" : "The goal";
    return `${name} ${cost < Infinity ? `costs ${amount(cost)}` : "is out of reach"}.`;
  }
  const picksLength = scene.question === "lengths" && verdict !== "no" && uses(scene, "moves");
  return picksLength && pictured?.answer
    ? `At this T: ${withoutVerdict(pictured.answer.text)}`
    : "";
}

/** How to mend, on this page, what the library refuses. @type {(s: Scene, e: string) => string} */
function remedyFor({ grid, question }, error) {
  if (kindAt(grid, grid.start) !== OPEN && error.includes("start"))
    return "Drag the start to an open cell.";
  const hasSpareGoals = grid.goals.length > 1 && !seeksCheapest(question);
  return hasSpareGoals && error.includes("goals") ? "The Erase tool removes a goal." : "";
}

/** @type {(findings: Findings, scene: Scene, busy: boolean) => Words} */
export function wordsOf(findings, scene, busy) {
  const { answer, error, query } = findings.outcome ?? {};
  if (error)
    return {
      verdict: "error",
      headline: "Cannot be asked",
      sentence: inPageWords(error.replace(/; name one$/, "")),
      details: remedyFor(scene, error),
    };
  if (!answer) return { verdict: "solving", headline: "", sentence: "" };
  // While the search goes on, it would mislead to say that a limit has ended it.
  const said = withoutVerdict(answer.text);
  const goesOn = busy && answer.verdict === "unknown";
  const proved = goesOn ? said.split("; ").slice(1).join("; ") : said;
  const details = (answer.details ?? "").replace(/^ +/gm, "");
  const note = mapNote(findings, scene);
  return {
    verdict: goesOn ? "solving" : answer.verdict,
    headline: goesOn && !findingOf(answer) ? "" : headlineOf(answer, query?.rules),
    sentence: proved && asSentence(proved),
    details: (answer.options ? `${note}\n${details}` : details + note).trim(),
  };
}
