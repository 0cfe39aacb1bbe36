/* A* from corner to corner: see corners.h for why that finds a shortest route. Time goes with the
 * corners near the route, and not with the cells. */
#ifndef WN_SHORTEST_OCTILE_SEARCH_H
#define WN_SHORTEST_OCTILE_SEARCH_H

#include "shortest/engines.h"
#include "shortest/octile/graph.h"
#include "shortest/weighted/queue.h"

#define WN_FROM_START UINT32_MAX

typedef struct wn_corner_label {
    int64_t so_far; /* the length of the best way from the start */
    int64_t ahead;  /* a lower bound on the way to the goal */
    uint32_t parent;
    uint16_t round; /* the rest is stale unless this is the search's */
    uint8_t onward; /* see wn_onward */
    bool sees_goal;
} wn_corner_label;

/* Stays in the solver. */
typedef struct wn_corner_memory {
    wn_corners corners;
    wn_queue queue;
    wn_corner_label *labels; /* by corner */
    size_t label_count;
    size_t label_capacity;
    uint16_t round;
} wn_corner_memory;

typedef struct wn_corner_search {
    const wn_task *task;
    wn_run *run;
    wn_corner_memory *memory;
    const wn_graph *graph; /* NULL on a map that is not prepared */
    wn_corners *corners;
    wn_view view;
    wend_cell start;
    wend_cell goal;
    wn_landmark_distances goal_distances;
    wn_key best;   /* the length of the best route so far, in the high word */
    uint32_t last; /* its last corner */
    bool reach_is_checked;
} wn_corner_search;

/* Each sets `best` and `last`, unless there is no route or the run stops. */
void wn_search_prepared(wn_corner_search *s);
void wn_search_unprepared(wn_corner_search *s);

/* Forgets all labels. */
void wn_begin_round(wn_corner_search *s);

/* Fills the view, and makes room to offer it. False means that the run has stopped. */
bool wn_look_from(wn_corner_search *s, wend_cell cell, unsigned headings);
void wn_offer_view(wn_corner_search *s, uint32_t parent, wend_cell from, int64_t so_far);

/* Asks a flood, once. False if the query has its no, or the run has stopped. */
bool wn_has_route(wn_corner_search *s);

WN_INLINE wn_corner_label *wn_label_of(wn_corner_search *s, uint32_t corner) {
    wn_corner_label *at = &s->memory->labels[corner];
    if (at->round == s->memory->round) return at;
    int64_t ahead = 0;
    if (s->graph) {
        const wn_node *node = &s->graph->nodes[corner];
        wn_fetch_edges(s->graph, node->first_edge);
        ahead = wn_octile(node->cell, s->goal);
        for (int i = 0; i < WN_LANDMARKS; i++)
            ahead = wn_max(ahead, wn_abs(node->distances.to[i] - s->goal_distances.to[i]));
    } else {
        ahead = wn_octile(s->corners->cells.items[corner], s->goal);
    }
    *at = (wn_corner_label){.so_far = WN_FAR, .ahead = ahead, .round = s->memory->round};
    return at;
}

WN_INLINE void wn_offer(wn_corner_search *s, uint32_t parent, uint32_t corner, int64_t so_far,
                        unsigned onward) {
    wn_corner_label *at = wn_label_of(s, corner);
    /* A shortest route on from here suits every shortest way in. */
    at->onward &= so_far == at->so_far ? (uint8_t)onward : WN_ANY_HEADING;
    if (so_far >= at->so_far) return;
    at->so_far = so_far;
    at->parent = parent;
    at->onward = (uint8_t)onward;
    wn_queue_push(&s->memory->queue, (wn_key){0, (uint64_t)(so_far + at->ahead)}, (wend_cell){0, 0},
                  corner);
}

/* Takes the next corner that could still shorten the route. */
WN_INLINE bool wn_next_corner(wn_corner_search *s, uint32_t *corner, wn_corner_label *at) {
    wn_queue_entry entry;
    do {
        if (!wn_queue_pop(&s->memory->queue, s->run, &s->best, &entry)) return false;
        *corner = entry.note;
        *at = s->memory->labels[entry.note];
    } while ((int64_t)entry.key.high != at->so_far + at->ahead);
    if (at->sees_goal) {
        int64_t length = at->so_far + wn_octile(s->corners->cells.items[*corner], s->goal);
        if ((uint64_t)length < s->best.high) {
            s->best = (wn_key){0, (uint64_t)length};
            s->last = *corner;
        }
    }
    return true;
}

#endif
