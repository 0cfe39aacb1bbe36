/* Forbids the link that would close a fragment into a cycle. The two hubs begin as one fragment,
 * which may be closed once it has nodes enough for a route.
 *
 * The reason is the shorter of two. One is the fragment's own links. The other says that no link
 * leaves its nodes, and so holds for every other way of joining them up. */
#include "exact/learning/rules.h"

bool wn_fragments_open(wn_route_model *model) {
    wn_fragments *fragments = &model->fragments;
    int32_t count = model->region->count;
    fragments->tips = wn_sat_take(&model->sat, count + 2, sizeof *fragments->tips);
    fragments->joints = wn_sat_take(&model->sat, model->first_skip, sizeof *fragments->joints);
    if (wn_stopped(model->sat.run)) return false;
    for (int32_t node = 0; node < count; node++) fragments->tips[node] = (wn_fragment_tip){node, 1};
    /* The hubs count as so many nodes that their fragment can be told from any other. */
    fragments->tips[wn_hub(model, WN_START)] = (wn_fragment_tip){wn_hub(model, WN_GOAL), count};
    fragments->tips[wn_hub(model, WN_GOAL)] = (wn_fragment_tip){wn_hub(model, WN_START), count};
    return true;
}

/* For `low` < `high`. */
static wn_literal link_between(const wn_route_model *model, int32_t low, int32_t high) {
    const wn_region *region = model->region;
    if (low >= region->count) return WN_NEVER;
    const wn_literal *links = model->nodes[low].links;
    if (high >= region->count) return links[WN_SIDES + high - region->count];
    return region->links[low][0] == high   ? links[0]
           : region->links[low][1] == high ? links[1]
                                           : WN_NEVER;
}

/* The link other than `came_by` that was taken at a node or a hub before `place`. */
static wn_literal link_onward(const wn_route_model *model, int32_t node, wn_literal came_by,
                              int32_t place) {
    const wn_addend *term = model->sums.terms + model->sums.items[node].first;
    while (term->literal == came_by || !wn_sat_was_false(&model->sat, wn_not(term->literal), place))
        term++;
    return term->literal;
}

/* The route is closed, with so many nodes. */
static bool skip_the_rest(wn_route_model *model, int32_t nodes, int32_t link) {
    int32_t count = model->region->count;
    if (nodes >= model->window.most + 1) return true;
    int32_t cut = wn_cut_begin(model, nodes + 1);
    if (cut == WEND_NONE) return true;
    int32_t place = model->sat.assignments[link].place + 1;
    wn_visit_begin(&model->visit);
    wn_literal came_by = WN_NEVER;
    for (int32_t node = wn_hub(model, WN_START); node != wn_hub(model, WN_GOAL);) {
        wn_visit_mark(&model->visit, node);
        came_by = link_onward(model, node, came_by, place);
        wn_cut_add(model, wn_not(came_by));
        node = wn_other_end(model, wn_variable_of(came_by), node);
    }
    wn_cause cause = wn_cut_end(model, cut);
    model->sat.steps += 2 * (uint64_t)count;
    for (int32_t node = 0; node < count; node++)
        if (!wn_visited(&model->visit, node) &&
            !wn_imply(&model->sat, model->nodes[node].skipped, cause))
            return false;
    return true;
}

bool wn_fragments_join(wn_route_model *model, int32_t link) {
    wn_fragment_tip *tips = model->fragments.tips;
    wn_fragment_tip one = tips[wn_variable_end(model, link, 0)];
    wn_fragment_tip other = tips[wn_variable_end(model, link, 1)];
    model->fragments.joints[link] =
        (wn_fragment_joint){{one.mate, other.mate}, {one.nodes, other.nodes}};
    if (one.mate == wn_variable_end(model, link, 1))
        return skip_the_rest(model, one.nodes - model->region->count, link);
    int32_t nodes = one.nodes + other.nodes;
    tips[one.mate] = (wn_fragment_tip){other.mate, nodes};
    tips[other.mate] = (wn_fragment_tip){one.mate, nodes};
    wn_literal closing = link_between(model, (int32_t)wn_min(one.mate, other.mate),
                                      (int32_t)wn_max(one.mate, other.mate));
    if (closing == wn_literal_of(link) || nodes - model->region->count > model->window.least)
        return true;
    return wn_imply(&model->sat, wn_not(closing), (wn_cause){WN_BY_FRAGMENT, link});
}

