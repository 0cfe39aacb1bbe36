/* The sets of cells that a picture colours. */
#include "write/subject/subject.h"

uint64_t *wn_empty_set(wn_run *run, const wend_map *map) {
    return wn_take_zeroed(run, (size_t)map->rows, (size_t)map->stride * sizeof(uint64_t));
}

uint64_t *wn_set_of(wn_run *run, const wend_map *map, const wend_cell *cells, size_t count) {
    uint64_t *set = count ? wn_empty_set(run, map) : NULL;
    for (size_t i = 0; set && i < count && wn_spend(run, 1); i++)
        if (wn_is_within(map, cells[i], 0)) wn_set_bit(set, wn_place(map, cells[i]));
    return set;
}

static uint64_t *cells_covered(wn_run *run, const wend_map *map, wn_cell_span route, int64_t size) {
    uint64_t *set = wn_empty_set(run, map);
    for (size_t i = 0; set && i < route.count; i++) {
        wend_cell at = route.cells[i];
        if (!wn_is_within(map, at, 0)) continue;
        int64_t rows = wn_min(size, map->rows - at.row), cols = wn_min(size, map->cols - at.col);
        for (int64_t row = 0; row < rows; row++) {
            if (!wn_spend(run, 2 + cols / 64)) return set;
            wn_fill_bits(set, wn_place(map, at) + row * wn_row_bits(map), cols, true);
        }
    }
    return set;
}

/* NULL if there are none. */
static uint64_t *cells_repeated(wn_run *run, const wend_map *map, wn_cell_span route) {
    uint64_t *seen = wn_empty_set(run, map), *again = NULL;
    for (size_t i = 0; seen && i < route.count && wn_spend(run, 1); i++) {
        if (!wn_is_within(map, route.cells[i], 0)) continue;
        int64_t place = wn_place(map, route.cells[i]);
        if (wn_bit(seen, place) && !again) again = wn_empty_set(run, map);
        if (wn_bit(seen, place) && again) wn_set_bit(again, place);
        wn_set_bit(seen, place);
    }
    wn_release(run, seen);
    return again;
}

/* A move is a bit at its upper or left cell, in one set for moves across and one for moves down. */
static void toggle_moves(wn_run *run, const wend_map *map, const wend_route *route,
                         uint64_t *const moves[2]) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    for (size_t i = 1; i < count && wn_spend(run, 2); i++) {
        wend_cell from = cells[i - 1], to = cells[i];
        if (!wn_is_within(map, from, 0) || !wn_is_within(map, to, 0) || wn_manhattan(from, to) != 1)
            continue;
        int64_t place = wn_min(wn_place(map, from), wn_place(map, to));
        moves[from.row != to.row][place / 64] ^= UINT64_C(1) << place % 64;
    }
}

uint64_t *wn_cells_differing(wn_run *run, const wend_map *map, const wend_route *first,
                             const wend_route *second) {
    uint64_t *set = wn_empty_set(run, map);
    uint64_t *const moves[2] = {wn_empty_set(run, map), wn_empty_set(run, map)};
    if (!set || !moves[0] || !moves[1]) return NULL;
    toggle_moves(run, map, first, moves);
    toggle_moves(run, map, second, moves);
    for (int is_down = 0; is_down < 2; is_down++) {
        for (int64_t word = 0; word < map->rows * map->stride && wn_spend(run, 1); word++)
            for (uint64_t rest = moves[is_down][word]; rest; rest &= rest - 1) {
                int64_t place = word * 64 + wn_lowest_bit(rest);
                wn_set_bit(set, place);
                wn_set_bit(set, place + (is_down ? wn_row_bits(map) : 1));
            }
        wn_release(run, moves[is_down]);
    }
    return set;
}

void wn_trace_route(wn_subject *subject, wn_run *run, const wend_route *route) {
    const wend_query *query = subject->query;
    wn_cell_span way = {0};
    way.cells = wend_route_cells(route, &way.count);
    subject->chosen_ends[0] = wend_route_start(route);
    subject->chosen_ends[1] = wend_route_end(route);
    if (query->free_start)
        subject->starts = (wn_cell_span){&subject->chosen_ends[0], way.count > 0};
    if (query->free_goal) subject->goals = (wn_cell_span){&subject->chosen_ends[1], way.count > 0};
    wn_release(run, subject->covered);
    wn_release(run, subject->repeated);
    wn_release(run, subject->broken_into);
    wn_cell_span broken = {0};
    if (subject->rules.links.count && subject->map->thin_wall_count)
        broken.cells = wend_route_broken(route, &broken.count);
    subject->broken_into = wn_set_of(run, subject->map, broken.cells, broken.count);
    bool may_repeat =
        query->keys.count || query->via.count || query->steps.count || wn_minds_turns(query);
    subject->repeated = way.count && may_repeat ? cells_repeated(run, subject->map, way) : NULL;
    subject->covered =
        way.count && query->size > 1 ? cells_covered(run, subject->map, way, query->size) : NULL;
}

bool wn_is_jump(const wn_subject *subject, wend_cell from, wend_cell to) {
    int64_t down = wn_abs((int64_t)to.row - from.row), across = wn_abs((int64_t)to.col - from.col);
    if (subject->rules.links.count && wend_map_has_thin_wall(subject->map, from, to))
        return !wn_holds_cell(subject, subject->broken_into, to);
    return down > 1 || across > 1 ||
           (down && across && subject->query->diagonal == WEND_DIAGONAL_NEVER);
}
