/* Each engine and each bound alone: against the oracle, and on larger maps against the dynamic
 * program, which has its own tests. */
#include <string.h>

#include "carved.h"
#include "exact/cover/cover.h"
#include "exact/portfolio/part.h"
#include "exact/reduce/reduce.h"
#include "exact/shared/region.h"
#include "exact/shared/subtask.h"
#include "support/every_route.h"

enum { MOST_CELLS = 512 };

/* A puzzle that has a route, as the engines see it. */
typedef struct bench {
    puzzle given;
    wn_run run;
    wn_region region;
    wn_path shortest;
    int32_t colour_bound;
    uint64_t lengths[MOST_CELLS / 64]; /* the truth */
    int32_t longest;
} bench;

static void close_bench(bench *b) {
    wn_heap_destroy(&b->run.scratch);
    wend_map_destroy(b->given.map);
}

/* False, with the puzzle destroyed, if it has no route of a move or more. */
static bool open_bench(bench *b, puzzle given) {
    *b = (bench){.given = given, .run = wn_run_make(NULL, NULL)};
    wend_answer *answer = ask(&given, WEND_SHORTEST, WEND_NONE);
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
    if (count > 1) {
        require(wn_region_of_map(&b->run, given.map, given.start, given.goal, given.breaks,
                                 INT64_MAX, &b->region));
        if (wend_map_rows(given.map) * wend_map_cols(given.map) > 64)
            lengths_by_carving(&given, b->lengths);
        else b->lengths[0] = every_length(&given);
        for (int32_t moves = 0; moves < MOST_CELLS; moves++)
            if (wn_bit(b->lengths, moves)) b->longest = moves;
        require(wn_trim_to_breaks(&b->run, &b->region) &&
                wn_trim_to_chain(&b->run, &b->region, &b->colour_bound) &&
                wn_path_of_cells(&b->run, &b->region, cells, (int32_t)count - 1, &b->shortest));
    } else {
        close_bench(b);
    }
    wend_answer_destroy(answer);
    return count > 1;
}

static void assert_legal_path(const bench *b, wn_path path) {
    wend_cell cells[MOST_CELLS];
    wn_path_to_cells(&b->region, path, cells);
    assert_legal_cells(&b->given, cells, path.moves);
}

static void check_witness(bench *b, wn_witness witness) {
    for (int32_t moves = witness.least; moves <= witness.most; moves += 2) {
        wn_path path;
        require(wn_stretch(&b->run, &b->region, witness.path, moves, &path));
        assert_int_equal(path.moves, moves);
        assert_legal_path(b, path);
        if (!wn_bit(b->lengths, moves)) fail_on(&b->given, "the truth lacks a route", moves);
        wn_release(&b->run, path.nodes);
    }
}

/* Runs an engine in uneven slices, checks all that it says, and returns how many of the wanted
 * lengths that have a route it did not find. With `work` of UINT64_MAX it must decide them all. */
static int32_t run_alone(bench *b, const wn_engine *engine, int32_t from, int32_t to,
                         uint64_t work) {
    wn_subtask task;
    require(wn_subtask_open(&task, &b->run, &b->region, b->shortest, b->colour_bound));
    wn_set_add(&task.wanted, wn_max(from, b->shortest.moves + 1), to);
    if (wn_set_is_empty(&task.wanted)) return 0;
    b->run.progress.work = 0;
    void *state = engine->open(&task);
    require(state);
    for (uint64_t given = 0; given < work && !wn_set_is_empty(&task.wanted);) {
        given += 100 + given / 2;
        task.until = given;
        engine->work(state, &task);
    }
    bool found[MOST_CELLS] = {false};
    for (size_t i = 0; i < task.witnesses.count; i++) {
        wn_witness witness = task.witnesses.items[i];
        check_witness(b, witness);
        memset(found + witness.least, true, witness.most - witness.least + 1);
    }
    if (task.record.nodes) assert_legal_path(b, task.record);
    if (task.at_most < b->longest) fail_on(&b->given, "a false bound", task.at_most);
    int32_t missed = 0;
    for (int32_t moves = b->shortest.moves + 2; moves <= b->longest; moves += 2) {
        if (!wn_bit(b->lengths, moves)) continue;
        if (wn_set_has(&task.ruled_out, moves)) fail_on(&b->given, "a false no", moves);
        missed += from <= moves && moves <= to && !found[moves];
    }
    if (work == UINT64_MAX && missed) fail_on(&b->given, "a length was missed", from);
    return missed;
}

