/* A query as one JSON object. Each member is set by its name, so it means just what a flag does. */
#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "host/batch/line.h"
#include "query/rules.h"
#include "read/json/tree.h"

enum { TEXT_ROOM = 256 };

#define refuse(error, ...) wn_fail(error, WEND_ERROR_INPUT, __VA_ARGS__)

/* The id is copied as it was spelled, so that no number is rounded. Only what a terminal would act
 * on, or is not UTF-8, becomes an escape. */
static void echo_id(wn_text *members, wn_span id) {
    wn_text_add_string(members, "\"id\":");
    for (size_t length = 0; id.at < id.end; id.at += length) {
        uint32_t code = 0;
        length = wn_character_at(id.at, wn_span_size(id), &code);
        if (code >= WN_BAD_BYTE) wn_text_add_string(members, "\\ufffd");
        else if (code >= 0x7f && code < 0xa0) wn_text_format(members, "\\u%04x", code);
        else if (code >= ' ') wn_text_add(members, id.at, length);
    }
}

static wend_status read_question(const wn_json_value *object, wend_question *question,
                                 wend_error *error) {
    const wn_json_value *member = wn_json_get(object, "question");
    const char *name = member->type ? wn_json_string(member) : wend_question_name(WEND_SHORTEST);
    for (*question = WEND_SHORTEST; name && wend_question_name(*question); ++*question)
        if (strcmp(name, wend_question_name(*question)) == 0) return WEND_OK;
    return refuse(error,
                  "\"question\" must be shortest, tradeoff, exact, lengths, longest, count, "
                  "routes, distances, walls or puzzle%s%s",
                  name ? ", not " : "", name ? name : "");
}

const char *wn_setting_text(const wn_json_value *value, char room[24]) {
    int64_t whole = 0;
    if (value->type != WN_JSON_NUMBER) return wn_json_string(value);
    if (!strpbrk(value->text, ".eE") || !wn_json_whole(value, &whole)) return value->text;
    (void)snprintf(room, 24, "%" PRId64, whole);
    return room;
}

/* Appends a cell, [row, col], or a number or a string, to `text`. False if it is none of those, or
 * does not fit. */
static bool append_part(char text[TEXT_ROOM], const wn_json_value *part) {
    char room[2][24];
    size_t used = strlen(text);
    const wn_json_value *row = part->first;
    bool is_cell = part->type == WN_JSON_ARRAY && part->size == 2 && row->type == WN_JSON_NUMBER &&
                   row->next->type == WN_JSON_NUMBER;
    const char *first = wn_setting_text(is_cell ? row : part, room[0]);
    return first &&
           snprintf(text + used, TEXT_ROOM - used, "%s%s%s%s", used ? ":" : "", first,
                    is_cell ? "," : "",
                    is_cell ? wn_setting_text(row->next, room[1]) : "") < (int)(TEXT_ROOM - used);
}

/* A cell or a step is [row, col], and a link is a list of two cells and perhaps a cost. */
static bool spell_list(const wend_setting *setting, const wn_json_value *list,
                       char text[TEXT_ROOM]) {
    *text = '\0';
    if (strcmp(setting->name, "link") != 0) return append_part(text, list);
    const wn_json_value *part = list->first;
    while (part && append_part(text, part)) part = part->next;
    return !part;
}

static wend_status set_value(wend_request *request, const wend_setting *setting,
                             const wn_json_value *value, wend_error *error) {
    char room[24], joined[TEXT_ROOM];
    const char *name = setting->name, *text = wn_setting_text(value, room);
    const wn_json_value *item = value->first;
    bool is_boolean = value->type == WN_JSON_BOOLEAN, is_true = *value->text == 't';
    if (setting->type == WEND_TYPE_SWITCH) {
        if (!is_boolean) return refuse(error, "`%s` must be true or false", name);
        return is_true ? wend_request_set(request, name, "true", error) : WEND_OK;
    }
    if (value->type == WN_JSON_ARRAY && setting->questions && spell_list(setting, value, joined))
        text = joined;
    else if (setting->type == WEND_TYPE_CELL && !wn_json_string(value))
        return refuse(error, "`%s` must be a cell: [row, col], or a string", name);
    if (is_boolean && strcmp(setting->value, "yes|no") == 0) text = is_true ? "yes" : "no";
    if (text) return wend_request_set(request, name, text, error);
    if (value->type != WN_JSON_OBJECT || !strchr(setting->value, '=') ||
        strchr(setting->value, '['))
        return refuse(error, "`%s` must be a number or a string", name);
    for (; item; item = item->next) { /* {"~": 3} stands for "~=3" */
        text = wn_setting_text(item, room);
        if (!text ||
            snprintf(joined, sizeof joined, "%s=%s", item->key, text) >= (int)sizeof joined)
            return refuse(error, "the %s of \"%s\" must be a number or a word", name, item->key);
        WN_TRY(wend_request_set(request, name, joined, error));
    }
    return WEND_OK;
}

/* A list stands for a setting that is repeated. */
static wend_status set_member(wend_request *request, const wend_setting *setting,
                              const wn_json_value *value, wend_error *error) {
    const wn_json_value *item = value->first;
    if (value->type == WN_JSON_ARRAY && !item && strcmp(setting->name, "steps") == 0)
        return refuse(error, "`steps` is an empty set; name at least one step");
    /* A route may have no checkpoints, but an empty list of ends would fall back on the defaults.
     */
    bool is_one_cell = setting->type == WEND_TYPE_CELL &&
                       (item ? item->type < WN_JSON_STRING : strcmp(setting->name, "via") != 0);
    if (!setting->repeats || value->type != WN_JSON_ARRAY || is_one_cell)
        return set_value(request, setting, value, error);
    for (; item; item = item->next) WN_TRY(set_value(request, setting, item, error));
    return WEND_OK;
}

