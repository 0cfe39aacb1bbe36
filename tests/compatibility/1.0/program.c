/* Written against wend 1.0, and never edited. It calls every exported function, and expects only
 * what is promised: no wording, and no route unless it is the only best one. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wend/formats.h>
#include <wend/wend.h>

#define EXPECT(truth) expect(truth, #truth, __LINE__)
#define OK(call) expect((call) == WEND_OK, #call, __LINE__)

static wend_error error;

static void expect(bool truth, const char *text, int line) {
    if (truth) return;
    (void)fprintf(stderr, "line %d: %s\nlast error: %s\n", line, text, error.message);
    exit(1);
}

static bool same(const char *text, const char *expected) {
    return text && strcmp(text, expected) == 0;
}

static bool is_at(const wend_cell *cell, int32_t row, int32_t col) {
    return cell && cell->row == row && cell->col == col;
}

static wend_cell at(int32_t row, int32_t col) { return (wend_cell){row, col}; }

/* Callbacks */

static size_t held;

static void *allocate(void *context, size_t size, bool zeroed) {
    *(size_t *)context += size;
    return zeroed ? calloc(1, size) : malloc(size);
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    *(size_t *)context += new_size - old_size;
    return realloc(block, new_size);
}

static void release(void *context, void *block, size_t size) {
    *(size_t *)context -= size;
    free(block);
}

static const wend_allocator counting = {
    .allocate = allocate, .resize = resize, .release = release, .context = &held};

/* The beginning of what was last written. */
static struct {
    char text[4096];
    size_t size;
} page;

static bool write_page(void *context, const void *bytes, size_t size) {
    (void)context;
    for (size_t i = 0; i < size && page.size + 1 < sizeof page.text; i++)
        page.text[page.size++] = ((const char *)bytes)[i];
    page.text[page.size] = 0;
    return true;
}

static bool wrote(const char *part) {
    bool found = page.size && strstr(page.text, part);
    page.size = 0;
    return found;
}

static ptrdiff_t read_a_byte(void *context, void *buffer, size_t capacity) {
    const char **rest = context;
    if (!capacity || !**rest) return 0;
    *(char *)buffer = *(*rest)++;
    return 1;
}

static wend_poll_result stop(void *context, const wend_progress *progress) {
    EXPECT(wend_progress_work(progress) < UINT64_MAX && wend_progress_fraction(progress) <= 1);
    EXPECT(wend_progress_best(progress) >= WEND_NONE);
    EXPECT(wend_progress_at_most(progress) >= WEND_NONE);
    EXPECT(wend_progress_undecided(progress) >= WEND_NONE);
    return *(wend_poll_result *)context;
}

/* The tests share these. */

static wend_solver *solver;
static wend_map *map;
static wend_query *query;
static wend_answer *answer;

static void use_map(const char *text) {
    wend_reader *reader = NULL;
    wend_map_destroy(map);
    OK(wend_reader_from_memory(&counting, "text", text, strlen(text), NULL, &reader, &error));
    OK(wend_reader_next(reader, &map, &error));
    wend_reader_destroy(reader);
}

static void ask(wend_question question) {
    wend_query_destroy(query);
    OK(wend_query_create(&counting, question, &query, &error));
    EXPECT(wend_query_question(query) == question);
}

static wend_verdict solve(void) {
    wend_answer_destroy(answer);
    OK(wend_solve(solver, map, query, &answer, &error));
    return wend_answer_verdict(answer);
}

static void test_constants_and_names(void) {
    const int64_t values[] = {WEND_NONE,           WEND_MAX_CELLS,  WEND_MAX_COST,
                              WEND_MAX_BREAK_COST, WEND_ANY_BREAKS, WEND_MAX_PICTURE_SCALE};
    EXPECT(values[0] == -1 && values[1] >= 1073741824 && values[2] >= 255);
    EXPECT(values[3] >= 1000000 && values[4] == INT64_MAX && values[5] >= 8);
    EXPECT(same(wend_version(), WEND_VERSION) && wend_cpu_level()[0]);
    EXPECT(same(wend_kind_name(WEND_SOLID), "solid"));
    EXPECT(same(wend_question_name(WEND_TRADEOFF), "tradeoff"));
    EXPECT(same(wend_diagonal_name(WEND_DIAGONAL_ALWAYS), "always"));
    EXPECT(same(wend_verdict_name(WEND_UNKNOWN), "unknown"));
    EXPECT(same(wend_reason_name(WEND_REASON_NEEDS_MORE_BREAKS), "needs-more-breaks"));
    EXPECT(same(wend_fault_name(WEND_FAULT_OFF_MAP), "off-map"));
}

