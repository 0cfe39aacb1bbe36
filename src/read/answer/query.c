/* The question, rules and ends that an answer repeats. */
#include "read/answer/document.h"

static const char *question_name(int value) { return wend_question_name((wend_question)value); }

static wend_status read_free_end(const wn_document *d, const char *key, bool *is_free) {
    const char *text = wn_json_string(wn_json_get(d->root, key));
    *is_free = wn_json_has(d->root, key);
    return !*is_free || (text && strcmp(text, "any") == 0) ? WEND_OK
                                                           : wn_expected(d, key, "\"any\"");
}

static wend_status read_starts(const wn_document *d, wend_query *query) {
    const wn_json_value *root = d->root;
    query->given |= WN_RULE_BIT(starts);
    WN_TRY(read_free_end(d, "asked_from", &query->free_start));
    if (query->free_start) return WEND_OK;
    WN_TRY(wn_member_cells(d, root, "starts", &query->starts));
    if (!query->starts.count && !wn_json_has(root, "from")) return wn_expected(d, "from", "there");
    query->has_start = true;
    if (query->starts.count) query->start = query->starts.items[0];
    else WN_TRY(wn_member_cell(d, root, "from", &query->start));
    return WEND_OK;
}

static wend_status read_ends(const wn_document *d, wend_query *query) {
    const wn_json_value *root = d->root;
    if (query->toward.count) return WEND_OK;
    WN_TRY(read_starts(d, query));
    if (query->question == WEND_DISTANCES) return WEND_OK;
    WN_TRY(read_free_end(d, "asked_to", &query->free_goal));
    if (query->free_goal) return WEND_OK;
    WN_TRY(wn_member_cells(d, root, "goals", &query->goals));
    if (query->goals.count) return WEND_OK;
    if (!wn_json_has(root, "to")) return wn_expected(d, "to", "there");
    wend_cell goal = {0};
    WN_TRY(wn_member_cell(d, root, "to", &goal));
    return WN_PUSH(d->heap, &query->goals, goal) ? WEND_OK : wn_fail_memory(d->error);
}

/* One value of a rule, which is written as a switch, a text or a number. */
static wend_status read_value(const wn_document *d, wn_rule_id id, const wn_json_value *value,
                              wend_query *query) {
    const wn_query_rule *rule = &wn_query_rules[id];
    const char *text = wn_json_string(value);
    if (value->type == WN_JSON_BOOLEAN || value->type == WN_JSON_NUMBER) text = value->text;
    if (!text) return wn_expected(d, rule->member, "a switch, a string or a number");
    int64_t whole = 0;
    wend_error why;
    wend_status status = rule->about.type == WEND_TYPE_INTEGER && wn_json_whole(value, &whole)
                             ? wn_query_put(query, id, whole, &why)
                             : wn_query_set(query, d->heap, id, text, &why);
    if (status == WEND_OK) return WEND_OK;
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(d->error);
    return wn_fail(d->error, WEND_ERROR_INPUT, "the answer's \"%s\" is wrong: %s", rule->member,
                   why.message);
}

static wend_status read_rule(const wn_document *d, wn_rule_id id, wend_query *query) {
    const wn_query_rule *rule = &wn_query_rules[id];
    const wn_json_value *member = wn_json_get(d->root, rule->member ? rule->member : "");
    if (!rule->member || !member->type) return WEND_OK;
    if (rule->about.type == WEND_TYPE_CELL) {
        query->given |= UINT64_C(1) << id;
        return wn_member_cells(d, d->root, rule->member, wn_rule_field(query, id));
    }
    if (!rule->about.repeats || member->type != WN_JSON_ARRAY)
        return read_value(d, id, member, query);
    for (const wn_json_value *each = member->first; each; each = each->next)
        WN_TRY(read_value(d, id, each, query));
    return WEND_OK;
}

wend_status wn_read_stored_query(const wn_document *d, wend_query *query) {
    int question = 0;
    WN_TRY(wn_member_name(d, d->root, "question", question_name, &question));
    *query = wn_query_make((wend_question)question);
    for (int id = 0; id < WN_RULE_COUNT; id++) WN_TRY(read_rule(d, (wn_rule_id)id, query));
    query->by_moves = wn_json_has(d->root, "by_moves");
    if (question == WEND_EXACT && query->moves == WEND_NONE)
        return wn_expected(d, "asked_moves", "there, for exact");
    return read_ends(d, query);
}
