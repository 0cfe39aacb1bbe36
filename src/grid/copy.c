/* Copies a map. */
#include <string.h>

#include "base/error.h"
#include "grid/clearance.h"
#include "grid/thin_walls.h"

static wend_status copy_costs(const wend_map *map, wend_map *copy, wend_error *error) {
    if (!map->costly_cells) return WEND_OK;
    size_t cells = (size_t)map->rows * (size_t)map->cols;
    copy->extra_cost = wn_heap_take(&copy->heap, cells, 1);
    if (!copy->extra_cost) return wn_fail_memory(error);
    memcpy(copy->extra_cost, map->extra_cost, cells);
    copy->costly_cells = map->costly_cells;
    if (wn_has_byte_costs(map)) return WEND_OK;
    copy->real_cost = wn_heap_take(&copy->heap, cells, sizeof *map->real_cost);
    if (!copy->real_cost) return wn_fail_memory(error);
    memcpy(copy->real_cost, map->real_cost, cells * sizeof *map->real_cost);
    copy->unusual_cells = map->unusual_cells;
    copy->least_cost = map->least_cost;
    return WEND_OK;
}

static wend_status copy_contents(const wend_map *map, wend_map *copy, wend_error *error) {
    WN_TRY(wn_map_add_rows(copy, map->rows, error));
    size_t plane = (size_t)(map->rows * map->stride) * sizeof *map->open;
    memcpy(copy->open, map->open, plane);
    memcpy(copy->wall, map->wall, plane);
    memcpy(copy->scale, map->scale, sizeof map->scale);
    if (map->has_start) WN_TRY(wend_map_set_start(copy, map->start, error));
    for (size_t i = 0; i < map->goals.count; i++)
        WN_TRY(wend_map_add_goal(copy, map->goals.items[i], error));
    WN_TRY(wend_map_set_no_corners(copy, map->no_corners, error));
    WN_TRY(wend_map_set_header(copy, map->header_breaks, map->header_moves, error));
    for (const wn_landmark *each = map->landmarks; each; each = each->next)
        WN_TRY(wend_map_set_located(copy, each->character, each->cells, each->count, error));
    copy->assumed = map->assumed;
    if (!wn_notes_copy(&copy->notes, &copy->heap, &map->notes)) return wn_fail_memory(error);
    WN_TRY(wn_copy_thin_walls(map, copy, error));
    WN_TRY(wn_copy_clearance(map, copy, error));
    return copy_costs(map, copy, error);
}

wend_status wend_map_copy(const wend_allocator *allocator, const wend_map *map, wend_map **copy,
                          wend_error *error) {
    if (copy) *copy = NULL;
    if (!map || !copy) return wn_fail_null(error);
    WN_TRY(wn_map_begin(allocator, map->cols, copy, error));
    wend_status status = copy_contents(map, *copy, error);
    if (status == WEND_OK) return WEND_OK;
    wend_map_destroy(*copy);
    *copy = NULL;
    return status;
}
