/* Landmarks lie in the largest region, each as far as can be from those before it. */
#include "shortest/octile/graph.h"
#include "shortest/weighted/queue.h"

typedef struct survey {
    wn_graph *graph;
    wn_run *run;
    const uint32_t *first_edge;
    size_t count; /* of corners */
    wn_queue *queue;
    int64_t *distance;   /* by corner, from the latest landmark */
    int64_t *to_nearest; /* of all the landmarks */
} survey;

/* Numbers the regions from 1, and gives the last corner that was reached in the largest. */
static bool number_regions(const survey *s, uint32_t *remote) {
    const wn_graph *graph = s->graph;
    wn_run *run = s->run;
    size_t count = s->count;
    uint32_t *reached = wn_take(run, count, sizeof *reached);
    if (!reached) return false;
    size_t largest = 0;
    for (uint32_t first = 0; first < count; first++) {
        if (graph->region[first]) continue;
        size_t size = 0;
        reached[size++] = first;
        graph->region[first] = first + 1;
        for (size_t i = 0; i < size; i++) {
            const uint32_t *edges = &s->first_edge[reached[i]];
            if (!wn_spend(run, 2 + edges[1] - edges[0])) return false;
            for (uint32_t edge = edges[0]; edge < edges[1]; edge++) {
                uint32_t to = graph->edges[edge].to;
                if (!graph->region[to]) reached[size++] = to;
                graph->region[to] = first + 1;
            }
        }
        if (size > largest) *remote = reached[size - 1];
        if (size > largest) largest = size;
    }
    wn_release(run, reached);
    return true;
}

/* Dijkstra's algorithm. An entry's column holds the headings by which to go on. */
static bool measure_from(survey *s, uint32_t landmark) {
    const wn_graph *graph = s->graph;
    wn_run *run = s->run;
    for (size_t i = 0; i < s->count; i++) s->distance[i] = WN_FAR;
    s->distance[landmark] = 0;
    wn_queue_clear(s->queue);
    if (!wn_queue_reserve(s->queue, run, &run->scratch, 1)) return false;
    wn_queue_push(s->queue, (wn_key){0, 0}, (wend_cell){0, WN_ANY_HEADING}, landmark);
    wn_queue_entry entry;
    while (wn_queue_pop(s->queue, run, &WN_NO_KEY, &entry)) {
        int64_t so_far = s->distance[entry.note];
        if (so_far != (int64_t)entry.key.high) continue;
        const uint32_t *edges = &s->first_edge[entry.note];
        if (!wn_spend(run, 8 + edges[1] - edges[0]) ||
            !wn_queue_reserve(s->queue, run, &run->scratch, edges[1] - edges[0]))
            return false;
        for (const wn_edge *edge = graph->edges + edges[0]; edge < graph->edges + edges[1];
             edge++) {
            int64_t sum = so_far + wn_edge_length(edge);
            if ((edge->headings & ~entry.cell.col) | (sum >= s->distance[edge->to])) continue;
            s->distance[edge->to] = sum;
            wn_fetch_edges(graph, s->first_edge[edge->to]);
            wn_queue_push(s->queue, (wn_key){0, (uint64_t)sum}, (wend_cell){0, edge->onward},
                          edge->to);
        }
    }
    return !wn_stopped(run);
}

/* Keeps the distances, and returns the corner for the next landmark. */
static uint32_t record(survey *s, int landmark) {
    uint32_t farthest = 0;
    int64_t most = -1;
    for (uint32_t i = 0; i < s->count && wn_spend(s->run, 1); i++) {
        if (s->distance[i] == WN_FAR) continue;
        s->graph->nodes[i].distances.to[landmark] = s->distance[i];
        s->to_nearest[i] = landmark ? wn_min(s->to_nearest[i], s->distance[i]) : s->distance[i];
        if (s->to_nearest[i] <= most) continue;
        most = s->to_nearest[i];
        farthest = i;
    }
    return farthest;
}

bool wn_place_landmarks(wn_graph *graph, wn_run *run, const uint32_t *first_edge) {
    const wn_cells *cells = &graph->corners.cells;
    if (!cells->count) return true;
    for (size_t i = 0; i < cells->count && wn_spend(run, 8); i++)
        graph->nodes[i] = (wn_node){.cell = cells->items[i],
                                    .first_edge = first_edge[i],
                                    .edge_count = first_edge[i + 1] - first_edge[i]};
    survey s = {graph, run, first_edge, cells->count,
                .queue = wn_take_zeroed(run, 1, sizeof(wn_queue))};
    uint32_t next = 0;
    if (!s.queue || !number_regions(&s, &next)) return false;
    graph->largest_region = graph->region[next];
    s.distance = wn_take(run, s.count, sizeof *s.distance);
    s.to_nearest = wn_take(run, s.count, sizeof *s.to_nearest);
    for (int landmark = 0; landmark < WN_LANDMARKS; landmark++) {
        if (wn_stopped(run) || !measure_from(&s, next)) return false;
        next = record(&s, landmark);
    }
    return !wn_stopped(run);
}
