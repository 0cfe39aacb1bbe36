/* Tiled's JSON: maps (.tmj) and tilesets (.tsj), also as versions before 1.2 wrote them. */
#include <math.h>
#include <string.h>

#include "read/tiled/document.h"
#include "read/tiled/load.h"

static const char *text_of(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

static double real_of(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

/* Leaves `*whole` as it is when the member is absent. */
static wend_status get_whole(const wn_tiled *tiled, const wn_file *file, const json_t *object,
                             const char *name, int64_t *whole) {
    const json_t *value = json_object_get(object, name);
    if (!value) return WEND_OK;
    return wn_tiled_whole(tiled, file, 0, name,
                          json_is_number(value) ? json_number_value(value) : NAN, whole);
}

static const char *class_of(const json_t *object) {
    return text_of(object, *text_of(object, "class") ? "class" : "type");
}

static wend_status read_property(wn_tiled *tiled, int64_t id, const char *name,
                                 const json_t *value) {
    char text[40] = "";
    if (json_is_number(value) || json_is_boolean(value))
        json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY);
    return wn_tiled_add_property(tiled, id, name,
                                 json_is_string(value) ? json_string_value(value) : text);
}

/* An array of names and values, or formerly an object. */
static wend_status read_properties(wn_tiled *tiled, int64_t id, json_t *properties) {
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        WN_TRY(read_property(tiled, id, text_of(property, "name"),
                             json_object_get(property, "value")));
    }
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at))
        WN_TRY(read_property(tiled, id, json_object_iter_key(at), json_object_iter_value(at)));
    return WEND_OK;
}

/* Formerly, "tiles" and "tileproperties" were objects with the ids as keys. */
static wend_status read_tiles_by_key(wn_tiled *tiled, const wn_file *file, json_t *tiles,
                                     bool are_properties) {
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at)) {
        double key = 0;
        int64_t id = 0;
        if (!wn_parse_real(json_object_iter_key(at), &key)) key = NAN;
        WN_TRY(wn_tiled_whole(tiled, file, 0, "id", key, &id));
        json_t *tile = json_object_iter_value(at);
        WN_TRY(are_properties ? read_properties(tiled, id, tile)
                              : wn_tiled_add_class(tiled, id, class_of(tile)));
    }
    return WEND_OK;
}

static wend_status read_tiles(wn_tiled *tiled, const wn_file *file, const json_t *tileset) {
    json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int64_t id = 0;
        WN_TRY(get_whole(tiled, file, tile, "id", &id));
        WN_TRY(wn_tiled_add_class(tiled, id, class_of(tile)));
        WN_TRY(read_properties(tiled, id, json_object_get(tile, "properties")));
    }
    WN_TRY(read_tiles_by_key(tiled, file, tiles, false));
    return read_tiles_by_key(tiled, file, json_object_get(tileset, "tileproperties"), true);
}

wend_status wn_parse_tsj(wn_tiled *tiled, const wn_file *file) {
    wn_outline outline;
    WN_TRY(wn_outline_parse(tiled->load, file, &outline));
    wend_status status = read_tiles(tiled, file, outline.root);
    json_decref(outline.root);
    return status;
}

static wend_status read_chunk(wn_tiled *tiled, const wn_outline *outline, const json_t *object) {
    wn_chunk chunk = {.width = tiled->width, .height = tiled->height, .text = ""};
    WN_TRY(get_whole(tiled, tiled->file, object, "x", &chunk.x));
    WN_TRY(get_whole(tiled, tiled->file, object, "y", &chunk.y));
    WN_TRY(get_whole(tiled, tiled->file, object, "width", &chunk.width));
    WN_TRY(get_whole(tiled, tiled->file, object, "height", &chunk.height));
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
    return wn_tiled_add_chunk(tiled, chunk);
}

