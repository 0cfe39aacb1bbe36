#include "read/tiled/model.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MEGABYTES = 160, BLOCK_OVERHEAD = 128, MOST_WORK = 1 << 27 };

void *wn_tiled_take(wn_tiled *tiled, size_t count, size_t size) {
    size_t most = (size_t)MOST_MEGABYTES << 20;
    if (count > most / size || (tiled->memory += count * size + BLOCK_OVERHEAD) > most)
        wn_tiled_refuse(tiled, 0,
                        "the map's objects, tilesets and properties are over the limit of %d MB",
                        MOST_MEGABYTES);
    return wn_must_take(tiled->load, count, size);
}

const char *wn_tiled_copy(wn_tiled *tiled, wn_span text) {
    size_t size = wn_span_size(text);
    return size ? memcpy(wn_tiled_take(tiled, size + 1, 1), text.at, size) : "";
}

void wn_tiled_spend(wn_tiled *tiled, int64_t steps) {
    tiled->work += steps;
    wn_must_spend(tiled->load, tiled->work - tiled->work_spent + 16);
    tiled->work_spent = tiled->work;
    if (tiled->work > MOST_WORK)
        wn_tiled_refuse(
            tiled, 0,
            "the map's shapes, properties and templates are over the limit of %d steps of work",
            MOST_WORK);
}

static int by_id(const void *a, const void *b) {
    int64_t first = (*(const wn_tiled_tile *const *)a)->id;
    int64_t second = (*(const wn_tiled_tile *const *)b)->id;
    return (first > second) - (first < second);
}

void wn_index_tiles(wn_tiled *tiled, wn_tileset *tileset) {
    tileset->by_id = wn_tiled_take(tiled, tileset->tile_count, sizeof(wn_tiled_tile *));
    const wn_tiled_tile **slot = tileset->by_id;
    for (const wn_tiled_tile *tile = tileset->tiles; tile; tile = tile->next) *slot++ = tile;
    qsort(tileset->by_id, tileset->tile_count, sizeof(wn_tiled_tile *), by_id);
}

bool wn_tiled_is_valid(const wn_tiled *tiled) {
    bool is_valid = true;
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        is_valid &= layer->traits.name && layer->traits.class_name && layer->encoding &&
                    (!layer->group || layer->group->kind == WN_GROUP_LAYER) &&
                    (!layer->chunks || layer->kind == WN_TILE_LAYER) &&
                    (!layer->objects || layer->kind == WN_OBJECT_LAYER);
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next)
        for (size_t i = 1; use->tileset && i < use->tileset->tile_count; i++)
            is_valid &= use->tileset->by_id[i - 1]->id <= use->tileset->by_id[i]->id;
    return is_valid;
}

/* A tileset that grew after the map was saved reaches into the ids of the next, which wins. */
const wn_tileset_use *wn_tileset_of(wn_tiled *tiled, const wn_tileset_use *uses, uint32_t gid) {
    const wn_tileset_use *owner = NULL;
    for (const wn_tileset_use *use = uses; use; use = use->next, tiled->work++)
        if (use->first_gid <= (gid & WN_GID_BITS) && (!owner || use->first_gid > owner->first_gid))
            owner = use;
    return owner;
}

wn_placed_tile wn_tile_of(const wn_tileset_use *use, uint32_t gid) {
    if (!use || !use->tileset) return (wn_placed_tile){.gid = gid};
    const wn_tiled_tile *key = &(wn_tiled_tile){.id = (gid & WN_GID_BITS) - use->first_gid};
    const wn_tiled_tile *const *found = bsearch(&key, use->tileset->by_id, use->tileset->tile_count,
                                                sizeof(wn_tiled_tile *), by_id);
    return (wn_placed_tile){gid, use->tileset, found ? *found : NULL};
}

bool wn_has_extent(const wn_object *object) {
    if (object->is_tile || object->point_count) return true;
    return object->shape < WN_POLYGON && (object->size.x != 0 || object->size.y != 0);
}

wn_phrase wn_label_of(const wn_thing *thing) {
    const wn_object *object = thing->object;
    const char *name = "";
    if (object && thing->tile.tile) name = thing->tile.tile->traits.class_name;
    if (object && *object->traits.class_name) name = object->traits.class_name;
    if (object && *object->traits.name) name = object->traits.name;
    if (*name) return wn_say("the object \"%.60s\"", name);
    if (!object) return wn_say("tile %" PRIu32, thing->tile.gid & WN_GID_BITS);
    return object->id ? wn_say("object %" PRId64, object->id) : wn_say("an object");
}
