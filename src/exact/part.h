/* What is known about the lengths of the routes through one region of the chain. */
#ifndef WN_EXACT_PART_H
#define WN_EXACT_PART_H

#include "exact/count/junctions.h"
#include "exact/engines/hunt.h"
#include "exact/frontier/frontier.h"

typedef struct wn_part {
    wend_question question; /* exact needs a route of any length, longest one, and lengths none */
    wn_region region;
    int32_t offset; /* the moves of the map's shortest route before it enters this part */
    wn_path shortest;
    wn_path longest;        /* the longest known */
    wn_length_set found;    /* these lengths have a route */
    wn_length_set possible; /* and no others than these can have one */
    wn_length_set wanted;   /* the undecided lengths that bear on the question */
    wn_proof proof;         /* of the highest possible length */
    int32_t period;         /* as in period.h */
    wn_seeds seeds;         /* in exact: for every length found, but for those of a sweep */

    wn_frontier *sweep;     /* NULL until it is planned */
    wn_junctions junctions; /* planned with it; its work is UINT64_MAX if it is of no more use */
} wn_part;

/* Takes over the region. `shortest` is a shortest route through it. Here and below, false means
 * that the run has stopped. */
bool wn_part_open(wn_run *run, wn_part *part, wend_question question, const wn_region *region,
                  const wend_cell *shortest, int32_t moves);

/* Tells a hunt what is known, and learns what it has found. The second works on a stopped run. */
void wn_part_brief(const wn_part *part, wn_hunt *hunt);
bool wn_part_debrief(wn_run *run, wn_part *part, wn_hunt *hunt);

/* Learns of one route, and of the wanted lengths that it stretches to. */
bool wn_part_learn(wn_run *run, wn_part *part, wn_path path);

/* No route has more than `at_most` moves. */
void wn_part_cap(wn_part *part, int32_t at_most, wn_proof proof);

/* Writes a route of a length that was found. The question must be exact. */
bool wn_part_route(wn_run *run, const wn_part *part, int32_t moves, wend_cell *cells);

#endif
