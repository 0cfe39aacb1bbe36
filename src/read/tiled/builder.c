#include "read/tiled/builder.h"

#include <stdio.h>

#include "base/number.h"

/* Far beyond real maps. */
enum { MOST_LAYERS = 65536, MOST_TILESETS = 4096 };

/* Each element's name, and the elements that it may stand in. */
#define IN(parent) (1U << WN_TAG_##parent)
static const struct {
    const char *name;
    unsigned parents;
    wn_tag tag;
} grammar[] = {
    {"tile", IN(DATA) | IN(CHUNK), WN_TAG_CELL},
    {"map", IN(ROOT), WN_TAG_MAP},
    {"template", IN(ROOT), WN_TAG_TEMPLATE},
    {"group", IN(MAP) | IN(GROUP), WN_TAG_GROUP},
    {"layer", IN(MAP) | IN(GROUP), WN_TAG_LAYER},
    {"data", IN(LAYER), WN_TAG_DATA},
    {"chunk", IN(DATA), WN_TAG_CHUNK},
    {"objectgroup", IN(MAP) | IN(GROUP), WN_TAG_OBJECTS},
    {"objectgroup", IN(TILE), WN_TAG_SHAPES},
    {"object", IN(OBJECTS) | IN(SHAPES) | IN(TEMPLATE), WN_TAG_OBJECT},
    {"tileset", IN(ROOT) | IN(MAP) | IN(TEMPLATE), WN_TAG_TILESET},
    {"tileoffset", IN(TILESET), WN_TAG_TILEOFFSET},
    {"tile", IN(TILESET), WN_TAG_TILE},
    {"image", IN(TILE), WN_TAG_IMAGE},
    {"properties",
     IN(GROUP) | IN(LAYER) | IN(OBJECTS) | IN(OBJECT) | IN(TILESET) | IN(TILE) | IN(PROPERTY),
     WN_TAG_PROPERTIES},
    {"property", IN(PROPERTIES), WN_TAG_PROPERTY},
};

const char *wn_attribute(const wn_builder *b, const char *name) {
    for (const char *const *pair = b->attributes; *pair; pair += 2)
        if (*pair[0] == *name && strcmp(pair[0], name) == 0) return pair[1];
    return "";
}

static wend_status get_text(wn_builder *b, const char *name, const char **text) {
    return wn_tiled_copy(b->tiled, wn_span_of(wn_attribute(b, name)), text);
}

/* These three leave their result as it is when the attribute is absent. */
static wend_status get_real(const wn_builder *b, const char *name, double *real) {
    const char *text = wn_attribute(b, name);
    if (!*text || wn_parse_real(wn_span_of(text), real)) return WEND_OK;
    return wn_builder_bad(b, "\"%s\" must be a number", name);
}

static wend_status get_point(const wn_builder *b, const char *x, const char *y, wn_tiled_point *p) {
    WN_TRY(get_real(b, x, &p->x));
    return get_real(b, y, &p->y);
}

static wend_status get_whole(const wn_builder *b, const char *name, int64_t *whole) {
    const char *text = wn_attribute(b, name);
    double value = 0, most = strcmp(name, "gid") == 0 ? UINT32_MAX : INT32_MAX;
    if (!*text) return WEND_OK;
    if (!wn_parse_real(wn_span_of(text), &value) || value < INT32_MIN || value > most ||
        value != floor(value))
        return wn_builder_bad(b, "\"%s\" must be a whole number of 32 bits", name);
    *whole = (int64_t)value;
    return WEND_OK;
}

/* The class of an object or a tile is called "type" in all versions of Tiled but 1.9. */
static wend_status get_traits(wn_builder *b, bool has_type, wn_traits *traits) {
    b->open[b->depth].owner = traits;
    has_type &= !*wn_attribute(b, "class");
    WN_TRY(get_text(b, has_type ? "type" : "class", &traits->class_name));
    return get_text(b, "name", &traits->name);
}

static wend_status open_map(wn_builder *b) {
    wn_tiled *tiled = b->tiled;
    const char *orientation = wn_attribute(b, "orientation");
    tiled->isometric = strcmp(orientation, "isometric") == 0;
    if (strcmp(orientation, "oblique") == 0) WN_TRY(get_point(b, "skewx", "skewy", &tiled->skew));
    else if (*orientation && !wn_place_among("isometric|orthogonal", orientation))
        return wn_builder_bad(
            b,
            "this Tiled map is %.40s; wend reads only orthogonal, oblique and isometric "
            "maps, whose tiles form a square grid",
            orientation);
    tiled->infinite = wn_place_among("1|1.0|true", wn_attribute(b, "infinite"));
    WN_TRY(get_point(b, "tilewidth", "tileheight", &tiled->tile_size));
    WN_TRY(get_whole(b, "width", &tiled->width));
    return get_whole(b, "height", &tiled->height);
}

