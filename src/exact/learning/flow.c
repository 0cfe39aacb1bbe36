/* The colour count, in every part of the region at once.
 *
 * Each link and skip lies in two sums, and these sums fall into two classes by colour with every
 * variable between the two. So if cycles are allowed and a skip may be half taken, a solution is a
 * flow. One is kept that agrees with the trail, and is mended along alternating paths. Where no
 * path mends a sum, the sums that were reached need more than their neighbours can give (Hall's
 * theorem), and the variables on their border are the conflict. Clause learning alone can take
 * exponential time to see this, as on a chessboard without two opposite corners.
 *
 * The flow stays as it is when the trail is cut, and it gives each guess its value. */
#include "exact/learning/rules.h"

bool wn_colour_flow_open(wn_route_model *model) {
    wn_colour_flow *flow = &model->flow;
    int32_t size = wn_network_size(model);
    flow->amounts = wn_sat_take_zeroed(&model->sat, model->first_arc, 1);
    flow->loads = wn_sat_take_zeroed(&model->sat, size, sizeof(int32_t));
    flow->pending = wn_sat_take(&model->sat, size, sizeof(int32_t));
    flow->is_pending = wn_sat_take_zeroed(&model->sat, size, sizeof(bool));
    if (wn_stopped(model->sat.run)) return false;
    for (int32_t sum = size - 1; sum >= 0; sum--) wn_colour_flow_doubt(model, sum);
    return true;
}

void wn_colour_flow_doubt(wn_route_model *model, int32_t sum) {
    wn_colour_flow *flow = &model->flow;
    if (flow->is_pending[sum]) return;
    flow->is_pending[sum] = true;
    flow->pending[flow->pending_count++] = sum;
}

static void set_amount(wn_route_model *model, int32_t variable, int32_t amount) {
    wn_colour_flow *flow = &model->flow;
    for (int which = 0; which < 2; which++)
        flow->loads[wn_variable_end(model, variable, which)] += amount - flow->amounts[variable];
    flow->amounts[variable] = (uint8_t)amount;
    model->sat.phases[variable] = amount > 0;
}

void wn_colour_flow_set(wn_route_model *model, int32_t variable, int32_t amount) {
    set_amount(model, variable, amount);
    for (int which = 0; which < 2; which++)
        wn_colour_flow_doubt(model, wn_variable_end(model, variable, which));
}

/* Whether a sum's load may change by 1 or -1, as far as the bound on that side goes. */
static bool has_room(const wn_route_model *model, int32_t sum, int32_t change) {
    const wn_sum *bounds = &model->sums.items[sum];
    return change > 0 ? model->flow.loads[sum] < bounds->most
                      : model->flow.loads[sum] > bounds->least;
}

/* A path changes its variables by 1 and -1 in turn. `came_by` holds the literal that the last one
 * moves towards, and so the next moves away from the like of it. */
static int32_t change_at(const wn_visit *visit, int32_t sum) {
    return visit->came_by[sum] & 1 ? 1 : -1;
}

static void augment(wn_route_model *model, int32_t root, int32_t sum) {
    while (sum != root) {
        int32_t variable = wn_variable_of(model->visit.came_by[sum]);
        set_amount(model, variable, model->flow.amounts[variable] - change_at(&model->visit, sum));
        sum = wn_other_end(model, variable, sum);
    }
}

/* The `count` sums of the queue are stuck. */
static bool fail(wn_route_model *model, int32_t count) {
    const wn_visit *visit = &model->visit;
    int32_t cut = wn_cut_begin(model, model->first_arc);
    if (cut == WEND_NONE) return true;
    for (int32_t i = 0; i < count; i++) {
        int32_t sum = visit->queue[i];
        const wn_addend *terms = model->sums.terms + model->sums.items[sum].first;
        for (int32_t k = 0; k < model->sums.items[sum].count; k++) {
            wn_literal wanted = terms[k].literal + (change_at(visit, sum) < 0);
            if (wn_sat_false(&model->sat, wanted) &&
                !wn_visited(visit, wn_other_end(model, wn_variable_of(wanted), sum)))
                wn_cut_add(model, wanted);
        }
    }
    model->sat.steps += 6 * (uint64_t)count;
    return wn_imply(&model->sat, WN_NEVER, wn_cut_end(model, cut));
}

/* Changes the load of `root` by 1 or -1, and takes no other sum further out of its bounds. */
static bool mend(wn_route_model *model, int32_t root, int32_t root_change) {
    wn_visit *visit = &model->visit;
    const uint8_t *amounts = model->flow.amounts;
    wn_visit_begin(visit);
    wn_visit_mark(visit, root);
    visit->came_by[root] = root_change > 0;
    visit->queue[0] = root;
    int32_t count = 1;
    for (int32_t i = 0; i < count; i++) {
        int32_t sum = visit->queue[i];
        int32_t change = change_at(visit, sum);
        const wn_addend *term = model->sums.terms + model->sums.items[sum].first;
        const wn_addend *end = term + model->sums.items[sum].count;
        model->sat.steps += 2 + (uint64_t)(end - term);
        for (; term < end; term++) {
            int32_t variable = wn_variable_of(term->literal);
            if (!wn_sat_unset(&model->sat, term->literal) ||
                amounts[variable] == (change > 0 ? term->weight : 0))
                continue;
            int32_t next = wn_other_end(model, variable, sum);
            if (wn_visited(visit, next)) continue;
            wn_visit_mark(visit, next);
            visit->came_by[next] = term->literal + (change < 0);
            visit->queue[count++] = next;
            if (!has_room(model, next, change)) continue;
            augment(model, root, next);
            return true;
        }
    }
    return fail(model, count);
}

bool wn_colour_flow_check(wn_route_model *model) {
    wn_colour_flow *flow = &model->flow;
    while (flow->pending_count && wn_sat_spend(&model->sat)) {
        int32_t sum = flow->pending[flow->pending_count - 1];
        const wn_sum *bounds = &model->sums.items[sum];
        int32_t change = (flow->loads[sum] < bounds->least) - (flow->loads[sum] > bounds->most);
        if (change && !mend(model, sum, change)) return false;
        if (change) continue;
        flow->is_pending[sum] = false;
        flow->pending_count--;
    }
    return true;
}
