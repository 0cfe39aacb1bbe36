/* The table of a single junction. The rules of a route all stand here: it passes a junction by two
 * of its corridors or not at all, and has one corridor at each of its ends. */
#include "exact/carving/table.h"

/* It is left out, or passed by two of four corridors. */
enum { MOST_STATES = 1 + 6 };

wn_cluster_extent wn_junction_extent(const wn_reduced_graph *graph, int32_t junction) {
    int32_t node = graph->junctions[junction].node;
    return (wn_cluster_extent){.dark = wn_node_colour(graph->region, node),
                               .walls = wn_walls_at(graph->region, node)};
}

/* The colours alternate along a corridor, so the first cell is dark if its junction is light. */
wn_cluster_extent wn_corridor_extent(const wn_reduced_graph *graph, int32_t corridor) {
    const wn_corridor *way = &graph->corridors[corridor];
    return (wn_cluster_extent){.dark =
                                   (way->moves - wn_junction_extent(graph, way->ends[0]).dark) / 2,
                               .walls = way->walls};
}

static void count_cells(const wn_program *program, wn_cluster_extent cells, wn_state *state) {
    state->value += program->measure.from * cells.dark;
    state->tag += (uint32_t)cells.walls;
}

/* Passes the junction by two corridors, or by one and WEND_NONE at an end of the route. */
static void add_passage(wn_program *program, int32_t junction, int32_t first, int32_t second) {
    const wn_carving *carving = program->carving;
    const wn_reduced_graph *graph = &carving->graph;
    const int32_t corridors[] = {first, second};
    const unsigned slots[] = {carving->slots[first],
                              second == WEND_NONE ? WN_ROUTE_END : carving->slots[second]};
    wn_state state = {0};
    count_cells(program, wn_junction_extent(graph, junction), &state);
    for (int i = 0; i < 2 && corridors[i] != WEND_NONE; i++) {
        wn_flip_mate(&state, slots[i], slots[!i]);
        if (graph->corridors[corridors[i]].ends[0] == junction)
            count_cells(program, wn_corridor_extent(graph, corridors[i]), &state);
    }
    wn_table *table = &program->tables[junction];
    if (state.tag <= (uint32_t)graph->region->max_breaks) table->states[table->count++] = state;
}

bool wn_tabulate_junction(wn_program *program, int32_t junction) {
    const wn_junction *at = &program->carving->graph.junctions[junction];
    const bool has_terms = program->measure.counts || program->measure.terms > 1;
    wn_table *table = &program->tables[junction];
    *table = (wn_table){.words = has_terms, .limbs = 1, .bits = 1};
    if (!wn_table_take(program->run, table, MOST_STATES)) return false;
    if (junction >= WN_END_JUNCTIONS) table->states[table->count++] = (wn_state){0};
    for (int32_t i = 0; i < at->degree; i++) {
        if (junction < WN_END_JUNCTIONS)
            add_passage(program, junction, at->corridors[i], WEND_NONE);
        for (int32_t k = 0; k < i && junction >= WN_END_JUNCTIONS; k++)
            add_passage(program, junction, at->corridors[i], at->corridors[k]);
    }
    for (uint32_t i = 0; i < table->count * table->words; i++) table->terms[i] = 1;
    return wn_spend(program->run, 30);
}
