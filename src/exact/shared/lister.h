/* The interface of the engines that list routes. A lister gives each route of a region whose length
 * is in a window, exactly once, in memory that does not grow with their number. The region may be
 * plain or have any rules, and a free end may have either colour. The window's least is at least 1,
 * and its most is under the number of nodes. Under `fills`, both are that number less 1. */
#pragma once

#include "exact/shared/region.h"

typedef enum wn_listed {
    WN_LISTED_ROUTE,
    WN_LISTED_NOTHING_YET, /* the slice has ended, or the run has stopped */
    WN_LISTED_ALL,
    WN_LISTER_DECLINES /* it cannot serve this region, and is not called again */
} wn_listed;

typedef struct wn_lister {
    /* Makes its state, in the run's scratch memory, and borrows the region. */
    void *(*open)(wn_run *run, const wn_region *region, wn_window window);

    /* Works until it has another route, or until the run's work has reached `until`, or a little
     * longer. The route lasts until the next call. */
    wn_listed (*next)(void *state, uint64_t until, wn_path *route);
} wn_lister;

extern const wn_lister wn_search_lister;   /* serves any region */
extern const wn_lister wn_learning_lister; /* for tight questions, on up to 8192 nodes */
