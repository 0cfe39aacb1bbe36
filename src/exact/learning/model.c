/* Numbers the variables, and reads a route from their values. */
#include "exact/learning/learning.h"
#include "exact/learning/rules.h"

enum { MOST_NODES = 1 << 13, MOST_NEAR_VARIABLES = 1 << 17 };

bool wn_learning_fits(const wn_region *region) {
    return region->count <= MOST_NODES &&
           (int64_t)region->count * region->checkpoint_count <= MOST_NEAR_VARIABLES;
}

static bool are_out_of_order(const wn_region *region, int32_t node, int32_t other) {
    int32_t one = wn_checkpoint_at(region, node), two = wn_checkpoint_at(region, other);
    return one != WEND_NONE && two != WEND_NONE && wn_abs(one - two) > 1;
}

static int32_t number_links(wn_route_model *model, int32_t next) {
    const wn_region *region = model->region;
    int goal_colour = model->start_colour ^ (model->window.least & 1);
    for (int32_t node = 0; node < region->count; node++) {
        wn_literal *links = model->nodes[node].links;
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t other = region->links[node][side];
            if (other == WN_NO_NODE || are_out_of_order(region, node, other))
                links[side] = WN_NEVER;
            else if (other < node) links[side] = model->nodes[other].links[wn_opposite_side(side)];
            else links[side] = wn_literal_of(next++);
        }
        int colour = wn_node_colour(region, node);
        int32_t checkpoint = wn_checkpoint_at(region, node);
        bool starts =
            wn_may_start(region, node) && colour == model->start_colour && checkpoint <= 0;
        bool ends = wn_may_end(region, node) && colour == goal_colour &&
                    (checkpoint == WEND_NONE || checkpoint == region->checkpoint_count - 1);
        links[WN_START_SLOT] = starts ? wn_literal_of(next++) : WN_NEVER;
        links[WN_GOAL_SLOT] = ends ? wn_literal_of(next++) : WN_NEVER;
    }
    return next;
}

static int32_t number_skips(wn_route_model *model, int32_t next) {
    const wn_region *region = model->region;
    bool fills = model->window.least == region->count - 1;
    for (int32_t node = 0; node < region->count; node++) {
        bool is_needed = fills || wn_checkpoint_at(region, node) != WEND_NONE;
        model->nodes[node].skipped = is_needed ? WN_NEVER : wn_literal_of(next++);
    }
    return next;
}

bool wn_has_arrows(const wn_region *region) {
    for (int32_t node = 0; region->rules && node < region->count; node++)
        if (wn_sides_from(region, node) & ~(unsigned)region->rules[node].exits) return true;
    return false;
}

static int32_t number_arcs(wn_route_model *model, int32_t next) {
    model->has_arrows = wn_has_arrows(model->region);
    for (int32_t node = 0; model->has_arrows && node < model->region->count; node++) {
        wn_node_literals *own = &model->nodes[node];
        for (int side = 0; side < WN_SIDES; side++) {
            bool may_leave =
                own->links[side] != WN_NEVER && wn_may_leave(model->region, node, side);
            own->leaves[side] = may_leave ? wn_literal_of(next++) : WN_NEVER;
        }
    }
    return next;
}

static void enforce_sums(wn_route_model *model) {
    for (int32_t bound = 0; bound < 2 * model->sums.count; bound++)
        if (model->sums.slack[bound] < 2 && !wn_sums_enforce(model, bound))
            model->sat.is_exhausted = true;
}

bool wn_route_model_open(wn_route_model *model, wn_run *run, const wn_region *region,
                         int start_colour, wn_window window, size_t store_words) {
    WN_ASSERT(wn_learning_fits(region));
    WN_ASSERT(window.least >= 1 && window.least <= window.most && window.most < region->count);
    WN_ASSERT((window.most - window.least) % 2 == 0);
    *model = (wn_route_model){.region = region, .window = window, .start_colour = start_colour};
    model->stop_bits = wn_highest_bit((uint64_t)region->checkpoint_count + 1) + 1;
    model->seen = 1;
    model->sat.run = run;
    size_t size = (size_t)wn_network_size(model);
    model->nodes = wn_sat_take(&model->sat, region->count, sizeof *model->nodes);
    model->route = wn_sat_take(&model->sat, region->count, sizeof(int32_t));
    model->visit.stamps = wn_sat_take_zeroed(&model->sat, size, sizeof(uint64_t));
    model->visit.queue = wn_sat_take(&model->sat, size, sizeof(int32_t));
    model->visit.came_by = wn_sat_take(&model->sat, size, sizeof(int32_t));
    if (wn_stopped(run)) return false;
    model->first_skip = number_links(model, 1);
    model->first_arc = number_skips(model, model->first_skip);
    model->first_near = number_arcs(model, model->first_arc);
    int32_t variables =
        model->first_near + (region->checkpoint_count ? region->count << model->stop_bits : 0);
    if (!wn_sat_open(&model->sat, variables, model->first_near, store_words) ||
        !wn_sums_open(model) || !wn_fragments_open(model) || !wn_stops_open(model) ||
        !wn_colour_flow_open(model))
        return false;
    model->sat.theory = &wn_route_theory;
    model->sat.context = model;
    wn_sums_set_window(model);
    enforce_sums(model);
    return wn_spend(run, 40 * (uint64_t)region->count + (uint64_t)variables);
}

void wn_route_model_close(wn_route_model *model) {
    wn_sat_close(&model->sat);
    wn_release(model->sat.run, model->cuts.items);
}

void wn_route_model_narrow(wn_route_model *model, wn_window window) {
    window.least = (int32_t)wn_max(window.least, model->window.least);
    WN_ASSERT(window.least <= window.most && window.most <= model->window.most);
    WN_ASSERT(!model->sat.blocked && !model->sat.fixed_levels);
    wn_sat_backtrack(&model->sat, 0);
    model->window = window;
    wn_sums_set_window(model);
    enforce_sums(model);
}

wn_path wn_route_model_solution(wn_route_model *model) {
    const wn_sat *sat = &model->sat;
    wn_path path = {model->route, 0};
    int32_t node = 0;
    while (!wn_sat_true(sat, model->nodes[node].links[WN_START_SLOT])) node++;
    for (int came_by = WN_START_SLOT;; path.moves++) {
        path.nodes[path.moves] = node;
        int slot = 0;
        while (slot == came_by || !wn_sat_true(sat, model->nodes[node].links[slot])) slot++;
        if (slot == WN_GOAL_SLOT) break;
        node = model->region->links[node][slot];
        came_by = wn_opposite_side(slot);
    }
    model->sat.steps += 2 * (uint64_t)model->region->count;
    WN_ASSERT(wn_path_is_valid(model->region, path));
    WN_ASSERT(path.moves >= model->window.least && path.moves <= model->window.most);
    return path;
}
