/* What the files of the model call in each other. Those that take a literal take the next one on
 * the trail, or give back the last. A result of false is a conflict, or from `open` a stop. */
#pragma once

#include "exact/learning/model.h"

extern const wn_theory wn_route_theory;

bool wn_sums_open(wn_route_model *model);
void wn_sums_set_window(wn_route_model *model);
/* Implies what a bound with little slack leaves no choice about. */
bool wn_sums_enforce(wn_route_model *model, int32_t bound);
void wn_sums_explain(const wn_route_model *model, wn_literal literal, int32_t bound, int32_t place,
                     wn_literals *reason);

bool wn_fragments_open(wn_route_model *model);
bool wn_fragments_join(wn_route_model *model, int32_t link);
void wn_fragments_split(wn_route_model *model, int32_t link);
void wn_fragments_explain(wn_route_model *model, int32_t link, int32_t place, wn_literals *reason);

bool wn_stops_open(wn_route_model *model);
bool wn_stops_take_link(wn_route_model *model, int32_t link);
bool wn_stops_take(wn_route_model *model, wn_literal literal);
void wn_stops_undo(wn_route_model *model, wn_literal literal);

bool wn_colour_flow_open(wn_route_model *model);
void wn_colour_flow_set(wn_route_model *model, int32_t variable, int32_t amount);
void wn_colour_flow_doubt(wn_route_model *model, int32_t sum); /* it may be out of bounds */
bool wn_colour_flow_check(wn_route_model *model);

/* A cut is a reason that is written out at once, as it would be costly to find again. Begin makes
 * room for `most` false literals, and gives WEND_NONE if the run stops. */
int32_t wn_cut_begin(wn_route_model *model, int32_t most);
WN_INLINE void wn_cut_add(wn_route_model *model, wn_literal literal) {
    if (literal != WN_NEVER) model->cuts.items[model->cuts.count++] = literal;
}
wn_cause wn_cut_end(wn_route_model *model, int32_t cut);
