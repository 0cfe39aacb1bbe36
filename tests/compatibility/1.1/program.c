/* Written against wend 1.1, and never edited. It uses every function, type and constant that 1.0
 * lacked, and expects only what is promised: no wording, and no route unless it is the only one. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wend/batch.h>
#include <wend/contest.h>
#include <wend/formats.h>
#include <wend/wend.h>

#define EXPECT(truth) ((truth) ? (void)0 : fail(__LINE__))
#define OK(call) EXPECT((call) == WEND_OK)
#define AT(row, col) ((wend_cell){row, col})
#define WORDS(...) ((const char *[]){__VA_ARGS__, NULL})
#define SAME(text, expected) (strcmp(text, expected) == 0)

/* The tests share these. */
static wend_error error;
static wend_solver *solver;
static wend_map *map;
static wend_request *request;
static wend_answer *answer;
static const wend_limits limits = {.seconds = 60, .bytes = 0, .jobs = 1};
static char written[1 << 16];
static size_t length, count;

static void fail(int line) {
    (void)fprintf(stderr, "line %d fails; last error: %s\n", line, error.message);
    exit(1);
}

static bool is_at(wend_cell cell, int32_t row, int32_t col) {
    return cell.row == row && cell.col == col;
}

static bool keep(void *context, const void *bytes, size_t size) {
    (void)context;
    EXPECT(length + size < sizeof written);
    memcpy(written + length, bytes, size);
    length += size;
    return true;
}

/* Whether something was written since the last call, and it holds `part`. */
static bool wrote(const char *part) {
    bool any = length > 0;
    written[length] = 0;
    length = 0;
    return any && strstr(written, part);
}

static wend_poll_result go_on(void *context, const wend_progress *progress) {
    (void)context, (void)progress;
    return WEND_CONTINUE;
}

static void open_board(int32_t rows, int32_t cols) {
    wend_map_destroy(map);
    OK(wend_map_create(NULL, rows, cols, &map, &error));
}

static void read_detour(void) {
    wend_reader *reader = NULL;
    wend_map_destroy(map);
    OK(wend_reader_open(NULL, "../1.0/detour.txt", NULL, &reader, &error));
    wend_reader_set_poll(reader, go_on, NULL);
    OK(wend_reader_next(reader, &map, &error));
    OK(wend_write_map_json(map, reader, keep, NULL, &error));
    EXPECT(wrote("\"wall\":2"));
    wend_reader_destroy(reader);
}

/* `rules` are names, each followed by its value. */
static wend_query *prepare(wend_question question, const char **rules) {
    wend_request_destroy(request);
    OK(wend_request_create(NULL, question, &request, &error));
    for (; rules && *rules; rules += 2) OK(wend_request_set(request, rules[0], rules[1], &error));
    return wend_request_query(request);
}

static const wend_route *solve(const wend_query *query) {
    wend_answer_destroy(answer);
    OK(wend_solve(solver, map, query, &answer, &error));
    return wend_answer_route(answer);
}

static void constants(void) {
    EXPECT(SAME(WEND_VERSION, wend_version()) && WEND_READING_GRACE > 0);
    EXPECT(WEND_DISTANCES == 6 && WEND_WALLS == 7 && WEND_ROUTES == 8 && WEND_DIAGONAL_ONE == 3);
    EXPECT(WEND_FAULT_LOCKED == 13 && WEND_FAULT_ONE_WAY == 14 && WEND_FAULT_NO_ROOM == 17);
    EXPECT(WEND_FAULT_MISSED_CHECKPOINT == 15 && WEND_FAULT_TOO_MANY_USES == 16);
    EXPECT(WEND_FAULT_NOT_BEST == 18 && WEND_FAULT_WRONG_DISTANCE == 19);
    EXPECT(WEND_FAULT_WRONG_LIST == 20 && WEND_FAULT_WRONG_WAYPOINTS == 21);
    EXPECT(WEND_FOR_ANSWER == 1 && WEND_FOR_GENERATE == 2 && WEND_FOR_STRESS == 4);
    EXPECT(WEND_FOR_SUBMIT == 8 && WEND_FOR_RUN == 16);
}

