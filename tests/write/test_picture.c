/* Pictures through the library: what is painted where, and what happens when things fail. */
#include <math.h>
#include <string.h>

#include "query/answer.h"
#include "support/faults.h"
#include "write/layout/style.h"

typedef struct painting {
    wend_picture *picture;
    uint8_t *rgb;
    wn_rect map_box;
} painting;

static painting paint(const wend_map *map, const wend_answer *answer) {
    painting p = {0};
    assert_ok(wend_picture_create(NULL, map, answer, "map", &p.picture, NULL));
    p.rgb = malloc((size_t)wend_picture_width(p.picture) * wend_picture_height(p.picture) * 3);
    require(p.rgb);
    assert_ok(wend_picture_paint(p.picture, 1, p.rgb, NULL));
    for (size_t i = 0; i < p.picture->primitives.count; i++)
        if (p.picture->primitives.items[i].kind == WN_PRIMITIVE_TILES)
            p.map_box = p.picture->primitives.items[i].box;
    return p;
}

static void release(painting *p) {
    wend_picture_destroy(p->picture);
    free(p->rgb);
}

/* At a place given in cells, where 0.5, 0.5 is the centre of the first. */
static wn_colour colour_at(const painting *p, const wend_map *map, double row, double col) {
    size_t x = (size_t)(p->map_box.x + col * p->map_box.width / wend_map_cols(map));
    size_t y = (size_t)(p->map_box.y + row * p->map_box.height / wend_map_rows(map));
    const uint8_t *pixel = p->rgb + 3 * (y * wend_picture_width(p->picture) + x);
    return (wn_colour)pixel[0] << 16 | pixel[1] << 8 | pixel[2];
}

static wend_answer *ask(const wend_map *map, wend_question question, int64_t breaks,
                        int64_t moves) {
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    assert_ok(wend_query_set_max_breaks(query, breaks, NULL));
    if (moves != WEND_NONE) assert_ok(wend_query_set_moves(query, moves, NULL));
    if (question == WEND_COUNT) assert_ok(wend_query_set_by_moves(query, true, NULL));
    wend_answer *answer = solve(map, query);
    wend_query_destroy(query);
    return answer;
}

static void every_cell_has_the_colour_of_its_kind(void **state) {
    (void)state;
    static const wn_colour colours[] = {WN_COLOUR_OPEN, WN_COLOUR_WALL, WN_COLOUR_SOLID};
    static const wend_cell sizes[] = {{1, 1}, {7, 13}, {1, 300}, {300, 2}, {65, 64}, {30, 1200}};
    wn_random random = test_random(1);
    for (size_t i = 0; i < WN_COUNT_OF(sizes); i++) {
        wend_map *map = random_map(&random, sizes[i].row, sizes[i].col, 30, 20);
        painting p = paint(map, NULL);
        for (int32_t row = 0; row < sizes[i].row; row++)
            for (int32_t col = 0; col < sizes[i].col; col++)
                assert_int_equal(colour_at(&p, map, row + 0.5, col + 0.5),
                                 colours[wend_map_kind(map, (wend_cell){row, col})]);
        release(&p);
        wend_map_destroy(map);
    }
}

