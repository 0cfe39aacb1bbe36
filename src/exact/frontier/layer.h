/* A layer is the states of a sweep after one visit, with the arcs that lead to them from the layer
 * before. Each question carries values of its own along the arcs.
 *
 * A partial route has a size: the cells that it used, or else those that it skipped. The colours of
 * the pieces' ends fix its parity, so the state keeps that, and a value holds half the size. */
#pragma once

#include "exact/frontier/frontier.h"
#include "exact/frontier/table.h"

/* Twice the number of the state that it leads to, plus what it adds to half the size. */
typedef uint32_t wn_arc;
#define WN_NO_ARC UINT32_MAX

typedef struct wn_layer {
    wn_state *states;  /* the plugs; and twice the breaks, plus the parity of the size */
    uint32_t count;    /* after the last visit, each is a whole route */
    wn_arc (*arcs)[2]; /* into this layer, from each state of the one before */
} wn_layer;

typedef struct wn_frontier_sweep {
    const wn_frontier *plan;
    wn_run *run;
    uint64_t deadline;
    bool size_is_skipped;
} wn_frontier_sweep;

/* False means that the run has stopped or the deadline has passed. */
bool wn_layer_first(const wn_frontier_sweep *sweep, wn_layer *layer);
bool wn_layer_next(const wn_frontier_sweep *sweep, size_t visit, const wn_layer *from,
                   wn_layer *to);

void wn_layer_release(wn_layer *layer, wn_run *run);

WN_INLINE uint32_t wn_size_parity(wn_state state) { return state.tag & 1; }
