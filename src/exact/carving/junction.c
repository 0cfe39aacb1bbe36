/* The table of a single junction. The rules of a route all stand here: it passes a junction by two
 * of its corridors or not at all, and has one corridor at each of its ends. */
#include <string.h>

#include "exact/carving/table.h"

/* It is left out, or passed by two of four corridors in either order, or is either end. */
enum { MOST_STATES = 1 + 4 * 3 + 2 * 4 };

typedef struct leaf {
    const wn_carving *carving;
    int32_t junction;
    int32_t checkpoint; /* its place among them, or WEND_NONE */
    unsigned required;  /* a bit for each of its corridors that the route must take */
    wn_from from;
    wn_end_ways ends;
    wn_table *table;
} leaf;

static wn_cluster_extent extent_of_node(const wn_carving *carving, int32_t junction) {
    const wn_region *region = carving->graph.region;
    const int32_t node = carving->graph.junctions[junction].node;
    return (wn_cluster_extent){.weight = carving->coding.step == 1 || wn_node_colour(region, node),
                               .walls = wn_walls_at(region, node)};
}

/* The colours alternate along a corridor, so the first cell is dark if its junction is light. */
static wn_cluster_extent extent_of_corridor(const wn_carving *carving, const wn_corridor *way) {
    return (wn_cluster_extent){.weight =
                                   (way->moves - extent_of_node(carving, way->ends[0]).weight) /
                                   carving->coding.step,
                               .walls = way->walls,
                               .arrows = way->passes[0] != way->passes[1]};
}

/* The cells of the junction, and those of the chosen corridors that belong to it. */
static wn_cluster_extent extent_with(const wn_carving *carving, int32_t junction, unsigned chosen) {
    const wn_reduced_graph *graph = &carving->graph;
    wn_cluster_extent extent = extent_of_node(carving, junction);
    for (; chosen; chosen &= chosen - 1) {
        const wn_corridor *way =
            &graph->corridors[graph->junctions[junction].corridors[wn_lowest_bit(chosen)]];
        if (way->ends[0] == junction)
            extent = wn_extent_of_both(extent, extent_of_corridor(carving, way), 0);
    }
    return extent;
}

wn_cluster_extent wn_junction_extent(const wn_carving *carving, int32_t junction) {
    const wn_region *region = carving->graph.region;
    const wn_junction *at = &carving->graph.junctions[junction];
    wn_cluster_extent extent = extent_with(carving, junction, (unsigned)wn_low_bits(at->degree));
    extent.width = at->degree + wn_is_end(region, at->node);
    extent.junctions = 1;
    extent.checkpoints = wn_checkpoint_at(region, at->node) != WEND_NONE;
    return extent;
}

/* Below, a way is one of the junction's corridors, by its place in the junction's list. */
static int32_t corridor_of(const leaf *l, int way) {
    return l->carving->graph.junctions[l->junction].corridors[way];
}

static bool may_flow(const leaf *l, int way, unsigned flow) {
    const wn_corridor *corridor = &l->carving->graph.corridors[corridor_of(l, way)];
    return corridor->passes[(corridor->ends[0] == l->junction) == (flow == WN_ENTERS)];
}

static unsigned slot_of(const leaf *l, int way) { return l->carving->slots[corridor_of(l, way)]; }

static unsigned terminal_of(const leaf *l, int32_t leg) {
    return l->carving->coding.mate_mask - (unsigned)leg;
}

static void set_mate(const leaf *l, wn_state *state, int way, unsigned mate, unsigned flow) {
    const wn_coding *coding = &l->carving->coding;
    wn_flip_field(coding, state, slot_of(l, way),
                  mate | (coding->has_flow ? flow : 0) << coding->mate_bits);
}

/* `chosen` has a bit for each way that the state takes. */
static void add_state(const leaf *l, wn_state state, unsigned chosen, uint64_t count) {
    const wn_cluster_extent cells = extent_with(l->carving, l->junction, chosen);
    state.value = l->from * cells.weight;
    state.tag += (uint32_t)cells.walls;
    if (cells.walls > l->carving->coding.max_breaks || !count || (l->required & ~chosen)) return;
    l->table->bits = (uint32_t)wn_max(l->table->bits, wn_highest_bit(count) + 1);
    l->table->terms[l->table->count] = count;
    l->table->states[l->table->count++] = state;
}

