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

/* False if it fails, or the run stops. It leaves nothing in the run's memory. */
static bool attempt(const wend_puzzle *puzzle, wn_level_spec spec, wn_run *run, wn_draft *draft) {
    static bool (*const tries[])(wn_maker *,
                                 wn_draft *) = {[WN_PUZZLE_FILL] = wn_try_fill,
                                                [WN_PUZZLE_CHECKPOINTS] = wn_try_checkpoints,
                                                [WN_PUZZLE_EXACT] = wn_try_exact,
                                                [WN_PUZZLE_BOMBS] = wn_try_bombs};
    wn_maker maker = {spec, wn_grade_of(spec), random_for(puzzle, spec), .run = run};
    if (spec.kind == WN_PUZZLE_BOMBS) maker.bombs = wn_bomb_solver_create(run);
    else maker.lines = wn_line_solver_create(run, spec.rows, spec.cols);
    bool is_level = !wn_stopped(run) && tries[spec.kind](&maker, draft);
    wn_heap_rewind(&run->scratch, 0);
    return is_level && !wn_stopped(run);
}

/* Adds the draft to the puzzle's levels, unless it is an old one or its proof is too long. */
static wend_status add_level(wend_puzzle *puzzle, wend_solver *solver, wn_level_spec spec,
                             const wn_draft *draft, wend_error *error) {
    uint64_t hash = wn_draft_hash(draft);
    for (size_t i = 0; i < puzzle->made.count; i++)
        if (puzzle->made.items[i].hash == hash) return WEND_OK;
    wend_level *level = WN_PUSH_ROOM(&puzzle->heap, &puzzle->made)
                            ? wn_level_make(&puzzle->heap, spec, draft)
                            : NULL;
    if (!level) return wn_fail_memory(error);
    level->seed = puzzle->integers[WN_PUZZLE_SEED];
    level->number = (int64_t)puzzle->made.count + 1;
    bool is_proved = false;
    wend_status status = wn_prove_level(solver, level, &is_proved, error);
    if (is_proved) puzzle->made.items[puzzle->made.count++] = (wn_made_level){hash, level};
    else wn_heap_release(&puzzle->heap, level);
    return status;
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
static wend_status search(wend_puzzle *puzzle, wend_solver *solver, wn_level_spec spec, wn_run *run,
                          wend_error *error) {
    for (size_t count = puzzle->made.count; puzzle->made.count == count; puzzle->attempts++) {
        if (puzzle->fruitless_work > patience(spec)) return fail_to_find(puzzle, spec, error);
        uint64_t work_before = run->progress.work;
        wn_draft draft;
        if (wn_run_poll(run) && attempt(puzzle, spec, run, &draft))
            WN_TRY(add_level(puzzle, solver, spec, &draft, error));
        WN_TRY(wn_run_status(run, error));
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
    wend_status status = search(puzzle, solver, spec, &run, error);
    wn_heap_destroy(&run.scratch);
    if (status == WEND_OK) *level = wend_puzzle_level(puzzle, puzzle->made.count - 1);
    return status;
}

const wend_level *wend_puzzle_level(const wend_puzzle *puzzle, size_t index) {
    return puzzle && index < puzzle->made.count ? puzzle->made.items[index].level : NULL;
}
