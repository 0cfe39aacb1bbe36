/* The routes of a region, as Boolean variables and the rules among them.
 *
 * Two more nodes, the hubs, close a route into a cycle: one has a link to each node where it may
 * start, and the other to each where it may end. There is a variable for whether
 *   - a link is taken, in either direction;
 *   - a node is skipped, unless the route fills the region;
 *   - a link is taken in a given direction (an arc), if there are arrows;
 *   - a node is near a given stop, if there are checkpoints.
 * A route gives each of them one value. So the solutions and the routes match one to one.
 *
 *   sums.c       two links at each node that is not skipped; directions, lengths and breaks
 *   fragments.c  no cycle but the whole route
 *   stops.c      the checkpoints in order
 *   flow.c       enough nodes of each colour, in every part of the region
 *
 * The first three alone make every solution a route. The last finds conflicts sooner. */
#pragma once

#include "exact/learning/sat/sat.h"
#include "exact/shared/region.h"

/* A node's links: one on each side, and one to each hub. */
enum { WN_START_SLOT = WN_SIDES + WN_START, WN_GOAL_SLOT = WN_SIDES + WN_GOAL, WN_NODE_SLOTS };

enum {
    WN_BY_SUM = WN_BY_THEORY,          /* `data` is a bound */
    WN_BY_FRAGMENT = WN_BY_THEORY - 1, /* the link that made it */
    WN_BY_CUT = WN_BY_THEORY - 2       /* a place in `cuts` */
};

/* What is known of a node from the start. Whatever it lacks is WN_NEVER. */
typedef struct wn_node_literals {
    wn_literal links[WN_NODE_SLOTS];
    wn_literal skipped;
    wn_literal leaves[WN_SIDES]; /* the arcs, which are set only with arrows */
} wn_node_literals;

typedef struct wn_addend {
    wn_literal literal;
    int32_t weight; /* 1 or 2 */
} wn_addend;

/* The weights of its true terms add up to at least `least` and at most `most`. */
typedef struct wn_sum {
    int32_t first, count; /* in `terms` */
    int32_t least, most;
    int32_t total; /* of all its weights */
} wn_sum;

/* Bound 2 s is the most of sum s, and 2 s + 1 its least. A variable is in at most so many sums. */
enum { WN_MOST_SUMS = 5 };

/* The sums of a variable. Each has the bound that it comes nearer to when the variable is true. */
typedef struct wn_variable_uses {
    int32_t count;
    struct {
        int32_t bound, weight;
    } in[WN_MOST_SUMS];
} wn_variable_uses;

/* The first sums are one for each node, one for each hub, and the skipped nodes of each colour. A
 * link or a skip is in two of those, which are its ends. */
typedef struct wn_sums {
    wn_sum *items;
    int32_t count;
    wn_addend *terms;
    int32_t term_count;
    int32_t *slack; /* how far each bound is from being broken */
    wn_variable_uses *uses;
} wn_sums;

/* A fragment is a chain of taken links, and is known at its two tips. */
typedef struct wn_fragment_tip {
    int32_t mate; /* the other tip */
    int32_t nodes;
} wn_fragment_tip;

/* The two fragments that a taken link joined. The first tip is WN_NO_NODE if a conflict came first.
 */
typedef struct wn_fragment_joint {
    int32_t tips[2]; /* those away from the link */
    int32_t nodes[2];
} wn_fragment_joint;

typedef struct wn_fragments {
    wn_fragment_tip *tips;     /* for each node and hub */
    wn_fragment_joint *joints; /* for each link */
} wn_fragments;

typedef struct wn_near_stops {
    bool is_stop; /* then it is near just itself */
    uint8_t count;
    int32_t stops[2];
} wn_near_stops;

typedef struct wn_colour_flow {
    uint8_t *amounts; /* of each link and skip */
    int32_t *loads;   /* of each sum that those are in */
    int32_t *pending; /* the sums whose load may be out of bounds */
    int32_t pending_count;
    bool *is_pending;
} wn_colour_flow;

/* Room for one search over the nodes, hubs and colours at a time. */
typedef struct wn_visit {
    uint64_t *stamps; /* `stamp` for those that it has reached */
    uint64_t stamp;
    int32_t *queue;
    int32_t *came_by;
} wn_visit;

typedef struct wn_route_model {
    wn_sat sat;
    const wn_region *region;
    wn_window window;
    int start_colour;
    bool has_arrows;
    wn_node_literals *nodes;
    int32_t first_skip, first_arc, first_near; /* variables; the links come first */
    int stop_bits; /* each node has variables for 2 to this many stops */
    int32_t seen;  /* how much of the trail the rules have taken in */
    wn_sums sums;
    wn_fragments fragments;
    wn_colour_flow flow;
    wn_near_stops *near; /* for each node and hub; NULL without checkpoints */
    wn_visit visit;
    WN_LIST(wn_literal) cuts; /* reasons that were written out; see rules.h */
    int32_t *route;
} wn_route_model;

/* The words of the clause store. Tests lower it. */
enum { WN_STORE_WORDS = 1 << 21 };

/* The routes that start on one colour and have a length in the window, whose two ends have the
 * parity of them all. The model must stay where it is. */
bool wn_route_model_open(wn_route_model *model, wn_run *run, const wn_region *region,
                         int start_colour, wn_window window, size_t store_words);

void wn_route_model_close(wn_route_model *model);

/* Leaves out the lengths that are not in this window, and keeps what was learned. Some must stay,
 * and no solution may have been passed. */
void wn_route_model_narrow(wn_route_model *model, wn_window window);

/* The route of the solution just found. It lasts until the next call. */
wn_path wn_route_model_solution(wn_route_model *model);

WN_INLINE int32_t wn_hub(const wn_route_model *model, int end) {
    return model->region->count + end;
}
WN_INLINE int32_t wn_colour_sum(const wn_route_model *model, int colour) {
    return model->region->count + 2 + colour;
}
WN_INLINE int32_t wn_network_size(const wn_route_model *model) { return model->region->count + 4; }

WN_INLINE int32_t wn_variable_end(const wn_route_model *model, int32_t variable, int which) {
    return model->sums.uses[variable].in[which].bound >> 1;
}
WN_INLINE int32_t wn_other_end(const wn_route_model *model, int32_t variable, int32_t end) {
    return wn_variable_end(model, variable, 0) ^ wn_variable_end(model, variable, 1) ^ end;
}

WN_INLINE void wn_visit_begin(wn_visit *visit) { visit->stamp++; }
WN_INLINE void wn_visit_mark(wn_visit *visit, int32_t node) { visit->stamps[node] = visit->stamp; }
WN_INLINE bool wn_visited(const wn_visit *visit, int32_t node) {
    return visit->stamps[node] == visit->stamp;
}
