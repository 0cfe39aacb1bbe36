/* An answer as JSON: the question and its rules first, then what was found. */
#include <math.h>

#include "base/error.h"
#include "render/sink.h"
#include "wend/output.h"

enum { METRE_PLACES = 6 };

typedef struct writer {
    wn_sink sink;
    const wend_map *scaled_map; /* NULL unless there are metres to give */
    bool with_cells;
} writer;

WN_INLINE void put_key(writer *w, const char *key) {
    wn_put(&w->sink, ",\"");
    wn_put(&w->sink, key);
    wn_put(&w->sink, "\":");
}

/* Leaves out a number that is not there. */
WN_INLINE void put_number(writer *w, const char *key, int64_t value) {
    if (value == WEND_NONE) return;
    put_key(w, key);
    wn_put_integer(&w->sink, value);
}

static void put_text(writer *w, const char *key, const char *text) {
    put_key(w, key);
    wn_put_json_string(&w->sink, text);
}

WN_INLINE void put_cell(writer *w, wend_cell cell) {
    wn_put(&w->sink, "[");
    wn_put_integer(&w->sink, cell.row);
    wn_put(&w->sink, ",");
    wn_put_integer(&w->sink, cell.col);
    wn_put(&w->sink, "]");
}

static void put_point(writer *w, wend_cell cell) {
    double x = NAN, y = NAN;
    (void)wend_map_to_metres(w->scaled_map, cell, &x, &y, NULL);
    wn_put(&w->sink, "[");
    wn_put_rounded(&w->sink, x, METRE_PLACES);
    wn_put(&w->sink, ",");
    wn_put_rounded(&w->sink, y, METRE_PLACES);
    wn_put(&w->sink, "]");
}

static void put_position(writer *w, const char *key, wend_cell cell) {
    put_key(w, key);
    put_cell(w, cell);
    if (!w->scaled_map) return;
    wn_put_format(&w->sink, ",\"%s_metres\":", key);
    put_point(w, cell);
}

static void put_positions(writer *w, const char *key, const wend_cell *cells, size_t count) {
    put_key(w, key);
    wn_put(&w->sink, "[");
    for (size_t i = 0; i < count && !w->sink.failed; i++) {
        if (i) wn_put(&w->sink, ",");
        put_cell(w, cells[i]);
    }
    wn_put(&w->sink, "]");
    if (!w->scaled_map) return;
    wn_put_format(&w->sink, ",\"%s_metres\":[", key);
    for (size_t i = 0; i < count && !w->sink.failed; i++) {
        if (i) wn_put(&w->sink, ",");
        put_point(w, cells[i]);
    }
    wn_put(&w->sink, "]");
}

/* The members that follow a route's "moves". */
static void put_route_rest(writer *w, const wend_route *route) {
    if (wend_route_cost(route) >= 0) {
        put_key(w, "cost");
        wn_put_real(&w->sink, wend_route_cost(route));
    }
    put_number(w, "breaks", wend_route_breaks(route));
    if (wend_route_metres(route) >= 0) {
        put_key(w, "metres");
        wn_put_rounded(&w->sink, wend_route_metres(route), METRE_PLACES);
    }
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (!w->with_cells || !cells) return;
    put_positions(w, "route", cells, count);
    cells = wend_route_broken(route, &count);
    if (cells) put_positions(w, "broken", cells, count);
    else if (wend_route_breaks(route) == 0) put_positions(w, "broken", NULL, 0);
}

static void put_route_object(writer *w, const wend_route *route, bool with_end) {
    wn_put(&w->sink, "{\"moves\":");
    wn_put_integer(&w->sink, wend_route_moves(route));
    if (with_end) put_position(w, "to", wend_route_end(route));
    put_route_rest(w, route);
    wn_put(&w->sink, "}");
}

static void put_ends(writer *w, const wend_answer *answer) {
    const wend_query *query = wend_answer_query(answer);
    size_t goal_count = 0;
    const wend_cell *goals = wend_query_goals(query, &goal_count);
    const wend_route *best = wend_answer_route(answer);
    if (!best) best = wend_answer_option(answer, wend_answer_option_count(answer) - 1);
    put_position(w, "from", *wend_query_start(query));
    if (goal_count == 1) put_position(w, "to", goals[0]);
    else if (best) put_position(w, "to", wend_route_end(best));
    if (goal_count > 1) put_positions(w, "goals", goals, goal_count);
}

static void put_rules(writer *w, const wend_query *query, const wend_read_options *options) {
    put_number(w, "asked_moves", wend_query_moves(query));
    if (wend_query_max_breaks(query) == WEND_ANY_BREAKS) put_text(w, "max_breaks", "any");
    else put_number(w, "max_breaks", wend_query_max_breaks(query));
    if (wend_query_diagonal(query) != WEND_DIAGONAL_NEVER)
        put_text(w, "diagonal", wend_diagonal_name(wend_query_diagonal(query)));
    if (wend_query_break_cost(query)) put_number(w, "break_cost", wend_query_break_cost(query));
    if (wend_query_nearest(query)) wn_put(&w->sink, ",\"asked_nearest\":true");

    const char *name = NULL, *value = NULL;
    size_t count = 0;
    for (; options && wend_read_options_get(options, count, &name, &value); count++) {
        wn_put(&w->sink, count ? ",[" : ",\"read_options\":[[");
        wn_put_json_string(&w->sink, name);
        wn_put(&w->sink, ",");
        wn_put_json_string(&w->sink, value);
        wn_put(&w->sink, "]");
    }
    if (count) wn_put(&w->sink, "]");
}

