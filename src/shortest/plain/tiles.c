#include "shortest/plain/tiles.h"

#include <string.h>

enum { FIRST_TABLE_BITS = 5, FIRST_TILES = 4 };

/* Tiles come in small batches at first, and then in what fills a huge page. */
enum { MOST_SMALL_BATCH = 64 << 10, LARGE_BATCH = (2 << 20) - 4096 };

static wn_tile *take_tile(wn_tiles *tiles) {
    if (!tiles->spare_count && tiles->twin && tiles->twin->spare_count) tiles = tiles->twin;
    if (!tiles->spare_count) {
        size_t count = FIRST_TILES + 3 * tiles->count;
        if (tiles->count && count > MOST_SMALL_BATCH / tiles->tile_bytes)
            count = LARGE_BATCH / tiles->tile_bytes;
        tiles->spare = wn_take_zeroed(tiles->run, count, tiles->tile_bytes);
        if (!tiles->spare) return NULL;
        tiles->spare_count = count;
    }
    void *tile = tiles->spare;
    tiles->spare += tiles->tile_bytes;
    tiles->spare_count--;
    /* The next tile is fresh memory, for which each store would otherwise wait. */
    for (size_t at = 0; at < sizeof(wn_tile) + 8 * sizeof(wn_half); at += sizeof(wn_half))
        wn_fetch_ahead(tiles->spare, (int64_t)at);
    return tile;
}

/* The tile's slot, or the empty one where it belongs. */
static wn_tile_slot *slot_of(const wn_tiles *tiles, wend_cell origin) {
    uint64_t key = (uint64_t)(uint32_t)origin.row << 27 ^ (uint32_t)origin.col >> 5;
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - tiles->table_bits));
    while (tiles->table[slot].tile && !wn_same_cell(tiles->table[slot].origin, origin))
        slot = (slot + 1) & (((size_t)1 << tiles->table_bits) - 1);
    return &tiles->table[slot];
}

static bool resize_table(wn_tiles *tiles, int bits) {
    enum { SLOTS_PER_PAGE = 4096 / sizeof(wn_tile_slot) };
    wn_tile_slot *old = tiles->table;
    size_t old_slots = old ? (size_t)1 << tiles->table_bits : 0;
    wn_tile_slot *table = wn_take_zeroed(tiles->run, (size_t)1 << bits, sizeof *table);
    if (!table) return false;
    /* Hashing would touch all the pages of a large table at once, with no poll between them. */
    for (size_t slot = SLOTS_PER_PAGE; slot >> bits == 0 && wn_spend(tiles->run, SLOTS_PER_PAGE);
         slot += SLOTS_PER_PAGE)
        table[slot].tile = NULL;
    tiles->table = table;
    tiles->table_bits = bits;
    for (size_t slot = 0; slot < old_slots && wn_spend(tiles->run, 1); slot++)
        if (old[slot].tile) *slot_of(tiles, old[slot].origin) = old[slot];
    wn_release(tiles->run, old);
    return !wn_stopped(tiles->run);
}

bool wn_tiles_begin(wn_tiles *tiles, wn_run *run, const wend_map *map, size_t halves) {
    *tiles = (wn_tiles){
        .run = run, .map = map, .tile_bytes = sizeof(wn_tile) + halves * sizeof(wn_half)};
    tiles->blank = take_tile(tiles);
    if (!tiles->blank) return false;
    memset(tiles->blank->open, 0xff, sizeof tiles->blank->open);
    return resize_table(tiles, FIRST_TABLE_BITS);
}

/* The row below the map is clear, so an odd number of rows needs no special case. */
static void split_by_colour(const wend_map *map, const uint64_t *plane, wend_cell origin,
                            wn_half *halves) {
    const uint64_t *word = plane + origin.row * map->stride + origin.col / 64;
    int64_t lanes = wn_min(WN_HALF_LANES, (map->rows - origin.row + 1) / 2);
    for (int64_t lane = 0; lane < lanes; lane++, word += 2 * map->stride) {
        uint32_t upper = (uint32_t)(word[0] >> origin.col % 64);
        uint32_t lower = (uint32_t)(word[map->stride] >> origin.col % 64);
        uint32_t swapped = (upper ^ lower) & wn_upper_bits(0);
        halves[0].lanes[lane] = lower ^ swapped;
        halves[1].lanes[lane] = upper ^ swapped;
    }
}

static wn_tile *find_beside(const wn_tiles *tiles, const wn_tile *tile, int side) {
    wn_tile *other = slot_of(tiles, wn_toward(tile->origin, 2 * side, WN_TILE_SIDE))->tile;
    return other ? other : tiles->blank;
}

bool wn_tiles_is_valid(const wn_tiles *tiles) {
    for (size_t slot = 0; slot < (size_t)1 << tiles->table_bits; slot++) {
        const wn_tile *tile = tiles->table[slot].tile;
        if (tile && slot_of(tiles, tile->origin)->tile != tile) return false;
        for (int side = 0; tile && side < WN_SIDES; side++)
            if (wn_tile_beside(tile, side) != find_beside(tiles, tile, side)) return false;
    }
    return true;
}

wn_tile *wn_tile_at(wn_tiles *tiles, wend_cell cell) {
    WN_ASSERT(wend_map_contains(tiles->map, cell));
    wend_cell origin = {cell.row & -WN_TILE_SIDE, cell.col & -WN_TILE_SIDE};
    wn_tile *tile = slot_of(tiles, origin)->tile;
    if (tile) return tile;
    if (tiles->count >> (tiles->table_bits - 1) && !resize_table(tiles, tiles->table_bits + 2))
        return NULL;
    if (!wn_spend(tiles->run, 32 + tiles->tile_bytes / 16)) return NULL;
    tile = take_tile(tiles);
    if (!tile) return NULL;
    tile->origin = origin;
    split_by_colour(tiles->map, tiles->map->open, origin, tile->open);
    split_by_colour(tiles->map, tiles->map->wall, origin, tile->wall);
    for (int side = 0; side < WN_SIDES; side++) {
        wn_tile *other = find_beside(tiles, tile, side);
        tile->to_beside[side] = (uintptr_t)other - (uintptr_t)tile;
        if (other != tiles->blank)
            other->to_beside[wn_opposite_side(side)] = -tile->to_beside[side];
    }
    wn_tile *twin = tiles->twin ? slot_of(tiles->twin, origin)->tile : NULL;
    tile->to_twin = (uintptr_t)(twin ? twin : tiles->blank) - (uintptr_t)tile;
    if (twin) twin->to_twin = -tile->to_twin;
    *slot_of(tiles, origin) = (wn_tile_slot){origin, tile};
    tiles->count++;
    return tile;
}

wn_tile *wn_tile_extend(wn_tiles *tiles, const wn_tile *tile, int side) {
    wend_cell origin = wn_toward(tile->origin, 2 * side, WN_TILE_SIDE);
    wn_tile *made = wend_map_contains(tiles->map, origin) ? wn_tile_at(tiles, origin) : NULL;
    return made ? made : tiles->blank;
}