/* All lengths down to `depth` below the longest at once, and then one of them at random. */
static void check_complete(const wn_engine *engine, wn_random *random, puzzle given,
                           int32_t depth) {
    bench b;
    if (!open_bench(&b, given)) return;
    int32_t least = (int32_t)wn_max(b.shortest.moves, b.longest - depth);
    run_alone(&b, engine, least, MOST_CELLS, UINT64_MAX);
    int32_t moves = wn_random_between(random, least, b.colour_bound);
    run_alone(&b, engine, moves, moves + 1, UINT64_MAX);
    close_bench(&b);
}

static void search_alone_decides_every_length(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(3000, 300000); round > 0; round--)
        check_complete(&wn_search_engine, &random, small_puzzle(&random, round % 3 == 0),
                       MOST_CELLS);
}

static void branch_and_cut_alone_decides_the_top_lengths(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(500, 30000); round > 0; round--)
        check_complete(&wn_branch_engine, &random, small_puzzle(&random, round % 3 == 0), 6);
}

/* On the first, a branch has a lower bound than the tree. On the second, the floor falls while
 * columns are fixed. Few random maps do either. */
static void branch_and_cut_keeps_a_branch_apart_from_the_tree(void **state) {
    (void)state;
    const puzzle puzzles[] = {{map_of(".#/##/#./.#/#./.."), {3, 0}, {0, 0}, 5},
                              {map_of("...%%.../...%..../.....#%./........"), {2, 2}, {3, 2}, 4}};
    for (size_t i = 0; i < WN_COUNT_OF(puzzles); i++) {
        bench b;
        require(open_bench(&b, puzzles[i]));
        for (int32_t to = b.longest; to > b.shortest.moves; to -= 2)
            for (int32_t from = to; from >= to - 6; from -= 2)
                run_alone(&b, &wn_branch_engine, from, to, UINT64_MAX);
        close_bench(&b);
    }
}

static void search_agrees_with_the_dynamic_program(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(30, 5000); round > 0; round--) {
        puzzle given = scattered_puzzle(&random, wn_random_between(&random, 9, 12), 8, 28);
        check_complete(&wn_search_engine, &random, given, MOST_CELLS);
    }
}

static void branch_and_cut_agrees_with_the_dynamic_program(void **state) {
    (void)state;
    wn_random random = test_random(4);
    for (int64_t round = test_rounds(32, 10000); round > 0; round--) {
        bool breaks = round % 4 == 0;
        puzzle given = scattered_puzzle(&random, wn_random_between(&random, 12, breaks ? 14 : 30),
                                        breaks ? 6 : 9, wn_random_between(&random, 8, 28));
        given.breaks = breaks ? wn_random_between(&random, 1, 3) : 0;
        bench b;
        if (!open_bench(&b, given)) continue;
        run_alone(&b, &wn_branch_engine, b.longest, MOST_CELLS, UINT64_MAX);
        close_bench(&b);
    }
}

/* These prove little, but what they say must be true, and they must find nearly everything. */
static void check_builder(const wn_engine *engine, uint64_t seed, bool only_longest) {
    wn_random random = test_random(seed);
    int64_t rounds = test_rounds(400, 50000);
    int64_t failures = 0;
    for (int64_t round = 0; round < rounds; round++) {
        bench b;
        if (!open_bench(&b, round % 20 ? small_puzzle(&random, round % 3 == 0)
                                       : scattered_puzzle(&random, 20, 8, 20)))
            continue;
        int32_t from = only_longest ? b.longest : 0;
        failures += run_alone(&b, engine, from, b.longest, 300000) > 0;
        close_bench(&b);
    }
    assert_in_range(failures, 0, rounds / 20);
}

static void rerouting_alone_is_sound(void **state) {
    (void)state;
    check_builder(&wn_reroute_engine, 5, false);
}

static void covers_alone_are_sound(void **state) {
    (void)state;
    check_builder(&wn_cover_engine, 6, true);
}

