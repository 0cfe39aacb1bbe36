/* The one JSON writer. Everything that wend prints as JSON is an object on one line, which begins
 * with the member "format". The writer places the commas, and needs constant memory.
 *
 * Each value takes its `key`, which needs no escaping, or NULL inside an array. */
#pragma once

#include "wend/answer.h"
#include "write/sink.h"

typedef struct wn_json {
    wn_sink sink;
    bool needs_comma;
} wn_json;

/* `members` is JSON that is added to the object as it stands, or NULL. */
void wn_json_begin(wn_json *json, const char *members, wend_write_fn write, void *context);
wend_status wn_json_end(wn_json *json, wend_error *error);

/* Begins a value, which the caller then puts into the sink. */
WN_INLINE void wn_json_key(wn_json *json, const char *key) {
    if (json->needs_comma) wn_put(&json->sink, ",");
    json->needs_comma = true;
    if (!key) return;
    wn_put(&json->sink, "\"");
    wn_put(&json->sink, key);
    wn_put(&json->sink, "\":");
}

/* `bracket` is "[" or "{" for the first, and "]" or "}" for the second. */
WN_INLINE void wn_json_open(wn_json *json, const char *key, const char *bracket) {
    wn_json_key(json, key);
    wn_put(&json->sink, bracket);
    json->needs_comma = false;
}

WN_INLINE void wn_json_close(wn_json *json, const char *bracket) {
    wn_put(&json->sink, bracket);
    json->needs_comma = true;
}

/* Leaves out a member that is WEND_NONE. */
WN_INLINE void wn_json_integer(wn_json *json, const char *key, int64_t value) {
    if (key && value == WEND_NONE) return;
    wn_json_key(json, key);
    wn_put_integer(&json->sink, value);
}

WN_INLINE void wn_json_cell(wn_json *json, const char *key, wend_cell cell) {
    wn_json_open(json, key, "[");
    wn_json_integer(json, NULL, cell.row);
    wn_json_integer(json, NULL, cell.col);
    wn_json_close(json, "]");
}

void wn_json_cells(wn_json *json, const char *key, const wend_cell *cells, size_t count);
void wn_json_bool(wn_json *json, const char *key, bool value);

/* With all its digits. Leaves out WEND_NONE. */
void wn_json_cost(wn_json *json, const char *key, double cost);

/* Rounded to at most `places` decimals, from 0 to 9. */
void wn_json_rounded(wn_json *json, const char *key, double value, int places);

/* Leaves out NULL. Control characters are escaped, and bytes that are not UTF-8 are replaced. */
void wn_json_text(wn_json *json, const char *key, const char *text);

/* The members "verdict" and, unless there is none, "reason". */
void wn_json_verdict(wn_json *json, wend_verdict verdict, wend_reason reason, const char *text);

/* The members of wend_write_failure_json. */
void wn_json_failure(wn_json *json, const wend_error *failure);
