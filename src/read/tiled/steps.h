/* From a Tiled file to the map. builder.h parses the file into the model, and load.c then takes
 * the numbered steps in order. After the second, it has policy.c check the options. */
#pragma once

#include "read/tiled/words.h"

/* policy.c: what the options make of each tile and object. The first of these that applies decides:
 *
 *   1. the last entry of `legend` that names it
 *   2. `property` and `shapes`
 *   3. for an object, `layer`
 *   4. for a tile, the legend's "*"
 *   5. for a tile in a layer: a wall, unless `property` or `shapes` is given
 *
 * An object that is named as a start or a goal is never an obstacle. */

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

/* 1. layers.c decides which layers are read, and which one is the grid. `by_tile` is whether
 * options other than "layer" tell walls from floor.
 *
 * Naming tile layers leaves the other tile layers out. Objects count wherever they are, unless a
 * named group has objects of its own, as one floor of a house has. */
void wn_choose_layers(wn_tiled *tiled, bool by_tile);

/* 2. references.c gives each object its tile and what it takes from its template, and reads those
 * of the map's tilesets that the objects or the options need. */
void wn_follow_references(const wn_tiled_policy *policy);

/* 3. paint.c puts the meaning of each tile and object on the cells of the load's map, which has
 * just been begun, and collects the marks. Where several lie on one cell the hardest wins, whatever
 * their order: solid, then wall, then the highest cost. */
void wn_paint_map(wn_tiled_policy *policy);

/* 4. doubts.c refuses a reading that the file itself speaks against, since a route through an
 * obstacle that the options overlooked would pass a level that cannot be finished. paint.c asks it
 * about each tile that is a wall only because no option is given. */
void wn_doubt_tile(const wn_tiled_policy *policy, const wn_thing *thing);
void wn_doubt_map(wn_tiled_policy *policy);

/* 5. marks.c sets the start and the goals that paint.c has added. What is uncertain is left
 * unmarked, and the map says why, so that it can still be solved between ends that the user names.
 */
void wn_add_mark(wn_tiled *tiled, wn_role role, wn_tiled_mark mark);
void wn_place_marks(wn_tiled *tiled);
