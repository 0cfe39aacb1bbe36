/* Each engine that counts, alone. */
#include <gmp.h>

#include "carved.h"
#include "exact/count/count.h"
#include "exact/reduce/chain.h"
#include "exact/reduce/reduce.h"
#include "routes.h"

typedef enum engine { CARVING, TRAILS, RANKED } engine;

static wn_counts count_with(engine which, const wn_region *block, int64_t most_moves, wn_run *run) {
    wn_counts found = {0};
    const int32_t *to_goal = wn_distances(run, block, block->goal, 1);
    wn_measure measure = {WN_ANY_LENGTH, 1, true};
    if (most_moves != WEND_NONE)
        measure = (wn_measure){WN_FROM_SHORTEST,
                               (int32_t)(most_moves - to_goal[block->start]) / 2 + 1, true};
    wn_carving carving;
    if (which == CARVING)
        require(carve(run, block, measure, &carving) &&
                wn_carving_count(run, &carving, measure, &found.numbers, &found.least_moves));
    else if (which == TRAILS)
        require(wn_count_trails(block, to_goal, run, UINT64_MAX, most_moves, &found));
    else require(wn_count_ranked(block, run, &found));
    return found;
}

/* One number, which is 0 where the census has none. */
static mpz_srcptr number_at(wn_counts found, int64_t index, mpz_t value) {
    mpz_set_ui(value, 0);
    if (index >= 0 && (size_t)index < found.numbers.count)
        mpz_import(value, found.numbers.width, -1, sizeof(uint64_t), 0, 0,
                   wn_number(&found.numbers, (size_t)index));
    return value;
}

static mpz_srcptr routes_of(wn_counts found, int64_t moves, mpz_t value) {
    int64_t extra = moves - found.least_moves;
    return number_at(found, extra % 2 ? -1 : extra / 2, value);
}

/* The largest block of a random map, if it has more than two cells. */
static bool random_block(puzzle *p, wn_run *run, wn_region *block) {
    wn_chain chain;
    require(wn_region_of_map(run, p->map, p->start, p->goal, 0, INT64_MAX, block) &&
            wn_chain_of_region(run, block, &chain));
    wn_chain_block largest = {0};
    for (int32_t i = 0; i < chain.count; i++)
        if (chain.blocks[i].count > largest.count) largest = chain.blocks[i];
    p->start = largest.entry;
    p->goal = largest.exit;
    return largest.count > 2 &&
           wn_region_of_cells(run, largest.cells, largest.count, p->start, p->goal, block);
}

static void each_agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    mpz_t value;
    mpz_init(value);
    for (int64_t round = test_rounds(1000, 20000); round--;) {
        puzzle p = countable_puzzle(&random, 2);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region block;
        if (random_block(&p, &run, &block)) {
            census all = take_census(p, CENSUS_CELLS);
            int64_t fewest = wn_distances(&run, &block, block.goal, 1)[block.start];
            int64_t most = fewest + wn_random_below(&random, 24);
            for (engine which = CARVING; which <= RANKED; which++) {
                if (which != TRAILS) {
                    wn_counts total = count_with(which, &block, WEND_NONE, &run);
                    assert_int_equal(mpz_cmp_d(number_at(total, 0, value), (double)all.total), 0);
                }
                if (which == RANKED) continue;
                wn_counts each = count_with(which, &block, most, &run);
                for (int64_t moves = 0; moves <= most; moves++)
                    assert_int_equal(
                        mpz_cmp_d(routes_of(each, moves, value), (double)all.by_moves[moves]), 0);
            }
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(p.map);
    }
    mpz_clear(value);
}

/* Too large for brute force, with counts of several limbs and ends anywhere. */
static void they_agree_with_each_other_on_large_counts(void **state) {
    (void)state;
    wn_random random = test_random(2);
    mpz_t expected, actual;
    mpz_inits(expected, actual, NULL);
    size_t widest = 0;
    for (int64_t round = test_rounds(24, 400); round--;) {
        int32_t across = wn_random_between(&random, 3, 8);
        int32_t along = across < 7 ? wn_random_between(&random, 20, 160) : 12;
        puzzle p = random_puzzle(&random, round % 2 ? across : along, round % 2 ? along : across,
                                 wn_random_below(&random, 8));
        wn_run run = wn_run_make(NULL, NULL);
        wn_region block;
        if (random_block(&p, &run, &block)) {
            number_at(count_with(CARVING, &block, WEND_NONE, &run), 0, expected);
            widest = (size_t)wn_max(widest, mpz_size(expected));
            number_at(count_with(RANKED, &block, WEND_NONE, &run), 0, actual);
            assert_int_equal(mpz_cmp(actual, expected), 0);
            int64_t most = wn_distances(&run, &block, block.goal, 1)[block.start] + 8;
            routes_of(count_with(CARVING, &block, most, &run), most, expected);
            routes_of(count_with(TRAILS, &block, most, &run), most, actual);
            assert_int_equal(mpz_cmp(actual, expected), 0);
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(p.map);
    }
    assert_true(widest > 1);
    mpz_clears(expected, actual, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_agrees_with_brute_force),
        cmocka_unit_test(they_agree_with_each_other_on_large_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
