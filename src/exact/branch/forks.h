/* A region as its forks and the corridors between them, and as a linear programme.
 *
 * A route takes a corridor whole or not at all. So there is a variable for each corridor, weighted
 * by its moves, and one for each fork. A fork that is used has two of its corridors in use, one
 * that is not has none, and the start and the goal have one each. */
#ifndef WN_EXACT_BRANCH_FORKS_H
#define WN_EXACT_BRANCH_FORKS_H

#include "exact/cover/cover.h"
#include "exact/linear/programme.h"

typedef struct wn_corridor {
    int32_t ends[2]; /* two different forks */
    wn_link first;   /* from ends[0] */
    int32_t toll;    /* of the nodes between the ends */
    int32_t girth;   /* the forks on its shortest cycle: 4 on an open floor, and more in a door */
} wn_corridor;

/* The start and the goal are forks 0 and 1. A dead end counts as a fork too. */
enum { WN_END_FORKS = 2 };

typedef struct wn_fork {
    int32_t node;
    int32_t degree;
    int32_t corridors[WN_WAYS];
} wn_fork;

typedef struct wn_forks {
    const wn_region *region;
    wn_fork *forks;
    int32_t fork_count;
    wn_corridor *corridors;
    int32_t corridor_count;
    int32_t *weights; /* by column: the corridors, then the forks */
    wn_programme programme;
    int32_t first_cut; /* the rows before it always stay */
} wn_forks;

/* False means that the run has stopped. */
bool wn_forks_open(wn_forks *forks, wn_run *run, const wn_region *region);

/* Joins the corridor's links in a cover, if both its ends have room. */
void wn_forks_lay(const wn_forks *forks, int32_t corridor, wn_cover *cover);

WN_INLINE int32_t wn_fork_column(const wn_forks *forks, int32_t fork) {
    return forks->corridor_count + fork;
}

WN_INLINE int32_t wn_far_end(const wn_forks *forks, int32_t corridor, int32_t fork) {
    const int32_t *ends = forks->corridors[corridor].ends;
    return ends[ends[0] == fork];
}

#endif
