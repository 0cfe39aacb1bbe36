#include "read/answer/read.h"

#include <stdio.h>
#include <stdlib.h>

#include "read/answer/tables.h"

enum { MOST_NOTES = 1000 };

static const char *verdict_name(int value) { return wend_verdict_name((wend_verdict)value); }
static const char *reason_name(int value) { return wend_reason_name((wend_reason)value); }

static wend_status read_lengths(const wn_document *d, const char *key, wn_lengths *lengths) {
    const wn_json_value *list = wn_json_get(d->root, key);
    if (!list->type) return WEND_OK;
    bool well_formed = wn_is_list_of(list, WN_HOLDS_NUMBERS);
    lengths->count = well_formed ? list->size : 0;
    lengths->items = wn_heap_take(d->heap, lengths->count, sizeof *lengths->items);
    if (!lengths->items) return wn_fail_memory(d->error);
    for (size_t i = 0; well_formed && i < lengths->count; i++) {
        lengths->items[i] = list->numbers[i];
        well_formed =
            lengths->items[i] < INT64_MAX && lengths->items[i] > (i ? lengths->items[i - 1] : -1);
    }
    return well_formed ? WEND_OK : wn_expected(d, key, "a rising list of moves");
}

static bool is_decimal(const char *text) {
    return text && *text && !text[strspn(text, "0123456789")];
}

/* With one spelling for each number and none that overflows, two keys are two lengths. */
static bool is_length(const char *text) {
    enum { MOST_DIGITS = 18 };
    return is_decimal(text) && strlen(text) <= MOST_DIGITS && (text[0] != '0' || !text[1]);
}

static wend_status read_count(const wn_document *d, const wn_json_value *value, char **count) {
    if (!is_decimal(wn_json_string(value))) return wn_expected(d, "count", "a string of digits");
    *count = wn_heap_copy_text(d->heap, value->text);
    return *count ? WEND_OK : wn_fail_memory(d->error);
}

static int by_rising_moves(const void *a, const void *b) {
    const wn_length_count *first = a, *second = b;
    return (first->moves > second->moves) - (first->moves < second->moves);
}

static wend_status read_counts(const wn_document *d, wend_answer *answer) {
    const wn_json_value *count = wn_json_get(d->root, "count");
    if (count->type) WN_TRY(read_count(d, count, &answer->count));
    const wn_json_value *at_least = wn_json_get(d->root, "at_least");
    if (at_least->type && at_least->type != WN_JSON_BOOLEAN)
        return wn_expected(d, "at_least", "true or false");
    answer->at_least = at_least->type && *at_least->text == 't';
    if (!answer->query.by_moves) return WEND_OK;
    const wn_json_value *table = wn_json_get(d->root, "by_moves");
    if (table->type != WN_JSON_OBJECT) return wn_expected(d, "by_moves", "an object");
    answer->by_moves = wn_heap_take(d->heap, table->size, sizeof(wn_length_count));
    if (!answer->by_moves) return wn_fail_memory(d->error);
    for (count = table->first; count; count = count->next) {
        if (!is_length(count->key)) return wn_expected(d, "by_moves", "keyed by moves");
        wn_length_count *entry = &answer->by_moves[answer->by_moves_count++];
        entry->moves = strtoll(count->key, NULL, 10);
        WN_TRY(read_count(d, count, &entry->count));
    }
    qsort(answer->by_moves, answer->by_moves_count, sizeof(wn_length_count), by_rising_moves);
    return WEND_OK;
}

static wend_status read_verdict(const wn_document *d, wend_answer *answer) {
    const wn_json_value *reason = wn_json_get(d->root, "reason");
    int verdict = 0, code = WEND_REASON_NONE;
    WN_TRY(wn_member_name(d, d->root, "verdict", verdict_name, &verdict));
    answer->verdict = (wend_verdict)verdict;
    if (!reason->type || verdict == WEND_YES) return WEND_OK;
    WN_TRY(wn_member_name(d, reason, "code", reason_name, &code));
    answer->reason = (wend_reason)code;
    const char *text = wn_json_string(wn_json_get(reason, "text"));
    (void)snprintf(answer->reason_text, sizeof answer->reason_text, "%s", text ? text : "");
    wend_make_printable(answer->reason_text);
    return WEND_OK;
}

