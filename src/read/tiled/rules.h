/* What the options make of each tile and object. The first of these that speaks decides:
 *
 *   1. the last rule of --legend that names it
 *   2. --property and --shapes
 *   3. for an object, --layer
 *   4. for a tile, the legend's "*"
 *   5. for a tile in a layer: open after --property or --shapes, else a wall after --layer
 *
 * An object that is named as a start or a goal is never an obstacle. */
#ifndef WN_READ_TILED_RULES_H
#define WN_READ_TILED_RULES_H

#include "read/tiled/model.h"

typedef struct wn_tiled_rules {
    wn_tiled *tiled;
    const wend_read_options *options;
    bool has_test;                      /* --property or --shapes */
    bool has_terrain;                   /* the legend gives more than starts and goals */
    bool is_default;                    /* no option says what the walls are */
    bool opens_tiles;                   /* the legend makes floor of some tile */
    wn_symbol others;                   /* what "*" means */
    const wn_tiled_layer **first_match; /* where each setting first applied, or NULL */
    wn_names undefined;                 /* tiles that the legend has to name, and does not */
} wn_tiled_rules;

wend_status wn_begin_rules(wn_tiled *tiled, wn_tiled_rules *rules);

/* Refuses an option that fits nothing in the file. It needs the layers chosen, and the tilesets. */
wend_status wn_check_rules(wn_tiled_rules *rules);

/* Whether the options speak only of object layers, though the map has tile layers. */
bool wn_are_tiles_passed_over(const wn_tiled_rules *rules);

/* The role is WN_UNDEFINED if no option speaks of the thing. */
wend_status wn_meaning_of(wn_tiled_rules *rules, const wn_thing *thing, wn_symbol *meaning);

/* Whether some option that would change the map has applied to nothing so far. */
bool wn_has_idle_rule(const wn_tiled_rules *rules);

/* Once every thing has had its meaning: refuses what was left without one, and idle options. */
wend_status wn_end_rules(const wn_tiled_rules *rules);

#endif
