/* An answer as JSON: the question and its rules first, then what was found. */
#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "query/answer.h"
#include "wend/output.h"
#include "write/json/settings.h"

enum { METRE_PLACES = 6 };

typedef struct writer {
    wn_json json;
    const wend_map *scaled_map; /* NULL unless there are metres to give */
    bool with_cells;
    bool with_next;
    bool chooses_start; /* there are several, or it is free */
} writer;

static void put_x_and_y(writer *w, wend_cell cell) {
    double x = NAN, y = NAN;
    (void)wend_map_to_metres(w->scaled_map, cell, &x, &y, NULL);
    wn_json_rounded(&w->json, NULL, x, METRE_PLACES);
    wn_json_rounded(&w->json, NULL, y, METRE_PLACES);
}

static void put_point(writer *w, const char *key, wend_cell cell) {
    wn_json_open(&w->json, key, "[");
    put_x_and_y(w, cell);
    wn_json_close(&w->json, "]");
}

static void put_position(writer *w, const char *key, const char *metres_key, wend_cell cell) {
    wn_json_cell(&w->json, key, cell);
    if (w->scaled_map) put_point(w, metres_key, cell);
}

static void put_positions(writer *w, const char *key, const char *metres_key,
                          const wend_cell *cells, size_t count) {
    wn_json_cells(&w->json, key, cells, count);
    if (!w->scaled_map) return;
    wn_json_open(&w->json, metres_key, "[");
    for (size_t i = 0; i < count && !w->json.sink.failed; i++) put_point(w, NULL, cells[i]);
    wn_json_close(&w->json, "]");
}

static void put_thin_wall(writer *w, const char *key, wend_thin_wall wall) {
    wn_json_cells(&w->json, key, (wend_cell[]){wall.from, wall.to}, 2);
}

static void put_thin_walls(writer *w, const wn_thin_walls *walls) {
    wn_json_open(&w->json, "broken_between", "[");
    for (size_t i = 0; i < walls->count && !w->json.sink.failed; i++)
        put_thin_wall(w, NULL, walls->items[i]);
    wn_json_close(&w->json, "]");
}

static void put_route(writer *w, const wend_route *route) {
    wn_json_integer(&w->json, "moves", route->moves);
    wn_json_cost(&w->json, "cost", route->cost);
    wn_json_integer(&w->json, "breaks", route->breaks);
    if (route->metres >= 0) wn_json_rounded(&w->json, "metres", route->metres, METRE_PLACES);
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (!w->with_cells || !cells) return;
    put_positions(w, "route", "route_metres", cells, count);
    cells = wend_route_broken(route, &count);
    if (cells || !route->breaks)
        put_positions(w, "broken", "broken_metres", cells, cells ? count : 0);
    if (route->thin_walls.count) put_thin_walls(w, &route->thin_walls);
}

static void put_route_object(writer *w, const char *key, const wend_route *route, bool with_end) {
    wn_json_open(&w->json, key, "{");
    if (w->chooses_start) put_position(w, "from", "from_metres", wend_route_start(route));
    if (with_end) put_position(w, "to", "to_metres", wend_route_end(route));
    put_route(w, route);
    wn_json_close(&w->json, "}");
}

static void put_ends(writer *w, const wend_answer *answer) {
    const wn_cells *starts = &answer->query.starts, *goals = &answer->query.goals;
    const wend_route *best = answer->route;
    if (!best) best = wend_answer_option(answer, answer->options.count - 1);
    if (w->chooses_start && best) put_position(w, "from", "from_metres", wend_route_start(best));
    else if (!starts->count && answer->query.has_start)
        put_position(w, "from", "from_metres", answer->query.start);
    if (starts->count) put_positions(w, "starts", "starts_metres", starts->items, starts->count);
    if (goals->count == 1) put_position(w, "to", "to_metres", goals->items[0]);
    else if (best) put_position(w, "to", "to_metres", wend_route_end(best));
    if (goals->count > 1) put_positions(w, "goals", "goals_metres", goals->items, goals->count);
    if (answer->query.free_start) wn_json_text(&w->json, "asked_from", "any");
    if (answer->query.free_goal) wn_json_text(&w->json, "asked_to", "any");
}

