/* Turns the lines of a batch into queries. One thread at a time takes the next, so all that is
 * decided here depends on the input alone. */
#ifndef CLI_BATCH_QUERIES_H
#define CLI_BATCH_QUERIES_H

#include <stdatomic.h>

#include "byte_list.h"
#include "intake.h"
#include "shelf.h"
#include "stop.h"

typedef struct batch_query {
    int64_t line;
    wend_status status; /* if it is not WEND_OK, `error` says why the line is bad */
    wend_error error;
    byte_list members; /* JSON to repeat in the answer */
    wend_query *query;
    reading *from;
    double seconds;
    size_t memory_limit; /* 0 unless the line has its own */
    bool no_route;
    bool input_may_pause; /* so its answer must be flushed */
    double fraction_read;
} batch_query;

typedef enum line_format { LINES_UNKNOWN, LINES_JSON, LINES_SCENARIO } line_format;

typedef struct query_source {
    const arguments *given; /* the command's flags: each query's defaults */
    intake in;
    shelf maps;
    line_format format;
    const atomic_bool *abandoned;
    wend_error failure; /* of the input as a whole */

    /* Called when memory runs out, before one more try: lets the queries in progress finish.
     * It may be NULL. */
    void (*make_room)(void *context);
    void *room_context;

    /* The flags of the line in hand. */
    arguments flags;
    size_t flag_capacity;
    wn_heap scratch;
} query_source;

/* False at the end, on `failure`, after Ctrl-C, and once `*abandoned` is set. `next` starts as
 * zeros and is reused; its `members` are the caller's to free. */
bool next_query(query_source *source, batch_query *next);
void release_query(query_source *source, batch_query *done);

/* For the two formats of line */

/* Copies `value`. */
wend_status add_line_flag(query_source *source, const flag *which, const char *value,
                          wend_error *error);

/* From the flags of the line: the query's rules and limits, and the map as they have it read. */
wend_status build_query(query_source *source, wend_question question, batch_query *next);

wend_status parse_json_line(query_source *source, const char *text, size_t size, batch_query *next);
wend_status parse_scenario_line(query_source *source, const char *text, size_t size,
                                batch_query *next);

#endif
