/* Names, in words, each default that an answer rests on. */
#include <inttypes.h>

#include "base/error.h"
#include "query/query.h"
#include "wend/output.h"
#include "write/sink.h"

/* An end that was assumed is a corner, or else a gap in the outer wall. */
static void put_end(wn_sink *sink, const char *role, wend_cell end, wend_cell corner,
                    const char *corner_name) {
    bool is_corner = end.row == corner.row && end.col == corner.col;
    wn_put_format(sink, " No %s is marked, so it is %s, %" PRId32 ",%" PRId32 ".", role,
                  is_corner ? corner_name : "a gap in the wall", end.row, end.col);
}

wend_status wend_write_assumptions(const wend_answer *answer, const wend_map *map,
                                   wend_write_fn write, void *context, wend_error *error) {
    if (!answer || !map || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    const wend_query *query = wend_answer_query(answer);
    uint32_t assumed = wend_query_assumed(query);
    wend_cell last = {wend_map_rows(map) - 1, wend_map_cols(map) - 1};
    if (assumed & WEND_ASSUMED_FROM)
        put_end(&sink, "start", *wend_query_start(query), (wend_cell){0, 0}, "the top left");
    if (assumed & WEND_ASSUMED_TO)
        put_end(&sink, "goal", *wend_query_goals(query, NULL), last, "the bottom right");
    if (assumed & WEND_ASSUMED_MOVES)
        wn_put_format(&sink, " The map's header asks for %" PRId64 " move%s.", query->moves,
                      wn_plural(query->moves));
    if (assumed & WEND_ASSUMED_BREAKS)
        wn_put_format(&sink, " The map's header allows %" PRId64 " break%s.", query->max_breaks,
                      wn_plural(query->max_breaks));
    if (query->uses_header && map->header_breaks > 0 &&
        !wn_question_takes(query->question, WN_RULE_max_breaks))
        wn_put(&sink, " The map's header allows breaks, but this question takes none.");
    return wn_sink_end(&sink, error);
}
