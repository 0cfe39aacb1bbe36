#include "read/tiled/builder.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Far beyond real maps. */
enum { MOST_LAYERS = 65536, MOST_TILESETS = 4096 };

#define bad(b, line, ...) wn_bad((b)->tiled->load, (b)->file, line, __VA_ARGS__)

const char *wn_file_kind_name(wn_file_kind kind) {
    return kind == WN_MAP_FILE ? "map" : (kind == WN_TILESET_FILE ? "tileset" : "template");
}

static const char *text_of(const wn_element *e, const char *name) {
    return e->text(e->source, name);
}

/* These three leave their result as it is when the attribute is absent. */
static wend_status get_real(const wn_builder *b, const wn_element *e, const char *name,
                            double *real) {
    if (!e->number(e->source, name, real) || isfinite(*real)) return WEND_OK;
    return bad(b, e->line, "\"%s\" must be a number", name);
}

static wend_status get_point(const wn_builder *b, const wn_element *e, const char *x, const char *y,
                             wn_tiled_point *point) {
    WN_TRY(get_real(b, e, x, &point->x));
    return get_real(b, e, y, &point->y);
}

static wend_status get_whole(const wn_builder *b, const wn_element *e, const char *name,
                             int64_t *whole) {
    double value = 0;
    if (!e->number(e->source, name, &value)) return WEND_OK;
    double most = strcmp(name, "gid") == 0 ? UINT32_MAX : INT32_MAX;
    if (!(value >= INT32_MIN && value <= most) || value != floor(value))
        return bad(b, e->line, "\"%s\" must be a whole number of 32 bits", name);
    *whole = (int64_t)value;
    return WEND_OK;
}

/* The class of an object or a tile is called "type" in all versions of Tiled but 1.9. */
static wend_status get_traits(wn_builder *b, const wn_element *e, bool has_type,
                              wn_traits *traits) {
    const char *class_name = text_of(e, has_type && !*text_of(e, "class") ? "type" : "class");
    WN_TRY(wn_tiled_copy(b->tiled, class_name, &traits->class_name));
    return wn_tiled_copy(b->tiled, text_of(e, "name"), &traits->name);
}

wend_status wn_build_map(wn_builder *b, const wn_element *element) {
    wn_tiled *tiled = b->tiled;
    const char *orientation = text_of(element, "orientation");
    tiled->isometric = strcmp(orientation, "isometric") == 0;
    if (strcmp(orientation, "oblique") == 0)
        WN_TRY(get_point(b, element, "skewx", "skewy", &tiled->skew));
    else if (*orientation && !tiled->isometric && strcmp(orientation, "orthogonal") != 0)
        return bad(b, element->line,
                   "this Tiled map is %.40s; wend reads only orthogonal, oblique and isometric "
                   "maps, whose tiles form a square grid",
                   orientation);
    double infinite = 0;
    element->number(element->source, "infinite", &infinite);
    tiled->infinite = infinite == 1 || strcmp(text_of(element, "infinite"), "true") == 0;
    WN_TRY(get_point(b, element, "tilewidth", "tileheight", &tiled->tile_size));
    WN_TRY(get_whole(b, element, "width", &tiled->width));
    return get_whole(b, element, "height", &tiled->height);
}

wend_status wn_build_layer(wn_builder *b, const wn_element *element, wn_layer_kind kind) {
    if (++b->layer_count > MOST_LAYERS) return bad(b, 0, "the map has over %d layers", MOST_LAYERS);
    wn_tiled_layer *layer = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *layer, &layer));
    *layer = (wn_tiled_layer){.group = b->group, .kind = kind, .encoding = "", .compression = ""};
    WN_TRY(get_traits(b, element, false, &layer->traits));
    WN_TRY(get_point(b, element, "offsetx", "offsety", &layer->offset));
    if (b->group) {
        layer->offset.x += b->group->offset.x;
        layer->offset.y += b->group->offset.y;
    }
    *(b->layer ? &b->layer->next : &b->tiled->layers) = layer;
    b->layer = layer;
    if (kind == WN_GROUP_LAYER) b->group = layer;
    return WEND_OK;
}

wend_status wn_build_encoding(wn_builder *b, const wn_element *element) {
    WN_TRY(wn_tiled_copy(b->tiled, text_of(element, "encoding"), &b->layer->encoding));
    return wn_tiled_copy(b->tiled, text_of(element, "compression"), &b->layer->compression);
}

wend_status wn_begin_chunk(wn_builder *b, const wn_element *element, wn_chunk *chunk) {
    *chunk = (wn_chunk){
        .width = b->tiled->width, .height = b->tiled->height, .text = "", .line = element->line};
    WN_TRY(get_whole(b, element, "x", &chunk->x));
    WN_TRY(get_whole(b, element, "y", &chunk->y));
    WN_TRY(get_whole(b, element, "width", &chunk->width));
    return get_whole(b, element, "height", &chunk->height);
}

