/* Builds the model from the elements of one file, which has either of Tiled's two syntaxes. tmx.c
 * passes on the elements of its XML. tmj.c turns JSON into the elements that the same file would
 * have in XML. So what they mean is decided here, once for both. */
#pragma once

#include "read/json/tree.h"
#include "read/tiled/model.h"

/* What an element is. One that is unknown, or out of its place, is skipped with all that is in it.
 */
// clang-format off
typedef enum wn_tag {
    WN_TAG_ROOT, WN_TAG_SKIPPED, WN_TAG_MAP, WN_TAG_GROUP, WN_TAG_LAYER, WN_TAG_DATA, WN_TAG_CHUNK,
    WN_TAG_CELL, WN_TAG_OBJECTS, WN_TAG_OBJECT, WN_TAG_SHAPE, WN_TAG_TEMPLATE, WN_TAG_TILESET,
    WN_TAG_TILEOFFSET, WN_TAG_TILE, WN_TAG_IMAGE, WN_TAG_SHAPES, WN_TAG_PROPERTIES, WN_TAG_PROPERTY
} wn_tag;
// clang-format on

/* An element that has been opened and not yet closed. */
typedef struct wn_element {
    wn_tag tag;
    wn_traits *owner;      /* of the properties in it */
    wn_property *property; /* that it is, or lies in */
} wn_element;

/* Start it with the first four fields, and zeros. */
typedef struct wn_builder {
    wn_tiled *tiled;
    const wn_file *file;
    const char *kind;          /* of the file: "map", "tileset" or "template" */
    const wn_json_value *root; /* NULL for XML. The chunks of a map point into its tree */

    wn_element open[WN_DEEPEST + 1];
    int depth;
    const char *const *attributes; /* these two are those of the element being opened */
    int64_t line;

    /* The latest of each */
    wn_tileset_use *tilesets; /* and all before it */
    wn_tileset *tileset;
    wn_tiled_tile *tile; /* NULL once its tileset ends */
    const wn_tiled_layer *group;
    wn_tiled_layer *layer;
    wn_chunk chunk;
    wn_object *object;
    size_t tileset_count, layer_count;
} wn_builder;

#define wn_builder_refuse(b, ...) wn_refuse_at((b)->tiled->load, (b)->file, (b)->line, __VA_ARGS__)

/* `attributes` are names and values in turn, and then NULL. The parser gives a shape its points. */
void wn_open_element(wn_builder *b, const char *name, const char *const *attributes, int64_t line);

/* `text` is what stood in the element. That of a layer's data is kept, and not copied. */
void wn_close_element(wn_builder *b, wn_span text);

/* An attribute of the element being opened, or "". */
const char *wn_attribute(const wn_builder *b, const char *name);

WN_INLINE wn_tag wn_open_tag(const wn_builder *b) { return b->open[b->depth].tag; }

/* The two parsers. The second has the form that wn_catch takes. */
void wn_parse_tmx(wn_builder *b);
void wn_parse_tmj(void *builder);
