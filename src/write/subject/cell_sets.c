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

void wn_trace_route(wn_subject *subject, wn_run *run, const wend_route *route) {
    const wend_query *query = subject->query;
    wn_cell_span way = {0};
    way.cells = wend_route_cells(route, &way.count);
    wn_release(run, subject->covered);
    wn_release(run, subject->repeated);
    bool may_repeat =
        query->keys.count || query->via.count || query->steps.count || wn_minds_turns(query);
    subject->repeated = way.count && may_repeat ? cells_repeated(run, subject->map, way) : NULL;
    subject->covered =
        way.count && query->size > 1 ? cells_covered(run, subject->map, way, query->size) : NULL;
}

bool wn_is_jump(const wn_subject *subject, wend_cell from, wend_cell to) {
    int64_t down = wn_abs((int64_t)to.row - from.row), across = wn_abs((int64_t)to.col - from.col);
    return down > 1 || across > 1 ||
           (down && across && subject->query->diagonal == WEND_DIAGONAL_NEVER);
}
