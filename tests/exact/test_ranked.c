/* The ranked engine, alone. */
#include "ranked.h"
#include "support/faults.h"

static void it_agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    mpz_t count;
    mpz_init(count);
    for (int64_t round = test_rounds(1500, 50000); round--;) {
        puzzle p = countable_puzzle(&random, 1);
        uint64_t expected = take_census(p, CENSUS_CELLS).total;
        if (round % 8 == 0) assert_int_equal(count_modulo_prime(p), expected % ORACLE_PRIME);
        wn_run run = wn_run_make(NULL, NULL);
        if (expected) {
            require(count_ranked(p, &run, count));
            assert_int_equal(mpz_cmp_d(count, (double)expected), 0);
        }
        wend_map_destroy(p.map);
    }
    mpz_clear(count);
}

/* Counts of many limbs, with the ends anywhere. A lost carry would change the remainder. */
static void it_agrees_with_a_plain_sweep(void **state) {
    (void)state;
    wn_random random = test_random(2);
    mpz_t count;
    mpz_init(count);
    size_t widest = 0;
    for (int64_t round = test_rounds(30, 600); round--;) {
        int32_t cols = wn_random_between(&random, 2, 7);
        int32_t rows = wn_random_between(&random, 10, cols > 5 ? 24 : 1000 / cols);
        puzzle p = random_puzzle(&random, rows, cols, round % 2 ? 0 : wn_random_below(&random, 12));
        uint64_t expected = count_modulo_prime(p);
        wn_run run = wn_run_make(NULL, NULL);
        if (expected) {
            require(count_ranked(p, &run, count));
            assert_int_equal(mpz_fdiv_ui(count, ORACLE_PRIME), expected);
            widest = (size_t)wn_max(widest, mpz_sizeinbase(count, 2));
        }
        wend_map_destroy(p.map);
    }
    assert_true(widest > (size_t)5 * 64);
    mpz_clear(count);
}

/* Rings in a row, of which each doubles the count. So the bound on the counts is met exactly. */
static void a_power_of_two_gets_its_last_limb(void **state) {
    (void)state;
    wn_random random = test_random(3);
    mpz_t count;
    mpz_init(count);
    for (int32_t rings = 62; rings <= 130; rings++) {
        puzzle p = {.map = random_map(&random, 4 * rings - 1, 3, 0, 0), .goal = {4 * rings - 2, 0}};
        for (int32_t i = 0; i < rings; i++) {
            fill_clipped(p.map, (wend_cell){4 * i + 1, 1}, 1, 1, WEND_WALL);
            if (i) fill_clipped(p.map, (wend_cell){4 * i - 1, 1}, 1, 2, WEND_WALL);
        }
        wn_run run = wn_run_make(NULL, NULL);
        require(count_ranked(p, &run, count));
        assert_int_equal(mpz_popcount(count), 1);
        assert_int_equal(mpz_scan1(count, 0), rings);
        wend_map_destroy(p.map);
    }
    mpz_clear(count);
}

/* From OEIS A007764. These are too large for the cache, and the second has groups that are too. */
static void large_squares_have_their_known_counts_in_little_memory(void **state) {
    (void)state;
    const char *known[] = {"69450664761521361664274701548907358996488",
                           "227449714676812739631826459327989863387613323440"};
    mpz_t count, expected;
    mpz_inits(count, expected, NULL);
    for (int32_t i = 0; i < 2; i++) {
        puzzle p = open_square(14 + i);
        wn_meter meter = {.limit = (size_t)(i ? 18 : 7) << 20};
        wn_run run = wn_run_make(NULL, &meter);
        require(count_ranked(p, &run, count));
        mpz_set_str(expected, known[i], 10);
        assert_int_equal(mpz_cmp(count, expected), 0);
        wend_map_destroy(p.map);
    }
    mpz_clears(count, expected, NULL);
}

static void the_need_that_it_states_is_nearly_enough(void **state) {
    (void)state;
    wn_random random = test_random(4);
    mpz_t count;
    mpz_init(count);
    for (int64_t round = test_rounds(3, 40); round--;) {
        puzzle p = random_puzzle(&random, 12, 11, 0);
        wn_meter meter = {.limit = 100 << 10};
        wn_run run = wn_run_make(NULL, &meter);
        assert_false(count_ranked(p, &run, count));
        assert_true(run.progress.work < 20000);
        const double need = run.bytes_needed;
        meter.limit = (size_t)need - 1;
        wn_run_restart(&run);
        assert_false(count_ranked(p, &run, count));
        meter.limit = (size_t)(need * 1.25);
        wn_run_restart(&run);
        assert_true(count_ranked(p, &run, count));
        wend_map_destroy(p.map);
    }
    mpz_clear(count);
}

static void it_survives_faults(void **state) {
    (void)state;
    puzzle p = open_square(9);
    p.goal = (wend_cell){7, 6};
    wend_query *query = query_of(WEND_COUNT, p.start, p.goal);
    assert_survives_faults(p.map, query);
    wend_query_destroy(query);
    wend_map_destroy(p.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_brute_force),
        cmocka_unit_test(it_agrees_with_a_plain_sweep),
        cmocka_unit_test(a_power_of_two_gets_its_last_limb),
        cmocka_unit_test(large_squares_have_their_known_counts_in_little_memory),
        cmocka_unit_test(the_need_that_it_states_is_nearly_enough),
        cmocka_unit_test(it_survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
