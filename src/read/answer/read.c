/* Reads the JSON of wend_write_json back into an answer. It checks the form alone: whether what the
 * answer says is true is for the checker to find. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "query/answer.h"
#include "read/answer/document.h"
#include "wend/formats.h"

enum { MOST_NOTES = 1000 };

static const char *question_name(int value) { return wend_question_name((wend_question)value); }
static const char *verdict_name(int value) { return wend_verdict_name((wend_verdict)value); }
static const char *reason_name(int value) { return wend_reason_name((wend_reason)value); }

static wend_status read_name(const wn_document *document, const json_t *object, const char *key,
                             const char *(*name_of)(int), int *value) {
    const char *text = wn_plain_string(wn_member(object, key));
    if (!text) return wn_document_expected(document, key, "there, as a string");
    for (*value = 0; *value <= WEND_REASON_CANCELLED; ++*value)
        if (name_of(*value) && strcmp(name_of(*value), text) == 0) return WEND_OK;
    return wn_fail(document->error, WEND_ERROR_INPUT,
                   "the answer's \"%s\" is \"%s\", which wend does not know", key, text);
}

static wend_status read_ends(const wn_document *document, wend_query *query) {
    const json_t *root = document->root;
    if (!wn_member(root, "from")) return wn_document_expected(document, "from", "there");
    query->has_start = true;
    WN_TRY(wn_member_cell(document, root, "from", &query->start));
    WN_TRY(wn_member_cells(document, root, "goals", &query->goals));
    if (query->goals.count) return WEND_OK;
    if (!wn_member(root, "to")) return wn_document_expected(document, "to", "there");
    wend_cell goal = {0};
    WN_TRY(wn_member_cell(document, root, "to", &goal));
    return wn_cells_add(&query->goals, document->heap, goal) ? WEND_OK
                                                             : wn_fail_memory(document->error);
}

/* A rule is written as a switch, a word or a number. */
static wend_status read_rule(const wn_document *document, wn_rule_id id, wend_query *query) {
    const wn_query_rule *rule = &wn_query_rules[id];
    const json_t *member = rule->member ? wn_member(document->root, rule->member) : NULL;
    if (!member) return WEND_OK;
    int64_t value = json_is_true(member);
    wend_error why;
    wend_status status = WEND_OK;
    if (json_is_string(member))
        status = wend_setting_integer(&rule->about, json_string_value(member), &value, &why);
    else if (rule->about.type == WEND_TYPE_CHOICE)
        return wn_document_expected(document, rule->member, "a string");
    else if (rule->about.type != WEND_TYPE_SWITCH)
        WN_TRY(wn_member_natural(document, document->root, rule->member, &value));
    if (status == WEND_OK && wn_query_put(query, id, value, &why) == WEND_OK) return WEND_OK;
    return wn_fail(document->error, WEND_ERROR_INPUT, "the answer's \"%s\" is wrong: %s",
                   rule->member, why.message);
}

static wend_status read_query(const wn_document *document, wend_query *query) {
    int question = 0;
    WN_TRY(read_name(document, document->root, "question", question_name, &question));
    *query = wn_query_make((wend_question)question);
    for (int id = WN_FIRST_NUMERIC_RULE; id < WN_RULE_COUNT; id++)
        WN_TRY(read_rule(document, (wn_rule_id)id, query));
    query->by_moves = wn_member(document->root, "by_moves") != NULL;
    if (question == WEND_EXACT && query->moves == WEND_NONE)
        return wn_document_expected(document, "asked_moves", "there, for exact");
    return read_ends(document, query);
}

static wend_status read_amount(const wn_document *document, const json_t *object, const char *key,
                               double *amount) {
    const json_t *value = wn_member(object, key);
    *amount = value ? json_number_value(value) : WEND_NONE;
    if (!value || (json_is_number(value) && *amount >= 0)) return WEND_OK;
    return wn_document_expected(document, key, "a number, 0 or more");
}

static wend_status read_route(const wn_document *document, const json_t *object,
                              const wend_query *query, wend_route **result) {
    wn_cells cells = {0}, broken = {0};
    WN_TRY(wn_member_cells(document, object, "route", &cells));
    WN_TRY(wn_member_cells(document, object, "broken", &broken));
    if (!cells.count && !wn_member(object, "moves"))
        return wn_document_expected(document, "moves", "there, for each route");

    wend_route *route = wn_heap_take(document->heap, 1, sizeof *route);
    wn_stored_route *stored = wn_heap_take(document->heap, 1, sizeof *stored);
    if (!route || !stored) return wn_fail_memory(document->error);
    *stored = (wn_stored_route){cells.count, broken.count, query->goals.items[0]};
    if (cells.items && cells.count) stored->end = cells.items[cells.count - 1];
    *route = (wend_route){.cells = cells.items,
                          .moves = (int64_t)cells.count - 1,
                          .broken = broken.items,
                          .breaks = broken.items ? (int64_t)broken.count : WEND_NONE,
                          .stored = stored};
    *result = route;
    WN_TRY(read_amount(document, object, "cost", &route->cost));
    WN_TRY(read_amount(document, object, "metres", &route->metres));
    WN_TRY(wn_member_natural(document, object, "moves", &route->moves));
    WN_TRY(wn_member_natural(document, object, "breaks", &route->breaks));
    return wn_member_cell(document, object, "to", &stored->end);
}

