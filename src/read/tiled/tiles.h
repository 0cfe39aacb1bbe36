/* The tiles of a layer: CSV or base64, the last plain or compressed. */
#ifndef WN_READ_TILED_TILES_H
#define WN_READ_TILED_TILES_H

#include "read/tiled/model.h"

/* Refuses a layer that does not fit its map or is too short, before the map takes memory. */
void wn_check_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer);

/* Gets `count` tiles of one row, of which the first is at x, y. */
typedef void (*wn_tiles_fn)(void *context, int64_t x, int64_t y, const uint32_t *gids,
                            int64_t count);

void wn_decode_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer, wn_tiles_fn take,
                     void *context);

#endif
