/* Answers under random rules, drawn on their own maps and on others, in every form. */
#include <float.h>
#include <string.h>

#include "base/text.h"
#include "support/faults.h"
#include "wend/output.h"
#include "write/layout/scene.h"

static double any_amount(wn_random *random) {
    static const double amounts[] = {0, 5e-324, 1e-9, 0.25, 1, 3, 255, 1e15, 1e300, DBL_MAX};
    return amounts[wn_random_below(random, WN_COUNT_OF(amounts))];
}

static void add_thin_walls(wn_random *random, wend_map *map) {
    int32_t shorter = (int32_t)wn_min(wend_map_rows(map), wend_map_cols(map));
    for (int32_t left = shorter * shorter / 2 + 1; left > 0; left--) {
        wend_cell cell = random_cell(random, map);
        wend_cell next = {cell.row + left % 2, cell.col + 1 - left % 2};
        if (wend_map_contains(map, next))
            assert_ok(wend_map_set_thin_wall(map, cell, next, true, NULL));
    }
}

static wend_map *any_map(wn_random *random) {
    static const wend_cell most[] = {{4, 4}, {14, 14}, {14, 14}, {40, 90}, {3, 1500}, {1500, 2}};
    wend_cell size = most[wn_random_below(random, WN_COUNT_OF(most))];
    int32_t rows = wn_random_between(random, 1, size.row),
            cols = wn_random_between(random, 1, size.col);
    wend_map *map = random_map(random, rows, cols, rows > 3 && cols > 3 ? 15 : 0, 0);
    for (int32_t left = wn_random_between(random, -8, 12); left > 0; left--)
        assert_ok(
            wend_map_fill_real_cost(map, random_cell(random, map), 1, 1, any_amount(random), NULL));
    for (const char *name = "><^v"; *name; name++) {
        wend_cell cell = random_cell(random, map);
        assert_ok(wend_map_set_located(map, (char[]){*name, 0}, &cell, 1, NULL));
    }
    double resolution = wn_random_percent(random, 30) ? any_amount(random) : 0;
    if (resolution > 0)
        assert_ok(wend_map_set_scale(map, resolution, -any_amount(random), any_amount(random),
                                     any_amount(random), NULL));
    if (wn_random_percent(random, 10)) assert_ok(wend_map_set_clearance(map, 1, NULL));
    else if (wn_random_percent(random, 30)) add_thin_walls(random, map);
    return map;
}

/* NULL if the rules clash, or do not suit the map. */
static wend_answer *any_answer(wn_random *random, const wend_map *map) {
    static const wend_question questions[] = {WEND_SHORTEST, WEND_SHORTEST, WEND_TRADEOFF,
                                              WEND_DISTANCES, WEND_WALLS};
    static const struct {
        const char *name, *value; /* or what stands between two cells */
        int cells;
    } rules[] = {{"from", "", 1},          {"toward", "", 1},         {"via", "", 1},
                 {"via", "", 1},           {"key", "=", 2},           {"link", ":", 2},
                 {"steps", "knight", 0},   {"one-way", "true", 0},    {"size", "2", 0},
                 {"breaks", "2", 0},       {"diagonal", "always", 0}, {"all", "true", 0},
                 {"waypoints", "true", 0}, {"nearest", "true", 0},    {"no-route", "true", 0},
                 {"within", "9", 0}};
    wend_query *query = NULL;
    assert_ok(wend_query_create(NULL, questions[wn_random_below(random, WN_COUNT_OF(questions))],
                                &query, NULL));
    for (size_t i = 0; i < WN_COUNT_OF(rules); i++) {
        wend_cell a = random_cell(random, map), b = random_cell(random, map);
        wn_phrase first = wn_say("%d,%d", (int)a.row, (int)a.col),
                  second = wn_say("%d,%d", (int)b.row, (int)b.col);
        wn_phrase value = wn_say("%s%s%s", rules[i].cells ? first.text : "", rules[i].value,
                                 rules[i].cells > 1 ? second.text : "");
        if (wn_random_percent(random, 17))
            (void)wend_query_set(query, rules[i].name, value.text, NULL);
    }
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    if (wend_solve(solver, map, query, &answer, NULL) == WEND_OK)
        (void)wend_explain(solver, map, answer, NULL);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    return answer;
}

