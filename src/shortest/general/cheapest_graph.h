/* The graph of all cheapest routes: the states that lie on one, and the moves between them that
 * keep to one. Its memory is scratch. */
#pragma once

#include "shortest/general/rest.h"

typedef struct wn_graph_state {
    wend_cell cell;
    double cost;
    uint32_t before;     /* the state that found it, or WN_NO_NUMBER for a start */
    uint32_t first_move; /* its moves are those before `end_move` */
    uint32_t end_move;
    uint32_t turn; /* its place in `by_cost` */
    bool is_at_goal;
} wn_graph_state;

typedef struct wn_cheapest_graph {
    WN_LIST(wn_graph_state) states; /* the starts come first */
    uint32_t start_count;
    WN_LIST(uint32_t) moves;   /* the state that each leads to */
    WN_LIST(uint32_t) by_cost; /* every state, by rising cost */
    double slack;              /* by which rounding may have moved any cost */
} wn_cheapest_graph;

/* For a task whose answer has its route. False means that the run has stopped. */
bool wn_cheapest_graph_make(wn_cheapest_graph *graph, const wn_task *task);

/* Sets the bit of each of these cells that every route enters. They are keys from wn_place_key, of
 * cells in the graph, and it is quickest if they are in the order of a route. */
bool wn_mark_unavoidable(const wn_task *task, const wn_cheapest_graph *graph,
                         const wn_state_set *cells, uint64_t *plane);
