/* Answers a batch of lines. One thread at a time takes the next line, so all that is decided here
 * depends on the input alone. */
#include <inttypes.h>

#include "base/error.h"
#include "host/batch/index.h"
#include "host/batch/line.h"
#include "wend/output.h"
#include "write/json/writer.h"

enum { LONGEST_LINE_IN_MB = 4, LONGEST_LINE = LONGEST_LINE_IN_MB << 20, MOST_PARKED = 256 };

typedef struct line_source {
    wend_batch *batch;
    wn_pool pool;
    const char *input_name;
    int64_t size; /* of the input, or WEND_NONE */
    bool is_scenario;
    wn_index_savings savings;
    pthread_mutex_t tally_lock;
    wend_error failure; /* of the input as a whole */

    /* The map as the defaults have it read. If they do not suffice, it is NULL, and the batch ends
     * with the error `unread` unless its first line brings options that do. */
    wn_cached_map *plain;
    wend_error unread;
} line_source;

/* Reads until the next line that is not blank is held whole, or is known to be too long. */
static bool hold_line(line_source *self, wn_span *line) {
    wn_stream *input = &self->batch->input;
    if (wn_batch_skip_space(self->batch) == WN_END) return false;
    *line = wn_look_along_line(input, LONGEST_LINE);
    return input->failure == WEND_OK;
}

/* When memory runs out, the jobs in hand finish and give theirs back, and there is one more try. */
static bool hold_line_with_room(line_source *self, wn_span *line) {
    wn_stream *input = &self->batch->input;
    wn_batch_allow(self->batch, 0);
    if (hold_line(self, line)) return true;
    if (input->failure != WEND_ERROR_MEMORY) return false;
    wn_pool_make_room(&self->pool);
    input->failure = WEND_OK;
    input->ended = false;
    return hold_line(self, line);
}

/* A scenario file opens with its version, or else is known by its name. */
static bool hold_first_line(line_source *self, wn_span *line) {
    wn_stream *input = &self->batch->input;
    if (!hold_line_with_room(self, line)) return false;
    wn_span rest = *line;
    bool has_version = wn_take_word(&rest, "version") && !wn_span_is_empty(rest) &&
                       strspn((const char *)rest.at, " \t.0123456789") == wn_span_size(rest);
    const char *extension = strrchr(input->name, '.');
    self->is_scenario =
        has_version || (extension && strcmp(extension, ".scen") == 0 && *line->at != '{');
    if (!has_version) return true;
    input->at = line->end;
    return hold_line_with_room(self, line);
}

static wend_status read_query(line_source *self, wn_span line, wn_job *job, wn_line_edits *edits,
                              wend_error *error) {
    wend_batch *batch = self->batch;
    job->members.size = 0;
    job->members.failed = job->asks_nothing = false;
    if (wn_span_size(line) > LONGEST_LINE)
        return wn_fail(error, WEND_ERROR_INPUT, "the line is longer than %d MB",
                       LONGEST_LINE_IN_MB);
    wend_cell corner = {0};
    WN_TRY(self->is_scenario ? wn_parse_scenario_line(batch, line, job, &corner, error)
                             : wn_parse_json_line(batch, line, job, edits, error));
    if (job->members.failed) return wn_fail_memory(error);
    if (!job->asks_nothing && !job->puzzle)
        WN_TRY(wend_query_validate(wend_request_query(job->request), error));
    double own_seconds = wend_request_limits(job->request).seconds;
    wn_batch_allow(batch, own_seconds > 0 ? own_seconds : batch->limits.seconds);
    WN_TRY(wn_cache_borrow(&batch->maps, wend_request_read_options(job->request), &job->cached,
                           error));
    job->map = job->cached->map;
    int32_t rows = wend_map_rows(job->map), cols = wend_map_cols(job->map);
    if (!self->is_scenario || (corner.row == rows - 1 && corner.col == cols - 1)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_INPUT,
                   "the scenario is for a map of another size: %" PRId32 " wide and %" PRId32
                   " high, while this one is %" PRId32 " wide and %" PRId32 " high",
                   corner.col + 1, corner.row + 1, cols, rows);
}