static wend_status open_chunk(wn_builder *b) {
    b->chunk = (wn_chunk){.width = b->tiled->width, .height = b->tiled->height, .line = b->line};
    WN_TRY(get_whole(b, "x", &b->chunk.x));
    WN_TRY(get_whole(b, "y", &b->chunk.y));
    WN_TRY(get_whole(b, "width", &b->chunk.width));
    return get_whole(b, "height", &b->chunk.height);
}

static wend_status close_chunk(wn_builder *b, wn_span text) {
    if (b->chunk.width < 1 || b->chunk.height < 1)
        return wn_builder_bad(b, "layer \"%.100s\" needs a width and a height of at least 1",
                              b->layer->traits.name);
    b->chunk.text = text;
    b->chunk.next = b->layer->chunks;
    b->layer->chunks = wn_heap_take(&b->tiled->load->heap, 1, sizeof b->chunk);
    if (!b->layer->chunks) return wn_fail_memory(b->tiled->load->error);
    *b->layer->chunks = b->chunk;
    return WEND_OK;
}

/* A tile layer is one chunk, unless chunks follow. */
static wend_status open_layer(wn_builder *b, wn_layer_kind kind) {
    if (++b->layer_count > MOST_LAYERS)
        return wn_builder_bad(b, "the map has over %d layers", MOST_LAYERS);
    wn_tiled_layer *layer = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *layer, &layer));
    *layer = (wn_tiled_layer){.group = b->group, .kind = kind, .encoding = "", .compression = ""};
    WN_TRY(get_traits(b, false, &layer->traits));
    WN_TRY(get_point(b, "offsetx", "offsety", &layer->offset));
    if (b->group) {
        layer->offset.x += b->group->offset.x;
        layer->offset.y += b->group->offset.y;
    }
    *(b->layer ? &b->layer->next : &b->tiled->layers) = layer;
    b->layer = layer;
    if (kind == WN_GROUP_LAYER) b->group = layer;
    return kind == WN_TILE_LAYER ? open_chunk(b) : WEND_OK;
}

/* How far along one axis an alignment such as "bottomleft" lies: 0, a half or 1. */
static double fraction_of(const char *alignment, const char *near_side, const char *far_side) {
    return strstr(alignment, near_side) ? 0 : (strstr(alignment, far_side) ? 1 : 0.5);
}

static wend_status open_tileset(wn_builder *b) {
    if (++b->tileset_count > MOST_TILESETS)
        return wn_builder_bad(b, "the map has over %d tilesets", MOST_TILESETS);
    wn_tileset_use *use = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *use, &use));
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *b->tileset, &b->tileset));
    wn_tileset *tileset = b->tileset;
    *use = (wn_tileset_use){.next = b->tilesets, .first_gid = 1, .line = b->line};
    b->tilesets = use;
    WN_TRY(get_whole(b, "firstgid", &use->first_gid));
    WN_TRY(get_text(b, "source", &use->source));
    /* A source that starts ":/" is built into the editor, and has no file. */
    if (!*use->source || strncmp(use->source, ":/", 2) == 0) use->tileset = tileset;

    const char *alignment = wn_attribute(b, "objectalignment");
    tileset->has_anchor = *alignment && strcmp(alignment, "unspecified") != 0;
    tileset->anchor = (wn_tiled_point){fraction_of(alignment, "left", "right"),
                                       fraction_of(alignment, "top", "bottom")};
    tileset->fits_grid = strcmp(wn_attribute(b, "tilerendersize"), "grid") == 0;
    WN_TRY(get_whole(b, "tilecount", &tileset->id_count));
    WN_TRY(get_point(b, "tilewidth", "tileheight", &tileset->tile_size));
    WN_TRY(get_traits(b, false, &tileset->traits));
    tileset->traits.name = ""; /* it names a sheet of pictures, and says nothing of a tile */
    return WEND_OK;
}

/* The first size that is given counts, since a tile may be only a part of its image. */
static wend_status get_tile_size(wn_builder *b, const char *width, const char *height) {
    return b->tile->size.x > 0 ? WEND_OK : get_point(b, width, height, &b->tile->size);
}

static wend_status open_tile(wn_builder *b) {
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *b->tile, &b->tile));
    b->tile->next = b->tileset->tiles;
    b->tileset->tiles = b->tile;
    b->tileset->tile_count++;
    WN_TRY(get_whole(b, "id", &b->tile->id));
    WN_TRY(get_traits(b, true, &b->tile->traits));
    WN_TRY(get_tile_size(b, "width", "height"));
    return get_tile_size(b, "imagewidth", "imageheight");
}

