/* Hands each literal of the trail to the rules that it bears on, and takes it back. */
#include "exact/learning/rules.h"

/* Every slack is lowered before any conflict is reported, so that undo can raise them all. */
static bool take_in_sums(wn_route_model *model, wn_literal literal) {
    const wn_variable_uses *uses = &model->sums.uses[wn_variable_of(literal)];
    bool holds = true;
    for (int32_t i = 0; i < uses->count; i++) {
        int32_t bound = uses->in[i].bound ^ (literal & 1);
        int32_t slack = model->sums.slack[bound] -= uses->in[i].weight;
        if (slack < 2 && holds) holds = wn_sums_enforce(model, bound);
    }
    return holds;
}

static bool take(wn_route_model *model, wn_literal literal) {
    int32_t variable = wn_variable_of(literal);
    bool is_taken = !(literal & 1);
    if (variable >= model->first_near) return wn_stops_take(model, literal);
    if (variable < model->first_arc) {
        int32_t amount = is_taken * model->sums.uses[variable].in[0].weight;
        if (model->flow.amounts[variable] != amount) wn_colour_flow_set(model, variable, amount);
    } else {
        model->sat.phases[variable] = is_taken;
    }
    bool holds = take_in_sums(model, literal);
    if (!is_taken || variable >= model->first_skip) return holds;
    model->fragments.joints[variable].tips[0] = WN_NO_NODE;
    return holds && wn_fragments_join(model, variable) &&
           (!model->near || wn_stops_take_link(model, variable));
}

static bool propagate(void *context) {
    wn_route_model *model = context;
    const wn_literals *trail = &model->sat.trail;
    int32_t before = model->seen;
    bool holds = true;
    while (holds && model->seen < trail->count) holds = take(model, trail->items[model->seen++]);
    model->sat.steps += 8 * (uint64_t)(model->seen - before);
    return holds;
}

static bool check(void *context) { return wn_colour_flow_check(context); }

/* A cut ends with where it begins, and the length of the trail when it was written. */
enum { CUT_FOOTER = 2 };

static void undo(void *context, int32_t count) {
    wn_route_model *model = context;
    while (model->seen > count) {
        wn_literal literal = model->sat.trail.items[--model->seen];
        int32_t variable = wn_variable_of(literal);
        if (variable >= model->first_near) {
            wn_stops_undo(model, literal);
            continue;
        }
        const wn_variable_uses *uses = &model->sums.uses[variable];
        for (int32_t i = 0; i < uses->count; i++)
            model->sums.slack[uses->in[i].bound ^ (literal & 1)] += uses->in[i].weight;
        if (variable < model->first_skip && !(literal & 1) &&
            model->fragments.joints[variable].tips[0] != WN_NO_NODE)
            wn_fragments_split(model, variable);
    }
    while (model->cuts.count && model->cuts.items[model->cuts.count - 1] > count)
        model->cuts.count = (size_t)model->cuts.items[model->cuts.count - CUT_FOOTER];
}

int32_t wn_cut_begin(wn_route_model *model, int32_t most) {
    if (!WN_RESERVE(model->sat.run, &model->cuts, (size_t)most + 1 + CUT_FOOTER)) return WEND_NONE;
    return (int32_t)model->cuts.count++;
}

wn_cause wn_cut_end(wn_route_model *model, int32_t cut) {
    model->cuts.items[cut] = (int32_t)model->cuts.count - cut - 1;
    model->cuts.items[model->cuts.count++] = cut;
    model->cuts.items[model->cuts.count++] = model->sat.trail.count;
    return (wn_cause){WN_BY_CUT, cut};
}

static void explain(void *context, wn_literal literal, wn_cause cause, int32_t place,
                    wn_literals *reason) {
    wn_route_model *model = context;
    if (cause.kind == WN_BY_SUM) {
        wn_sums_explain(model, literal, cause.data, place, reason);
    } else if (cause.kind == WN_BY_FRAGMENT) {
        wn_fragments_explain(model, cause.data, place, reason);
    } else {
        const wn_literal *cut = model->cuts.items + cause.data;
        for (int32_t i = 1; i <= cut[0]; i++) wn_add_literal(reason, cut[i]);
    }
}

const wn_theory wn_route_theory = {propagate, check, undo, explain};
