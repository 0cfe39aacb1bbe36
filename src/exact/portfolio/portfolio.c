#include "exact/portfolio/portfolio.h"

#include <string.h>

#include "exact/reduce/reduce.h"
#include "shortest/shortest.h"

wend_route *wn_take_shortest(const wn_task *task) {
    wend_answer *answer = task->answer;
    wn_solve_shortest(task);
    if (answer->verdict != WEND_YES) return NULL;
    wend_route *shortest = answer->route;
    answer->route = NULL;
    answer->verdict = WEND_UNKNOWN;
    task->run->progress.fraction = -1;
    task->run->progress.best = shortest->moves;
    return shortest;
}

int32_t wn_crude_bound(const wn_task *task, const wend_route *shortest) {
    int64_t breaks = task->query->max_breaks;
    if (breaks) breaks = wn_min(breaks, wend_map_count(task->map, WEND_WALL));
    int64_t moves = shortest->moves ? wend_map_count(task->map, WEND_OPEN) + breaks - 1 : 0;
    return (int32_t)(moves - (moves - shortest->moves) % 2);
}

static void add_part(wn_portfolio *portfolio, const wn_region *region, int32_t offset,
                     int32_t moves) {
    wn_part *part = &portfolio->parts[portfolio->count++];
    wn_part_open(portfolio->run, part, portfolio->question, region,
                 portfolio->shortest->cells + offset, moves);
    part->offset = offset;
}

bool wn_portfolio_open(wn_portfolio *portfolio, const wn_task *task, wn_region *region,
                       const wend_route *shortest) {
    wn_run *run = task->run;
    *portfolio =
        (wn_portfolio){.run = run, .question = task->query->question, .shortest = shortest};
    wn_chain chain = {0};
    bool is_one_part = region->is_wall;
    if (!is_one_part && !wn_chain_of_region(run, region, &chain)) return false;
    size_t count = is_one_part;
    for (int32_t i = 0; i < chain.count; i++) count += chain.blocks[i].count > 2;
    portfolio->parts = wn_take(run, count, sizeof *portfolio->parts);
    portfolio->terms = wn_take(run, count, sizeof *portfolio->terms);
    if (is_one_part && !wn_stopped(run)) add_part(portfolio, region, 0, (int32_t)shortest->moves);
    int32_t left_at = 0;
    for (int32_t i = 0; i < chain.count && wn_spend(run, 2); i++) {
        const wn_chain_block *block = &chain.blocks[i];
        int32_t entered_at = left_at;
        while (!wn_same_cell(shortest->cells[left_at], block->exit)) left_at++;
        wn_region inside;
        if (block->count > 2 &&
            wn_region_of_cells(run, block->cells, block->count, block->entry, block->exit, &inside))
            add_part(portfolio, &inside, entered_at, left_at - entered_at);
    }
    wn_release(run, chain.blocks);
    return !wn_stopped(run);
}

bool wn_portfolio_of_map(wn_portfolio *portfolio, const wn_task *task, const wend_route *shortest) {
    wn_region region;
    int32_t at_most = 0;
    return wn_region_of_map(task->run, task->map, shortest->cells[0],
                            shortest->cells[shortest->moves], task->query->max_breaks, INT64_MAX,
                            &region) &&
           (!region.is_wall || (wn_trim_to_breaks(task->run, &region) &&
                                wn_trim_to_chain(task->run, &region, &at_most))) &&
           wn_portfolio_open(portfolio, task, &region, shortest);
}

void wn_portfolio_want_undecided(wn_portfolio *portfolio) {
    for (int32_t i = 0; i < portfolio->count; i++) {
        wn_part *part = &portfolio->parts[i];
        wn_set_copy(&part->wanted, &part->possible);
        wn_set_subtract(&part->wanted, &part->found);
    }
}

void wn_portfolio_want_records(wn_portfolio *portfolio) {
    wn_portfolio_want_undecided(portfolio);
    for (int32_t i = 0; i < portfolio->count; i++)
        wn_set_remove(&portfolio->parts[i].wanted, 0, portfolio->parts[i].longest.moves);
}

