/* What the parts of the reader of answers share. */
#pragma once

#include "query/answer.h"
#include "read/json/tree.h"

typedef struct wn_document {
    const wn_json_value *root;
    wn_heap *heap; /* the answer's */
    wend_error *error;
} wn_document;

#define wn_expected(d, key, what)                                                                  \
    wn_fail((d)->error, WEND_ERROR_INPUT, "the answer's \"%s\" must be %s", key, what)

/* Anything larger is off every map just the same. */
WN_INLINE int32_t wn_as_coordinate(int64_t number) {
    return (int32_t)wn_max(INT32_MIN, wn_min(number, INT32_MAX));
}

WN_INLINE bool wn_is_list_of(const wn_json_value *value, unsigned items) {
    return value->type == WN_JSON_PACKED && !(value->holds & ~items);
}

/* For a missing member, these three leave their result as it is. Even an empty list gets `items`
 * that are not NULL. */
wend_status wn_member_natural(const wn_document *d, const wn_json_value *object, const char *key,
                              int64_t *number);
wend_status wn_member_cell(const wn_document *d, const wn_json_value *object, const char *key,
                           wend_cell *cell);
wend_status wn_member_cells(const wn_document *d, const wn_json_value *object, const char *key,
                            wn_cells *cells);

/* A number from 0, or WEND_NONE if it is missing. */
wend_status wn_member_amount(const wn_document *d, const wn_json_value *object, const char *key,
                             double *amount);

/* The value of an enum, by its name. The member must be there. */
wend_status wn_member_name(const wn_document *d, const wn_json_value *object, const char *key,
                           const char *(*name_of)(int), int *value);

wend_status wn_read_stored_query(const wn_document *d, wend_query *query);

/* The answer's own route, its nearest one, and its lists of them. Its query is read first. */
wend_status wn_read_stored_routes(const wn_document *d, wend_answer *answer);
