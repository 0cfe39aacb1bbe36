/* The listers that a census runs in turns with the counter. */
#pragma once

#include "exact/general/general.h"
#include "exact/shared/lister.h"

typedef struct wn_source {
    const wn_lister *lister;
    uint64_t shares[2];   /* its slices a round, for a loose question and for a tight one */
    int64_t startup_cost; /* on a loose one, it waits for a turn of so much work for each cell */
} wn_source;

static const wn_source WN_SOURCES[] = {
    {&wn_learning_lister, {1, 8}, 128},
    {&wn_search_lister, {2, 1}, 0},
};

/* A tight question leaves few cells out, or has a checkpoint for every few. */
static inline bool wn_is_tight(const wn_prepared *prepared) {
    const int64_t cells = prepared->region.count;
    return prepared->window.least + 1 >= cells - cells / 8 ||
           prepared->region.checkpoint_count > 1 + cells / 24;
}

static inline uint64_t wn_share_of(const wn_source *source, const wn_prepared *prepared) {
    return source->shares[wn_is_tight(prepared)];
}

enum {
    WN_SOURCE_COUNT = WN_COUNT_OF(WN_SOURCES),
    WN_FIRST_CENSUS_SLICE = 1 << 12,
    WN_LAST_CENSUS_SLICE = 1 << 20
};

/* One of them at work. All zero has not begun. */
typedef struct wn_turn {
    void *state;
    int64_t credit; /* it may have overrun its last slice */
    bool has_declined;
} wn_turn;

/* Its next route within its credit. */
static inline wn_listed wn_take_turn(const wn_source *source, wn_turn *turn,
                                     const wn_prepared *prepared, wn_path *route) {
    wn_run *run = prepared->task.run;
    const uint64_t before = run->progress.work;
    if (turn->credit <= 0 || turn->has_declined) return WN_LISTED_NOTHING_YET;
    if (!turn->state && !wn_is_tight(prepared) &&
        turn->credit < source->startup_cost * prepared->region.count)
        return WN_LISTED_NOTHING_YET;
    if (!turn->state) turn->state = source->lister->open(run, &prepared->region, prepared->window);
    if (!turn->state || wn_stopped(run)) return WN_LISTED_NOTHING_YET;
    const wn_listed listed =
        source->lister->next(turn->state, wn_work_deadline(run, (uint64_t)turn->credit), route);
    turn->credit -= (int64_t)(run->progress.work - before);
    turn->has_declined = listed == WN_LISTER_DECLINES;
    return turn->has_declined || wn_stopped(run) ? WN_LISTED_NOTHING_YET : listed;
}
