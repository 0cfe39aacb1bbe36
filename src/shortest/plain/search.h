/* What the searches for plain rules share. plain.c says when each is used. */
#pragma once

#include "shortest/engines.h"

typedef struct wn_plain {
    wn_run *run;
    const wend_map *map;
    wend_cell start; /* open */
    wend_cell goal;  /* not solid */
    int64_t max_breaks;
    size_t most_bytes;   /* a search that would need more declines */
    wend_answer *answer; /* NULL when no cells are wanted */

    /* Set by a search that finds a route. Of all the shortest routes it has the fewest breaks. With
     * an answer, the route has its cells unless the run has stopped. */
    int64_t moves;
    int64_t breaks;
    wend_route *route;
} wn_plain;

typedef enum wn_plain_outcome {
    WN_FOUND,
    WN_NO_ROUTE,
    WN_NOT_THAT_SHORT, /* no route is as short as this search looked for */
    WN_DECLINED        /* the search does not suit the map, or the run has stopped */
} wn_plain_outcome;

/* Records the numbers of the best route. Returns whether the search should now write its cells. */
WN_INLINE bool wn_begin_trace(wn_plain *search, int64_t moves, int64_t breaks) {
    search->moves = moves;
    search->breaks = breaks;
    if (search->answer) search->route = wn_route_begin(search->answer, search->run, moves);
    return search->answer && search->route;
}

/* The largest budgets that the search by detours and the wave take. */
enum { WN_DETOUR_MOST_BREAKS = 15, WN_WAVE_MOST_BREAKS = 127 };

/* These look for a route that never steps away from the goal, for one that does so at most
 * `most_steps_away` times, and for one of at most `most_moves`. The wave declines once it has spent
 * `most_work`. */
wn_plain_outcome wn_search_direct(wn_plain *search);
wn_plain_outcome wn_search_detours(wn_plain *search, int64_t most_steps_away);
wn_plain_outcome wn_search_wave(wn_plain *search, int64_t most_moves, uint64_t most_work);

/* Declines unless merging equal rows and columns leaves at most one cell in `least_gain`. */
wn_plain_outcome wn_search_lines(wn_plain *search, int64_t least_gain);

/* Sets `*breaks` to the fewest that reach a goal, or to WEND_NONE if none do, but may stop counting
 * at `enough`. Returns false if the run stops, or if `most_work` is spent before the query's
 * budget has proved too small. */
bool wn_flood(const wn_task *task, uint64_t most_work, int64_t enough, int64_t *breaks);
