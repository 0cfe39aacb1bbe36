/* Everything that goes by the table of rules. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "query/query.h"
#include "query/terms.h"

#define DESCRIPTION(type, field, value, ...)                                                       \
    {__VA_ARGS__, .offset = offsetof(wend_query, field), .size = sizeof(type)},
const wn_query_rule wn_query_rules[WN_RULE_COUNT] = {WN_RULES(DESCRIPTION)};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the default of a list is in braces
#define PRESET(type, field, value, ...) .field = value,
const wend_query wn_preset_query = {WN_RULES(PRESET)};

_Static_assert(WN_RULE_COUNT <= 64, "wend_query's `given` has a bit for each rule");
_Static_assert(sizeof(wend_diagonal) == sizeof(int32_t), "a choice is stored in 32 bits");

const wend_setting *wend_rule(size_t index) {
    return index < WN_RULE_COUNT ? &wn_query_rules[index].about : NULL;
}

static const wend_setting *about_rule(wn_rule_id rule) { return &wn_query_rules[rule].about; }

int64_t wn_query_get(const wend_query *query, wn_rule_id rule) {
    const void *field = wn_rule_value(query, rule);
    if (about_rule(rule)->type == WEND_TYPE_SWITCH) return *(const bool *)field;
    if (about_rule(rule)->type == WEND_TYPE_CHOICE) return *(const int32_t *)field;
    WN_ASSERT(about_rule(rule)->type == WEND_TYPE_INTEGER);
    return *(const int64_t *)field;
}

wend_status wn_query_put(wend_query *query, wn_rule_id rule, int64_t value, wend_error *error) {
    const wend_setting *about = about_rule(rule);
    /* The error is the one that the same number would get as a text. */
    if (about->type != WEND_TYPE_SWITCH && (value < about->least || value > about->most))
        return wend_setting_integer(about, wn_say("%" PRId64, value).text, &value, error);
    void *field = wn_rule_field(query, rule);
    if (about->type == WEND_TYPE_SWITCH) *(bool *)field = value;
    else if (about->type == WEND_TYPE_CHOICE) *(int32_t *)field = (int32_t)value;
    else *(int64_t *)field = value;
    query->given |= UINT64_C(1) << rule;
    return WEND_OK;
}

static wend_status add_term(wn_terms *terms, wn_heap *heap, wn_rule_id rule, const char *text,
                            wend_error *error) {
    wn_term term;
    WN_TRY(wn_parse_term(rule, text, &term, error));
    size_t kept = about_rule(rule)->repeats ? terms->count : 0, size = strlen(text) + 1;
    char *items = wn_heap_grow(heap, terms->items, &terms->capacity, kept + size, 1);
    if (!items) return wn_fail_memory(error);
    memcpy(items + kept, text, size);
    terms->items = items;
    terms->count = kept + size;
    return WEND_OK;
}

wend_status wn_query_set(wend_query *query, wn_heap *heap, wn_rule_id rule, const char *value,
                         wend_error *error) {
    const wend_setting *about = about_rule(rule);
    if (about->type == WEND_TYPE_CELL) return wn_query_name_end(query, heap, rule, value, error);
    if (rule == WN_RULE_moves) {
        WN_TRY(wn_query_set_moves(query, value, error));
    } else if (about->type == WEND_TYPE_TEXT) {
        WN_TRY(add_term(wn_rule_field(query, rule), heap, rule, value, error));
    } else if (about->type == WEND_TYPE_COST) {
        WN_TRY(wend_setting_amount(about, value, wn_rule_field(query, rule), error));
    } else {
        int64_t number = 0;
        WN_TRY(wend_setting_integer(about, value, &number, error));
        WN_TRY(wn_query_put(query, rule, number, error));
    }
    query->given |= UINT64_C(1) << rule;
    return WEND_OK;
}

wend_status wend_query_set(wend_query *query, const char *name, const char *value,
                           wend_error *error) {
    if (!query || !name || !value) return wn_fail_null(error);
    const wend_setting *about = wend_setting_find(wend_rule, name);
    if (!about) return wn_fail_unknown_setting(wend_rule, "rule", name, error);
    return wn_query_set(query, &query->heap, wn_rule_id_of(about), value, error);
}

wn_phrase wn_query_spell(const wend_query *query, wn_rule_id rule) {
    const wend_setting *about = about_rule(rule);
    int64_t value = wn_query_get(query, rule);
    if (rule == WN_RULE_moves && value == WN_MOVES_RANGE)
        return wn_say("%" PRId64 "..%" PRId64, query->least_moves, query->most_moves);
    if (rule == WN_RULE_moves && value < WEND_NONE)
        return wn_say("%s", value == WN_MOVES_ALL ? "all" : "shortest");
    const char *word = about->type == WEND_TYPE_SWITCH ? "false|true" : about->value;
    if (about->type == WEND_TYPE_INTEGER) word = value == about->most ? about->unlimited : NULL;
    else
        for (int64_t place = 0; place < value; place++) word += strcspn(word, "|") + 1;
    return word ? wn_say("%.*s", (int)strcspn(word, "|"), word) : wn_say("%" PRId64, value);
}

/* A bound query's goals may come from its map, and then were not given. */
static uint64_t rules_in_use(const wend_query *query) { return query->given | WN_RULE_BIT(goals); }

static size_t list_size(const wend_query *query, wn_rule_id rule) {
    const void *list = wn_rule_value(query, rule);
    if (about_rule(rule)->type == WEND_TYPE_CELL)
        return ((const wn_cells *)list)->count * sizeof(wend_cell);
    return about_rule(rule)->type == WEND_TYPE_TEXT ? ((const wn_terms *)list)->count : 0;
}

