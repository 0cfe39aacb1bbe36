/* A Tiled map as its two syntaxes, XML and JSON, both describe it. The tiles of a layer stay
 * encoded until they are needed. No text in the model is NULL; a missing one is "". */
#pragma once

#include "read/file/load.h"

/* A global tile id ("gid") counts through all the tilesets of a map, from 1; 0 is no tile. The
 * bits above the id mirror the tile. */
#define WN_GID_BITS 0x0fffffffU
#define WN_FLIPPED_X 0x80000000U
#define WN_FLIPPED_Y 0x40000000U
#define WN_FLIPPED_DIAGONALLY 0x20000000U

typedef struct wn_tiled_point {
    double x, y;
} wn_tiled_point;

typedef struct wn_property {
    struct wn_property *next;
    const char *name; /* a member of another property is "outer.inner" */
    const char *value;
} wn_property;

/* What the designer wrote on an object, a tile, a tileset or a layer. */
typedef struct wn_traits {
    const char *name;
    const char *class_name;
    wn_property *properties;
} wn_traits;

typedef struct wn_tiled_tile {
    struct wn_tiled_tile *next;
    int64_t id; /* within its tileset */
    wn_traits traits;
    wn_tiled_point size;      /* 0 if it is the tileset's */
    struct wn_object *shapes; /* its collision shapes */
} wn_tiled_tile;

typedef struct wn_tileset {
    wn_traits traits;
    int64_t id_count; /* 0 if the file does not say */
    wn_tiled_point tile_size;
    wn_tiled_point tile_offset;
    bool has_anchor;
    /* The point of a tile object that its position gives; 0,1 is bottom left. */
    wn_tiled_point anchor;
    bool fits_grid;       /* in a layer, its tiles are scaled to one cell */
    wn_tiled_tile *tiles; /* only those that the file describes */
    size_t tile_count;
    const wn_tiled_tile **by_id; /* the same, sorted */
} wn_tileset;

/* A tileset as a map or a template uses it. */
typedef struct wn_tileset_use {
    struct wn_tileset_use *next;
    int64_t first_gid;
    const char *source; /* "" when it is embedded */
    int64_t line;
    const wn_tileset *tileset; /* NULL until its file is read */
} wn_tileset_use;

/* A tile in a layer or on an object. */
typedef struct wn_placed_tile {
    uint32_t gid;              /* with its flags. The id is 0 if only a template has the tileset */
    const wn_tileset *tileset; /* either may be NULL */
    const wn_tiled_tile *tile;
} wn_placed_tile;

/* A rectangle has no name in the file. Each other shape is its place among these. */
#define WN_SHAPE_NAMES "ellipse|capsule|polygon|polyline|point|text"
typedef enum wn_tiled_shape {
    WN_RECTANGLE,
    WN_ELLIPSE,
    WN_CAPSULE,
    WN_POLYGON,
    WN_POLYLINE,
    WN_POINT,
    WN_TEXT
} wn_tiled_shape;

typedef struct wn_object {
    struct wn_object *next;
    int64_t id, line;
    wn_traits traits;
    wn_tiled_point position, size; /* in pixels */
    double rotation;               /* in degrees, clockwise about the position */
    bool has_rotation;
    bool is_tile;
    bool is_doubtful; /* it may be an obstacle, and no option says */
    wn_tiled_shape shape;
    wn_tiled_point *points; /* of a polygon or polyline, from the position */
    size_t point_count;
    wn_placed_tile tile;
    const char *template_source;
    const struct wn_object *template;
} wn_object;

/* A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
typedef struct wn_chunk {
    struct wn_chunk *next;
    int64_t x, y, width, height;
    wn_span text; /* CSV or base64 */
    int64_t line;
} wn_chunk;

typedef enum wn_layer_kind { WN_TILE_LAYER, WN_OBJECT_LAYER, WN_GROUP_LAYER } wn_layer_kind;

