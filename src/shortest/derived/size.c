/* Where a square unit fits: the erosion of the open cells by that square.
 *
 * An obstacle blocks the positions that lie less than `size` cells above it and to its left. It is
 * spread left and then up, each by doubling: once it covers 4 cells, adding a copy moved by 4 makes
 * it cover 8. So the work is a few word operations for 64 cells and each doubling. */
#include <inttypes.h>

#include "shortest/derived/changes.h"

/* The bits of word `at` of a row that lie in its first `cols` columns. */
static uint64_t first_columns(int64_t cols, int64_t at) {
    return wn_low_bits(wn_max(cols - at * 64, 0));
}

/* These two add a copy of the plane that is moved by `shift` cells. They work in place, as each
 * word is read before it is written. */

static void spread_left(wn_derived *derived, int32_t shift) {
    int64_t stride = derived->map.stride, words = shift / 64;
    int bits = shift % 64;
    for (int64_t row = 0; row < derived->map.rows; row++) {
        uint64_t *line = derived->blocked.items + row * stride;
        for (int64_t at = 0; at + words < stride; at++) {
            if (!wn_spend_on_route(derived->run, row * stride + at + words)) return;
            uint64_t carried =
                bits && at + words + 1 < stride ? line[at + words + 1] << (64 - bits) : 0;
            line[at] |= line[at + words] >> bits | carried;
        }
    }
}

static void spread_up(wn_derived *derived, int32_t shift) {
    uint64_t *plane = derived->blocked.items;
    int64_t stride = derived->map.stride, end = (derived->map.rows - shift) * stride;
    for (int64_t word = 0; word < end && wn_spend_on_route(derived->run, word); word++)
        plane[word] |= plane[word + shift * stride];
}

/* Blocks each position at which a unit of 2 x 2 cells would have a thin wall inside it. A larger
 * unit fits just where all its parts of that size do. */
static void add_thin_walls(wn_derived *derived) {
    const wend_map *map = &derived->map;
    const uint64_t *right = map->thin_walls[0], *below = map->thin_walls[1];
    int64_t end = map->rows * map->stride;
    for (int64_t word = 0; word < end && wn_spend_on_route(derived->run, word); word++)
        derived->blocked.items[word] |=
            right[word] | right[word + map->stride] | below[word] | wn_to_right(below + word);
}

void wn_find_blocked(wn_derived *derived, int32_t size) {
    const wend_map *map = &derived->map;
    for (int64_t row = 0, word = 0; row < map->rows; row++)
        for (int64_t at = 0; at < map->stride; at++, word++) {
            if (!wn_spend_on_route(derived->run, word)) return;
            derived->blocked.items[word] = ~map->open[word] & first_columns(map->cols, at);
        }
    for (int32_t covered = 1; covered < size && wn_spend(derived->run, 1); covered *= 2) {
        int32_t shift = (int32_t)wn_min(covered, size - covered);
        spread_left(derived, shift);
        spread_up(derived, shift);
        if (covered == 1 && map->thin_wall_count) add_thin_walls(derived);
    }
}

/* `blocked` leaves out the map's edge, as keep-away must, so the positions from which the unit
 * would reach over it are closed here. A thin wall that a move crossed would lie inside the unit
 * after it, so none is needed any longer. */
void wn_close_blocked(wn_derived *derived, int32_t size) {
    wend_map *map = &derived->map;
    map->thin_walls[0] = map->thin_walls[1] = NULL;
    map->thin_wall_count = 0;
    for (int64_t row = 0, word = 0; row < map->rows; row++) {
        int64_t cols = row + size <= map->rows ? map->cols - size + 1 : 0;
        for (int64_t at = 0; at < map->stride; at++, word++) {
            if (!wn_spend_on_route(derived->run, word)) return;
            map->open[word] = ~derived->blocked.items[word] & first_columns(cols, at);
            map->wall[word] = 0;
        }
    }
}

void wn_explain_by_size(const wn_task *task) {
    const wend_query *query = task->query;
    const wn_cells *goals = wn_route_ends(query);
    bool fits = !goals->count;
    for (size_t i = 0; i < goals->count; i++) fits |= wn_is_open(task->map, goals->items[i]);
    if (fits && query->question == WEND_DISTANCES) return;
    wn_answer_explain(task->answer, task->answer->reason,
                      "a unit of %" PRId64 " x %" PRId64 " cells %s %s goal", query->size,
                      query->size, fits ? "cannot get to" : "does not fit at",
                      goals->count > 1 ? "any" : "the");
}
