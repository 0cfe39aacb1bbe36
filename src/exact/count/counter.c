#include "exact/count/count.h"
#include "exact/count/product.h"

bool wn_counter_settle(wn_counter *c, uint64_t number) {
    c->counts = (wn_counts){.step = 1};
    if (!wn_numbers_make(&c->counts.numbers, c->run, 1, 1)) return false;
    c->counts.numbers.limbs[0] = number;
    return true;
}

void wn_give_up_counting(wn_run *run) {
    wn_run_give_up(run, "the open area is too wide to count within the memory limit; the memory "
                        "needed grows exponentially with its width");
}

bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result) {
    wn_counter c = {run,
                    block,
                    {1, block->count - 1},
                    {1, block->count - 1},
                    slack == WEND_NONE ? WN_WANTS_TOTAL : WN_WANTS_EACH_LENGTH,
                    .credit = UINT64_MAX};
    const bool is_counted = wn_counter_prepare(&c, slack) || wn_counter_take_rounds(&c);
    *result = c.counts;
    if (!is_counted) wn_give_up_counting(run);
    return is_counted;
}

wn_counter *wn_counter_open(wn_run *run, const wn_region *region, wn_window window,
                            wn_window bounds, wn_count_purpose purpose) {
    wn_counter *counter = wn_take(run, 1, sizeof *counter);
    if (counter) *counter = (wn_counter){run, region, window, bounds, .purpose = purpose};
    return counter;
}

wn_prospect wn_counter_prospect(const wn_counter *c) {
    if (!wn_only_ends_matter(c->run, c->region)) return WN_MAY_BEAT_LISTING;
    const bool is_whole = c->window.least <= c->bounds.least && c->window.most >= c->bounds.most;
    return is_whole ? WN_BEATS_LISTING : WN_LIKELY_BEATS_LISTING;
}

static bool add_up(wn_counter *c) {
    const wn_numbers *each = &c->counts.numbers;
    if (!wn_numbers_make(&c->total, c->run, 1, each->width + 1)) return false;
    for (size_t i = 0; i < each->count && wn_spend(c->run, each->width); i++)
        wn_number_add_multiple(c->total.limbs, wn_number(each, i), each->width, 1);
    return !wn_stopped(c->run);
}

wn_counting wn_counter_work(wn_counter *c, uint64_t work) {
    wn_run *run = c->run;
    if (c->total.limbs) return WN_COUNTED;
    c->credit = work > UINT64_MAX - c->credit ? UINT64_MAX : c->credit + work;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    const bool is_counted =
        (!c->is_prepared && wn_counter_prepare(c, WEND_NONE)) || wn_counter_take_rounds(c);
    if (is_counted) return add_up(c) ? WN_COUNTED : WN_NOT_COUNTED_YET;
    if (!wn_stopped(run) && (c->trails_may || c->tables_may)) return WN_NOT_COUNTED_YET;
    if (!wn_run_resume_after_memory_limit(run)) return WN_NOT_COUNTED_YET;
    void *held[] = {c->to_goal.moves,           c->folded.ways,      c->carving.graph.junctions,
                    c->carving.graph.corridors, c->carving.clusters, c->carving.slots};
    for (size_t i = 0; i < WN_COUNT_OF(held); i++) wn_release(run, held[i]);
    wn_region_release(run, &c->folded.region);
    wn_heap_rewind(&run->scratch, mark);
    *c = (wn_counter){run, .is_prepared = true, .cap = UINT64_MAX};
    return WN_TOO_WIDE;
}

char *wn_counter_text(wn_counter *c, int32_t moves, wn_heap *heap) {
    WN_ASSERT(c->total.limbs && (moves == WEND_NONE || c->purpose == WN_WANTS_EACH_LENGTH));
    const wn_counts *counts = &c->counts;
    if (moves == WEND_NONE || (wn_counts_together(c) && moves == c->window.least))
        return wn_number_text(c->run, c->total.limbs, c->total.width, heap);
    const int64_t beyond = moves - counts->least_moves;
    const bool is_listed = !wn_counts_together(c) && beyond >= 0 && beyond % counts->step == 0 &&
                           beyond / counts->step < (int64_t)counts->numbers.count;
    if (!is_listed) return wn_number_text(c->run, &(uint64_t){0}, 1, heap);
    return wn_number_text(c->run, wn_number(&counts->numbers, (size_t)(beyond / counts->step)),
                          counts->numbers.width, heap);
}
