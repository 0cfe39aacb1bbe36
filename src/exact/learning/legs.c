/* The order of the checkpoints. Leg 0 begins at the start, and leg k + 1 where the route leaves
 * checkpoint k. A leg spreads along the taken links, both from where it begins and from where it
 * ends, and a link between two different legs is forbidden.
 *
 * That a node lies on a leg is a variable, and not only a fact about a fragment. So a learned
 * clause can say "not with leg 3 here", whichever way the leg came. */
#include "exact/learning/rules.h"

bool wn_legs_open(wn_route_model *model) {
    if (!model->legs) return true;
    model->leg_of = wn_sat_take(&model->sat, model->region->count, sizeof(int32_t));
    for (int32_t node = 0; model->leg_of && node < model->region->count; node++)
        model->leg_of[node] = WEND_NONE;
    return model->leg_of;
}

static wn_literal on_leg(const wn_route_model *model, int32_t node, int32_t leg) {
    return wn_literal_of(model->first_leg + (node << model->leg_bits) + leg);
}

static int32_t node_of(const wn_route_model *model, wn_literal literal) {
    return (wn_variable_of(literal) - model->first_leg) >> model->leg_bits;
}

static bool is_checkpoint(const wn_route_model *model, int32_t node) {
    return model->region->rules[node].checkpoint != WEND_NONE;
}

/* That a route is on `leg` as it enters a node, or as it leaves it. */
static wn_literal on_leg_at(const wn_route_model *model, int32_t node, int32_t leg, bool leaves) {
    int32_t checkpoint = model->region->rules[node].checkpoint;
    if (checkpoint == WEND_NONE) return on_leg(model, node, leg);
    return leg == checkpoint + leaves ? WN_ALWAYS : WN_NEVER;
}

static int32_t leg_at(const wn_route_model *model, int32_t node, bool leaves) {
    int32_t checkpoint = model->region->rules[node].checkpoint;
    return checkpoint == WEND_NONE ? model->leg_of[node] : checkpoint + leaves;
}

/* Under `link`, a node that is `known` to be on a leg puts the other on it too. */
static bool spread(wn_sat *sat, wn_literal link, wn_literal known, wn_literal other) {
    if (wn_sat_true(sat, link)) return wn_imply(sat, other, (wn_cause){link, known});
    return !wn_sat_false(sat, other) ||
           wn_imply(sat, wn_not(link), (wn_cause){known, wn_not(other)});
}

/* A move along `link` stays on one leg. */
static bool check_move(wn_route_model *model, int32_t from, int32_t to, wn_literal link) {
    wn_sat *sat = &model->sat;
    if (wn_sat_false(sat, link)) return true;
    int32_t before = leg_at(model, from, true);
    int32_t after = leg_at(model, to, false);
    sat->steps += 3;
    if (before == after) return true;
    if (after == WEND_NONE)
        return spread(sat, link, on_leg_at(model, from, before, true), on_leg(model, to, before));
    if (before == WEND_NONE)
        return spread(sat, link, on_leg_at(model, to, after, false), on_leg(model, from, after));
    return wn_imply(
        sat, wn_not(link),
        (wn_cause){on_leg_at(model, from, before, true), on_leg_at(model, to, after, false)});
}

/* Only at a checkpoint does the direction of a move matter. */
static bool check_side(wn_route_model *model, int32_t node, int side) {
    const wn_node_literals *own = &model->nodes[node];
    int32_t other = model->region->links[node][side];
    if (wn_sat_false(&model->sat, own->links[side])) return true;
    if (!is_checkpoint(model, node) && !is_checkpoint(model, other))
        return check_move(model, node, other, own->links[side]);
    return check_move(model, node, other, own->leaves[side]) &&
           check_move(model, other, node, model->nodes[other].leaves[wn_opposite_side(side)]);
}

static bool check_hub(wn_route_model *model, int32_t node, int end) {
    wn_literal link = model->nodes[node].links[WN_SIDES + end];
    if (wn_sat_false(&model->sat, link) || is_checkpoint(model, node)) return true;
    int32_t leg = end == WN_START ? 0 : model->legs - 1;
    int32_t known = model->leg_of[node];
    if (known == WEND_NONE) return spread(&model->sat, link, WN_ALWAYS, on_leg(model, node, leg));
    return known == leg ||
           wn_imply(&model->sat, wn_not(link), (wn_cause){on_leg(model, node, known), WN_ALWAYS});
}

bool wn_legs_take_link(wn_route_model *model, int32_t link) {
    const wn_region *region = model->region;
    int32_t node = wn_variable_end(model, link, 0);
    int32_t other = wn_variable_end(model, link, 1);
    if (other >= region->count) return check_hub(model, node, other - region->count);
    return check_side(model, node, region->links[node][0] == other ? 0 : 1);
}

/* That a node is not on a leg spreads along the taken links too. */
static bool keep_off_leg(wn_route_model *model, int32_t node, int32_t leg) {
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t other = model->region->links[node][side];
        wn_cause cause = {model->nodes[node].links[side], wn_not(on_leg(model, node, leg))};
        if (wn_sat_true(&model->sat, cause.kind) && !is_checkpoint(model, other) &&
            !wn_imply(&model->sat, wn_not(on_leg(model, other, leg)), cause))
            return false;
    }
    return true;
}

static bool put_on_leg(wn_route_model *model, int32_t node, int32_t leg) {
    wn_cause cause = {on_leg(model, node, leg), WN_ALWAYS};
    if (model->leg_of[node] != WEND_NONE)
        return wn_imply(&model->sat, wn_not(on_leg(model, node, model->leg_of[node])), cause);
    model->leg_of[node] = leg;
    return wn_imply(&model->sat, wn_not(model->nodes[node].skipped), cause);
}

bool wn_legs_take(wn_route_model *model, wn_literal literal) {
    int32_t node = node_of(model, literal);
    int32_t leg = wn_variable_of(literal) - wn_variable_of(on_leg(model, node, 0));
    WN_ASSERT(!is_checkpoint(model, node));
    if ((literal & 1) && model->leg_of[node] != WEND_NONE) return true;
    if (!(literal & 1 ? keep_off_leg(model, node, leg) : put_on_leg(model, node, leg)))
        return false;
    for (int side = 0; side < WN_SIDES; side++)
        if (!check_side(model, node, side)) return false;
    return check_hub(model, node, WN_START) && check_hub(model, node, WN_GOAL);
}

void wn_legs_undo(wn_route_model *model, wn_literal literal) {
    int32_t node = node_of(model, literal);
    if (literal == on_leg(model, node, model->leg_of[node])) model->leg_of[node] = WEND_NONE;
}
