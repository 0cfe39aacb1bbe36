// Asks a scene's two queries side by side, and gathers what the page shows from both.
import { Engine } from "./engine/engine.js";
import { Lane } from "./engine/lane.js";
import { breakMarks, lengthMarks } from "./model/marks.js";
import { mainQuery, sideQuery } from "./model/queries.js";
import { seeksCheapest } from "./model/scene.js";

/**
 * @typedef {object} Findings
 * @property {Outcome | null} outcome of the question that was asked
 * @property {Outcome | null} pictured the one to draw on the map
 * @property {Answer | undefined} survey the one about every K or T
 * @property {Marks | null} marks
 */

/**
 * The seconds of each try. A question goes in steps if it has something to show when it is cut
 * short, and else gets all its time at once.
 */
const MAIN_LIMITS = { inSteps: [0.25, 1.5, 6, 24], atOnce: [30] };
const NO_LIMITS = { inSteps: [60, 240, 960, Infinity], atOnce: [Infinity] };
const SIDE_LIMITS = { inSteps: [0.25, 3], atOnce: [3] };

/** @type {(question: Question | undefined, limits: typeof MAIN_LIMITS) => number[]} */
const limitsFor = (question, { inSteps, atOnce }) =>
  question === "tradeoff" || question === "lengths" || question === "longest" ? inSteps : atOnce;

export class Inquiry {
  /** @param {string} program */
  constructor(program) {
    this.main = new Lane(new Engine(program));
    this.side = new Lane(new Engine(program));
  }

  /** @param {Scene} scene */
  ask(scene) {
    const { grid } = scene;
    const query = sideQuery(scene);
    this.main.ask({ grid, query: mainQuery(scene) }, limitsFor(scene.question, MAIN_LIMITS));
    this.side.ask(query && { grid, query }, limitsFor(query?.question, SIDE_LIMITS));
  }

  /** Asks again, until there is an answer. @param {Scene} scene */
  persist(scene) {
    this.main.persist(limitsFor(scene.question, NO_LIMITS));
    if (this.side.current?.answer?.reason === "cancelled")
      this.side.persist(limitsFor(sideQuery(scene)?.question, SIDE_LIMITS));
  }

  stop() {
    this.main.stop();
    this.side.stop();
  }

  /** @type {(scene: Scene) => Findings} */
  findings = ({ question }) => {
    const [outcome, aside] = [this.main.recent, this.side.recent];
    const surveys = question === "tradeoff" || question === "lengths";
    const survey = (surveys ? outcome : aside)?.answer;
    const marks = survey ? (seeksCheapest(question) ? breakMarks : lengthMarks)(survey) : null;
    return { outcome, pictured: question === "lengths" ? aside : outcome, survey, marks };
  };
}