static void put_options(writer *w, const wend_answer *answer) {
    wn_json_open(&w->json, "options", "[");
    for (size_t i = 0; i < answer->options.count; i++)
        put_route_object(w, NULL, answer->options.items[i], answer->query.goals.count > 1);
    wn_json_close(&w->json, "]");
}

/* An answer of a listing has its one route, and no list. */
static void put_routes(writer *w, const wend_answer *answer) {
    bool is_empty_list = answer->query.question == WEND_ROUTES && !answer->route;
    if (!answer->routes.count && !is_empty_list) return;
    wn_json_open(&w->json, "routes", "[");
    for (size_t i = 0; i < answer->routes.count && !w->json.sink.failed; i++)
        put_route_object(w, NULL, answer->routes.items[i], answer->query.free_goal);
    wn_json_close(&w->json, "]");
}

static void put_lengths(wn_json *json, const char *key, wn_lengths lengths) {
    wn_json_open(json, key, "[");
    wn_put_integers(&json->sink, lengths.items, lengths.count);
    wn_json_close(json, "]");
}

static void put_counts(wn_json *json, const wend_answer *answer) {
    wn_json_text(json, "count", !answer->count && answer->verdict == WEND_NO ? "0" : answer->count);
    if (answer->at_least || (answer->query.at_most != WEND_NONE && answer->verdict != WEND_UNKNOWN))
        wn_json_bool(json, "at_least", answer->at_least);
    if (!answer->query.by_moves) return;
    wn_json_open(json, "by_moves", "{");
    for (size_t i = 0; i < answer->by_moves_count; i++)
        wn_json_text(json, wn_say("%" PRId64, answer->by_moves[i].moves).text,
                     answer->by_moves[i].count);
    wn_json_close(json, "}");
}

static void put_walls(writer *w, const wend_answer *answer) {
    wn_json_open(&w->json, "walls", "[");
    for (size_t i = 0; i < answer->walls.count && !w->json.sink.failed; i++) {
        const wn_wall_route *each = &answer->walls.items[i];
        wn_json_open(&w->json, NULL, "{");
        put_position(w, "wall", "wall_metres", each->wall);
        wend_thin_wall thin;
        if (wend_answer_thin_wall(answer, i, &thin)) put_thin_wall(w, "between", thin);
        wn_json_cost(&w->json, "cost", each->cost);
        wn_json_cost(&w->json, "saves", each->saves);
        wn_json_close(&w->json, "}");
    }
    wn_json_close(&w->json, "]");
}

static void put_waypoints(writer *w, const wend_answer *answer) {
    const wn_cells *points = &answer->waypoints;
    wn_json_cells(&w->json, "waypoints", points->items, points->count);
    if (!w->scaled_map) return;
    wn_json_open(&w->json, "waypoints_metres", "[");
    for (size_t i = 0; i < points->count; i++) {
        wn_json_open(&w->json, NULL, "[");
        put_x_and_y(w, points->items[i]);
        wn_json_rounded(&w->json, NULL, wend_answer_waypoint_yaw(answer, w->scaled_map, i),
                        METRE_PLACES);
        wn_json_close(&w->json, "]");
    }
    wn_json_close(&w->json, "]");
}

/* The cost of each cell, or its step. */
static void put_rows(wn_json *json, const char *key, const wend_field *field, bool of_steps) {
    wn_json_open(json, key, "[");
    for (size_t row = 0, at = 0; row < (size_t)field->rows && !json->sink.failed; row++) {
        wn_json_open(json, NULL, "[");
        for (int32_t col = 0; col < field->cols && !json->sink.failed; col++, at++) {
            wn_json_key(json, NULL);
            if (isinf(field->costs[at])) wn_put(&json->sink, "null");
            else wn_put_real(&json->sink, of_steps ? field->steps[at] : field->costs[at]);
        }
        wn_json_close(json, "]");
    }
    wn_json_close(json, "]");
}