typedef struct wn_tiled_layer {
    struct wn_tiled_layer *next; /* in the file, whatever the group */
    const struct wn_tiled_layer *group;
    wn_layer_kind kind;
    wn_traits traits;
    wn_tiled_point offset; /* in pixels on the screen, with those of its groups */
    const char *encoding;
    const char *compression;
    wn_chunk *chunks;
    int64_t shift_cols, shift_rows; /* of a tile layer, once wn_align_layer has set them */
    wn_object *objects;

    bool is_named;    /* by `layer` */
    bool is_chosen;   /* it is named, or lies in a group that is */
    bool is_read;     /* its tiles or objects can be walls */
    bool is_doubtful; /* it is read, and has a tile that looks like an obstacle and is no wall */
    bool lacks_walls; /* its tiles have been read, and all are open */
    /* Whether `property` or `shapes` picks out some of its shapes, and some of its tile objects. */
    bool picks_shapes, picks_tiles;
} wn_tiled_layer;

/* What can have a meaning: a tile in a layer, or an object. Any part may be missing. */
typedef struct wn_thing {
    const wn_tiled_layer *layer;
    const wn_object *object;
    wn_placed_tile tile;
} wn_thing;

/* Of the starts, and of the goals, only those of the highest rank count. */
typedef enum wn_mark_rank { WN_BY_NAME, WN_BY_NAME_IN_CHOSEN_GROUP, WN_BY_LEGEND } wn_mark_rank;

typedef struct wn_tiled_mark {
    wn_thing thing;
    wend_cell cell; /* its row is -1 off the map */
    wn_mark_rank rank;
    bool is_vague;
    const char *word_against; /* by which it may not be the player's, or NULL */
} wn_tiled_mark;

typedef WN_LIST(wn_tiled_mark) wn_mark_list;

typedef struct wn_tiled {
    wn_load *load;
    const wn_file *file;
    bool isometric;
    bool infinite;
    int64_t x, y, width, height; /* in tiles */
    wn_tiled_point tile_size;
    wn_tiled_point skew; /* of an oblique map */
    wn_tileset_use *tilesets;
    wn_tiled_layer *layers;
    const wn_tiled_layer *grid_layer; /* the one whose tiles are the cells, or NULL */
    struct wn_known_file *files;      /* the tilesets and templates that have been read */
    bool has_read_tilesets;
    wn_mark_list starts, goals;

    size_t memory;      /* that the model takes */
    int64_t work;       /* steps taken on shapes, properties and templates */
    int64_t work_spent; /* those of them that the reader's run has counted */
} wn_tiled;

/* Nothing in this folder returns an error: bad input, lack of memory and a stop all escape. */
#define wn_tiled_refuse(tiled, line, ...)                                                          \
    wn_refuse_at((tiled)->load, (tiled)->file, line, __VA_ARGS__)
#define wn_tiled_note(tiled, ...) wn_must_note((tiled)->load, __VA_ARGS__)

/* Zeroed memory for the model. It and the work are bounded, whatever a small file asks for. */
void *wn_tiled_take(wn_tiled *tiled, size_t count, size_t size);
const char *wn_tiled_copy(wn_tiled *tiled, wn_span text);
void wn_tiled_spend(wn_tiled *tiled, int64_t steps);

/* For assertions, once a map is parsed: no text is NULL, a layer's group is a group, only
 * tile layers have chunks and only object layers objects, and each tileset's tiles are sorted. */
bool wn_tiled_is_valid(const wn_tiled *tiled);

/* Sorts a finished tileset's tiles, so that the functions below can find them. */
void wn_index_tiles(wn_tiled *tiled, wn_tileset *tileset);

/* The tileset that holds a gid, or NULL; and its tile. */
const wn_tileset_use *wn_tileset_of(wn_tiled *tiled, const wn_tileset_use *uses, uint32_t gid);
wn_placed_tile wn_tile_of(const wn_tileset_use *use, uint32_t gid);

/* Both at once, for a gid of the map. */
WN_INLINE wn_placed_tile wn_map_tile(wn_tiled *tiled, uint32_t gid) {
    return wn_tile_of(wn_tileset_of(tiled, tiled->tilesets, gid), gid);
}

WN_INLINE wn_thing wn_thing_of(const wn_tiled_layer *layer, const wn_object *object) {
    return (wn_thing){layer, object, object->tile};
}

WN_INLINE bool wn_has_shapes(wn_placed_tile tile) { return tile.tile && tile.tile->shapes; }

/* Whether an object is more than a point or a text. */
bool wn_has_extent(const wn_object *object);

/* For messages: `the object "Spawn"`, or `object 12`. */
wn_phrase wn_label_of(const wn_thing *thing);