/* The columns of a line, without its colours. Moves `*text` to the next. */
static size_t take_line(const char **text) {
    size_t columns = 0;
    for (; **text != '\n'; ++*text)
        if (**text == '\033') *text = strchr(*text, 'm');
        else columns += (**text & 0xc0) != 0x80;
    ++*text;
    return columns;
}

static void assert_rows_line_up(const wend_map *map, const wend_answer *answer, uint32_t flags) {
    wn_heap heap = wn_heap_make(NULL, NULL);
    wn_text text = {.heap = &heap};
    assert_ok(wend_write_text_picture(NULL, map, answer, flags, wn_text_write, &text, NULL));
    const char *rest = text.bytes;
    size_t first = take_line(&rest);
    int32_t lines = wend_map_thin_wall_count(map) ? 2 * wend_map_rows(map) + 1 : wend_map_rows(map);
    for (int32_t line = 1; line < lines; line++)
        assert_in_range(take_line(&rest) + 1, first, first + 2);
    assert_int_equal(*rest, '\n');
    for (size_t i = 0; i < text.size && !(flags & WEND_OUTPUT_UNICODE); i++)
        assert_in_range((unsigned char)text.bytes[i], '\n', '~');
    wn_heap_destroy(&heap);
}

static bool is_inside(const wend_picture *picture, double x, double y) {
    return x >= 0 && y >= 0 && x <= picture->width && y <= picture->height;
}

static wend_status draw(const wend_allocator *allocator, const wend_map *map,
                        const wend_answer *answer) {
    wend_picture *picture = NULL;
    wend_status status = wend_picture_create(allocator, map, answer, NULL, &picture, NULL);
    if (status != WEND_OK) return status;
    for (size_t i = 0; i < picture->points.count; i++)
        assert_true(is_inside(picture, picture->points.items[i].x, picture->points.items[i].y));
    for (size_t i = 0; i < picture->primitives.count; i++) {
        wn_rect box = picture->primitives.items[i].box;
        assert_true(is_inside(picture, box.x, box.y) &&
                    is_inside(picture, box.x + box.width, box.y + box.height));
    }
    int64_t room = 1000000;
    assert_ok(wend_picture_write_svg(picture, write_into_room, &room, NULL));
    wend_picture_destroy(picture);
    return WEND_OK;
}

static void any_answer_is_drawn_or_refused_on_any_map(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t rounds = test_rounds(500, 20000), answers = 0, refusals = 0;
    for (int64_t round = 0; round < rounds; round++) {
        wend_map *map = any_map(&random), *other = any_map(&random);
        wend_answer *answer = any_answer(&random, map);
        answers += answer != NULL;
        assert_ok(draw(NULL, map, answer));
        wend_status status = draw(NULL, other, answer);
        assert_true(status == WEND_OK || status == WEND_ERROR_ARGUMENT);
        refusals += status != WEND_OK;
        assert_rows_line_up(map, answer, 2 * (uint32_t)wn_random_below(&random, 8));
        assert_rows_line_up(other, answer, 2 * (uint32_t)wn_random_below(&random, 8));
        wend_answer_destroy(answer);
        wend_map_destroy(map);
        wend_map_destroy(other);
    }
    assert_true(answers > rounds / 4 && refusals > 0);
}

static void a_failed_allocation_is_an_error_and_leaks_nothing(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = 0; round < test_rounds(300, 6000); round++) {
        wend_map *map = any_map(&random);
        wend_answer *answer = any_answer(&random, map);
        for (int is_text = 0; is_text < 2; is_text++) {
            faulty_memory memory = {.refuse = wn_random_below(&random, is_text ? 8 : 90)};
            wend_allocator allocator = faulty_allocator(&memory);
            int64_t room = INT64_MAX;
            wend_status status = is_text ? wend_write_text_picture(&allocator, map, answer, 0,
                                                                   write_into_room, &room, NULL)
                                         : draw(&allocator, map, answer);
            assert_int_equal(status, memory.requests > memory.refuse ? WEND_ERROR_MEMORY : WEND_OK);
            assert_int_equal(memory.bytes_held, 0);
        }
        wend_answer_destroy(answer);
        wend_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_answer_is_drawn_or_refused_on_any_map),
        cmocka_unit_test(a_failed_allocation_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