/* The findings of another question would be checked, and then lost when the answer is written. */
static wend_status refuse_strays(const wn_document *d, const wend_answer *answer) {
    wend_question counting = answer->query.question == WEND_ROUTES ? WEND_ROUTES : WEND_COUNT;
    const struct {
        const char *key;
        bool is_there;
        wend_question question;
    } findings[] = {{"options", answer->options.count, WEND_TRADEOFF},
                    {"lengths", answer->lengths.count, WEND_LENGTHS},
                    {"undecided", answer->undecided.count, WEND_LENGTHS},
                    {"count", answer->count, counting},
                    {"at_least", answer->at_least, counting},
                    {"routes", answer->routes.count, counting},
                    {"by_moves", answer->query.by_moves, WEND_COUNT},
                    {"toward", answer->query.toward.count, WEND_DISTANCES},
                    {"distances", wend_answer_field(answer), WEND_DISTANCES},
                    {"reached", answer->field, WEND_DISTANCES},
                    {"walls", answer->walls.count, WEND_WALLS},
                    {"on_some", answer->on_some.count, WEND_SHORTEST},
                    {"on_every", answer->on_every.count, WEND_SHORTEST},
                    {"waypoints", answer->waypoints.count, WEND_SHORTEST}};
    for (size_t i = 0; i < WN_COUNT_OF(findings); i++)
        if (findings[i].is_there && findings[i].question != answer->query.question)
            return wn_fail(d->error, WEND_ERROR_INPUT,
                           "the answer has \"%s\", but its question is not %s", findings[i].key,
                           wend_question_name(findings[i].question));
    return WEND_OK;
}

/* An assumption that only a later version knows is passed over, as a later member would be. */
static wend_status read_assumed_and_notes(const wn_document *d, wend_answer *answer) {
    for (const wn_json_value *each = wn_json_get(d->root, "assumed")->first; each;
         each = each->next) {
        const char *name = wn_json_string(each);
        if (!name) return wn_expected(d, "assumed", "a list of strings");
        for (uint32_t bit = 1; wend_assumption_name(bit); bit *= 2)
            if (strcmp(name, wend_assumption_name(bit)) == 0) answer->query.assumed |= bit;
    }
    const wn_json_value *notes = wn_json_get(d->root, "notes");
    for (const wn_json_value *each = notes->first; each; each = each->next) {
        const char *note = wn_json_string(each);
        if (!note || notes->size > MOST_NOTES)
            return wn_expected(d, "notes", "a list of at most 1000 strings");
        if (!wn_notes_add(&answer->notes, d->heap, note)) return wn_fail_memory(d->error);
    }
    return WEND_OK;
}

static wend_status read_tables(const wn_document *d, wn_answer_tables *tables) {
    int64_t reached = WEND_NONE;
    double farthest = WEND_NONE;
    WN_TRY(wn_member_natural(d, d->root, "reached", &reached));
    WN_TRY(wn_member_amount(d, d->root, "farthest", &farthest));
    return wn_finish_tables(tables, reached, farthest);
}

static wend_status read_answer(const wn_document *d, wn_answer_tables *tables) {
    wend_answer *answer = tables->answer;
    WN_TRY(wn_read_stored_query(d, &answer->query));
    WN_TRY(read_verdict(d, answer));
    WN_TRY(wn_member_natural(d, d->root, "breaks_needed", &answer->breaks_needed));
    WN_TRY(wn_member_natural(d, d->root, "at_most", &answer->at_most));
    WN_TRY(wn_read_stored_routes(d, answer));
    WN_TRY(read_lengths(d, "lengths", &answer->lengths));
    WN_TRY(read_lengths(d, "undecided", &answer->undecided));
    WN_TRY(read_counts(d, answer));
    WN_TRY(wn_member_cells(d, d->root, "on_some", &answer->on_some));
    WN_TRY(wn_member_cells(d, d->root, "on_every", &answer->on_every));
    WN_TRY(wn_member_cells(d, d->root, "waypoints", &answer->waypoints));
    WN_TRY(read_tables(d, tables));
    WN_TRY(read_assumed_and_notes(d, answer));
    return refuse_strays(d, answer);
}

