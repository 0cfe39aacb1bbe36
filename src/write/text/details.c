/* The lines that follow an answer's sentence. */
#include <inttypes.h>

#include "query/query.h"
#include "wend/output.h"
#include "write/text/phrases.h"
#include "write/text/route_list.h"

enum { MOST_WALLS_LISTED = 12, MOST_WAYPOINTS_LISTED = 40, MOST_RUNS_LISTED = 40 };

static void list_cells(wn_sink *sink, const char *title, const wend_cell *cells, size_t count,
                       size_t most) {
    if (count == 0) return;
    wn_put_format(sink, "%s (row,col):", title);
    for (size_t i = 0; i < count && i < most; i++)
        wn_put_format(sink, " %s", wn_say_cell(cells[i]).text);
    if (count > most) wn_put_format(sink, " and %zu more", count - most);
    wn_put(sink, "\n");
}

/* A thin wall comes before the cell behind it, if that is broken too. */
static void list_broken(wn_sink *sink, const wend_route *route) {
    size_t count = 0, thin_count = 0;
    const wend_cell *broken = wend_route_broken(route, &count);
    const wend_thin_wall *thin = wend_route_thin_walls(route, &thin_count);
    const char *title = count == 1 ? "Wall to break" : "Walls to break";
    if (!thin_count || !count) {
        list_cells(sink, title, broken, count, MOST_WALLS_LISTED);
        return;
    }
    wn_put_format(sink, "%s (row,col):", title);
    for (size_t i = 0, next = 0; i < count && i < MOST_WALLS_LISTED; i++) {
        bool is_thin = next < thin_count && wn_same_cell(thin[next].to, broken[i]);
        wn_put_format(sink, "%s %s", i ? ";" : "",
                      is_thin ? wn_say_thin_wall(thin[next++]).text : wn_say_cell(broken[i]).text);
    }
    if (count > MOST_WALLS_LISTED) wn_put_format(sink, "; and %zu more", count - MOST_WALLS_LISTED);
    wn_put(sink, "\n");
}

static void list_waypoints(wn_sink *sink, const wend_answer *answer) {
    size_t count = 0;
    const wend_cell *waypoints = wend_answer_waypoints(answer, &count);
    list_cells(sink, "Waypoints", waypoints, count, MOST_WAYPOINTS_LISTED);
}

static void list_best_cells(wn_sink *sink, const wend_answer *answer) {
    size_t some = 0, every = 0;
    wend_answer_on_some(answer, &some);
    wend_answer_on_every(answer, &every);
    if (some)
        wn_put_format(sink, "%zu %s on some cheapest route, and %zu on every one.\n", some,
                      some == 1 ? "cell lies" : "cells lie", every);
}

static void list_walls(wn_sink *sink, const wend_answer *answer) {
    wend_cell wall;
    double cost = 0, saves = 0;
    size_t listed = 0, count = wend_answer_wall_count(answer);
    if (count) wn_put(sink, "Walls that help, each broken alone (row,col):\n");
    while (listed < MOST_WALLS_LISTED && wend_answer_wall(answer, listed, &wall, &cost, &saves)) {
        wend_thin_wall thin;
        bool is_thin = wend_answer_thin_wall(answer, listed, &thin);
        wn_put_format(sink, "  %s: costs %s",
                      is_thin ? wn_say_thin_wall(thin).text : wn_say_cell(wall).text,
                      wn_say_amount(cost).text);
        if (saves >= 0) wn_put_format(sink, ", saves %s", wn_say_amount(saves).text);
        wn_put(sink, "\n");
        listed++;
    }
    if (count > listed) wn_put_format(sink, "  and %zu more\n", count - listed);
}

static void list_nearest(wn_sink *sink, const wend_answer *answer) {
    const wend_route *route = wend_answer_nearest(answer);
    if (!route) return;
    wn_put_format(sink, "The nearest cell that can be reached is %s; the route there%s takes %s.\n",
                  wn_say_cell(wend_route_end(route)).text, wn_say_start_taken(answer, route).text,
                  wn_say_measures(answer, route).text);
    list_broken(sink, route);
}