static void errors(void) {
    wend_error own;
    wend_error_set(&own, WEND_ERROR_TIME_LIMIT, "after %d s", 2);
    EXPECT(SAME(own.message, "after 2 s") && *wend_limit_text(wend_status_reason(own.status)));
    OK(wend_write_failure_json(&own, "\"id\":7", keep, NULL, &error));
    EXPECT(wrote("time-limit"));
    EXPECT(wend_status_reason(WEND_ERROR_CANCELLED) == WEND_REASON_CANCELLED);
    wend_error_set_input(&own, "a.txt", 3, "%s", "bad");
    EXPECT(own.line == 3 && SAME(own.message, "a.txt:3: bad"));
    char text[] = "a\033b";
    wend_make_printable(text);
    EXPECT(SAME(text, "a?b"));
}

static wend_setting_type type_of(wend_settings_fn table, const char *name) {
    const wend_setting *row = wend_setting_find(table, name);
    EXPECT(row && SAME(row->name, name) && *row->help);
    return row->type;
}

static void settings(void) {
    EXPECT(type_of(wend_rule, "all") == WEND_TYPE_SWITCH);
    EXPECT(type_of(wend_rule, "facing") == WEND_TYPE_CHOICE);
    EXPECT(type_of(wend_rule, "via") == WEND_TYPE_CELL);
    EXPECT(type_of(wend_request_setting, "within") == WEND_TYPE_COST);
    EXPECT(type_of(wend_limit, "time-limit") == WEND_TYPE_AMOUNT);
    EXPECT(type_of(wend_read_option, "legend") == WEND_TYPE_TEXT);
    EXPECT(type_of(wend_puzzle_option, "count") == WEND_TYPE_INTEGER);
    EXPECT(type_of(wend_judge_option, "strict") == WEND_TYPE_SWITCH);
    const wend_setting *breaks = wend_setting_find(wend_rule, "breaks");
    EXPECT(breaks->value && !breaks->repeats && breaks->questions & 1 << WEND_SHORTEST);
    int64_t number = 0;
    double amount = 0;
    OK(wend_setting_integer(breaks, breaks->unlimited, &number, &error));
    OK(wend_setting_amount(wend_setting_find(wend_rule, "within"), "2.5", &amount, &error));
    EXPECT(breaks->least == 0 && number == breaks->most && amount == 2.5);
    EXPECT(SAME(wend_suggest("braeks", "breaks", NULL), "breaks") && wend_format_name(0));
    prepare(WEND_SHORTEST, WORDS("time-limit", "2", "jobs", "3"));
    EXPECT(wend_request_limits(request).seconds == 2 && wend_request_limits(request).jobs == 3);
    EXPECT(wend_request_read_options(request));
}

static void costs_and_clearance(void) {
    open_board(1, 4);
    OK(wend_map_set_real_costs(map, (double[]){1, 0.25, 1, 1}, 4, 1, &error));
    OK(wend_map_fill_real_cost(map, AT(0, 2), 1, 2, 2.5, &error));
    EXPECT(wend_map_real_cost(map, AT(0, 1)) == 0.25);
    EXPECT(wend_route_cost(solve(prepare(WEND_SHORTEST, NULL))) == 5.25);
    OK(wend_map_fill(map, AT(0, 0), 1, 1, WEND_WALL, &error));
    OK(wend_map_set_clearance(map, 1, &error));
    EXPECT(wend_map_clearance(map) == 1 && wend_map_in_clearance(map, AT(0, 1)));
}

static void what_a_reader_tells(void) {
    open_board(1, 3);
    OK(wend_map_set_located(map, "k", &AT(0, 2), 1, &error));
    EXPECT(is_at(*wend_map_located(map, "k", &count), 0, 2) && count == 1);
    OK(wend_query_mark(prepare(WEND_SHORTEST, WORDS("from", "0,0", "to", "k")), map, &error));
    OK(wend_map_set_assumed(map, WEND_ASSUMED_FROM | WEND_ASSUMED_TO, &error));
    OK(wend_map_set_no_corners(map, "it is round", &error));
    OK(wend_map_set_header(map, 1, 2, &error));
    OK(wend_map_add_note(map, "A note.", &error));
    EXPECT(wend_map_assumed(map) == 3 && SAME(wend_map_no_corners(map), "it is round"));
    wend_query *query = prepare(WEND_EXACT, NULL);
    wend_query_use_header(query);
    EXPECT(wend_route_moves(solve(query)) == 2);
    EXPECT(SAME(wend_answer_note(answer, 0), wend_map_note(map, 0)));
    wend_assumption last = WEND_ASSUMED_MOVES;
    EXPECT(wend_query_assumed(wend_answer_query(answer)) == (3 | WEND_ASSUMED_BREAKS | last));
    EXPECT(SAME(wend_assumption_name(last), "moves"));
    OK(wend_write_assumptions(answer, map, keep, NULL, &error));
    EXPECT(wrote(""));
}

