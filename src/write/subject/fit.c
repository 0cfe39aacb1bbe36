/* Whether an answer can be drawn on a map. */
#include "write/subject/subject.h"

static bool route_on_map(const wend_map *map, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    const wend_cell ends[] = {wend_route_start(route), wend_route_end(route)};
    if (!wn_all_on_map(map, cells, count) || (count && !wn_all_on_map(map, ends, 2))) return false;
    const wend_thin_wall *thin = wend_route_thin_walls(route, &count);
    for (size_t i = 0; i < count; i++)
        if (!wend_map_contains(map, thin[i].from) || !wend_map_contains(map, thin[i].to))
            return false;
    cells = wend_route_broken(route, &count); /* in a stored answer, these may be any cells */
    return wn_all_on_map(map, cells, count);
}

/* The charts scale their axes by these, which in a stored answer may be anything. */
static bool options_and_lengths_fit(const wend_map *map, const wend_answer *answer) {
    int64_t cells = (int64_t)map->rows * map->cols;
    double cost = DBL_MAX;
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
    return cost >= 0 && breaks <= INT32_MAX && moves < cells &&
           (!known || lengths[known - 1] < cells) && (!open || undecided[open - 1] < cells);
}

static bool findings_fit(const wn_subject *subject) {
    wend_thin_wall wall;
    double value = 0;
    for (size_t i = 0; wn_helpful_wall(subject, i, &wall, &value); i++)
        if (wn_is_thin(wall) ? !wend_map_has_thin_wall(subject->map, wall.from, wall.to)
                             : !wn_is_within(subject->map, wall.to, 0))
            return false;
    return subject->distances || !wend_answer_field(subject->answer);
}

bool wn_answer_fits_map(const wn_subject *subject) {
    const wend_map *map = subject->map;
    const wend_answer *answer = subject->answer;
    wn_cell_span some = {0}, every = {0};
    some.cells = wend_answer_on_some(answer, &some.count);
    every.cells = wend_answer_on_every(answer, &every.count);
    const wn_cell_span lists[] = {subject->starts,    subject->goals, subject->via,
                                  subject->waypoints, some,           every};
    for (size_t i = 0; i < WN_COUNT_OF(lists); i++)
        if (!wn_all_on_map(map, lists[i].cells, lists[i].count)) return false;
    for (size_t i = 0; i < wend_answer_route_count(answer); i++)
        if (!route_on_map(map, wend_answer_route_at(answer, i))) return false;
    return route_on_map(map, wend_answer_route(answer)) &&
           route_on_map(map, subject->other_route) && options_and_lengths_fit(map, answer) &&
           findings_fit(subject);
}
