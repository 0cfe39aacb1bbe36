/* The levels of a seed are those of its attempts that give a new level, in their order. */
#include <inttypes.h>

#include "base/error.h"
#include "puzzle/make/maker.h"
#include "puzzle/puzzle.h"
#include "query/solve/solver.h"

/* The work without a new level after which the search ends. It is a second or two for 5 x 5, and
 * for 8 x 8 some hundreds of times what a level takes. */
static uint64_t patience(wn_level_spec spec) {
    uint64_t cells = (uint64_t)spec.rows * (uint64_t)spec.cols;
    return cells * cells << 19;
}

static wn_random random_for(const wend_puzzle *puzzle, wn_level_spec spec) {
    wn_random random = {(uint64_t)puzzle->integers[WN_PUZZLE_SEED]};
    const uint64_t parts[] = {spec.kind, spec.difficulty, puzzle->attempts, 0};
    for (size_t i = 0; i < WN_COUNT_OF(parts); i++)
        random.state = wn_random_next(&random) + parts[i];
    return random;
}

static bool is_new(const wend_puzzle *puzzle, const wn_draft *draft) {
    uint64_t hash = wn_draft_hash(draft);
    for (size_t i = 0; i < puzzle->made.count; i++)
        if (puzzle->made.items[i].hash == hash) return false;
    return true;
}

/* Whether it gives a new level that the engines have proved. False too if the run stops. */
static bool attempt(const wend_puzzle *puzzle, wn_maker *maker, wn_draft *draft) {
    static bool (*const tries[])(wn_maker *,
                                 wn_draft *) = {[WN_PUZZLE_FILL] = wn_try_fill,
                                                [WN_PUZZLE_CHECKPOINTS] = wn_try_checkpoints,
                                                [WN_PUZZLE_EXACT] = wn_try_exact,
                                                [WN_PUZZLE_BOMBS] = wn_try_bombs};
    maker->random = random_for(puzzle, maker->spec);
    if (!wn_run_poll(maker->run) || !tries[maker->spec.kind](maker, draft) ||
        !is_new(puzzle, draft))
        return false;
    wn_solutions found = wn_ask_engines(maker, draft);
    WN_ASSERT(found == WN_ONE_SOLUTION || found == WN_NOT_SOLVED);
    return found == WN_ONE_SOLUTION;
}

static wend_status add_level(wend_puzzle *puzzle, wn_level_spec spec, const wn_draft *draft,
                             wend_error *error) {
    if (!WN_PUSH_ROOM(&puzzle->heap, &puzzle->made)) return wn_fail_memory(error);
    wend_level *level = wn_level_make(&puzzle->heap, spec, draft);
    if (!level) return wn_fail_memory(error);
    puzzle->made.items[puzzle->made.count++] = (wn_made_level){wn_draft_hash(draft), level};
    level->seed = puzzle->integers[WN_PUZZLE_SEED];
    level->number = (int64_t)puzzle->made.count;
    return WEND_OK;
}

static wend_status fail_to_find(const wend_puzzle *puzzle, wn_level_spec spec, wend_error *error) {
    wn_phrase levels = wn_say("%s %s levels of %d x %d", wn_difficulty_name(spec.difficulty),
                              wn_puzzle_kind_name(spec.kind), spec.rows, spec.cols);
    if (!puzzle->made.count)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "a long search found no %s; try another `size` or `difficulty`",
                       levels.text);
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "a long search found no more %s than these %zu; try a larger `size`",
                   levels.text, puzzle->made.count);
}

/* An attempt counts only once it is complete, so a stop changes nothing for the next call. */
static wend_status search(wend_puzzle *puzzle, wn_maker *maker, wend_error *error) {
    wn_run *run = maker->run;
    const wn_level_spec spec = maker->spec;
    if (spec.kind == WN_PUZZLE_BOMBS) maker->bombs = wn_bomb_solver_create(run);
    else maker->lines = wn_line_solver_create(run, spec.rows, spec.cols);
    for (bool is_found = false; !is_found; puzzle->attempts++) {
        if (puzzle->fruitless_work > patience(spec)) return fail_to_find(puzzle, spec, error);
        uint64_t work_before = run->progress.work;
        wn_draft draft;
        is_found = attempt(puzzle, maker, &draft);
        WN_TRY(wn_run_status(run, error));
        if (is_found) WN_TRY(add_level(puzzle, spec, &draft, error));
        puzzle->fruitless_work += run->progress.work - work_before;
    }
    puzzle->fruitless_work = 0;
    return WEND_OK;
}

wend_status wend_puzzle_next(wend_puzzle *puzzle, wend_solver *solver, const wend_level **level,
                             wend_error *error) {
    if (level) *level = NULL;
    if (!puzzle || !solver || !level) return wn_fail_null(error);
    wn_level_spec spec;
    WN_TRY(wn_puzzle_spec(puzzle, &spec, error));
    if ((int64_t)puzzle->made.count >= puzzle->integers[WN_PUZZLE_COUNT]) return WEND_OK;
    puzzle->has_begun = true;
    wn_run run = wn_run_make(&solver->heap.allocator, &solver->meter);
    run.poll = solver->run.poll;
    run.poll_context = solver->run.poll_context;
    wn_maker maker = {spec, wn_grade_of(spec), .run = &run, .engines = solver};
    wend_status status = search(puzzle, &maker, error);
    wn_heap_destroy(&run.scratch);
    if (status == WEND_OK) *level = wend_puzzle_level(puzzle, puzzle->made.count - 1);
    return status;
}

const wend_level *wend_puzzle_level(const wend_puzzle *puzzle, size_t index) {
    return puzzle && index < puzzle->made.count ? puzzle->made.items[index].level : NULL;
}
