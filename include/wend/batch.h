/* Part of libwend-formats: many queries about one map, on several threads and within one memory
 * limit. The answers are those that one thread would give, unless a limit is reached on the way.
 *
 * A query first runs beside the others, on an equal share of the memory. If it outgrows that, it
 * runs again alone. A request's own time and memory limits replace those of the batch.
 *
 * The poll may be called on any of the threads, but on one at a time. A stop makes the queries in
 * hand unknown, and leaves the rest unasked; the call still gives WEND_OK. Its wend_progress counts
 * the answers given as work. */
#ifndef WEND_BATCH_H
#define WEND_BATCH_H

#include "wend/check.h"
#include "wend/host.h"

WEND_BEGIN_C

/* Requests in memory */

/* Gets the result of requests[index], on any of the threads and in any order: an answer, which it
 * takes over, or else NULL and why there is none. */
typedef void (*wend_result_fn)(void *context, size_t index, wend_answer *answer,
                               const wend_error *failure);

/* The requests' read options are not used. `poll` may be NULL, and gets `context` as `result` does.
 */
WEND_API wend_status wend_solve_all(const wend_map *map, wend_request *const *requests,
                                    size_t count, wend_limits limits, wend_result_fn result,
                                    wend_poll_fn poll, void *context, wend_error *error);

/* Files, as `wend batch` and `wend check` take them. A path of NULL is standard input. */

typedef struct wend_batch wend_batch;

/* The map is read when it is needed, and again for a line that brings other read options. The time
 * limit applies to each reading, query and check. */
WEND_API wend_status wend_batch_create(const char *map_path, wend_limits limits, wend_batch **batch,
                                       wend_error *error);
WEND_API void wend_batch_destroy(wend_batch *batch);

/* Sets a rule or a read option as the default of each line whose question takes it. */
WEND_API wend_status wend_batch_set(wend_batch *batch, const char *name, const char *value,
                                    wend_error *error);

/* It is also called before the batch waits for input, which is the time to flush the output. */
WEND_API void wend_batch_set_poll(wend_batch *batch, wend_poll_fn poll, void *context);

/* Writes a line of JSON for each line of JSON or of a Moving AI scenario, in order and in constant
 * memory. `write` is never called at the same time as itself or the poll. A bad line gets an
 * "error", and is no failure of this call. A line's "edit" changes the map for that line and
 * those after it, until the call ends. */
WEND_API wend_status wend_batch_answer(wend_batch *batch, const char *queries_path,
                                       wend_write_fn write, void *context, wend_error *error);

/* After that call: how many lines there were, how many were bad, and the first of those or NULL. */
WEND_API int64_t wend_batch_lines(const wend_batch *batch);
WEND_API int64_t wend_batch_bad_lines(const wend_batch *batch);
WEND_API const wend_error *wend_batch_first_bad_line(const wend_batch *batch);

/* Gets the check of one answer, which lasts for the call. It is NULL for the record of a question
 * that was never asked. Returns whether to go on. */
typedef bool (*wend_checked_fn)(void *context, const wend_check *check);

/* Checks each JSON answer in a file: all against one map, or one against each case of the map's
 * file. The batch's read options prevail over those that an answer repeats. The edits that a
 * batch's output repeats are followed, and a line that has nothing else gets no call. */
WEND_API wend_status wend_batch_check(wend_batch *batch, const char *answers_path,
                                      wend_checked_fn checked, void *context, wend_error *error);

WEND_END_C
#endif