wend_status wn_end_chunk(wn_builder *b, wn_chunk chunk) {
    if (chunk.width < 1 || chunk.height < 1)
        return bad(b, chunk.line, "layer \"%.100s\" needs a width and a height of at least 1",
                   b->layer->traits.name);
    wn_chunk *added = wn_heap_take(&b->tiled->load->heap, 1, sizeof *added);
    if (!added) return wn_fail_memory(b->tiled->load->error);
    chunk.next = b->layer->chunks;
    *added = chunk;
    b->layer->chunks = added;
    return WEND_OK;
}

/* How far along one axis an alignment such as "bottomleft" lies: 0, a half or 1. */
static double fraction_of(const char *alignment, const char *near_side, const char *far_side) {
    return strstr(alignment, near_side) ? 0 : (strstr(alignment, far_side) ? 1 : 0.5);
}

wend_status wn_begin_tileset(wn_builder *b, const wn_element *element) {
    if (++b->tileset_count > MOST_TILESETS)
        return bad(b, element->line, "the map has over %d tilesets", MOST_TILESETS);
    wn_tileset_use *use = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *use, &use));
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *b->tileset, &b->tileset));
    wn_tileset *tileset = b->tileset;
    *use = (wn_tileset_use){.next = b->tilesets, .first_gid = 1, .line = element->line};
    b->tilesets = use;
    WN_TRY(get_whole(b, element, "firstgid", &use->first_gid));
    WN_TRY(wn_tiled_copy(b->tiled, text_of(element, "source"), &use->source));
    /* A source that starts ":/" is built into the editor, and has no file. */
    if (!*use->source || strncmp(use->source, ":/", 2) == 0) use->tileset = tileset;

    const char *alignment = text_of(element, "objectalignment");
    tileset->has_anchor = *alignment && strcmp(alignment, "unspecified") != 0;
    tileset->anchor = (wn_tiled_point){fraction_of(alignment, "left", "right"),
                                       fraction_of(alignment, "top", "bottom")};
    tileset->fits_grid = strcmp(text_of(element, "tilerendersize"), "grid") == 0;
    WN_TRY(get_whole(b, element, "tilecount", &tileset->id_count));
    WN_TRY(get_point(b, element, "tilewidth", "tileheight", &tileset->tile_size));
    WN_TRY(get_traits(b, element, false, &tileset->traits));
    tileset->traits.name = ""; /* it names a sheet of pictures, and says nothing of a tile */
    return WEND_OK;
}

wend_status wn_build_tile_offset(wn_builder *b, const wn_element *element) {
    return get_point(b, element, "x", "y", &b->tileset->tile_offset);
}

wend_status wn_build_tile(wn_builder *b, const wn_element *element) {
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *b->tile, &b->tile));
    b->tile->next = b->tileset->tiles;
    b->tileset->tiles = b->tile;
    b->tileset->tile_count++;
    WN_TRY(get_whole(b, element, "id", &b->tile->id));
    WN_TRY(get_traits(b, element, true, &b->tile->traits));
    return wn_build_tile_size(b, element, "width", "height");
}

/* A tile's own size comes first, since the tile may be only a part of its image. */
wend_status wn_build_tile_size(wn_builder *b, const wn_element *element, const char *width,
                               const char *height) {
    return b->tile->size.x > 0 ? WEND_OK : get_point(b, element, width, height, &b->tile->size);
}

wend_status wn_end_tileset(wn_builder *b) {
    b->tile = NULL;
    return wn_index_tiles(b->tiled, b->tileset);
}

wend_status wn_begin_object(wn_builder *b, const wn_element *element) {
    wn_object *object = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *object, &object));
    if (b->layer && !b->tile) *(b->layer->objects ? &b->object->next : &b->layer->objects) = object;
    b->object = object;
    object->line = element->line;
    int64_t gid = 0;
    WN_TRY(get_whole(b, element, "id", &object->id));
    WN_TRY(get_whole(b, element, "gid", &gid));
    object->tile.gid = (uint32_t)gid;
    object->is_tile = object->tile.gid & WN_GID_BITS;
    object->has_rotation = element->number(element->source, "rotation", &object->rotation);
    WN_TRY(get_real(b, element, "rotation", &object->rotation));
    WN_TRY(get_point(b, element, "x", "y", &object->position));
    WN_TRY(get_point(b, element, "width", "height", &object->size));
    WN_TRY(wn_tiled_copy(b->tiled, text_of(element, "template"), &object->template_source));
    return get_traits(b, element, true, &object->traits);
}

void wn_end_object(wn_builder *b) {
    if (!b->tile || !(wn_has_extent(b->object) || *b->object->template_source)) return;
    b->object->next = b->tile->shapes;
    b->tile->shapes = b->object;
}

wend_status wn_build_property(wn_builder *b, wn_traits *owner, const char *outer, const char *name,
                              const char *value) {
    wn_property *property = NULL;
    char *path = NULL;
    size_t size = strlen(outer) + strlen(name) + 2;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *property, &property));
    WN_TRY(wn_tiled_take(b->tiled, size, 1, &path));
    (void)snprintf(path, size, "%s%s%s", outer, *outer ? "." : "", name);
    *property = (wn_property){.next = owner->properties, .name = path};
    owner->properties = property;
    return wn_tiled_copy(b->tiled, value, &property->value);
}
