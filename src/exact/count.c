/* Counts routes. A route is one way through each block of the chain, so the count is the product of
 * the blocks' counts; by length, it is the product of their polynomials. When one length is asked
 * for, only the cells that such a route could touch are kept, which narrows or splits the blocks.
 */
#include <string.h>

#include "exact/chain.h"
#include "exact/count/block.h"
#include "exact/count/product.h"
#include "exact/exact.h"
#include "exact/reasons.h"
#include "exact/trim.h"
#include "shortest/plain.h"

static bool find_chain(const wn_task *task, wn_chain *chain) {
    const wend_query *query = task->query;
    wend_cell goal = query->goals.items[0];
    if (query->moves == WEND_NONE)
        return wn_chain_of_map(task->run, task->map, query->start, goal, chain);
    wn_region region;
    if (!wn_region_of_map(task->run, task->map, query->start, goal, 0, query->moves, &region) ||
        !wn_trim_to_moves(task->run, &region, (int32_t)query->moves) ||
        !wn_chain_of_region(task->run, &region, chain))
        return false;
    wn_region_release(task->run, &region);
    return true;
}

/* `slack` is WEND_NONE to count all lengths together. */
static bool multiply_by_block(wn_run *run, const wn_chain_block *block, int64_t slack,
                              wn_product *product) {
    if (block->count == 2) {
        product->least_moves++;
        return wn_spend(run, 1);
    }
    uint64_t mark = wn_heap_mark(&run->scratch);
    wn_region region;
    wn_census census;
    bool done =
        wn_region_of_cells(run, block->cells, block->count, block->entry, block->exit, &region) &&
        (slack == WEND_NONE ? wn_count_block(&region, run, &census)
                            : wn_count_block_by_moves(&region, slack, run, &census)) &&
        wn_product_multiply(product, run, census);
    wn_heap_rewind(&run->scratch, mark);
    return done;
}

static bool count_none(const wn_task *task) {
    wn_heap *heap = &task->answer->heap;
    task->answer->count = wn_run_require(task->run, heap, wn_heap_copy_text(heap, "0"));
    return task->answer->count != NULL;
}

static void say_out_of_reach(const wn_task *task) {
    const wend_query *query = task->query;
    int64_t breaks = wn_fewest_breaks(task->run, task->map, query->start, query->goals.items, 1);
    if (!wn_stopped(task->run) && count_none(task)) wn_answer_out_of_reach(task->answer, breaks);
}

/* Whether the shortest route or the number of cells rules out the length, and if so says no. */
static bool rule_out_length(const wn_task *task, int64_t fewest) {
    wend_answer *answer = task->answer;
    int64_t moves = task->query->moves;
    if (moves == WEND_NONE || moves == fewest) return false;
    int64_t cells = wend_map_count(task->map, WEND_OPEN);
    if (moves > fewest && fewest > 0 && (moves - fewest) % 2 == 0 && moves < cells) return false;
    if (!count_none(task)) return true;
    if (moves < fewest) wn_explain_too_short(answer, fewest);
    else if (fewest == 0) wn_explain_standing_still(answer);
    else if ((moves - fewest) % 2) wn_explain_parity(answer, fewest);
    else wn_explain_small_map(answer, cells);
    return true;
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

static void report(const wn_task *task, wn_product *product) {
    wend_answer *answer = task->answer;
    int64_t moves = task->query->moves;
    size_t first = moves == WEND_NONE ? 0 : (size_t)(moves - product->least_moves) / 2;
    size_t end = moves == WEND_NONE ? product->total.terms : first + 1;
    char *count = wn_product_text(product, first, end, task->run, &answer->heap);
    if (!count || (task->query->by_moves && !list_by_moves(task, product, first, end))) return;
    answer->count = count;
    if (strcmp(count, "0") != 0) answer->verdict = WEND_YES;
    else wn_explain_exhausted(answer, (int32_t)product->least_moves);
}

void wn_solve_count(const wn_task *task) {
    const wend_query *query = task->query;
    wn_run *run = task->run;
    int64_t fewest = wn_fewest_moves(run, task->map, query->start, query->goals.items[0], 0);
    if (wn_stopped(run)) return;
    if (fewest == WEND_NONE) say_out_of_reach(task);
    if (fewest == WEND_NONE || rule_out_length(task, fewest)) return;

    int64_t slack = query->by_moves ? WEND_MAX_CELLS : WEND_NONE;
    if (query->moves != WEND_NONE) slack = query->moves - fewest;
    wn_chain chain = {0};
    wn_product product;
    if ((fewest > 0 && !find_chain(task, &chain)) ||
        !wn_product_begin(&product, run, (size_t)wn_max(slack, 0) / 2 + 1))
        return;
    for (int32_t i = 0; i < chain.count; i++)
        if (!multiply_by_block(run, &chain.blocks[i], slack, &product)) return;
    if (wn_product_end(&product, run)) report(task, &product);
}