/* One augmenting path from a light node, by the textbook. */
static bool can_augment(const wn_cover *cover, int32_t node, bool *seen) {
    bool dark = wn_node_colour(cover->region, node);
    if (seen[node]) return false;
    seen[node] = true;
    if (dark && !wn_is_full(cover->joins[node])) return true;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = cover->region->links[node][side];
        if (next != WN_NO_NODE && wn_is_joined(cover, node, side) == dark &&
            can_augment(cover, next, seen))
            return true;
    }
    return false;
}

static void check_matching(bench *b) {
    wn_cover cover;
    require(wn_cover_open(&cover, &b->run, &b->region) && wn_cover_match(&cover, NULL));
    if (cover.moves < b->longest) fail_on(&b->given, "the matching bound", cover.moves);
    bool seen[MOST_CELLS] = {false};
    for (int32_t node = 0; node < b->region.count; node++) {
        assert_in_range(wn_popcount(cover.joins[node]), 0, 2);
        if (!wn_node_colour(&b->region, node) && !wn_is_full(cover.joins[node]))
            assert_false(can_augment(&cover, node, seen));
    }
}

/* A trim must keep a route of every length up to its limit. */
static void check_trim(bench *b, int32_t moves) {
    require(wn_trim_to_moves(&b->run, &b->region, moves));
    puzzle trimmed = b->given;
    trimmed.map = random_map(&(wn_random){0}, b->given.map->rows, b->given.map->cols, 0, 100);
    for (int32_t node = 0; node < b->region.count; node++) {
        wend_cell cell = b->region.cells[node];
        assert_ok(wend_map_set(trimmed.map, cell, wend_map_kind(b->given.map, cell), NULL));
    }
    if ((every_length(&trimmed) ^ b->lengths[0]) & wn_low_bits(moves + 1))
        fail_on(&b->given, "a trim lost a route", moves);
    wend_map_destroy(trimmed.map);
}

static void no_bound_or_trim_excludes_a_route(void **state) {
    (void)state;
    wn_random random = test_random(7);
    int64_t tight = 0;
    int64_t tried = 0;
    for (int64_t round = test_rounds(4000, 400000); round > 0; round--) {
        bench b;
        if (!open_bench(&b, small_puzzle(&random, round % 2))) continue;
        if (b.colour_bound < b.longest) fail_on(&b.given, "the colour bound", b.colour_bound);
        tried++;
        tight += b.colour_bound == b.longest;
        check_matching(&b);
        check_trim(&b, wn_random_between(&random, b.shortest.moves, b.longest));
        close_bench(&b);
    }
    assert_true(tight > tried / 2);
}

/* The wall under each end is within six moves, and within one break, but not within both. */
static void a_trim_weighs_moves_against_breaks(void **state) {
    (void)state;
    bench b;
    require(open_bench(&b, puzzle_of("S.#.D/#.%.#/.....", 1)));
    require(wn_trim_to_moves(&b.run, &b.region, 6));
    assert_int_equal(b.region.count, 7);
    close_bench(&b);
}

static void all_routes_keep_to_the_period(void **state) {
    (void)state;
    wn_random random = test_random(9);
    int64_t telling = 0;
    for (int64_t round = test_rounds(2000, 200000); round > 0; round--) {
        bench b;
        if (!open_bench(&b,
                        round % 4 ? small_puzzle(&random, false) : maze_puzzle(&random, 5, 6, 75)))
            continue;
        int32_t period = wn_period(&b.run, &b.region);
        telling += period > 2;
        for (int32_t moves = b.shortest.moves + 1; moves <= b.longest; moves++)
            if (wn_bit(b.lengths, moves) && (period == 0 || (moves - b.shortest.moves) % period))
                fail_on(&b.given, "off the period", moves);
        close_bench(&b);
    }
    assert_true(telling > test_rounds(2000, 2000) / 40);
}

/* Returns how often it paused. */
static int32_t improve_to_route(bench *b, wn_improver *improver, bool with_pauses) {
    int32_t pauses = 0;
    require(wn_improver_open(improver, &b->run, &b->region) &&
            wn_cover_match(&improver->cover, NULL));
    if (!wn_cover_repair(&improver->cover)) wn_cover_set_route(&improver->cover, b->shortest);
    for (; !wn_improve_to_route(improver, 1, with_pauses && pauses < 3 ? 0 : UINT64_MAX); pauses++)
        assert_legal_path(b, wn_cover_route(&improver->cover));
    return pauses;
}

