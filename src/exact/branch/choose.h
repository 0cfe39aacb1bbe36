/* Chooses the column to branch on. It tries out each promising one both ways, for a few steps of
 * the simplex method, and remembers how far the bound fell. Where the bound will not move, it goes
 * by the map: a door between rooms settles more than a step across an open floor. */
#ifndef WN_EXACT_BRANCH_CHOOSE_H
#define WN_EXACT_BRANCH_CHOOSE_H

#include "exact/branch/forks.h"

typedef struct wn_choice {
    int32_t column; /* WEND_NONE if every column is fixed */
    int32_t value;  /* the one to try first */
} wn_choice;

typedef struct wn_chooser wn_chooser;

/* NULL means that the run has stopped. */
wn_chooser *wn_chooser_open(wn_run *run, wn_forks *forks);

/* `floor` is the objective under which a branch is of no use. */
wn_choice wn_choose(wn_chooser *chooser, double floor);

#endif
