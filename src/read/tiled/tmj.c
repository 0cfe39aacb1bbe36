/* Tiled's JSON: maps (.tmj), tilesets (.tsj) and templates (.tj), also as versions before 1.2 wrote
 * them. An object becomes an element, and its members become the attributes and inner elements:
 *
 *     {"id": 3, "objects": [{"x": 8}]}      <objectgroup id="3"><object x="8"/></objectgroup> */
#include "base/number.h"
#include "read/tiled/builder.h"

/* The members that hold one element, or an array of them. */
static const struct {
    const char *key;
    const char *element;
} children[] = {{"tileoffset", "tileoffset"},
                {"tileset", "tileset"},
                {"tilesets", "tileset"},
                {"object", "object"},
                {"objectgroup", "objectgroup"},
                {"objects", "object"},
                {"layers", NULL}};

static void close_empty(wn_builder *b) { wn_close_element(b, wn_span_of("")); }

/* `id` is that of a tile which stands under it as a key, or NULL. */
static void open_object(wn_builder *b, const char *name, const wn_json_value *object,
                        const char *id) {
    wn_load *load = b->tiled->load;
    size_t count = object->type == WN_JSON_OBJECT ? object->size : 0;
    const char **attributes = wn_must_take(load, 2 * count + 3, sizeof *attributes);
    const char **at = attributes;
    if (id) *at++ = "id", *at++ = id;
    for (const wn_json_value *member = object->first; count--; member = member->next)
        *at++ = member->key, *at++ = member->text;
    *at = NULL;
    wn_open_element(b, name, attributes, object->line);
    wn_heap_release(&load->heap, attributes);
}

/* An array of names and values. Formerly it was an object, as the members of one property are. */
static void read_properties(wn_builder *b, const wn_json_value *all) {
    if (!all->first) return;
    wn_open_element(b, "properties", (const char *[]){NULL}, all->line);
    for (const wn_json_value *one = all->first; one; one = one->next) {
        bool is_listed = all->type == WN_JSON_ARRAY;
        const wn_json_value *value = is_listed ? wn_json_get(one, "value") : one;
        const char *attributes[] = {"name", is_listed ? wn_json_get(one, "name")->text : one->key,
                                    "value", value->type < WN_JSON_ARRAY ? value->text : "", NULL};
        wn_open_element(b, "property", attributes, one->line);
        if (value->type == WN_JSON_OBJECT) read_properties(b, value);
        close_empty(b);
    }
    close_empty(b);
}

/* A shape is a member that is true, or holds points or a text. */
static void read_shape(wn_builder *b, const wn_json_value *shape) {
    if (strcmp(shape->text, "true") != 0 && !shape->first && shape->type < WN_JSON_PACKED) return;
    wn_open_element(b, shape->key, (const char *[]){NULL}, shape->line);
    wn_object *object = b->object;
    object->point_count = shape->type == WN_JSON_ARRAY ? shape->size : 0;
    object->points = wn_tiled_take(b->tiled, object->point_count, sizeof(wn_tiled_point));
    bool is_sound = shape->type != WN_JSON_PACKED;
    const wn_json_value *point = shape->first;
    for (size_t i = 0; i < object->point_count; i++, point = point->next)
        is_sound &=
            wn_parse_real(wn_span_of(wn_json_get(point, "x")->text), &object->points[i].x) &&
            wn_parse_real(wn_span_of(wn_json_get(point, "y")->text), &object->points[i].y);
    if (!is_sound)
        wn_builder_refuse(b, "the points of a shape must be pairs of numbers, \"x\" and \"y\"");
    close_empty(b);
}

/* Tiles are a string of base64, or an array, which between its brackets is CSV. */
static void close_tiles(wn_builder *b, const wn_json_value *data) {
    b->chunk.line = data->line;
    wn_span text = wn_span_of(data->type == WN_JSON_STRING ? data->text : "");
    if (data->type == WN_JSON_PACKED)
        text = (wn_span){wn_json_source(data).at + 1, data->source.end - 1};
    wn_close_element(b, text);
}

static void read_tile_layer(wn_builder *b, const wn_json_value *layer) {
    if (wn_json_has(layer, "data")) {
        open_object(b, "data", layer, NULL);
        close_tiles(b, wn_json_get(layer, "data"));
    }
    const wn_json_value *chunk = wn_json_get(layer, "chunks")->first;
    if (!chunk) return;
    open_object(b, "data", layer, NULL);
    for (; chunk; chunk = chunk->next) {
        open_object(b, "chunk", chunk, NULL);
        close_tiles(b, wn_json_get(chunk, "data"));
    }
    close_empty(b);
}

static const char *element_of_layer(const wn_json_value *layer) {
    const char *type = wn_json_get(layer, "type")->text;
    if (wn_place_among("group|objectgroup", type)) return type;
    return strcmp(type, "tilelayer") == 0 || wn_json_has(layer, "data") ? "layer" : "imagelayer";
}

static void read_element(wn_builder *b, const char *name, const wn_json_value *object,
                         const wn_json_value *more_properties, const char *id);

/* Formerly a tile stood under its id in "tiles", in "tileproperties", or in both. */
static void read_tiles(wn_builder *b, const wn_json_value *tileset) {
    const wn_json_value *tiles = wn_json_get(tileset, "tiles");
    const wn_json_value *old = wn_json_get(tileset, "tileproperties");
    for (const wn_json_value *tile = tiles->first; tile; tile = tile->next)
        read_element(b, "tile", tile, wn_json_get(old, tile->key), *tile->key ? tile->key : NULL);
    for (const wn_json_value *each = old->first; each; each = each->next)
        if (*each->key && !wn_json_has(tiles, each->key))
            read_element(b, "tile", wn_json_get(tiles, each->key), each, each->key);
}

static void read_element(wn_builder *b, const char *name, const wn_json_value *object,
                         const wn_json_value *more_properties, const char *id) {
    open_object(b, name, object, id);
    wn_tag tag = wn_open_tag(b);
    read_properties(b, wn_json_get(object, "properties"));
    if (more_properties) read_properties(b, more_properties);
    if (tag == WN_TAG_LAYER) read_tile_layer(b, object);
    if (tag == WN_TAG_TILESET) read_tiles(b, object);
    for (const wn_json_value *each = object->first; tag == WN_TAG_OBJECT && each; each = each->next)
        if (wn_place_among(WN_SHAPE_NAMES, each->key)) read_shape(b, each);
    for (size_t i = 0; i < WN_COUNT_OF(children) && tag != WN_TAG_OBJECT; i++) {
        const wn_json_value *member = wn_json_get(object, children[i].key);
        const wn_json_value *each = member->type == WN_JSON_OBJECT ? member : member->first;
        for (; each; each = each == member ? NULL : each->next)
            read_element(b, children[i].element ? children[i].element : element_of_layer(each),
                         each, NULL, NULL);
    }
    close_empty(b);
}

void wn_parse_tmj(void *builder) {
    wn_builder *b = builder;
    const char *type = wn_json_has(b->root, "layers") ? "map" : wn_json_get(b->root, "type")->text;
    if (*type && strcmp(type, b->kind) != 0)
        wn_builder_refuse(b, "this is a Tiled %.40s, not a Tiled %s%s", type, b->kind,
                          strcmp(b->kind, "map") == 0 ? "; open the map that uses it" : "");
    read_element(b, b->kind, b->root, NULL, NULL);
}
