/* What the designer wrote on a thing: its properties (properties.c), and what its names say by
 * themselves (words.c). In those names only the letters count, in either case. */
#pragma once

#include "read/tiled/model.h"

enum { WN_MOST_OWNERS = 4 + WN_DEEPEST };

/* Lists those from which a thing takes its properties, nearest first, and returns how many there
 * are: the object, its template, its tile, the tile's tileset, the layer, and the layer's groups.
 */
size_t wn_owners_of(const wn_thing *thing, const wn_traits *owners[WN_MOST_OWNERS]);

/* Whether a value is other than false, no, 0 or empty. */
bool wn_is_true(const char *value);

typedef enum wn_finding { WN_ABSENT, WN_FAILS, WN_HOLDS } wn_finding;

/* `test` is NAME, which holds if the value is true, or NAME=VALUE. Besides the custom properties
 * there are "class" (also "type"), an object's "name", and "layer", the name of the layer. */
wn_finding wn_test_property(wn_tiled *tiled, const wn_thing *thing, wn_span test);

/* An error that lists what there is, unless the test holds for some tile of a tileset, some layer
 * or some object. `option` is "`property`" or "`legend`". */
void wn_require_property(wn_tiled *tiled, wn_span test, const char *option);

/* A start or a goal, by the thing's name or else its class. */
typedef struct wn_mark_word {
    wn_role role;  /* WN_UNDEFINED for neither */
    bool is_vague; /* "end", which may as well be the end of a guard's path */
} wn_mark_word;

wn_mark_word wn_mark_word_of(const wn_thing *thing);

/* For an object that is named as a mark: a word such as "Enemy", on it or its layer, by which the
 * mark may not be the player's. NULL if there is none. */
const char *wn_word_against_mark(wn_tiled *tiled, const wn_thing *thing);

/* What the name of a tile layer says of its tiles. Ground is solid in a game that is seen from the
 * side, and floor in one that is seen from above. */
typedef enum wn_layer_word { WN_OTHER_LAYER, WN_FLOOR, WN_GROUND, WN_BACKGROUND } wn_layer_word;

wn_layer_word wn_layer_word_of(const wn_tiled_layer *layer);

/* Whether a property such as "collides" or "walkable" makes the thing an obstacle or floor. A hint
 * never makes a wall: it is only a reason to ask for an option. */
typedef struct wn_hint {
    const char *word; /* NULL if nothing speaks of collisions */
    bool blocks;
} wn_hint;

wn_hint wn_property_hint(wn_tiled *tiled, const wn_thing *thing);

/* The same, and failing that a name or a class such as "Walls", or a collision shape. */
wn_hint wn_any_hint(wn_tiled *tiled, const wn_thing *thing);

/* How the tilesets that have been read tell obstacles from floor, if they do. */
typedef struct wn_tile_evidence {
    const char *property; /* or NULL */
    bool has_shapes;
    bool has_obstacles; /* by any hint */
} wn_tile_evidence;

void wn_gather_evidence(wn_tiled *tiled, wn_tile_evidence *evidence);
