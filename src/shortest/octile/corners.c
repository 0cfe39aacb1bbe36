#include "shortest/octile/corners.h"

#include <string.h>

enum { WORK_PER_TILE = 512 };

static const wn_corner_tile blocked_tile;

bool wn_corners_reset(wn_corners *corners, wn_run *run, wn_heap *heap, const wend_map *map,
                      wend_cell extra) {
    while (corners->newest) {
        wn_corner_tile *tile = corners->newest;
        corners->directory[tile->place] = NULL;
        corners->newest = tile->older;
        tile->older = corners->spare;
        corners->spare = tile;
    }
    corners->map = map;
    corners->heap = heap;
    corners->extra = extra;
    corners->cells.count = 0;
    corners->across = map->stride + 1; /* a row of the map already ends in a blocked cell */
    size_t needed = (size_t)((map->rows / 64 + 2) * corners->across);
    if (needed <= corners->directory_size) return true;
    wn_heap_release(heap, corners->directory);
    corners->directory = wn_heap_take_zeroed(heap, needed, sizeof(wn_corner_tile *));
    corners->directory_size = corners->directory ? needed : 0;
    return wn_run_require(run, heap, corners->directory);
}

/* Swaps ever smaller blocks across the diagonal. */
static void transpose(uint64_t *words) {
    uint64_t mask = UINT32_MAX;
    for (int size = 32; size; size /= 2, mask ^= mask << size)
        for (int block = 0; block < 64; block += 2 * size)
            for (int i = block; i < block + size; i++) {
                uint64_t differing = (words[i] >> size ^ words[i + size]) & mask;
                words[i] ^= differing << size;
                words[i + size] ^= differing;
            }
}

static uint64_t corners_in(const uint64_t *open, int64_t stride) {
    uint64_t west = wn_to_left(open);
    uint64_t east = wn_to_right(open);
    uint64_t found = 0;
    for (int64_t side = -1; side <= 1; side += 2) {
        const uint64_t *row = open + side * stride;
        found |= *row & ((west & ~wn_to_left(row)) | (east & ~wn_to_right(row)));
    }
    return found & *open;
}

static void fill_tile(wn_corners *corners, wn_corner_tile *tile, wend_cell origin) {
    const wend_map *map = corners->map;
    wn_cells *cells = &corners->cells;
    for (int32_t i = 0; i < 64; i++) {
        wend_cell first = {origin.row + i, origin.col};
        uint64_t found = 0;
        tile->plain[0][i] = 0;
        if (first.row < map->rows) {
            const uint64_t *open = map->open + wn_place(map, first) / 64;
            found = corners_in(open, map->stride);
            if (corners->extra.row == first.row && corners->extra.col >> 6 == first.col >> 6)
                found |= UINT64_C(1) << (corners->extra.col & 63);
            tile->plain[0][i] = *open & ~found;
        }
        tile->corners[i] = found;
        tile->first_corner[i] = (uint32_t)cells->count;
        for (; found; found &= found - 1)
            cells->items[cells->count++] = (wend_cell){first.row, first.col + wn_lowest_bit(found)};
    }
    memcpy(tile->plain[1], tile->plain[0], sizeof tile->plain[0]);
    transpose(tile->plain[1]);
}

const wn_corner_tile *wn_add_tile(wn_corners *corners, wn_run *run, int64_t row, int64_t col) {
    if (row < 0 || col < 0 || !wn_spend(run, WORK_PER_TILE) ||
        !WN_RESERVE_IN(run, corners->heap, &corners->cells, 64 * 64))
        return &blocked_tile;
    wn_corner_tile *tile = corners->spare;
    if (tile) corners->spare = tile->older;
    else tile = wn_heap_take(corners->heap, 1, sizeof *tile);
    if (!wn_run_require(run, corners->heap, tile)) return &blocked_tile;
    fill_tile(corners, tile, (wend_cell){(int32_t)row * 64, (int32_t)col * 64});
    tile->place = (size_t)((row + 1) * corners->across + col + 1);
    tile->older = corners->newest;
    corners->directory[tile->place] = corners->newest = tile;
    return tile;
}

bool wn_corners_complete(wn_corners *corners, wn_run *run) {
    for (int64_t row = 0; row <= corners->map->rows / 64; row++)
        for (int64_t col = 0; col < corners->map->stride; col++)
            if (wn_add_tile(corners, run, row, col) == &blocked_tile) return false;
    return true;
}
