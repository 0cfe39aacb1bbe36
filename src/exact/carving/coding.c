#include "exact/carving/coding.h"

enum { LEAST_MATE_BITS = 5, FLOW_BITS = 2, MOST_FIELD_BITS = 31, BITS_IN_WORD = 63 };

/* Takes the narrowest field with a value for each slot and each leg. */
static void lay_out_fields(wn_coding *coding) {
    const unsigned flow_bits = coding->has_flow ? FLOW_BITS : 0;
    for (unsigned bits = LEAST_MATE_BITS + flow_bits; bits <= MOST_FIELD_BITS; bits++) {
        const unsigned in_word = BITS_IN_WORD / bits;
        coding->mate_bits = bits - flow_bits;
        coding->mate_mask = (unsigned)wn_low_bits(coding->mate_bits);
        coding->field_mask = (unsigned)wn_low_bits(bits);
        if (2 * in_word + (unsigned)coding->legs > coding->mate_mask) continue;
        coding->slots = 2 * in_word;
        for (unsigned i = 0; i < coding->slots; i++)
            coding->places[i + 1] = (uint8_t)(i / in_word * 64 + i % in_word * bits);
        return;
    }
}

static bool ends_are_alike(wn_run *run, const wn_region *region) {
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        if (wn_may_start(region, node) != wn_may_end(region, node)) return false;
    return true;
}

bool wn_coding_of(wn_run *run, const wn_reduced_graph *graph, wn_coding *coding) {
    const wn_region *region = graph->region;
    const bool free_start = region->start == WN_NO_NODE, free_goal = region->goal == WN_NO_NODE;
    *coding = (wn_coding){.legs = region->checkpoint_count + 1,
                          .max_breaks = region->max_breaks,
                          .free_ends = free_start + free_goal,
                          .all_ends = free_start * WN_FREE_START + free_goal * WN_FREE_GOAL,
                          .step = wn_region_step(region)};
    int64_t nodes = graph->junction_count;
    for (int32_t i = 0; region->rules && i < graph->corridor_count && wn_spend(run, 1); i++) {
        coding->has_flow |= graph->corridors[i].passes[0] != graph->corridors[i].passes[1];
        nodes += graph->corridors[i].moves - 1;
    }
    const int64_t loops = wn_max(0, graph->corridor_count - graph->junction_count);
    coding->branching = coding->free_ends && loops < graph->junction_count
                            ? (double)loops / graph->junction_count
                            : 1;
    coding->has_no_route = region->fills && nodes < region->count;
    coding->is_reversible = coding->free_ends == 2 && coding->legs == 1 && !coding->has_flow &&
                            ends_are_alike(run, region);
    if (coding->is_reversible) coding->all_ends = 2 * WN_FREE_START;
    if ((uint32_t)region->max_breaks < WN_FREE_START / 2) lay_out_fields(coding);
    return !wn_stopped(run);
}

/* A route's moves are twice its dark cells, less those among its two ends. */
static int32_t moves_of_no_weight(const wn_coding *coding, const wn_region *region) {
    return coding->step == 1 ? -1
                             : -wn_end_colour(region, WN_START) - wn_end_colour(region, WN_GOAL);
}

int64_t wn_weight_of_moves(const wn_coding *coding, const wn_region *region, int64_t moves) {
    return (moves - moves_of_no_weight(coding, region)) / coding->step;
}

int32_t wn_moves_of_weight(const wn_coding *coding, const wn_region *region, int64_t weight) {
    return (int32_t)(weight * coding->step + moves_of_no_weight(coding, region));
}
