/* A Tiled map as its two syntaxes, XML and JSON, both describe it. The parsers fill it in, and
 * leave the tiles encoded: only the layers that hold the walls are ever decoded. */
#ifndef WN_READ_TILED_DOCUMENT_H
#define WN_READ_TILED_DOCUMENT_H

#include "read/file/load.h"
#include "read/json/outline.h"

enum { WN_GID_BITS = 0x0fffffff }; /* the four above them flip and turn the tile */

typedef enum wn_layer_kind { WN_TILE_LAYER, WN_OBJECT_LAYER, WN_GROUP_LAYER } wn_layer_kind;

/* A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
typedef struct wn_chunk {
    struct wn_chunk *next;
    int64_t x, y, width, height;
    const char *text; /* CSV or base64 */
    size_t size;
    int64_t line;
} wn_chunk;

typedef struct wn_tiled_layer {
    struct wn_tiled_layer *next; /* in the file, whatever the group */
    const struct wn_tiled_layer *group;
    const char *name;
    wn_layer_kind kind;
    double offset_x, offset_y; /* in pixels, with those of its groups */
    const char *encoding;      /* these two may be "" */
    const char *compression;
    wn_chunk *chunks;
    bool chosen;
} wn_tiled_layer;

typedef struct wn_tileset {
    struct wn_tileset *next;
    int64_t first_gid;
    const char *source;    /* "" when it is embedded */
    const char *alignment; /* the point by which its tiles are placed as objects: "topleft" */
    int64_t line;
} wn_tileset;

/* A tile that has the property that makes walls. */
typedef struct wn_wall_tile {
    int64_t gid;
    const wn_tileset *tileset;
} wn_wall_tile;

/* An object as the file gives it. */
typedef struct wn_object {
    const char *name;
    const char *class_name;
    double x, y, width, height, rotation;
    double gid; /* 0 for a shape */
} wn_object;

/* An object that stands for the start or a goal, at its centre in pixels. */
typedef struct wn_marker {
    struct wn_marker *next;
    const char *label;
    bool is_start;
    double x, y;
} wn_marker;

typedef struct wn_tiled {
    wn_load *load;
    const wn_file *file;
    bool isometric;
    bool infinite;
    int64_t x, y, width, height; /* in tiles */
    double tile_width, tile_height;

    wn_tiled_layer *layers;
    wn_tiled_layer *last_layer;
    size_t layer_count;
    wn_marker *markers;
    wn_marker *last_marker;
    size_t marker_count;
    wn_tileset *tilesets;
    size_t tileset_count;
    const wn_tileset *tileset; /* the one being parsed */

    wn_wall_tile *wall_tiles;
    size_t wall_tile_count;
    size_t wall_tile_capacity;
    wn_names properties; /* of all tiles */
    bool property_exists;
} wn_tiled;

/* The parsers (tmx.c, tmj.c). A tileset file is read into tiled->tileset. */
wend_status wn_parse_tsx(wn_tiled *tiled, const wn_file *file);
wend_status wn_parse_tsj(wn_tiled *tiled, const wn_file *file);

/* For the parsers (document.c). Each copies its texts, but for a chunk's. */
wend_status wn_tiled_set_orientation(wn_tiled *tiled, const char *orientation, int64_t line);
wend_status wn_tiled_add_layer(wn_tiled *tiled, wn_tiled_layer layer);
wend_status wn_tiled_add_chunk(wn_tiled *tiled, wn_chunk chunk); /* first of the last layer's */
wend_status wn_tiled_add_tileset(wn_tiled *tiled, wn_tileset tileset);

/* Makes a whole number of an attribute that holds a size, a place or an id. */
wend_status wn_tiled_whole(const wn_tiled *tiled, const wn_file *file, int64_t line,
                           const char *name, double value, int64_t *whole);

/* The option "layer" (layers.c). Sets `chosen` on the tile layers that hold the walls, and lists
 * them in `names`. */
wend_status wn_choose_layers(wn_tiled *tiled, wn_names *names);

/* The option "property" (properties.c). A tile's class counts as the properties "class" and "type".
 * wn_tile_is_wall needs wn_gather_wall_tiles, which reads the external tilesets. */
wend_status wn_tiled_add_property(wn_tiled *tiled, int64_t id, const char *name, const char *value);
wend_status wn_tiled_add_class(wn_tiled *tiled, int64_t id, const char *class_name);
wend_status wn_gather_wall_tiles(wn_tiled *tiled);
bool wn_tile_is_wall(const wn_tiled *tiled, uint32_t gid);

/* Starts and goals (markers.c). */
wend_status wn_tiled_add_object(wn_tiled *tiled, const wn_tiled_layer *layer, wn_object object);
wend_status wn_place_markers(const wn_tiled *tiled);

/* Tiles (tiles.c). The first refuses a chunk whose text is too short for its size, before the map
 * takes memory. The second sets its walls in the wall plane of the map. */
wend_status wn_check_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                           const wn_chunk *chunk);
wend_status wn_decode_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                            const wn_chunk *chunk);

/* Turns the parsed document into the map (build.c). */
wend_status wn_tiled_build(wn_tiled *tiled);

#endif
