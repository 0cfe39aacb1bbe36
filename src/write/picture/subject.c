#include "write/picture/subject.h"

#include "base/error.h"
#include "wend/solver.h"
#include "write/picture/reach.h"
#include "write/picture/style.h"

static wn_terrain terrain_of(const wend_map *map) {
    wn_terrain terrain = {0};
    if (!wend_map_has_costs(map)) return terrain;
    bool present[WEND_MAX_COST + 1] = {false};
    for (int32_t row = 0, rows = wend_map_rows(map); row < rows; row++)
        for (int32_t col = 0, cols = wend_map_cols(map); col < cols; col++)
            present[wend_map_cost(map, (wend_cell){row, col})] = true;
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

static bool all_on_map(const wend_map *map, const wend_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!wend_map_contains(map, cells[i])) return false;
    return true;
}

static bool route_on_map(const wend_map *map, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (!all_on_map(map, cells, count)) return false;
    cells = wend_route_broken(route, &count); /* in a stored answer, these may be any cells */
    return all_on_map(map, cells, count);
}

static bool answer_on_map(const wn_subject *subject) {
    const wend_map *map = subject->map;
    for (size_t i = 0; i < wend_answer_option_count(subject->answer); i++)
        if (!route_on_map(map, wend_answer_option(subject->answer, i))) return false;
    return all_on_map(map, subject->start, 1) &&
           all_on_map(map, subject->goals, subject->goal_count) &&
           route_on_map(map, wend_answer_route(subject->answer)) &&
           route_on_map(map, wend_answer_nearest(subject->answer));
}

/* The charts scale their axes by these numbers, which in a stored answer may be anything. */
static bool numbers_fit_map(const wend_map *map, const wend_answer *answer) {
    int64_t cells = (int64_t)wend_map_rows(map) * wend_map_cols(map);
    double cost = (double)cells * (2 * WEND_MAX_COST + WEND_MAX_BREAK_COST);
    int64_t breaks = WEND_NONE, moves = 0;
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *option = wend_answer_option(answer, i);
        if (wend_route_breaks(option) <= breaks || wend_route_cost(option) > cost) return false;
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

static wend_status find_shortest(wn_subject *subject, wend_error *error) {
    const wend_allocator *allocator = &subject->heap.allocator;
    int64_t breaks = wend_query_max_breaks(wend_answer_query(subject->answer));
    wend_query *query = NULL;
    wend_solver *solver = NULL;
    wend_status status = wend_query_create(allocator, WEND_SHORTEST, &query, error);
    if (status == WEND_OK) status = wend_query_set_start(query, *subject->start, error);
    if (status == WEND_OK) status = wend_query_add_goal(query, subject->goals[0], error);
    if (status == WEND_OK) status = wend_query_set_max_breaks(query, breaks, error);
    if (status == WEND_OK) status = wend_solver_create(allocator, &solver, error);
    if (status == WEND_OK)
        status = wend_solve(solver, subject->map, query, &subject->shortest, error);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    subject->other_route = wend_answer_route(subject->shortest);
    return status;
}

static wend_status find_evidence(wn_subject *subject, wend_error *error) {
    switch (wend_answer_reason(subject->answer)) {
    case WEND_REASON_UNREACHABLE:
    case WEND_REASON_NEEDS_MORE_BREAKS:
        subject->other_route = wend_answer_nearest(subject->answer);
        subject->reach =
            wn_cells_in_reach(&subject->heap, subject->map, wend_answer_query(subject->answer));
        return subject->reach ? WEND_OK : wn_fail_memory(error);
    case WEND_REASON_PARITY: subject->chessboard = true; return WEND_OK;
    case WEND_REASON_TOO_SHORT:
        /* With costs, the cheapest route need not be the one with the fewest moves. */
        return wend_map_has_costs(subject->map) ? WEND_OK : find_shortest(subject, error);
    default: return WEND_OK;
    }
}

wend_status wn_subject_study(wn_subject *subject, const wend_allocator *allocator,
                             const wend_map *map, const wend_answer *answer, wend_error *error) {
    *subject = (wn_subject){.map = map,
                            .answer = answer,
                            .terrain = terrain_of(map),
                            .heap = wn_heap_make(allocator, NULL)};
    if (!answer) {
        subject->start = wend_map_start(map);
        subject->goals = wend_map_goals(map, &subject->goal_count);
        return WEND_OK;
    }
    subject->start = wend_query_start(wend_answer_query(answer));
    subject->goals = wend_query_goals(wend_answer_query(answer), &subject->goal_count);
    if (!answer_on_map(subject) || !numbers_fit_map(map, answer))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "the answer is about another map");
    return find_evidence(subject, error);
}

void wn_subject_release(wn_subject *subject) {
    wend_answer_destroy(subject->shortest);
    wn_heap_destroy(&subject->heap);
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
