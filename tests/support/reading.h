/* Reads text through a wend_reader, and describes what came of it. */
#pragma once

#include "support/test.h"

/* A wend_read_fn source that gives from 1 to `most` bytes a call, and fails at `fail_at`. */
typedef struct trickle {
    const char *bytes;
    size_t size;
    int32_t most;
    size_t fail_at; /* 0 is never */
    wn_random random;
    size_t given;
} trickle;

ptrdiff_t read_trickle(void *context, void *buffer, size_t capacity);

/* Read options from "wall=T|cost=~=3", or NULL from NULL. */
wend_read_options *read_options_of(const char *settings);

typedef struct reading {
    wend_status status;
    wend_error error;
    char maps[2048]; /* in the form of map_of, with " & " between cases */
    char notes[2048];
    const char *format;
} reading;

/* Reads every map of a text named "in": from memory, and again a byte at a time, which must agree.
 */
reading read_bytes(const char *settings, const char *bytes, size_t size);
reading read_text(const char *settings, const char *text);

void assert_reads(const char *settings, const char *text, const char *maps);
void assert_noted(const char *settings, const char *text, const char *phrase);
void assert_unreadable(const char *settings, const char *text, int64_t line, const char *phrase);