int32_t wn_portfolio_best(const wn_portfolio *portfolio) {
    int32_t moves = (int32_t)portfolio->shortest->moves;
    for (int32_t i = 0; i < portfolio->count; i++)
        moves += portfolio->parts[i].longest.moves - portfolio->parts[i].shortest.moves;
    return moves;
}

int32_t wn_portfolio_at_most(const wn_portfolio *portfolio) {
    int32_t moves = (int32_t)portfolio->shortest->moves;
    for (int32_t i = 0; i < portfolio->count; i++)
        moves += wn_set_highest(&portfolio->parts[i].possible) - portfolio->parts[i].shortest.moves;
    return moves;
}

void wn_portfolio_show_progress(const wn_portfolio *portfolio) {
    portfolio->run->progress.best = wn_portfolio_best(portfolio);
    portfolio->run->progress.at_most = wn_portfolio_at_most(portfolio);
}

/* Puts one of each part's sets side by side, as the terms of a sum. */
static wn_length_set *list_terms(const wn_portfolio *portfolio, bool possible) {
    for (int32_t i = 0; i < portfolio->count; i++)
        portfolio->terms[i] = possible ? portfolio->parts[i].possible : portfolio->parts[i].found;
    return portfolio->terms;
}

bool wn_portfolio_found(const wn_portfolio *portfolio, wn_length_set *sum) {
    return wn_set_sum(portfolio->run, list_terms(portfolio, false), portfolio->count, sum, NULL);
}

bool wn_portfolio_possible(const wn_portfolio *portfolio, const wn_part *left_out,
                           wn_length_set *sum) {
    wn_length_set *terms = list_terms(portfolio, true);
    if (left_out) terms[left_out - portfolio->parts].size = 1;
    return wn_set_sum(portfolio->run, terms, portfolio->count, sum, NULL);
}

/* Copies the shortest route from the end of one part to the start of the next, both included, and
 * returns the last cell written. The parts -1 and `count` are the start and the goal. */
static wend_cell *bridge_to(const wn_portfolio *portfolio, int32_t next, wend_cell *cells) {
    const wn_part *parts = portfolio->parts;
    int64_t from = next > 0 ? parts[next - 1].offset + parts[next - 1].shortest.moves : 0;
    int64_t to = next < portfolio->count ? parts[next].offset : portfolio->shortest->moves;
    memcpy(cells, portfolio->shortest->cells + from, (size_t)(to - from + 1) * sizeof *cells);
    return cells + (to - from);
}

bool wn_portfolio_route(const wn_portfolio *portfolio, int32_t moves, wend_cell *cells) {
    wn_run *run = portfolio->run;
    wn_length_set sum;
    if (!wn_set_open(run, (int32_t)portfolio->shortest->moves, moves, &sum)) return false;
    wn_length_set *terms = list_terms(portfolio, false);
    int32_t *origins = wn_take(run, sum.size, sizeof *origins);
    int32_t *shares = wn_take(run, portfolio->count, sizeof *shares);
    if (wn_stopped(run) || !wn_set_sum(run, terms, portfolio->count, &sum, origins)) return false;
    wn_set_split(terms, portfolio->count, &sum, origins, moves, shares);
    uint64_t mark = wn_heap_mark(&run->scratch);
    for (int32_t i = 0; i < portfolio->count; i++) {
        cells = bridge_to(portfolio, i, cells);
        wn_path path;
        if (!wn_spend(run, 50) || !wn_part_route(run, &portfolio->parts[i], shares[i], &path))
            return false;
        wn_path_to_cells(&portfolio->parts[i].region, path, cells);
        wn_heap_rewind(&run->scratch, mark);
        cells += shares[i];
    }
    bridge_to(portfolio, portfolio->count, cells);
    return true;
}

void wn_portfolio_longest_route(const wn_portfolio *portfolio, wend_cell *cells) {
    for (int32_t i = 0; i < portfolio->count; i++) {
        const wn_part *part = &portfolio->parts[i];
        cells = bridge_to(portfolio, i, cells);
        wn_path_to_cells(&part->region, part->longest, cells);
        cells += part->longest.moves;
    }
    bridge_to(portfolio, portfolio->count, cells);
}
