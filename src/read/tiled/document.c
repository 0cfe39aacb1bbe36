#include "read/tiled/document.h"

#include <math.h>
#include <string.h>

/* Far beyond real maps. They bound the memory and the files that a small input can ask for. */
enum { MOST_LAYERS = 65536, MOST_TILESETS = 4096 };

wend_status wn_tiled_set_orientation(wn_tiled *tiled, const char *orientation, int64_t line) {
    tiled->isometric = strcmp(orientation, "isometric") == 0;
    if (tiled->isometric || !*orientation || strcmp(orientation, "orthogonal") == 0 ||
        strcmp(orientation, "oblique") == 0)
        return WEND_OK;
    return wn_bad(tiled->load, tiled->file, line,
                  "this Tiled map is %.40s; wend reads only orthogonal, oblique and isometric "
                  "maps, whose tiles form a square grid",
                  orientation);
}

wend_status wn_tiled_add_layer(wn_tiled *tiled, wn_tiled_layer layer) {
    if (++tiled->layer_count > MOST_LAYERS)
        return wn_bad(tiled->load, tiled->file, 0, "the map has over %d layers", MOST_LAYERS);
    wn_heap *heap = &tiled->load->heap;
    wn_tiled_layer *added = wn_heap_take(heap, 1, sizeof *added);
    layer.name = wn_heap_copy_text(heap, layer.name);
    if (!added || !layer.name) return wn_fail_memory(tiled->load->error);
    layer.encoding = layer.compression = "";
    if (layer.group) {
        layer.offset_x += layer.group->offset_x;
        layer.offset_y += layer.group->offset_y;
    }
    *added = layer;
    *(tiled->last_layer ? &tiled->last_layer->next : &tiled->layers) = added;
    tiled->last_layer = added;
    return WEND_OK;
}

wend_status wn_tiled_add_chunk(wn_tiled *tiled, wn_chunk chunk) {
    wn_tiled_layer *layer = tiled->last_layer;
    if (chunk.width < 1 || chunk.height < 1)
        return wn_bad(tiled->load, tiled->file, chunk.line,
                      "layer \"%.100s\" needs a width and a height of at least 1", layer->name);
    wn_chunk *added = wn_heap_take(&tiled->load->heap, 1, sizeof *added);
    if (!added) return wn_fail_memory(tiled->load->error);
    chunk.next = layer->chunks;
    *added = chunk;
    layer->chunks = added;
    return WEND_OK;
}

wend_status wn_tiled_add_tileset(wn_tiled *tiled, wn_tileset tileset) {
    if (++tiled->tileset_count > MOST_TILESETS)
        return wn_bad(tiled->load, tiled->file, tileset.line, "the map has over %d tilesets",
                      MOST_TILESETS);
    wn_tileset *added = wn_heap_take(&tiled->load->heap, 1, sizeof *added);
    tileset.source = wn_heap_copy_text(&tiled->load->heap, tileset.source);
    tileset.alignment = wn_heap_copy_text(&tiled->load->heap, tileset.alignment);
    if (!added || !tileset.source || !tileset.alignment) return wn_fail_memory(tiled->load->error);
    tileset.next = tiled->tilesets;
    *added = tileset;
    tiled->tileset = tiled->tilesets = added;
    return WEND_OK;
}

wend_status wn_tiled_whole(const wn_tiled *tiled, const wn_file *file, int64_t line,
                           const char *name, double value, int64_t *whole) {
    if (!(fabs(value) <= INT32_MAX) || value != floor(value))
        return wn_bad(tiled->load, file, line, "\"%s\" must be a whole number of 32 bits", name);
    *whole = (int64_t)value;
    return WEND_OK;
}
