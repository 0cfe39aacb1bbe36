#include "exact/count/ranked/stage.h"

#include <string.h>

#include "exact/count/numbers.h"

static bool place_runs(wn_sweep_stage *stage, uint64_t *limbs, wn_run *run) {
    const uint32_t patterns = 1U << stage->plan->cols;
    stage->offsets = wn_take(run, patterns, sizeof *stage->offsets);
    if (!stage->offsets) return false;
    uint32_t states = 0;
    for (uint32_t pattern = 0; pattern < patterns; pattern++) {
        if (!wn_spend(run, 1)) return false;
        stage->offsets[pattern] = states;
        states += stage->words.count[wn_popcount(pattern)];
    }
    /* The bare states have one column less, so theirs are the first half of the patterns. */
    WN_ASSERT(states + stage->offsets[patterns / 2] == (uint32_t)stage->plan->states);
    stage->counts = limbs;
    stage->bare = limbs + (size_t)states * stage->plan->width;
    return true;
}

bool wn_stage_open(wn_sweep_stage *stage, const wn_stage_plan *plan, const wn_sweep_stage *before,
                   uint64_t *limbs, wn_run *run) {
    WN_ASSERT(plan->states <= UINT32_MAX);
    *stage = (wn_sweep_stage){.plan = plan, .before = before};
    wn_words_count(plan->grammar, plan->most_live, stage->word_counts);
    const wn_words *words = &stage->words;
    if (!wn_words_list(&stage->words, plan->grammar, plan->most_live, run) ||
        !place_runs(stage, limbs, run))
        return false;
    stage->insert_pair = wn_words_map(words, words, WN_INSERT_PAIR, plan->most_live - 2, run);
    stage->join_two = wn_words_map(words, words, WN_JOIN_TWO, plan->most_live - 2, run);
    if (before) {
        int others = (int)wn_min(plan->most_live, before->plan->most_live) - 1;
        stage->insert_end = wn_words_map(&before->words, words, WN_INSERT_END, others, run);
        stage->stop_at_end = wn_words_map(&before->words, words, WN_STOP_AT_END, others, run);
    }
    return !wn_stopped(run);
}

double wn_stage_states(const wn_sweep_stage *stage, int used, int optional) {
    WN_ASSERT(used + optional <= stage->plan->most_live);
    return wn_count_states(stage->word_counts + used, optional, optional);
}

WN_INLINE size_t place_of(const wn_sweep_stage *stage, uint32_t pattern) {
    return (size_t)stage->offsets[pattern >> stage->plan->first_col] * stage->plan->width;
}

WN_INLINE uint64_t *counts_of(const wn_sweep_stage *stage, uint32_t pattern) {
    return stage->counts + place_of(stage, pattern);
}

/* `col` is the column of the cell that was visited last. The bits above it move down over it. */
WN_INLINE uint64_t *bare_of(const wn_sweep_stage *stage, uint32_t pattern, int col) {
    const uint32_t below = (1U << col) - 1;
    return stage->bare + place_of(stage, (pattern & below) | (pattern >> 1 & ~below));
}

WN_INLINE void add(uint64_t *restrict to, const uint64_t *restrict from, size_t width) {
    uint64_t carry = wn_number_add(to, from, width);
    WN_ASSERT(!carry);
    (void)carry;
}

WN_INLINE void add_mapped(uint64_t *to, const uint64_t *from, wn_rank_map map, size_t width) {
    for (size_t i = 0; i < map.count; i++)
        add(to + map.pairs[i].to * width, from + map.pairs[i].from * width, width);
}

WN_INLINE void clear(uint64_t *run, size_t count, size_t width) {
    memset(run, 0, count * width * sizeof *run);
}

/* Gives each count of a run its last limb, in place. */
WN_INLINE void widen(uint64_t *run, size_t count, size_t width) {
    while (count--) {
        run[count * width + width - 1] = 0;
        for (size_t k = width - 1; k--;) run[count * width + k] = run[count * (width - 1) + k];
    }
}

/* The states that a step treats together: those whose other columns have this pattern. */
typedef struct others {
    uint32_t pattern;
    int count; /* of its bits */
    size_t map;
} others;

/* Visits a cell when an odd number of the two edges into it and below its neighbour are used:
 *
 *     the neighbour has one edge to give   it goes down, or across and out of the cell
 *     the cell has the edge from above     it goes out of the cell
 *     and the neighbour is bare as well    a piece that begins there may lead that edge back and
 *                                          down, which leaves the word as it was
 *
 * The cell stays bare only where the neighbour's edge goes down. */
