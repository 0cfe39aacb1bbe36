/* The frontier program: routes through a region, at a cost that is linear in its length and
 * exponential only in its width.
 *
 * Each question gives WEND_UNKNOWN if the run stops, or once it has spent `work_cap` more work
 * (UINT64_MAX for no cap). It then keeps nothing: asking again starts afresh. Either way it gives
 * back the scratch memory that it took. */
#ifndef WN_EXACT_FRONTIER_FRONTIER_H
#define WN_EXACT_FRONTIER_FRONTIER_H

#include "exact/region.h"

/* The cells that a route may use: any set, connected or not, each cell once, in any order. */
typedef struct wn_frontier_region {
    const wend_cell *cells;
    size_t count;
    wend_cell entry; /* two different cells of the list */
    wend_cell exit;
    const bool *is_wall; /* NULL, or for each cell: using it spends a break, even at an end */
    int64_t max_breaks;
} wn_frontier_region;

WN_INLINE wn_frontier_region wn_frontier_region_of(const wn_region *region) {
    return (wn_frontier_region){region->cells,
                                (size_t)region->count,
                                region->cells[region->start],
                                region->cells[region->goal],
                                region->is_wall,
                                region->max_breaks};
}

typedef struct wn_frontier wn_frontier;

/* Chooses the narrowest sweep, in time linear in the cells. The region is not kept. The plan is one
 * scratch block, for wn_release. NULL means that the run has stopped. */
wn_frontier *wn_frontier_plan(const wn_frontier_region *region, wn_run *run);

/* About the work of wn_frontier_longest, erring high where there are many walls. The other
 * questions take that times 1 + cells / 2500. UINT64_MAX means that the region is too wide to try,
 * and that every question gives WEND_UNKNOWN at once. */
uint64_t wn_frontier_work(const wn_frontier *plan);

/* Sets bit T of `lengths` if a route has T moves, and clears the others of its
 * wn_words_for(count) words. WEND_NO if there is no route at all. */
wend_verdict wn_frontier_lengths(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 uint64_t *lengths);

/* The moves of the longest route. `route` is NULL, or has room for every cell of the region and
 * receives `*moves` + 1 of them, from entry to exit; that doubles the work. */
wend_verdict wn_frontier_longest(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                                 int64_t *moves, wend_cell *route);

/* A route of exactly `moves` moves. `route` is NULL, or has room for moves + 1 cells. */
wend_verdict wn_frontier_route(const wn_frontier *plan, wn_run *run, uint64_t work_cap,
                               int64_t moves, wend_cell *route);

#endif
