/* The rules that count. Each is a sum of literals between two bounds:
 *
 *     at a node                 its links + 2 skipped = 2
 *     at a hub                  its links = 1
 *     for a colour              2 skipped, over its nodes = twice what the window leaves
 *     a link, with arrows       one way + the other + not taken = 1
 *     a node, with arrows       ways out + skipped = 1, and the same for ways in
 *     breaks                    walls not skipped + links through thin walls <= the budget
 *
 * A route alternates colours, so its length fixes how many nodes of each it enters. */
#include "exact/learning/rules.h"

static void begin_sum(wn_sums *sums, int32_t least, int32_t most) {
    sums->items[sums->count++] = (wn_sum){sums->term_count, 0, least, most, 0};
}

WN_INLINE void add_term(wn_sums *sums, wn_literal literal, int32_t weight) {
    if (literal == WN_NEVER) return;
    wn_variable_uses *uses = &sums->uses[wn_variable_of(literal)];
    WN_ASSERT(literal != WN_ALWAYS && uses->count < WN_MOST_SUMS);
    uses->in[uses->count].bound = 2 * (sums->count - 1) + (literal & 1);
    uses->in[uses->count++].weight = weight;
    sums->terms[sums->term_count++] = (wn_addend){literal, weight};
    sums->items[sums->count - 1].count++;
    sums->items[sums->count - 1].total += weight;
}

static void add_network(wn_route_model *model) {
    wn_sums *sums = &model->sums;
    const wn_node_literals *nodes = model->nodes;
    int32_t count = model->region->count;
    for (int32_t node = 0; node < count; node++) {
        begin_sum(sums, 2, 2);
        for (int slot = 0; slot < WN_NODE_SLOTS; slot++) add_term(sums, nodes[node].links[slot], 1);
        add_term(sums, nodes[node].skipped, 2);
    }
    for (int slot = WN_START_SLOT; slot <= WN_GOAL_SLOT; slot++) {
        begin_sum(sums, 1, 1);
        for (int32_t node = 0; node < count; node++) add_term(sums, nodes[node].links[slot], 1);
    }
    for (int colour = 0; colour < 2; colour++) {
        begin_sum(sums, 0, 0);
        for (int32_t node = 0; node < count; node++)
            if (wn_node_colour(model->region, node) == colour)
                add_term(sums, nodes[node].skipped, 2);
    }
}

static void add_directions(wn_route_model *model, int32_t node) {
    wn_sums *sums = &model->sums;
    const wn_node_literals *own = &model->nodes[node];
    wn_literal enters[WN_SIDES];
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t other = model->region->links[node][side];
        enters[side] =
            other == WN_NO_NODE ? WN_NEVER : model->nodes[other].leaves[wn_opposite_side(side)];
        if (other < node || own->links[side] == WN_NEVER) continue;
        begin_sum(sums, 1, 1);
        add_term(sums, own->leaves[side], 1);
        add_term(sums, enters[side], 1);
        add_term(sums, wn_not(own->links[side]), 1);
    }
    for (int end = WN_START; end <= WN_GOAL; end++) {
        begin_sum(sums, 1, 1);
        for (int side = 0; side < WN_SIDES; side++)
            add_term(sums, end == WN_START ? enters[side] : own->leaves[side], 1);
        add_term(sums, own->links[WN_SIDES + end], 1);
        add_term(sums, own->skipped, 1);
    }
}

static void add_breaks(wn_route_model *model) {
    const wn_region *region = model->region;
    wn_sums *sums = &model->sums;
    int32_t budget = region->max_breaks;
    begin_sum(sums, 0, 0);
    for (int32_t node = 0; node < region->count; node++) {
        const wn_node_literals *own = &model->nodes[node];
        bool costs = wn_walls_at(region, node) && node != region->start;
        if (costs && own->skipped == WN_NEVER) budget--;
        else if (costs) add_term(sums, wn_not(own->skipped), 1);
        for (int side = 0; side < WN_SIDES; side++)
            if (region->links[node][side] > node && wn_thin_walls_at(region, node, side))
                add_term(sums, own->links[side], 1);
    }
    sums->items[sums->count - 1].most = budget;
}

