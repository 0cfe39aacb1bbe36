/* Counts routes that are little longer than the shortest, on a map of any width, by extending all
 * of them a move at a time. The work is exponential in the moves that they have to spare. */
#pragma once

#include "exact/count/numbers.h"
#include "exact/count/walks.h"

/* A state of trails.c, as far as a route that is traced needs it. */
typedef struct wn_trail_step {
    int32_t node;
    bool is_end;             /* a route of the window may end here */
    uint32_t next[WN_SIDES]; /* the state after each move, by its number in the next layer; or
                                UINT32_MAX */
} wn_trail_step;

/* The states after one number of moves. */
typedef struct wn_trail_layer {
    size_t first_step;
    size_t first_limb; /* of the ways to finish from each of them */
    uint32_t count;
    uint32_t width;
} wn_trail_layer;

/* Each route is one path through the layers. */
typedef struct wn_trail_graph {
    WN_LIST(wn_trail_layer) layers;
    WN_LIST(wn_trail_step) steps;
    WN_LIST(uint64_t) limbs;
    wn_numbers before; /* for each state of the first layer, the routes from those before it */
} wn_trail_graph;

/* Counts each length of the window, whose least is no less than that of a walk. Unless `kept` is
 * NULL, it lays out the layers and steps there. False if the run stops, or the work exceeds the
 * cap. */
bool wn_count_trails(wn_run *run, const wn_region *region, const wn_walks *to_goal,
                     wn_window window, uint64_t work_cap, wn_trail_graph *kept, wn_counts *counts);

/* Counts the ways to finish from each step, from the last layer back. */
bool wn_trail_graph_weigh(wn_run *run, wn_trail_graph *graph);

/* After that: writes the route with this place among all, into a path with room for it. It uses up
 * the place. */
bool wn_trail_graph_route(wn_run *run, const wn_trail_graph *graph, uint64_t *place, size_t width,
                          wn_path *path);