/* A passage that may be walked both ways is one state, except through a checkpoint. */
static void add_passages(const leaf *l, int first, int second) {
    const int ways[] = {first, second};
    const bool may[] = {may_flow(l, first, WN_ENTERS) && may_flow(l, second, WN_LEAVES),
                        may_flow(l, second, WN_ENTERS) && may_flow(l, first, WN_LEAVES)};
    const bool is_checkpoint = l->checkpoint != WEND_NONE;
    const bool is_either = may[0] && may[1] && !is_checkpoint;
    for (int i = 0; i < 2 - is_either; i++) {
        const int in = ways[i], out = ways[!i];
        wn_state state = {0};
        if (!may[i]) continue;
        set_mate(l, &state, in, is_checkpoint ? terminal_of(l, l->checkpoint) : slot_of(l, out),
                 is_either ? 0 : WN_ENTERS);
        set_mate(l, &state, out, is_checkpoint ? terminal_of(l, l->checkpoint + 1) : slot_of(l, in),
                 is_either ? 0 : WN_LEAVES);
        add_state(l, state, 1U << first | 1U << second, 1);
    }
}

/* An end on a checkpoint leaves out the first leg, or the last. */
static void add_end(const leaf *l, int way, int end) {
    const wn_coding *coding = &l->carving->coding;
    const int32_t skipped = l->checkpoint != WEND_NONE;
    const int32_t leg = end == WN_START ? skipped : coding->legs - 1 - skipped;
    const unsigned flow = end == WN_START ? WN_LEAVES : WN_ENTERS;
    WN_ASSERT(!skipped || leg == l->checkpoint + (end == WN_START));
    if (!may_flow(l, way, flow)) return;
    wn_state state = {.tag = coding->all_ends & (end == WN_START ? WN_FREE_START : WN_FREE_GOAL)};
    if (coding->is_reversible) state.tag = WN_FREE_START;
    set_mate(l, &state, way, terminal_of(l, leg), flow);
    add_state(l, state, 1U << way, state.tag ? l->ends.one : 1);
}

static void add_both_ends(const leaf *l) {
    WN_ASSERT(l->carving->coding.is_reversible);
    wn_state state = {.tag = l->carving->coding.all_ends};
    for (int way = 0; way < 2; way++) set_mate(l, &state, way, terminal_of(l, 0), 0);
    add_state(l, state, 3, l->ends.both);
}

static void add_states(const leaf *l) {
    const wn_region *region = l->carving->graph.region;
    const wn_junction *at = &l->carving->graph.junctions[l->junction];
    const bool is_end = wn_is_end(region, at->node);
    if (!is_end && !region->fills && l->checkpoint == WEND_NONE)
        l->table->count = 1; /* the empty state, which is in place */
    for (int way = 0; way < at->degree; way++) {
        if (wn_may_start(region, at->node)) add_end(l, way, WN_START);
        if (wn_may_end(region, at->node) && !l->carving->coding.is_reversible)
            add_end(l, way, WN_GOAL);
        for (int other = 0; other < way && !is_end; other++) add_passages(l, way, other);
    }
    if (l->ends.both && at->degree) add_both_ends(l);
}

bool wn_tabulate_junction(wn_program *program, int32_t junction) {
    const wn_carving *carving = program->carving;
    const wn_region *region = carving->graph.region;
    const wn_junction *at = &carving->graph.junctions[junction];
    const bool has_terms = program->measure.counts || program->measure.terms > 1;
    wn_state states[MOST_STATES];
    uint64_t counts[MOST_STATES];
    states[0] = (wn_state){0};
    counts[0] = 1;
    wn_table made = {states, counts, .words = has_terms, .limbs = 1, .bits = 1};
    leaf l = {carving,
              junction,
              wn_checkpoint_at(region, at->node),
              0,
              program->measure.from,
              carving->end_ways ? carving->end_ways[at->node] : (wn_end_ways){1, 0},
              &made};
    for (int way = 0; way < at->degree && region->fills; way++)
        l.required |= (unsigned)(carving->graph.corridors[at->corridors[way]].moves > 1) << way;
    if (!carving->coding.has_no_route) add_states(&l);

    wn_table *table = &program->tables[junction];
    *table = made;
    if (!wn_table_take(program->run, table, made.count)) return false;
    memcpy(table->states, states, made.count * sizeof *states);
    memcpy(table->terms, counts, (size_t)made.count * made.words * sizeof *counts);
    return wn_spend(program->run, 30);
}

void wn_note_passage(const wn_program *program, int32_t junction, uint32_t number, bool *taken,
                     int32_t *first) {
    const wn_carving *carving = program->carving;
    const wn_junction *at = &carving->graph.junctions[junction];
    const wn_state *state = &program->tables[junction].states[number];
    for (int32_t i = 0; i < at->degree; i++)
        taken[at->corridors[i]] =
            wn_mate(&carving->coding, state, carving->slots[at->corridors[i]]) != WN_NO_MATE;
    if (state->tag & WN_FREE_START) *first = junction;
}
