/* The levels that wend/puzzle.h gives. A solver that works by trial confirms every one. */
#include <math.h>

#include "base/error.h"
#include "support/faults.h"
#include "trial.h"

static const char *const kinds[] = {"fill", "checkpoints", "exact", "bombs"};
static const char *const difficulties[] = {"easy", "medium", "hard"};
enum { FILL, CHECKPOINTS, EXACT, BOMBS };

static wend_puzzle *puzzle_of(const wend_allocator *allocator, int kind, const char *size,
                              int difficulty, int64_t count) {
    wend_puzzle *puzzle = NULL;
    if (wend_puzzle_create(allocator, &puzzle, NULL) != WEND_OK) return NULL;
    wn_random random = test_random(1);
    int seed = wn_random_below(&random, 1000000);
    assert_ok(wend_puzzle_set(puzzle, "kind", kinds[kind], NULL));
    assert_ok(wend_puzzle_set(puzzle, "size", size, NULL));
    assert_ok(wend_puzzle_set(puzzle, "difficulty", difficulties[difficulty], NULL));
    assert_ok(wend_puzzle_set(puzzle, "seed", wn_say("%d", seed).text, NULL));
    assert_ok(wend_puzzle_set(puzzle, "count", wn_say("%d", (int)count).text, NULL));
    return puzzle;
}

static wend_puzzle *made(wend_puzzle *puzzle) {
    wend_solver *solver = NULL;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    const wend_level *level = NULL;
    do assert_ok(wend_puzzle_next(puzzle, solver, &level, NULL));
    while (level);
    wend_solver_destroy(solver);
    return puzzle;
}

/* From the text and the rules alone, as a user gets them. */
static trial trial_of(const wend_level *level) {
    trial t = {0};
    int row = 0, col = 0, checkpoints = 0;
    for (const char *symbol = wend_level_map(level); *symbol; symbol++)
        if (*symbol == '\n') row++, col = 0;
        else t.symbols[trial_cell(row, col++)] = *symbol;
    const char *name = NULL, *value = NULL;
    for (size_t i = 0; (name = wend_level_rule(level, i, &value)); i++) {
        char *rest = NULL;
        int number = (int)strtol(value, &rest, 10);
        if (strcmp(name, "breaks") == 0) t.bombs = number;
        else if (strcmp(name, "via") == 0)
            t.numbers[trial_cell(number, (int)strtol(rest + 1, NULL, 10))] = ++checkpoints;
        else if (strcmp(name, "moves") == 0)
            t.moves = number ? number : strcmp(value, "all") == 0 ? FILLS : SHORTEST;
        else assert_string_equal(value, "any");
    }
    return t;
}

static int count_symbol(const trial *t, char symbol) {
    int count = 0;
    for (int cell = 0; cell < TRIAL_CELLS; cell++) count += t->symbols[cell] == symbol;
    return count;
}

static trial confirmed(const wend_level *level) {
    trial t = trial_of(level);
    assert_int_equal(count_by_trial(&t), 1);
    size_t count = 0;
    const wend_cell *route = wend_level_route(level, &count);
    assert_int_equal(count, t.length + 1);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(trial_cell(route[i].row, route[i].col), t.solution[i]);
    return t;
}

static void assert_needs_every_clue(const trial *level) {
    for (int cell = 0; cell < TRIAL_CELLS; cell++) {
        int number = level->numbers[cell];
        if (!number && level->symbols[cell] != '#') continue;
        trial t = *level;
        t.symbols[cell] = '.';
        t.numbers[cell] = 0;
        for (int other = 0; number && other < TRIAL_CELLS; other++)
            t.numbers[other] -= t.numbers[other] > number;
        /* One more cell to fill may leave no solution. All else only adds solutions. */
        if (t.moves == FILLS && !number) assert_int_not_equal(count_by_trial(&t), 1);
        else assert_int_equal(count_by_trial(&t), 2);
    }
}