static void thin_walls(void) {
    open_board(2, 2);
    wend_thin_side right = WEND_THIN_RIGHT;
    uint8_t sides[4] = {WEND_THIN_BELOW, 0, 0, 0};
    OK(wend_map_set_thin_walls(map, sides, 2, 1, &error));
    EXPECT(wend_map_thin_wall_count(map) == 1 && wend_map_has_thin_wall(map, AT(1, 0), AT(0, 0)));
    const wend_route *route = solve(prepare(WEND_SHORTEST, WORDS("to", "1,0", "breaks", "1")));
    wend_thin_wall wall = *wend_route_thin_walls(route, &count);
    EXPECT(count == 1 && is_at(wall.from, 0, 0) && is_at(wall.to, 1, 0));
    solve(prepare(WEND_WALLS, WORDS("to", "1,0")));
    double cost = 0, saves = 0;
    EXPECT(wend_answer_wall_count(answer) == 1 && wend_answer_thin_wall(answer, 0, &wall));
    EXPECT(wend_answer_wall(answer, 0, &wall.from, &cost, &saves) && cost == 1 && saves == 2);
    OK(wend_map_set_thin_wall(map, AT(1, 0), AT(1, 1), true, &error));
    OK(wend_map_copy_thin_row(map, 1, sides, &error));
    EXPECT(sides[0] == right);
}

static void cheapest_routes(void) {
    open_board(3, 3);
    OK(wend_map_set_scale(map, 2, 0, 0, 0, &error));
    wend_query *query = prepare(WEND_SHORTEST, WORDS("to", "0,2", "waypoints", "true"));
    OK(wend_query_add_start(query, AT(2, 0), &error));
    OK(wend_query_add_start(query, AT(0, 0), &error));
    OK(wend_query_set(query, "all", "true", &error));
    OK(wend_query_validate(query, &error));
    EXPECT(wend_query_starts(query, &count) && count == 2);
    EXPECT(is_at(wend_route_start(solve(query)), 0, 0));
    EXPECT(wend_answer_on_some(answer, &count) && count == 3);
    EXPECT(wend_answer_on_every(answer, &count) && count == 3);
    EXPECT(is_at(wend_answer_waypoints(answer, &count)[1], 0, 2) && count == 2);
    EXPECT(wend_answer_waypoint_yaw(answer, map, 0) == 0);
    OK(wend_write_waypoints_metres(answer, map, keep, NULL, &error));
    EXPECT(wrote(""));
    wend_check *check = NULL;
    OK(wend_check_answer_polled(NULL, map, answer, go_on, NULL, &check, &error));
    OK(wend_write_check_json(check, keep, NULL, &error));
    EXPECT(wrote("\"verdict\":\"yes\""));
    wend_check_destroy(check);
}

static void fields(void) {
    read_detour();
    wend_query *query = prepare(WEND_DISTANCES, WORDS("within", "3"));
    OK(wend_query_add_toward(query, AT(0, 2), &error));
    EXPECT(is_at(*wend_query_toward(query, &count), 0, 2));
    solve(query);
    EXPECT(wend_answer_reached(answer) == 4 && wend_answer_farthest(answer) == 3);
    OK(wend_write_json(answer, NULL, NULL, NULL, WEND_OUTPUT_NEXT, keep, NULL, &error));
    EXPECT(wrote("\"next\":") && wend_field_has_steps(wend_answer_field(answer)));

    double costs[9];
    wend_field *field = NULL;
    OK(wend_field_create(NULL, 3, 3, costs, &field, &error));
    OK(wend_solve_field(solver, map, query, field, &error));
    EXPECT(wend_field_rows(field) == 3 && wend_field_cols(field) == 3);
    EXPECT(wend_field_reached(field) == 4 && wend_field_farthest(field) == 3);
    EXPECT(wend_field_costs(field) == costs && isinf(costs[0]));
    EXPECT(wend_field_cost(field, AT(2, 1)) == 3 && is_at(wend_field_next(field, AT(2, 1)), 2, 2));
    int32_t next[9];
    wend_field_copy_next(field, next);
    EXPECT(next[0] == 0 && next[2 * 3 + 1] == 2 * 3 + 2);
    OK(wend_field_write_csv(field, keep, NULL, &error));
    EXPECT(wrote("inf,3,2"));
    OK(wend_field_write_npy(field, keep, NULL, &error));
    EXPECT(wrote("NUMPY"));
    wend_field_destroy(field);
}

