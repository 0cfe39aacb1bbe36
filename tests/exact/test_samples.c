/* The routes that a counter lists and draws, by each method alone. */
#include "counted.h"
#include "support/faults.h"

enum { MOST_ROUTES = 400, DRAWS_FOR_EACH = 20 };

static int by_value(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

typedef struct pearson {
    double sum, freedom;
} pearson;

/* The statistic has a mean of its degrees of freedom, and twice that as its variance. */
static void assert_likely(pearson test) {
    const double off = test.sum - test.freedom;
    assert_true(off * off < 25 * 2 * (test.freedom + 4));
}

static pearson draw_many(const ruled_case *given, wn_counter *counter, wn_random *random,
                         size_t routes) {
    static uint64_t digests[MOST_ROUTES * DRAWS_FOR_EACH];
    const size_t draws = routes * DRAWS_FOR_EACH;
    for (size_t i = 0; i < draws; i++) {
        wn_path route;
        require(wn_counter_draw(counter, random, (int64_t)(draws - i), &route));
        assert_in_range(route.moves, counter->window.least, counter->window.most);
        digests[i] = assert_ruled_path(given, counter->region, route);
    }
    qsort(digests, draws, sizeof *digests, by_value);
    pearson test = {-(double)draws, (double)routes - 1};
    for (size_t first = 0, end = 0; first < draws; first = end) {
        while (end < draws && digests[end] == digests[first]) end++;
        test.sum += (double)((end - first) * (end - first)) / DRAWS_FOR_EACH;
    }
    return test;
}

static void samples_are_uniform_under_every_rule(void **state) {
    (void)state;
    wn_random random = test_random(1);
    pearson all[2] = {0};
    for (int64_t round = test_rounds(60, 4000); round--;) {
        const ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, 14);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        const bool is_asked = region_of_case(&run, &given, &region);
        for (method which = BY_CARVING; is_asked && which <= BY_TRAILS; which++) {
            wn_window window = whole_window(&region);
            if (round % 2) window.least = wn_random_between(&random, window.least, window.most);
            wn_counter *counter = count_by(which, &run, &region, window, WN_WANTS_ROUTES, &random);
            const size_t routes = strtoul(count_text(counter, WEND_NONE), NULL, 10);
            if (!routes || routes > MOST_ROUTES) continue;
            const pearson test = draw_many(&given, counter, &random, routes);
            if (routes > 100) assert_likely(test);
            all[which] = (pearson){all[which].sum + test.sum, all[which].freedom + test.freedom};
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
    for (int i = 0; i < 2; i++) {
        assert_true(all[i].freedom > 300);
        assert_likely(all[i]);
    }
}

static void a_place_is_split_as_whole_numbers_are(void **state) {
    (void)state;
    wn_random random = test_random(3);
    mpz_t expected, other;
    mpz_inits(expected, other, NULL);
    for (int64_t round = test_rounds(2000, 200000); round--;) {
        uint64_t a[3], b[3];
        const size_t width = (size_t)wn_random_between(&random, 1, 3),
                     limbs = (size_t)wn_random_between(&random, 1, 3);
        for (size_t i = 0; i < 6; i++) /* near 0 and 2^64, where borrows run on */
            (i < 3 ? a : b)[i % 3] = (uint64_t)(int64_t)wn_random_between(&random, -1, 1);
        mpz_import(expected, width, -1, sizeof *a, 0, 0, a);
        mpz_import(other, limbs, -1, sizeof *b, 0, 0, b);
        const bool fits = mpz_cmp(other, expected) <= 0;
        if (fits) mpz_sub(expected, expected, other);
        assert_int_equal(wn_number_take(a, width, b, limbs), fits);
        assert_int_equal(wn_number_halve(a, width), mpz_fdiv_q_ui(expected, expected, 2));
        mpz_import(other, width, -1, sizeof *a, 0, 0, a);
        assert_int_equal(mpz_cmp(other, expected), 0);
    }
    mpz_clears(expected, other, NULL);
}

/* A row of rings. Each can be passed above or below, so the routes are the numbers of RINGS bits.
 */
enum { RINGS = 200 };

static ruled_case rings_case(void) {
    ruled_case given = open_case(3, 4 * RINGS - 1);
    given.start = (wend_cell){1, 0};
    given.goal.row = 1;
    for (int32_t col = 1; col < 4 * RINGS; col += 4) {
        fill_clipped(given.map, (wend_cell){1, col}, 1, 1, WEND_SOLID);
        for (int32_t row = 0; col > 1 && row < 3; row += 2)
            fill_clipped(given.map, (wend_cell){row, col - 2}, 1, 1, WEND_SOLID);
    }
    return given;
}

static void read_rings(const wn_region *region, wn_path route, mpz_t bits) {
    require(wn_path_is_valid(region, route) && route.moves == 6 * RINGS - 2);
    mpz_set_ui(bits, 0);
    for (int32_t ring = 0; ring < RINGS; ring++)
        if (region->cells[route.nodes[6 * ring + 1]].row) mpz_setbit(bits, (mp_bitcnt_t)ring);
}

static void counts_of_many_limbs_give_uniform_samples_and_distinct_routes(void **state) {
    (void)state;
    enum { DRAWS = 200 };
    const ruled_case given = rings_case();
    wn_random random = test_random(2);
    mpz_t bits, listed[DRAWS];
    mpz_init(bits);
    for (method which = BY_CARVING; which <= BY_TRAILS; which++) {
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        wn_path route;
        require(region_of_case(&run, &given, &region));
        const wn_window window = {1, 6 * RINGS - 2};
        wn_counter *drawer = count_by(which, &run, &region, window, WN_WANTS_ROUTES, NULL);
        wn_counter *lister = count_by(which, &run, &region, window, WN_WANTS_ROUTES, NULL);
        int32_t below[RINGS] = {0};
        for (int i = 0; i < DRAWS; i++) {
            require(wn_counter_draw(drawer, &random, DRAWS - i, &route));
            read_rings(&region, route, bits);
            for (int ring = 0; ring < RINGS; ring++)
                below[ring] += mpz_tstbit(bits, (mp_bitcnt_t)ring);
            mpz_init(listed[i]);
            require(wn_counter_next(lister, &route));
            read_rings(&region, route, listed[i]);
            for (int k = 0; k < i; k++) require(mpz_cmp(listed[k], listed[i]));
        }
        pearson test = {0, RINGS};
        for (int ring = 0; ring < RINGS; ring++)
            test.sum += (double)((2 * below[ring] - DRAWS) * (2 * below[ring] - DRAWS)) / DRAWS;
        assert_likely(test);
        for (int i = 0; i < DRAWS; i++) mpz_clear(listed[i]);
        wn_heap_destroy(&run.scratch);
    }
    mpz_clear(bits);
    wend_map_destroy(given.map);
}

static uint64_t digest_of_draws(method which, const ruled_case *given, wn_window window,
                                int64_t at_once) {
    enum { DRAWS = 6 };
    wn_meter meter = {0};
    wn_run run = wn_run_make(NULL, &meter);
    wn_region region;
    require(region_of_case(&run, given, &region));
    wn_counter *counter = count_by(which, &run, &region, window, WN_WANTS_ROUTES, NULL);
    wn_random random = {7};
    uint64_t digest = 0;
    const size_t used = meter.used;
    for (int i = 0; i < DRAWS; i++) {
        wn_path route;
        require(wn_counter_draw(counter, &random, at_once, &route) &&
                wn_path_is_valid(&region, route));
        for (int32_t k = 0; k <= route.moves; k++) digest = digest * 31 + (uint64_t)route.nodes[k];
        assert_true(meter.used < used + (1 << 19));
    }
    wn_heap_destroy(&run.scratch);
    return digest;
}

/* Most tables of the long strip are not kept, so each batch makes them again. */
static void draws_do_not_depend_on_their_batches_and_take_constant_memory(void **state) {
    (void)state;
    const ruled_case small = open_case(5, 5), strip = open_case(5, 400);
    for (method which = BY_CARVING; which <= BY_TRAILS; which++)
        assert_int_equal(digest_of_draws(which, &small, (wn_window){1, 14}, 1),
                         digest_of_draws(which, &small, (wn_window){1, 14}, 100));
    const wn_window window = {1, 5 * 400 - 1};
    assert_int_equal(digest_of_draws(BY_CARVING, &strip, window, 2),
                     digest_of_draws(BY_CARVING, &strip, window, 6));
    wend_map_destroy(small.map);
    wend_map_destroy(strip.map);
}

/* Returns whether it got to the end. */
static bool count_and_list(wn_run *run, const ruled_case *given, const wn_region *region,
                           int32_t most) {
    wn_counter *counter =
        wn_counter_open(run, region, (wn_window){1, most}, NO_BOUNDS, WN_WANTS_ROUTES);
    if (!counter || wn_counter_work(counter, UINT64_MAX) != WN_COUNTED) return false;
    const char *text = wn_counter_text(counter, WEND_NONE, &run->scratch);
    uint64_t listed = 0, expected = 0;
    for (wn_path route; wn_counter_next(counter, &route); listed++)
        assert_ruled_path(given, region, route);
    if (wn_stopped(run)) return false;
    const ruled_truth truth = truth_of(given);
    for (int32_t moves = 0; moves <= most; moves++) expected += truth.by_moves[moves];
    assert_int_equal(listed, expected);
    assert_int_equal(strtoull(text, NULL, 10), expected);
    return true;
}

static wend_poll_result cancel_at_zero(void *context, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)context)-- ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

static void a_fault_gives_no_wrong_route_and_leaks_nothing(void **state) {
    (void)state;
    ruled_case given = open_case(3, 3);
    given.free_goal = true;
    given.via[given.via_count++] = (wend_cell){1, 1};
    wn_run reader = wn_run_make(NULL, NULL);
    wn_region region;
    require(region_of_case(&reader, &given, &region));
    for (int kind = 0; kind < 6; kind++)
        for (int64_t at = 0, is_met = true; is_met; at += kind / 2 == 2 ? 1 + at / 16 : 1) {
            int64_t polls = kind / 2 == 2 ? at : -1;
            faulty_memory memory = {.refuse = kind / 2 == 2 ? WEND_NONE : at};
            const wend_allocator allocator = faulty_allocator(&memory);
            wn_meter meter = {.limit = kind / 2 == 1 ? SIZE_MAX : 0};
            wn_run run = wn_run_make(&allocator, &meter);
            run.poll = cancel_at_zero;
            run.poll_context = &polls;
            run.work_per_poll = run.next_poll = 1;
            const bool is_done = count_and_list(&run, &given, &region, kind % 2 ? 4 : 8);
            is_met = kind / 2 == 2 ? polls < 0 : memory.requests > at;
            assert_true(is_done || is_met);
            wn_heap_destroy(&run.scratch);
            assert_int_equal(memory.bytes_held, 0);
        }
    wn_heap_destroy(&reader.scratch);
    wend_map_destroy(given.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_are_uniform_under_every_rule),
        cmocka_unit_test(a_place_is_split_as_whole_numbers_are),
        cmocka_unit_test(counts_of_many_limbs_give_uniform_samples_and_distinct_routes),
        cmocka_unit_test(draws_do_not_depend_on_their_batches_and_take_constant_memory),
        cmocka_unit_test(a_fault_gives_no_wrong_route_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