WN_INLINE void cross_with_one(const wn_sweep_stage *stage, wn_ranked_step step, others rest,
                              size_t width) {
    const size_t count = stage->words.count[rest.count + 1];
    uint64_t *restrict neighbour = counts_of(stage, rest.pattern | 1U << step.from);
    uint64_t *restrict cell = counts_of(stage, rest.pattern | 1U << step.col);
    uint64_t *restrict bare = bare_of(stage, rest.pattern | 1U << step.col, step.from);
    const size_t size = count * width * sizeof *cell;
    if (step.is_top) {
        memcpy(cell, neighbour, size);
        memcpy(bare, neighbour, size);
        return;
    }
    if (step.widens) {
        widen(neighbour, count, width);
        widen(cell, count, width);
        widen(bare, count, width);
    }
    for (size_t at = 0; at < count * width; at += width) {
        add(cell + at, neighbour + at, width);
        wn_number_add_and_swap(neighbour + at, bare + at, width);
    }
}

/* The same when both are used, or neither:
 *
 *     both         the neighbour's edge goes down, or comes across and joins the one from above
 *     neither      the cell is bare. If the neighbour is too, a piece may begin there and use both
 *
 * A word that has just been given "()" is never joined there, as that would close a loop. So the
 * three updates can follow each other in place. */
WN_INLINE void cross_with_both(const wn_sweep_stage *stage, wn_ranked_step step, others rest,
                               size_t width) {
    const uint32_t *count = stage->words.count + rest.count;
    uint64_t *neither = counts_of(stage, rest.pattern);
    uint64_t *both = counts_of(stage, rest.pattern | 1U << step.from | 1U << step.col);
    uint64_t *bare = bare_of(stage, rest.pattern, step.from);
    if (step.is_top) clear(both, count[2], width);
    if (step.widens) {
        widen(neither, count[0], width);
        widen(both, count[2], width);
        widen(bare, count[0], width);
    }
    add_mapped(both, bare, stage->insert_pair[rest.map], width);
    memcpy(bare, neither, count[0] * width * sizeof *bare);
    if (!step.is_top) add_mapped(neither, both, stage->join_two[rest.map], width);
}

/* With no edge from the side, the cell is bare exactly where it has none from above. */
WN_INLINE void enter(const wn_sweep_stage *stage, wn_ranked_step step, others rest) {
    const uint32_t *count = stage->words.count + rest.count;
    if (step.is_top) clear(counts_of(stage, rest.pattern | 1U << step.col), count[1], step.width);
    memcpy(bare_of(stage, rest.pattern, step.col), counts_of(stage, rest.pattern),
           (size_t)count[0] * step.width * sizeof(uint64_t));
}

/* Drops the ways in which the cell is no end. */
static void forget(const wn_sweep_stage *stage, wn_ranked_step step, others rest) {
    const uint32_t *count = stage->words.count + rest.count;
    clear(bare_of(stage, rest.pattern, step.col), count[0], step.width);
    clear(counts_of(stage, rest.pattern), count[0], step.width);
    clear(counts_of(stage, rest.pattern | 1U << step.col), count[1], step.width);
}

/* An end has exactly one edge: one that is still to come if it is bare, or else the one it has.
 * The length of the word says which. Returns the states that it has read. */
WN_INLINE uint32_t add_ends(const wn_sweep_stage *stage, int col, others rest, size_t width) {
    const uint32_t with_cell = rest.pattern | 1U << col,
                   *count = stage->before->words.count + rest.count;
    if (count[0])
        add_mapped(counts_of(stage, with_cell), bare_of(stage->before, rest.pattern, col),
                   stage->insert_end[rest.map], width);
    else if (count[1])
        add_mapped(counts_of(stage, rest.pattern), counts_of(stage->before, with_cell),
                   stage->stop_at_end[rest.map], width);
    return count[0] + count[1];
}

/* After a visit. The later stages go first, so that no cell is made an end twice. */
WN_INLINE uint32_t add_free_ends(const wn_sweep_stage *stages, wn_ranked_step step, others rest,
                                 int place, size_t width) {
    const others with_neighbour = {rest.pattern | 1U << step.from, rest.count + 1,
                                   wn_map_index(rest.count + 1, place + (step.from < step.col))};
    uint32_t states = 0;
    for (int i = step.last_stage; i > step.first_stage; i--)
        for (int times = 1 + (step.counts_twice && i == 1); times--;) {
            states += add_ends(&stages[i], step.col, rest, width);
            if (step.kind == WN_STEP_CROSS)
                states += add_ends(&stages[i], step.col, with_neighbour, width);
        }
    return states;
}