static void a_pause_does_not_change_the_route_of_a_cover(void **state) {
    (void)state;
    wn_random random = test_random(11);
    int32_t pauses = 0;
    for (int64_t round = test_rounds(60, 5000); round > 0; round--) {
        bench b;
        if (!open_bench(&b, scattered_puzzle(&random, 40, 8, 25))) continue;
        wn_improver straight, paused;
        assert_int_equal(improve_to_route(&b, &straight, false), 0);
        pauses += improve_to_route(&b, &paused, true);
        assert_memory_equal(paused.cover.joins, straight.cover.joins, b.region.count);
        assert_int_equal(wn_cover_route(&paused.cover).moves, paused.cover.moves);
        close_bench(&b);
    }
    assert_true(pauses > 20);
}

static void search_then_sweep(bench *b, wn_part *part, uint64_t search_work) {
    wn_set_copy(&part->wanted, &part->possible);
    wn_set_subtract(&part->wanted, &part->found);
    wn_subtask task;
    require(wn_subtask_open(&task, &b->run, &part->region, part->shortest, part->room));
    wn_part_assign(part, &task);
    task.until = b->run.progress.work + search_work;
    if (!wn_set_is_empty(&task.wanted)) wn_search_engine.work(wn_search_engine.open(&task), &task);
    require(wn_part_collect(&b->run, part, &task));
    while (!wn_set_is_empty(&part->wanted))
        require(wn_part_sweep_work(&b->run, part, UINT64_MAX) &&
                wn_part_sweep(&b->run, part, UINT64_MAX));
}

static void check_part(puzzle given, uint64_t search_work) {
    bench b;
    if (!open_bench(&b, given)) return;
    wend_cell cells[MOST_CELLS];
    wn_part part;
    wn_path_to_cells(&b.region, b.shortest, cells);
    require(wn_part_open(&b.run, &part, WEND_EXACT, &b.region, cells, b.shortest.moves));
    search_then_sweep(&b, &part, search_work);
    for (int32_t moves = 0; moves < MOST_CELLS; moves++) {
        bool possible = wn_bit(b.lengths, moves);
        if (wn_set_has(&part.found, moves) != possible) fail_on(&given, "the part errs", moves);
        if (!possible) continue;
        wn_path path;
        require(wn_part_route(&b.run, &part, moves, &path));
        wn_path_to_cells(&part.region, path, cells);
        assert_legal_cells(&given, cells, moves);
    }
    close_bench(&b);
}

/* Wherever the sweep takes over from an engine, the part ends with a route of every length. */
static void a_part_keeps_what_it_learns(void **state) {
    (void)state;
    wn_random random = test_random(9);
    for (int64_t round = test_rounds(400, 100000); round > 0; round--) {
        puzzle given = round % 4 ? small_puzzle(&random, round % 3 == 0)
                                 : scattered_puzzle(&random, 14, 5, 15);
        check_part(given, UINT64_C(200) << wn_random_below(&random, 11));
    }
    /* Here the sweep must find the route through every cell. */
    for (uint64_t work = 200; work < 30000; work *= 2)
        check_part(puzzle_of("....S/...../.#.../..D#./...../.#.../.....", 0), work);
}

static void check_window(bench *b, int32_t lowest, int32_t highest) {
    wend_cell cells[MOST_CELLS];
    wn_part part;
    wn_path_to_cells(&b->region, b->shortest, cells);
    require(wn_part_open(&b->run, &part, WEND_EXACT, &b->region, cells, b->shortest.moves));
    for (int32_t moves = lowest; moves <= highest; moves++)
        if (wn_set_has(&part.possible, moves) && moves != b->shortest.moves)
            wn_set_add(&part.wanted, moves, moves);
    /* With a longer length found, the sweep does not begin by looking for the longest route. */
    if (highest % 4 < 2 && !wn_set_is_empty(&part.wanted))
        for (int32_t moves = highest + 1; moves <= highest + 2; moves++)
            if (wn_bit(b->lengths, wn_min(moves, MOST_CELLS - 1)))
                wn_set_add(&part.found, moves, moves);
    while (!wn_set_is_empty(&part.wanted))
        require(wn_part_sweep_work(&b->run, &part, UINT64_MAX) &&
                wn_part_sweep(&b->run, &part, UINT64_MAX));
    for (int32_t moves = 0; moves < MOST_CELLS; moves++) {
        bool truth = wn_bit(b->lengths, moves), asked = lowest <= moves && moves <= highest;
        if (asked || truth) assert_int_equal(wn_set_has(&part.possible, moves), truth);
        if (asked || !truth) assert_int_equal(wn_set_has(&part.found, moves), truth);
        if (!truth || (moves != lowest && moves != highest)) continue;
        wn_path path;
        require(wn_part_route(&b->run, &part, moves, &path));
        wn_path_to_cells(&part.region, path, cells);
        assert_legal_cells(&b->given, cells, moves);
    }
}

