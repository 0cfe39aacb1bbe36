/* What the page's worker gives the bridge; web/src/engine/core.js is the other side. Results leave
 * as streams of bytes, so that the worker knows no layout of a C struct. */
#pragma once

#include <string.h>

#include "wend/wend.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))
#else
#define IMPORT(name)
#define EXPORT(name)
#endif

/* Appends to the stream of this name. */
IMPORT("write") void host_write(const char *stream, const void *bytes, size_t size);

/* Reports progress. Returns false when the time is up. */
IMPORT("poll") bool host_poll(double fraction, int32_t best, int32_t at_most, int32_t undecided);

static inline void write_line(const char *stream, const char *text) {
    host_write(stream, text, strlen(text));
    host_write(stream, "\n", 1);
}
