/* Counts plain routes. A route is one way through each block of the chain, so the count is the
 * product of the blocks' counts; by length, it is the product of their polynomials. When one length
 * is asked for, only the cells that such a route could touch are kept, which narrows or splits the
 * blocks.
 */
#include "exact/questions/plain_count.h"

#include <string.h>

#include "exact/count/count.h"
#include "exact/count/product.h"
#include "exact/exact.h"
#include "exact/questions/reasons.h"
#include "exact/reduce/reduce.h"
#include "shortest/shortest.h"

static bool find_chain(const wn_task *task, int64_t moves, wn_chain *chain) {
    const wend_query *query = task->query;
    wn_region region;
    return wn_region_of_map(task->run, task->map, query->start, query->goals.items[0], 0, moves,
                            &region) &&
           (moves == INT64_MAX || wn_trim_to_moves(task->run, &region, (int32_t)moves)) &&
           wn_chain_of_region(task->run, &region, chain);
}

/* `slack` is the most moves beyond the shortest, or WEND_NONE to count all lengths together. */
static bool multiply_by_block(wn_run *run, const wn_chain_block *block, int64_t slack,
                              wn_product *product) {
    uint64_t mark = wn_heap_mark(&run->scratch);
    wn_region region;
    wn_counts result;
    bool done =
        wn_region_of_cells(run, block->cells, block->count, block->entry, block->exit, &region) &&
        wn_count_block(&region, slack, run, &result) && wn_product_multiply(product, run, result);
    wn_heap_rewind(&run->scratch, mark);
    return done;
}

enum { WIDEST = 63 };

/* About how many edges a cut through the block must cross, up to WIDEST: its shorter side, or the
 * side of an open square with as many loops if that is less. The time and memory of a count are
 * exponential in this. */
static uint8_t guess_width(const wn_chain_block *block, wn_run *run) {
    const wend_cell *cells = block->cells;
    int64_t loops = 1 - block->count;
    for (int32_t i = 1, above = 0; i < block->count && wn_spend(run, 1); i++) {
        const wend_cell up = {cells[i].row - 1, cells[i].col};
        while (cells[above].row < up.row ||
               (cells[above].row == up.row && cells[above].col < up.col))
            above++;
        loops += wn_same_cell(cells[above], up) +
                 (wn_manhattan(cells[i - 1], cells[i]) == 1 && cells[i - 1].row == cells[i].row);
    }
    const wn_bounding_box box = wn_box_around(cells, block->count);
    const int64_t side = 1 + wn_min(box.most.row - box.least.row, box.most.col - box.least.col);
    uint8_t width = 1;
    while (width < wn_min(side, WIDEST) && (int64_t)width * width <= loops) width++;
    return width;
}

static double guess_work(const wn_chain_block *block, int width) {
    double work = block->count;
    while (width--) work *= 2.7;
    return work;
}

/* The widest blocks go first, so that one which cannot fit is found before time is spent on others.
 * Each has a share of the progress by the work that it is likely to take. */
static bool multiply_by_chain(wn_run *run, const wn_chain *chain, int64_t slack,
                              wn_product *product) {
    uint8_t *widths = wn_take_zeroed(run, (size_t)chain->count, sizeof *widths);
    if (!widths) return false;
    uint64_t widths_left = 0;
    double total = 0, done = 0;
    for (int32_t i = 0; i < chain->count && wn_spend(run, 1); i++) {
        if (chain->blocks[i].count == 2) {
            product->least_moves++;
            continue;
        }
        widths[i] = guess_width(&chain->blocks[i], run);
        widths_left |= UINT64_C(1) << widths[i];
        total += guess_work(&chain->blocks[i], widths[i]);
    }
    while (widths_left && !wn_stopped(run)) {
        const int width = wn_highest_bit(widths_left);
        widths_left ^= UINT64_C(1) << width;
        for (int32_t i = 0; i < chain->count && wn_spend(run, 1); i++) {
            if (widths[i] != width) continue;
            const double before = done;
            done += guess_work(&chain->blocks[i], width);
            const wn_share whole = wn_share_begin(run, before / total, done / total);
            const bool counted = multiply_by_block(run, &chain->blocks[i], slack, product);
            wn_share_end(run, whole);
            if (!counted) return false;
            wn_report_done(run, done / total);
        }
    }
    return !wn_stopped(run);
}

/* Says no if there is no route or a cheap argument rules out the length.
 * Returns whether the question is over. `fewest` is the moves of the shortest route. */
static bool rule_out(const wn_task *task, int64_t fewest) {
    const wend_query *query = task->query;
    wend_answer *answer = task->answer;
    if (fewest == WEND_NONE) wn_check_reach(task);
    else if (query->moves >= 0 && query->moves != fewest &&
             !wn_rule_out_by_shortest(answer, fewest))
        wn_rule_out_by_cells(answer, wend_map_count(task->map, WEND_OPEN));
    return answer->verdict == WEND_NO || wn_stopped(task->run);
}

/* Lists the terms from `first` to before `end` that are not 0. */
static bool list_by_moves(const wn_task *task, wn_product *product, size_t first, size_t end) {
    wend_answer *answer = task->answer;
    wn_length_count *list = wn_answer_take(answer, task->run, end - first, sizeof *list);
    size_t count = 0;
    for (size_t term = first; list && term < end; term++) {
        char *text = wn_product_text(product, term, term + 1, task->run, &answer->heap);
        if (!text) return false;
        if (strcmp(text, "0") == 0) wn_heap_release(&answer->heap, text);
        else list[count++] = (wn_length_count){product->least_moves + 2 * (int64_t)term, text};
    }
    answer->by_moves = list;
    answer->by_moves_count = count;
    return list != NULL;
}

static void report(const wn_task *task, int64_t moves, wn_product *product) {
    wend_answer *answer = task->answer;
    size_t first = moves == WEND_NONE ? 0 : (size_t)(moves - product->least_moves) / 2;
    size_t end = moves == WEND_NONE ? product->total.terms : first + 1;
    char *count = wn_product_text(product, first, end, task->run, &answer->heap);
    if (!count || (task->query->by_moves && !list_by_moves(task, product, first, end))) return;
    answer->count = count;
    if (strcmp(count, "0") == 0) wn_explain_exhausted(answer, (int32_t)product->least_moves);
}

void wn_count_plain(const wn_task *task) {
    const wend_query *query = task->query;
    wn_run *run = task->run;
    int64_t fewest = wn_fewest_moves(task);
    if (wn_stopped(run) || rule_out(task, fewest)) return;

    int64_t slack = query->by_moves ? WEND_MAX_CELLS : WEND_NONE;
    int64_t moves = query->moves == WN_MOVES_SHORTEST ? fewest : query->moves;
    if (moves != WEND_NONE) slack = moves - fewest;
    wn_chain chain = {0};
    wn_product product;
    if ((fewest > 0 && !find_chain(task, moves == WEND_NONE ? INT64_MAX : moves, &chain)) ||
        !wn_product_begin(&product, run, (size_t)wn_max(slack, 0) / 2 + 1))
        return;
    if (multiply_by_chain(run, &chain, slack, &product) && wn_product_end(&product, run))
        report(task, moves, &product);
}
