/* Builds the graph. Sight is mutual, so each corner looks only east and south. */
#include "shortest/octile/graph.h"

enum { EAST_SOUTH_AND_WEST = 0x1f };

/* Lists each pair of corners that see each other once. Those from corner i end at `ends[i]`.
 * `first_edge` counts each corner's edges. */
static bool find_sights(wn_graph *graph, wn_run *run, wn_view *view, uint32_t *ends,
                        uint32_t *first_edge) {
    const wn_cells *cells = &graph->corners.cells;
    for (size_t corner = 0; corner < cells->count; corner++) {
        size_t kept = view->count;
        if (!wn_look_around(&graph->corners, run, cells->items[corner], EAST_SOUTH_AND_WEST, view))
            return false;
        for (size_t i = kept; i < view->count; i++) {
            wn_sight sight = view->items[i];
            if (sight.headings == wn_heading_set(WN_HEADING_WEST)) continue;
            view->items[kept++] = sight;
            first_edge[corner]++;
            first_edge[sight.corner]++;
        }
        if (kept > INT32_MAX) return false;
        view->count = kept;
        ends[corner] = (uint32_t)kept;
    }
    return true;
}

static wn_edge edge_of(const wn_graph *graph, uint32_t from, wn_sight sight, unsigned open) {
    const wend_cell *cells = graph->corners.cells.items;
    wn_move_counts moves = wn_moves_between(cells[from], cells[sight.corner], WEND_DIAGONAL_CLEAR);
    return (wn_edge){sight.corner, (uint16_t)moves.straight, (uint16_t)moves.diagonal,
                     (uint8_t)sight.headings, (uint8_t)wn_onward(sight.headings, open)};
}

/* `first_edge` comes in as each corner's count of edges. */
static bool add_edges(wn_graph *graph, wn_run *run, const wn_view *view, const uint32_t *ends,
                      uint32_t *first_edge) {
    const wn_cells *cells = &graph->corners.cells;
    const wend_map *map = graph->corners.map;
    uint8_t *open = wn_take(run, cells->count, 1);
    if (!open) return false;
    for (size_t corner = 0; corner < cells->count; corner++) {
        if (!wn_spend(run, 2)) return false;
        open[corner] = (uint8_t)wn_neighbours(map, map->open, cells->items[corner]);
        first_edge[corner + 1] += first_edge[corner];
    }
    for (uint32_t corner = 0, i = 0; corner < cells->count; corner++)
        for (; i < ends[corner]; i++) {
            if (!wn_spend(run, 4)) return false;
            wn_sight sight = view->items[i];
            wn_sight back = {corner, wn_turned(sight.headings, 4)};
            graph->edges[--first_edge[corner]] = edge_of(graph, corner, sight, open[sight.corner]);
            graph->edges[--first_edge[sight.corner]] =
                edge_of(graph, sight.corner, back, open[corner]);
        }
    return true;
}

/* Along an edge the region stays the same, and no landmark comes closer by more than its length. */
static bool wn_graph_is_valid(const wn_graph *graph) {
    for (size_t from = 0; from < graph->corners.cells.count; from++) {
        const wn_node *node = &graph->nodes[from];
        for (uint32_t i = 0; i < node->edge_count * WN_LANDMARKS; i++) {
            const wn_edge *edge = &graph->edges[node->first_edge + i / WN_LANDMARKS];
            int64_t closer = node->distances.to[i % WN_LANDMARKS] -
                             graph->nodes[edge->to].distances.to[i % WN_LANDMARKS];
            if (graph->region[edge->to] != graph->region[from] || closer > wn_edge_length(edge))
                return false;
        }
    }
    return true;
}

static void *take_zeroed(wn_run *run, wn_heap *heap, size_t count, size_t size) {
    return wn_run_require(run, heap, wn_heap_take_zeroed(heap, count, size));
}

wn_graph *wn_graph_make(wn_run *run, wn_heap *heap, const wend_map *map) {
    if (wn_max(map->rows, map->cols) > UINT16_MAX) return NULL;
    wn_graph *graph = take_zeroed(run, heap, 1, sizeof *graph);
    if (!graph || !wn_corners_reset(&graph->corners, run, heap, map, (wend_cell){-1, -1}) ||
        !wn_corners_complete(&graph->corners, run))
        return NULL;
    size_t count = graph->corners.cells.count;
    uint32_t *first_edge = wn_take_zeroed(run, count + 1, sizeof *first_edge);
    graph->region = take_zeroed(run, heap, count, sizeof *graph->region);
    graph->nodes = take_zeroed(run, heap, count, sizeof *graph->nodes);

    uint64_t mark = wn_heap_mark(&run->scratch);
    wn_view view = {.range = INT32_MAX};
    uint32_t *ends = wn_take(run, count, sizeof *ends);
    if (wn_stopped(run) || !find_sights(graph, run, &view, ends, first_edge)) return NULL;
    graph->edges = take_zeroed(run, heap, 2 * view.count + WN_EDGES_A_LINE, sizeof *graph->edges);
    if (!graph->edges || !add_edges(graph, run, &view, ends, first_edge)) return NULL;
    wn_heap_rewind(&run->scratch, mark);
    if (!wn_place_landmarks(graph, run, first_edge)) return NULL;
    WN_ASSERT(wn_graph_is_valid(graph));
    return graph;
}