/* Waits for the earlier lines, which must not see the edits. No time limit applies, as the later
 * lines cannot go on from half of them. */
static wend_status revise(line_source *self, const wn_revision *revision, wend_error *error) {
    wend_batch *batch = self->batch;
    wn_pool_drain(&self->pool);
    wn_batch_allow(batch, 0);
    size_t before = batch->memory.used;
    wend_status status = wn_cache_revise(&batch->maps, revision, error);
    if (batch->memory.used > before) self->pool.map_bytes += batch->memory.used - before;
    self->savings = (wn_index_savings){0}; /* an edit does away with the index */
    return status;
}

/* The reply repeats the edits if and only if they were made, and tells which ones it has seen. */
static wend_status settle_edits(line_source *self, wn_job *job, wn_line_edits *edits,
                                wend_error *error) {
    wn_text *members = &job->members;
    int64_t revisions = self->batch->maps.edits.revisions + edits->are_given;
    if (!revisions) return WEND_OK;
    size_t size = members->size;
    wend_status status =
        edits->are_given ? wn_resolve_edits(job->map, edits, members, error) : WEND_OK;
    wn_text_format(members, "%s\"revision\":%" PRId64, members->size ? "," : "", revisions);
    if (status == WEND_OK && members->failed) status = wn_fail_memory(error);
    if (status == WEND_OK && edits->are_given) status = revise(self, &edits->revision, error);
    if (status == WEND_OK) return WEND_OK;
    members->size = size;
    members->failed = false;
    if (size) members->bytes[size] = 0;
    return status;
}

static wend_status read_job(line_source *self, wn_span line, wn_job *job, wend_error *error) {
    wn_line_edits edits = {.heap = wn_heap_make(NULL, NULL)};
    wend_status status = read_query(self, line, job, &edits, error);
    if (status == WEND_OK) status = settle_edits(self, job, &edits, error);
    wn_heap_destroy(&edits.heap);
    return status;
}

static void drop_job(line_source *self, wn_job *job) {
    wend_request_destroy(job->request);
    wn_cache_return(&self->batch->maps, job->cached);
    wend_puzzle_destroy(job->puzzle);
    job->puzzle = NULL;
    job->request = NULL;
    job->cached = NULL;
}

/* Moves the input past the line, and notes in the result how far it has come. */
static void pass_line(line_source *self, wn_span line, wn_result *result) {
    wn_stream *input = &self->batch->input;
    input->at = line.end;
    wn_batch_allow(self->batch, 0);
    if (wn_span_size(line) > LONGEST_LINE) wn_stream_skip_line(input);
    const uint8_t *next = input->at + strspn((const char *)input->at, " \t\r\n");
    result->ends_a_burst = next + wn_line_length(next, (size_t)(input->end - next)) == input->end;
    double left = (double)input->unread + (double)wn_stream_size(input);
    result->fraction = self->size > 0 && input->unread >= 0 ? 1 - left / (double)self->size : -1;
}

static bool take_line(void *context, wn_pool_worker *worker) {
    line_source *self = context;
    wn_job *job = &worker->job;
    wn_span line;
    if (self->failure.status != WEND_OK ||
        !(job->number ? hold_line_with_room(self, &line) : hold_first_line(self, &line))) {
        if (!self->plain && job->number == 0) self->failure = self->unread;
        return false;
    }
    job->line = self->batch->input.line;
    job->failure.status = read_job(self, line, job, &job->failure);
    if (job->failure.status == WEND_ERROR_MEMORY) {
        drop_job(self, job);
        wn_pool_make_room(&self->pool);
        job->failure.status = read_job(self, line, job, &job->failure);
    }
    pass_line(self, line, &job->result);
    if (!self->plain && job->number == 0 && !job->cached &&
        !wend_status_reason(job->failure.status)) {
        drop_job(self, job);
        self->failure = self->unread;
        return false;
    }
    bool asks_of_plain =
        self->plain && job->cached == self->plain && !job->asks_nothing && !job->puzzle;
    if (job->failure.status == WEND_OK && asks_of_plain &&
        wn_index_falls_due(&self->savings, job->map, wend_request_query(job->request)))
        wn_pool_prepare(worker, job->cached->map);
    return true;
}