static void assert_worth_playing(int kind, const trial *level) {
    int cells = TRIAL_CELLS - count_symbol(level, 0), open = cells - count_symbol(level, '#');
    assert_true(100 * open >= (kind == BOMBS ? 62 : 75) * cells);
    trial t = *level;
    if (kind == CHECKPOINTS) {
        memset(t.numbers, 0, sizeof t.numbers);
        assert_int_equal(count_by_trial(&t), 2);
    } else if (kind == EXACT) {
        assert_true(level->length + 1 <= open - 2);
        t.moves = SHORTEST;
        assert_true(count_by_trial(&t) && t.length < level->length);
    } else if (kind == BOMBS) {
        int used = 0;
        for (int i = 0; i <= level->length; i++) used += level->symbols[level->solution[i]] == '#';
        assert_true(used > 0 && used == level->bombs);
    }
}

static void levels_are_unique_and_have_no_clue_to_spare(void **state) {
    (void)state;
    static const char *const sizes[] = {"6", "5x7", "7", "9x4", "8"};
    for (int64_t size = 0; size < test_rounds(1, WN_COUNT_OF(sizes)); size++)
        for (int i = 0; i < 12; i++) {
            int64_t count = test_rounds(2, size < 4 ? 20 : 3);
            wend_puzzle *puzzle = made(puzzle_of(NULL, i / 3, sizes[size], i % 3, count));
            for (int64_t number = 0; number < count; number++) {
                trial level = confirmed(wend_puzzle_level(puzzle, (size_t)number));
                assert_needs_every_clue(&level);
                assert_worth_playing(i / 3, &level);
            }
            assert_null(wend_puzzle_level(puzzle, (size_t)count));
            wend_puzzle_destroy(puzzle);
        }
}

static void assert_same_level(const wend_level *level, const wend_level *expected) {
    trial one = trial_of(level), other = trial_of(expected);
    assert_memory_equal(one.symbols, other.symbols, sizeof one.symbols);
    assert_memory_equal(one.numbers, other.numbers, sizeof one.numbers);
}

static wend_poll_result stop_at_zero(void *polls_left, const wend_progress *progress) {
    (void)progress;
    return (*(int64_t *)polls_left)-- == 0 ? WEND_STOP_TIME_LIMIT : WEND_CONTINUE;
}

static void stops_and_the_count_change_no_level(void **state) {
    (void)state;
    for (int kind = FILL; kind <= BOMBS; kind++) {
        wend_puzzle *expected = made(puzzle_of(NULL, kind, "6", 1, 3));
        wend_puzzle *puzzle = puzzle_of(NULL, kind, "6", 1, 2);
        wend_solver *solver = NULL;
        assert_ok(wend_solver_create(NULL, &solver, NULL));
        wend_solver_set_jobs(solver, 2);
        for (size_t i = 0; i < 2; i++) {
            const wend_level *level = NULL;
            for (int64_t polls = 0; !level; polls++) {
                int64_t left = polls;
                wend_solver_set_poll(solver, stop_at_zero, &left);
                wend_status status = wend_puzzle_next(puzzle, solver, &level, NULL);
                assert_int_equal(status, level ? WEND_OK : WEND_ERROR_TIME_LIMIT);
                assert_true(polls > 0 || !level);
            }
            (void)confirmed(level);
            assert_same_level(level, wend_puzzle_level(expected, i));
        }
        wend_solver_destroy(solver);
        wend_puzzle_destroy(puzzle);
        wend_puzzle_destroy(expected);
    }
}

/* Returns whether the refusal was reached. */
static bool meets_refusal(int kind, int64_t refuse, const wend_level *expected) {
    faulty_memory memory = {.refuse = refuse};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_puzzle *puzzle = puzzle_of(&allocator, kind, "5", 0, 1);
    wend_solver *solver = NULL;
    if (puzzle && wend_solver_create(&allocator, &solver, NULL) == WEND_OK) {
        const wend_level *level = NULL;
        wend_status status = wend_puzzle_next(puzzle, solver, &level, NULL);
        if (status == WEND_ERROR_MEMORY) status = wend_puzzle_next(puzzle, solver, &level, NULL);
        assert_ok(status);
        assert_same_level(level, expected);
        wend_picture *picture = NULL;
        status = wend_puzzle_draw(&allocator, puzzle, 0, true, &picture, NULL);
        assert_int_equal(status, picture ? WEND_OK : WEND_ERROR_MEMORY);
        wend_picture_destroy(picture);
    }
    wend_solver_destroy(solver);
    wend_puzzle_destroy(puzzle);
    assert_int_equal(memory.bytes_held, 0);
    return memory.requests > refuse;
}

