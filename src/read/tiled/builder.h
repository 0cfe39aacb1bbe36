/* Builds the model from the elements of one file. The XML and JSON parsers only find the elements;
 * what their attributes mean is decided here, once for both. */
#ifndef WN_READ_TILED_BUILDER_H
#define WN_READ_TILED_BUILDER_H

#include "read/tiled/model.h"

/* An element's attributes in XML, or its members in JSON. */
typedef struct wn_element {
    const void *source;
    const char *(*text)(const void *source, const char *name); /* "" if it is absent */
    /* False if it is absent. What is there but is no number gives NaN. */
    bool (*number)(const void *source, const char *name, double *value);
    int64_t line;
} wn_element;

typedef enum wn_file_kind { WN_MAP_FILE, WN_TILESET_FILE, WN_TEMPLATE_FILE } wn_file_kind;

/* Start it with the first three fields, and zeros. */
typedef struct wn_builder {
    wn_tiled *tiled;
    const wn_file *file;
    wn_file_kind kind;

    /* The latest of each. A parser sets `group` back when it leaves one. */
    wn_tileset_use *tilesets; /* and all before it */
    wn_tileset *tileset;
    wn_tiled_tile *tile; /* NULL once its tileset ends */
    const wn_tiled_layer *group;
    wn_tiled_layer *layer;
    wn_object *object;
    size_t tileset_count, layer_count;
} wn_builder;

/* "map", "tileset" or "template". */
const char *wn_file_kind_name(wn_file_kind kind);

wend_status wn_build_map(wn_builder *b, const wn_element *element);
wend_status wn_build_layer(wn_builder *b, const wn_element *element, wn_layer_kind kind);
wend_status wn_build_encoding(wn_builder *b, const wn_element *element);

/* The first gives a chunk its place, and the second adds it once the parser has given it text. */
wend_status wn_begin_chunk(wn_builder *b, const wn_element *element, wn_chunk *chunk);
wend_status wn_end_chunk(wn_builder *b, wn_chunk chunk);

wend_status wn_begin_tileset(wn_builder *b, const wn_element *element);
wend_status wn_build_tile_offset(wn_builder *b, const wn_element *element);
wend_status wn_build_tile(wn_builder *b, const wn_element *element);
wend_status wn_build_tile_size(wn_builder *b, const wn_element *element, const char *width,
                               const char *height);
wend_status wn_end_tileset(wn_builder *b);

/* The parser sets b->object's shape and points between these two. */
wend_status wn_begin_object(wn_builder *b, const wn_element *element);
void wn_end_object(wn_builder *b);

/* `outer` is the name of the property that holds this one, or "". The new one comes first. */
wend_status wn_build_property(wn_builder *b, wn_traits *owner, const char *outer, const char *name,
                              const char *value);

#endif
