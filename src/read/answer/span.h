/* Finds where a JSON value ends without parsing it, so it says nothing of whether it is valid. */
#ifndef WN_READ_ANSWER_SPAN_H
#define WN_READ_ANSWER_SPAN_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as zeros, at the quote or bracket that opens the value. */
typedef struct wn_json_scan {
    size_t size; /* scanned so far */
    size_t depth;
    bool in_string;
    bool escaped;
} wn_json_scan;

/* Goes on through a text that may have grown since the last call. Returns true at the end. */
bool wn_json_scan_on(wn_json_scan *span, const char *text, size_t size);

/* The place after the value, of any type, that begins at `at`; `size` if it is cut short. */
size_t wn_json_skip_value(const char *text, size_t size, size_t at);
size_t wn_json_skip_space(const char *text, size_t size, size_t at);

/* If the string from `at` to `end` is the key `name`, the place of its value; else 0. */
size_t wn_json_value_of_key(const char *text, size_t size, size_t at, size_t end, const char *name);

#endif
