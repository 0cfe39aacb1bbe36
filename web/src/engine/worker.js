// A worker's entry. Its first message is the compiled library, and each later one a request.
import { Core } from "./core.js";
import { surveyLengths } from "./survey.js";

const PROGRESS_EVERY_MS = 200;

/** @type {Core} */
let core;
let lastReport = 0;

/** @param {Reply} reply */
const send = (reply) => self.postMessage(reply);

/** @param {Progress} progress */
function report(progress) {
  if (performance.now() < lastReport + PROGRESS_EVERY_MS) return;
  lastReport = performance.now();
  send({ progress });
}

/** @type {(request: SolveRequest) => Solution} */
function solve(request) {
  const { question, rules } = request.query;
  if (question !== "lengths" || !rules.breaks) return core.solve(request);
  return { answer: surveyLengths(core, request), json: "", sentence: "", details: "" };
}

/** @param {MessageEvent<WebAssembly.Module | [keyof Calls, never]>} event */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    core = new Core(data, report);
    return;
  }
  const [name, request] = /** @type {[keyof Calls, never]} */ (data);
  lastReport = performance.now();
  try {
    send({ result: name === "solve" ? solve(request) : core[name](request) });
  } catch (error) {
    // After a trap the library's memory cannot be trusted: the page must replace this worker.
    if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) throw error;
    send({ error: error.message });
  }
};
