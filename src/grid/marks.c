/* What a map says beyond its cells: its marks, its header, where its characters are, and its notes.
 */
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "grid/map.h"

wend_status wend_map_set_start(wend_map *map, wend_cell cell, wend_error *error) {
    if (!map) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, cell, "the start", error));
    map->has_start = true;
    map->start = cell;
    map->assumed &= ~(uint32_t)WEND_ASSUMED_FROM;
    return WEND_OK;
}

wend_status wend_map_add_goal(wend_map *map, wend_cell cell, wend_error *error) {
    if (!map) return wn_fail_null(error);
    WN_TRY(wn_check_cell(map, cell, "the goal", error));
    if (!WN_PUSH(&map->heap, &map->goals, cell)) return wn_fail_memory(error);
    map->assumed &= ~(uint32_t)WEND_ASSUMED_TO;
    return WEND_OK;
}

void wend_map_clear_marks(wend_map *map) {
    if (!map) return;
    map->has_start = false;
    map->goals.count = 0;
    map->assumed = 0;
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

wend_status wend_map_set_assumed(wend_map *map, uint32_t assumed, wend_error *error) {
    if (!map) return wn_fail_null(error);
    uint32_t marked =
        (map->has_start ? WEND_ASSUMED_FROM : 0) | (map->goals.count ? WEND_ASSUMED_TO : 0);
    if (assumed & ~marked)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "only a mark that the map has can be assumed");
    map->assumed = assumed;
    return WEND_OK;
}

uint32_t wend_map_assumed(const wend_map *map) { return map ? map->assumed : 0; }

wend_status wend_map_set_header(wend_map *map, int64_t breaks, int64_t moves, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (breaks < WEND_NONE || moves < WEND_NONE)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "a header's numbers are 0 or more, or WEND_NONE");
    map->header_breaks = breaks;
    map->header_moves = moves;
    return WEND_OK;
}

wend_status wend_map_set_located(wend_map *map, const char *character, const wend_cell *cells,
                                 size_t count, wend_error *error) {
    if (!map || !character || (!cells && count)) return wn_fail_null(error);
    if (!wn_is_one_character(character))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "'%s' is not one character", character);
    for (size_t i = 0; i < count; i++) WN_TRY(wn_check_cell(map, cells[i], "the cell", error));
    wn_landmark *made = wn_heap_take(&map->heap, 1, sizeof *made + count * sizeof *cells);
    if (!made) return wn_fail_memory(error);
    *made = (wn_landmark){.count = count};
    memcpy(made->character, character, strlen(character) + 1);
    if (count) memcpy(made->cells, cells, count * sizeof *cells);
    wn_landmark **link = &map->landmarks;
    while (*link && strcmp((*link)->character, character) != 0) link = &(*link)->next;
    made->next = *link ? (*link)->next : NULL;
    wn_heap_release(&map->heap, *link);
    *link = made;
    return WEND_OK;
}

const wend_cell *wend_map_located(const wend_map *map, const char *character, size_t *count) {
    const wn_landmark *found = map && character ? map->landmarks : NULL;
    while (found && strcmp(found->character, character) != 0) found = found->next;
    if (count) *count = found ? found->count : 0;
    return found ? found->cells : NULL;
}

wend_status wend_map_add_note(wend_map *map, const char *note, wend_error *error) {
    if (!map || !note) return wn_fail_null(error);
    return wn_notes_add(&map->notes, &map->heap, note) ? WEND_OK : wn_fail_memory(error);
}

const char *wend_map_note(const wend_map *map, size_t index) {
    return map ? wn_notes_get(&map->notes, index) : NULL;
}
