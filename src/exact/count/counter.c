/* Chooses among the three methods that count, and runs one.
 *
 * None can be paused. The work of the ranked engine is known beforehand, that of the carving is an
 * estimate, and that of following trails cannot be foreseen. So they are tried in rounds under a
 * growing cap, along with the search for a decomposition. A method that fails gives back all its
 * memory. */
#include "exact/carving/cost.h"
#include "exact/count/count.h"
#include "exact/count/product.h"

/* Below this much work, looking for a better method costs more than it saves. */
enum { LITTLE_WORK = 1 << 14 };

/* With so many moves to spare, trails outgrow any memory. */
enum { TRAILS_SLACK_LIMIT = 64 };

static bool covers_all(const wn_counter *c) { return c->measure.from == WN_ANY_LENGTH; }

static uint64_t times(uint64_t work, uint64_t factor) {
    return work > UINT64_MAX / factor ? UINT64_MAX : work * factor;
}

static uint64_t least_of(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* After a method has failed: takes back its memory, and says whether more work could help it. A
 * stop at the memory limit is taken back too if another method remains. */
static bool may_try_again(const wn_counter *c, uint64_t mark, bool has_other) {
    const bool ran_out_of_work = !wn_stopped(c->run);
    wn_heap_rewind(&c->run->scratch, mark);
    if (has_other) wn_run_resume_after_memory_limit(c->run);
    return ran_out_of_work;
}

static bool try_trails(wn_counter *c, uint64_t cap) {
    const uint64_t mark = wn_heap_mark(&c->run->scratch);
    wn_trail_graph *kept = c->purpose == WN_WANTS_ROUTES ? &c->trails : NULL;
    if (wn_count_trails(c->run, c->region, &c->to_goal, c->window, cap, kept, &c->counts) &&
        (!kept || wn_trail_graph_weigh(c->run, kept)))
        return true;
    c->trails = (wn_trail_graph){0};
    c->trails_may = may_try_again(c, mark, c->tables_may);
    return false;
}

static bool try_carving(wn_counter *c, uint64_t cap) {
    const uint64_t mark = wn_heap_mark(&c->run->scratch);
    wn_program *kept = c->purpose == WN_WANTS_ROUTES ? &c->program : NULL;
    if (wn_carving_count(c->run, &c->carving, c->measure, c->window, cap, kept, &c->counts))
        return true;
    c->program = (wn_program){0};
    c->tables_may = may_try_again(c, mark, c->trails_may);
    return false;
}

static bool is_rectangle(const wn_region *region) {
    const wn_bounding_box box = wn_box_around(region->cells, region->count);
    const int64_t rows = box.most.row - box.least.row + 1, cols = box.most.col - box.least.col + 1;
    return rows * cols == region->count;
}

/* The ranked engine stops at once if it does not fit. Among walls the carving often does, so its
 * search then goes on. If it would need more, the ranked engine is left to say how much it needs.
 */
static bool try_ranked(wn_counter *c) {
    wn_run *run = c->run;
    const uint64_t mark = wn_heap_mark(&run->scratch);
    if (wn_count_ranked(c->region, run, &c->counts)) return true;
    const double needed = run->bytes_needed;
    wn_heap_rewind(&run->scratch, mark);
    c->tables_may = false;
    if (is_rectangle(c->region) || !wn_run_resume_after_memory_limit(run) ||
        !wn_carving_improve(run, &c->carving, c->measure, UINT64_MAX))
        return false;
    if (c->carving.slots &&
        (needed == 0 || 4 * wn_least_bytes(run, &c->carving, c->measure) < needed))
        return try_carving(c, UINT64_MAX);
    return wn_count_ranked(c->region, run, &c->counts);
}

/* For a carving whose estimate is sure, where no trails compete. The search for a decomposition may
 * take an eighth of what the ranked engine would. A rectangle without walls has no narrow cuts to
 * search for. */
static bool try_least_work(wn_counter *c) {
    wn_run *run = c->run;
    if (!wn_carving_improve(run, &c->carving, c->measure, LITTLE_WORK)) return false;
    if (wn_carving_work(run, &c->carving, c->measure) <= LITTLE_WORK)
        return try_carving(c, UINT64_MAX);
    if (!c->ranked_work) {
        const bool serves =
            covers_all(c) && c->purpose == WN_WANTS_TOTAL && wn_ranked_serves(c->region, run);
        if (serves && is_rectangle(c->region) && c->credit == UINT64_MAX) return try_ranked(c);
        c->ranked_work = serves ? wn_count_ranked_work(c->region, run) : UINT64_MAX;
    }
    const bool is_ranked_best = c->ranked_work < UINT64_MAX && is_rectangle(c->region);
    const uint64_t search = least_of(c->carving.spent + c->credit / 2, c->ranked_work / 8);
    if (!is_ranked_best && !wn_carving_improve(run, &c->carving, c->measure, search)) return false;
    const uint64_t work =
        is_ranked_best ? UINT64_MAX : wn_carving_work(run, &c->carving, c->measure);
    if (least_of(work, c->ranked_work) / 2 > c->credit) return false;
    if (c->ranked_work < work) return try_ranked(c);
    c->tables_may = c->carving.slots;
    return c->tables_may && try_carving(c, UINT64_MAX);
}

/* An estimate that is not sure is too high, so the carving is then tried under a cap. */
static bool try_tables(wn_counter *c) {
    wn_run *run = c->run;
    wn_carving *carving = &c->carving;
    if (!carving->is_final && !carving->graph.region && !wn_carving_open(run, c->region, carving))
        return false;
    const bool is_sure = wn_carving_work_is_sure(c->region, &carving->coding, c->measure);
    if (is_sure && !c->trails_may) {
        if (try_least_work(c)) return true;
        c->tables_may &= carving->slots || !carving->is_final || c->ranked_work < UINT64_MAX;
        return false;
    }
    if (!wn_carving_improve(run, carving, c->measure, c->cap)) return false;
    const uint64_t work = wn_carving_work(run, carving, c->measure);
    c->tables_may = carving->slots || !carving->is_final;
    if (!carving->slots) return false;
    if (work / (is_sure ? 32 : 8) <= c->cap && work / 2 <= c->credit)
        return try_carving(c, UINT64_MAX);
    const bool is_last = carving->is_final && !c->trails_may;
    return !is_sure && try_carving(c, is_last ? c->credit : least_of(times(c->cap, 4), c->credit));
}

/* No route is longer: it alternates the colours, and enters no more walls than it may break. */
static int32_t most_moves_in(wn_run *run, const wn_region *region) {
    int64_t dark = 0, walls = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        dark += wn_node_colour(region, node);
        walls += wn_walls_at(region, node);
    }
    const int64_t cells = region->count - wn_max(0, walls - region->max_breaks);
    return (int32_t)wn_min(cells - 1, 2 * wn_min(dark, region->count - dark));
}

