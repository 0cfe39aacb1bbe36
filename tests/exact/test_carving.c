/* The dynamic program over a carving, and the search for one, alone. */
#include "carved.h"
#include "routes.h"
#include "support/faults.h"
#include "support/ruled_region.h"

enum { MOST_CELLS = 8192 };

static const wn_measure LONGEST = {WN_FROM_LONGEST, .terms = 1};

typedef struct subject {
    puzzle given;
    wn_run run;
    wn_region region;
    wn_carving carving;
} subject;

static void open_subject(subject *s, puzzle given) {
    *s = (subject){.given = given, .run = wn_run_make(NULL, NULL)};
    require(wn_region_of_map(&s->run, given.map, given.start, given.goal, given.breaks, INT64_MAX,
                             &s->region) &&
            wn_carving_open(&s->run, &s->region, &s->carving));
}

static void close_subject(subject *s) {
    wn_heap_destroy(&s->run.scratch);
    wend_map_destroy(s->given.map);
}

/* Returns its moves. */
static int32_t assert_route(subject *s, wn_measure measure, int32_t moves) {
    static int32_t nodes[MOST_CELLS];
    static wend_cell cells[MOST_CELLS];
    wn_path path = {nodes, 0};
    const uint64_t mark = wn_heap_mark(&s->run.scratch);
    require(wn_carving_route(&s->run, &s->carving, measure, UINT64_MAX, moves, &path));
    wn_heap_rewind(&s->run.scratch, mark);
    wn_path_to_cells(&s->region, path, cells);
    assert_legal_cells(&s->given, cells, moves == WEND_NONE ? path.moves : moves);
    return path.moves;
}

static wn_length_set lengths_in(subject *s, wn_measure measure) {
    wn_length_set found;
    int32_t parity = (int32_t)wn_manhattan(s->given.start, s->given.goal) % 2;
    require(wn_set_open(&s->run, parity, MOST_CELLS, &found) &&
            wn_carving_lengths(&s->run, &s->carving, measure, UINT64_MAX, &found));
    return found;
}

static void assert_window(subject *s, const census *all, wn_measure measure) {
    wn_length_set found = lengths_in(s, measure);
    int64_t first = measure.from == WN_FROM_LONGEST ? all->longest : 0;
    while (all->total && !all->by_moves[first]) first++;
    for (int32_t moves = 0; moves < CENSUS_CELLS; moves++) {
        bool possible = all->by_moves[moves] > 0,
             inside = wn_abs(moves - first) / 2 < measure.terms;
        if (inside || !possible) assert_int_equal(wn_set_has(&found, moves), possible);
        if (inside && possible) assert_route(s, measure, moves);
    }
    if (all->total) assert_int_equal(assert_route(s, measure, WEND_NONE), first);
}

static void agrees_with_brute_force(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(1000, 60000); round--;) {
        int32_t rows = wn_random_between(&random, 1, 7), cols = wn_random_between(&random, 2, 7);
        int32_t least_walls = (int32_t)wn_max(0, rows * cols - 20);
        puzzle p = random_puzzle(&random, rows, cols, least_walls + wn_random_below(&random, 20));
        p.breaks = round % 2 || rows * cols > 30 ? 0 : wn_random_below(&random, 4);
        const census all = take_census(p, CENSUS_CELLS);
        const int32_t terms = 1 + wn_random_below(&random, 1 << (round % 5));
        subject s;
        open_subject(&s, p);
        carve_at_random(&s.run, &s.carving, &random);
        assert_window(&s, &all, (wn_measure){WN_FROM_SHORTEST, .terms = terms});
        assert_window(&s, &all, (wn_measure){WN_FROM_LONGEST, .terms = terms});
        close_subject(&s);
    }
}

