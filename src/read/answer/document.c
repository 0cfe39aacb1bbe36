#include "read/answer/document.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "read/answer/span.h"
#include "read/json/parse.h"

/* If the string from `at` to `end` is the key of a long list, the place of that list; else 0. */
static size_t long_list_after(const char *text, size_t size, size_t at, size_t end) {
    static const char *const keys[] = {"route", "broken", "goals", "route_metres", "broken_metres"};
    for (size_t i = 0; i < WN_COUNT_OF(keys); i++) {
        size_t value = wn_json_value_of_key(text, size, at, end, keys[i]);
        if (value && value < size && text[value] == '[') return value;
    }
    return 0;
}

static void make_outline(const wn_document *document, wn_text *out) {
    const char *text = document->text;
    size_t size = document->size, copied = 0, at = 0;
    for (const char *quote; (quote = memchr(text + at, '"', size - at));) {
        at = wn_json_skip_value(text, size, (size_t)(quote - text));
        size_t list = long_list_after(text, size, (size_t)(quote - text), at);
        if (!list) continue;
        char place[32];
        size_t length = (size_t)snprintf(place, sizeof place, "[%zu]", list);
        wn_text_add(out, text + copied, list - copied);
        wn_text_add(out, place, length);
        copied = at = wn_json_skip_value(text, size, list);
    }
    wn_text_add(out, text + copied, size - copied);
}

wend_status wn_parse_object(const char *text, size_t size, const char *what, json_t **object,
                            wend_error *error) {
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_ANY;
    json_error_t problem;
    json_t *value = NULL;
    wend_status status = wn_parse_json(text, size, flags, &value, &problem);
    /* A batch's "id" may be a number of any size. */
    if (status == WEND_ERROR_INPUT && json_error_code(&problem) == json_error_numeric_overflow)
        status = wn_parse_json(text, size, flags | JSON_DECODE_INT_AS_REAL, &value, &problem);
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(error);
    if (!value) return wn_fail(error, WEND_ERROR_INPUT, "%s is not JSON: %s", what, problem.text);
    if (!json_is_object(value)) {
        json_decref(value);
        return wn_fail(error, WEND_ERROR_INPUT, "%s must be a JSON object", what);
    }
    *object = value;
    return WEND_OK;
}

wend_status wn_document_parse(wn_document *document) {
    wn_text out = {.heap = document->heap};
    make_outline(document, &out);
    if (out.failed) return wn_fail_memory(document->error);
    wend_status status =
        wn_parse_object(out.bytes, out.size, "the answer", &document->root, document->error);
    wn_heap_release(document->heap, out.bytes);
    return status;
}

const json_t *wn_member(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

const char *wn_plain_string(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

static bool is_whole(const json_t *value, int64_t *number) {
    double real = json_number_value(value);
    bool fits = json_is_real(value) && real > -9e15 && real < 9e15;
    *number = fits ? (int64_t)real : json_integer_value(value);
    return json_is_integer(value) || (fits && (double)*number == real);
}

wend_status wn_member_natural(const wn_document *document, const json_t *object, const char *key,
                              int64_t *number) {
    const json_t *value = wn_member(object, key);
    if (!value || (is_whole(value, number) && *number >= 0)) return WEND_OK;
    return wn_document_expected(document, key, "a whole number, 0 or more");
}

/* Anything larger is off every map just the same. */
static int32_t clamped(int64_t index) {
    return (int32_t)wn_max(INT32_MIN, wn_min(index, INT32_MAX));
}

wend_status wn_member_cell(const wn_document *document, const json_t *object, const char *key,
                           wend_cell *cell) {
    const json_t *value = wn_member(object, key);
    int64_t row = 0, col = 0;
    if (!value) return WEND_OK;
    if (json_array_size(value) != 2 || !is_whole(json_array_get(value, 0), &row) ||
        !is_whole(json_array_get(value, 1), &col))
        return wn_document_expected(document, key, "a cell, [row, col]");
    *cell = (wend_cell){clamped(row), clamped(col)};
    return WEND_OK;
}

static bool take_byte(const wn_document *document, size_t *at, char byte) {
    *at = wn_json_skip_space(document->text, document->size, *at);
    bool found = *at < document->size && document->text[*at] == byte;
    *at += found;
    return found;
}

static bool take_index(const wn_document *document, size_t *at, int32_t *index) {
    bool negative = take_byte(document, at, '-');
    size_t first = *at;
    int64_t value = 0;
    for (; *at < document->size && document->text[*at] >= '0' && document->text[*at] <= '9'; ++*at)
        value = wn_min(10 * value + document->text[*at] - '0', INT32_MAX);
    *index = clamped(negative ? -value : value);
    if (*at == first) return false;
    /* Some programs write every number as a real. */
    if (*at + 1 < document->size && memcmp(document->text + *at, ".0", 2) == 0) *at += 2;
    return true;
}

static bool take_cell(const wn_document *document, size_t *at, wend_cell *cell) {
    return take_byte(document, at, '[') && take_index(document, at, &cell->row) &&
           take_byte(document, at, ',') && take_index(document, at, &cell->col) &&
           take_byte(document, at, ']');
}

wend_status wn_member_cells(const wn_document *document, const json_t *object, const char *key,
                            wn_cells *cells) {
    const json_t *value = wn_member(object, key);
    if (!value) return WEND_OK;
    int64_t place = 0;
    bool well_formed = is_whole(json_array_get(value, 0), &place);
    size_t at = (size_t)place;
    *cells = (wn_cells){wn_heap_take(document->heap, 1, sizeof(wend_cell)), 0, 1};
    if (!cells->items) return wn_fail_memory(document->error);
    well_formed = well_formed && take_byte(document, &at, '[');
    while (well_formed && !take_byte(document, &at, ']')) {
        wend_cell cell;
        well_formed =
            (cells->count == 0 || take_byte(document, &at, ',')) && take_cell(document, &at, &cell);
        if (well_formed && !wn_cells_add(cells, document->heap, cell))
            return wn_fail_memory(document->error);
    }
    return well_formed ? WEND_OK
                       : wn_document_expected(document, key, "a list of [row, col] cells");
}
