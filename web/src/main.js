// Starts the page. Data flows one way: controls change the store's scene, the inquiry answers it in
// workers, and each part of the page is redrawn from those two.
import { followAddress, sceneInAddress } from "./address.js";
import { createBoard } from "./board/board.js";
import { figureOf } from "./board/figure.js";
import { element } from "./dom.js";
import { Engine, loadProgram } from "./engine/engine.js";
import { Inquiry } from "./inquiry.js";
import { EXAMPLES } from "./model/examples.js";
import { Store } from "./model/store.js";
import { createAnswer } from "./panels/answer.js";
import { createChart } from "./panels/chart.js";
import { listenToCopying } from "./panels/copying.js";
import { listenToExamples, readExample } from "./panels/examples.js";
import { listenToImports } from "./panels/importing.js";
import { showNotice } from "./panels/messages.js";
import { keepAnswerInView } from "./panels/peek.js";
import { createSettings } from "./panels/settings.js";
import { createSource } from "./panels/source.js";
import { followTheme } from "./panels/theme.js";
import { createToolbar } from "./panels/toolbar.js";
import { createPlay } from "./play/play.js";

let draw = () => {};
let frame = 0;

function redraw() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => draw());
}

async function start() {
  followTheme(redraw);
  const program = loadProgram(element("worker").textContent ?? "");
  const reader = new Engine(program);
  const first = sceneInAddress() ?? (await readExample(reader, EXAMPLES[0]));
  if (!first) throw new Error("the first example was not read");
  const store = new Store(first);
  const inquiry = new Inquiry(program);

  const showToolbar = createToolbar(store);
  const showBoard = createBoard(store, redraw);
  const showSettings = createSettings(store);
  const showAnswer = createAnswer(store, inquiry);
  const showChart = createChart(store);
  const showSource = createSource(store, listenToImports(store, reader));
  const figure = () => figureOf(inquiry.findings(store.scene).pictured, store.scene);
  listenToExamples(store, reader);
  listenToCopying(store, inquiry.main, figure);
  followAddress(store);
  keepAnswerInView();
  createPlay(store, new Engine(program));

  draw = () => {
    const findings = inquiry.findings(store.scene);
    showToolbar();
    showSource();
    showSettings(findings.marks);
    showAnswer(findings);
    showChart(findings.survey);
    showBoard(figure());
    document.body.dataset.settled = String(!inquiry.main.busy && !inquiry.side.busy);
  };
  store.addEventListener("change", () => {
    document.body.dataset.settled = "false";
    inquiry.ask(store.scene);
    redraw();
  });
  for (const lane of [inquiry.main, inquiry.side]) lane.addEventListener("change", redraw);
  addEventListener("resize", redraw);
  inquiry.ask(first);
}

start().catch((error) => showNotice(`This browser cannot run the solver: ${error.message}`));
