/* Reads a Tiled map, in the steps that steps.h lists. */
#include <inttypes.h>

#include "read/tiled/builder.h"
#include "read/tiled/geometry.h"
#include "read/tiled/steps.h"

/* The box round the chunks of all layers, so that a cell is the same whichever holds the walls. */
static void measure_infinite(wn_tiled *tiled) {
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
        wn_tiled_refuse(tiled, 0, "this infinite map has no tiles, and so no size");
    tiled->width = right - tiled->x;
    tiled->height = bottom - tiled->y;
    wn_tiled_note(tiled,
                  "The map is infinite, so it spans the chunks of all its layers: cell 0,0 is the "
                  "tile at x=%" PRId64 ", y=%" PRId64 ".",
                  tiled->x, tiled->y);
}

static void begin_map(wn_tiled *tiled) {
    if (tiled->infinite) measure_infinite(tiled);
    wend_error cause;
    if (wn_check_size(tiled->height, tiled->width, &cause) != WEND_OK)
        wn_tiled_refuse(tiled, 0, "%s", cause.message);
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind == WN_TILE_LAYER && layer->is_read) wn_check_tiles(tiled, layer);
    wn_load_begin_map(tiled->load, tiled->height, tiled->width);
}

void wn_load_tiled_map(wn_load *load, const wn_file *file, const wn_json_value *root) {
    wn_must(load, wn_reader_set_format(load->reader, WN_FORMAT_TILED));
    wn_tiled *tiled = &(wn_tiled){.load = load, .file = file};
    wn_builder *builder = &(wn_builder){tiled, file, "map", .root = root};
    if (root) wn_parse_tmj(builder);
    else wn_parse_tmx(builder);
    tiled->tilesets = builder->tilesets;

    wn_tiled_policy policy = wn_begin_policy(tiled);
    wn_choose_layers(tiled, policy.has_test || policy.has_terrain);
    wn_follow_references(&policy);
    wn_check_policy(&policy);
    if (policy.is_default)
        wn_tiled_note(tiled, "Walls are all the tiles in \"%.100s\", the only tile layer.",
                      tiled->grid_layer->traits.name);
    begin_map(tiled);
    wn_paint_map(&policy);
    wn_doubt_map(&policy);
    wn_place_marks(tiled);
}

void wn_load_tiled(wn_load *load, const wn_file *file) { wn_load_tiled_map(load, file, NULL); }
