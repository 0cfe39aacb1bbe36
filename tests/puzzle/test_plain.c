/* The plain solver alone, on random boards, against a solver that works by trial. */
#include "puzzle/make/maker.h"
#include "trial.h"

static trial trial_of(const wn_draft *draft) {
    trial t = {.moves = draft->kind == WN_PUZZLE_EXACT   ? draft->moves
                        : draft->kind == WN_PUZZLE_BOMBS ? SHORTEST
                                                         : FILLS,
               .bombs = draft->bombs};
    for (int row = 0; row < draft->rows; row++)
        for (int col = 0; col < draft->cols; col++) {
            int place = wn_draft_place(draft, row, col), cell = trial_cell(row, col);
            t.symbols[cell] = wn_draft_is_wall(draft, place) ? '#' : '.';
            if (place == draft->start) t.symbols[cell] = 'S';
            if (place == draft->goal) t.symbols[cell] = 'G';
            for (int i = 0; i < draft->checkpoint_count; i++)
                if (draft->checkpoints[i] == place) t.numbers[cell] = i + 1;
        }
    return t;
}

static wn_draft random_draft(wn_maker *maker, wn_puzzle_kind kind, int most_side) {
    int rows = wn_random_between(&maker->random, 2, most_side);
    wn_draft draft =
        wn_draft_make(kind, rows, wn_random_between(&maker->random, 2, most_side), WN_DRAFT_OPEN);
    int walls = wn_random_below(&maker->random, kind == WN_PUZZLE_BOMBS ? 60 : 25);
    for (int place = 0; place < wn_draft_places(&draft); place++)
        if (wn_draft_is_open(&draft, place) && wn_chance(maker, walls))
            draft.tiles[place] = WN_DRAFT_WALL;
    draft.start = wn_pick_cell(maker, &draft);
    draft.tiles[draft.start] = WN_DRAFT_OPEN;
    while (kind >= WN_PUZZLE_EXACT && (!draft.goal || draft.goal == draft.start))
        draft.goal = wn_pick_cell(maker, &draft);
    if (draft.goal) draft.tiles[draft.goal] = WN_DRAFT_OPEN;
    draft.moves = (int)wn_max(1, wn_draft_open_cells(&draft) - wn_random_below(&maker->random, 9));
    if (kind == WN_PUZZLE_BOMBS) draft.bombs = wn_random_between(&maker->random, 1, WN_MOST_BOMBS);
    bool is_numbered[WN_MOST_PLACES] = {true};
    for (int left = kind == WN_PUZZLE_CHECKPOINTS ? wn_random_between(&maker->random, 2, 5) : 0;
         left > 0; left--) {
        int place = wn_pick_tile(maker, &draft, WN_DRAFT_OPEN);
        if (!is_numbered[place]) draft.checkpoints[draft.checkpoint_count++] = (int16_t)place;
        is_numbered[place] = true;
    }
    return draft;
}

static void assert_agrees(const wn_draft *draft, trial t, wn_solutions found) {
    assert_int_equal(found, count_by_trial(&t));
    if (found != WN_ONE_SOLUTION) return;
    assert_int_equal(draft->moves, t.length);
    for (int i = 0; i <= draft->moves; i++) {
        wend_cell cell = wn_draft_cell(draft, draft->route[i]);
        assert_int_equal(trial_cell(cell.row, cell.col), t.solution[i]);
    }
}

static void lines_are_counted_as_by_trial(void **state) {
    (void)state;
    wn_run run = wn_run_make(NULL, NULL);
    wn_maker maker = {.random = test_random(1)};
    int64_t rounds = test_rounds(4500, 600000), outcomes[3][3] = {{0}};
    for (int64_t round = 0; round < rounds; round++) {
        wn_draft draft = random_draft(&maker, (wn_puzzle_kind)(round % 3), 5);
        wn_line_solver *solver = wn_line_solver_create(&run, draft.rows, draft.cols);
        trial t = trial_of(&draft);
        wn_solutions found = wn_solve_line(solver, &draft, INT32_MAX - 1);
        assert_agrees(&draft, t, found);
        outcomes[draft.kind][found]++;
        if (draft.guesses > 0)
            assert_int_equal(wn_solve_line(solver, &draft, draft.guesses - 1), WN_NOT_SOLVED);
        wn_heap_rewind(&run.scratch, 0);
    }
    for (int i = 0; i < 9; i++) assert_true(outcomes[i / 3][i % 3] > rounds / 100);
}

static void assert_spare_walls_agree(wn_bomb_solver *solver, const wn_draft *draft) {
    wn_spare_walls spare;
    wn_find_spare_walls(solver, draft, &spare);
    int count = 0;
    for (int place = 0; place < wn_draft_places(draft); place++) {
        if (!wn_draft_is_wall(draft, place)) continue;
        wn_draft opened = *draft;
        opened.tiles[place] = WN_DRAFT_OPEN;
        trial t = trial_of(&opened);
        if (count_by_trial(&t) != 1) continue;
        int listed = 0;
        while (listed < spare.count && spare.places[listed] != place) listed++;
        assert_true(listed < spare.count);
        if (t.length < draft->moves) assert_true(listed >= spare.idle);
        count++;
    }
    assert_int_equal(spare.count, count);
}

static void bombs_and_spare_walls_are_as_by_trial(void **state) {
    (void)state;
    wn_run run = wn_run_make(NULL, NULL);
    wn_maker maker = {.random = test_random(2)};
    wn_bomb_solver *solver = wn_bomb_solver_create(&run);
    for (int64_t left = test_rounds(1500, 200000); left > 0; left--) {
        wn_draft draft = random_draft(&maker, WN_PUZZLE_BOMBS, 6);
        wn_solutions found = wn_solve_bombs(solver, &draft);
        assert_agrees(&draft, trial_of(&draft), found);
        if (found == WN_ONE_SOLUTION) assert_spare_walls_agree(solver, &draft);
    }
    wn_heap_destroy(&run.scratch);
}

static void a_mirror_image_or_a_turn_has_the_same_hash(void **state) {
    (void)state;
    wn_draft draft = wn_draft_make(WN_PUZZLE_FILL, 4, 4, WN_DRAFT_OPEN), turned = draft;
    draft.start = wn_draft_place(&draft, 0, 0);
    draft.tiles[wn_draft_place(&draft, 1, 2)] = WN_DRAFT_WALL;
    turned.start = wn_draft_place(&draft, 0, 3);
    wn_draft other = turned;
    turned.tiles[wn_draft_place(&draft, 2, 2)] = WN_DRAFT_WALL;
    other.tiles[wn_draft_place(&draft, 1, 2)] = WN_DRAFT_WALL;
    assert_true(wn_draft_hash(&draft) == wn_draft_hash(&turned));
    assert_true(wn_draft_hash(&draft) != wn_draft_hash(&other));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_counted_as_by_trial),
        cmocka_unit_test(bombs_and_spare_walls_are_as_by_trial),
        cmocka_unit_test(a_mirror_image_or_a_turn_has_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