/* Returns the states that it has worked on. */
WN_INLINE uint32_t step_in_stage(const wn_sweep_stage *stage, wn_ranked_step step, others rest,
                                 size_t width) {
    const uint32_t *count = stage->words.count + rest.count;
    if (step.kind == WN_STEP_CROSS) {
        if (count[1]) cross_with_one(stage, step, rest, width);
        else cross_with_both(stage, step, rest, width);
        return count[0] + 2 * count[1] + count[2];
    }
    if (step.kind == WN_STEP_ENTER) {
        enter(stage, step, rest);
        return count[0] + count[1];
    }
    forget(stage, step, rest);
    return add_ends(stage, step.col, rest, width);
}

/* `more` is how many stages the step has after its first. */
WN_INLINE bool take_step(const wn_sweep_stage *stages, wn_ranked_step step, int more,
                         uint32_t window, uint32_t fixed, size_t width, wn_run *run) {
    const uint32_t optional = step.live & window & ~(1U << step.col | 1U << step.from);
    const uint32_t below = (1U << step.col) - 1;
    uint32_t chosen = 0;
    do {
        others rest = {fixed | chosen, wn_popcount(fixed | chosen), 0};
        const int place = wn_popcount(rest.pattern & below);
        rest.map = wn_map_index(rest.count, place);
        double states = 0;
        for (int i = more; i >= 0; i--)
            states += step_in_stage(&stages[step.first_stage + i], step, rest, width);
        if (more && step.may_end) states += add_free_ends(stages, step, rest, place, width);
        if (!wn_spend(run, (uint64_t)(int64_t)(wn_step_work(states, step.width) +
                                               wn_step_work(0, 1) * more + 0.5)))
            return false;
    } while ((chosen = wn_next_subset(chosen, optional)));
    return true;
}

WN_INLINE bool take_step_at_width(const wn_sweep_stage *stages, wn_ranked_step step,
                                  uint32_t window, uint32_t fixed, size_t width, wn_run *run) {
    const int more = step.last_stage - step.first_stage;
    return more ? take_step(stages, step, more, window, fixed, width, run)
                : take_step(stages, step, 0, window, fixed, width, run);
}

bool wn_stage_step(const wn_sweep_stage *stages, wn_ranked_step step, uint32_t window,
                   uint32_t fixed, wn_run *run) {
    WN_ASSERT(window >> step.col & window >> step.from & 1);
    WN_ASSERT(!(fixed & window) && !(fixed & ~step.live) &&
              step.width <= stages[step.last_stage].plan->width);
    WN_ASSERT(!step.widens || (step.kind == WN_STEP_CROSS && !step.is_top));
    switch (step.width) { /* the usual widths get loops of their own */
    case 1: return take_step_at_width(stages, step, window, fixed, 1, run);
    case 2: return take_step_at_width(stages, step, window, fixed, 2, run);
    case 3: return take_step_at_width(stages, step, window, fixed, 3, run);
    case 4: return take_step_at_width(stages, step, window, fixed, 4, run);
    case 5: return take_step_at_width(stages, step, window, fixed, 5, run);
    default: return take_step_at_width(stages, step, window, fixed, step.width, run);
    }
}

void wn_stage_fetch(const wn_sweep_stage *stage, wn_ranked_step step, uint32_t window,
                    uint32_t fixed) {
    enum { CACHE_LINE = 64 };
    uint32_t chosen = 0;
    do {
        const uint32_t pattern = fixed | chosen;
        const int64_t bytes = (int64_t)stage->words.count[wn_popcount(pattern)] * step.width * 8;
        const uint64_t *counts = counts_of(stage, pattern);
        for (int64_t at = 0; at < bytes; at += CACHE_LINE) wn_fetch_ahead(counts, at);
        if (pattern >> step.from & 1) continue;
        const uint64_t *bare = bare_of(stage, pattern, step.from);
        for (int64_t at = 0; at < bytes; at += CACHE_LINE) wn_fetch_ahead(bare, at);
    } while ((chosen = wn_next_subset(chosen, step.live & window)));
}
