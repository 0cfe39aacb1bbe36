/* What the options make of each tile and object. The first of these that applies decides:
 *
 *   1. the last entry of `legend` that names it
 *   2. `property` and `shapes`
 *   3. for an object, `layer`
 *   4. for a tile, the legend's "*"
 *   5. for a tile in a layer: a wall, unless `property` or `shapes` is given
 *
 * An object that is named as a start or a goal is never an obstacle. */
#ifndef WN_READ_TILED_POLICY_H
#define WN_READ_TILED_POLICY_H

#include "read/tiled/words.h"

typedef struct wn_tiled_policy {
    wn_tiled *tiled;
    const wend_read_options *options;
    bool has_test;    /* `property` or `shapes` */
    bool has_terrain; /* the legend gives more than starts and goals */
    bool is_default;  /* no option says what the walls are */
    bool opens_tiles; /* the legend makes floor of some tile */
    wn_symbol others; /* what "*" means */
    wn_tile_evidence evidence;
    const wn_tiled_layer **first_match; /* where each option first applied, or NULL */
    wn_names undefined;                 /* tiles that the legend has to name, and does not */
} wn_tiled_policy;

wn_tiled_policy wn_begin_policy(wn_tiled *tiled);

/* Refuses an option that fits nothing in the file. It needs the layers chosen, and the tilesets. */
void wn_check_policy(wn_tiled_policy *policy);

/* Whether the options speak only of object layers, though the map has tile layers. */
bool wn_are_tiles_passed_over(const wn_tiled_policy *policy);

/* The `property` or `shapes` that picks out the thing, wherever it lies, or NULL. */
const wn_given_option *wn_test_that_holds(wn_tiled_policy *policy, const wn_thing *thing);

/* The role is WN_UNDEFINED if no option speaks of the thing. In a layer that is not read, the
 * legend can only make it a mark or call it open. */
wn_symbol wn_meaning_of(wn_tiled_policy *policy, const wn_thing *thing);

/* How a message names an option. */
const char *wn_text_of_option(const wn_given_option *given);

/* Whether some option that would change the map has applied to nothing so far. */
bool wn_has_idle_option(const wn_tiled_policy *policy);

/* Once every thing has had its meaning: refuses what was left without one, and idle options. */
void wn_end_policy(const wn_tiled_policy *policy);

#endif