/* The names that no other test needs. The baseline holds their values. */
static void test_other_names(void) {
    const wend_status statuses[] = {WEND_ERROR_UNSUPPORTED, WEND_ERROR_MEMORY, WEND_ERROR_IO};
    const wend_reason reasons[] = {
        WEND_REASON_NONE,     WEND_REASON_UNREACHABLE, WEND_REASON_TOO_SHORT, WEND_REASON_PARITY,
        WEND_REASON_TOO_LONG, WEND_REASON_GAP,         WEND_REASON_EXHAUSTED};
    const wend_fault faults[] = {
        WEND_FAULT_NONE,       WEND_FAULT_EMPTY,           WEND_FAULT_WRONG_START,
        WEND_FAULT_WRONG_GOAL, WEND_FAULT_DIAGONAL,        WEND_FAULT_SOLID,
        WEND_FAULT_REPEAT,     WEND_FAULT_TOO_MANY_BREAKS, WEND_FAULT_WRONG_LENGTH,
        WEND_FAULT_MISSTATED,  WEND_FAULT_FALSE_REASON};
    const wend_scale_part parts[] = {WEND_SCALE_ORIGIN_Y, WEND_SCALE_YAW};
    const wend_kind kind = WEND_OPEN;
    const wend_diagonal diagonal = WEND_DIAGONAL_NEVER;
    const wend_output_flag flag = WEND_OUTPUT_WIDE;
    const wend_poll_fn poll = stop;
    const wend_read_fn read = read_a_byte;
    const wend_write_fn write = write_page;
    EXPECT(statuses[0] != WEND_OK && !wend_reason_name(reasons[0]) && !wend_fault_name(faults[0]));
    EXPECT(wend_map_scale(NULL, parts[0]) == 0 && same(wend_kind_name(kind), "open"));
    EXPECT(same(wend_diagonal_name(diagonal), "never") && WEND_CONTINUE == 0);
    EXPECT(flag && poll && read && write);
}

static void test_editing(void) {
    const uint8_t bytes[] = {0, 7, 0, 0, 0, 0}, costs[] = {1, 2, 3, 4, 5, 6};
    uint8_t row[3];
    OK(wend_map_from_bytes(&counting, 2, 3, bytes, 3, 1, NULL, &map, &error));
    EXPECT(wend_map_rows(map) == 2 && wend_map_cols(map) == 3);
    EXPECT(wend_map_contains(map, at(1, 2)) && !wend_map_contains(map, at(2, 1)));
    EXPECT(wend_map_kind(map, at(0, 1)) == WEND_WALL && !wend_map_has_costs(map));
    OK(wend_map_set(map, at(0, 2), WEND_SOLID, &error));
    OK(wend_map_copy_row(map, 0, row, &error));
    EXPECT(row[0] == WEND_OPEN && row[1] == WEND_WALL && row[2] == WEND_SOLID);
    OK(wend_map_fill(map, at(1, 0), 1, 2, WEND_WALL, &error));
    EXPECT(wend_map_count(map, WEND_WALL) == 3);
    EXPECT(wend_map_set(map, at(9, 9), WEND_WALL, &error) == WEND_ERROR_ARGUMENT);
    EXPECT(error.status == WEND_ERROR_ARGUMENT && error.line == 0 && error.message[0]);

    OK(wend_map_set_costs(map, costs, 3, 1, &error));
    OK(wend_map_set_cost(map, at(0, 0), 9, &error));
    OK(wend_map_fill_cost(map, at(1, 0), 1, 2, 8, &error));
    EXPECT(wend_map_cost(map, at(0, 0)) == 9 && wend_map_cost(map, at(1, 1)) == 8);
    EXPECT(wend_map_cost(map, at(1, 2)) == 6 && wend_map_has_costs(map));
}

static void test_marks_and_scale(void) {
    size_t count = 0;
    double x = 0, y = 0;
    wend_cell cell;
    OK(wend_map_set_start(map, at(0, 0), &error));
    OK(wend_map_add_goal(map, at(1, 2), &error));
    EXPECT(is_at(wend_map_start(map), 0, 0) && is_at(wend_map_goals(map, &count), 1, 2));
    wend_map *copy = NULL;
    OK(wend_map_copy(&counting, map, &copy, &error));
    wend_map_clear_marks(map);
    EXPECT(count == 1 && !wend_map_start(map) && is_at(wend_map_start(copy), 0, 0));
    wend_map_destroy(copy);

    OK(wend_map_set_scale(map, 0.5, -1, 2, 0, &error));
    EXPECT(wend_map_scale(map, WEND_SCALE_RESOLUTION) == 0.5);
    EXPECT(wend_map_scale(map, WEND_SCALE_ORIGIN_X) == -1);
    OK(wend_map_to_metres(map, at(1, 2), &x, &y, &error));
    OK(wend_map_from_metres(map, x, y, &cell, &error));
    EXPECT(x == 0.25 && y == 2.25 && is_at(&cell, 1, 2));
}

