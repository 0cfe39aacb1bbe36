// Shows the game as it stands.
import { button, element, find, setText } from "../dom.js";
import { inPageWords } from "../words.js";
import { drawLevel } from "./picture.js";
import { caveatOf, countsOf, remarkOn, surroundingsOf } from "./wording.js";

/** @param {Remark} remark */
export function say({ tone, text }) {
  element("game-remark").dataset.tone = tone;
  setText(element("game-remark"), text);
}

/** @param {[string, string]} count */
function chipOf([name, value]) {
  const chip = document.createElement("li");
  chip.append(`${name} `, Object.assign(document.createElement("b"), { textContent: value }));
  return chip;
}

/** @type {(id: string, isEnabled: unknown) => void} */
function enable(id, isEnabled) {
  button(id).ariaDisabled = String(!isEnabled);
}

/** @type {(game: Game) => () => void} */
export function createView(game) {
  const [screen, board] = [element("game"), find("game-board", SVGSVGElement)];
  const solution = button("game-solution");
  /** @type {{level: Level, drawLine: ReturnType<typeof drawLevel>} | null} */
  let drawn = null;

  /** @param {Round} round */
  function showRound(round) {
    const { level, standing } = round;
    if (drawn?.level !== level) {
      drawn = { level, drawLine: drawLevel(board, level) };
      solution.ariaPressed = "false";
      board.ariaLabel = `Board of ${level.grid.rows} rows and ${level.grid.cols} columns`;
      setText(element("game-instructions"), level.instructions);
      setText(element("game-caveat"), caveatOf(level));
    }
    drawn.drawLine(standing, solution.ariaPressed === "true" && !standing.won);
    element("game-counts").replaceChildren(...countsOf(round).map(chipOf));
    setText(element("game-spoken"), surroundingsOf(round));
    say(remarkOn(round));
  }

  function show() {
    const { round, failure } = game;
    const won = Boolean(round?.standing.won);
    const state = won ? "won" : round ? "playing" : failure ? "failed" : "waiting";
    // After a win, Enter gives the next level.
    if (won && screen.dataset.state === "playing") button("game-next").focus();
    screen.dataset.state = state;
    screen.dataset.settled = String(!game.busy);
    button("game-next").classList.toggle("primary", won || state === "failed");
    enable("game-undo", round?.past.length);
    enable("game-restart", round && round.standing.line.length > 1);
    enable("game-solution", round?.level.solution && !won);
    for (const id of ["game-link", "game-edit"]) enable(id, round);
    if (round) showRound(round);
    else if (failure) say({ tone: "warning", text: inPageWords(`No puzzle to play: ${failure}`) });
    else say({ tone: "plain", text: "Getting a puzzle ready…" });
  }

  solution.onclick = () => {
    if (solution.ariaDisabled === "true") return;
    solution.ariaPressed = String(solution.ariaPressed !== "true");
    show();
  };
  return show;
}