static wend_status write_line(void *context, const wn_job *job, wend_answer **answer,
                              wend_write_fn write, void *write_context) {
    (void)context;
    const char *members = job->members.size ? job->members.bytes : NULL;
    if (*answer)
        return wend_write_json(*answer, job->map, job->cached->options, members, 0, write,
                               write_context, NULL);
    wn_json json;
    wn_json_begin(&json, job->members.failed ? NULL : members, write, write_context);
    if (job->failure.status != WEND_OK) {
        wn_json_integer(&json, "line", job->line);
        wn_json_failure(&json, &job->failure);
    }
    if (job->puzzle) wn_json_puzzle_reply(&json, job);
    return wn_json_end(&json, NULL);
}

static void release_line(void *context, wn_job *job) {
    line_source *self = context;
    wend_batch *batch = self->batch;
    drop_job(self, job);
    if (job->failure.status == WEND_OK || wend_status_reason(job->failure.status)) return;
    pthread_mutex_lock(&self->tally_lock);
    if (batch->bad_lines++ == 0 || job->line < batch->first_bad.line)
        wend_error_set_input(&batch->first_bad, self->input_name, job->line, "%s",
                             job->failure.message);
    pthread_mutex_unlock(&self->tally_lock);
}

static bool drop_idle_maps(void *context) {
    return wn_cache_drop_idle(&((line_source *)context)->batch->maps);
}

static wend_status answer_lines(wend_batch *batch, wend_error *error) {
    line_source self = {.batch = batch,
                        .input_name = batch->input.name,
                        .size = batch->input.unread,
                        .tally_lock = PTHREAD_MUTEX_INITIALIZER};
    wn_batch_allow(batch, batch->limits.seconds);
    wend_status status = wn_cache_borrow(&batch->maps, wend_request_read_options(batch->plain),
                                         &self.plain, &self.unread);
    /* The map may have a character that only the lines define. */
    bool lines_may_help =
        status == WEND_ERROR_INPUT && self.unread.line && wn_cache_can_read_again(&batch->maps);
    if (status != WEND_OK && !lines_may_help) {
        if (error) *error = self.unread;
        return status;
    }
    self.pool = (wn_pool){.source = {&self, take_line, write_line, release_line, drop_idle_maps},
                          .limits = batch->limits,
                          .map_bytes = batch->memory.used};
    batch->order = &self.pool.order;
    status = wn_pool_run(&self.pool, batch->client, MOST_PARKED, error);
    batch->order = NULL;
    batch->lines = self.pool.taken;
    wn_cache_return(&batch->maps, self.plain);
    if (status != WEND_OK || self.pool.order.stop != WEND_CONTINUE) return status;
    if (error && self.failure.status != WEND_OK) *error = self.failure;
    if (batch->input.failure != WEND_ERROR_INPUT)
        return wn_stream_result(&batch->input, self.failure.status, error);
    return wn_fail_input(error, batch->input.name, batch->input.line,
                         "the line has no end within %d MB", WN_STRETCH_IN_MB);
}

wend_status wend_batch_answer(wend_batch *batch, const char *queries_path, wend_write_fn write,
                              void *context, wend_error *error) {
    if (!batch || !write) return wn_fail_null(error);
    batch->client.write = write;
    batch->client.write_context = context;
    batch->maps.one_map_only = true;
    batch->lines = batch->bad_lines = 0;
    wend_status status = wn_batch_open(batch, queries_path, NULL, error);
    if (status == WEND_OK) status = answer_lines(batch, error);
    wn_batch_close(batch);
    wn_cache_undo_edits(&batch->maps);
    return status;
}
