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

static const char *text_of(wn_builder *b, const char *name) {
    return wn_tiled_copy(b->tiled, wn_span_of(wn_attribute(b, name)));
}

static double real_of(const wn_builder *b, const char *name) {
    const char *text = wn_attribute(b, name);
    double real = 0;
    if (*text && !wn_parse_real(wn_span_of(text), &real))
        wn_builder_refuse(b, "\"%s\" must be a number", name);
    return real;
}

static wn_tiled_point point_of(const wn_builder *b, const char *x, const char *y) {
    return (wn_tiled_point){real_of(b, x), real_of(b, y)};
}

static int64_t whole_of(const wn_builder *b, const char *name, int64_t if_absent) {
    const char *text = wn_attribute(b, name);
    double value = 0, most = strcmp(name, "gid") == 0 ? UINT32_MAX : INT32_MAX;
    if (!*text) return if_absent;
    if (!wn_parse_real(wn_span_of(text), &value) || value < INT32_MIN || value > most ||
        value != floor(value))
        wn_builder_refuse(b, "\"%s\" must be a whole number of 32 bits", name);
    return (int64_t)value;
}

/* The class of an object or a tile is called "type" in all versions of Tiled but 1.9. */
static void read_traits(wn_builder *b, bool has_type, wn_traits *traits) {
    has_type &= !*wn_attribute(b, "class");
    *traits = (wn_traits){text_of(b, "name"), text_of(b, has_type ? "type" : "class"), NULL};
    b->open[b->depth].owner = traits;
}

static void open_map(wn_builder *b) {
    wn_tiled *tiled = b->tiled;
    const char *orientation = wn_attribute(b, "orientation");
    tiled->isometric = strcmp(orientation, "isometric") == 0;
    if (strcmp(orientation, "oblique") == 0) tiled->skew = point_of(b, "skewx", "skewy");
    else if (*orientation && !wn_place_among("isometric|orthogonal", orientation))
        wn_builder_refuse(b,
                          "this Tiled map is %.40s; wend reads only orthogonal, oblique and "
                          "isometric maps, whose tiles form a square grid",
                          orientation);
    tiled->infinite = wn_place_among("1|1.0|true", wn_attribute(b, "infinite"));
    tiled->tile_size = point_of(b, "tilewidth", "tileheight");
    tiled->width = whole_of(b, "width", 0);
    tiled->height = whole_of(b, "height", 0);
}

static void open_chunk(wn_builder *b) {
    b->chunk = (wn_chunk){.x = whole_of(b, "x", 0),
                          .y = whole_of(b, "y", 0),
                          .width = whole_of(b, "width", b->tiled->width),
                          .height = whole_of(b, "height", b->tiled->height),
                          .line = b->line};
}

static void close_chunk(wn_builder *b, wn_span text) {
    if (b->chunk.width < 1 || b->chunk.height < 1)
        wn_builder_refuse(b, "layer \"%.100s\" needs a width and a height of at least 1",
                          b->layer->traits.name);
    b->chunk.text = text;
    b->chunk.next = b->layer->chunks;
    b->layer->chunks = wn_must_take(b->tiled->load, 1, sizeof b->chunk);
    *b->layer->chunks = b->chunk;
}

/* A tile layer is one chunk, unless chunks follow. */
static void open_layer(wn_builder *b, wn_layer_kind kind) {
    if (++b->layer_count > MOST_LAYERS)
        wn_builder_refuse(b, "the map has over %d layers", MOST_LAYERS);
    wn_tiled_layer *layer = wn_tiled_take(b->tiled, 1, sizeof *layer);
    *layer = (wn_tiled_layer){.group = b->group, .kind = kind, .encoding = "", .compression = ""};
    read_traits(b, false, &layer->traits);
    layer->offset.x = real_of(b, "offsetx") + (b->group ? b->group->offset.x : 0);
    layer->offset.y = real_of(b, "offsety") + (b->group ? b->group->offset.y : 0);
    *(b->layer ? &b->layer->next : &b->tiled->layers) = layer;
    b->layer = layer;
    if (kind == WN_GROUP_LAYER) b->group = layer;
    if (kind == WN_TILE_LAYER) open_chunk(b);
}

/* How far along one axis an alignment such as "bottomleft" lies: 0, a half or 1. */
static double fraction_of(const char *alignment, const char *near_side, const char *far_side) {
    return strstr(alignment, near_side) ? 0 : (strstr(alignment, far_side) ? 1 : 0.5);
}

static void open_tileset(wn_builder *b) {
    if (++b->tileset_count > MOST_TILESETS)
        wn_builder_refuse(b, "the map has over %d tilesets", MOST_TILESETS);
    wn_tileset *tileset = b->tileset = wn_tiled_take(b->tiled, 1, sizeof *tileset);
    wn_tileset_use *use = wn_tiled_take(b->tiled, 1, sizeof *use);
    *use = (wn_tileset_use){b->tilesets, whole_of(b, "firstgid", 1), text_of(b, "source"),
                            .line = b->line};
    b->tilesets = use;
    /* A source that starts ":/" is built into the editor, and has no file. */
    if (!*use->source || strncmp(use->source, ":/", 2) == 0) use->tileset = tileset;

    const char *alignment = wn_attribute(b, "objectalignment");
    tileset->has_anchor = *alignment && strcmp(alignment, "unspecified") != 0;
    tileset->anchor = (wn_tiled_point){fraction_of(alignment, "left", "right"),
                                       fraction_of(alignment, "top", "bottom")};
    tileset->fits_grid = strcmp(wn_attribute(b, "tilerendersize"), "grid") == 0;
    tileset->id_count = whole_of(b, "tilecount", 0);
    tileset->tile_size = point_of(b, "tilewidth", "tileheight");
    read_traits(b, false, &tileset->traits);
    tileset->traits.name = ""; /* it names a sheet of pictures, and says nothing of a tile */
}