static void a_failed_allocation_is_an_error_that_changes_no_level(void **state) {
    (void)state;
    for (int kind = FILL; kind <= BOMBS; kind++) {
        wend_puzzle *expected = made(puzzle_of(NULL, kind, "5", 0, 1));
        (void)confirmed(wend_puzzle_level(expected, 0));
        for (int64_t refuse = 0; meets_refusal(kind, refuse, wend_puzzle_level(expected, 0));)
            refuse += test_rounds(1 + refuse / 10, 1);
        wend_puzzle_destroy(expected);
    }
}

static void misuse_is_an_error(void **state) {
    (void)state;
    wend_puzzle *puzzle = NULL;
    wend_solver *solver = NULL;
    const wend_level *level = NULL;
    wend_picture *picture = NULL;
    wend_error error;
    assert_ok(wend_puzzle_create(NULL, &puzzle, NULL));
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    assert_int_equal(wend_puzzle_next(puzzle, solver, &level, &error), WEND_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "`kind`"));
    assert_int_equal(wend_puzzle_set(puzzle, "sise", "5", &error), WEND_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "did you mean `size`"));
    assert_int_equal(wend_puzzle_draw(NULL, puzzle, 0, false, &picture, NULL), WEND_ERROR_ARGUMENT);
    assert_ok(wend_puzzle_set(puzzle, "kind", "fill", NULL));
    assert_ok(wend_puzzle_set(puzzle, "size", "4", NULL));
    wend_solver_set_memory_limit(solver, 100);
    assert_int_equal(wend_puzzle_next(puzzle, solver, &level, NULL), WEND_ERROR_MEMORY);
    wend_solver_set_memory_limit(solver, 0);
    assert_ok(wend_puzzle_next(puzzle, solver, &level, NULL));
    (void)confirmed(level);
    assert_int_equal(wend_level_write_json(level, write_into_room, &(int64_t){9}, NULL),
                     WEND_ERROR_IO);
    assert_int_equal(wend_puzzle_set(puzzle, "size", "5", NULL), WEND_ERROR_ARGUMENT);
    assert_int_equal(wend_puzzle_next(NULL, solver, &level, NULL), WEND_ERROR_ARGUMENT);
    assert_null(level);
    assert_null(wend_level_map(NULL));
    assert_null(wend_level_rule(NULL, 0, NULL));
    assert_null(wend_level_route(NULL, NULL));
    assert_int_equal(wend_level_score(NULL), WEND_NONE);
    assert_int_equal(wend_puzzle_pages(NULL), 0);
    wend_solver_destroy(solver);
    wend_puzzle_destroy(puzzle);
}

/* The solver by trial knows nothing of the score, and still has more to try at each difficulty. */
static void the_grades_separate_for_another_solver(void **state) {
    (void)state;
    int64_t count = test_rounds(0, 100);
    for (int kind = FILL; count && kind <= BOMBS; kind++) {
        double before = 0;
        for (int difficulty = 0; difficulty < 3; difficulty++) {
            wend_puzzle *puzzle = made(puzzle_of(NULL, kind, "7", difficulty, count));
            double typical = 1; /* the geometric mean */
            for (int64_t i = 0; i < count; i++)
                typical *= pow((double)confirmed(wend_puzzle_level(puzzle, (size_t)i)).choices,
                               1 / (double)count);
            print_message("%s, %s: %.0f choices\n", kinds[kind], difficulties[difficulty], typical);
            assert_true(typical > before);
            before = typical;
            wend_puzzle_destroy(puzzle);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_unique_and_have_no_clue_to_spare),
        cmocka_unit_test(stops_and_the_count_change_no_level),
        cmocka_unit_test(a_failed_allocation_is_an_error_that_changes_no_level),
        cmocka_unit_test(misuse_is_an_error),
        cmocka_unit_test(the_grades_separate_for_another_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
