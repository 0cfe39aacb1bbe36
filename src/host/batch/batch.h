/* A batch of files: its map, its defaults, and the input of queries or answers. */
#pragma once

#include "host/batch/map_cache.h"
#include "host/batch/reorder.h"
#include "read/file/source.h"
#include "wend/batch.h"

typedef struct wn_batch_default {
    const wend_setting *setting;
    const char *value;
} wn_batch_default;

struct wend_batch {
    wend_limits limits; /* with its bytes and jobs not 0 */
    WN_LIST(wn_batch_default) defaults;
    wend_request *plain; /* the defaults alone, as a request */
    wn_client client;
    wn_reorder *order; /* while threads run, all polls go through this; else NULL */
    double deadline;   /* of the reading or the check in hand */

    wend_memory_cap memory; /* of the maps */
    wn_map_cache maps;

    wn_run run; /* of the input; its scratch heap holds the stream's buffer */
    wn_file_source source;
    wn_stream input;

    int64_t lines;
    int64_t bad_lines;
    wend_error first_bad;
    wn_heap heap; /* holds this struct */
};

/* Opens the input, whose buffer comes from `allocator`. Close it whatever comes back. */
wend_status wn_batch_open(wend_batch *batch, const char *path, const wend_allocator *allocator,
                          wend_error *error);
void wn_batch_close(wend_batch *batch);

/* Skips white space and byte order marks in the input. Returns the next byte, or WN_END. */
int wn_batch_skip_space(wend_batch *batch);

/* Gives the next reading or check so many seconds, or with 0 all the time that it takes. */
void wn_batch_allow(wend_batch *batch, double seconds);

/* A wend_poll_fn that asks the client, and then looks at that deadline. */
wend_poll_result wn_batch_poll(void *batch, const wend_progress *progress);
