/* Parses JSON without building its bulk. A tree costs about 40 bytes a number, so each array of
 * plain values, such as a grid, stays as text, and jansson parses only the outline round them. */
#ifndef WN_READ_JSON_OUTLINE_H
#define WN_READ_JSON_OUTLINE_H

#include <jansson.h>

#include "read/file/load.h"

/* An array as it stands in the file, from bracket to bracket. */
typedef struct wn_json_span {
    const char *text;
    size_t size;
    int64_t line;
} wn_json_span;

typedef struct wn_outline {
    json_t *root; /* an object, at most 64 deep; the caller's to release with json_decref */
    wn_json_span *spans;
    size_t span_count;
    size_t span_capacity;
} wn_outline;

wend_status wn_outline_parse(wn_load *load, const wn_file *file, wn_outline *outline);

/* The text of `value` if it is an array whose first item is not an object, else NULL. */
const wn_json_span *wn_outline_span(const wn_outline *outline, const json_t *value);

#endif
