/* The order of the stops. The first hub is stop 0, checkpoint k is stop k + 1, and the other hub is
 * the last. A node between two stops on the route is near both. Being near a stop spreads from it
 * along the taken links, and no node may be near two stops that differ by more than 1. Along a
 * route no stop comes twice, so they can only rise by 1 at a time.
 *
 * Nearness is a variable, and not only a fact about a fragment. So a learned clause can say "not if
 * stop 3 has got this far", whichever way it came. It needs no direction, and so spreads from a
 * checkpoint before it is known which of its two links the route enters by. */
#include "exact/learning/rules.h"

bool wn_stops_open(wn_route_model *model) {
    const wn_region *region = model->region;
    if (!region->checkpoint_count) return true;
    wn_near_stops *near = model->near = wn_sat_take(&model->sat, region->count + 2, sizeof *near);
    if (!near) return false;
    for (int32_t node = 0; node < region->count; node++) {
        bool is_stop = wn_checkpoint_at(region, node) != WEND_NONE;
        near[node] = (wn_near_stops){is_stop, is_stop, {wn_checkpoint_at(region, node) + 1}};
    }
    near[wn_hub(model, WN_START)] = (wn_near_stops){true, 1, {0}};
    near[wn_hub(model, WN_GOAL)] = (wn_near_stops){true, 1, {region->checkpoint_count + 1}};
    return true;
}

/* For a stop, only its own number may be asked about. */
static wn_literal is_near(const wn_route_model *model, int32_t node, int32_t stop) {
    if (model->near[node].is_stop) return WN_ALWAYS;
    return wn_literal_of(model->first_near + (node << model->stop_bits) + stop);
}

static int32_t node_of(const wn_route_model *model, wn_literal literal) {
    return (wn_variable_of(literal) - model->first_near) >> model->stop_bits;
}

static int32_t neighbour(const wn_route_model *model, int32_t node, int slot) {
    return slot < WN_SIDES ? model->region->links[node][slot] : wn_hub(model, slot - WN_SIDES);
}

/* A true literal by which a node cannot be near `stop`, or else WN_NEVER. */
static wn_literal clash(const wn_route_model *model, int32_t node, int32_t stop) {
    const wn_near_stops *near = &model->near[node];
    for (int i = 0; i < near->count; i++)
        if (wn_abs(near->stops[i] - stop) > 1) return is_near(model, node, near->stops[i]);
    return WN_NEVER;
}

/* Under `link`, the true literal `known` implies `other`. */
static bool spread(wn_sat *sat, wn_literal link, wn_literal known, wn_literal other) {
    if (wn_sat_true(sat, link)) return wn_imply(sat, other, (wn_cause){link, known});
    return !wn_sat_false(sat, other) ||
           wn_imply(sat, wn_not(link), (wn_cause){known, wn_not(other)});
}

bool wn_stops_take_link(wn_route_model *model, int32_t link) {
    for (int which = 0; which < 2; which++) {
        int32_t from = wn_variable_end(model, link, which);
        int32_t to = wn_variable_end(model, link, !which);
        const wn_near_stops *near = &model->near[from];
        for (int i = 0; i < near->count && !model->near[to].is_stop; i++)
            if (!spread(&model->sat, wn_literal_of(link), is_near(model, from, near->stops[i]),
                        is_near(model, to, near->stops[i])))
                return false;
    }
    return true;
}

static bool take_near(wn_route_model *model, int32_t node, int32_t stop) {
    wn_sat *sat = &model->sat;
    wn_literal known = is_near(model, node, stop);
    wn_cause cause = {known, WN_ALWAYS};
    if (!wn_imply(sat, wn_not(clash(model, node, stop)), cause)) return false;
    WN_ASSERT(model->near[node].count < 2);
    model->near[node].stops[model->near[node].count++] = stop;
    bool holds = wn_imply(sat, wn_not(model->nodes[node].skipped), cause);
    for (int slot = 0; holds && slot < WN_NODE_SLOTS; slot++) {
        wn_literal link = model->nodes[node].links[slot];
        if (wn_sat_false(sat, link)) continue;
        int32_t other = neighbour(model, node, slot);
        wn_literal against = clash(model, other, stop);
        holds = against == WN_NEVER ? spread(sat, link, known, is_near(model, other, stop))
                                    : wn_imply(sat, wn_not(link), (wn_cause){known, against});
    }
    return holds;
}

static bool take_not_near(wn_route_model *model, int32_t node, int32_t stop) {
    wn_literal known = wn_not(is_near(model, node, stop));
    for (int slot = 0; slot < WN_NODE_SLOTS; slot++) {
        wn_literal link = model->nodes[node].links[slot];
        if (wn_sat_false(&model->sat, link)) continue;
        int32_t other = neighbour(model, node, slot);
        if (model->near[other].is_stop && model->near[other].stops[0] != stop) continue;
        if (!spread(&model->sat, link, known, wn_not(is_near(model, other, stop)))) return false;
    }
    return true;
}

bool wn_stops_take(wn_route_model *model, wn_literal literal) {
    int32_t node = node_of(model, literal);
    WN_ASSERT(!model->near[node].is_stop);
    int32_t stop = wn_variable_of(literal) - wn_variable_of(is_near(model, node, 0));
    model->sat.steps += 6;
    return literal & 1 ? take_not_near(model, node, stop) : take_near(model, node, stop);
}

void wn_stops_undo(wn_route_model *model, wn_literal literal) {
    int32_t node = node_of(model, literal);
    wn_near_stops *near = &model->near[node];
    if (near->count && literal == is_near(model, node, near->stops[near->count - 1])) near->count--;
}