/* So that the next list begins where a cell can. */
static size_t padded(size_t size) {
    return (size + sizeof(wend_cell) - 1) / sizeof(wend_cell) * sizeof(wend_cell);
}

size_t wn_query_lists_size(const wend_query *query) {
    size_t size = 0;
    for (uint64_t rest = rules_in_use(query); rest; rest &= rest - 1)
        size += padded(list_size(query, (wn_rule_id)wn_lowest_bit(rest)));
    return size;
}

void wn_query_move_lists(wend_query *query, void *room) {
    for (uint64_t rest = rules_in_use(query); rest; rest &= rest - 1) {
        wn_rule_id rule = (wn_rule_id)wn_lowest_bit(rest);
        size_t size = list_size(query, rule);
        if (!size) continue;
        wn_cells *cells = wn_rule_field(query, rule);
        wn_terms *terms = wn_rule_field(query, rule);
        if (about_rule(rule)->type == WEND_TYPE_CELL)
            cells->items = memcpy(room, cells->items, size);
        else terms->items = memcpy(room, terms->items, size);
        room = (char *)room + padded(size);
    }
}

bool wn_bound_query_is_valid(const wend_query *query) {
    bool has_ends =
        query->question == WEND_DISTANCES
            ? query->has_start == !query->toward.count && !query->goals.count
            : query->has_start != query->free_start && !query->goals.count == query->free_goal;
    return has_ends && !query->named.count;
}

bool wn_question_takes(wend_question question, wn_rule_id rule) {
    return about_rule(rule)->questions >> question & 1;
}

bool wn_query_has_default(const wend_query *query, wn_rule_id rule) {
    wend_setting_type type = about_rule(rule)->type;
    for (size_t i = 0; type == WEND_TYPE_CELL && i < query->named.count; i++)
        if (query->named.items[i].rule == rule) return false;
    if (type == WEND_TYPE_CELL || type == WEND_TYPE_TEXT) return !list_size(query, rule);
    return memcmp(wn_rule_value(query, rule), wn_rule_value(&wn_preset_query, rule),
                  wn_query_rules[rule].size) == 0;
}

bool wn_query_keeps_to(const wend_query *query, uint64_t rules) {
    for (uint64_t rest = query->given & ~rules; rest; rest &= rest - 1)
        if (!wn_query_has_default(query, (wn_rule_id)wn_lowest_bit(rest))) return false;
    return true;
}

static wend_status refuse_rule(const wend_query *query, wn_rule_id rule, wend_error *error) {
    const wend_setting *about = about_rule(rule);
    const char *question = wend_question_name(query->question);
    if (about->type == WEND_TYPE_INTEGER || about->type == WEND_TYPE_CHOICE)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support `%s='%s'`", question,
                       about->name, wn_query_spell(query, rule).text);
    return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support `%s`%s", question,
                   about->name, rule == WN_RULE_goals ? "; did you mean `toward`?" : "");
}

/* Steps replace the eight headings, in which diagonals and turns are told. */
static wend_status check_combination(const wend_query *query, wend_error *error) {
    static const wn_rule_id not_with_steps[] = {WN_RULE_diagonal, WN_RULE_diagonal_cost,
                                                WN_RULE_turn_cost, WN_RULE_facing,
                                                WN_RULE_fewest_turns};
    for (size_t i = 0; query->steps.count && i < WN_COUNT_OF(not_with_steps); i++)
        if (!wn_query_has_default(query, not_with_steps[i]))
            return wn_fail(error, WEND_ERROR_UNSUPPORTED, "`steps` does not support `%s`",
                           about_rule(not_with_steps[i])->name);
    if (query->given & WN_RULE_BIT(toward) && !wn_query_has_default(query, WN_RULE_toward) &&
        (query->has_start || !wn_query_has_default(query, WN_RULE_starts)))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "distances takes `from` or `toward`, not both");
    return WEND_OK;
}

static wend_status check_free_end(const wend_query *query, wn_rule_id rule, bool is_named,
                                  wend_error *error) {
    const char *name = about_rule(rule)->name;
    if (wn_asks_cheapest(query->question))
        return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support `%s='any'`",
                       wend_question_name(query->question), name);
    if (!is_named && wn_query_has_default(query, rule)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT, "`%s` is a cell or 'any', not both", name);
}

/* The rules of routes that enter no cell twice. */
static wend_status check_route_rules(const wend_query *query, wend_error *error) {
    if (query->free_start) WN_TRY(check_free_end(query, WN_RULE_starts, query->has_start, error));
    if (query->free_goal) WN_TRY(check_free_end(query, WN_RULE_goals, false, error));
    if (!wn_takes_its_moves(query)) return refuse_rule(query, WN_RULE_moves, error);
    if (query->moves == WN_MOVES_ALL && query->max_breaks)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                       "`moves='all'` enters every open cell, and does not support `breaks`");
    if (query->at_most != WEND_NONE && query->by_moves)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                       "`at-most` stops counting early, and does not support `by-moves`");
    if (query->sample != WEND_NONE && !wn_query_has_default(query, WN_RULE_limit))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "routes takes `limit` or `sample`, not both");
    if (query->sample == WEND_NONE && !wn_query_has_default(query, WN_RULE_seed))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "`seed` needs `sample`");
    return WEND_OK;
}

wend_status wend_query_validate(const wend_query *query, wend_error *error) {
    if (!query) return wn_fail_null(error);
    for (uint64_t rest = query->given; rest; rest &= rest - 1) {
        wn_rule_id rule = (wn_rule_id)wn_lowest_bit(rest);
        if (!wn_question_takes(query->question, rule) && !wn_query_has_default(query, rule))
            return refuse_rule(query, rule, error);
    }
    WN_TRY(check_route_rules(query, error));
    return check_combination(query, error);
}