void wn_fragments_split(wn_route_model *model, int32_t link) {
    const wn_fragment_joint *joint = &model->fragments.joints[link];
    for (int which = 0; which < 2; which++)
        model->fragments.tips[joint->tips[which]] =
            (wn_fragment_tip){wn_variable_end(model, link, which), joint->nodes[which]};
}

/* Puts the nodes of the fragment that `link` made in the queue, and returns how many. Appends that
 * its links are not taken. */
static int32_t walk_fragment(wn_route_model *model, int32_t link, wn_literals *reason) {
    const wn_fragment_joint *joint = &model->fragments.joints[link];
    wn_visit *visit = &model->visit;
    int32_t both_hubs = wn_hub(model, WN_START) + wn_hub(model, WN_GOAL);
    int32_t place = model->sat.assignments[link].place + 1;
    wn_literal came_by = WN_NEVER;
    wn_visit_begin(visit);
    for (int32_t node = joint->tips[0], count = 1;; count++) {
        wn_visit_mark(visit, node);
        visit->queue[count - 1] = node;
        if (node == joint->tips[1]) return count;
        if (node >= model->region->count && !wn_visited(visit, both_hubs - node)) {
            node = both_hubs - node;
            continue;
        }
        came_by = link_onward(model, node, came_by, place);
        wn_add_literal(reason, wn_not(came_by));
        node = wn_other_end(model, wn_variable_of(came_by), node);
    }
}

/* Appends the links by which a route could get from the inner nodes of that fragment to the rest.
 */
static void find_border(const wn_route_model *model, int32_t count, wn_literals *border) {
    const wn_region *region = model->region;
    const wn_visit *visit = &model->visit;
    bool may_hold_route =
        !wn_visited(visit, wn_hub(model, WN_START)) && count > model->window.least;
    for (int32_t i = 1; i < count - 1; i++) {
        int32_t node = visit->queue[i];
        if (node >= region->count) continue;
        const wn_literal *links = model->nodes[node].links;
        for (int side = 0; side < WN_SIDES; side++)
            if (links[side] != WN_NEVER && !wn_visited(visit, region->links[node][side]))
                wn_add_literal(border, links[side]);
        if (may_hold_route && links[WN_START_SLOT] != WN_NEVER)
            wn_add_literal(border, links[WN_START_SLOT]);
    }
}

/* How many would be in a clause, or INT32_MAX unless all were false before `place`. A third link at
 * a node can be true, until the rules have got to it on the trail. */
static int32_t cost_of(const wn_sat *sat, wn_literals literals, int32_t place) {
    int32_t cost = 0;
    for (int32_t i = 0; i < literals.count; i++) {
        if (!wn_sat_was_false(sat, literals.items[i], place)) return INT32_MAX;
        cost += sat->assignments[wn_variable_of(literals.items[i])].level > 0;
    }
    return cost;
}

void wn_fragments_explain(wn_route_model *model, int32_t link, int32_t place, wn_literals *reason) {
    wn_literals own = {reason->items + reason->count, 0};
    int32_t count = walk_fragment(model, link, &own);
    model->sat.steps += 8 * (uint64_t)count;
    if (own.count > 2) {
        /* The first and last links would leave the two tips no room for a way out. */
        wn_literals border = {own.items + own.count, 0};
        wn_add_literal(&border, own.items[0]);
        wn_add_literal(&border, own.items[own.count - 1]);
        find_border(model, count, &border);
        if (cost_of(&model->sat, border, place) <= cost_of(&model->sat, own, place)) own = border;
    }
    for (int32_t i = 0; i < own.count; i++) wn_add_literal(reason, own.items[i]);
}