static int count_members_for(const wn_json_value *object, const wend_setting *setting) {
    int count = 0;
    for (const wn_json_value *member = object->first; member; member = member->next)
        count += member->key[0] == setting->name[0] && member->type &&
                 wend_setting_find(wend_request_setting, member->key) == setting;
    return count;
}

static bool has_default(const wend_batch *batch, wn_rule_id rule) {
    for (size_t i = 0; i < batch->defaults.count; i++)
        if (batch->defaults.items[i].setting == wend_rule(rule)) return true;
    return false;
}

static bool has_member(const wn_json_value *object, wn_rule_id rule) {
    return count_members_for(object, wend_rule(rule));
}

/* A field has starts or targets, and not both. A line's own hide the batch's of the other kind, and
 * of two defaults it takes `toward`, which no other question could. */
static bool has_other_ends(const wend_batch *batch, const wn_json_value *object,
                           const wend_setting *setting) {
    const wend_setting *from = wend_rule(WN_RULE_starts), *toward = wend_rule(WN_RULE_toward);
    if (setting == toward) return count_members_for(object, from);
    return setting == from &&
           (has_default(batch, WN_RULE_toward) || count_members_for(object, toward));
}

/* Of two rules that a query cannot have together, a line's own hides the default of the other. */
static bool has_rival(const wend_batch *batch, const wn_json_value *object, wn_rule_id rule) {
    switch (rule) {
    case WN_RULE_limit: return has_member(object, WN_RULE_sample);
    case WN_RULE_sample: return has_member(object, WN_RULE_limit);
    case WN_RULE_by_moves: return has_member(object, WN_RULE_at_most);
    case WN_RULE_at_most:
        return *wn_json_get(object, "by-moves")->text == 't' ||
               *wn_json_get(object, "by_moves")->text == 't';
    case WN_RULE_seed: /* it goes with a sample */
        return !has_member(object, WN_RULE_sample) &&
               (has_member(object, WN_RULE_limit) || !has_default(batch, WN_RULE_sample));
    default: return false;
    }
}

/* A member replaces the batch's default, except that read options which may repeat add up. */
static wend_status set_defaults(const wend_batch *batch, wend_question question,
                                const wn_json_value *object, wend_request *request,
                                wend_error *error) {
    for (size_t i = 0; i < batch->defaults.count; i++) {
        const wend_setting *setting = batch->defaults.items[i].setting;
        const char *value = batch->defaults.items[i].value;
        bool is_taken =
            !setting->questions || wn_question_takes_value(question, wn_rule_id_of(setting), value);
        if (question == WEND_DISTANCES && has_other_ends(batch, object, setting)) continue;
        if (setting->questions && has_rival(batch, object, wn_rule_id_of(setting))) continue;
        bool adds_up = setting->repeats && !setting->questions;
        if (is_taken && (adds_up || count_members_for(object, setting) == 0))
            WN_TRY(wend_request_set(request, setting->name, value, error));
    }
    return WEND_OK;
}

static wend_status read_object(const wend_batch *batch, const wn_json_value *object, wn_job *job,
                               wn_line_edits *edits, wend_error *error) {
    const wn_json_value *id = wn_json_get(object, "id");
    if (*id->key) echo_id(&job->members, wn_json_source(id));
    wend_question question = WEND_SHORTEST;
    const char *name = wn_json_string(wn_json_get(object, "question"));
    bool is_puzzle = name && strcmp(name, "puzzle") == 0;
    if (!is_puzzle) WN_TRY(read_question(object, &question, error));
    WN_TRY(wend_request_create(NULL, question, &job->request, error));
    WN_TRY(set_defaults(batch, question, object, job->request, error));
    if (is_puzzle) return wn_parse_puzzle_line(object, job, error);
    bool asks = false;
    for (const wn_json_value *member = object->first; member; member = member->next) {
        const char *key = member->key;
        /* The answer is JSON in any case. */
        asks |= !wn_place_among("id|edit|json", key);
        if (wn_place_among("id|edit|json|question", key)) continue;
        const wend_setting *setting = wend_setting_find(wend_request_setting, key);
        const char *likely = !setting && wend_suggest(key, "edit", NULL) ? "edit" : "question";
        if (!setting && wend_suggest(key, likely, NULL))
            return refuse(error, "there is no member \"%s\"; did you mean \"%s\"?", key, likely);
        if (!setting) return wn_fail_unknown_setting(wend_request_setting, "member", key, error);
        if (strchr(key, '_') && count_members_for(object, setting) > 1)
            return refuse(error, "`%s` is given twice", setting->name);
        if (member->type) WN_TRY(set_member(job->request, setting, member, error));
    }
    if (!wn_json_has(object, "edit")) return WEND_OK;
    job->asks_nothing = !asks;
    return wn_parse_edits(wn_json_get(object, "edit"), wend_request_read_options(job->request),
                          edits, error);
}

wend_status wn_parse_json_line(const wend_batch *batch, wn_span line, wn_job *job,
                               wn_line_edits *edits, wend_error *error) {
    wn_heap heap = wn_heap_make(NULL, NULL);
    wn_stream view = wn_stream_view(line);
    const wn_json_value *object = NULL;
    wend_status status =
        wn_json_parse((wn_json_input){&view, .what = "the query"}, &heap, &object, error);
    if (status == WEND_OK) status = read_object(batch, object, job, edits, error);
    wn_heap_destroy(&heap);
    return status;
}