static void evidence(void) {
    read_detour();
    solve(prepare(WEND_EXACT, WORDS("moves", "2")));
    OK(wend_explain(solver, map, answer, &error));
    EXPECT(wend_route_moves(wend_answer_shortest(answer)) == 6);
    OK(wend_map_fill(map, AT(2, 1), 1, 1, WEND_SOLID, &error));
    solve(prepare(WEND_SHORTEST, NULL));
    OK(wend_explain(solver, map, answer, &error));
    EXPECT(wend_answer_has_reach(answer) && wend_answer_reaches(answer, AT(2, 0)));
    wend_picture *picture = NULL;
    OK(wend_picture_create_polled(NULL, map, answer, "name", go_on, NULL, &picture, &error));
    wend_picture_destroy(picture);
    OK(wend_write_text_picture_within(NULL, map, answer, 0, 40, keep, NULL, &error));
    EXPECT(wrote("\n"));
}

static void routes(void) {
    open_board(3, 3);
    wend_query *query = prepare(WEND_COUNT, WORDS("to", "any", "moves", "all", "at-most", "2"));
    OK(wend_query_add_via(query, AT(0, 2), &error));
    EXPECT(wend_query_free_goal(query) && !wend_query_free_start(query));
    EXPECT(is_at(*wend_query_via(query, &count), 0, 2));
    solve(query);
    EXPECT(wend_answer_at_least(answer) && wend_answer_route_count(answer) == 2);
    EXPECT(wend_route_moves(wend_answer_route_at(answer, 1)) == 8);
    OK(wend_routes_begin(solver, map, prepare(WEND_ROUTES, NULL), &error));
    for (count = 0; answer; count++) {
        wend_answer_destroy(answer);
        OK(wend_routes_next(solver, &answer, &error));
    }
    EXPECT(count == 12 + 1);
}

static void puzzles(void) {
    wend_puzzle *puzzle = NULL;
    const wend_level *level = NULL;
    OK(wend_puzzle_create(NULL, &puzzle, &error));
    OK(wend_puzzle_set(puzzle, "kind", "fill", &error));
    OK(wend_puzzle_set(puzzle, "size", "4x5", &error));
    OK(wend_puzzle_next(puzzle, solver, &level, &error));
    EXPECT(level == wend_puzzle_level(puzzle, 0) && wend_puzzle_pages(puzzle) == 1);
    const char *value = NULL;
    EXPECT(strchr(wend_level_map(level), 'S') && wend_level_rule(level, 0, &value) && value);
    EXPECT(wend_level_route(level, &count) && count > 1 && wend_level_score(level) >= WEND_NONE);
    OK(wend_level_write_json(level, keep, NULL, &error));
    EXPECT(wrote("\"kind\":\"fill\"") && *wend_level_instructions(level));
    OK(wend_level_write_text(level, true, keep, NULL, &error));
    EXPECT(wrote("\n"));
    wend_picture *picture = NULL;
    OK(wend_puzzle_draw(NULL, puzzle, 0, false, &picture, &error));
    wend_picture_destroy(picture);
    wend_puzzle_destroy(puzzle);
}

static void take_result(void *context, size_t index, wend_answer *found, const wend_error *why) {
    EXPECT(index == 0 && found && (!why || why->status == WEND_OK));
    *(int64_t *)context = wend_route_moves(wend_answer_route(found));
    wend_answer_destroy(found);
}

static bool count_holding(void *context, const wend_check *check) {
    *(int64_t *)context += check && wend_check_verdict(check) == WEND_YES;
    return true;
}

