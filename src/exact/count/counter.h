/* Counts the routes of any region whose lengths are in a window, and then gives them by rank or
 * draws them. The region and the window are as for a lister (shared/lister.h). */
#pragma once

#include "base/random.h"
#include "exact/shared/region.h"

typedef struct wn_counter wn_counter;

typedef enum wn_count_purpose {
    WN_WANTS_TOTAL,       /* one count of the whole window */
    WN_WANTS_EACH_LENGTH, /* a count for each length too */
    WN_WANTS_ROUTES       /* the total, and then the routes themselves */
} wn_count_purpose;

typedef enum wn_counting {
    WN_COUNTED,
    WN_NOT_COUNTED_YET, /* it needs more work, or the run has stopped */
    WN_TOO_WIDE /* no method fits the memory; the run goes on, and the memory is given back */
} wn_counting;

/* It lies in the run's scratch memory, and borrows the region. Opening it takes little work. No
 * route through the region may lie outside `bounds`. A window that holds those needs no count for
 * each length, which saves much. */
wn_counter *wn_counter_open(wn_run *run, const wn_region *region, wn_window window,
                            wn_window bounds, wn_count_purpose purpose);

/* How it compares with listing the routes. With no rule but free ends, they nearly always outnumber
 * its states, and surely do if the window leaves out no length. */
typedef enum wn_prospect {
    WN_MAY_BEAT_LISTING,
    WN_LIKELY_BEATS_LISTING,
    WN_BEATS_LISTING
} wn_prospect;
wn_prospect wn_counter_prospect(const wn_counter *counter);

/* Grants it so much more work. A method that cannot be paused waits until the grants come near its
 * estimate. With UINT64_MAX it does not return before it has counted, or is too wide. */
wn_counting wn_counter_work(wn_counter *counter, uint64_t work);

/* Stops the run at the memory limit, with WN_TOO_WIDE as the reason. */
void wn_give_up_counting(wn_run *run);

/* The rest is for a counter that has counted. */

/* The routes of one length (under WN_WANTS_EACH_LENGTH), or with WEND_NONE all of them, in decimal
 * and in memory from `heap`. */
char *wn_counter_text(wn_counter *counter, int32_t moves, wn_heap *heap);

/* These two give a route that lasts until the next call. The first gives each route once, and false
 * after the last. The second draws uniformly from all, of which there must be one; `still_wanted`
 * says how many draws will follow, this one included, and does not change what is drawn. */
bool wn_counter_next(wn_counter *counter, wn_path *route);
bool wn_counter_draw(wn_counter *counter, wn_random *random, int64_t still_wanted, wn_path *route);
