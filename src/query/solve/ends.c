#include "query/solve/ends.h"

#include <inttypes.h>

#include "base/error.h"

static wend_status fill_in(const wend_map *map, wend_query *query, wend_cell *spare,
                           wend_error *error) {
    bool lacks_start = !query->has_start && !map->has_start;
    bool lacks_goal = !query->goals.count && !map->goals.count;
    if (map->no_corners && (lacks_start || lacks_goal))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%s; give %s", map->no_corners,
                       lacks_start ? (lacks_goal ? "`from` and `to`" : "`from`") : "`to`");
    /* Whoever names one of a maze's two gaps as an end means the other gap as the other end. */
    bool has_two_gaps = map->assumed == (WEND_ASSUMED_FROM | WEND_ASSUMED_TO);
    bool reversed =
        has_two_gaps && ((query->has_start && wn_same_cell(query->start, map->goals.items[0])) ||
                         (query->goals.count && wn_same_cell(query->goals.items[0], map->start)));
    if (!query->has_start) {
        query->has_start = true;
        query->start = lacks_start ? (wend_cell){0, 0} : map->start;
        if (reversed) query->start = map->goals.items[0];
        query->assumed |= lacks_start ? WEND_ASSUMED_FROM : map->assumed & WEND_ASSUMED_FROM;
    }
    if (!query->goals.count) {
        *spare = reversed ? map->start : (wend_cell){map->rows - 1, map->cols - 1};
        query->goals = lacks_goal || reversed ? (wn_cells){spare, 1, 1} : map->goals;
        query->assumed |= lacks_goal ? WEND_ASSUMED_TO : map->assumed & WEND_ASSUMED_TO;
    }
    return WEND_OK;
}

static bool is_in_clearance(const wend_map *map, wend_cell cell) {
    return map->open_before_clearance && !wn_is_open(map, cell) &&
           wn_bit(map->open_before_clearance, wn_place(map, cell));
}

static wend_status fail_clearance(const char *role, wend_cell cell, const char *advice,
                                  wend_error *error) {
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "%s, row %" PRId32 " col %" PRId32
                   ", is open, but within the `clearance` of an obstacle%s",
                   role, cell.row, cell.col, advice);
}

static wend_status check_start(const wend_map *map, const wend_query *query, wend_error *error) {
    wend_cell start = query->start;
    wend_error fault;
    if (wn_check_cell(map, start, "the start", &fault) == WEND_OK) {
        if (wn_is_open(map, start)) return WEND_OK;
        if (is_in_clearance(map, start)) return fail_clearance("the start", start, "", error);
        const char *obstacle = wn_is_wall(map, start) ? "a wall" : "a solid cell";
        if (!map->has_start && query->assumed & WEND_ASSUMED_FROM)
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "the map marks no start, and the default, row 0 col 0, is inside %s; "
                           "give `from` and `to`",
                           obstacle);
        (void)wn_fail(&fault, WEND_ERROR_ARGUMENT,
                      "the start, row %" PRId32 " col %" PRId32 ", is inside %s", start.row,
                      start.col, obstacle);
    }
    if (wend_map_kind(map, (wend_cell){start.col, start.row}) != WEND_OPEN)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "%s", fault.message);
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "%s; row %" PRId32 " col %" PRId32
                   " is open, so are the coordinates swapped? The row comes first",
                   fault.message, start.col, start.row);
}

/* A plain "no" for a goal within the clearance would blame a wall that the file does not have. */
static wend_status check_goals(const wend_map *map, const wend_query *query, wend_error *error) {
    bool all_in_clearance = !query->nearest && !query->max_breaks;
    for (size_t i = 0; i < query->goals.count; i++) {
        WN_TRY(wn_check_cell(map, query->goals.items[i], "the goal", error));
        all_in_clearance &= is_in_clearance(map, query->goals.items[i]);
    }
    if (!all_in_clearance) return WEND_OK;
    return fail_clearance("the goal", query->goals.items[0],
                          "; shortest with `nearest` goes as close as it can", error);
}

wend_status wn_resolve_ends(const wend_map *map, wend_query *query, wend_cell *spare,
                            wend_error *error) {
    WN_TRY(fill_in(map, query, spare, error));
    WN_TRY(check_start(map, query, error));
    return check_goals(map, query, error);
}
