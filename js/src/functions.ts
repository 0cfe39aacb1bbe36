// The C functions that the package calls: those of include/wend/, and those of glue.c. The build
// exports exactly the ones that are named here.
//
// A pointer is a number, an int64_t is a bigint, and a wend_cell is passed by its address.

export type Pointer = number;
export type Status = number;
type P = Pointer;

// prettier-ignore
export interface Functions {
  memory: { buffer: ArrayBuffer };
  _initialize(): void;
  malloc(size: number): P;
  free(block: P): void;

  glue_writer(): P;
  glue_poller(): P;
  glue_error_message(error: P): P;
  glue_error_line(error: P): number;
  glue_error_size(): number;
  glue_write_setting(setting: P): void;
  glue_kinds(map: P, kinds: P): void;
  glue_thin_walls(map: P, sides: P): void;
  glue_costs(map: P, costs: P): void;
  glue_reach(map: P, answer: P, reach: P): void;
  glue_set_ends(query: P, startRow: number, startCol: number, goalRow: number, goalCol: number,
    error: P): Status;
  glue_plain_route(answer: P): P;

  // The tables, which only the build reads
  wend_version(): P;
  wend_question_name(question: number): P;
  wend_rule(index: number): P;
  wend_read_option(index: number): P;
  wend_puzzle_option(index: number): P;

  // wend/map.h
  wend_map_from_bytes(allocator: 0, rows: number, cols: number, bytes: P, rowStride: number,
    colStride: number, kinds: P, map: P, error: P): Status;
  wend_map_destroy(map: P): void;
  wend_map_rows(map: P): number;
  wend_map_cols(map: P): number;
  wend_map_has_costs(map: P): number;
  wend_map_fill(map: P, corner: P, rows: number, cols: number, kind: number, error: P): Status;
  wend_map_fill_real_cost(map: P, corner: P, rows: number, cols: number, cost: number,
    error: P): Status;
  wend_map_set_real_costs(map: P, costs: P, rowStride: number, colStride: number, error: P): Status;
  wend_map_set_thin_wall(map: P, a: P, b: P, present: number, error: P): Status;
  wend_map_set_thin_walls(map: P, sides: P, rowStride: number, colStride: number, error: P): Status;
  wend_map_thin_wall_count(map: P): bigint;
  wend_map_set_clearance(map: P, radius: number, error: P): Status;
  wend_map_clearance(map: P): number;
  wend_map_set_start(map: P, cell: P, error: P): Status;
  wend_map_add_goal(map: P, cell: P, error: P): Status;
  wend_map_start(map: P): P;
  wend_map_goals(map: P, count: P): P;
  wend_map_set_assumed(map: P, assumed: number, error: P): Status;
  wend_map_assumed(map: P): number;
  wend_map_set_no_corners(map: P, reason: P, error: P): Status;
  wend_map_no_corners(map: P): P;
  wend_map_set_header(map: P, breaks: bigint, moves: bigint, error: P): Status;
  wend_map_set_located(map: P, character: P, cells: P, count: number, error: P): Status;
  wend_map_located(map: P, character: P, count: P): P;
  wend_map_add_note(map: P, note: P, error: P): Status;
  wend_map_note(map: P, index: number): P;
  wend_map_set_scale(map: P, resolution: number, x: number, y: number, yaw: number,
    error: P): Status;

  // wend/host.h and wend/reader.h
  wend_request_create(allocator: 0, question: number, request: P, error: P): Status;
  wend_request_destroy(request: P): void;
  wend_request_set(request: P, name: P, value: P, error: P): Status;
  wend_request_read_options(request: P): P;
  wend_read_options_get(options: P, index: number, name: P, value: P): number;
  wend_reader_from_memory(allocator: 0, name: P, bytes: P, size: number, options: P, reader: P,
    error: P): Status;
  wend_reader_destroy(reader: P): void;
  wend_reader_next(reader: P, map: P, error: P): Status;
  wend_reader_format(reader: P): P;
  wend_reader_default_breaks(reader: P): bigint;
  wend_reader_default_moves(reader: P): bigint;

  // wend/query.h and wend/solver.h
  wend_query_create(allocator: 0, question: number, query: P, error: P): Status;
  wend_query_destroy(query: P): void;
  wend_query_set(query: P, name: P, value: P, error: P): Status;
  wend_query_use_header(query: P): void;
  wend_solver_create(allocator: 0, solver: P, error: P): Status;
  wend_solver_set_memory_limit(solver: P, bytes: number): void;
  wend_solver_set_poll(solver: P, poll: P, context: 0): void;
  wend_solver_prepare(solver: P, map: P, sample: P, error: P): Status;
  wend_solve(solver: P, map: P, query: P, answer: P, error: P): Status;
  wend_explain(solver: P, map: P, answer: P, error: P): Status;
  wend_progress_work(progress: P): bigint;
  wend_progress_fraction(progress: P): number;
  wend_progress_best(progress: P): bigint;
  wend_progress_at_most(progress: P): bigint;
  wend_progress_undecided(progress: P): bigint;

  // wend/answer.h, wend/field.h and wend/output.h
  wend_status_reason(status: Status): number;
  wend_reason_name(reason: number): P;
  wend_answer_destroy(answer: P): void;
  wend_answer_field(answer: P): P;
  wend_answer_has_reach(answer: P): number;
  wend_answer_shortest(answer: P): P;
  wend_route_cells(route: P, count: P): P;
  wend_route_broken(route: P, count: P): P;
  wend_route_cost(route: P): number;
  wend_field_costs(field: P): P;
  wend_field_copy_next(field: P, next: P): void;
  wend_write_json(answer: P, map: P, options: 0, members: 0, flags: number, write: P, context: 0,
    error: P): Status;
  wend_write_sentence(answer: P, write: P, context: 0, error: P): Status;
  wend_write_details(answer: P, write: P, context: 0, error: P): Status;

  // wend/check.h
  wend_check_route(allocator: 0, map: P, query: P, cells: P, count: number, check: P,
    error: P): Status;
  wend_check_destroy(check: P): void;
  wend_check_moves(check: P): bigint;
  wend_check_breaks(check: P): bigint;
  wend_check_cost(check: P): number;
  wend_write_check_json(check: P, write: P, context: 0, error: P): Status;

  // wend/puzzle.h
  wend_puzzle_create(allocator: 0, puzzle: P, error: P): Status;
  wend_puzzle_destroy(puzzle: P): void;
  wend_puzzle_set(puzzle: P, name: P, value: P, error: P): Status;
  wend_puzzle_next(puzzle: P, solver: P, level: P, error: P): Status;
  wend_level_rule(level: P, index: number, value: P): P;
  wend_level_instructions(level: P): P;
  wend_level_write_json(level: P, write: P, context: 0, error: P): Status;
}
