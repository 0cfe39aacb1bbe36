/* One dynamic program that gives the longest route, every length, a route of one length, or counts.
 *
 * A carving decomposition (Seymour and Thomas, 1994) is a binary tree over the junctions of the
 * reduced graph. Each node is a cluster of junctions, and the union of its two halves. The
 * corridors that leave a cluster are its ports. Inside a cluster a route falls into pieces, and all
 * that matters outside is which ports are used and how the pieces pair them. That is a state:
 *
 *      +-------------------+
 *      |  S--+   +-----+   |     a cluster with five ports. One leads to an end of the route,
 *      +-----|---|--.--|--.+     two are paired with each other, and two are unused
 *
 * Each cluster gets a table of the states that occur, made by joining the tables of its halves. A
 * route is exactly one choice of a state for every cluster, so whatever is carried along the joins
 * describes all the routes. The work is linear in the junctions and exponential in the ports of the
 * widest cluster, which search/ makes few. A cluttered map has narrow clusters even when every
 * straight line across it is long. coding.h says what the rules of a region add to a state.
 *
 * Each question returns false if the run stops, or if making the tables takes more than `work_cap`
 * (UINT64_MAX for no cap). It cannot resume, and leaves its scratch for the caller to rewind. */
#pragma once

#include "exact/carving/coding.h"
#include "exact/count/numbers.h"
#include "exact/shared/length_set.h"

/* What a state carries. It has a term for each of the first few lengths that reach it, counted from
 * the shortest or from the longest. Dropping the others loses nothing: any way to finish the route
 * serves the first length too, so they would end outside the same window of the whole route. */
typedef enum wn_from { WN_FROM_LONGEST = -1, WN_ANY_LENGTH, WN_FROM_SHORTEST } wn_from;

typedef struct wn_measure {
    wn_from from;
    int32_t
        terms; /* lengths, a step of the coding apart. WN_ANY_LENGTH puts them all into one term */
    bool counts; /* a term is a number of routes, and not just a bit */

    /* All zero, or the only lengths that are wanted. What cannot lead to one is then left out. */
    wn_window wanted;
} wn_measure;

/* What the work on a cluster depends on. */
typedef struct wn_cluster_extent {
    int32_t width; /* its ports, and one for each fixed end inside it */
    int32_t junctions;
    int32_t weight; /* of all its cells. Those of a corridor belong to its lower junction */
    int32_t walls;
    int32_t checkpoints;
    int32_t arrows; /* corridors that can be taken in one direction only */
} wn_cluster_extent;

/* The extent of a union, with so many corridors between its halves. */
WN_INLINE wn_cluster_extent wn_extent_of_both(wn_cluster_extent a, wn_cluster_extent b,
                                              int32_t between) {
    return (wn_cluster_extent){a.width + b.width - 2 * between,
                               a.junctions + b.junctions,
                               a.weight + b.weight,
                               a.walls + b.walls,
                               a.checkpoints + b.checkpoints,
                               a.arrows + b.arrows};
}

typedef struct wn_cluster {
    int32_t halves[2]; /* the one with more junctions first */
    uint32_t slots;    /* a bit for each port */
    wn_cluster_extent extent;
} wn_cluster;

/* For a node that stands for many cells (count/fold.h): the ways for a route to come by one of its
 * corridors and end there, and for the route's two ends to come by both. */
typedef struct wn_end_ways {
    uint64_t one, both;
} wn_end_ways;

typedef struct wn_carving {
    wn_reduced_graph graph;
    wn_coding coding;
    const wn_end_ways
        *end_ways; /* NULL, or for each node. Only all lengths together can then be counted */
    wn_cluster *clusters; /* each junction alone, then each union after its halves; or NULL */
    uint8_t *slots;       /* of each corridor; NULL unless the clusters are narrow enough to use */

    /* For the search */
    int32_t attempts;
    uint64_t spent;
    double gain;   /* the factor by which the last attempt cut the work */
    bool is_final; /* no more attempts could help */
} wn_carving;

WN_INLINE int32_t wn_root_of(const wn_carving *carving) {
    return 2 * carving->graph.junction_count - 2;
}

/* Starts without a decomposition, and borrows the region. After a failure it never finds one. */
bool wn_carving_open(wn_run *run, const wn_region *region, wn_carving *carving);

/* Searches for a better one while that is likely to pay, and `spent` stays within `most_spent`. */
bool wn_carving_improve(wn_run *run, wn_carving *carving, wn_measure measure, uint64_t most_spent);

/* About the work of a question. It is UINT64_MAX without slots, and then no question
 * may be asked. */
uint64_t wn_carving_work(wn_run *run, const wn_carving *carving, wn_measure measure);

/* Whether that estimate is near the truth. Breaks, checkpoints, arrows, a fill and wanted lengths
 * can all make the work far less. */
bool wn_carving_work_is_sure(const wn_region *region, const wn_coding *coding, wn_measure measure);

/* Adds to `lengths` those in the measure's window that have a route, and perhaps a few more. */
bool wn_carving_lengths(wn_run *run, const wn_carving *carving, wn_measure measure,
                        uint64_t work_cap, wn_length_set *lengths);

/* A route of a length in the window, which must have one. With WEND_NONE it is of the window's
 * first length, or has 0 moves if the region has no route. The path must have room for its nodes.
 */
bool wn_carving_route(wn_run *run, const wn_carving *carving, wn_measure measure, uint64_t work_cap,
                      int32_t moves, wn_path *path);

/* Counts the routes of each length in `window`, which the measure must cover; or with WN_ANY_LENGTH
 * all routes as one number. It reports its progress, and stops at once if the memory limit is far
 * too low. Unless `kept` is NULL, it keeps there what wn_program_trace needs. */
struct wn_program;
bool wn_carving_count(wn_run *run, const wn_carving *carving, wn_measure measure, wn_window window,
                      uint64_t work_cap, struct wn_program *kept, wn_counts *counts);
