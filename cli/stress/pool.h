/* Runs a series of inputs, several at a time, until the program fails on one. */
#ifndef CLI_STRESS_POOL_H
#define CLI_STRESS_POOL_H

#include "contest/inputs/plan.h"
#include "progress.h"
#include "stress/trial.h"

typedef struct slot {
    keeper keeper;
    trial trial;
    bool busy;
    bool cancelled;
} slot;

typedef struct tally {
    int64_t runs;   /* that came to an end */
    resources most; /* of the runs that passed */
    int64_t most_cells;
    bool left_children;
    double unfinished_seconds; /* of the longest run that the deadline or Ctrl-C cut short */
    int64_t unfinished_cells;
    bool may_hang; /* such a run should long have ended */
} tally;

enum { MOST_SLOTS = 64 };

typedef struct pool {
    const program *tested;
    double deadline;
    wn_heap heap;
    wn_answerer answerer;
    slot slots[MOST_SLOTS];
    int slot_count;
    uint64_t *passed; /* hashes of inputs that need no second run */
    tally tally;
    progress_line progress;
    const char *remark; /* for the progress line */
    wend_error error;   /* its status is WEND_OK until the pool itself fails */
} pool;

/* Returns the status of `error`. Close the pool whatever comes back; it must not move till then. */
wend_status pool_open(pool *self, const wn_judge *judge, const program *tested, int64_t jobs,
                      double deadline);
void pool_close(pool *self);

/* Past its deadline, interrupted or broken. */
bool pool_is_over(const pool *self);

/* Passes `enough` through. If it is false, the pool fails for want of memory. */
bool pool_require_memory(pool *self, bool enough);

typedef struct series {
    wn_next (*next)(void *context, int64_t turn, wn_input *input);
    void *context;
    resources limits;
    double last_start; /* no input is begun after this time */
    bool alone;        /* one at a time */
    bool ignores_timeouts;
} series;

/* The earliest failure in the series, which lasts to the next call, or NULL. */
const trial *pool_find_failure(pool *self, const series *inputs);

#endif