static void assert_ruled_window(const ruled_case *given, wn_run *run, const wn_carving *carving,
                                const ruled_truth *truth, wn_measure measure) {
    const wn_region *region = carving->graph.region;
    const int32_t first = measure.from == WN_FROM_LONGEST ? truth->longest : truth->shortest;
    int32_t nodes[RULED_CELLS];
    wn_path path = {nodes, 0};
    wn_length_set found;
    require(wn_set_open(run, wn_end_colour(region, WN_START) != wn_end_colour(region, WN_GOAL),
                        region->count, &found) &&
            wn_carving_lengths(run, carving, measure, UINT64_MAX, &found));
    for (int32_t moves = 0; moves < region->count; moves++) {
        const bool possible = truth->by_moves[moves],
                   inside = wn_abs(moves - first) / 2 < measure.terms;
        if ((inside || !possible) && wn_set_has(&found, moves) != possible)
            fail_on_case(given, "lengths", moves);
        if (!inside || !possible) continue;
        require(wn_carving_route(run, carving, measure, UINT64_MAX, moves, &path) &&
                path.moves == moves);
        assert_ruled_path(given, region, path);
    }
    require(wn_carving_route(run, carving, measure, UINT64_MAX, WEND_NONE, &path));
    if (path.moves != wn_max(first, 0)) fail_on_case(given, "first length", path.moves);
    if (path.moves) assert_ruled_path(given, region, path);
}

static void agrees_with_brute_force_under_every_rule(void **state) {
    (void)state;
    wn_random random = test_random(3);
    for (int64_t round = test_rounds(500, 60000); round--;) {
        const ruled_case given = random_ruled_case(&random, WITH_ALL_RULES, 18);
        wn_run run = wn_run_make(NULL, NULL);
        wn_region region;
        wn_subtask task;
        wn_carving carving;
        if (region_of_case(&run, &given, &region) &&
            subtask_of_region(&run, &random, &region, &task)) {
            const ruled_truth truth = truth_of_region(&given, &region);
            const wn_measure measure = {round % 2 ? WN_FROM_LONGEST : WN_FROM_SHORTEST,
                                        .terms = 1 + wn_random_below(&random, 8)};
            require(wn_carving_open(&run, &region, &carving));
            if (carving.is_final) {
                assert_int_equal(truth.total, 0);
            } else {
                carve_at_random(&run, &carving, &random);
                assert_ruled_window(&given, &run, &carving, &truth, measure);
            }
        }
        wn_heap_destroy(&run.scratch);
        wend_map_destroy(given.map);
    }
}

/* A row of rings, each with a short and a long way round. Its lengths are the sums of their
 * differences, which leave gaps in sets of many words. */
static void sums_lengths_with_gaps(void **state) {
    (void)state;
    enum { RINGS = 12, DEEPEST = 70 };
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(20, 2000); round--;) {
        puzzle p = {.start = {0, 0}, .goal = {0, 4 * RINGS - 2}};
        assert_ok(wend_map_create(NULL, DEEPEST + 1, 4 * RINGS - 1, &p.map, NULL));
        assert_ok(wend_map_fill(p.map, (wend_cell){1, 0}, DEEPEST, 4 * RINGS - 1, WEND_WALL, NULL));
        bool possible[MOST_CELLS] = {[4 * RINGS - 2] = true};
        for (int32_t col = 0; col < 4 * RINGS; col += 4) {
            int32_t depth = wn_random_between(&random, 2, round % 2 ? DEEPEST : 8);
            assert_ok(wend_map_fill(p.map, (wend_cell){1, col}, depth, 3, WEND_OPEN, NULL));
            assert_ok(wend_map_fill(p.map, (wend_cell){1, col + 1}, depth - 1, 1, WEND_WALL, NULL));
            for (int32_t moves = MOST_CELLS - 1; moves >= 2 * depth; moves--)
                possible[moves] |= possible[moves - 2 * depth];
        }
        subject s;
        open_subject(&s, p);
        carve_at_random(&s.run, &s.carving, &random);
        const wn_measure every = {round / 2 % 2 ? WN_FROM_LONGEST : WN_FROM_SHORTEST, .terms = 900};
        wn_length_set found = lengths_in(&s, every);
        for (int32_t moves = 0; moves < MOST_CELLS; moves++) {
            assert_int_equal(wn_set_has(&found, moves), possible[moves]);
            if (possible[moves] && wn_random_percent(&random, 10)) assert_route(&s, every, moves);
        }
        close_subject(&s);
    }
}

static puzzle open_box(int32_t rows, int32_t cols) {
    puzzle p = {.start = {0, 0}, .goal = {rows - 1, cols - 1}};
    assert_ok(wend_map_create(NULL, rows, cols, &p.map, NULL));
    return p;
}

