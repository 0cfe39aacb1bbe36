/* The questions `exact`, `lengths` and `longest` under any rules, and the least length. They differ
 * in the lengths that they still want after each round. */
#include "exact/general/parts.h"
#include "exact/general/reasons.h"

static void say_yes(const wn_prepared *prepared, const wn_region *region, wn_path path) {
    wend_answer *answer = prepared->task.answer;
    answer->route = wn_route_of_path(prepared, region, path, answer);
    if (answer->route) answer->verdict = WEND_YES;
}

/* The least length of the window that has a route. It is WEND_NONE if the answer has its no, or the
 * run has stopped. */
static int32_t find_lowest(wn_alternatives *all, const wn_prepared *prepared) {
    wn_window wanted = prepared->window;
    int32_t lowest = WEND_NONE;
    bool goes_on = wn_alternatives_open(all, prepared, WEND_EXACT);
    for (; goes_on; goes_on = wn_alternatives_step(all, wanted)) {
        lowest = wn_lowest_in(all->found, prepared->window);
        if (lowest != WEND_NONE) wanted.most = lowest - 1;
        if (wn_lowest_in(all->undecided, wanted) == WEND_NONE) break;
    }
    wn_portfolio_rest(&all->portfolio);
    if (goes_on && lowest == WEND_NONE) wn_explain_by_search(prepared);
    return goes_on ? lowest : WEND_NONE;
}

void wn_general_exact(const wn_task *task) {
    wn_prepared prepared;
    const wn_preparation state = wn_prepare_query(task, &prepared);
    if (state == WN_STANDS_STILL) say_yes(&prepared, NULL, (wn_path){0});
    if (state != WN_NEEDS_ENGINES) return;
    wn_alternatives all;
    wn_path path;
    const int32_t moves = find_lowest(&all, &prepared);
    const wn_part *part = moves == WEND_NONE ? NULL : wn_alternatives_route(&all, moves, &path);
    if (part) say_yes(&prepared, &part->region, path);
}

/* The shortest route is sought among ever longer ones, so that few cells are read if it is short.
 */
static int64_t find_least_length(const wn_task *task) {
    wn_run *run = task->run;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    const int64_t cells = (int64_t)task->map->rows * task->map->cols;
    int64_t least = WEND_NONE;
    for (int64_t most = 64; least == WEND_NONE && !wn_stopped(run); most *= 4) {
        wn_prepared prepared;
        wn_alternatives all;
        wn_answer_forget_no(task->answer);
        const wn_preparation state = wn_prepare_task(
            task, (wn_asked_lengths){0, most < cells ? most : INT64_MAX}, &prepared);
        if (state == WN_STANDS_STILL) least = 0;
        if (state == WN_NEEDS_ENGINES)
            least = prepared.walk.nodes ? prepared.walk.moves : find_lowest(&all, &prepared);
        wn_heap_rewind(&run->scratch, mark);
        if (most >= cells) return least;
    }
    wn_answer_forget_no(task->answer);
    return least;
}

wn_preparation wn_prepare_query(const wn_task *task, wn_prepared *prepared) {
    if (task->query->moves != WN_MOVES_SHORTEST)
        return wn_prepare_task(task, wn_lengths_asked(task), prepared);
    const int64_t least = find_least_length(task);
    if (least == WEND_NONE) return WN_IS_SETTLED;
    return wn_prepare_task(task, (wn_asked_lengths){least, least}, prepared);
}

void wn_general_longest(const wn_task *task) {
    wend_answer *answer = task->answer;
    const wend_progress *progress = &task->run->progress;
    wn_prepared prepared;
    const wn_preparation state = wn_prepare_query(task, &prepared);
    if (state == WN_STANDS_STILL) say_yes(&prepared, NULL, (wn_path){0});
    if (answer->route) answer->at_most = 0;
    if (state != WN_NEEDS_ENGINES) return;
    wn_alternatives all;
    wn_window wanted = prepared.window;
    answer->at_most = wanted.most;
    bool goes_on = wn_alternatives_open(&all, &prepared, WEND_LONGEST);
    for (; goes_on; goes_on = wn_alternatives_step(&all, wanted)) {
        wn_alternatives_show_progress(&all);
        answer->at_most = progress->at_most;
        if (progress->best == progress->at_most) break;
        wanted.least = (int32_t)wn_max(wanted.least, progress->best + 1);
    }
    wn_portfolio_rest(&all.portfolio);
    const wn_part *best = wn_alternatives_best(&all);
    if (goes_on && progress->best == WEND_NONE) wn_explain_by_search(&prepared);
    if (best) answer->route = wn_route_of_path(&prepared, &best->region, best->longest, answer);
    if (answer->route && answer->route->moves == answer->at_most) answer->verdict = WEND_YES;
}

static bool list(const wn_task *task, const wn_length_set sets[2], wn_lengths *lengths) {
    const int32_t count = wn_set_count(&sets[0]) + wn_set_count(&sets[1]);
    *lengths = (wn_lengths){wn_answer_take(task->answer, task->run, count, sizeof(int64_t)), 0};
    for (int64_t moves = 0; lengths->items && lengths->count < (size_t)count; moves++)
        if (wn_set_has(&sets[moves & 1], moves)) lengths->items[lengths->count++] = moves;
    return lengths->items != NULL;
}

static void list_no_moves(const wn_task *task) {
    int64_t *only = wn_answer_take(task->answer, task->run, 1, sizeof *only);
    if (!only) return;
    *only = 0;
    task->answer->lengths = (wn_lengths){only, 1};
    task->answer->verdict = WEND_YES;
}

void wn_general_lengths(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_prepared prepared;
    const wn_preparation state = wn_prepare_query(task, &prepared);
    if (state == WN_STANDS_STILL) list_no_moves(task);
    wn_alternatives all;
    if (state != WN_NEEDS_ENGINES || !wn_alternatives_open(&all, &prepared, WEND_LENGTHS)) return;
    do {
        wn_alternatives_show_progress(&all);
        task->run->progress.undecided =
            wn_set_count(&all.undecided[0]) + wn_set_count(&all.undecided[1]);
    } while (task->run->progress.undecided && wn_alternatives_step(&all, prepared.window));
    wn_portfolio_rest(&all.portfolio);

    /* As for a plain question, it gives both lists or neither. */
    wn_lengths found;
    if (!list(task, all.found, &found) || !list(task, all.undecided, &answer->undecided)) return;
    answer->lengths = found;
    if (answer->undecided.count) return;
    if (found.count) answer->verdict = WEND_YES;
    else wn_explain_by_search(&prepared);
}
