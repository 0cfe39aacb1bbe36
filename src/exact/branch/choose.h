/* Chooses the column to branch on. It remembers how far the bound has fallen each way for each
 * column, and tries a column out for a few steps of the simplex method while that is little known
 * (reliability branching: Achterberg, Koch and Martin, 2005). */
#ifndef WN_EXACT_BRANCH_CHOOSE_H
#define WN_EXACT_BRANCH_CHOOSE_H

#include "exact/linear/programme.h"

typedef struct wn_choice {
    int32_t column; /* WEND_NONE if every column is fixed */
    int32_t value;  /* the one to try first */
} wn_choice;

typedef struct wn_chooser wn_chooser;

/* NULL means that the run has stopped. */
wn_chooser *wn_chooser_open(wn_run *run, wn_programme *programme);

/* `floor` is the objective under which a branch is of no use. */
wn_choice wn_choose(wn_chooser *chooser, double floor);

#endif
