/* A growing run of bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* `failed` stays set once memory has run out. */
typedef struct byte_list {
    char *bytes;
    size_t size;
    size_t capacity;
    bool failed;
} byte_list;

/* A wend_write_fn. It keeps a terminator after the bytes. */
bool append_bytes(void *list, const void *bytes, size_t size);