/* All its tables together take over 100 MB, so most must be dropped and made again. */
static void traces_a_long_strip_in_little_memory(void **state) {
    (void)state;
    subject s;
    open_subject(&s, open_box(5, 1601));
    require(wn_carving_improve(&s.run, &s.carving, LONGEST, UINT64_MAX));
    wn_meter meter = {.limit = 40 << 20};
    wn_run planner = s.run;
    s.run = wn_run_make(NULL, &meter);
    assert_route(&s, (wn_measure){WN_FROM_SHORTEST, .terms = 4000}, 5 * 1601 - 3);
    wn_heap_destroy(&planner.scratch);
    close_subject(&s);
}

static int32_t widest_cluster(const wn_carving *carving) {
    int32_t widest = 0;
    for (int32_t i = 0; i <= wn_root_of(carving); i++)
        widest = (int32_t)wn_max(widest, carving->clusters[i].extent.width);
    return widest;
}

/* A tree of corridors three cells wide. Every straight line crosses it at least 30 times. */
static void finds_the_narrow_cuts_of_a_wide_map(void **state) {
    (void)state;
    enum { ARM = 60, SIDE = 2 * ARM };
    puzzle p = open_box(SIDE, SIDE);
    assert_ok(wend_map_fill(p.map, (wend_cell){0, 0}, SIDE, SIDE, WEND_WALL, NULL));
    assert_ok(wend_map_fill(p.map, (wend_cell){0, 0}, 3, SIDE, WEND_OPEN, NULL));
    assert_ok(wend_map_fill(p.map, (wend_cell){0, SIDE - 3}, SIDE, 3, WEND_OPEN, NULL));
    for (int32_t at = 0; at < ARM - 6; at += 4) {
        assert_ok(wend_map_fill(p.map, (wend_cell){0, at}, ARM - 2, 3, WEND_OPEN, NULL));
        assert_ok(wend_map_fill(p.map, (wend_cell){ARM + at, ARM}, 3, ARM, WEND_OPEN, NULL));
    }
    subject s;
    open_subject(&s, p);
    require(wn_carving_improve(&s.run, &s.carving, LONGEST, UINT64_MAX));
    assert_in_range(widest_cluster(&s.carving), 3, 10);
    assert_route(&s, LONGEST, WEND_NONE);
    close_subject(&s);
}

/* A cluster that holds the ends has more states, so a sweep should reach them last. */
static void a_straight_sweep_does_not_depend_on_how_the_map_is_turned(void **state) {
    (void)state;
    uint64_t least = UINT64_MAX, most = 0;
    for (int turn = 0; turn < 4; turn++) {
        int32_t near = turn & 1 ? 28 : 1;
        puzzle p = turn & 2 ? open_box(7, 30) : open_box(30, 7);
        p.start = turn & 2 ? (wend_cell){2, near} : (wend_cell){near, 2};
        p.goal = turn & 2 ? (wend_cell){4, near} : (wend_cell){near, 4};
        subject s;
        open_subject(&s, p);
        for (uint64_t allowed = 0; s.carving.attempts == 0; allowed += 1000)
            require(wn_carving_improve(&s.run, &s.carving, LONGEST, allowed));
        uint64_t work = wn_carving_work(&s.run, &s.carving, LONGEST);
        least = work < least ? work : least;
        most = work > most ? work : most;
        close_subject(&s);
    }
    assert_true(most / 2 < least);
}

static void annealing_improves_on_both_builders(void **state) {
    (void)state;
    wn_random random = {5};
    subject s;
    open_subject(&s, random_puzzle(&random, 26, 26, 18));
    uint64_t built = UINT64_MAX;
    for (uint64_t allowed = 1000; s.carving.attempts < 2; allowed += 1000) {
        require(wn_carving_improve(&s.run, &s.carving, LONGEST, allowed));
        assert_true(s.carving.spent <= allowed);
        built = wn_carving_work(&s.run, &s.carving, LONGEST);
    }
    require(wn_carving_improve(&s.run, &s.carving, LONGEST, UINT64_MAX));
    assert_true(wn_carving_work(&s.run, &s.carving, LONGEST) < built / 10);
    close_subject(&s);
}

