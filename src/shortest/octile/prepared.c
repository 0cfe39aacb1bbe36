/* On a prepared map only the two ends look around. The other sights are listed, and landmarks
 * sharpen the estimate. */
#include "shortest/octile/search.h"

enum { EDGES_AT_ONCE = 32 };

/* Marks the corners in the goal's view, and works out the goal's distances from theirs. */
static void link_goal(wn_corner_search *s) {
    const wn_graph *graph = s->graph;
    const wn_corner_tile *tile = wn_corner_tile_at(s->corners, s->run, s->goal);
    for (int i = 0; i < WN_LANDMARKS; i++) s->goal_distances.to[i] = WN_FAR;
    for (size_t k = 0; k < s->view.count; k++) {
        uint32_t corner = s->view.items[k].corner;
        int64_t length = wn_octile(graph->corners.cells.items[corner], s->goal);
        for (int i = 0; i < WN_LANDMARKS; i++) {
            int64_t known = graph->nodes[corner].distances.to[i];
            s->goal_distances.to[i] = wn_min(s->goal_distances.to[i], known + length);
        }
    }
    if (wn_is_corner(tile, s->goal))
        s->goal_distances = graph->nodes[wn_corner_number(tile, s->goal)].distances;
    if (graph->region[s->view.items[0].corner] != graph->largest_region)
        s->goal_distances = (wn_landmark_distances){{0}};
    for (size_t k = 0; k < s->view.count; k++)
        wn_label_of(s, s->view.items[k].corner)->sees_goal = true;
}

/* First picks out the edges that lead on, without a branch, so that their ends load together. */
WN_INLINE bool follow_edges(wn_corner_search *s, uint32_t corner, const wn_corner_label *at) {
    const wn_node *nodes = s->graph->nodes;
    const wn_edge *edges = s->graph->edges + nodes[corner].first_edge;
    for (int64_t left = nodes[corner].edge_count; left > 0; left -= EDGES_AT_ONCE) {
        if (!wn_spend(s->run, EDGES_AT_ONCE) ||
            !wn_queue_reserve(&s->memory->queue, s->run, &s->task->keep->heap, EDGES_AT_ONCE))
            return false;
        uint16_t picked[EDGES_AT_ONCE] = {0};
        int count = 0;
        const int64_t batch = wn_min(left, EDGES_AT_ONCE);
        for (int i = 0; i < batch; i++) {
            picked[count] = (uint16_t)i;
            count += !(edges[i].headings & ~at->onward);
        }
        for (int i = 0; i < count; i++) {
            __builtin_prefetch(&nodes[edges[picked[i]].to]);
            __builtin_prefetch(&s->memory->labels[edges[picked[i]].to]);
        }
        for (int i = 0; i < count; i++) {
            const wn_edge *edge = &edges[picked[i]];
            wn_offer(s, corner, edge->to, at->so_far + wn_edge_length(edge), edge->onward);
        }
        edges += batch;
    }
    return true;
}

void wn_search_prepared(wn_corner_search *s) {
    const wn_graph *graph = s->graph;
    s->view.range = INT32_MAX;
    wn_begin_round(s);
    if (!wn_look_from(s, s->goal, WN_ANY_HEADING) || !s->view.count) return;
    uint32_t region = graph->region[s->view.items[0].corner];
    link_goal(s);
    if (!wn_look_from(s, s->start, WN_ANY_HEADING) || !s->view.count ||
        graph->region[s->view.items[0].corner] != region)
        return;
    wn_offer_view(s, WN_FROM_START, s->start, 0);
    uint32_t corner = 0;
    wn_corner_label at;
    while (wn_next_corner(s, &corner, &at) && follow_edges(s, corner, &at)) continue;
}
