/* Builds the decomposition of the classic frontier method (Knuth's Simpath). One cluster takes in
 * the junctions one by one, along the longer side of the region. That suits an open strip. */
#include "exact/carving/search/tree.h"

/* A counting sort by row or by column. In each line the ends come first, and the others keep their
 * order, so a sweep is at most a few ports wider than a line. */
static int32_t *sort_junctions(wn_run *run, const wn_graph *graph) {
    const wend_cell *cells = graph->region->cells;
    const wn_bounding_box box = wn_box_around(cells, graph->region->count);
    const int32_t rows = box.most.row - box.least.row + 1, cols = box.most.col - box.least.col + 1;
    int32_t *order = wn_take(run, graph->junction_count, sizeof *order);
    int32_t *starts = wn_take_zeroed(run, (size_t)wn_max(rows, cols) + 1, sizeof *starts);
    for (int pass = 0; pass < 2 && wn_spend(run, graph->region->count); pass++) {
        for (int32_t i = 0; i < graph->junction_count && wn_spend(run, 1); i++) {
            wend_cell cell = cells[graph->junctions[i].node];
            int32_t line = rows >= cols ? cell.row - box.least.row : cell.col - box.least.col;
            if (pass == 0) starts[line + 1]++;
            else order[starts[line]++] = i;
        }
        for (int32_t line = 1; pass == 0 && line < wn_max(rows, cols) && wn_spend(run, 1); line++)
            starts[line] += starts[line - 1];
    }
    return wn_stopped(run) ? NULL : order;
}

bool wn_tree_build_straight(wn_tree *tree) {
    const int32_t *order = sort_junctions(tree->run, tree->graph);
    if (!order) return false;
    for (int32_t i = 1, swept = order[0]; i < tree->graph->junction_count; i++) {
        int32_t widest = tree->nodes[swept].extent.width + tree->nodes[order[i]].extent.width;
        if (widest > WN_WIDEST_CLUSTER || !wn_tree_add(tree, swept, order[i])) return false;
        swept = tree->count - 1;
    }
    return true;
}
