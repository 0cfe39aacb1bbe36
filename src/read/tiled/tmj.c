/* Tiled's JSON: maps (.tmj), tilesets (.tsj) and templates (.tj), also as versions before 1.2 wrote
 * them. jansson's getters give NULL or 0 for a value of another type, which so counts as absent. */
#include <math.h>
#include <string.h>

#include "read/tiled/syntax.h"

static const char *text_of(const void *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

static bool number_of(const void *object, const char *name, double *number) {
    const json_t *value = json_object_get(object, name);
    if (!value || json_is_null(value)) return false;
    if (json_is_boolean(value)) *number = json_is_true(value);
    else if (json_is_number(value)) *number = json_number_value(value);
    else if (!wn_parse_real(text_of(object, name), number)) *number = NAN;
    return true;
}

#define ELEMENT(object) (&(wn_element){object, text_of, number_of, 0})

/* An array of names and values. Formerly it was an object, as the members of one property are. */
static wend_status read_properties(wn_builder *b, wn_traits *owner, const char *outer, json_t *all);

static wend_status read_property(wn_builder *b, wn_traits *owner, const char *outer,
                                 const char *name, json_t *value) {
    char text[40] = "";
    if (json_is_number(value) || json_is_boolean(value))
        json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    WN_TRY(wn_build_property(b, owner, outer, name,
                             json_is_string(value) ? json_string_value(value) : text));
    return json_is_object(value) ? read_properties(b, owner, owner->properties->name, value)
                                 : WEND_OK;
}

static wend_status read_properties(wn_builder *b, wn_traits *owner, const char *outer,
                                   json_t *all) {
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *one = json_array_get(all, i);
        WN_TRY(read_property(b, owner, outer, text_of(one, "name"), json_object_get(one, "value")));
    }
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at))
        WN_TRY(
            read_property(b, owner, outer, json_object_iter_key(at), json_object_iter_value(at)));
    return WEND_OK;
}

static wend_status read_own_properties(wn_builder *b, wn_traits *owner, const json_t *element) {
    return read_properties(b, owner, "", json_object_get(element, "properties"));
}

static wend_status read_points(wn_builder *b, const json_t *points) {
    wn_object *object = b->object;
    object->point_count = json_array_size(points);
    WN_TRY(wn_tiled_take(b->tiled, object->point_count, sizeof(wn_tiled_point), &object->points));
    for (size_t i = 0; i < object->point_count; i++) {
        const json_t *x = json_object_get(json_array_get(points, i), "x");
        const json_t *y = json_object_get(json_array_get(points, i), "y");
        if (!json_is_number(x) || !json_is_number(y))
            return wn_bad(b->tiled->load, b->file, 0,
                          "the points of a shape must be pairs of numbers, \"x\" and \"y\"");
        object->points[i] = (wn_tiled_point){json_number_value(x), json_number_value(y)};
    }
    return WEND_OK;
}

static wend_status read_object(wn_builder *b, const json_t *object) {
    static const char *const shapes[] = {
        [WN_ELLIPSE] = "ellipse",   [WN_CAPSULE] = "capsule", [WN_POLYGON] = "polygon",
        [WN_POLYLINE] = "polyline", [WN_POINT] = "point",     [WN_TEXT] = "text"};
    WN_TRY(wn_begin_object(b, ELEMENT(object)));
    for (wn_tiled_shape shape = WN_ELLIPSE; shape <= WN_TEXT; shape++) {
        const json_t *value = json_object_get(object, shapes[shape]);
        if (!json_is_true(value) && !json_array_size(value) && !json_is_object(value)) continue;
        b->object->shape = shape;
        if (json_is_array(value)) WN_TRY(read_points(b, value));
    }
    wn_end_object(b);
    return read_own_properties(b, &b->object->traits, object);
}

static wend_status read_objects(wn_builder *b, const json_t *layer) {
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++)
        WN_TRY(read_object(b, json_array_get(objects, i)));
    return WEND_OK;
}

static wend_status read_tile(wn_builder *b, const json_t *tile) {
    WN_TRY(wn_build_tile(b, ELEMENT(tile)));
    WN_TRY(wn_build_tile_size(b, ELEMENT(tile), "imagewidth", "imageheight"));
    WN_TRY(read_own_properties(b, &b->tile->traits, tile));
    return read_objects(b, json_object_get(tile, "objectgroup"));
}

/* Formerly a tile was under its id in "tiles", in "tileproperties", or in both. */
static wend_status read_keyed_tile(wn_builder *b, const json_t *tileset, const char *key) {
    double id = 0;
    if (!wn_parse_real(key, &id) || id != floor(id) || fabs(id) > INT32_MAX)
        return wn_bad(b->tiled->load, b->file, 0, "\"id\" must be a whole number of 32 bits");
    WN_TRY(read_tile(b, json_object_get(json_object_get(tileset, "tiles"), key)));
    b->tile->id = (int64_t)id;
    return read_properties(b, &b->tile->traits, "",
                           json_object_get(json_object_get(tileset, "tileproperties"), key));
}