static void put_field(writer *w, const wend_field *field) {
    wn_json_integer(&w->json, "reached", field->reached);
    wn_json_cost(&w->json, "farthest", field->farthest);
    if (!w->with_cells || !field->costs) return;
    put_rows(&w->json, "distances", field, false);
    if (w->with_next && field->steps) put_rows(&w->json, "next", field, true);
}

static void put_findings(writer *w, const wend_answer *answer) {
    wn_json_verdict(&w->json, answer->verdict, answer->reason, answer->reason_text);
    wn_json_integer(&w->json, "breaks_needed", answer->breaks_needed);
    wn_json_integer(&w->json, "at_most", answer->at_most);
    /* A count gives its routes only to show them. */
    bool has_routes = w->with_cells || answer->query.question != WEND_COUNT;
    if (answer->route && has_routes) put_route(w, answer->route);
    if (answer->nearest) put_route_object(w, "nearest", answer->nearest, true);
    if (answer->on_some.count || answer->on_every.count ||
        (answer->query.all && answer->verdict == WEND_NO)) {
        wn_json_cells(&w->json, "on_some", answer->on_some.items, answer->on_some.count);
        wn_json_cells(&w->json, "on_every", answer->on_every.items, answer->on_every.count);
    }
    if (answer->waypoints.count) put_waypoints(w, answer);
    if (answer->field) put_field(w, answer->field);
    if (answer->query.question == WEND_WALLS) put_walls(w, answer);
    if (answer->query.question == WEND_TRADEOFF) put_options(w, answer);
    if (wn_lists_routes(answer->query.question)) put_counts(&w->json, answer);
    if (has_routes) put_routes(w, answer);
    if (answer->query.question != WEND_LENGTHS) return;
    put_lengths(&w->json, "lengths", answer->lengths);
    put_lengths(&w->json, "undecided", answer->undecided);
}

/* These two stay last: Python compares answers without them. */
static void put_assumed_and_notes(wn_json *json, const wend_answer *answer) {
    uint32_t assumed = answer->query.assumed;
    if (assumed) {
        wn_json_open(json, "assumed", "[");
        for (; assumed; assumed &= assumed - 1)
            wn_json_text(json, NULL, wend_assumption_name(assumed & (0 - assumed)));
        wn_json_close(json, "]");
    }
    if (!wend_answer_note(answer, 0)) return;
    wn_json_open(json, "notes", "[");
    for (size_t i = 0; wend_answer_note(answer, i); i++)
        wn_json_text(json, NULL, wend_answer_note(answer, i));
    wn_json_close(json, "]");
}

wend_status wend_write_json(const wend_answer *answer, const wend_map *map,
                            const wend_read_options *options, const char *members, uint32_t flags,
                            wend_write_fn write, void *context, wend_error *error) {
    if (!answer || !write) return wn_fail_null(error);
    WN_TRY(wn_check_output_flags(flags, error));
    writer w;
    w.scaled_map = wend_map_scale(map, WEND_SCALE_RESOLUTION) > 0 ? map : NULL;
    w.with_cells = !(flags & WEND_OUTPUT_NO_ROUTE);
    w.with_next = flags & WEND_OUTPUT_NEXT;
    w.chooses_start = answer->query.starts.count || answer->query.free_start;
    wn_json_begin(&w.json, members, write, context);
    wn_json_text(&w.json, "question", wend_question_name(answer->query.question));
    put_ends(&w, answer);
    wn_json_rules(&w.json, &answer->query);
    wn_json_read_options(&w.json, options);
    put_findings(&w, answer);
    put_assumed_and_notes(&w.json, answer);
    return wn_json_end(&w.json, error);
}
