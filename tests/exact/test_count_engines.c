/* Each method that counts, alone, and the counter that chooses among them. */
#include <string.h>

#include "counted.h"
#include "exact/count/product.h"
#include "routes.h"
#include "support/faults.h"

static wn_window random_window(wn_random *random, const wn_region *region) {
    wn_window window = whole_window(region);
    if (wn_random_percent(random, 60))
        window.least = wn_random_between(random, window.least, window.most);
    if (wn_random_percent(random, 60))
        window.most = wn_random_between(random, window.least, window.most);
    return window;
}

static void assert_count(const ruled_case *given, wn_counter *counter, int32_t moves,
                         uint64_t expected) {
    if (strtoull(count_text(counter, moves), NULL, 10) != expected)
        fail_on_case(given, "count", moves);
}

static void assert_counted(const ruled_case *given, const ruled_truth *truth, wn_window window,
                           wn_counter *counter) {
    uint64_t total = 0, digests = 0;
    for (int32_t moves = window.least; moves <= window.most; moves++) {
        if (counter->purpose == WN_WANTS_EACH_LENGTH)
            assert_count(given, counter, moves, truth->by_moves[moves]);
        total += truth->by_moves[moves];
        digests += truth->digests[moves];
    }
    assert_count(given, counter, WEND_NONE, total);
    if (counter->purpose != WN_WANTS_ROUTES || total > 1000) return;
    for (wn_path route; wn_counter_next(counter, &route); total--)
        digests -= assert_ruled_path(given, counter->region, route);
    if (total || digests) fail_on_case(given, "list", window.least);
}