static void an_open_square_has_no_narrow_cuts_and_a_ring_has(void **state) {
    (void)state;
    for (int32_t side = 24; side <= 60; side += 36) {
        subject s;
        open_subject(&s, open_box(side, side));
        require(wn_carving_improve(&s.run, &s.carving, LONGEST, 1000000));
        assert_int_equal(wn_carving_work(&s.run, &s.carving, LONGEST), UINT64_MAX);
        close_subject(&s);
    }
    puzzle p = open_box(60, 60);
    p.goal = (wend_cell){0, 1};
    assert_ok(wend_map_fill(p.map, (wend_cell){1, 1}, 58, 58, WEND_SOLID, NULL));
    subject s;
    open_subject(&s, p);
    require(wn_carving_improve(&s.run, &s.carving, LONGEST, UINT64_MAX));
    assert_int_equal(assert_route(&s, LONGEST, WEND_NONE), 4 * 59 - 1);
    close_subject(&s);
}

static void gives_up_at_any_limit(void **state) {
    (void)state;
    puzzle p = {map_of("....../..#.../....../....../....../......"), {0, 0}, {5, 5}, 0};
    const wn_measure every = {WN_FROM_SHORTEST, .terms = 20};
    int32_t nodes[36];
    wend_cell cells[36];
    for (int limit = 0; limit < 2; limit++)
        for (int64_t at = 0;; at++) {
            faulty_memory memory = {.refuse = limit ? at : WEND_NONE};
            wend_allocator allocator = faulty_allocator(&memory);
            wn_run run = wn_run_make(&allocator, NULL);
            wn_region region;
            wn_carving carving;
            wn_path path = {nodes, 0};
            uint64_t cap = limit ? UINT64_MAX : (uint64_t)at * 200;
            bool found = wn_region_of_map(&run, p.map, p.start, p.goal, 0, INT64_MAX, &region) &&
                         carve(&run, &region, every, &carving) &&
                         wn_carving_route(&run, &carving, every, cap, 24, &path);
            if (found) wn_path_to_cells(&region, path, cells);
            wn_heap_destroy(&run.scratch);
            assert_int_equal(memory.bytes_held, 0);
            assert_int_equal(wn_stopped(&run), limit && !found);
            if (!found) continue;
            assert_true(at > 16);
            assert_legal_cells(&p, cells, 24);
            break;
        }
    wend_map_destroy(p.map);
}

/* The portfolio goes on after a stop at the memory limit, and may ask for more search later. */
static void the_search_can_go_on_after_any_refusal(void **state) {
    (void)state;
    puzzle p = open_box(6, 6);
    for (int64_t at = 0, is_refused = true; is_refused; at++) {
        faulty_memory memory = {.refuse = WEND_NONE};
        wend_allocator allocator = faulty_allocator(&memory);
        wn_meter meter = {.limit = SIZE_MAX};
        subject s = {p, wn_run_make(&allocator, &meter), .carving.attempts = 0};
        require(wn_region_of_map(&s.run, p.map, p.start, p.goal, 0, INT64_MAX, &s.region));
        memory.refuse = memory.requests + at;
        is_refused = !carve(&s.run, &s.region, LONGEST, &s.carving);
        memory.refuse = WEND_NONE;
        require(wn_run_resume_after_memory_limit(&s.run) &&
                wn_carving_improve(&s.run, &s.carving, LONGEST, UINT64_MAX));
        if (s.carving.slots) assert_int_equal(assert_route(&s, LONGEST, WEND_NONE), 34);
        else assert_true(s.carving.is_final && is_refused);
        wn_heap_destroy(&s.run.scratch);
    }
    wend_map_destroy(p.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(agrees_with_brute_force_under_every_rule),
        cmocka_unit_test(sums_lengths_with_gaps),
        cmocka_unit_test(traces_a_long_strip_in_little_memory),
        cmocka_unit_test(finds_the_narrow_cuts_of_a_wide_map),
        cmocka_unit_test(a_straight_sweep_does_not_depend_on_how_the_map_is_turned),
        cmocka_unit_test(annealing_improves_on_both_builders),
        cmocka_unit_test(an_open_square_has_no_narrow_cuts_and_a_ring_has),
        cmocka_unit_test(gives_up_at_any_limit),
        cmocka_unit_test(the_search_can_go_on_after_any_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
