#include "read/gaps.h"

#include <inttypes.h>

#include "base/error.h"

static wend_cell along(wend_cell first, wend_cell step, int32_t count) {
    return (wend_cell){first.row + count * step.row, first.col + count * step.col};
}

/* Both ends of the side are closed, so every gap ends within it. */
static void find_on_side(const wend_map *map, wend_cell first, wend_cell step, int32_t length,
                         wend_cell gaps[2], int64_t *count) {
    int32_t width = 0;
    for (int32_t at = 1; at < length; at++) {
        if (wn_is_open(map, along(first, step, at))) {
            width++;
        } else if (width) {
            if (*count < 2) gaps[*count] = along(first, step, at - 1 - width / 2);
            ++*count;
            width = 0;
        }
    }
}

int64_t wn_find_gaps(const wend_map *map, wend_cell gaps[2]) {
    const wend_cell corners[] = {
        {0, 0}, {map->rows - 1, 0}, {0, map->cols - 1}, {map->rows - 1, map->cols - 1}};
    if (map->rows < 3 || map->cols < 3) return -1;
    for (size_t i = 0; i < WN_COUNT_OF(corners); i++)
        if (wn_is_open(map, corners[i])) return -1;
    int64_t count = 0;
    find_on_side(map, corners[0], (wend_cell){0, 1}, map->cols, gaps, &count);
    find_on_side(map, corners[0], (wend_cell){1, 0}, map->rows, gaps, &count);
    find_on_side(map, corners[2], (wend_cell){1, 0}, map->rows, gaps, &count);
    find_on_side(map, corners[1], (wend_cell){0, 1}, map->cols, gaps, &count);
    if (count >= 2 && wn_place(map, gaps[1]) < wn_place(map, gaps[0])) {
        wend_cell earlier = gaps[1];
        gaps[1] = gaps[0];
        gaps[0] = earlier;
    }
    return count;
}

wend_status wn_mark_ends(wend_reader *reader, wend_map *map, const wend_cell gaps[2],
                         wend_error *error) {
    WN_TRY(wend_map_set_start(map, gaps[0], error));
    WN_TRY(wend_map_add_goal(map, gaps[1], error));
    WN_TRY(wend_map_set_assumed(map, WEND_ASSUMED_FROM | WEND_ASSUMED_TO, error));
    return wn_reader_note(reader, error,
                          "The two gaps in the border are taken as the start, %" PRId32 ",%" PRId32
                          ", and the goal, %" PRId32 ",%" PRId32 ".",
                          gaps[0].row, gaps[0].col, gaps[1].row, gaps[1].col);
}

wend_status wn_mark_gaps(wend_reader *reader, wend_map *map, wend_error *error) {
    wend_cell gaps[2];
    if (map->has_start || map->goals.count || wn_find_gaps(map, gaps) != 2) return WEND_OK;
    return wn_mark_ends(reader, map, gaps, error);
}