static void test_reading(void) {
    const char *rest = "1 3 1\n0k0\n1 3 2\nS.D\n1 3\n.?.\n", *name = NULL, *value = NULL;
    wend_read_options *options = NULL;
    wend_reader *reader = NULL;
    wend_map *read = NULL;
    size_t count = 0;
    OK(wend_read_options_create(&counting, &options, &error));
    OK(wend_read_options_set(options, "locate", "k", &error));
    EXPECT(wend_read_options_get(options, 0, &name, &value) && same(name, "locate"));
    OK(wend_reader_create(&counting, "cases", read_a_byte, &rest, options, &reader, &error));

    OK(wend_reader_next(reader, &read, &error));
    EXPECT(same(wend_reader_format(reader), "text") && wend_reader_has_more(reader));
    EXPECT(wend_reader_default_breaks(reader) == 1 && wend_reader_line(reader) == 1);
    EXPECT(is_at(wend_reader_locate(reader, value, &count), 0, 1) && count == 1);
    EXPECT(!wend_reader_note(reader, 1000) && !wend_reader_other_file(reader, 0));
    wend_map_destroy(read);
    OK(wend_reader_next(reader, &read, &error));
    EXPECT(wend_reader_default_moves(reader) == 2);
    wend_map_destroy(read);
    EXPECT(wend_reader_next(reader, &read, &error) == WEND_ERROR_INPUT && error.line == 6);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);

    OK(wend_reader_open(&counting, "floor.yaml", NULL, &reader, &error));
    OK(wend_reader_next(reader, &read, &error));
    EXPECT(same(wend_reader_format(reader), "ros") && wend_map_count(read, WEND_SOLID) == 1);
    wend_map_destroy(read);
    wend_reader_destroy(reader);
}

static void test_breaking_walls(void) {
    size_t count = 0;
    use_map("S#G\n.#.\n...\n");
    OK(wend_map_set_scale(map, 0.5, 0, 0, 0, &error));
    ask(WEND_TRADEOFF);
    EXPECT(wend_query_max_breaks(query) == WEND_ANY_BREAKS);
    EXPECT(solve() == WEND_YES && wend_answer_option_count(answer) == 2);
    EXPECT(wend_route_moves(wend_answer_option(answer, 0)) == 6);

    ask(WEND_SHORTEST);
    OK(wend_query_set_max_breaks(query, 1, &error));
    OK(wend_query_set_break_cost(query, 3, &error));
    EXPECT(solve() == WEND_YES && wend_query_break_cost(wend_answer_query(answer)) == 3);
    const wend_route *route = wend_answer_route(answer);
    wend_cell end = wend_route_end(route);
    EXPECT(wend_route_moves(route) == 2 && wend_route_cost(route) == 5 && is_at(&end, 0, 2));
    EXPECT(wend_route_breaks(route) == 1 && wend_route_metres(route) == 1);
    EXPECT(is_at(wend_route_cells(route, &count), 0, 0) && count == 3);
    EXPECT(is_at(wend_route_broken(route, &count), 0, 1) && count == 1);
}

static void test_checking(void) {
    const wend_cell jump[] = {{0, 0}, {0, 2}};
    wend_check *check = NULL;
    OK(wend_check_answer(&counting, map, answer, &check, &error));
    EXPECT(wend_check_verdict(check) == WEND_YES && wend_check_moves(check) == 2);
    EXPECT(wend_check_breaks(check) == 1 && wend_check_cost(check) == 5);
    wend_check_destroy(check);
    OK(wend_check_route(&counting, map, query, jump, 2, &check, &error));
    EXPECT(wend_check_fault(check) == WEND_FAULT_JUMP && wend_check_text(check)[0]);
    wend_check_destroy(check);
}

static void test_writing(void) {
    const uint32_t fancy = WEND_OUTPUT_COLOUR | WEND_OUTPUT_WIDE | WEND_OUTPUT_UNICODE;
    wend_answer *copy = NULL;
    OK(wend_write_json(answer, map, NULL, "\"id\":7", WEND_OUTPUT_NO_ROUTE, write_page, NULL,
                       &error));
    OK(wend_answer_from_json(&counting, page.text, page.size, NULL, &copy, &error));
    EXPECT(wend_route_cost(wend_answer_route(copy)) == 5);
    EXPECT(!strstr(page.text, "\"route\"") && wrote("\"id\":7"));
    wend_answer_destroy(copy);
    OK(wend_write_sentence(answer, write_page, NULL, &error));
    OK(wend_write_details(answer, write_page, NULL, &error));
    EXPECT(wrote(""));
    OK(wend_write_text_picture(&counting, map, answer, fancy, write_page, NULL, &error));
    EXPECT(wrote("\x1b["));
}