static void the_route_and_its_marks_are_on_their_cells(void **state) {
    (void)state;
    wend_map *map = map_of("S.#.D/%%%%.");
    wend_answer *answer = ask(map, WEND_SHORTEST, 1, WEND_NONE);
    painting p = paint(map, answer);
    assert_int_equal(colour_at(&p, map, 0.5, 0.5), WN_COLOUR_START);
    assert_int_equal(colour_at(&p, map, 0.5, 1.5), WN_COLOUR_ROUTE);
    assert_int_equal(colour_at(&p, map, 0.2, 2.2), WN_COLOUR_BROKEN);
    assert_int_equal(colour_at(&p, map, 0.5, 4.5), WN_COLOUR_GOAL);
    assert_int_equal(colour_at(&p, map, 1.5, 4.5), WN_COLOUR_OPEN);
    release(&p);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void a_wrong_parity_colours_cells_from_the_start(void **state) {
    (void)state;
    wend_map *map = map_of(".S./.../..D");
    wend_answer *answer = ask(map, WEND_EXACT, 0, 4);
    assert_int_equal(wend_answer_reason(answer), WEND_REASON_PARITY);
    painting p = paint(map, answer);
    for (int row = 0; row < 3; row++)
        for (int col = 0; col < 3; col++)
            assert_int_equal(colour_at(&p, map, row + 0.1, col + 0.1),
                             (row + col) % 2 ? WN_COLOUR_OPEN : WN_COLOUR_ODD);
    release(&p);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void undecided_lengths_are_not_shown_as_gaps(void **state) {
    (void)state;
    static const char *const roles[] = {"has-route", "no-route", "undecided", "has-route"};
    wend_map *map = map_of("S.D/.../...");
    wend_answer *answer = ask(map, WEND_LENGTHS, 0, WEND_NONE);
    answer->lengths = (wn_lengths){(int64_t[]){2, 8}, 2};
    answer->undecided = (wn_lengths){(int64_t[]){6}, 1};
    painting p = paint(map, answer);
    size_t chips = 0;
    for (size_t i = 0; i < p.picture->primitives.count; i++) {
        const wn_primitive *shape = &p.picture->primitives.items[i];
        if (shape->kind != WN_PRIMITIVE_TEXT || !shape->role || shape->text.words[1]) continue;
        require(chips < WN_COUNT_OF(roles));
        assert_int_equal(shape->text.words[0] - '0', 2 + 2 * chips);
        assert_string_equal(shape->role, roles[chips++]);
    }
    assert_int_equal(chips, WN_COUNT_OF(roles));
    release(&p);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

/* Too many for a chip each: a bar for each run of lengths that have a route. */
static void many_lengths_are_drawn_as_runs(void **state) {
    (void)state;
    enum { LENGTHS = 400, GAP = 100 };
    int64_t lengths[LENGTHS];
    for (int64_t i = 0; i < LENGTHS; i++) lengths[i] = 2 + 2 * (i < LENGTHS / 4 ? i : i + GAP);
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, 2, 600, &map, NULL));
    assert_ok(wend_map_add_goal(map, (wend_cell){0, 2}, NULL));
    wend_answer *answer = ask(map, WEND_LENGTHS, 0, WEND_NONE);
    answer->lengths = (wn_lengths){lengths, LENGTHS};
    painting p = paint(map, answer);
    wn_rect bars[3] = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < p.picture->primitives.count; i++) {
        const wn_primitive *shape = &p.picture->primitives.items[i];
        if (shape->kind != WN_PRIMITIVE_BOX || shape->fill.colour != WN_COLOUR_ROUTE) continue;
        require(count < WN_COUNT_OF(bars));
        bars[count++] = shape->box;
    }
    assert_int_equal(count, 2);
    assert_true(fabs(bars[1].x - bars[0].x - 2 * bars[0].width) <= 3);
    assert_true(fabs(bars[1].width - 3 * bars[0].width) <= 4);
    release(&p);
    wend_answer_destroy(answer);
    wend_map_destroy(map);
}

static void explain(const wend_map *map, wend_answer *answer) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_ok(wend_explain(solver, map, answer, NULL));
    wend_solver_destroy(solver);
}

static bool has_words(const wend_picture *picture, const char *words) {
    for (size_t i = 0; i < picture->primitives.count; i++) {
        const wn_primitive *item = &picture->primitives.items[i];
        if (item->kind == WN_PRIMITIVE_TEXT && strcmp(item->text.words, words) == 0) return true;
    }
    return false;
}

static void only_the_evidence_that_an_answer_holds_is_drawn(void **state) {
    (void)state;
    wend_map *closed = map_of("S.#D"), *detour = map_of("S#D/.#./...");
    wend_answer *unreachable = ask(closed, WEND_SHORTEST, 0, WEND_NONE);
    wend_answer *too_short = ask(detour, WEND_EXACT, 0, 2);
    for (int explained = 0; explained < 2; explained++) {
        painting p = paint(closed, unreachable), q = paint(detour, too_short);
        assert_int_equal(colour_at(&p, closed, 0.2, 1.2),
                         explained ? WN_COLOUR_IN_REACH : WN_COLOUR_OPEN);
        assert_int_equal(colour_at(&p, closed, 0.1, 3.1), WN_COLOUR_OPEN);
        assert_int_equal(has_words(p.picture, "Within reach"), explained);
        assert_int_equal(has_words(q.picture, "Shortest route"), explained);
        release(&p);
        release(&q);
        explain(closed, unreachable);
        explain(detour, too_short);
    }
    wend_answer_destroy(unreachable);
    wend_answer_destroy(too_short);
    wend_map_destroy(closed);
    wend_map_destroy(detour);
}

