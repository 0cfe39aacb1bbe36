/* The gaps in a maze's outer wall, which are its ends when it has no marks. */
#include "grid/directions.h"
#include "read/reader.h"

#include <inttypes.h>

enum { ACROSS = 0, DOWN = 2 }; /* headings */

/* Both ends of the side are closed, so every gap ends within it. */
static void find_on_side(const wend_map *map, wend_cell first, int heading, int32_t length,
                         wend_cell gaps[2], int64_t *count) {
    int32_t width = 0;
    for (int32_t at = 1; at < length; at++) {
        if (wn_is_open(map, wn_toward(first, heading, at))) {
            width++;
        } else if (width) {
            if (*count < 2) gaps[*count] = wn_toward(first, heading, at - 1 - width / 2);
            ++*count;
            width = 0;
        }
    }
}

/* The runs of open cells along the border: how many, and the middle of the first two in reading
 * order. Returns -1 for a map without an outer wall: it has an open corner, or a side under 3. */
static int64_t find_gaps(const wend_map *map, wend_cell gaps[2]) {
    const wend_cell corners[] = {
        {0, 0}, {map->rows - 1, 0}, {0, map->cols - 1}, {map->rows - 1, map->cols - 1}};
    if (map->rows < 3 || map->cols < 3) return -1;
    for (size_t i = 0; i < WN_COUNT_OF(corners); i++)
        if (wn_is_open(map, corners[i])) return -1;
    int64_t count = 0;
    find_on_side(map, corners[0], ACROSS, map->cols, gaps, &count);
    find_on_side(map, corners[0], DOWN, map->rows, gaps, &count);
    find_on_side(map, corners[2], DOWN, map->rows, gaps, &count);
    find_on_side(map, corners[1], ACROSS, map->cols, gaps, &count);
    if (count >= 2 && wn_place(map, gaps[1]) < wn_place(map, gaps[0])) {
        wend_cell earlier = gaps[1];
        gaps[1] = gaps[0];
        gaps[0] = earlier;
    }
    return count;
}

wend_status wn_mark_ends(wend_reader *reader, wend_map *map, const wend_cell gaps[2]) {
    WN_TRY(wend_map_set_start(map, gaps[0], &reader->failure));
    WN_TRY(wend_map_add_goal(map, gaps[1], &reader->failure));
    WN_TRY(wend_map_set_assumed(map, WEND_ASSUMED_FROM | WEND_ASSUMED_TO, &reader->failure));
    return wn_reader_note(reader, "The two gaps in the outer wall are the default ends.");
}

/* Whether the cell lies in the gap that has this middle. */
static bool is_in_gap(const wend_map *map, wend_cell cell, wend_cell middle) {
    bool is_across = middle.row == 0 || middle.row == map->rows - 1;
    if (is_across ? cell.row != middle.row : cell.col != middle.col) return false;
    int heading = 2 * wn_side_between(cell, middle);
    while (wn_is_open(map, cell) && !wn_same_cell(cell, middle)) cell = wn_toward(cell, heading, 1);
    return wn_same_cell(cell, middle);
}

wend_status wn_mark_gaps(wend_reader *reader, wend_map *map) {
    if (map->no_corners || (map->has_start && map->goals.count)) return WEND_OK;
    wend_cell gaps[2];
    int64_t count = find_gaps(map, gaps);
    const wend_cell *mark = map->has_start ? &map->start : wend_map_goals(map, NULL);
    /* The corners of a closed maze of rooms will be rooms, which can be its ends. */
    if (count < 0 || (!count && !mark && reader->options->rooms)) return WEND_OK;
    if (!mark && count == 2) return wn_mark_ends(reader, map, gaps);
    int64_t unmarked = count;
    for (int64_t i = count <= 2 && mark ? count : 0; i-- > 0;)
        if (is_in_gap(map, *mark, gaps[i])) gaps[i] = gaps[--unmarked];
    if (!mark || unmarked != 1 || map->goals.count > 1) {
        const char *missing = !mark ? "ends" : map->has_start ? "goal" : "start";
        wn_phrase reason = wn_say(
            "the map marks no %s, and its corners are in an outer wall with %" PRId64 " gap%s",
            missing, count, wn_plural(count));
        return wend_map_set_no_corners(map, reason.text, &reader->failure);
    }
    uint32_t assumed = map->has_start ? WEND_ASSUMED_TO : WEND_ASSUMED_FROM;
    WN_TRY(
        (map->has_start ? wend_map_add_goal : wend_map_set_start)(map, gaps[0], &reader->failure));
    return wend_map_set_assumed(map, assumed, &reader->failure);
}
