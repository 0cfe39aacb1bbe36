/* The questions `exact`, `lengths` and `longest` where a free end is the only rule. Any beginning
 * of a route is then a route too, so the lengths are 1 to that of the longest route, with no gap.
 * All three questions therefore seek the longest route, and `exact` stops at one that is long
 * enough. */
#include "exact/general/parts.h"
#include "exact/general/reasons.h"
#include "exact/questions/reasons.h"

/* The fewer loops a region has for every hundred nodes, the likelier the sweep is to end first. In
 * a maze it is quicker than setting the other engines going, and gets a slice before them. */
enum { LOOPS_OF_A_MAZE = 16, HEAD_START = 32 /* that slice, for each node */ };
enum { LOOPS_OF_CLUTTER = 60, EXTRA_SHARE = 2, EARLY_CREDIT = 1024 /* for each node */ };

bool wn_is_open_ended(const wn_task *task) {
    const wend_query *query = task->query;
    const bool has_one_answer = query->question == WEND_LENGTHS ||
                                query->question == WEND_LONGEST ||
                                (query->question == WEND_EXACT && query->moves > 0);
    return has_one_answer && query->moves != WN_MOVES_ALL && wn_has_free_end(query) &&
           !query->via.count && !query->one_way && !query->max_breaks;
}

static void reverse(wend_route *route) {
    for (int64_t i = 0, k = route->moves; i < k; i++, k--) {
        const wend_cell cell = route->cells[i];
        route->cells[i] = route->cells[k];
        route->cells[k] = cell;
    }
}

/* Returns whether that settles the question. */
static bool try_diving(const wn_task *task) {
    const wend_query *query = task->query;
    wend_answer *answer = task->answer;
    const wend_cell *first = query->free_goal ? NULL : query->goals.items;
    if (!query->free_start) first = &query->start;
    if (first && !wn_is_open(task->map, *first)) return false;
    if (wn_rule_out_by_cells(answer, wend_map_count(task->map, WEND_OPEN))) return true;
    wend_route *route = wn_route_begin(answer, task->run, query->moves);
    if (!route) return true;
    if (!wn_dive(task->run, task->map, first, query->moves, route->cells)) {
        wn_route_release(answer, route);
        return wn_stopped(task->run);
    }
    if (!query->free_goal) reverse(route);
    if (!wn_route_finish(answer, task->run, task->map, route)) return true;
    answer->route = route;
    answer->verdict = WEND_YES;
    return true;
}

typedef struct outcome {
    const wn_region *region;
    wn_path best;    /* of 0 moves if none is known */
    int32_t at_most; /* no route is longer, unless it is shorter than the lengths asked */
} outcome;

/* The part for the sweep, which has half as many states if it need not tell two free ends apart. */
static bool open_whole(wn_run *run, const wn_region *region, wn_part *whole) {
    if (!wn_part_open_ruled(run, whole, WEND_LONGEST, region, (wn_window){1, 1})) return false;
    whole->is_open_ended = true;
    wn_set_copy(&whole->wanted, &whole->possible);
    if (region->start != WN_NO_NODE || wn_end_colour(region, WN_START) == WEND_NONE) return true;
    wn_node_rules *rules = whole->region.rules = wn_take(run, region->count, sizeof *rules);
    whole->region.end_colours[WN_START] = whole->region.end_colours[WN_GOAL] = WEND_NONE;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        rules[node] = region->rules[node];
        rules[node].may_start = rules[node].may_end |= rules[node].may_start;
    }
    return !wn_stopped(run);
}

/* Returns whether the sweep has run, and so settled the question. */
static bool try_sweep(const wn_prepared *prepared, wn_part *whole, int64_t slice, outcome *known) {
    wn_part_try_sweep(prepared->task.run, whole, slice);
    if (!whole->longest.nodes) return false;
    const bool is_enough = whole->longest.moves >= prepared->window.least;
    *known =
        (outcome){&prepared->region, whole->longest, is_enough ? whole->longest.moves : WEND_NONE};
    return true;
}

/* Nearly 100 on open floor, and nearly 0 in a maze. */
static int64_t loops_per_hundred_nodes(wn_run *run, const wn_region *region) {
    int64_t loops = 1 - (int64_t)region->count;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        loops += wn_popcount(wn_sides_from(region, node) & 3);
    return 100 * loops / region->count;
}