static wend_poll_result count_down(void *polls_left, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)polls_left)-- > 0 ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static void the_layout_stops_at_any_poll(void **state) {
    (void)state;
    wn_random random = test_random(2);
    wend_map *map = random_map(&random, 600, 900, 20, 0);
    assert_ok(wend_map_set_cost(map, (wend_cell){1, 1}, 5, NULL));
    wend_status status = WEND_ERROR_TIME_LIMIT;
    for (int64_t polls = 0; status != WEND_OK; polls++) {
        faulty_memory memory = {.refuse = WEND_NONE};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_picture *picture = NULL;
        int64_t left = polls;
        status = wend_picture_create_polled(&allocator, map, NULL, NULL, count_down, &left,
                                            &picture, NULL);
        assert_int_equal(status, left < 0 ? WEND_ERROR_TIME_LIMIT : WEND_OK);
        assert_true(picture ? polls > 2 : status != WEND_OK);
        wend_picture_destroy(picture);
        assert_int_equal(memory.bytes_held, 0);
    }
    wend_map_destroy(map);
}

static void fail_each_allocation(const wend_map *map, const wend_answer *answer) {
    for (int64_t refuse = 0;; refuse++) {
        faulty_memory memory = {.refuse = refuse};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_picture *picture = NULL;
        wend_status status = wend_picture_create(&allocator, map, answer, "map", &picture, NULL);
        assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
        assert_int_equal(picture != NULL, status == WEND_OK);
        wend_picture_destroy(picture);
        assert_int_equal(memory.bytes_held, 0);
        if (status == WEND_OK) return;
    }
}

static void failed_allocations_are_errors_and_leak_nothing(void **state) {
    (void)state;
    static const struct {
        const char *map;
        wend_question question;
        int64_t breaks, moves;
    } cases[] = {
        {"S3#D/.#%.", WEND_SHORTEST, 1, WEND_NONE},   {"S.##D", WEND_SHORTEST, 1, WEND_NONE},
        {"S#D/.#./...", WEND_TRADEOFF, 1, WEND_NONE}, {"S#D/.#./...", WEND_EXACT, 0, 2},
        {"S../.../..D", WEND_LENGTHS, 0, WEND_NONE},  {"S../.../..D", WEND_COUNT, 0, WEND_NONE}};
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++) {
        wend_map *map = map_of(cases[i].map);
        wend_answer *answer = ask(map, cases[i].question, cases[i].breaks, cases[i].moves);
        explain(map, answer);
        fail_each_allocation(map, answer);
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

static void a_failed_write_is_an_error(void **state) {
    (void)state;
    wend_map *map = map_of("SD");
    wend_picture *picture = NULL;
    assert_ok(wend_picture_create(NULL, map, NULL, NULL, &picture, NULL));
    wend_map_destroy(map);
    int64_t room = 100;
    assert_int_equal(wend_picture_write_svg(picture, write_into_room, &room, NULL), WEND_ERROR_IO);
    wend_picture_destroy(picture);
}

static void misuse_is_an_error(void **state) {
    (void)state;
    wend_map *large = map_of("S../..D"), *small = map_of("SD");
    wend_answer *answer = ask(large, WEND_SHORTEST, 0, WEND_NONE);
    wend_picture *picture = NULL;
    wend_error error;
    assert_int_equal(wend_picture_create(NULL, small, answer, NULL, &picture, &error),
                     WEND_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "another map"));
    assert_int_equal(wend_picture_create(NULL, NULL, NULL, NULL, &picture, NULL),
                     WEND_ERROR_ARGUMENT);
    assert_ok(wend_picture_create(NULL, large, answer, NULL, &picture, NULL));
    uint8_t pixel[3];
    assert_int_equal(wend_picture_paint(picture, 0, pixel, NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_picture_write_svg(picture, NULL, NULL, NULL), WEND_ERROR_ARGUMENT);
    wend_picture_destroy(picture);
    wend_answer_destroy(answer);
    wend_map_destroy(large);
    wend_map_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_has_the_colour_of_its_kind),
        cmocka_unit_test(the_route_and_its_marks_are_on_their_cells),
        cmocka_unit_test(a_wrong_parity_colours_cells_from_the_start),
        cmocka_unit_test(undecided_lengths_are_not_shown_as_gaps),
        cmocka_unit_test(many_lengths_are_drawn_as_runs),
        cmocka_unit_test(only_the_evidence_that_an_answer_holds_is_drawn),
        cmocka_unit_test(the_layout_stops_at_any_poll),
        cmocka_unit_test(failed_allocations_are_errors_and_leak_nothing),
        cmocka_unit_test(a_failed_write_is_an_error),
        cmocka_unit_test(misuse_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