static wend_status read_routes(const wn_document *document, wend_answer *answer) {
    const json_t *root = document->root;
    const json_t *nearest = wn_member(root, "nearest"), *options = wn_member(root, "options");
    if (wn_member(root, "route") || wn_member(root, "moves"))
        WN_TRY(read_route(document, root, &answer->query, &answer->route));
    if (nearest) WN_TRY(read_route(document, nearest, &answer->query, &answer->nearest));
    if (!options) return WEND_OK;
    if (!json_is_array(options)) return wn_document_expected(document, "options", "a list");
    answer->option_count = json_array_size(options);
    answer->options = wn_heap_take(document->heap, answer->option_count, sizeof(wend_route *));
    if (!answer->options) return wn_fail_memory(document->error);
    for (size_t i = 0; i < answer->option_count; i++)
        WN_TRY(
            read_route(document, json_array_get(options, i), &answer->query, &answer->options[i]));
    return WEND_OK;
}

static wend_status read_lengths(const wn_document *document, const char *key, wn_lengths *lengths) {
    const json_t *list = wn_member(document->root, key);
    if (!list) return WEND_OK;
    lengths->count = json_array_size(list);
    lengths->items = wn_heap_take(document->heap, lengths->count, sizeof *lengths->items);
    if (!lengths->items) return wn_fail_memory(document->error);
    bool well_formed = json_is_array(list);
    for (size_t i = 0; well_formed && i < lengths->count; i++) {
        const json_t *item = json_array_get(list, i);
        lengths->items[i] = json_integer_value(item);
        well_formed = json_is_integer(item) && lengths->items[i] > (i ? lengths->items[i - 1] : -1);
    }
    return well_formed ? WEND_OK : wn_document_expected(document, key, "a rising list of moves");
}

static bool is_decimal(const char *text) {
    return text && *text && !text[strspn(text, "0123456789")];
}

/* With one spelling for each number and none that overflows, two keys are two lengths. */
static bool is_length(const char *text) {
    enum { MOST_DIGITS = 18 };
    return is_decimal(text) && strlen(text) <= MOST_DIGITS && (text[0] != '0' || !text[1]);
}

static wend_status read_count(const wn_document *document, const json_t *value, char **count) {
    if (!is_decimal(wn_plain_string(value)))
        return wn_document_expected(document, "count", "a string of digits");
    *count = wn_heap_copy_text(document->heap, json_string_value(value));
    return *count ? WEND_OK : wn_fail_memory(document->error);
}

static int by_rising_moves(const void *a, const void *b) {
    const wn_length_count *first = a, *second = b;
    return (first->moves > second->moves) - (first->moves < second->moves);
}

static wend_status read_counts(const wn_document *document, wend_answer *answer) {
    const json_t *count = wn_member(document->root, "count");
    if (count) WN_TRY(read_count(document, count, &answer->count));
    if (!answer->query.by_moves) return WEND_OK;
    json_t *table = json_object_get(document->root, "by_moves");
    if (!json_is_object(table)) return wn_document_expected(document, "by_moves", "an object");
    answer->by_moves =
        wn_heap_take(document->heap, json_object_size(table), sizeof(wn_length_count));
    if (!answer->by_moves) return wn_fail_memory(document->error);
    const char *key = NULL;
    json_object_foreach(table, key, count) {
        if (!is_length(key)) return wn_document_expected(document, "by_moves", "keyed by moves");
        wn_length_count *entry = &answer->by_moves[answer->by_moves_count++];
        entry->moves = strtoll(key, NULL, 10);
        WN_TRY(read_count(document, count, &entry->count));
    }
    qsort(answer->by_moves, answer->by_moves_count, sizeof(wn_length_count), by_rising_moves);
    return WEND_OK;
}

static wend_status read_verdict(const wn_document *document, wend_answer *answer) {
    const json_t *reason = wn_member(document->root, "reason");
    int verdict = 0, code = WEND_REASON_NONE;
    WN_TRY(read_name(document, document->root, "verdict", verdict_name, &verdict));
    answer->verdict = (wend_verdict)verdict;
    if (!reason || verdict == WEND_YES) return WEND_OK;
    WN_TRY(read_name(document, reason, "code", reason_name, &code));
    answer->reason = (wend_reason)code;
    const char *text = wn_plain_string(wn_member(reason, "text"));
    (void)snprintf(answer->reason_text, sizeof answer->reason_text, "%s", text ? text : "");
    wend_make_printable(answer->reason_text);
    return WEND_OK;
}