bool wn_sums_open(wn_route_model *model) {
    wn_sums *sums = &model->sums;
    const wn_region *region = model->region;
    size_t most_sums =
        (size_t)wn_network_size(model) + 1 + (model->has_arrows ? 4 * region->count : 0);
    sums->items = wn_sat_take(&model->sat, most_sums, sizeof *sums->items);
    sums->slack = wn_sat_take(&model->sat, most_sums, 2 * sizeof(int32_t));
    sums->terms = wn_sat_take(&model->sat, model->first_near, WN_MOST_SUMS * sizeof(wn_addend));
    sums->uses = wn_sat_take(&model->sat, model->first_near, sizeof *sums->uses);
    if (wn_stopped(model->sat.run)) return false;
    for (int32_t variable = 0; variable < model->first_near; variable++)
        sums->uses[variable].count = 0;
    add_network(model);
    for (int32_t node = 0; model->has_arrows && node < region->count; node++)
        add_directions(model, node);
    if (region->is_wall) add_breaks(model);
    for (int32_t i = 0; i < sums->count; i++) {
        sums->slack[2 * i] = sums->items[i].most;
        sums->slack[2 * i + 1] = sums->items[i].total - sums->items[i].least;
    }
    return true;
}

void wn_sums_set_window(wn_route_model *model) {
    int32_t nodes[2] = {0, 0};
    for (int32_t node = 0; node < model->region->count; node++)
        nodes[wn_node_colour(model->region, node)]++;
    for (int colour = 0; colour < 2; colour++) {
        int32_t index = wn_colour_sum(model, colour);
        wn_sum *sum = &model->sums.items[index];
        int32_t first = colour == model->start_colour;
        int32_t least = 2 * (nodes[colour] - (model->window.most + 1 + first) / 2);
        int32_t most = 2 * (nodes[colour] - (model->window.least + 1 + first) / 2);
        model->sums.slack[2 * index] += most - sum->most;
        model->sums.slack[2 * index + 1] += sum->least - least;
        sum->least = least;
        sum->most = most;
        wn_colour_flow_doubt(model, index);
    }
}

bool wn_sums_enforce(wn_route_model *model, int32_t bound) {
    wn_sat *sat = &model->sat;
    int32_t slack = model->sums.slack[bound];
    wn_cause cause = {WN_BY_SUM, bound};
    if (slack < 0) return wn_imply(sat, WN_NEVER, cause);
    const wn_sum *sum = &model->sums.items[bound >> 1];
    const wn_addend *terms = model->sums.terms + sum->first;
    if (slack == 1 && (!sum->count || terms[sum->count - 1].weight == 1)) return true;
    for (int32_t i = 0; i < sum->count; i++)
        if (terms[i].weight > slack && wn_sat_unset(sat, terms[i].literal))
            wn_sat_assign(sat, terms[i].literal ^ (~bound & 1), cause);
    sat->steps += (uint64_t)sum->count;
    return true;
}

void wn_sums_explain(const wn_route_model *model, wn_literal literal, int32_t bound, int32_t place,
                     wn_literals *reason) {
    const wn_sum *sum = &model->sums.items[bound >> 1];
    const wn_addend *terms = model->sums.terms + sum->first;
    const wn_variable_uses *uses = &model->sums.uses[wn_variable_of(literal)];
    int32_t slack = bound & 1 ? sum->total - sum->least : sum->most;
    for (int32_t i = 0; i < uses->count; i++)
        if (uses->in[i].bound >> 1 == bound >> 1) slack -= uses->in[i].weight;
    for (int32_t i = sum->count - 1; slack >= 0; i--) {
        WN_ASSERT(i >= 0);
        wn_literal spent = terms[i].literal ^ (~bound & 1);
        if (!wn_sat_was_false(&model->sat, spent, place)) continue;
        wn_add_literal(reason, spent);
        slack -= terms[i].weight;
    }
}