static wend_status read_options(const wn_document *d, wend_read_options *options) {
    const wn_json_value *list = wn_json_get(d->root, "read_options");
    bool well_formed = !list->type || list->type == WN_JSON_ARRAY;
    for (const wn_json_value *pair = list->first; well_formed && pair; pair = pair->next) {
        const wn_json_value *name = pair->first, *value = name ? name->next : NULL;
        well_formed = value && wn_json_string(name) && wn_json_string(value);
        if (well_formed) WN_TRY(wend_read_options_set(options, name->text, value->text, d->error));
    }
    return well_formed ? WEND_OK : wn_expected(d, "read_options", "a list of [name, value]");
}

static bool was_never_asked(const wn_json_value *root) {
    const char *verdict = wn_json_string(wn_json_get(root, "verdict"));
    if (!verdict) return wn_json_has(root, "error") || wn_only_edits(root);
    return strcmp(verdict, "unknown") == 0 && !wn_json_has(root, "from") &&
           !wn_json_has(root, "starts") && !wn_json_has(root, "toward") &&
           !wn_json_has(root, "asked_from");
}

static wend_status read_document(const wn_document *d, wn_answer_tables *tables,
                                 wend_read_options *options) {
    int64_t format = 1;
    WN_TRY(wn_member_natural(d, d->root, "format", &format));
    if (format != 1) return wn_expected(d, "format", "1 for this version of wend");
    if (was_never_asked(d->root)) return WEND_OK;
    WN_TRY(read_answer(d, tables));
    return options ? read_options(d, options) : WEND_OK;
}

wend_status wn_read_answer(const wend_allocator *allocator, wn_stream *stream,
                           const wn_member_reader *batch, wend_read_options *options,
                           wend_answer **answer, wend_error *error) {
    static const char lists[] =
        "from|to|starts|goals|toward|via|route|broken|lengths|undecided|on_some|on_every|"
        "waypoints|starts_metres|goals_metres|route_metres|broken_metres|waypoints_metres";
    wend_answer *made = NULL;
    WN_TRY(WN_CREATE(wend_answer, allocator, &made, error));
    made->breaks_needed = made->at_most = WEND_NONE;
    wn_heap tree = wn_heap_make(allocator, NULL);
    wn_document d = {.heap = &made->heap, .error = error};
    wn_answer_tables tables = {.document = &d, .answer = made};
    wn_json_input input = {stream,
                           "the answer",
                           .has_sequel = batch != NULL,
                           .packed_keys = lists,
                           .streamed_keys = WN_TABLE_KEYS,
                           .take_event = wn_take_table_event,
                           .event_context = &tables};
    wend_status status = wn_json_parse(input, &tree, &d.root, error);
    if (status == WEND_OK && batch && batch->read)
        status = batch->read(batch->context, d.root, error);
    if (status == WEND_OK) status = read_document(&d, &tables, options);
    wn_heap_destroy(&tree);
    bool was_asked = made->query.has_start || made->query.free_start || made->query.toward.count;
    if (status == WEND_OK && was_asked) *answer = made;
    else wend_answer_destroy(made);
    return status;
}

wend_status wend_answer_from_json(const wend_allocator *allocator, const char *text, size_t size,
                                  wend_read_options *options, wend_answer **answer,
                                  wend_error *error) {
    if (answer) *answer = NULL;
    if (!text || !answer) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    wn_stream view = wn_stream_view((wn_span){(const uint8_t *)text, (const uint8_t *)text + size});
    return wn_read_answer(allocator, &view, NULL, options, answer, error);
}