/* No route is shorter. */
static int32_t least_moves_in(wn_counter *c) {
    const wn_region *region = c->region;
    int64_t fewest = WN_NO_DISTANCE;
    if (!wn_walks_of(c->run, region, WN_GOAL, &c->to_goal)) return 0;
    for (int32_t node = 0; node < region->count && wn_spend(c->run, 1); node++)
        if (wn_may_start(region, node))
            fewest = wn_min(fewest, wn_walk_moves(&c->to_goal, node, wn_leg_after(region, node, 0),
                                                  region->max_breaks));
    return (int32_t)fewest;
}

/* Narrows the window to what lies between these bounds, and picks the measure with the fewest
 * terms. */
static void aim(wn_counter *c, int32_t fewest, int32_t most) {
    const wn_region *region = c->region;
    const int32_t step = wn_region_step(region);
    const int32_t parity =
        step == 2 && wn_end_colour(region, WN_START) != wn_end_colour(region, WN_GOAL);
    fewest = (int32_t)wn_max(fewest, step - parity);
    most -= (most - parity) & (step - 1);
    wn_window *window = &c->window;
    *window =
        (wn_window){(int32_t)wn_max(window->least, fewest), (int32_t)wn_min(window->most, most)};
    if (window->least > window->most) return;
    window->least += (window->least - parity) & (step - 1);
    window->most -= (window->most - parity) & (step - 1);

    const int32_t from_bottom = window->most - fewest, from_top = most - window->least;
    if (region->fills ||
        (c->purpose != WN_WANTS_EACH_LENGTH && window->least == fewest && window->most == most))
        c->measure = (wn_measure){WN_ANY_LENGTH, 1, .counts = true};
    else if (from_top < from_bottom)
        c->measure = (wn_measure){WN_FROM_LONGEST, from_top / step + 1, true, window->least};
    else
        c->measure = (wn_measure){WN_FROM_SHORTEST, from_bottom / step + 1, true,
                                  region->rules && window->most < most ? window->most : 0};
    c->tables_may = window->least <= window->most;
    c->trails_may = c->tables_may && c->measure.from == WN_FROM_SHORTEST &&
                    from_bottom < TRAILS_SLACK_LIMIT && window->most < most;
}

static bool has_ends(wn_run *run, const wn_region *region) {
    int32_t starts = 0, goals = 0, either = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++) {
        starts += wn_may_start(region, node);
        goals += wn_may_end(region, node);
        either += wn_may_start(region, node) || wn_may_end(region, node);
    }
    return starts && goals && either > 1;
}

