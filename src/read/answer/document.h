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
