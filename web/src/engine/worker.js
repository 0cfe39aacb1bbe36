// A worker's entry. Its first message is the compiled library, and each later one a request.
import { Core } from "./core.js";
import { surveyLengths } from "./survey.js";

/** @import { Progress, Reply, Request, Solution, SolveRequest } from "./protocol.js" */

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
  const { question, breaks } = request.query;
  if (question === "lengths" && breaks)
    return { answer: surveyLengths(core, request), json: "", sentence: "", details: "" };
  const solution = core.solve(request);
  if (solution.answer.reason?.code !== "too-short") return solution;
  const shortest = core.solve({ ...request, query: { question: "shortest", breaks } }).answer.route;
  return { ...solution, shortest };
}

/** @param {MessageEvent<WebAssembly.Module | Request>} event */
self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    core = new Core(data, report);
    return;
  }
  const request = /** @type {Request} */ (data);
  lastReport = performance.now();
  try {
    send({ result: "read" in request ? core.read(request.read) : solve(request.solve) });
  } catch (error) {
    // After a trap the library's memory cannot be trusted: the page must replace this worker.
    if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) throw error;
    send({ error: error.message });
  }
};
