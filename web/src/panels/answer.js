// The answer in words, the progress of a slow one, and what to try next.
import { optionWithin } from "../board/figure.js";
import { asSentence, button, counted, element, find, setText } from "../dom.js";
import { outOfMemory } from "../engine/lane.js";
import { OPEN, kindAt } from "../model/grid.js";
import { neighbours } from "../model/marks.js";
import { usesMoves } from "../model/queries.js";
import { seeksCheapest } from "../model/scene.js";

/**
 * @typedef {{verdict: string, headline: string, sentence: string, details?: string}} Words
 * @typedef {{label: string, act: () => void}} Suggestion
 */

const MOST_HEADLINE_DIGITS = 15;

/** @type {Record<string, string | undefined>} */
const REASONS = {
  unreachable: "Out of reach",
  "needs-more-breaks": "Too few breaks",
  "too-short": "Too few moves",
  parity: "Wrong parity",
  "too-long": "Too many moves",
  gap: "Between lengths",
};

/** @type {(answer: Answer, scene: Scene) => string} */
function headlineOf(answer, scene) {
  const { verdict, reason, count, lengths, options } = answer;
  if (verdict === "no") return REASONS[reason?.code ?? ""] ?? "No route";
  const soFar = verdict === "unknown" ? " so far" : "";
  if (count)
    return count.length > MOST_HEADLINE_DIGITS
      ? `About ${count[0]}.${count.slice(1, 3)} × 10^${count.length - 1} routes`
      : counted(Number(count), "route");
  if (lengths?.length) return counted(lengths.length, "length") + soFar;
  if (options?.length) return counted(options.length, "option") + soFar;
  if (answer.moves === undefined) return "Not decided";
  const breaks = scene.breaks > 0 && answer.breaks ? `, ${counted(answer.breaks, "break")}` : "";
  return counted(answer.moves, "move") + breaks + soFar;
}

/**
 * What the slider shows, where it is no part of the question.
 * @type {(f: Findings, s: Scene) => string}
 */
function sliderNote({ outcome, pictured }, { question, breaks }) {
  if (question === "lengths" && outcome?.solution?.answer.verdict !== "no")
    return pictured?.solution ? `At this T: ${withoutVerdict(pictured.solution.sentence)}` : "";
  const options = outcome?.solution?.answer.options;
  if (!options?.length) return "";
  const shown = optionWithin(options, breaks);
  if (!shown) return `No route breaks fewer than ${counted(options[0].breaks, "wall")}.`;
  return `On the map: ${counted(shown.moves, "move")} with ${counted(shown.breaks, "break")}.`;
}

/** @param {string} sentence */
const withoutVerdict = (sentence) => sentence.replace(/^\w+: /, "");

/** How to mend, on this page, what the library refuses. @param {Scene} scene */
function remedyFor({ grid, question }) {
  if (kindAt(grid, grid.start) !== OPEN) return "Drag the start to an open cell.";
  return grid.goals.length > 1 && !seeksCheapest(question) ? "The Erase tool removes a goal." : "";
}

/** @type {(findings: Findings, scene: Scene, busy: boolean) => Words} */
function wordsOf(findings, scene, busy) {
  const { solution, error } = findings.outcome ?? {};
  if (error)
    return {
      verdict: "error",
      headline: "Cannot be asked",
      sentence: asSentence(error),
      details: remedyFor(scene),
    };
  if (!solution && busy) return { verdict: "solving", headline: "", sentence: "" };
  if (!solution)
    return { verdict: "unknown", headline: "Stopped", sentence: "Nothing was decided by then." };
  const { answer, sentence, details } = solution;
  // While the search goes on, it would mislead to say that a limit has ended it.
  const said = withoutVerdict(sentence);
  const goesOn = busy && answer.verdict === "unknown";
  const proved = goesOn ? said.split("; ").slice(1).join("; ") : said;
  return {
    verdict: goesOn ? "solving" : answer.verdict,
    headline: headlineOf(answer, scene),
    sentence: proved && asSentence(proved),
    details: `${answer.options ? "" : details}${sliderNote(findings, scene)}`.trim(),
  };
}

/** @type {(findings: Findings, store: Store, lane: Lane) => Suggestion[]} */
function suggestionsOf({ outcome, pictured, marks }, store, lane) {
  const answer = pictured?.solution?.answer;
  const verdict = outcome?.solution?.answer.verdict ?? "unknown";
  if (outcome?.error || lane.slow) return [];
  if (verdict === "unknown" && !lane.busy && !outOfMemory(outcome))
    return [{ label: "Solve without a time limit", act: () => lane.persist() }];
  if (answer?.verdict !== "no") return [];
  const breaks = answer.breaks_needed;
  if (breaks && ["shortest", "exact"].includes(store.scene.question))
    return [{ label: `Allow ${counted(breaks, "break")}`, act: () => store.change({ breaks }) }];
  if (!marks || !usesMoves(store.scene)) return [];
  return neighbours(marks, store.scene.moves).map((moves) => ({
    label: `Try ${counted(moves, "move")}`,
    act: () => store.change({ moves }),
  }));
}

/** @param {Suggestion[]} suggestions */
function showSuggestions(suggestions) {
  const holder = element("suggestions");
  if (holder.textContent === suggestions.map(({ label }) => label).join("")) return;
  if (holder.contains(document.activeElement)) element("answer").focus({ preventScroll: true });
  holder.replaceChildren(
    ...suggestions.map(({ label, act }) =>
      Object.assign(document.createElement("button"), { textContent: label, onclick: act }),
    ),
  );
}

/** @param {Progress | null} progress */
function showProgress(progress) {
  const { fraction = -1, best = -1, atMost = -1, undecided = -1 } = progress ?? {};
  const bar = find("progress", HTMLProgressElement);
  if (fraction >= 0) bar.value = fraction;
  else bar.removeAttribute("value");
  const facts = [
    best >= 0 && `best ${best}`,
    atMost >= 0 && `at most ${atMost}`,
    undecided > 0 && `${undecided} undecided`,
  ];
  setText(element("progress-text"), facts.filter(Boolean).join(" · ") || "Searching…");
}

/** @type {(store: Store, lane: Lane, stop: () => void) => (findings: Findings) => void} */
export function createAnswer(store, lane, stop) {
  const card = element("answer");
  button("stop").onclick = () => {
    stop();
    card.focus({ preventScroll: true });
  };
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && lane.slow && !document.querySelector("dialog[open]")) stop();
  });

  return (findings) => {
    const { verdict, headline, sentence, details = "" } = wordsOf(findings, store.scene, lane.busy);
    card.dataset.verdict = verdict;
    card.ariaBusy = String(lane.busy);
    setText(element("verdict"), verdict[0].toUpperCase() + verdict.slice(1));
    setText(element("headline"), headline);
    setText(element("sentence"), sentence);
    setText(element("details"), details);
    element("working").hidden = !lane.slow;
    // A longer try starts afresh, so its figures lag behind those of the try that is on show.
    showProgress(findings.outcome ? null : lane.progress);
    showSuggestions(suggestionsOf(findings, store, lane));
  };
}