/* Unless it is WEND_NONE, `slack` ends the window so many moves after the shortest walk. Returns
 * whether that alone shows that there is no route, which it then has counted. */
static bool prepare(wn_counter *c, int64_t slack) {
    const wn_region *region = c->region;
    c->cap = LITTLE_WORK + (uint64_t)region->count * 64;
    const int32_t most =
        !region->rules || has_ends(c->run, region) ? most_moves_in(c->run, region) : 0;
    const bool is_whole =
        c->window.least == 1 && c->window.most >= most && c->purpose != WN_WANTS_EACH_LENGTH;
    const int32_t fewest = is_whole || region->fills ? 1 : least_moves_in(c);
    if (slack != WEND_NONE) c->window.most = (int32_t)wn_min(most, fewest + slack);
    if (wn_stopped(c->run)) return false;
    aim(c, fewest, most);
    c->counts = (wn_counts){.step = 1};
    return !c->tables_may && wn_numbers_make(&c->counts.numbers, c->run, 1, 1);
}

/* Takes rounds while the credit lasts. If no method is left, the run may be stopped at the memory
 * limit. */
static bool take_rounds(wn_counter *c) {
    wn_run *run = c->run;
    while (c->cap <= c->credit && (c->trails_may || c->tables_may) && !wn_stopped(run)) {
        const uint64_t before = run->progress.work;
        if ((c->trails_may && try_trails(c, c->tables_may ? c->cap : c->credit)) ||
            (c->tables_may && !wn_stopped(run) && try_tables(c)))
            return true;
        if (c->credit < UINT64_MAX) c->credit -= least_of(c->credit, run->progress.work - before);
        c->tables_may &= c->cap < UINT64_MAX;
        c->cap = times(c->cap, c->trails_may && !c->region->rules ? 8 : 4);
    }
    return false;
}

void wn_give_up_counting(wn_run *run) {
    wn_run_give_up(run, "the open area is too wide to count within the memory limit; the memory "
                        "needed grows exponentially with its width");
}

bool wn_count_block(const wn_region *block, int64_t slack, wn_run *run, wn_counts *result) {
    wn_counter c = {run,
                    block,
                    {1, block->count - 1},
                    slack == WEND_NONE ? WN_WANTS_TOTAL : WN_WANTS_EACH_LENGTH,
                    .credit = UINT64_MAX};
    const bool is_counted = prepare(&c, slack) || take_rounds(&c);
    *result = c.counts;
    if (!is_counted) wn_give_up_counting(run);
    return is_counted;
}

wn_counter *wn_counter_open(wn_run *run, const wn_region *region, wn_window window,
                            wn_count_purpose purpose) {
    wn_counter *counter = wn_take(run, 1, sizeof *counter);
    if (counter) *counter = (wn_counter){run, region, window, .purpose = purpose};
    return counter;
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
    c->credit += least_of(work, UINT64_MAX - c->credit);
    const uint64_t mark = wn_heap_mark(&run->scratch);
    const bool is_counted = (!c->cap && prepare(c, WEND_NONE)) || take_rounds(c);
    if (is_counted) return add_up(c) ? WN_COUNTED : WN_NOT_COUNTED_YET;
    if (!wn_stopped(run) && (c->trails_may || c->tables_may)) return WN_NOT_COUNTED_YET;
    if (!wn_run_resume_after_memory_limit(run)) return WN_NOT_COUNTED_YET;
    void *held[] = {c->to_goal.moves, c->carving.graph.junctions, c->carving.graph.corridors,
                    c->carving.clusters, c->carving.slots};
    for (size_t i = 0; i < WN_COUNT_OF(held); i++) wn_release(run, held[i]);
    wn_heap_rewind(&run->scratch, mark);
    *c = (wn_counter){run, .cap = UINT64_MAX};
    return WN_TOO_WIDE;
}

char *wn_counter_text(wn_counter *c, int32_t moves, wn_heap *heap) {
    WN_ASSERT(c->total.limbs && (moves == WEND_NONE || c->purpose == WN_WANTS_EACH_LENGTH));
    const wn_counts *counts = &c->counts;
    if (moves == WEND_NONE || (covers_all(c) && moves == c->window.least))
        return wn_number_text(c->run, c->total.limbs, c->total.width, heap);
    const int64_t beyond = moves - counts->least_moves;
    const bool is_listed = !covers_all(c) && beyond >= 0 && beyond % counts->step == 0 &&
                           beyond / counts->step < (int64_t)counts->numbers.count;
    if (!is_listed) return wn_number_text(c->run, &(uint64_t){0}, 1, heap);
    return wn_number_text(c->run, wn_number(&counts->numbers, (size_t)(beyond / counts->step)),
                          counts->numbers.width, heap);
}
