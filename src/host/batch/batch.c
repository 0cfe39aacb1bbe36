#include "host/batch/batch.h"

#include <math.h>

#include "base/error.h"

static const char standard_input[] = "standard input";

wend_poll_result wn_batch_poll(void *batch, const wend_progress *progress) {
    (void)progress;
    const wend_batch *self = batch;
    const wend_progress none = {0, -1, WEND_NONE, WEND_NONE, WEND_NONE};
    wend_poll_result stop = WEND_CONTINUE;
    if (self->order) stop = wn_reorder_poll(self->order);
    else if (self->client.poll) stop = self->client.poll(self->client.poll_context, &none);
    return stop == WEND_CONTINUE && wend_host_seconds() >= self->deadline ? WEND_STOP_TIME_LIMIT
                                                                          : stop;
}

void wn_batch_allow(wend_batch *batch, double seconds) {
    batch->deadline = seconds > 0 ? wend_host_seconds() + seconds + WEND_READING_GRACE : INFINITY;
}

wend_status wend_batch_create(const char *map_path, wend_limits limits, wend_batch **batch,
                              wend_error *error) {
    if (!batch) return wn_fail_null(error);
    *batch = NULL;
    wn_heap heap = wn_heap_make(NULL, NULL);
    wend_batch *made = wn_heap_take(&heap, 1, sizeof *made);
    const char *name = wn_heap_copy_text(&heap, map_path ? map_path : standard_input);
    wend_request *plain = NULL;
    if (!made || !name || wend_request_create(NULL, WEND_SHORTEST, &plain, error) != WEND_OK) {
        wn_heap_destroy(&heap);
        return wn_fail_memory(error);
    }
    if (!limits.bytes) limits.bytes = wend_host_memory();
    limits.jobs = wend_host_jobs(limits.jobs);
    *made = (wend_batch){.limits = limits,
                         .plain = plain,
                         .memory.limit = limits.bytes,
                         .maps = {.path = map_path ? name : NULL,
                                  .name = name,
                                  .allocator = wend_capped_allocator(&made->memory),
                                  .poll = wn_batch_poll,
                                  .poll_context = made,
                                  .lock = PTHREAD_MUTEX_INITIALIZER},
                         .heap = heap};
    *batch = made;
    return WEND_OK;
}

void wend_batch_destroy(wend_batch *batch) {
    if (!batch) return;
    wn_cache_end(&batch->maps);
    wend_request_destroy(batch->plain);
    wn_heap_destroy(&batch->heap);
}

wend_status wend_batch_set(wend_batch *batch, const char *name, const char *value,
                           wend_error *error) {
    if (!batch) return wn_fail_null(error);
    if (wend_setting_find(wend_limit, name))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a batch gets its limits when it is made");
    WN_TRY(wend_request_set(batch->plain, name, value, error));
    wn_batch_default kept = {wend_setting_find(wend_request_setting, name),
                             wn_heap_copy_text(&batch->heap, value)};
    if (!kept.value || !WN_PUSH(&batch->heap, &batch->defaults, kept)) return wn_fail_memory(error);
    return WEND_OK;
}

void wend_batch_set_poll(wend_batch *batch, wend_poll_fn poll, void *context) {
    if (!batch) return;
    batch->client.poll = poll;
    batch->client.poll_context = context;
}

int64_t wend_batch_lines(const wend_batch *batch) { return batch ? batch->lines : 0; }
int64_t wend_batch_bad_lines(const wend_batch *batch) { return batch ? batch->bad_lines : 0; }

const wend_error *wend_batch_first_bad_line(const wend_batch *batch) {
    return wend_batch_bad_lines(batch) ? &batch->first_bad : NULL;
}

wend_status wn_batch_open(wend_batch *batch, const char *path, const wend_allocator *allocator,
                          wend_error *error) {
    batch->run = wn_run_make(allocator, NULL);
    batch->run.poll = wn_batch_poll;
    batch->run.poll_context = batch;
    batch->input = wn_stream_make(&batch->run.scratch, path ? path : standard_input, NULL, NULL);
    batch->input.run = &batch->run;
    WN_TRY(wn_source_open(&batch->source, path, &batch->input, error));
    if (path || batch->maps.path) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "the map and the lines about it cannot both be standard input");
}

void wn_batch_close(wend_batch *batch) {
    wn_source_close(&batch->source);
    wn_heap_destroy(&batch->run.scratch);
}

int wn_batch_skip_space(wend_batch *batch) {
    wn_stream *input = &batch->input;
    wn_stream_decode(input);
    wn_stream_renew(input);
    for (;;) {
        int byte = wn_stream_byte(input);
        if (wn_is_line_end(byte)) wn_stream_skip_empty_lines(input);
        else if (wn_is_blank(byte)) input->at++;
        else if (byte == 0xef && wn_stream_peek(input, 3) >= 3 &&
                 !memcmp(input->at, "\xef\xbb\xbf", 3))
            input->at += 3; /* files that were joined each bring their own */
        else return byte;
    }
}
