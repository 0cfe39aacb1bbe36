/* The start and goals that a map suggests. */
#include "base/error.h"
#include "grid/map.h"

wend_status wend_map_set_start(wend_map *map, wend_cell cell, wend_error *error) {
    if (!map) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, cell, "the start", error));
    map->has_start = true;
    map->start = cell;
    return WEND_OK;
}

wend_status wend_map_add_goal(wend_map *map, wend_cell cell, wend_error *error) {
    if (!map) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, cell, "the goal", error));
    return wn_cells_add(&map->goals, &map->heap, cell) ? WEND_OK : wn_fail_memory(error);
}

void wend_map_clear_marks(wend_map *map) {
    if (!map) return;
    map->has_start = false;
    map->goals.count = 0;
}

const wend_cell *wend_map_start(const wend_map *map) {
    return map && map->has_start ? &map->start : NULL;
}

const wend_cell *wend_map_goals(const wend_map *map, size_t *count) {
    if (count) *count = map ? map->goals.count : 0;
    return map && map->goals.count ? map->goals.items : NULL;
}

wend_status wend_map_set_no_corners(wend_map *map, const char *reason, wend_error *error) {
    if (!map) return wn_fail_null(error);
    char *copy = reason ? wn_heap_copy_text(&map->heap, reason) : NULL;
    if (reason && !copy) return wn_fail_memory(error);
    wn_heap_release(&map->heap, map->no_corners);
    map->no_corners = copy;
    return WEND_OK;
}

const char *wend_map_no_corners(const wend_map *map) { return map ? map->no_corners : NULL; }