static void list_options(wn_sink *sink, const wend_answer *answer) {
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *route = wend_answer_option(answer, i);
        wn_put_format(sink, "  %s%s: %s", wn_say_count(wend_route_breaks(route), "break").text,
                      wn_say_start_taken(answer, route).text,
                      wn_say_distance_and_cost(route, ",").text);
        double saved = wend_route_cost(wend_answer_option(answer, i - 1)) - wend_route_cost(route);
        if (i > 0) wn_put_format(sink, ", saves %s", wn_say_amount(saved).text);
        wn_put(sink, "\n");
    }
}

/* A long run of lengths that go up by `step` reads as "4, 6, ..., 30". */
static void list_lengths(wn_sink *sink, const char *title, const int64_t *lengths, size_t count,
                         int64_t step) {
    if (count == 0) return;
    wn_put(sink, title);
    size_t first = 0;
    for (int runs = 0; first < count && runs < MOST_RUNS_LISTED; runs++) {
        size_t last = first;
        while (last + 1 < count && lengths[last + 1] - lengths[last] == step) last++;
        if (last - first < 5) last = first;
        wn_put_format(sink, "%s%" PRId64, first ? ", " : "", lengths[first]);
        if (last > first)
            wn_put_format(sink, ", %" PRId64 ", ..., %" PRId64, lengths[first + 1], lengths[last]);
        first = last + 1;
    }
    if (first < count) wn_put_format(sink, " and %zu more", count - first);
    wn_put(sink, "\n");
}

static void list_counts(wn_sink *sink, const wend_answer *answer) {
    int64_t moves = 0;
    const char *count = NULL;
    for (size_t i = 0; (count = wend_answer_count_by_moves(answer, i, &moves)); i++) {
        wn_put_format(sink, "  %s: ", wn_say_count(moves, "move").text);
        wn_put(sink, count);
        wn_put(sink, "\n");
    }
}

wend_status wend_write_waypoints_metres(const wend_answer *answer, const wend_map *map,
                                        wend_write_fn write, void *context, wend_error *error) {
    if (!answer || !map || !write) return wn_fail_null(error);
    size_t count = 0;
    const wend_cell *waypoints = wend_answer_waypoints(answer, &count);
    if (count == 0 || wend_map_scale(map, WEND_SCALE_RESOLUTION) <= 0) return WEND_OK;
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    wn_put(&sink, "Waypoints in metres, with the yaw in radians:\n");
    for (size_t i = 0; i < count && i < MOST_WAYPOINTS_LISTED; i++) {
        double x = 0, y = 0;
        WN_TRY(wend_map_to_metres(map, waypoints[i], &x, &y, error));
        wn_put_format(&sink, "  x=%sm,y=%sm yaw %s\n", wn_rounded(x, 4).text, wn_rounded(y, 4).text,
                      wn_rounded(wend_answer_waypoint_yaw(answer, map, i), 3).text);
    }
    if (count > MOST_WAYPOINTS_LISTED)
        wn_put_format(&sink, "  and %zu more\n", count - MOST_WAYPOINTS_LISTED);
    return wn_sink_end(&sink, error);
}

wend_status wend_write_details(const wend_answer *answer, wend_write_fn write, void *context,
                               wend_error *error) {
    if (!answer || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    const wend_query *query = wend_answer_query(answer);
    if (query->question == WEND_ROUTES) wn_list_routes(&sink, answer);
    else if (wend_answer_route_count(answer) == 2) wn_compare_routes(&sink, answer);
    else list_broken(&sink, wend_answer_route(answer));
    list_best_cells(&sink, answer);
    list_waypoints(&sink, answer);
    list_walls(&sink, answer);
    list_nearest(&sink, answer);
    list_options(&sink, answer);
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    list_lengths(&sink, "Moves that have a route: ", lengths, count, wn_length_step(query));
    lengths = wend_answer_undecided(answer, &count);
    list_lengths(&sink, "Undecided: ", lengths, count, wn_length_step(query));
    list_counts(&sink, answer);
    return wn_sink_end(&sink, error);
}
