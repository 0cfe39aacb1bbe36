// A worker's entry. Only this bundle holds the package's WebAssembly.
import { makeLevel, studyLevel } from "../play/maker.js";
import { judge } from "../play/referee.js";
import { read } from "../reading/read.js";
import { solve } from "./solve.js";

const PROGRESS_EVERY_MS = 200;

let lastReport = 0;

/** @param {Reply} reply */
const send = (reply) => self.postMessage(reply);

/** @param {Progress} progress */
function report(progress) {
  if (performance.now() < lastReport + PROGRESS_EVERY_MS) return;
  lastReport = performance.now();
  send({ progress });
}

/** @type {{[Name in keyof Calls]: (request: Calls[Name][0]) => Calls[Name][1]}} */
const CALLS = {
  solve: (request) => solve(request, report),
  read,
  makeLevel,
  studyLevel,
  judge,
};

/** @param {MessageEvent<[keyof Calls, never]>} event */
self.onmessage = ({ data: [name, request] }) => {
  lastReport = performance.now();
  try {
    send({ result: CALLS[name](request) });
  } catch (error) {
    send({ error: /** @type {Error} */ (error).message });
  }
};
