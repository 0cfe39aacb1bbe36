// What the page and its workers send each other. Every module may use these names.

type Route = import("wend-grid").Route;
type Progress = import("wend-grid").Progress;

/** The package's answer without its methods, which a message cannot carry, and with its JSON. */
type Answer = Omit<import("wend-grid").Answer, "costAt" | "nextStep" | "toJSON"> & {
  text: string;
  json: string;
};

/** With 0 seconds, the search is cancelled as soon as it begins. */
type SolveRequest = { grid: Grid; query: Query; seconds: number };

/** `options` are the package's, for reading. */
type ReadRequest = { name: string; bytes: Uint8Array; options?: ReadOptions };
type ReadOptions = Record<string, string[] | string | boolean>;

/** What a worker can do, each with its request and its result. */
interface Calls {
  solve: [SolveRequest, Answer];
  read: [ReadRequest, Reading[]];
  makeLevel: [Order & { seed: number }, Level];
  studyLevel: [Scene, Level];
  judge: [{ level: Level; line: Cell[]; aims: Aim[] }, Standing];
}

type Reply = { progress: Progress } | { result: unknown } | { error: string };
