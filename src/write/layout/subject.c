#include "write/layout/subject.h"

#include "grid/map.h"
#include "write/layout/style.h"

static wn_terrain terrain_of(wn_run *run, const wend_map *map) {
    wn_terrain terrain = {0};
    if (!wend_map_has_costs(map)) return terrain;
    bool present[WEND_MAX_COST + 1] = {false};
    for (wend_cell cell = {0, 0}; cell.row < map->rows && wn_spend(run, map->cols); cell.row++)
        for (cell.col = 0; cell.col < map->cols; cell.col++) present[wn_cost(map, cell)] = true;
    int32_t costs = 0;
    for (int32_t cost = 2; cost <= WEND_MAX_COST; cost++) costs += present[cost];
    terrain.bands = (int32_t)wn_min(costs, WN_TERRAIN_BANDS);
    for (int32_t cost = 2, rank = 0; rank < costs; cost++) {
        if (!present[cost]) continue;
        int32_t band = rank++ * terrain.bands / costs;
        terrain.band_of[cost] = (uint8_t)band;
        terrain.most[band] = cost;
        if (!terrain.least[band]) terrain.least[band] = cost;
    }
    return terrain;
}

static bool route_on_map(const wend_map *map, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (!wn_all_on_map(map, cells, count)) return false;
    cells = wend_route_broken(route, &count); /* in a stored answer, these may be any cells */
    return wn_all_on_map(map, cells, count);
}

/* The charts scale their axes by these, which in a stored answer may be anything. */
static bool options_and_lengths_fit(const wend_map *map, const wend_answer *answer) {
    int64_t cells = (int64_t)map->rows * map->cols;
    double cost = (double)cells * (2 * WEND_MAX_COST + WEND_MAX_BREAK_COST);
    int64_t breaks = WEND_NONE, moves = 0;
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *option = wend_answer_option(answer, i);
        if (wend_route_breaks(option) <= breaks || wend_route_cost(option) > cost) return false;
        if (!route_on_map(map, option)) return false;
        breaks = wend_route_breaks(option);
        cost = wend_route_cost(option);
    }
    for (size_t i = 0; moves < cells && wend_answer_count_by_moves(answer, i, &moves);) i++;
    size_t known = 0, open = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &known);
    const int64_t *undecided = wend_answer_undecided(answer, &open);
    return cost >= 0 && breaks < cells && moves < cells && (!known || lengths[known - 1] < cells) &&
           (!open || undecided[open - 1] < cells);
}

bool wn_subject_init(wn_subject *subject, wn_run *run, const wend_map *map,
                     const wend_answer *answer) {
    *subject = (wn_subject){.map = map, .answer = answer, .terrain = terrain_of(run, map)};
    if (!answer) {
        subject->start = wend_map_start(map);
        subject->goals = wend_map_goals(map, &subject->goal_count);
        return true;
    }
    subject->start = wend_query_start(wend_answer_query(answer));
    subject->goals = wend_query_goals(wend_answer_query(answer), &subject->goal_count);
    subject->has_reach = wend_answer_has_reach(answer);
    subject->chessboard = wend_answer_reason(answer) == WEND_REASON_PARITY;
    subject->other_route = wend_answer_nearest(answer);
    if (!subject->other_route) subject->other_route = wend_answer_shortest(answer);
    return wn_all_on_map(map, subject->start, 1) &&
           wn_all_on_map(map, subject->goals, subject->goal_count) &&
           route_on_map(map, wend_answer_route(answer)) &&
           route_on_map(map, subject->other_route) && options_and_lengths_fit(map, answer);
}

wn_colour wn_feature_colour(const wn_subject *subject, wn_feature feature) {
    int32_t band = (int32_t)feature - WN_FEATURE_TERRAIN, bands = subject->terrain.bands;
    if (band >= 0 && band < bands)
        return wn_blend(WN_COLOUR_CHEAP_TERRAIN, WN_COLOUR_DEAR_TERRAIN,
                        bands > 1 ? band / (bands - 1.0) : 0.3);
    switch (feature) {
    case WN_FEATURE_IN_REACH: return WN_COLOUR_IN_REACH;
    case WN_FEATURE_WALL_IN_REACH: return WN_COLOUR_WALL_IN_REACH;
    case WN_FEATURE_ODD: return WN_COLOUR_ODD;
    case WN_FEATURE_WALL: return subject->pale_walls ? WN_COLOUR_PALE_WALL : WN_COLOUR_WALL;
    case WN_FEATURE_SOLID: return WN_COLOUR_SOLID;
    default: return WN_COLOUR_OPEN;
    }
}