/* The ladders have more lengths than a word has bits, so a window leaves some out. */
static void a_sweep_decides_just_the_wanted_lengths(void **state) {
    (void)state;
    wn_random random = test_random(10);
    for (int64_t round = test_rounds(200, 50000); round > 0; round--) {
        bench b;
        if (!open_bench(&b, round % 4 ? maze_puzzle(&random, 8, 8, 65)
                                      : scattered_puzzle(&random, 160, 3, 2)))
            continue;
        int32_t lowest = wn_random_between(&random, b.shortest.moves, b.longest + 8);
        check_window(&b, lowest, lowest + wn_random_below(&random, 1 << (round % 9)));
        close_bench(&b);
    }
}

static void sums_of_length_sets(void **state) {
    (void)state;
    enum { TERMS = 5, MOST = 300 };
    wn_random random = test_random(8);
    for (int64_t round = test_rounds(200, 20000); round > 0; round--) {
        wn_run run = wn_run_make(NULL, NULL);
        wn_length_set terms[TERMS];
        wn_length_set sum;
        bool truth[TERMS + 1][(TERMS + 1) * MOST] = {{true}};
        for (int32_t i = 0; i < TERMS; i++) {
            require(wn_set_open(&run, i, MOST, &terms[i]));
            wn_set_add(&terms[i], i, i);
            for (int32_t rows = wn_random_below(&random, 3); rows > 0; rows--) {
                int32_t from = wn_random_below(&random, MOST);
                wn_set_add(&terms[i], from, from + (MOST >> wn_random_below(&random, 20)) + 1);
            }
            for (int32_t moves = 0; moves <= MOST; moves++)
                for (int32_t old = 0; old <= i * MOST && wn_set_has(&terms[i], moves); old++)
                    truth[i + 1][old + moves] |= truth[i][old];
        }
        int32_t room = wn_random_between(&random, 10, TERMS * MOST);
        int32_t origins[TERMS * MOST];
        require(wn_set_open(&run, 10, room, &sum) && wn_set_sum(&run, terms, TERMS, &sum, origins));
        for (int32_t total = 0; total <= room; total++) {
            assert_int_equal(wn_set_has(&sum, total), truth[TERMS][total]);
            if (!truth[TERMS][total]) continue;
            int32_t shares[TERMS];
            int32_t left = total;
            wn_set_split(terms, TERMS, &sum, origins, total, shares);
            for (int32_t i = 0; i < TERMS; left -= shares[i++])
                assert_true(wn_set_has(&terms[i], shares[i]));
            assert_int_equal(left, 0);
        }
        wn_heap_destroy(&run.scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(search_alone_decides_every_length),
        cmocka_unit_test(branch_and_cut_alone_decides_the_top_lengths),
        cmocka_unit_test(branch_and_cut_keeps_a_branch_apart_from_the_tree),
        cmocka_unit_test(search_agrees_with_the_dynamic_program),
        cmocka_unit_test(branch_and_cut_agrees_with_the_dynamic_program),
        cmocka_unit_test(rerouting_alone_is_sound),
        cmocka_unit_test(covers_alone_are_sound),
        cmocka_unit_test(no_bound_or_trim_excludes_a_route),
        cmocka_unit_test(a_trim_weighs_moves_against_breaks),
        cmocka_unit_test(all_routes_keep_to_the_period),
        cmocka_unit_test(a_part_keeps_what_it_learns),
        cmocka_unit_test(a_pause_does_not_change_the_route_of_a_cover),
        cmocka_unit_test(a_sweep_decides_just_the_wanted_lengths),
        cmocka_unit_test(sums_of_length_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
