/* A maze of blocks may have walls and rooms of any one size each, as when it is printed two
 * characters a cell. This squeezes such a maze into one with a cell for each:
 *
 *     ##########          #####
 *     ##S     ##    is    #S..#
 *     ######  ##          ###.#
 *
 * Along each axis, a line of cells differs from the one before only where a wall or a room begins.
 * The pitch is the largest that explains all those places. Only a maze with an outer wall is
 * squeezed, as that shows how wide a wall is. */
#include <inttypes.h>

#include "read/squeeze.h"

static bool explains(wn_spacing a, const uint64_t *changes, int32_t size, wend_reader *reader) {
    for (int32_t at = a.wall; at < size && wn_spend(&reader->run, 1); at++)
        if (wn_bit(changes, at) && at % a.pitch != 0 && at % a.pitch != a.wall) return false;
    return true;
}

/* `changes` has a bit for each line that differs from the one before. An odd size may also be that
 * of a doubled maze, so there it takes three rooms, and a row of inner posts along them, to tell. A
 * single room is taken only if it is as wide as a wall, since any map in a frame would pass for
 * one. */
static wn_spacing fit(wend_reader *reader, const uint64_t *changes, int32_t size, int32_t across) {
    int32_t wall = 1;
    while (wall < size && !wn_bit(changes, wall)) wall++;
    wn_spacing found = {1, 2};
    for (int32_t rooms = 1; (size - wall) / rooms > wall && wn_spend(&reader->run, 4); rooms++) {
        wn_spacing wide = {wall, (size - wall) / rooms};
        if ((size - wall) % rooms || !explains(wide, changes, size, reader)) continue;
        if (size % 2 ? rooms >= 3 && across > 3 : rooms > 1 || wide.pitch == 2 * wall) found = wide;
        break;
    }
    return found;
}

static int32_t band_of(wn_spacing a, int32_t at) {
    return at / a.pitch * 2 + (at % a.pitch >= a.wall);
}

static wend_cell squeezed(const wn_spacing axes[2], wend_cell cell) {
    return (wend_cell){band_of(axes[0], cell.row), band_of(axes[1], cell.col)};
}

static wend_status find_axes(wend_reader *reader, const wend_map *map, wn_spacing axes[2]) {
    size_t words = wn_words_for(map->rows);
    uint64_t *down = wn_heap_take_zeroed(&reader->heap, words + (size_t)map->stride, sizeof *down);
    if (!down) return wn_fail_memory(&reader->failure);
    uint64_t *across = down + words;
    for (int64_t row = 0; row < map->rows; row++)
        for (int64_t at = 0; at < map->stride; at++) {
            WN_TRY(wn_reader_spend(reader, 2));
            const uint64_t *open = map->open + row * map->stride + at;
            const uint64_t *wall = map->wall + row * map->stride + at;
            across[at] |= (*open ^ wn_to_left(open)) | (*wall ^ wn_to_left(wall));
            if (*open != open[-map->stride] || *wall != wall[-map->stride]) wn_set_bit(down, row);
        }
    axes[0] = fit(reader, down, map->rows, map->cols);
    axes[1] = fit(reader, across, map->cols, map->rows);
    wn_heap_release(&reader->heap, down);
    return wn_run_status(&reader->run, &reader->failure);
}

/* A block is of one kind throughout, but only some of its cells may show its cost. */
static wend_status copy_cell(wend_reader *reader, const wend_map *wide, wend_cell cell,
                             wend_map *map, wend_cell block) {
    if (wn_is_open(wide, cell)) wn_set_bit(map->open, wn_place(map, block));
    if (wn_is_wall(wide, cell)) wn_set_bit(map->wall, wn_place(map, block));
    double cost = wn_real_cost(wide, cell), before = wn_real_cost(map, block);
    if (cost == 1 || cost == before) return wn_reader_spend(reader, 4);
    if (before == 1) return wend_map_fill_real_cost(map, block, 1, 1, cost, &reader->failure);
    return wn_reader_fail(reader, 0,
                          "row %" PRId32 " col %" PRId32 " costs %g, in a room or a wall that also "
                          "costs %g; without `rooms`, each cell is read as it is",
                          cell.row, cell.col, cost, before);
}

static wend_status fill(wend_reader *reader, const wend_map *wide, const wn_spacing axes[2],
                        wend_map *map) {
    wend_error *error = &reader->failure;
    WN_TRY(wn_map_add_rows(map, band_of(axes[0], wide->rows - 1) + 1, error));
    for (wend_cell cell = {0, 0}; cell.row < wide->rows; cell.row++)
        for (cell.col = 0; cell.col < wide->cols; cell.col++)
            WN_TRY(copy_cell(reader, wide, cell, map, squeezed(axes, cell)));
    if (wide->has_start) WN_TRY(wend_map_set_start(map, squeezed(axes, wide->start), error));
    for (size_t i = 0; i < wide->goals.count; i++)
        WN_TRY(wend_map_add_goal(map, squeezed(axes, wide->goals.items[i]), error));
    map->assumed = wide->assumed;
    for (size_t i = 0; reader->located && i < 2 * reader->options->count; i++) {
        const wn_cells *cells = &reader->located[i / 2][i % 2];
        for (size_t at = 0; at < cells->count; at++)
            cells->items[at] = squeezed(axes, cells->items[at]);
    }
    WN_TRY(wend_map_set_no_corners(map, wide->no_corners, error));
    return wn_reader_note(reader, "A room with its walls takes %" PRId32 " x %" PRId32 " cells.",
                          axes[0].pitch, axes[1].pitch);
}

wend_status wn_squeeze_blocks(wend_reader *reader, wend_map **map, wn_spacing axes[2]) {
    wend_map *wide = *map;
    axes[0] = axes[1] = (wn_spacing){1, 2};
    if (reader->format == WN_FORMAT_ROOMS || wn_is_open(wide, (wend_cell){0, 0})) return WEND_OK;
    WN_TRY(find_axes(reader, wide, axes));
    wend_cell last = squeezed(axes, (wend_cell){wide->rows - 1, wide->cols - 1});
    if ((axes[0].pitch == 2 && axes[1].pitch == 2) || last.row % 2 || last.col % 2) return WEND_OK;
    wend_status status = wn_map_begin(&reader->heap.allocator, last.col + 1, map, &reader->failure);
    if (status == WEND_OK) status = fill(reader, wide, axes, *map);
    wend_map_destroy(wide);
    return status;
}
