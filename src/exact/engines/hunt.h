/* What every engine has in common: it hunts for routes of the wanted lengths through one region,
 * a slice of work at a time, and reports what it finds and what it rules out. */
#ifndef WN_EXACT_ENGINES_HUNT_H
#define WN_EXACT_ENGINES_HUNT_H

#include "exact/length_set.h"
#include "exact/region.h"

/* A route, and the range of lengths that wn_stretch brings it to. */
typedef struct wn_seed {
    wn_path path;
    int32_t least;
    int32_t most;
} wn_seed;

typedef struct wn_seeds {
    wn_seed *items;
    size_t count;
    size_t capacity;
} wn_seeds;

/* The kinds of argument that bound a length, from the plainest. */
typedef enum wn_proof { WN_BY_COLOURS, WN_BY_MATCHING, WN_BY_SEARCH } wn_proof;

typedef struct wn_hunt {
    wn_run *run;
    const wn_region *region;
    wn_path shortest;
    wn_path longest;      /* the longest known when the slice began */
    wn_length_set wanted; /* only ever loses members, within a slice and from one to the next */
    uint64_t until;       /* the work of `run` at which the slice ends */

    int32_t best;   /* the moves of the longest route known */
    wn_path record; /* that route, if it was found since the hunt was last cleared */
    wn_seeds seeds;
    int32_t at_most; /* no route is longer */
    wn_proof proof;  /* of that */
    wn_length_set ruled_out;
} wn_hunt;

typedef struct wn_engine {
    /* Its state, in the scratch memory of the hunt's run. NULL means that the run has stopped. */
    void *(*open)(wn_hunt *hunt);

    /* Works while wn_hunt_goes_on, or somewhat longer, and takes up there when next called. */
    void (*work)(void *state, wn_hunt *hunt);
} wn_engine;

/* Any length: bends a route towards it. Proves nothing. */
extern const wn_engine wn_reroute_engine;

/* Lengths above the best: covers the region with a route and cycles, and joins them. */
extern const wn_engine wn_cover_engine;

/* Complete, from the top down: branch and cut on a linear programme. */
extern const wn_engine wn_branch_engine;

/* Complete, for any length: a pruned depth-first search. */
extern const wn_engine wn_search_engine;

/* A hunt that wants nothing yet, with room up to `at_most`. It borrows the region and the route.
 * False means that the run has stopped. */
bool wn_hunt_open(wn_hunt *hunt, wn_run *run, const wn_region *region, wn_path shortest,
                  int32_t at_most);

/* Drops the seeds and the record. */
void wn_hunt_clear(wn_hunt *hunt);

WN_INLINE bool wn_hunt_goes_on(const wn_hunt *hunt) {
    return hunt->run->progress.work < hunt->until && !wn_stopped(hunt->run) &&
           !wn_set_is_empty(&hunt->wanted);
}

/* The least wanted length that is longer than every known route, or WEND_NONE. */
WN_INLINE int32_t wn_hunt_next_record(const wn_hunt *hunt) {
    return wn_set_at_least(&hunt->wanted, (int64_t)hunt->best + 1);
}

/* Takes note of a route, which is copied if it proves anything new. False means that the run has
 * stopped. */
bool wn_hunt_offer(wn_hunt *hunt, wn_path path);

/* No route has more than `moves` moves. */
void wn_hunt_cap(wn_hunt *hunt, int32_t moves, wn_proof proof);

/* No length from `moves` up that is still wanted has a route. */
void wn_hunt_exhaust(wn_hunt *hunt, int32_t moves);

/* Like wn_grow. The list takes over the seed's route. */
bool wn_seeds_add(wn_run *run, wn_seeds *seeds, wn_seed seed);

#endif
