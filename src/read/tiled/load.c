/* From a Tiled file to the map, in these steps:
 *
 *   tmx.c or tmj.c, builder.c    parse the file into the model (model.h)
 *   references.c                 add its tilesets and templates
 *   layers.c, policy.c            what the options make of each tile and object
 *   paint.c                      put that on the cells, with tiles.c, geometry.c and raster.c
 *   doubts.c                     refuse a reading that the file speaks against
 *   marks.c                      set the start and the goals */
#include "read/tiled/load.h"

#include <inttypes.h>

#include "read/tiled/doubts.h"
#include "read/tiled/layers.h"
#include "read/tiled/paint.h"
#include "read/tiled/references.h"
#include "read/tiled/syntax.h"
#include "read/tiled/tiles.h"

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
        return wn_tiled_bad(tiled, 0, "this infinite map has no tiles, and so no size");
    tiled->width = right - tiled->x;
    tiled->height = bottom - tiled->y;
    return wn_note(tiled->load,
                   "The map is infinite, so it spans the chunks of all its layers: cell 0,0 is the "
                   "tile at x=%" PRId64 ", y=%" PRId64 ".",
                   tiled->x, tiled->y);
}

static wend_status begin_map(wn_tiled *tiled) {
    if (tiled->infinite) WN_TRY(measure_infinite(tiled));
    wend_error cause;
    if (wn_check_size(tiled->height, tiled->width, &cause) != WEND_OK)
        return wn_tiled_bad(tiled, 0, "%s", cause.message);
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind == WN_TILE_LAYER && layer->is_read) WN_TRY(wn_check_tiles(tiled, layer));
    return wn_load_begin_map(tiled->load, tiled->height, tiled->width);
}

static bool leaves_out_tiles(const wn_tiled *tiled) {
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind == WN_TILE_LAYER && !layer->is_read) return true;
    return false;
}

/* Even where no option needs the tilesets, they may speak against the reading. */
static wend_status follow_references(const wn_tiled_policy *policy) {
    wn_tiled *tiled = policy->tiled;
    WN_TRY(wn_complete_objects(tiled));
    if (policy->has_test || policy->options->has_legend || wn_are_tiles_passed_over(policy))
        return wn_read_tilesets(tiled);
    if (!policy->is_default)
        return leaves_out_tiles(tiled) ? wn_read_tilesets_at_hand(tiled) : WEND_OK;
    wend_status status = wn_read_tilesets(tiled);
    if (status != WEND_ERROR_INPUT) return status;
    wend_error cause = *tiled->load->error;
    return wn_fail(tiled->load->error, WEND_ERROR_INPUT,
                   "%s; it is not needed with `layer='%.100s'`, if all its tiles are walls",
                   cause.message, tiled->grid_layer->traits.name);
}

static wend_status read_map(wn_load *load, const wn_file *file, const wn_outline *outline) {
    WN_TRY(wn_reader_set_format(load->reader, WN_FORMAT_TILED, load->error));
    wn_tiled tiled = {.load = load, .file = file};
    wn_builder builder = {.tiled = &tiled, .file = file, .kind = WN_MAP_FILE};
    WN_TRY(outline ? wn_parse_tmj(&builder, outline) : wn_parse_tmx(&builder));
    tiled.tilesets = builder.tilesets;

    wn_tiled_policy policy;
    WN_TRY(wn_begin_policy(&tiled, &policy));
    WN_TRY(wn_choose_layers(&tiled, policy.has_test || policy.has_terrain));
    WN_TRY(follow_references(&policy));
    WN_TRY(wn_check_policy(&policy));
    if (policy.is_default)
        WN_TRY(wn_note(load, "Walls are all the tiles in \"%.100s\", the only tile layer.",
                       tiled.grid_layer->traits.name));
    wn_marks marks = {0};
    WN_TRY(begin_map(&tiled));
    WN_TRY(wn_paint_map(&policy, &marks));
    WN_TRY(wn_doubt_map(&policy, &marks));
    return wn_place_marks(&tiled, &marks);
}

wend_status wn_load_tmj(wn_load *load, const wn_file *file, const wn_outline *outline) {
    return read_map(load, file, outline);
}

wend_status wn_load_tiled(wn_load *load, const wn_file *file) {
    if (!wn_is_json(file->bytes, file->size)) return read_map(load, file, NULL);
    wn_outline outline;
    WN_TRY(wn_outline_parse(load, file, &outline));
    wend_status status = read_map(load, file, &outline);
    json_decref(outline.root);
    return status;
}