static void each_agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(900, 60000); round--;) {
        const ruled_case given =
            random_ruled_case(&random, round % 8 ? WITH_ALL_RULES : WITH_FREE_ENDS,
                              round % 64 ? 16 : (int32_t)test_rounds(18, 26));
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        const bool is_asked = region_of_case(&run, &given, &region);
        for (int end = WN_START; is_asked && end <= WN_GOAL; end++)
            if (wn_random_percent(&random, 15))
                wn_region_colour_end(&region, end, wn_random_below(&random, 2));
        if (is_asked) {
            const ruled_truth truth = truth_of_region(&given, &region);
            const wn_window window = random_window(&random, &region);
            const wn_window bounds = truth.total && round % 5 == 0
                                         ? (wn_window){truth.shortest, truth.longest}
                                         : NO_BOUNDS;
            for (method which = BY_CARVING; which <= BY_CHOICE; which++)
                assert_counted(&given, &truth, window,
                               count_between(bounds, which, &run, &region, window,
                                             (wn_count_purpose)(round % 3), &random));
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* Dead ends, corridors and rings need more cells than the other tests have, and give few routes. */
static void folding_loses_no_route(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = test_rounds(400, 40000); round--;) {
        const puzzle p = random_puzzle(&random, 7, 7, wn_random_between(&random, 26, 45));
        const ruled_case given = {p.map, round % 4, round % 4 != 1, p.start, .goal = p.goal};
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        require(region_of_case(&run, &given, &region));
        for (int end = WN_START; round % 5 == 0 && end <= WN_GOAL; end++)
            wn_region_colour_end(&region, end, 1);
        if (wn_junction_count(&run, &region) < 34) {
            wn_counter *counter =
                count_by(BY_FOLDING, &run, &region, whole_window(&region), WN_WANTS_TOTAL, NULL);
            assert_count(&given, counter, WEND_NONE, truth_of_region(&given, &region).total);
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(p.map);
    }
}

static const char *ranked_text(wn_run *run, const wn_region *region) {
    wn_counts found;
    require(wn_count_ranked(region, run, &found));
    return wn_number_text(run, found.numbers.limbs, found.numbers.width, &run->scratch);
}

static void the_ranked_engine_agrees_wherever_it_serves(void **state) {
    (void)state;
    wn_random random = test_random(3);
    int64_t served = 0;
    for (int64_t round = test_rounds(600, 60000); round--;) {
        const ruled_case given =
            random_ruled_case(&random, round % 2 ? WITH_ALL_RULES : WITH_FREE_ENDS, 18);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        const bool is_asked = region_of_case(&run, &given, &region);
        if (is_asked && round % 5 == 0) wn_region_colour_end(&region, WN_GOAL, 1);
        if (is_asked && wn_ranked_serves(&region, &run)) {
            served++;
            if (strtoull(ranked_text(&run, &region), NULL, 10) !=
                truth_of_region(&given, &region).total)
                fail_on_case(&given, "ranked", WEND_NONE);
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
    assert_true(served > test_rounds(600, 600) / 3);
}

/* The ranked engine sweeps a map that is its own mirror image in another way. */
static void a_mirror_image_counts_as_much(void **state) {
    (void)state;
    wn_random random = test_random(5);
    for (int64_t round = test_rounds(60, 3000); round--;) {
        const int32_t rows = wn_random_between(&random, 1, round % 10 ? 9 : 50),
                      cols = wn_random_between(&random, 2, 5);
        ruled_case given = open_case(rows, cols);
        given.free_start = given.free_goal = true;
        for (int32_t walls = wn_random_below(&random, rows); walls--;) {
            const wend_cell cell = random_cell(&random, given.map);
            fill_clipped(given.map, cell, 1, 1, WEND_WALL);
            fill_clipped(given.map, (wend_cell){rows - 1 - cell.row, cell.col}, 1, 1, WEND_WALL);
        }
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        const bool is_asked = region_of_case(&run, &given, &region);
        for (int end = WN_START; is_asked && round % 3 == 0 && end <= WN_GOAL; end++)
            wn_region_colour_end(&region, end, 0);
        if (is_asked)
            assert_string_equal(ranked_text(&run, &region),
                                count_text(count_by(BY_CARVING, &run, &region,
                                                    whole_window(&region), WN_WANTS_TOTAL, NULL),
                                           WEND_NONE));
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* Too large for brute force, with counts of several limbs and ends anywhere. */
static void they_agree_with_each_other_on_large_counts(void **state) {
    (void)state;
    wn_random random = test_random(2);
    size_t most_digits = 0;
    for (int64_t round = test_rounds(16, 400); round--;) {
        const int32_t across = wn_random_between(&random, 3, round % 4 ? 6 : 8);
        const int32_t along = across < 6 ? wn_random_between(&random, 20, 120) : 12;
        const puzzle p = random_puzzle(&random, round / 4 % 2 ? across : along,
                                       round / 4 % 2 ? along : across, wn_random_below(&random, 8));
        const ruled_case given = {p.map, round & 1, round & 2, p.start, .goal = p.goal};
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        require(region_of_case(&run, &given, &region));
        const char *all = count_text(
            count_by(BY_CARVING, &run, &region, whole_window(&region), WN_WANTS_TOTAL, NULL),
            WEND_NONE);
        assert_string_equal(ranked_text(&run, &region), all);
        most_digits = (size_t)wn_max(most_digits, strlen(all));
        const int32_t most = round % 4 ? 6 : (int32_t)wn_manhattan(p.start, p.goal) + 8;
        const wn_window near = {most - 3, most};
        assert_string_equal(
            count_text(count_by(BY_CARVING, &run, &region, near, WN_WANTS_TOTAL, NULL), WEND_NONE),
            count_text(count_by(BY_TRAILS, &run, &region, near, WN_WANTS_TOTAL, NULL), WEND_NONE));
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(p.map);
    }
    assert_true(most_digits > 40);
}

/* Three long ladders meet at the top, so both halves of some cluster have counts of several limbs.
 */
static void two_large_counts_are_multiplied(void **state) {
    (void)state;
    ruled_case given = open_case(100, 8);
    given.free_start = given.free_goal = true;
    for (int32_t col = 2; col < 8; col += 3)
        fill_clipped(given.map, (wend_cell){1, col}, 99, 1, WEND_WALL);
    wn_run run = wn_run_make(NULL, NULL);
    wn_region region;
    require(region_of_case(&run, &given, &region));
    wn_counter *counter =
        count_by(BY_CARVING, &run, &region, whole_window(&region), WN_WANTS_TOTAL, NULL);
    assert_string_equal(count_text(counter, WEND_NONE), ranked_text(&run, &region));
    wn_heap_destroy(&run.scratch);
    wend_map_destroy(given.map);
}

/* It uses up the case. `most` is the one length to count, or WEND_NONE for all. */
static void assert_total(ruled_case given, method which, int32_t most, const char *expected) {
    wn_run run = wn_run_make(NULL, NULL);
    wn_region region;
    require(region_of_case(&run, &given, &region));
    const wn_window window = most == WEND_NONE ? whole_window(&region) : (wn_window){most, most};
    assert_string_equal(
        count_text(count_by(which, &run, &region, window, WN_WANTS_TOTAL, NULL), WEND_NONE),
        expected);
    wn_heap_destroy(&run.scratch);
    wend_map_destroy(given.map);
}

static void they_give_published_counts(void **state) {
    (void)state;
    const char *fills[] = {"8",      "40",       "552",       "8648",
                           "458696", "27070560", "6046626568"}; /* OEIS A096969 */
    for (int32_t side = 2; side <= test_rounds(7, 8); side++) {
        ruled_case given = open_case(side, side);
        given.free_start = given.free_goal = given.fills = true;
        assert_total(given, BY_CHOICE, WEND_NONE, fills[side - 2]);
    }
    const int32_t moves = (int32_t)test_rounds(10, 16); /* self-avoiding walks, OEIS A001411 */
    for (int end = WN_START; end <= WN_GOAL; end++) {
        ruled_case given = open_case(2 * moves + 1, 2 * moves + 1);
        given.start = given.goal = (wend_cell){moves, moves};
        *(end == WN_START ? &given.free_start : &given.free_goal) = true;
        assert_total(given, BY_CHOICE, moves, moves == 10 ? "44100" : "17245332");
    }
}

/* Each checkpoint on the diagonal of a strip's squares doubles the shortest routes. So many legs
 * need wide fields. */
static void many_checkpoints_stay_in_order(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        ruled_case given = open_case(2, RULED_CHECKPOINTS * 2 + 3);
        for (; given.via_count < RULED_CHECKPOINTS; given.via_count++)
            given.via[given.via_count] =
                (wend_cell){(given.via_count + 1) % 2, 2 * given.via_count + 2};
        if (round / 2) {
            given.via[0] = given.via[32];
            given.via[32] = (wend_cell){1, 2};
        }
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        require(region_of_case(&run, &given, &region));
        const wn_window window = {1, 3 * RULED_CHECKPOINTS + 3};
        const char *text = count_text(
            count_by(BY_CARVING, &run, &region, window, WN_WANTS_TOTAL, NULL), WEND_NONE);
        if (round / 2) assert_string_equal(text, "0");
        else
            assert_string_equal(
                text, count_text(count_by(BY_TRAILS, &run, &region, window, WN_WANTS_TOTAL, NULL),
                                 WEND_NONE));
        assert_true(round / 2 || strlen(text) > 12);
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* No corridor of the reduced graph holds the cells of the ring. */
static void a_fill_cannot_leave_out_a_ring(void **state) {
    (void)state;
    assert_total((ruled_case){map_of("..#../###.."), .goal = {0, 1}, .fills = true}, BY_CARVING,
                 WEND_NONE, "0");
}

static void a_region_that_is_too_wide_costs_no_memory(void **state) {
    (void)state;
    ruled_case given = open_case(20, 20);
    given.free_goal = true;
    for (wn_count_purpose purpose = WN_WANTS_TOTAL; purpose <= WN_WANTS_ROUTES; purpose++) {
        wn_meter meter = {.limit = 1 << 20};
        wn_run run = wn_run_make(NULL, &meter);
        wn_region region;
        require(region_of_case(&run, &given, &region));
        wn_counter *counter =
            wn_counter_open(&run, &region, whole_window(&region), NO_BOUNDS, purpose);
        const size_t used = meter.used;
        assert_int_equal(wn_counter_work(counter, 100000), WN_NOT_COUNTED_YET);
        assert_true(run.progress.work < 200000);
        for (int again = 0; again < 2; again++)
            assert_int_equal(wn_counter_work(counter, UINT64_MAX), WN_TOO_WIDE);
        assert_false(wn_stopped(&run));
        assert_int_equal(meter.used, used);
        wn_heap_destroy(&run.scratch);
    }
    wend_map_destroy(given.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_agrees_with_brute_force),
        cmocka_unit_test(folding_loses_no_route),
        cmocka_unit_test(the_ranked_engine_agrees_wherever_it_serves),
        cmocka_unit_test(a_mirror_image_counts_as_much),
        cmocka_unit_test(they_agree_with_each_other_on_large_counts),
        cmocka_unit_test(two_large_counts_are_multiplied),
        cmocka_unit_test(they_give_published_counts),
        cmocka_unit_test(many_checkpoints_stay_in_order),
        cmocka_unit_test(a_fill_cannot_leave_out_a_ring),
        cmocka_unit_test(a_region_that_is_too_wide_costs_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
