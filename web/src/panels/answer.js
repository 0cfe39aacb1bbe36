// The answer's card: its words, the progress of a slow one, and what to try next.
import { button, buttonFor, element, find, setText } from "../dom.js";
import { removeTerrainAndKeys } from "../model/edits.js";
import { drawnRules } from "../model/grid.js";
import { neighbours } from "../model/marks.js";
import { uses } from "../model/queries.js";
import { seeksCheapest } from "../model/scene.js";
import { counted } from "../words.js";
import { wordsOf } from "./wording.js";

/** For a question that does not take all that is drawn. @type {(store: Store) => Choice[]} */
function remediesOf(store) {
  const { grid, question } = store.scene;
  const drawn = [grid.costs && "terrain", drawnRules(grid).key && "keys"].filter(Boolean);
  if (seeksCheapest(question) || drawn.length === 0) return [];
  const remove = () => store.change({ grid: removeTerrainAndKeys(store.scene.grid) });
  return [
    { label: "Ask Shortest", act: () => store.change({ question: "shortest" }) },
    { label: `Remove the ${drawn.join(" and ")}`, act: remove },
  ];
}

/** @type {(findings: Findings, store: Store, inquiry: Inquiry) => Choice[]} */
function suggestionsOf({ outcome, pictured, marks }, store, inquiry) {
  const { scene } = store;
  if (outcome?.error) return remediesOf(store);
  if (inquiry.main.slow) return [];
  if (["time-limit", "cancelled"].includes(outcome?.answer?.reason ?? "") && !inquiry.main.busy)
    return [{ label: "Solve without a time limit", act: () => inquiry.persist(store.scene) }];
  if (pictured?.answer?.verdict !== "no") return [];
  const breaks = pictured.answer.breaksNeeded;
  if (breaks && uses(scene, "breaks"))
    return [{ label: `Allow ${counted(breaks, "break")}`, act: () => store.change({ breaks }) }];
  if (!marks || !uses(scene, "moves")) return [];
  return neighbours(marks, scene.moves).map((moves) => ({
    label: `Try ${counted(moves, "move")}`,
    act: () => store.change({ moves }),
  }));
}

/** @param {Choice[]} suggestions */
function showSuggestions(suggestions) {
  const holder = element("suggestions");
  if (holder.textContent === suggestions.map(({ label }) => label).join("")) return;
  if (holder.contains(document.activeElement)) element("answer").focus({ preventScroll: true });
  holder.replaceChildren(...suggestions.map(buttonFor));
}

/** @param {Progress | null} progress */
function showProgress(progress) {
  const { fraction = null, best = null, atMost = null, undecided } = progress ?? {};
  const bar = find("progress", HTMLProgressElement);
  if (fraction !== null) bar.value = fraction;
  else bar.removeAttribute("value");
  const facts = [
    best !== null && `best ${best}`,
    atMost !== null && `at most ${atMost}`,
    undecided && `${undecided} undecided`,
  ];
  setText(element("progress-text"), facts.filter(Boolean).join(" · ") || "Searching…");
}

/** @type {(store: Store, inquiry: Inquiry) => (findings: Findings) => void} */
export function createAnswer(store, inquiry) {
  const lane = inquiry.main;
  const card = element("answer");
  button("stop").onclick = () => {
    inquiry.stop();
    card.focus({ preventScroll: true });
  };
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && lane.busy && !document.querySelector("dialog[open]")) inquiry.stop();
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
    showSuggestions(suggestionsOf(findings, store, inquiry));
  };
}
