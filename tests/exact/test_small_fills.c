/* The search for fills in one word, alone. It is reached without the public interface, which would
 * hide it behind the other engines if it declined or gave up. */
#include "exact/learning/learning.h"
#include "exact/questions/routes.h"
#include "query/answer.h"
#include "support/faults.h"
#include "support/ruled_region.h"

/* WEND_NONE if it declines. The routes that it keeps must be right, and differ. */
static int64_t count_alone(const ruled_case *given, int64_t most) {
    wend_query *query = ruled_query(given, WEND_COUNT, NULL);
    wend_answer *answer = wn_answer_make(wn_heap_make(NULL, NULL), query);
    wn_run run = wn_run_make(NULL, NULL);
    wn_keep keep = {.heap = wn_heap_make(NULL, NULL)};
    wn_features features = {0};
    wn_task task = {.map = given->map,
                    .query = &answer->query,
                    .answer = answer,
                    .run = &run,
                    .keep = &keep,
                    .features = &features};
    int64_t count = wn_collect_small_fills(&task, most, 2);
    assert_int_equal(answer->routes.count, wn_max(0, wn_min(count, 2)));
    assert_int_equal(answer->verdict == WEND_NO, count == 0);
    uint64_t digests[2] = {0, 0};
    for (size_t i = 0; i < answer->routes.count; i++) {
        const wend_route *route = answer->routes.items[i];
        assert_ruled_route(given, route->cells, (int32_t)route->moves);
        digests[i] = route_digest(route->cells, (int32_t)route->moves);
    }
    require(count < 2 || digests[0] != digests[1]);
    wn_heap_destroy(&run.scratch);
    wn_heap_destroy(&keep.heap);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    return count;
}

static ruled_case random_fill(wn_random *random, int32_t most_cells) {
    for (;;) {
        ruled_case given = random_ruled_case(random, WITH_ALL_RULES & ~WITH_ARROWS, most_cells);
        if (given.fills) return given;
        wend_map_destroy(given.map);
    }
}

static void agrees_with_the_oracle(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t rounds = test_rounds(1500, 60000), declined = 0;
    for (int64_t round = 0; round < rounds; round++) {
        ruled_case given = random_fill(&random, 20);
        int64_t most = round % 2 ? 2 : 100, count = count_alone(&given, most);
        declined += count == WEND_NONE;
        if (count != WEND_NONE && count != wn_min(most, (int64_t)truth_of(&given).total))
            fail_on_case(&given, "the count of fills", count);
        wend_map_destroy(given.map);
    }
    assert_true(declined < rounds / 3);
}

static int64_t count_by_learning(const ruled_case *given, int64_t most) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region region;
    wn_path route;
    int64_t count = 0;
    if (region_of_case(&run, given, &region)) {
        void *lister =
            wn_learning_lister.open(&run, &region, (wn_window){region.count - 1, region.count - 1});
        for (;
             count < most && wn_learning_lister.next(lister, UINT64_MAX, &route) == WN_LISTED_ROUTE;
             count++)
            assert_ruled_path(given, &region, route);
    }
    wn_heap_destroy(&run.scratch);
    return count;
}

static void agrees_with_learning_on_full_boards(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(300, 20000); round > 0; round--) {
        ruled_case given = random_fill(&random, 64);
        int64_t count = count_alone(&given, 60);
        if (count != WEND_NONE && count != count_by_learning(&given, 60))
            fail_on_case(&given, "the count of fills", count);
        wend_map_destroy(given.map);
    }
}

/* Every shape of frame, away from the map's corner. A ladder has a fill for each rung. */
static void reads_any_frame_of_one_word(void **state) {
    (void)state;
    for (int32_t rows = 1; rows <= 22; rows++)
        for (int32_t cols = 1 + (rows == 1); cols <= 22; cols++) {
            ruled_case given = {.start = {1, 2}, .free_goal = true, .fills = true};
            assert_ok(wend_map_create(NULL, RULED_SIDE, RULED_SIDE, &given.map, NULL));
            fill_clipped(given.map, (wend_cell){0, 0}, RULED_SIDE, RULED_SIDE, WEND_WALL);
            fill_clipped(given.map, given.start, rows, cols, WEND_OPEN);
            int64_t narrow = wn_min(rows, cols), count = count_alone(&given, 30);
            if (rows * cols > 64) assert_int_equal(count, WEND_NONE);
            else if (narrow <= 2) assert_int_equal(count, narrow == 1 ? 1 : wn_max(rows, cols));
            else assert_int_equal(count, count_by_learning(&given, 30));
            wend_map_destroy(given.map);
        }
}

static void survives_faults(void **state) {
    (void)state;
    const char *const maps[] = {"S.../..../..#D", "S.../.#../...D", "S.#../....D"};
    for (size_t i = 0; i < WN_COUNT_OF(maps); i++) {
        ruled_case given = {.map = map_of(maps[i]), .free_goal = true, .fills = true};
        wend_query *query = ruled_query(&given, WEND_COUNT, NULL);
        assert_ok(wend_query_set(query, "at-most", "2", NULL));
        assert_survives_faults(given.map, query);
        wend_query_destroy(query);
        wend_map_destroy(given.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_oracle),
        cmocka_unit_test(agrees_with_learning_on_full_boards),
        cmocka_unit_test(reads_any_frame_of_one_word),
        cmocka_unit_test(survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