static void save(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    EXPECT(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void batches(void) {
    read_detour();
    prepare(WEND_SHORTEST, NULL);
    wend_result_fn result = take_result;
    wend_checked_fn checked = count_holding;
    int64_t moves = 0, holding = 0;
    OK(wend_solve_all(map, &request, 1, limits, result, go_on, &moves, &error));
    EXPECT(moves == 6);

    wend_batch *batch = NULL;
    OK(wend_batch_create("../1.0/detour.txt", limits, &batch, &error));
    OK(wend_batch_set(batch, "breaks", "1", &error));
    wend_batch_set_poll(batch, go_on, NULL);
    save("queries.jsonl", "{}\n{\"to\":[9,9]}\n");
    OK(wend_batch_answer(batch, "queries.jsonl", keep, NULL, &error));
    EXPECT(wrote("\"moves\":2") && wend_batch_lines(batch) == 2);
    EXPECT(wend_batch_bad_lines(batch) == 1 && wend_batch_first_bad_line(batch));
    save("answers.jsonl", written);
    OK(wend_batch_check(batch, "answers.jsonl", checked, &holding, &error));
    EXPECT(holding == 1);
    wend_batch_destroy(batch);
}

static bool see_case(void *context, const wend_map *maze, const wend_answer *found) {
    *(bool *)context = wend_map_rows(maze) == 2 && wend_answer_verdict(found) == WEND_YES;
    return true;
}

static void expect_wrong_answer(wend_finding *finding) {
    EXPECT(SAME(wend_finding_text(finding, WEND_FINDING_KIND), "wrong-answer"));
    EXPECT(SAME(wend_finding_text(finding, WEND_FINDING_ACTUAL), "wrong\n"));
    const wend_finding_part parts[] = {WEND_FINDING_SUMMARY, WEND_FINDING_JSON,
                                       WEND_FINDING_INPUT,   WEND_FINDING_EXPECTED,
                                       WEND_FINDING_STDERR,  WEND_FINDING_REPRODUCE};
    for (size_t i = 0; i < 6; i++) EXPECT(wend_finding_text(finding, parts[i]));
    EXPECT(!wend_finding_text(finding, WEND_FINDING_UNKNOWN));
    EXPECT(!wend_finding_text(finding, WEND_FINDING_SAVED));
    EXPECT(wend_finding_answer(finding, NULL, NULL));
    wend_finding_destroy(finding);
}

static void judges(void) {
    wend_judge *judge = NULL;
    OK(wend_judge_create(NULL, "boj2206", &judge, &error));
    EXPECT(wend_problem_id(0) && *wend_judge_title(judge) && wend_judge_summary(judge));
    EXPECT(strstr(wend_judge_file(judge), "input:"));
    wend_judge_set_poll(judge, go_on, NULL);
    wend_judge_set_command(judge, "wend");

    wend_finding *finding = NULL;
    char *wrong[] = {"echo", "wrong", NULL}, *failing[] = {"false", NULL};
    OK(wend_judge_submit(judge, wrong, &finding, &error));
    expect_wrong_answer(finding);
    OK(wend_judge_stress(judge, wrong, &finding, &error));
    expect_wrong_answer(finding);
    int code = 0;
    OK(wend_judge_run(judge, failing, keep, NULL, &code, &error));
    EXPECT(code == 1);

    OK(wend_judge_set(judge, "size", "2x3", &error));
    OK(wend_judge_generate(judge, keep, NULL, NULL, &error));
    EXPECT(wrote("2 3\n"));
    save("input.txt", "2 3\n010\n110\n");
    wend_explain_fn explain = see_case;
    bool is_seen = false;
    OK(wend_judge_answer(judge, "input.txt", limits, keep, explain, &is_seen, &error));
    EXPECT(wrote("4\n") && is_seen);
    wend_judge_destroy(judge);
}

static void machine(void) {
    double before = wend_host_seconds();
    EXPECT(wend_host_cores() >= 1 && wend_host_jobs(1) == 1 && wend_host_memory() > 0);
    EXPECT(wend_host_allocator() && wend_host_seconds() >= before);
    wend_host_allow_padding(0);
    wend_memory_cap cap = {.limit = 1000, .used = 0};
    wend_allocator capped = wend_capped_allocator(&cap);
    wend_map *large = NULL;
    EXPECT(wend_map_create(&capped, 1000, 1000, &large, &error) == WEND_ERROR_MEMORY);
    EXPECT(wend_memory_cap_left(&cap) == 1000);
    EXPECT(wend_host_limit_process(500000000) == 500000000);
}

int main(void) {
    judges(); /* first, as it forks */
    OK(wend_solver_create(NULL, &solver, &error));
    void (*const tests[])(void) = {constants,
                                   errors,
                                   settings,
                                   costs_and_clearance,
                                   what_a_reader_tells,
                                   thin_walls,
                                   cheapest_routes,
                                   fields,
                                   evidence,
                                   routes,
                                   puzzles,
                                   batches,
                                   machine};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) tests[i]();
    wend_request_destroy(request);
    wend_map_destroy(map);
    wend_solver_destroy(solver);
    return 0;
}
