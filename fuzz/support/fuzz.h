/* What the fuzz targets share. A target fails as a test does, by an assertion. */
#pragma once

#include "support/byte_list.h"
#include "support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An input is some lines that begin with "--", which are flags, and then the content of a file. */
enum { MOST_FLAGS = 8, LONGEST_FLAG = 128 };

typedef struct fuzz_input {
    char flags[MOST_FLAGS][LONGEST_FLAG];
    size_t flag_count;
    const char *bytes;
    size_t size;
    uint64_t hash; /* of it all, for choices that must be the same when it is run again */
} fuzz_input;

fuzz_input split_input(const uint8_t *data, size_t size);

/* From the flags "--NAME=VALUE". Those that are refused are left out. */
wend_read_options *options_of(const fuzz_input *input);

/* Refuses what a small input should not get, and one more request on purpose. */
typedef struct ration {
    int64_t refuse; /* which request, from 0; WEND_NONE for none */
    int64_t requests;
    size_t held;
    bool refused;
} ration;

wend_allocator rationed_allocator(ration *memory);

/* Stops a query after some milliseconds of work, whatever the clock says. */
wend_poll_result stop_after_a_while(void *context, const wend_progress *progress);
wend_solver *impatient_solver(void);

/* One line that is safe for a terminal. */
void assert_printable(const char *text);

/* The fault is the input's, and the error says so. */
void assert_refusal(wend_status status, const wend_error *error);

/* Writes an answer in every form. Its JSON must be read back, and written again the same. */
void write_every_way(const wend_map *map, const wend_answer *answer);
