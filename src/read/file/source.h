/* A file, a pipe or standard input as the source of a stream. While a pipe is silent, the stream's
 * run is polled, so that a limit or Ctrl-C ends the wait. */
#pragma once

#include "read/stream.h"

typedef struct wn_file_source {
    int descriptor;
    bool is_owned;   /* false for standard input, and before it is open */
    bool is_regular; /* so a read never waits, and the size is known */
    wn_run *run;
} wn_file_source;

/* Opens `path`, or for NULL takes standard input, and makes `stream` read it. Give the stream its
 * name and its run first. Close the source whatever comes back. */
wend_status wn_source_open(wn_file_source *source, const char *path, wn_stream *stream,
                           wend_error *error);
void wn_source_close(const wn_file_source *source);

/* The stream's wend_read_fn. */
ptrdiff_t wn_source_read(void *source, void *buffer, size_t capacity);