static void put_options(writer *w, const wend_answer *answer) {
    size_t goal_count = 0;
    wend_query_goals(wend_answer_query(answer), &goal_count);
    wn_put(&w->sink, ",\"options\":[");
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        if (i) wn_put(&w->sink, ",");
        put_route_object(w, wend_answer_option(answer, i), goal_count > 1);
    }
    wn_put(&w->sink, "]");
}

static void put_numbers(writer *w, const char *key, const int64_t *numbers, size_t count) {
    put_key(w, key);
    wn_put(&w->sink, "[");
    wn_put_integers(&w->sink, numbers, count);
    wn_put(&w->sink, "]");
}

static void put_lengths(writer *w, const wend_answer *answer) {
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    put_numbers(w, "lengths", lengths, count);
    lengths = wend_answer_undecided(answer, &count);
    put_numbers(w, "undecided", lengths, count);
}

static void put_counts(writer *w, const wend_answer *answer) {
    const char *count = wend_answer_count(answer);
    if (!count && wend_answer_verdict(answer) == WEND_NO) count = "0";
    if (count) put_text(w, "count", count);
    if (!wend_query_by_moves(wend_answer_query(answer))) return;
    wn_put(&w->sink, ",\"by_moves\":{");
    int64_t moves = 0;
    for (size_t i = 0; (count = wend_answer_count_by_moves(answer, i, &moves)); i++) {
        wn_put(&w->sink, i ? ",\"" : "\"");
        wn_put_integer(&w->sink, moves);
        wn_put(&w->sink, "\":");
        wn_put_json_string(&w->sink, count);
    }
    wn_put(&w->sink, "}");
}

static void put_findings(writer *w, const wend_answer *answer) {
    put_text(w, "verdict", wend_verdict_name(wend_answer_verdict(answer)));
    if (wend_answer_reason(answer) != WEND_REASON_NONE) {
        wn_put(&w->sink, ",\"reason\":{\"code\":");
        wn_put_json_string(&w->sink, wend_reason_name(wend_answer_reason(answer)));
        put_text(w, "text", wend_answer_reason_text(answer));
        wn_put(&w->sink, "}");
    }
    put_number(w, "breaks_needed", wend_answer_breaks_needed(answer));
    put_number(w, "at_most", wend_answer_at_most(answer));
    if (wend_answer_route(answer)) {
        put_number(w, "moves", wend_route_moves(wend_answer_route(answer)));
        put_route_rest(w, wend_answer_route(answer));
    }
    if (wend_answer_nearest(answer)) {
        put_key(w, "nearest");
        put_route_object(w, wend_answer_nearest(answer), true);
    }
    wend_question question = wend_query_question(wend_answer_query(answer));
    if (question == WEND_TRADEOFF) put_options(w, answer);
    if (question == WEND_LENGTHS) put_lengths(w, answer);
    if (question == WEND_COUNT) put_counts(w, answer);
}

/* Adds a string to the list `key`, which it opens if the string is the first. */
static void put_item(writer *w, const char *key, bool is_first, const char *text) {
    if (is_first) put_key(w, key);
    wn_put(&w->sink, is_first ? "[" : ",");
    wn_put_json_string(&w->sink, text);
}

static void put_assumed_and_notes(writer *w, const wend_answer *answer) {
    uint32_t assumed = wend_query_assumed(wend_answer_query(answer));
    for (uint32_t bit = 1; bit <= assumed; bit *= 2)
        if (assumed & bit) put_item(w, "assumed", !(assumed % bit), wend_assumption_name(bit));
    if (assumed) wn_put(&w->sink, "]");
    size_t count = 0;
    for (const char *note; (note = wend_answer_note(answer, count)); count++)
        put_item(w, "notes", !count, note);
    if (count) wn_put(&w->sink, "]");
}

wend_status wend_write_json(const wend_answer *answer, const wend_map *map,
                            const wend_read_options *options, const char *members, uint32_t flags,
                            wend_write_fn write, void *context, wend_error *error) {
    if (!answer || !write) return wn_fail_null(error);
    WN_TRY(wn_check_output_flags(flags, error));
    writer w;
    wn_sink_begin(&w.sink, write, context);
    w.scaled_map = wend_map_scale(map, WEND_SCALE_RESOLUTION) > 0 ? map : NULL;
    w.with_cells = !(flags & WEND_OUTPUT_NO_ROUTE);
    const wend_query *query = wend_answer_query(answer);
    wn_put(&w.sink, "{\"format\":1");
    if (members && *members) {
        wn_put(&w.sink, ",");
        wn_put(&w.sink, members);
    }
    put_text(&w, "question", wend_question_name(wend_query_question(query)));
    put_ends(&w, answer);
    put_rules(&w, query, options);
    put_findings(&w, answer);
    put_assumed_and_notes(&w, answer);
    wn_put(&w.sink, "}\n");
    return wn_sink_end(&w.sink, error);
}
