/* The transition of the frontier dynamic program (Knuth's Simpath), apart from how states are kept.
 *
 * A sweep visits the cells in order. Its frontier is the edges from visited cells to the others.
 * Cut there, a route falls into pieces, and all that matters for the rest of it is which frontier
 * edges are used and how the pieces pair them. Pieces cannot cross, so the pairs nest as brackets
 * do. A piece that holds an end of the route has one edge on the frontier, and no partner:
 *
 *     S-+ +---+     two pieces among the visited cells
 *       | |   |
 *     . E ( . )     their state: WN_UNUSED, WN_TO_END, WN_OPENS, WN_UNUSED, WN_CLOSES */
#pragma once

#include "base/bits.h"

/* A state has one plug, of two bits, for each frontier edge; the leftmost is lowest. */
typedef enum wn_plug { WN_UNUSED, WN_TO_END, WN_CLOSES, WN_OPENS } wn_plug;

enum { WN_MOST_PLUGS = 31 };

/* Visiting a cell replaces its inputs, the edges from earlier cells, which lie side by side on the
 * frontier, by its outputs, the edges to later cells. */
typedef struct wn_transition {
    uint8_t at; /* the first of those edges */
    uint8_t inputs;
    uint8_t outputs;
    uint8_t ends_before; /* how many of the route's ends have been visited */
    bool is_end;
    bool is_wall;
} wn_transition;

typedef struct wn_successors {
    uint64_t plugs[2];
    int count;
    bool first_skips; /* whether plugs[0] leaves the cell off the route; any other uses it */
} wn_successors;

WN_INLINE wn_plug wn_plug_at(uint64_t plugs, int at) { return (wn_plug)(plugs >> 2 * at & 3); }

WN_INLINE uint64_t wn_with_plug(uint64_t plugs, int at, wn_plug plug) {
    return (plugs & ~(UINT64_C(3) << 2 * at)) | (uint64_t)plug << 2 * at;
}

WN_INLINE uint64_t wn_plug_pair(int at, wn_plug left, wn_plug right) {
    return wn_with_plug(wn_with_plug(0, at, left), at + 1, right);
}

WN_INLINE int wn_depth_change(wn_plug plug) { return (plug == WN_OPENS) - (plug == WN_CLOSES); }

/* The other bracket of the pair. */
WN_INLINE int wn_partner(uint64_t plugs, int at) {
    int direction = wn_depth_change(wn_plug_at(plugs, at));
    for (int depth = direction; depth;) {
        at += direction;
        depth += wn_depth_change(wn_plug_at(plugs, at));
    }
    return at;
}

/* The plugs with the step's inputs taken out, and its outputs unused. */
WN_INLINE uint64_t wn_plugs_past(wn_transition step, uint64_t plugs) {
    uint64_t right = plugs >> 2 * (step.at + step.inputs);
    return (plugs & wn_low_bits(2 * step.at)) | right << 2 * (step.at + step.outputs);
}

/* The piece that arrives at `at` meets another, whose plug is `other`, and its far end takes over
 * that plug. If both lead to ends the route is whole, and no piece may be left over. */
WN_INLINE wn_successors wn_join_pieces(wn_transition step, uint64_t plugs, int at, wn_plug other) {
    if (wn_plug_at(plugs, at) == WN_TO_END)
        return (wn_successors){.count = wn_plugs_past(step, plugs) == 0};
    plugs = wn_with_plug(plugs, wn_partner(plugs, at), other);
    return (wn_successors){.plugs = {wn_plugs_past(step, plugs)}, .count = 1};
}

/* Every state that can follow. The sweep starts with no plugs, and a route ends it with none. */
WN_INLINE wn_successors wn_transition_apply(wn_transition step, uint64_t plugs) {
    uint64_t inputs = plugs >> 2 * step.at & wn_low_bits(2 * step.inputs);
    wn_plug left = wn_plug_at(inputs, 0), right = wn_plug_at(inputs, 1);
    uint64_t rest = wn_plugs_past(step, plugs);
    int edges = (left != WN_UNUSED) + (right != WN_UNUSED) + step.is_end;
    if (edges == 0) {
        bool whole = step.ends_before == 2 && !plugs;
        uint64_t pair = (uint64_t)(WN_OPENS | WN_CLOSES << 2) << 2 * step.at;
        return (wn_successors){{rest, rest | pair}, 1 + (step.outputs == 2 && !whole), true};
    }
    if (edges == 1) {
        uint64_t plug = (uint64_t)(step.is_end ? WN_TO_END : left | right) << 2 * step.at;
        return (wn_successors){{rest | plug, rest | plug << 2}, step.outputs, false};
    }
    if (edges == 3 || (left == WN_OPENS && right == WN_CLOSES)) return (wn_successors){0};
    if (step.is_end) return wn_join_pieces(step, plugs, step.at + !left, WN_TO_END);
    if (left == WN_CLOSES && right == WN_OPENS) return (wn_successors){.plugs = {rest}, .count = 1};
    if (left == WN_TO_END || (left == WN_OPENS && right == WN_OPENS))
        return wn_join_pieces(step, plugs, step.at + 1, left);
    return wn_join_pieces(step, plugs, step.at, right);
}
