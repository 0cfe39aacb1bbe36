/* A query as one JSON object. Each member is set by its name, so it means just what a flag does. */
#include <jansson.h>
#include <stdio.h>

#include "base/error.h"
#include "base/utf8.h"
#include "host/batch/line.h"
#include "read/answer/document.h"
#include "read/answer/span.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_INPUT, __VA_ARGS__)

enum { LONGEST_NAME = 64 };

/* Copies valid JSON as it was spelled, but for what a terminal would act on. */
static void copy_json(wn_text *to, const char *text, size_t size) {
    for (size_t at = 0, length = 1; at < size && length; at += length) {
        uint32_t code = 0;
        char escape[8];
        length = wn_utf8_decode(text + at, size - at, &code);
        if (code >= 0x7f && code < 0xa0)
            wn_text_add(to, escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", code));
        else if (code >= ' ') wn_text_add(to, text + at, length);
    }
}

/* From the text and not the parsed value, so that no number is rounded. */
static void echo_id(wn_text *members, const char *text, size_t size) {
    for (size_t at = 1; at < size;) {
        bool opens = text[at] == '"' || text[at] == '[' || text[at] == '{';
        size_t end = opens ? wn_json_skip_value(text, size, at) : at + 1;
        size_t value = text[at] == '"' ? wn_json_value_of_key(text, size, at, end, "id") : 0;
        if (value) {
            copy_json(members, "\"id\":", strlen("\"id\":"));
            copy_json(members, text + value, wn_json_skip_value(text, size, value) - value);
            return;
        }
        at = end;
    }
}

static wend_status read_question(const json_t *object, wend_question *question, wend_error *error) {
    const json_t *member = wn_member(object, "question");
    const char *name = member ? wn_plain_string(member) : wend_question_name(WEND_SHORTEST);
    for (*question = WEND_SHORTEST; name && wend_question_name(*question); ++*question)
        if (strcmp(name, wend_question_name(*question)) == 0) return WEND_OK;
    return refuse(error,
                  "\"question\" must be shortest, tradeoff, exact, lengths, longest or "
                  "count%s%s",
                  name ? ", not " : "", name ? name : "");
}

static bool spell_number(const json_t *value, char *text, size_t capacity) {
    if (json_is_integer(value))
        return snprintf(text, capacity, "%" JSON_INTEGER_FORMAT, json_integer_value(value)) > 0;
    return json_is_real(value) && snprintf(text, capacity, "%.16g", json_real_value(value)) > 0;
}

/* {"~": 3} stands for "~=3". */
static wend_status set_pairs(wend_request *request, const wend_setting *setting, json_t *table,
                             wend_error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(table, key, value) {
        char number[32], text[4 * LONGEST_NAME];
        const char *meaning =
            spell_number(value, number, sizeof number) ? number : wn_plain_string(value);
        if (!meaning || snprintf(text, sizeof text, "%s=%s", key, meaning) >= (int)sizeof text)
            return refuse(error, "the %s of \"%s\" must be a number or a word", setting->name, key);
        WN_TRY(wend_request_set(request, setting->name, text, error));
    }
    return WEND_OK;
}

static wend_status set_value(wend_request *request, const wend_setting *setting, json_t *value,
                             wend_error *error) {
    const char *name = setting->name, *text = wn_plain_string(value);
    char first[32], second[32], pair[64];
    if (setting->type == WEND_TYPE_SWITCH) {
        if (!json_is_boolean(value)) return refuse(error, "`%s` must be true or false", name);
        return json_is_true(value) ? wend_request_set(request, name, "true", error) : WEND_OK;
    }
    if (!text && setting->type == WEND_TYPE_CELL) {
        if (json_array_size(value) != 2 ||
            !spell_number(json_array_get(value, 0), first, sizeof first) ||
            !spell_number(json_array_get(value, 1), second, sizeof second))
            return refuse(error, "`%s` must be a cell: [row, col], or a string", name);
        (void)snprintf(pair, sizeof pair, "%s,%s", first, second);
        text = pair;
    }
    if (json_is_object(value) && strchr(setting->value, '='))
        return set_pairs(request, setting, value, error);
    if (json_is_boolean(value) && strcmp(setting->value, "yes|no") == 0)
        text = json_is_true(value) ? "yes" : "no";
    if (spell_number(value, first, sizeof first)) text = first;
    if (!text) return refuse(error, "`%s` must be a number or a string", name);
    return wend_request_set(request, name, text, error);
}

/* A list stands for a setting that is repeated. */
static wend_status set_member(wend_request *request, const wend_setting *setting, json_t *value,
                              wend_error *error) {
    const json_t *first = json_array_get(value, 0);
    bool is_one_cell =
        setting->type == WEND_TYPE_CELL && !json_is_array(first) && !json_is_string(first);
    if (!setting->repeats || !json_is_array(value) || is_one_cell)
        return set_value(request, setting, value, error);
    for (size_t i = 0; i < json_array_size(value); i++)
        WN_TRY(set_value(request, setting, json_array_get(value, i), error));
    return WEND_OK;
}

static int count_members_for(json_t *object, const wend_setting *setting) {
    int count = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        count += key[0] == setting->name[0] && !json_is_null(value) &&
                 wend_setting_find(wend_request_setting, key) == setting;
    }
    return count;
}

/* A member replaces the batch's default, except that read options which may repeat add up. */
static wend_status set_defaults(const wend_batch *batch, wend_question question, json_t *object,
                                wend_request *request, wend_error *error) {
    for (size_t i = 0; i < batch->default_count; i++) {
        const wend_setting *setting = batch->defaults[i].setting;
        bool is_taken = !setting->questions || setting->questions >> question & 1;
        bool adds_up = setting->repeats && !setting->questions;
        if (is_taken && (adds_up || count_members_for(object, setting) == 0))
            WN_TRY(wend_request_set(request, setting->name, batch->defaults[i].value, error));
    }
    return WEND_OK;
}

static wend_status read_object(const wend_batch *batch, json_t *object, wend_request **request,
                               wend_error *error) {
    wend_question question = WEND_SHORTEST;
    WN_TRY(read_question(object, &question, error));
    WN_TRY(wend_request_create(NULL, question, request, error));
    WN_TRY(set_defaults(batch, question, object, *request, error));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        /* The answer is JSON in any case. */
        if (wn_place_among("id|question|json", key)) continue;
        const wend_setting *setting = wend_setting_find(wend_request_setting, key);
        if (!setting && wend_suggest(key, "question", NULL))
            return refuse(error, "there is no member \"%s\"; did you mean \"question\"?", key);
        if (!setting) return wn_fail_unknown_setting(wend_request_setting, "member", key, error);
        if (strchr(key, '_') && count_members_for(object, setting) > 1)
            return refuse(error, "`%s` is given twice", setting->name);
        if (!json_is_null(value)) WN_TRY(set_member(*request, setting, value, error));
    }
    return WEND_OK;
}

wend_status wn_parse_json_line(const wend_batch *batch, wn_span line, wn_job *job,
                               wend_error *error) {
    json_t *object = NULL;
    WN_TRY(wn_parse_object((const char *)line.at, wn_span_size(line), "the query", &object, error));
    echo_id(&job->members, (const char *)line.at, wn_span_size(line));
    wend_status status = read_object(batch, object, &job->request, error);
    json_decref(object);
    return status;
}
