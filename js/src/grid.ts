// A grid, and the questions that it answers.
import type { Answer, AnswerWith, FieldAnswer, RouteAnswer } from "./answer.js";
import { type CellLike, type Places, cellsOf, isCell, isGiven, isPlain } from "./cells.js";
import { EditableGrid } from "./editable-grid.js";
import type { MapData } from "./map-data.js";
import {
  type Check,
  type Layers,
  type Options,
  ask,
  checkRoute,
  prepare,
  validate,
} from "./questions.js";
import { shortest } from "./repeated.js";
import { optionsOf } from "./settings.js";
import { type GridOptions, type Source, mapOf, mapsIn, rulesAmong } from "./sources.js";
import type { Question, Rules } from "./tables.js";

type End = Places | null | undefined;

/** An end that is left out is the grid's mark, or else its corner. The options come last. */
export type Ends<Given> =
  [start?: End, goal?: End, options?: Given] | [start: End, options: Given] | [options: Given];

/** A map that is ready, as the source of a new grid. */
class Ready {
  constructor(readonly data: MapData) {}
}

export class Grid extends EditableGrid {
  /** The rules of every question, unless it gives its own value for one. */
  defaultRules: Rules;

  /** Copies the source. In an array, 0 is open and any other whole number is a wall. */
  constructor(source: Source, options?: GridOptions);
  /** @internal */
  constructor(source: Ready, options?: GridOptions);
  constructor(source: Source | Ready, options?: GridOptions) {
    const given = optionsOf(options);
    super(source instanceof Ready ? source.data : mapOf(source, given));
    this.defaultRules = rulesAmong(given);
    validate(this.data, this.defaultRules);
  }

  /**
   * Every map of a text that may hold several, as the judges' files do.
   * @param name Stands for the text in messages.
   */
  static readAll(text: string | Uint8Array, options?: GridOptions, name = "the text"): Grid[] {
    return mapsIn(text, optionsOf(options), name).map((data) => new Grid(new Ready(data), options));
  }

  copy(): Grid {
    return new Grid(new Ready(structuredClone(this.data)), this.defaultRules);
  }

  /** The cheapest route; among those, the one with the fewest breaks. */
  shortest(...args: Ends<Options<"shortest">>): RouteAnswer {
    return shortest(this.data, this.#layers(args)) as RouteAnswer;
  }

  /** What each further break saves. */
  tradeoff(...args: Ends<Options<"tradeoff">>): AnswerWith<"options"> {
    return this.#ask("tradeoff", args);
  }

  /** Each wall that would make the route cheaper if it alone were broken. */
  walls(...args: Ends<Options<"walls">>): AnswerWith<"walls"> {
    return this.#ask("walls", args);
  }

  /** The cost of reaching every cell, or with `toward` of getting there from every cell. */
  distances(
    ...args: [start?: End, options?: Options<"distances">] | [options: Options<"distances">]
  ): FieldAnswer {
    return this.#ask("distances", args);
  }

  /** A route of exactly so many moves that enters no cell twice. */
  exact(...args: Ends<Options<"exact">>): RouteAnswer {
    return this.#ask("exact", args);
  }

  /** Every number of moves that has such a route. */
  lengths(...args: Ends<Options<"lengths">>): AnswerWith<"lengths"> {
    return this.#ask("lengths", args);
  }

  /** The longest such route. */
  longest(...args: Ends<Options<"longest">>): RouteAnswer {
    return this.#ask("longest", args);
  }

  /** How many such routes there are. */
  count(...args: Ends<Options<"count">>): AnswerWith<"count"> {
    return this.#ask("count", args);
  }

  /** The routes themselves: the first so many, or a uniform sample. */
  routes(...args: Ends<Options<"routes">>): AnswerWith<"routes"> {
    return this.#ask("routes", args);
  }

  /** Any question by its name. The ends are the options `from` and `to`. */
  ask<Q extends Question>(question: Q, options?: Options<Q>): Answer {
    return ask(this.data, question, [this.defaultRules, optionsOf(options), {}]);
  }

  /** Whether these cells are a legal route, by a checker that shares no code with the searches. */
  checkRoute(route: readonly CellLike[], ...args: Ends<Rules>): Check {
    return checkRoute(this.data, cellsOf("route", route), this.#layers(args));
  }

  /** Builds an index that makes `shortest` with `diagonal: "clear"` faster, until the next edit. */
  prepare(options?: Options<"shortest">): void {
    prepare(this.data, [this.defaultRules, optionsOf(options), {}]);
  }

  #ask<Found extends Answer>(question: Question, args: unknown[]): Found {
    return ask(this.data, question, this.#layers(args)) as Found;
  }

  #layers(args: unknown[]): Layers {
    const at = args.findIndex((arg, i) => i === 2 || (isPlain(arg) && !isCell(arg)));
    const [from, to] = at < 0 ? args : args.slice(0, at);
    if (at >= 0 && args.slice(at + 1).some((arg) => arg !== undefined))
      throw new TypeError("the options come last, after at most a start and a goal");
    const options = optionsOf(at < 0 ? undefined : args[at]);
    if ((isGiven(from) && isGiven(options.from)) || (isGiven(to) && isGiven(options.to)))
      throw new TypeError("an end is given twice: as an argument, and among the options");
    return [this.defaultRules, options, { from, to }];
  }
}
