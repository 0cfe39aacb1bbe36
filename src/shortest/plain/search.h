/* What the searches for plain rules share. plain.c says when each is used. */
#ifndef WN_SHORTEST_PLAIN_SEARCH_H
#define WN_SHORTEST_PLAIN_SEARCH_H

#include "query/answer.h"

typedef struct wn_plain {
    wn_run *run;
    const wend_map *map;
    wend_cell start;
    wend_cell goal; /* not solid */
    int64_t max_breaks;
    size_t most_bytes;   /* a search that would need more declines */
    wend_answer *answer; /* NULL when only the moves are wanted */

    /* Set by a search that finds a route. With an answer, the route is complete, and of
     * all the shortest it has the fewest breaks. */
    int64_t moves;
    wend_route *route;
} wn_plain;

typedef enum wn_outcome {
    WN_FOUND,
    WN_NO_ROUTE,
    WN_NOT_THAT_SHORT, /* no route is as short as this search looked for */
    WN_DECLINED        /* the search does not suit the map, or the run has stopped */
} wn_outcome;

/* Looks for a route that never steps away from the goal. */
wn_outcome wn_search_direct(wn_plain *search);

/* Looks for a route that steps away at most so many times, with max_breaks at most
 * WN_DETOUR_MOST_BREAKS. */
enum { WN_DETOUR_MOST_BREAKS = 15 };
wn_outcome wn_search_detours(wn_plain *search, int64_t most_steps_away);

/* Looks for a route of at most `most_moves`, with max_breaks at most WN_WAVE_MOST_BREAKS. */
enum { WN_WAVE_MOST_BREAKS = 127 };
wn_outcome wn_search_wave(wn_plain *search, int64_t most_moves);

/* Declines unless merging equal rows and columns leaves at most one cell in `least_gain`. */
wn_outcome wn_search_lines(wn_plain *search, int64_t least_gain);

#endif
