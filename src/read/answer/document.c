#include "read/answer/document.h"

#include "base/number.h"

wend_status wn_member_natural(const wn_document *d, const wn_json_value *object, const char *key,
                              int64_t *number) {
    const wn_json_value *value = wn_json_get(object, key);
    if (!value->type || (wn_json_whole(value, number) && *number >= 0)) return WEND_OK;
    return wn_expected(d, key, "a whole number, 0 or more");
}

static wend_cell cell_of(const int64_t pair[2]) {
    return (wend_cell){wn_as_coordinate(pair[0]), wn_as_coordinate(pair[1])};
}

wend_status wn_member_cell(const wn_document *d, const wn_json_value *object, const char *key,
                           wend_cell *cell) {
    const wn_json_value *value = wn_json_get(object, key);
    if (!value->type) return WEND_OK;
    if (!wn_is_list_of(value, WN_HOLDS_NUMBERS) || value->size != 2)
        return wn_expected(d, key, "a cell, [row, col]");
    *cell = cell_of(value->numbers);
    return WEND_OK;
}

wend_status wn_member_cells(const wn_document *d, const wn_json_value *object, const char *key,
                            wn_cells *cells) {
    const wn_json_value *list = wn_json_get(object, key);
    if (!list->type) return WEND_OK;
    if (!wn_is_list_of(list, WN_HOLDS_PAIRS))
        return wn_expected(d, key, "a list of [row, col] cells");
    *cells =
        (wn_cells){wn_heap_take(d->heap, list->size, sizeof(wend_cell)), list->size, list->size};
    if (!cells->items) return wn_fail_memory(d->error);
    for (size_t i = 0; i < list->size; i++) cells->items[i] = cell_of(list->numbers + 2 * i);
    return WEND_OK;
}

wend_status wn_member_name(const wn_document *d, const wn_json_value *object, const char *key,
                           const char *(*name_of)(int), int *value) {
    const char *text = wn_json_string(wn_json_get(object, key));
    if (!text) return wn_expected(d, key, "there, as a string");
    for (*value = 0; *value <= WEND_REASON_CANCELLED; ++*value)
        if (name_of(*value) && strcmp(name_of(*value), text) == 0) return WEND_OK;
    return wn_fail(d->error, WEND_ERROR_INPUT,
                   "the answer's \"%s\" is \"%s\", which wend does not know", key, text);
}

wend_status wn_member_amount(const wn_document *d, const wn_json_value *object, const char *key,
                             double *amount) {
    const wn_json_value *value = wn_json_get(object, key);
    *amount = WEND_NONE;
    bool is_number =
        value->type == WN_JSON_NUMBER && wn_parse_real(wn_span_of(value->text), amount);
    if (!value->type || (is_number && *amount >= 0)) return WEND_OK;
    return wn_expected(d, key, "a number, 0 or more");
}