/* The findings of another question would be checked, and then lost when the answer is written. */
static wend_status refuse_strays(const wn_document *document, const wend_answer *answer) {
    const struct {
        const char *key;
        bool is_there;
        wend_question question;
    } findings[] = {{"options", answer->option_count, WEND_TRADEOFF},
                    {"lengths", answer->lengths.count, WEND_LENGTHS},
                    {"undecided", answer->undecided.count, WEND_LENGTHS},
                    {"count", answer->count, WEND_COUNT},
                    {"by_moves", answer->query.by_moves, WEND_COUNT}};
    for (size_t i = 0; i < WN_COUNT_OF(findings); i++)
        if (findings[i].is_there && findings[i].question != answer->query.question)
            return wn_fail(document->error, WEND_ERROR_INPUT,
                           "the answer has \"%s\", but its question is not %s", findings[i].key,
                           wend_question_name(findings[i].question));
    return WEND_OK;
}

/* An assumption that only a later version knows is passed over, as a later member would be. */
static wend_status read_assumed_and_notes(const wn_document *document, wend_answer *answer) {
    const json_t *assumed = wn_member(document->root, "assumed");
    for (size_t i = 0; i < json_array_size(assumed); i++) {
        const char *name = wn_plain_string(json_array_get(assumed, i));
        if (!name) return wn_document_expected(document, "assumed", "a list of strings");
        for (uint32_t bit = 1; wend_assumption_name(bit); bit *= 2)
            if (strcmp(name, wend_assumption_name(bit)) == 0) answer->query.assumed |= bit;
    }
    const json_t *notes = wn_member(document->root, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const char *note = wn_plain_string(json_array_get(notes, i));
        if (!note || i == MOST_NOTES)
            return wn_document_expected(document, "notes", "a list of at most 1000 strings");
        if (!wn_notes_add(&answer->notes, document->heap, note))
            return wn_fail_memory(document->error);
    }
    return WEND_OK;
}

static wend_status read_answer(const wn_document *document, wend_answer *answer) {
    WN_TRY(read_query(document, &answer->query));
    WN_TRY(read_verdict(document, answer));
    WN_TRY(wn_member_natural(document, document->root, "breaks_needed", &answer->breaks_needed));
    WN_TRY(wn_member_natural(document, document->root, "at_most", &answer->at_most));
    WN_TRY(read_routes(document, answer));
    WN_TRY(read_lengths(document, "lengths", &answer->lengths));
    WN_TRY(read_lengths(document, "undecided", &answer->undecided));
    WN_TRY(read_counts(document, answer));
    WN_TRY(read_assumed_and_notes(document, answer));
    return refuse_strays(document, answer);
}

static wend_status read_options(const wn_document *document, wend_read_options *options) {
    const json_t *list = wn_member(document->root, "read_options");
    bool well_formed = !list || json_is_array(list);
    for (size_t i = 0; well_formed && i < json_array_size(list); i++) {
        const char *name = wn_plain_string(json_array_get(json_array_get(list, i), 0));
        const char *value = wn_plain_string(json_array_get(json_array_get(list, i), 1));
        well_formed = name && value;
        if (well_formed) WN_TRY(wend_read_options_set(options, name, value, document->error));
    }
    return well_formed ? WEND_OK
                       : wn_document_expected(document, "read_options", "a list of [name, value]");
}

static bool was_never_asked(const json_t *root) {
    const char *verdict = wn_plain_string(wn_member(root, "verdict"));
    if (!verdict) return wn_member(root, "error") != NULL;
    return strcmp(verdict, "unknown") == 0 && !wn_member(root, "from");
}

static wend_status read_document(wn_document *document, wend_answer *answer,
                                 wend_read_options *options) {
    WN_TRY(wn_document_parse(document));
    int64_t format = 1;
    WN_TRY(wn_member_natural(document, document->root, "format", &format));
    if (format != 1) return wn_document_expected(document, "format", "1 for this version of wend");
    if (was_never_asked(document->root)) return WEND_OK;
    WN_TRY(read_answer(document, answer));
    return options ? read_options(document, options) : WEND_OK;
}

wend_status wend_answer_from_json(const wend_allocator *allocator, const char *text, size_t size,
                                  wend_read_options *options, wend_answer **answer,
                                  wend_error *error) {
    if (answer) *answer = NULL;
    if (!text || !answer) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    wn_heap heap = wn_heap_make(allocator, NULL);
    wend_answer *made = wn_heap_take(&heap, 1, sizeof *made);
    if (!made) return wn_fail_memory(error);
    *made = (wend_answer){.breaks_needed = WEND_NONE, .at_most = WEND_NONE, .heap = heap};
    wn_document document = {.text = text, .size = size, .heap = &made->heap, .error = error};
    wend_status status = read_document(&document, made, options);
    json_decref(document.root);
    if (status == WEND_OK && made->query.has_start) *answer = made;
    else wend_answer_destroy(made);
    return status;
}
