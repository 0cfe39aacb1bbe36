/* Checks each answer of a file against the batch's map. */
#include <inttypes.h>

#include "base/error.h"
#include "host/batch/batch.h"
#include "host/batch/edit_json.h"
#include "read/answer/read.h"

/* What a reply says of its map: which case it is, and the edits to it. */
typedef struct history {
    int64_t
        case_number;  /* from 1. Unless it says so, it is about the case after the last reply's */
    int64_t revision; /* how many lines have edited it, up to this one */
    wn_line_edits edits;
    bool asks_nothing;
} history;

static wend_status read_history(void *context, const wn_json_value *root, wend_error *error) {
    history *told = context;
    const wn_json_value *revision = wn_json_get(root, "revision");
    if (revision->type && !wn_json_whole(revision, &told->revision))
        return wn_fail(error, WEND_ERROR_INPUT, "the answer's \"revision\" must be a whole number");
    const wn_json_value *stated = wn_json_get(root, "case");
    int64_t least = wn_max(1, told->case_number - 1);
    if (stated->type && (!wn_json_whole(stated, &told->case_number) || told->case_number < least ||
                         told->case_number > INT32_MAX))
        return wn_fail(error, WEND_ERROR_INPUT,
                       "the answer's \"case\" must be a whole number from 1, and never fall");
    told->asks_nothing = wn_only_edits(root);
    return wn_json_has(root, "edit") ? wn_read_reply_edits(root, &told->edits, error) : WEND_OK;
}

/* An answer that has seen other edits than the check has is about another map. */
static wend_status follow_history(wend_batch *batch, const history *told, int64_t line,
                                  wend_error *error) {
    int64_t seen = batch->maps.edits.revisions + told->edits.are_given;
    if (told->revision != seen)
        return wn_fail_input(error, batch->input.name, line,
                             "this is about revision %" PRId64 " of the map, but the edits up to "
                             "here make revision %" PRId64 "; check a batch's whole output",
                             told->revision, seen);
    if (!told->edits.are_given) return WEND_OK;
    return wn_cache_revise(&batch->maps, &told->edits.revision, error);
}

/* The batch's own read options come after the answer's, and so prevail. */
static wend_status read_answer(wend_batch *batch, history *told, wend_read_options *options,
                               wend_answer **answer, wend_error *error) {
    wn_stream *in = &batch->input;
    int64_t line = in->line;
    if (*in->at != '{')
        return wn_fail_input(error, in->name, line,
                             "an answer is a JSON object, as wend writes it");
    if (batch->source.is_regular) in->quota = WN_LARGEST_FILE;
    wend_error cause;
    wend_status status =
        wn_read_answer(&batch->maps.allocator, in, &(wn_member_reader){read_history, told}, options,
                       answer, &cause);
    if (status == WEND_OK)
        return wn_add_read_options(options, wend_request_read_options(batch->plain), error);
    if (in->failure == WEND_ERROR_INPUT)
        return wn_fail_input(error, in->name, line,
                             "an answer must be under %d MB through a pipe, and %d MB in a file",
                             WN_STRETCH_IN_MB, WN_LARGEST_FILE_IN_MB);
    WN_TRY(wn_stream_result(in, WEND_OK, error));
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(error);
    if (!cause.line) return wn_fail_input(error, in->name, line, "%s", cause.message);
    if (error) *error = cause;
    return status;
}

/* A file of one map serves every answer, and a file of several has one for each. */
static wend_status turn_to_case(const wend_batch *batch, wn_cached_map *from, int64_t number,
                                wend_error *error) {
    while (from->number < number) {
        wend_map *next = NULL;
        WN_TRY(wend_reader_next(from->reader, &next, error));
        if (!next && from->number == 1) return WEND_OK;
        if (next && batch->maps.edits.revisions) {
            wend_map_destroy(next);
            return wn_fail_input(error, batch->maps.name, wend_reader_line(from->reader),
                                 "a second map begins here, and edits are about one");
        }
        if (!next)
            return wn_fail_input(error, batch->maps.name, 0,
                                 "it has %" PRId64 " cases, and there are more answers than that",
                                 from->number);
        wend_map_destroy(from->map);
        from->map = next;
        from->number++;
    }
    return WEND_OK;
}

/* Answers that stop short, as from a run that failed, must not pass for a whole file's. */
static wend_status refuse_missing_answer(const wend_batch *batch, int64_t number,
                                         wend_error *error) {
    WN_TRY(wn_stream_result(&batch->input, WEND_OK, error));
    if (number == 1) return wn_fail_input(error, batch->input.name, 0, "there is no answer in it");
    const wn_cached_map *last = batch->maps.newest;
    if (!last || last->number != number - 1) return WEND_OK;
    wend_map *next = NULL;
    WN_TRY(wend_reader_next(last->reader, &next, error));
    if (!next) return WEND_OK;
    wend_map_destroy(next);
    return wn_fail_input(error, batch->maps.name, wend_reader_line(last->reader),
                         "case %" PRId64 " has no answer", number);
}

/* `*check` stays NULL for the record of a question that was never asked. */
static wend_status check_object(wend_batch *batch, history *told, wend_check **check,
                                wend_error *error) {
    wend_read_options *options = NULL;
    wend_answer *answer = NULL;
    wn_cached_map *from = NULL;
    WN_TRY(wend_read_options_create(NULL, &options, error));
    int64_t line = batch->input.line;
    wend_status status = read_answer(batch, told, options, &answer, error);
    if (status == WEND_OK && (answer || told->edits.are_given))
        status = follow_history(batch, told, line, error);
    if (status == WEND_OK && answer) status = wn_cache_borrow(&batch->maps, options, &from, error);
    if (from) status = turn_to_case(batch, from, told->case_number, error);
    if (from && status == WEND_OK)
        status = wend_check_answer_polled(&batch->maps.allocator, from->map, answer, wn_batch_poll,
                                          batch, check, error);
    wn_cache_return(&batch->maps, from);
    wend_answer_destroy(answer);
    wend_read_options_destroy(options);
    return status;
}

static wend_status check_all(wend_batch *batch, wend_checked_fn checked, void *context,
                             wend_error *error) {
    for (int64_t number = 1;;) {
        wend_check *check = NULL;
        wn_batch_allow(batch, batch->limits.seconds);
        if (wn_batch_skip_space(batch) == WN_END)
            return refuse_missing_answer(batch, number, error);
        history told = {number, .edits.heap = wn_heap_make(&batch->maps.allocator, NULL)};
        wend_status status = check_object(batch, &told, &check, error);
        wn_heap_destroy(&told.edits.heap);
        WN_TRY(status);
        if (told.asks_nothing) continue;
        number = told.case_number + 1;
        bool goes_on = checked(context, check);
        wend_check_destroy(check);
        if (!goes_on) return WEND_OK;
    }
}

wend_status wend_batch_check(wend_batch *batch, const char *answers_path, wend_checked_fn checked,
                             void *context, wend_error *error) {
    if (!batch || !checked) return wn_fail_null(error);
    batch->maps.one_map_only = false;
    wend_status status = wn_batch_open(batch, answers_path, &batch->maps.allocator, error);
    if (status == WEND_OK) status = check_all(batch, checked, context, error);
    wn_batch_close(batch);
    wn_cache_drop_idle(&batch->maps); /* they may have moved on to a later case */
    wn_cache_undo_edits(&batch->maps);
    return status;
}
