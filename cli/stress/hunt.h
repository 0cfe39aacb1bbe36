/* Spends the budget: looks for a failure, and then for the smallest. */
#ifndef CLI_STRESS_HUNT_H
#define CLI_STRESS_HUNT_H

#include "stress/pool.h"

typedef struct hunt {
    pool *pool;
    wn_plan plan;
    double budget;
    bool tries_white_space;

    int64_t passed[WN_STAGES];
    trial smallest;  /* its fault is FAULT_NONE if nothing was found */
    double found_at; /* these two are of the first failure, before it was shrunk */
    int64_t first_cells;
    bool unconfirmed_timeout; /* the budget ended before a slow run could be repeated alone */
    trial current;            /* the failure that is being shrunk */
    trial suspect;            /* one that is being run again */
} hunt;

/* The first four members must be set, and the rest zero. A failure of wend's own is the pool's. */
void hunt_for_failure(hunt *self);

#endif
