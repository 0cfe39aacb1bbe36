/* Bytes that grow. Once memory runs out, `failed` is set and nothing more is added. */
#pragma once

#include "base/heap.h"

/* Start it with its heap, and zeros for the rest. */
typedef struct wn_text {
    wn_heap *heap;
    char *bytes; /* end in a NUL that `size` does not count; NULL until some are added */
    size_t size;
    size_t capacity;
    bool failed;
} wn_text;

/* Room for `size` more bytes and the NUL, for a caller that writes them itself. */
bool wn_text_reserve(wn_text *text, size_t size);

void wn_text_add(wn_text *text, const void *bytes, size_t size);
void wn_text_add_string(wn_text *text, const char *string);
void wn_text_format(wn_text *text, const char *format, ...) WEND_PRINTF(2, 3);

/* A wend_write_fn whose context is a wn_text. */
bool wn_text_write(void *text, const void *bytes, size_t size);
