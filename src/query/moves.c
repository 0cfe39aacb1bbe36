/* The forms of the rule `moves`: "12", "all", "shortest" and "3..9". */
#include <string.h>

#include "base/span.h"
#include "query/query.h"

static bool take_length(wn_span *text, int64_t *moves) {
    bool overflows = false;
    *moves = wn_take_digits(text, &overflows);
    return *moves != WEND_NONE && !overflows;
}

static wend_status set_range(wend_query *query, const char *text, wend_error *error) {
    wn_span rest = wn_span_of(text);
    int64_t least = 0, most = 0;
    if (!take_length(&rest, &least) || !wn_take_word(&rest, "..") || !take_length(&rest, &most) ||
        !wn_span_is_empty(rest))
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "`moves` needs a whole number, 'all', 'shortest' or a range such as 3..9, "
                       "not '%s'",
                       text);
    if (least > most)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "`moves='%s'` is an empty range; the smaller number comes first", text);
    query->moves = WN_MOVES_RANGE;
    query->least_moves = least;
    query->most_moves = most;
    return WEND_OK;
}

wend_status wn_query_set_moves(wend_query *query, const char *text, wend_error *error) {
    if (!text[strspn(text, "+-0123456789")])
        return wend_setting_integer(wend_rule(WN_RULE_moves), text, &query->moves, error);
    if (strcmp(text, "all") == 0) query->moves = WN_MOVES_ALL;
    else if (strcmp(text, "shortest") == 0) query->moves = WN_MOVES_SHORTEST;
    else return set_range(query, text, error);
    return WEND_OK;
}

bool wn_takes_its_moves(const wend_query *query) {
    return wn_lists_routes(query->question) || query->moves == WEND_NONE ||
           query->moves == WN_MOVES_ALL || (query->moves >= 0 && query->question == WEND_EXACT);
}

bool wn_question_takes_value(wend_question question, wn_rule_id rule, const char *value) {
    if (!wn_question_takes(question, rule)) return false;
    if (rule == WN_RULE_starts || rule == WN_RULE_goals)
        return !wn_asks_cheapest(question) || strcmp(value, "any") != 0;
    if (rule != WN_RULE_moves) return true;
    wend_query query = wn_query_make(question);
    return wn_query_set_moves(&query, value, NULL) != WEND_OK || wn_takes_its_moves(&query);
}