static wend_status open_object(wn_builder *b) {
    wn_object *object = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof *object, &object));
    if (b->layer && !b->tile) *(b->layer->objects ? &b->object->next : &b->layer->objects) = object;
    b->object = object;
    object->line = b->line;
    int64_t gid = 0;
    WN_TRY(get_whole(b, "id", &object->id));
    WN_TRY(get_whole(b, "gid", &gid));
    object->tile.gid = (uint32_t)gid;
    object->is_tile = object->tile.gid & WN_GID_BITS;
    object->has_rotation = *wn_attribute(b, "rotation");
    WN_TRY(get_real(b, "rotation", &object->rotation));
    WN_TRY(get_point(b, "x", "y", &object->position));
    WN_TRY(get_point(b, "width", "height", &object->size));
    WN_TRY(get_text(b, "template", &object->template_source));
    return get_traits(b, true, &object->traits);
}

/* The new property comes first in its owner's list. */
static wend_status open_property(wn_builder *b, wn_element *element) {
    const char *outer = element->property ? element->property->name : "";
    size_t size = strlen(outer) + strlen(wn_attribute(b, "name")) + 2;
    char *path = NULL;
    WN_TRY(wn_tiled_take(b->tiled, 1, sizeof(wn_property), &element->property));
    WN_TRY(wn_tiled_take(b->tiled, size, 1, &path));
    (void)snprintf(path, size, "%s%s%s", outer, *outer ? "." : "", wn_attribute(b, "name"));
    *element->property = (wn_property){.next = element->owner->properties, .name = path};
    element->owner->properties = element->property;
    return get_text(b, "value", &element->property->value);
}

static wn_tag tag_of(const char *name, wn_tag parent) {
    if (parent == WN_TAG_OBJECT && wn_place_among(WN_SHAPE_NAMES, name)) return WN_TAG_SHAPE;
    for (size_t i = 0; i < WN_COUNT_OF(grammar); i++)
        if (grammar[i].parents >> parent & 1 && strcmp(grammar[i].name, name) == 0)
            return grammar[i].tag;
    return WN_TAG_SKIPPED;
}

wend_status wn_open_element(wn_builder *b, const char *name, const char *const *attributes,
                            int64_t line) {
    b->attributes = attributes;
    b->line = line;
    if (b->depth == WN_DEEPEST)
        return wn_builder_bad(b, "the file is nested more than %d deep", WN_DEEPEST);
    WN_TRY(wn_reader_spend(b->tiled->load->reader, 64));
    wn_element *parent = &b->open[b->depth], *element = &b->open[++b->depth];
    *element = (wn_element){tag_of(name, parent->tag), parent->owner, parent->property};
    switch (element->tag) {
    case WN_TAG_MAP: return open_map(b);
    case WN_TAG_GROUP: return open_layer(b, WN_GROUP_LAYER);
    case WN_TAG_LAYER: return open_layer(b, WN_TILE_LAYER);
    case WN_TAG_OBJECTS: return open_layer(b, WN_OBJECT_LAYER);
    case WN_TAG_DATA:
        WN_TRY(get_text(b, "encoding", &b->layer->encoding));
        return get_text(b, "compression", &b->layer->compression);
    case WN_TAG_CHUNK: b->tiled->infinite = true; return open_chunk(b);
    case WN_TAG_OBJECT: return open_object(b);
    case WN_TAG_SHAPE: b->object->shape = wn_place_among(WN_SHAPE_NAMES, name); return WEND_OK;
    case WN_TAG_TILESET: return open_tileset(b);
    case WN_TAG_TILEOFFSET: return get_point(b, "x", "y", &b->tileset->tile_offset);
    case WN_TAG_TILE: return open_tile(b);
    case WN_TAG_IMAGE: return get_tile_size(b, "width", "height");
    case WN_TAG_PROPERTY: return open_property(b, element);
    default: return WEND_OK;
    }
}

wend_status wn_close_element(wn_builder *b, wn_span text) {
    WN_ASSERT(b->depth > 0);
    const wn_element *element = &b->open[b->depth--];
    switch (element->tag) {
    case WN_TAG_GROUP: b->group = b->group->group; return WEND_OK;
    case WN_TAG_DATA:
        return b->tiled->infinite && wn_span_is_empty(text) ? WEND_OK : close_chunk(b, text);
    case WN_TAG_CHUNK: return close_chunk(b, text);
    case WN_TAG_TILESET: b->tile = NULL; return wn_index_tiles(b->tiled, b->tileset);
    case WN_TAG_OBJECT:
        if (!b->tile || !(wn_has_extent(b->object) || *b->object->template_source)) return WEND_OK;
        b->object->next = b->tile->shapes;
        b->tile->shapes = b->object;
        return WEND_OK;
    case WN_TAG_PROPERTY:
        /* A value of several lines is the element's text, unless other properties are in there. */
        if (*element->property->value || element->property != element->owner->properties)
            return WEND_OK;
        return wn_tiled_copy(b->tiled, text, &element->property->value);
    default: return WEND_OK;
    }
}