static wend_status read_tileset(wn_builder *b, const json_t *tileset) {
    WN_TRY(wn_begin_tileset(b, ELEMENT(tileset)));
    WN_TRY(wn_build_tile_offset(b, ELEMENT(json_object_get(tileset, "tileoffset"))));
    WN_TRY(read_own_properties(b, &b->tileset->traits, tileset));
    json_t *tiles = json_object_get(tileset, "tiles");
    json_t *others = json_object_get(tileset, "tileproperties");
    for (size_t i = 0; i < json_array_size(tiles); i++)
        WN_TRY(read_tile(b, json_array_get(tiles, i)));
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at))
        WN_TRY(read_keyed_tile(b, tileset, json_object_iter_key(at)));
    for (void *at = json_object_iter(others); at; at = json_object_iter_next(others, at))
        if (!json_object_get(tiles, json_object_iter_key(at)))
            WN_TRY(read_keyed_tile(b, tileset, json_object_iter_key(at)));
    return wn_end_tileset(b);
}

static wend_status read_chunk(wn_builder *b, const wn_outline *outline, const json_t *object) {
    wn_chunk chunk;
    WN_TRY(wn_begin_chunk(b, ELEMENT(object), &chunk));
    const json_t *data = json_object_get(object, "data");
    const wn_json_span *span = wn_outline_span(outline, data);
    if (span) {
        chunk.text = span->text + 1; /* between its brackets, an array is CSV */
        chunk.size = span->size - 2;
        chunk.line = span->line;
    } else if (json_is_string(data)) {
        chunk.text = json_string_value(data);
        chunk.size = json_string_length(data);
    }
    return wn_end_chunk(b, chunk);
}

static wend_status read_chunks(wn_builder *b, const wn_outline *outline, const json_t *layer) {
    WN_TRY(wn_build_encoding(b, ELEMENT(layer)));
    const json_t *chunks = json_object_get(layer, "chunks");
    b->tiled->infinite |= json_array_size(chunks) > 0;
    for (size_t i = 0; i < json_array_size(chunks); i++)
        WN_TRY(read_chunk(b, outline, json_array_get(chunks, i)));
    return json_object_get(layer, "data") ? read_chunk(b, outline, layer) : WEND_OK;
}

static wend_status read_layers(wn_builder *b, const wn_outline *outline, const json_t *owner) {
    const wn_tiled_layer *group = b->group;
    const json_t *layers = json_object_get(owner, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = text_of(layer, "type");
        wn_layer_kind kind = WN_TILE_LAYER;
        if (strcmp(type, "group") == 0) kind = WN_GROUP_LAYER;
        else if (strcmp(type, "objectgroup") == 0) kind = WN_OBJECT_LAYER;
        else if (strcmp(type, "tilelayer") != 0 && !json_object_get(layer, "data")) continue;
        WN_TRY(wn_build_layer(b, ELEMENT(layer), kind));
        WN_TRY(read_own_properties(b, &b->layer->traits, layer));
        if (kind == WN_GROUP_LAYER) WN_TRY(read_layers(b, outline, layer));
        else if (kind == WN_TILE_LAYER) WN_TRY(read_chunks(b, outline, layer));
        else WN_TRY(read_objects(b, layer));
        b->group = group;
    }
    return WEND_OK;
}

wend_status wn_parse_tmj(wn_builder *b, const wn_outline *outline) {
    const json_t *root = outline->root;
    const char *type = json_object_get(root, "layers") ? "map" : text_of(root, "type");
    if (*type && strcmp(type, wn_file_kind_name(b->kind)) != 0)
        return wn_bad(b->tiled->load, b->file, 0, "this is a Tiled %.40s, not a Tiled %s%s", type,
                      wn_file_kind_name(b->kind),
                      b->kind == WN_MAP_FILE ? "; open the map that uses it" : "");
    if (b->kind == WN_TILESET_FILE) return read_tileset(b, root);
    if (b->kind == WN_TEMPLATE_FILE) {
        const json_t *tileset = json_object_get(root, "tileset");
        const json_t *object = json_object_get(root, "object");
        if (tileset) WN_TRY(read_tileset(b, tileset));
        return object ? read_object(b, object) : WEND_OK;
    }
    WN_TRY(wn_build_map(b, ELEMENT(root)));
    const json_t *tilesets = json_object_get(root, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        WN_TRY(read_tileset(b, json_array_get(tilesets, i)));
    return read_layers(b, outline, root);
}
