/* Turns a parsed Tiled document into the map. */
#include <inttypes.h>

#include "read/text/cells.h"
#include "read/tiled/document.h"

/* The box round the chunks of all layers, so that a cell is the same whichever holds the walls. */
static wend_status measure_infinite(wn_tiled *tiled) {
    int64_t right = INT64_MIN;
    int64_t bottom = INT64_MIN;
    tiled->x = tiled->y = INT64_MAX;
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
            tiled->x = wn_min(tiled->x, chunk->x);
            tiled->y = wn_min(tiled->y, chunk->y);
            right = wn_max(right, chunk->x + chunk->width);
            bottom = wn_max(bottom, chunk->y + chunk->height);
        }
    if (right == INT64_MIN)
        return wn_bad(tiled->load, tiled->file, 0,
                      "this infinite map has no tiles, and so no size");
    tiled->width = right - tiled->x;
    tiled->height = bottom - tiled->y;
    return WEND_OK;
}

static wend_status check_layer(const wn_tiled *tiled, const wn_tiled_layer *layer) {
    if (!layer->chunks && !tiled->infinite)
        return wn_bad(tiled->load, tiled->file, 0, "layer \"%.100s\" has no data", layer->name);
    int64_t room = tiled->width * tiled->height;
    for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        room -= chunk->width * chunk->height;
        if (room < 0 || chunk->x < tiled->x || chunk->y < tiled->y ||
            chunk->x + chunk->width > tiled->x + tiled->width ||
            chunk->y + chunk->height > tiled->y + tiled->height)
            return wn_bad(tiled->load, tiled->file, chunk->line,
                          "layer \"%.100s\" is larger than its map of %" PRId64 " x %" PRId64
                          " tiles",
                          layer->name, tiled->width, tiled->height);
        WN_TRY(wn_check_chunk(tiled, layer, chunk));
    }
    return WEND_OK;
}

static wend_status describe(const wn_tiled *tiled, const wn_names *layers) {
    wn_load *load = tiled->load;
    const char *property = load->options->property;
    WN_TRY(property ? wn_note(load, "Walls are the tiles with the property \"%.60s\" in %s.",
                              property, layers->text)
                    : wn_note(load, "Walls are all the tiles in %s.", layers->text));
    if (tiled->infinite)
        WN_TRY(wn_note(load,
                       "The map is infinite, so it spans the chunks of all its layers: cell 0,0 is "
                       "the tile at x=%" PRId64 ", y=%" PRId64 ".",
                       tiled->x, tiled->y));
    if (tiled->isometric) WN_TRY(wn_note(load, "The map is isometric; rows follow its y axis."));
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->chosen && (layer->offset_x != 0 || layer->offset_y != 0))
            return wn_note(load, "The pixel offset of layer \"%.100s\" is ignored.", layer->name);
    return WEND_OK;
}

wend_status wn_tiled_build(wn_tiled *tiled) {
    wn_names layers = {0};
    WN_TRY(wn_choose_layers(tiled, &layers));
    if (tiled->infinite) WN_TRY(measure_infinite(tiled));
    WN_TRY(describe(tiled, &layers));
    WN_TRY(wn_gather_wall_tiles(tiled));
    WN_TRY(wn_check_input_size(&tiled->load->reader->stream, 0, tiled->height, tiled->width,
                               tiled->load->error));
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->chosen) WN_TRY(check_layer(tiled, layer));
    WN_TRY(wn_load_begin_map(tiled->load, tiled->height, tiled->width));
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        for (const wn_chunk *chunk = layer->chunks; chunk && layer->chosen; chunk = chunk->next)
            WN_TRY(wn_decode_chunk(tiled, layer, chunk));
    wn_map_open_the_rest(tiled->load->map, 0, tiled->load->map->rows);
    if (!tiled->load->options->property && wend_map_count(tiled->load->map, WEND_OPEN) == 0)
        WN_TRY(wn_note(tiled->load, "Every cell holds a tile; --property tells walls from floor."));
    return wn_place_markers(tiled);
}
