/* From a Tiled file to the map. builder.h parses the file into the model, and load.c then takes
 * these steps in order. Between the second and the third, policy.h checks the options. */
#ifndef WN_READ_TILED_STEPS_H
#define WN_READ_TILED_STEPS_H

#include "read/tiled/policy.h"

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

#endif
