#include "write/json/settings.h"

#include "query/query.h"
#include "query/terms.h"

static void put_terms(wn_json *json, const wn_query_rule *rule, const wn_terms *terms) {
    bool repeats = rule->about.repeats;
    if (repeats) wn_json_open(json, rule->member, "[");
    for (const char *term = wn_next_term(terms, NULL); term; term = wn_next_term(terms, term))
        wn_json_text(json, repeats ? NULL : rule->member, term);
    if (repeats) wn_json_close(json, "]");
}

void wn_json_rules(wn_json *json, const wend_query *query) {
    for (wn_rule_id id = 0; id < WN_RULE_COUNT; id++) {
        const wn_query_rule *rule = &wn_query_rules[id];
        const wend_setting *about = &rule->about;
        const void *value = wn_rule_value(query, id);
        const wn_cells *cells = value;
        if (!rule->member || (!rule->is_always_stated && wn_query_has_default(query, id))) continue;
        if (about->type == WEND_TYPE_CELL) {
            wn_json_cells(json, rule->member, cells->items, cells->count);
        } else if (about->type == WEND_TYPE_TEXT) {
            put_terms(json, rule, value);
        } else if (about->type == WEND_TYPE_COST) {
            wn_json_cost(json, rule->member, *(const double *)value);
        } else if (about->type == WEND_TYPE_SWITCH) {
            wn_json_bool(json, rule->member, wn_query_get(query, id));
        } else if (about->type == WEND_TYPE_CHOICE || wn_query_get(query, id) < WEND_NONE ||
                   (about->unlimited && wn_query_get(query, id) == about->most)) {
            wn_json_text(json, rule->member, wn_query_spell(query, id).text);
        } else {
            wn_json_integer(json, rule->member, wn_query_get(query, id));
        }
    }
}

void wn_json_read_options(wn_json *json, const wend_read_options *options) {
    const char *name = NULL, *value = NULL;
    if (!wend_read_options_get(options, 0, NULL, NULL)) return;
    wn_json_open(json, "read_options", "[");
    for (size_t i = 0; wend_read_options_get(options, i, &name, &value); i++) {
        wn_json_open(json, NULL, "[");
        wn_json_text(json, NULL, name);
        wn_json_text(json, NULL, value);
        wn_json_close(json, "]");
    }
    wn_json_close(json, "]");
}
