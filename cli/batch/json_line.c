/* A query as one JSON object. Its members become flags, so they mean just what flags do. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "batch/queries.h"
#include "flags.h"
#include "read/answer/document.h"
#include "read/answer/span.h"
#include "request.h"
#include "spelling.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_INPUT, __VA_ARGS__)

enum { LONGEST_NAME = 64 };

/* Copies valid JSON as it was spelled, but for what a terminal would act on. */
static void copy_json(byte_list *to, const char *text, size_t size) {
    for (size_t at = 0, length = 1; at < size && length; at += length) {
        uint32_t code = 0;
        char escape[8];
        length = wn_utf8_decode(text + at, size - at, &code);
        if (code >= 0x7f && code < 0xa0)
            append_bytes(to, escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", code));
        else if (code >= ' ') append_bytes(to, text + at, length);
    }
}

/* From the text and not the parsed value, so that no number is rounded. */
static void echo_id(byte_list *members, const char *text, size_t size) {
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

/* A name may have underscores for its dashes, as the answer's members do. */
static const flag *flag_named(const char *key) {
    char name[LONGEST_NAME];
    size_t size = strnlen(key, sizeof name - 1);
    for (size_t i = 0; i < size; i++) name[i] = (char)(key[i] == '_' ? '-' : key[i]);
    name[size] = '\0';
    return find_flag(command_batch.flags, name);
}

static wend_status refuse_member(const char *key, wend_error *error) {
    near_miss miss = {.word = key};
    near_miss_try(&miss, "question");
    for (const flag *const *each = command_batch.flags; *each; each++)
        near_miss_try(&miss, (*each)->name);
    if (!miss.best) return refuse(error, "a query has no member \"%s\"", key);
    return refuse(error, "a query has no member \"%s\"; did you mean \"%s\"?", key, miss.best);
}

static bool spell_number(const json_t *value, char *text, size_t capacity) {
    if (json_is_integer(value))
        return snprintf(text, capacity, "%" JSON_INTEGER_FORMAT, json_integer_value(value)) > 0;
    return json_is_real(value) && snprintf(text, capacity, "%.16g", json_real_value(value)) > 0;
}

static bool is_cell_flag(const flag *which) { return which == &flag_from || which == &flag_to; }

/* {"~": 3} stands for "~=3". */
static wend_status add_rules(query_source *source, const flag *which, json_t *table,
                             wend_error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(table, key, value) {
        char number[32], text[4 * LONGEST_NAME];
        const char *meaning =
            spell_number(value, number, sizeof number) ? number : wn_plain_string(value);
        if (!meaning || snprintf(text, sizeof text, "%s=%s", key, meaning) >= (int)sizeof text)
            return refuse(error, "the %s of \"%s\" must be a number%s", which->name, key,
                          which == &flag_legend ? " or a word" : "");
        WN_TRY(add_line_flag(source, which, text, error));
    }
    return WEND_OK;
}

static wend_status add_value(query_source *source, const flag *which, json_t *value,
                             wend_error *error) {
    char first[32], second[32], pair[64];
    if (!which->value) {
        if (!json_is_boolean(value))
            return refuse(error, "\"%s\" must be true or false", which->name);
        return json_is_true(value) ? add_line_flag(source, which, "true", error) : WEND_OK;
    }
    if (wn_plain_string(value))
        return add_line_flag(source, which, json_string_value(value), error);
    if (is_cell_flag(which)) {
        if (json_array_size(value) != 2 ||
            !spell_number(json_array_get(value, 0), first, sizeof first) ||
            !spell_number(json_array_get(value, 1), second, sizeof second))
            return refuse(error, "\"%s\" must be a cell: [row, col], or a string", which->name);
        (void)snprintf(pair, sizeof pair, "%s,%s", first, second);
        return add_line_flag(source, which, pair, error);
    }
    if ((which == &flag_cost || which == &flag_legend) && json_is_object(value))
        return add_rules(source, which, value, error);
    if (which == &flag_header && json_is_boolean(value))
        return add_line_flag(source, which, json_is_true(value) ? "yes" : "no", error);
    if (spell_number(value, first, sizeof first)) return add_line_flag(source, which, first, error);
    return refuse(error, "\"%s\" must be a number or a string", which->name);
}

/* A list stands for a flag that is repeated. */
static wend_status add_member(query_source *source, const flag *which, json_t *value,
                              wend_error *error) {
    bool is_one_cell = is_cell_flag(which) && !json_is_array(json_array_get(value, 0)) &&
                       !json_is_string(json_array_get(value, 0));
    if (!which->repeats || !json_is_array(value) || is_one_cell)
        return add_value(source, which, value, error);
    for (size_t i = 0; i < json_array_size(value); i++)
        WN_TRY(add_value(source, which, json_array_get(value, i), error));
    return WEND_OK;
}

static int count_members_for(json_t *object, const flag *which) {
    int count = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        count += key[0] == which->name[0] && !json_is_null(value) && flag_named(key) == which;
    }
    return count;
}

/* A member replaces the command's flag, except that a legend or a cost adds to it. */
static wend_status add_defaults(query_source *source, const command *asked, json_t *object,
                                wend_error *error) {
    for (size_t i = 0; i < source->given->setting_count; i++) {
        setting each = source->given->settings[i];
        bool adds_up = each.flag->repeats && is_reading_flag(each.flag);
        if (find_flag(asked->flags, each.flag->name) &&
            (adds_up || count_members_for(object, each.flag) == 0))
            WN_TRY(add_line_flag(source, each.flag, each.value, error));
    }
    return WEND_OK;
}

static wend_status add_members(query_source *source, const command *asked, json_t *object,
                               wend_error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (strcmp(key, "id") == 0 || strcmp(key, "question") == 0) continue;
        const flag *which = flag_named(key);
        if (!which) return refuse_member(key, error);
        if (json_is_null(value) || (json_is_false(value) && !which->value)) continue;
        bool is_idle = find_flag(asked->idle_flags, which->name);
        if (!is_idle && !find_flag(asked->flags, which->name))
            return refuse(error, "%s does not support \"%s\"", asked->name, key);
        if (strchr(key, '_') && count_members_for(object, which) > 1)
            return refuse(error, "\"%s\" is given twice", which->name);
        WN_TRY(add_member(source, which, value, error));
        if (!is_idle) continue;
        WN_TRY(check_idle_flag(asked, (setting){which, flag_text(&source->flags, which)}, error));
    }
    return WEND_OK;
}

static wend_status read_object(query_source *source, json_t *object, batch_query *next) {
    wend_error *error = &next->error;
    wend_question question = WEND_SHORTEST;
    WN_TRY(read_question(object, &question, error));
    WN_TRY(add_defaults(source, command_of(question), object, error));
    WN_TRY(add_members(source, command_of(question), object, error));
    WN_TRY(build_query(source, question, next));
    return fit_query(&source->flags, next->from->map, next->from->reader, next->query, error);
}

wend_status parse_json_line(query_source *source, const char *text, size_t size,
                            batch_query *next) {
    json_t *object = NULL;
    WN_TRY(wn_parse_object(text, size, "the query", &object, &next->error));
    echo_id(&next->members, text, size);
    wend_status status = read_object(source, object, next);
    json_decref(object);
    return status;
}