static wend_status read_tile_layer(wn_tiled *tiled, const wn_outline *outline,
                                   const json_t *layer) {
    tiled->last_layer->encoding = text_of(layer, "encoding");
    tiled->last_layer->compression = text_of(layer, "compression");
    const json_t *chunks = json_object_get(layer, "chunks");
    tiled->infinite |= json_array_size(chunks) > 0;
    for (size_t i = 0; i < json_array_size(chunks); i++)
        WN_TRY(read_chunk(tiled, outline, json_array_get(chunks, i)));
    return json_object_get(layer, "data") ? read_chunk(tiled, outline, layer) : WEND_OK;
}

static wend_status read_objects(wn_tiled *tiled, const json_t *objects) {
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        WN_TRY(wn_tiled_add_object(tiled, tiled->last_layer,
                                   (wn_object){.name = text_of(object, "name"),
                                               .class_name = class_of(object),
                                               .x = real_of(object, "x"),
                                               .y = real_of(object, "y"),
                                               .width = real_of(object, "width"),
                                               .height = real_of(object, "height"),
                                               .rotation = real_of(object, "rotation"),
                                               .gid = real_of(object, "gid")}));
    }
    return WEND_OK;
}

static wend_status read_layers(wn_tiled *tiled, const wn_outline *outline, const json_t *owner,
                               const wn_tiled_layer *group) {
    const json_t *layers = json_object_get(owner, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = text_of(layer, "type");
        wn_layer_kind kind = WN_TILE_LAYER;
        if (strcmp(type, "group") == 0) kind = WN_GROUP_LAYER;
        else if (strcmp(type, "objectgroup") == 0) kind = WN_OBJECT_LAYER;
        else if (strcmp(type, "tilelayer") != 0 && !json_object_get(layer, "data")) continue;
        WN_TRY(wn_tiled_add_layer(tiled, (wn_tiled_layer){.group = group,
                                                          .name = text_of(layer, "name"),
                                                          .kind = kind,
                                                          .offset_x = real_of(layer, "offsetx"),
                                                          .offset_y = real_of(layer, "offsety")}));
        if (kind == WN_GROUP_LAYER) WN_TRY(read_layers(tiled, outline, layer, tiled->last_layer));
        else if (kind == WN_TILE_LAYER) WN_TRY(read_tile_layer(tiled, outline, layer));
        else WN_TRY(read_objects(tiled, json_object_get(layer, "objects")));
    }
    return WEND_OK;
}

wend_status wn_load_tmj(wn_load *load, const wn_file *file, const wn_outline *outline) {
    WN_TRY(wn_reader_set_format(load->reader, WN_FORMAT_TILED, load->error));
    const json_t *root = outline->root;
    if (strcmp(text_of(root, "type"), "tileset") == 0)
        return wn_bad(load, file, 0, "this is a Tiled tileset; open the map that uses it");
    wn_tiled tiled = {.load = load,
                      .file = file,
                      .infinite = json_is_true(json_object_get(root, "infinite")),
                      .tile_width = real_of(root, "tilewidth"),
                      .tile_height = real_of(root, "tileheight")};
    WN_TRY(wn_tiled_set_orientation(&tiled, text_of(root, "orientation"), 0));
    WN_TRY(get_whole(&tiled, file, root, "width", &tiled.width));
    WN_TRY(get_whole(&tiled, file, root, "height", &tiled.height));
    const json_t *tilesets = json_object_get(root, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        const json_t *entry = json_array_get(tilesets, i);
        wn_tileset tileset = {.first_gid = 1,
                              .source = text_of(entry, "source"),
                              .alignment = text_of(entry, "objectalignment")};
        WN_TRY(get_whole(&tiled, file, entry, "firstgid", &tileset.first_gid));
        WN_TRY(wn_tiled_add_tileset(&tiled, tileset));
        WN_TRY(read_tiles(&tiled, file, entry));
    }
    WN_TRY(read_layers(&tiled, outline, root, NULL));
    return wn_tiled_build(&tiled);
}