/* The sweep's slice of a round. Free ends make a wide sweep several times the work that it is with
 * fixed ones, and the linear program far less so. So after the first rounds it gets little. */
static int64_t slice_for_sweep(const wn_alternatives *all, const wn_part *whole, int64_t loops) {
    if (whole->sweep_credit > (uint64_t)whole->region.count * EARLY_CREDIT)
        return all->portfolio.slice / 2;
    int64_t share = loops <= LOOPS_OF_CLUTTER ? EXTRA_SHARE : 0;
    for (int32_t i = 0; i < all->portfolio.count; i++)
        share += !wn_set_is_empty(&all->parts[i].wanted);
    return share * all->portfolio.slice;
}

static outcome seek_longest(const wn_prepared *prepared, wn_alternatives *all, int64_t enough) {
    wn_run *run = prepared->task.run;
    wend_progress *progress = &run->progress;
    outcome known = {&prepared->region, prepared->longest, prepared->window.most};
    wn_part whole;
    if (known.best.nodes || !open_whole(run, &prepared->region, &whole)) return known;
    const int64_t loops = loops_per_hundred_nodes(run, &prepared->region);
    if (loops <= LOOPS_OF_A_MAZE &&
        try_sweep(prepared, &whole, (int64_t)prepared->region.count * HEAD_START, &known))
        return known;
    wn_window wanted = prepared->window;
    bool goes_on = wn_alternatives_open(all, prepared, WEND_LONGEST);
    for (; goes_on; goes_on = wn_alternatives_step(all, wanted)) {
        wn_alternatives_show_progress(all);
        known.at_most = (int32_t)progress->at_most;
        if (prepared->task.query->question == WEND_LENGTHS)
            progress->undecided = progress->at_most - wn_max(progress->best, 0);
        if (progress->best == progress->at_most || progress->best >= enough ||
            try_sweep(prepared, &whole, slice_for_sweep(all, &whole, loops), &known))
            break;
        wanted.least = (int32_t)wn_max(wanted.least, progress->best + 1);
    }
    wn_portfolio_rest(&all->portfolio);
    const wn_part *best = whole.longest.nodes ? NULL : wn_alternatives_best(all);
    return best ? (outcome){&best->region, best->longest, known.at_most} : known;
}

static bool list(const wn_task *task, int32_t least, int32_t most, wn_lengths *lengths) {
    const int32_t count = most - least + 1;
    *lengths = (wn_lengths){wn_answer_take(task->answer, task->run, count, sizeof(int64_t)), 0};
    while (lengths->items && lengths->count < (size_t)count)
        lengths->items[lengths->count++] = least++;
    return lengths->items != NULL;
}

/* As for a plain question, it gives both lists or neither. */
static void give_lengths(const wn_task *task, outcome known) {
    wn_lengths found;
    if (!list(task, 1, known.best.moves, &found) ||
        !list(task, known.best.moves + 1, known.at_most, &task->answer->undecided))
        return;
    task->answer->lengths = found;
    if (known.best.moves == known.at_most) task->answer->verdict = WEND_YES;
}

void wn_solve_open_ended(const wn_task *task) {
    wend_answer *answer = task->answer;
    const wend_question question = task->query->question;
    const int64_t enough = question == WEND_EXACT ? task->query->moves : INT64_MAX;
    wn_prepared prepared;
    if (question == WEND_EXACT && try_diving(task)) return;
    if (wn_prepare_query(task, &prepared) != WN_NEEDS_ENGINES) return;
    wn_alternatives all;
    outcome known = seek_longest(&prepared, &all, enough);
    if (known.at_most == WEND_NONE) {
        wn_explain_by_search(&prepared);
    } else if (question == WEND_LENGTHS) {
        give_lengths(task, known);
    } else if (question == WEND_LONGEST) {
        answer->at_most = known.at_most;
        if (known.best.moves)
            answer->route = wn_route_of_path(&prepared, known.region, known.best, answer);
        if (answer->route && known.best.moves == known.at_most) answer->verdict = WEND_YES;
    } else if (known.best.moves >= enough) {
        known.best.moves = (int32_t)enough;
        answer->route = wn_route_of_path(&prepared, known.region, known.best, answer);
        if (answer->route) answer->verdict = WEND_YES;
    }
}
