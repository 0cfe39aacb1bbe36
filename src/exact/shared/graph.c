#include "exact/shared/graph.h"

/* Each corridor is met from both ends, and kept at the lower. */
static void add_corridor(wn_reduced_graph *graph, wn_run *run, const int32_t *junction_at,
                         int32_t junction, int side) {
    wn_passage passage =
        wn_follow_corridor(run, graph->region, graph->junctions[junction].node, side);
    if (junction_at[passage.end] <= junction) return;
    wn_corridor corridor = {{junction, junction_at[passage.end]},
                            side,
                            passage.moves,
                            passage.walls,
                            {passage.passes[0], passage.passes[1]}};
    for (int which = 0; which < 2; which++) {
        wn_junction *end = &graph->junctions[corridor.ends[which]];
        end->corridors[end->degree++] = graph->corridor_count;
    }
    graph->corridors[graph->corridor_count++] = corridor;
}

bool wn_graph_of_region(wn_run *run, const wn_region *region, wn_reduced_graph *graph) {
    WN_ASSERT(wn_region_is_valid(region) && (region->rules || region->start != region->goal));
    size_t count = (size_t)wn_junction_count(run, region);
    const bool has_start = region->start != WN_NO_NODE;
    *graph = (wn_reduced_graph){.region = region,
                                .junction_count = has_start + (region->goal != WN_NO_NODE)};
    int32_t *junction_at = wn_take(run, region->count, sizeof *junction_at);
    graph->junctions = wn_take_zeroed(run, count, sizeof *graph->junctions);
    graph->corridors = wn_take(run, 2 * count, sizeof *graph->corridors);
    for (int32_t node = 0; node < region->count && wn_spend(run, 3); node++) {
        if (wn_is_end(region, node)) junction_at[node] = has_start && node == region->goal;
        else if (wn_is_junction(region, node)) junction_at[node] = graph->junction_count++;
        else junction_at[node] = WN_NO_NODE;
        if (junction_at[node] != WN_NO_NODE) graph->junctions[junction_at[node]].node = node;
    }
    for (int32_t junction = 0; junction < graph->junction_count && wn_spend(run, 20); junction++)
        for (int side = 0; side < WN_SIDES; side++)
            if (region->links[graph->junctions[junction].node][side] != WN_NO_NODE)
                add_corridor(graph, run, junction_at, junction, side);
    wn_release(run, junction_at);
    return !wn_stopped(run);
}

/* Writes the nodes of a corridor, both ends included, in the order that leads away from `from`. */
static bool lay_corridor(wn_run *run, const wn_reduced_graph *graph, const wn_corridor *corridor,
                         int32_t from, int32_t *nodes) {
    int32_t node = graph->junctions[corridor->ends[0]].node;
    int side = corridor->side;
    for (int32_t i = 0; wn_spend(run, 2); i++) {
        nodes[from == corridor->ends[0] ? i : corridor->moves - i] = node;
        if (i == corridor->moves) return true;
        if (i > 0) side = wn_side_onward(graph->region, node, side);
        node = graph->region->links[node][side];
    }
    return false;
}

bool wn_path_of_corridors(wn_run *run, const wn_reduced_graph *graph, const bool *taken,
                          int32_t first, int32_t moves, wn_path *path) {
    path->moves = 0;
    for (int32_t junction = first, came_by = WEND_NONE; path->moves < moves;) {
        const int32_t *onward = graph->junctions[junction].corridors;
        while (!taken[*onward] || *onward == came_by) onward++;
        came_by = *onward;
        const wn_corridor *corridor = &graph->corridors[came_by];
        if (!lay_corridor(run, graph, corridor, junction, path->nodes + path->moves)) return false;
        path->moves += corridor->moves;
        junction = wn_far_end(graph, came_by, junction);
    }
    WN_ASSERT(path->moves == moves && wn_path_is_valid(graph->region, *path));
    return true;
}
