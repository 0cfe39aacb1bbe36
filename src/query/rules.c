/* Everything that goes by the table of rules. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "query/query.h"

#define DESCRIPTION(type, field, value, ...) {__VA_ARGS__, .preset = (value)},

const wn_query_rule wn_query_rules[WN_RULE_COUNT] = {
    {.about = {"from", "CELL",
               "the start: 3,5 (row, col), x=5,y=3, x=1.5m,y=-2m on a map with a scale, or a "
               "character on the map (default: the map's mark or a gap in its outer wall, else on "
               "a plain grid top left)",
               WEND_TYPE_CELL, .questions = WN_FOR_ALL}},
    {.about = {"to", "CELL",
               "the goal; shortest and tradeoff take the nearest of several (default: the map's "
               "marks or a gap in its outer wall, else on a plain grid bottom right)",
               WEND_TYPE_CELL, .repeats = true, .questions = WN_FOR_ALL}},
    WN_RULES(DESCRIPTION)};

_Static_assert(WN_RULE_COUNT <= 64, "wend_query's `given` has a bit for each rule");

const wend_setting *wend_rule(size_t index) {
    return index < WN_RULE_COUNT ? &wn_query_rules[index].about : NULL;
}

int64_t wn_query_get(const wend_query *query, wn_rule_id rule) {
#define GET(type, field, ...)                                                                      \
    case WN_RULE_##field: return query->field;
    switch (rule) {
        WN_RULES(GET)
    default: WN_ASSERT(false); return WEND_NONE;
    }
}

wend_status wn_query_put(wend_query *query, wn_rule_id rule, int64_t value, wend_error *error) {
    const wend_setting *about = &wn_query_rules[rule].about;
    /* The error is the one that the same number would get as a text. */
    if (about->type != WEND_TYPE_SWITCH && (value < about->least || value > about->most))
        return wend_setting_integer(about, wn_say("%" PRId64, value).text, &value, error);
#define PUT(type, field, ...)                                                                      \
    case WN_RULE_##field: query->field = (type)value; break;
    switch (rule) {
        WN_RULES(PUT)
    default: WN_ASSERT(false);
    }
    query->given |= UINT64_C(1) << rule;
    return WEND_OK;
}

wend_status wend_query_set(wend_query *query, const char *name, const char *value,
                           wend_error *error) {
    if (!query || !name || !value) return wn_fail_null(error);
    const wend_setting *about = wend_setting_find(wend_rule, name);
    if (!about) return wn_fail_unknown_setting(wend_rule, "rule", name, error);
    wn_rule_id rule = (wn_rule_id)((const wn_query_rule *)about - wn_query_rules);
    if (about->type == WEND_TYPE_CELL) return wn_query_name_end(query, rule, value, error);
    int64_t number = 0;
    WN_TRY(wend_setting_integer(about, value, &number, error));
    return wn_query_put(query, rule, number, error);
}

wn_phrase wn_query_spell(const wend_query *query, wn_rule_id rule) {
    const wend_setting *about = &wn_query_rules[rule].about;
    int64_t value = wn_query_get(query, rule);
    const char *word = about->type == WEND_TYPE_SWITCH ? "false|true" : about->value;
    if (about->type == WEND_TYPE_INTEGER) word = value == about->most ? about->unlimited : NULL;
    else
        for (int64_t place = 0; place < value; place++) word += strcspn(word, "|") + 1;
    return word ? wn_say("%.*s", (int)strcspn(word, "|"), word) : wn_say("%" PRId64, value);
}

bool wn_bound_query_is_valid(const wend_query *query) {
    wend_query copy = *query;
    for (wn_rule_id rule = WN_FIRST_NUMERIC_RULE; rule < WN_RULE_COUNT; rule++) {
        int64_t value = wn_query_get(query, rule);
        if (value != wn_query_rules[rule].preset && wn_query_put(&copy, rule, value, NULL))
            return false;
    }
    return query->has_start && query->goals.count && !query->named.count;
}

bool wn_question_takes(wend_question question, wn_rule_id rule) {
    return wn_query_rules[rule].about.questions >> question & 1;
}

bool wn_query_keeps_to(const wend_query *query, uint64_t rules) {
    for (uint64_t rest = query->given & ~rules; rest; rest &= rest - 1) {
        wn_rule_id rule = (wn_rule_id)wn_lowest_bit(rest);
        if (wn_query_get(query, rule) != wn_query_rules[rule].preset) return false;
    }
    return true;
}

wend_status wend_query_validate(const wend_query *query, wend_error *error) {
    if (!query) return wn_fail_null(error);
    for (uint64_t rest = query->given; rest; rest &= rest - 1) {
        wn_rule_id rule = (wn_rule_id)wn_lowest_bit(rest);
        const wn_query_rule *row = &wn_query_rules[rule];
        if (wn_question_takes(query->question, rule) || wn_query_get(query, rule) == row->preset)
            continue;
        const char *question = wend_question_name(query->question);
        if (row->about.type == WEND_TYPE_SWITCH)
            return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support `%s`", question,
                           row->about.name);
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support `%s='%s'`", question,
                       row->about.name, wn_query_spell(query, rule).text);
    }
    return WEND_OK;
}
