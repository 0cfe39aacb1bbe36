// What the page and its workers send each other. Every module may use these names.

interface Route {
  moves: number;
  cost: number;
  breaks: number;
  route?: Cell[];
  broken?: Cell[];
}

/** As the command prints it with --json. */
interface Answer extends Partial<Route> {
  verdict: "yes" | "no" | "unknown";
  reason?: { code: string; text: string };
  breaks_needed?: number;
  nearest?: Route;
  options?: Route[];
  lengths?: number[];
  undecided?: number[];
  count?: string;
  by_moves?: Record<string, string>;
}

interface Solution {
  answer: Answer;
  json: string;
  sentence: string;
  details: string;
  shortest?: Cell[]; // the route that shows a length to be too short
  reach?: Uint8Array; // set for each cell within reach, if the goal is not among them
}

/** `breaks` and `moves` are from the map's header, or -1. */
type Reading = { grid: Grid; breaks: number; moves: number; notes: string[] };

/** Each is negative where the engine cannot tell. */
type Progress = { fraction: number; best: number; atMost: number; undecided: number };

type SolveRequest = { grid: Grid; query: Query; seconds: number };
type ReadRequest = { name: string; bytes: Uint8Array };

/** What a worker can do, each with its request and its result. */
interface Calls {
  solve: [SolveRequest, Solution];
  read: [ReadRequest, Reading];
  rules: [null, RuleTable];
}

type Reply = { progress: Progress } | { result: unknown } | { error: string };