/* The first size that is given counts, since a tile may be only a part of its image. */
static void read_tile_size(wn_builder *b, const char *width, const char *height) {
    if (b->tile->size.x <= 0) b->tile->size = point_of(b, width, height);
}

static void open_tile(wn_builder *b) {
    b->tile = wn_tiled_take(b->tiled, 1, sizeof *b->tile);
    *b->tile = (wn_tiled_tile){.next = b->tileset->tiles, .id = whole_of(b, "id", 0)};
    b->tileset->tiles = b->tile;
    b->tileset->tile_count++;
    read_traits(b, true, &b->tile->traits);
    read_tile_size(b, "width", "height");
    read_tile_size(b, "imagewidth", "imageheight");
}

static void open_object(wn_builder *b) {
    wn_object *object = wn_tiled_take(b->tiled, 1, sizeof *object);
    if (b->layer && !b->tile) *(b->layer->objects ? &b->object->next : &b->layer->objects) = object;
    b->object = object;
    object->line = b->line;
    object->id = whole_of(b, "id", 0);
    object->tile.gid = (uint32_t)whole_of(b, "gid", 0);
    object->is_tile = object->tile.gid & WN_GID_BITS;
    object->has_rotation = *wn_attribute(b, "rotation");
    object->rotation = real_of(b, "rotation");
    object->position = point_of(b, "x", "y");
    object->size = point_of(b, "width", "height");
    object->template_source = text_of(b, "template");
    read_traits(b, true, &object->traits);
}

/* The new property comes first in its owner's list. */
static void open_property(wn_builder *b, wn_element *element) {
    const char *outer = element->property ? element->property->name : "";
    size_t size = strlen(outer) + strlen(wn_attribute(b, "name")) + 2;
    char *path = wn_tiled_take(b->tiled, size, 1);
    (void)snprintf(path, size, "%s%s%s", outer, *outer ? "." : "", wn_attribute(b, "name"));
    element->property = wn_tiled_take(b->tiled, 1, sizeof(wn_property));
    *element->property = (wn_property){element->owner->properties, path, text_of(b, "value")};
    element->owner->properties = element->property;
}

static wn_tag tag_of(const char *name, wn_tag parent) {
    if (parent == WN_TAG_OBJECT && wn_place_among(WN_SHAPE_NAMES, name)) return WN_TAG_SHAPE;
    for (size_t i = 0; i < WN_COUNT_OF(grammar); i++)
        if (grammar[i].parents >> parent & 1 && strcmp(grammar[i].name, name) == 0)
            return grammar[i].tag;
    return WN_TAG_SKIPPED;
}

void wn_open_element(wn_builder *b, const char *name, const char *const *attributes, int64_t line) {
    b->attributes = attributes;
    b->line = line;
    if (b->depth == WN_DEEPEST)
        wn_builder_refuse(b, "the file is nested more than %d deep", WN_DEEPEST);
    wn_must_spend(b->tiled->load, 64);
    wn_element *parent = &b->open[b->depth], *element = &b->open[++b->depth];
    *element = (wn_element){tag_of(name, parent->tag), parent->owner, parent->property};
    switch (element->tag) {
    case WN_TAG_MAP: open_map(b); break;
    case WN_TAG_GROUP: open_layer(b, WN_GROUP_LAYER); break;
    case WN_TAG_LAYER: open_layer(b, WN_TILE_LAYER); break;
    case WN_TAG_OBJECTS: open_layer(b, WN_OBJECT_LAYER); break;
    case WN_TAG_DATA:
        b->layer->encoding = text_of(b, "encoding");
        b->layer->compression = text_of(b, "compression");
        break;
    case WN_TAG_CHUNK: b->tiled->infinite = true, open_chunk(b); break;
    case WN_TAG_OBJECT: open_object(b); break;
    case WN_TAG_SHAPE: b->object->shape = wn_place_among(WN_SHAPE_NAMES, name); break;
    case WN_TAG_TILESET: open_tileset(b); break;
    case WN_TAG_TILEOFFSET: b->tileset->tile_offset = point_of(b, "x", "y"); break;
    case WN_TAG_TILE: open_tile(b); break;
    case WN_TAG_IMAGE: read_tile_size(b, "width", "height"); break;
    case WN_TAG_PROPERTY: open_property(b, element); break;
    default: break;
    }
}

void wn_close_element(wn_builder *b, wn_span text) {
    WN_ASSERT(b->depth > 0);
    const wn_element *element = &b->open[b->depth--];
    wn_tag tag = element->tag;
    if (tag == WN_TAG_GROUP) b->group = b->group->group;
    if (tag == WN_TAG_CHUNK ||
        (tag == WN_TAG_DATA && (!b->tiled->infinite || !wn_span_is_empty(text))))
        close_chunk(b, text);
    if (tag == WN_TAG_TILESET) b->tile = NULL, wn_index_tiles(b->tiled, b->tileset);
    if (tag == WN_TAG_OBJECT && b->tile &&
        (wn_has_extent(b->object) || *b->object->template_source)) {
        b->object->next = b->tile->shapes;
        b->tile->shapes = b->object;
    }
    /* A value of several lines is the element's text, unless other properties are in there. */
    if (tag == WN_TAG_PROPERTY && !*element->property->value &&
        element->property == element->owner->properties)
        element->property->value = wn_tiled_copy(b->tiled, text);
}