static void test_pictures(void) {
    wend_picture *picture = NULL;
    OK(wend_picture_create(&counting, map, answer, "a name", &picture, &error));
    OK(wend_picture_write_svg(picture, write_page, NULL, &error));
    EXPECT(wrote("<svg"));
    OK(wend_picture_write_png(&counting, picture, write_page, NULL, &error));
    EXPECT(wrote("\x89PNG"));
    size_t pixels = (size_t)wend_picture_width(picture) * (size_t)wend_picture_height(picture);
    uint8_t *rgb = malloc(3 * pixels);
    OK(wend_picture_paint(picture, 1, rgb, &error));
    free(rgb);
    wend_picture_destroy(picture);
}

static void test_ends_and_diagonals(void) {
    size_t count = 0;
    use_map("..#.\n..#.\n");
    ask(WEND_SHORTEST);
    OK(wend_query_set_start(query, at(1, 0), &error));
    OK(wend_query_add_goal(query, at(0, 3), &error));
    EXPECT(is_at(wend_query_start(query), 1, 0) && is_at(wend_query_goals(query, &count), 0, 3));
    OK(wend_query_set_nearest(query, true, &error));
    OK(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, &error));
    EXPECT(wend_query_nearest(query) && wend_query_diagonal(query) == WEND_DIAGONAL_CLEAR);
    OK(wend_solver_prepare(solver, map, query, &error));
    EXPECT(solve() == WEND_NO && wend_answer_reason(answer) == WEND_REASON_NEEDS_MORE_BREAKS);
    EXPECT(wend_answer_breaks_needed(answer) == 1 && wend_answer_reason_text(answer)[0]);
    EXPECT(fabs(wend_route_cost(wend_answer_nearest(answer)) - sqrt(2)) < 1e-9);
    wend_query_clear_ends(query);
    EXPECT(!wend_query_start(query));
}

static void test_lengths(void) {
    size_t count = 0;
    int64_t moves = 0;
    use_map("...\n...\n...\n");
    ask(WEND_EXACT);
    OK(wend_query_set_moves(query, 6, &error));
    EXPECT(solve() == WEND_YES && wend_route_moves(wend_answer_route(answer)) == 6);
    OK(wend_query_set_moves(query, 5, &error));
    EXPECT(wend_query_moves(query) == 5 && solve() == WEND_NO);

    ask(WEND_LENGTHS);
    EXPECT(solve() == WEND_YES && wend_answer_lengths(answer, &count)[2] == 8 && count == 3);
    wend_answer_undecided(answer, &count);
    EXPECT(count == 0);
    ask(WEND_LONGEST);
    EXPECT(solve() == WEND_YES && wend_answer_at_most(answer) == 8);

    ask(WEND_COUNT);
    OK(wend_query_set_by_moves(query, true, &error));
    EXPECT(wend_query_by_moves(query) && solve() == WEND_YES);
    EXPECT(same(wend_answer_count(answer), "12"));
    EXPECT(same(wend_answer_count_by_moves(answer, 0, &moves), "6") && moves == 4);
}

static void test_limits(void) {
    wend_poll_result result = WEND_STOP_CANCELLED;
    wend_map_destroy(map);
    OK(wend_map_create(&counting, 14, 14, &map, &error));
    ask(WEND_COUNT);
    wend_solver_set_poll(solver, stop, &result);
    EXPECT(solve() == WEND_UNKNOWN && wend_answer_reason(answer) == WEND_REASON_CANCELLED);
    result = WEND_STOP_TIME_LIMIT;
    EXPECT(solve() == WEND_UNKNOWN && wend_answer_reason(answer) == WEND_REASON_TIME_LIMIT);
    wend_solver_set_poll(solver, NULL, NULL);
    wend_solver_set_memory_limit(solver, 1000);
    EXPECT(solve() == WEND_UNKNOWN && wend_answer_reason(answer) == WEND_REASON_MEMORY_LIMIT);
}

int main(void) {
    OK(wend_solver_create(&counting, &solver, &error));
    wend_solver_set_jobs(solver, 1);
    test_constants_and_names();
    test_other_names();
    test_editing();
    test_marks_and_scale();
    test_reading();
    test_breaking_walls();
    test_checking();
    test_writing();
    test_pictures();
    test_ends_and_diagonals();
    test_lengths();
    test_limits();
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
    wend_solver_destroy(solver);
    EXPECT(held == 0);
    return 0;
}
