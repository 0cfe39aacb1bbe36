/* Which layers are read: the option "layer". */
#ifndef WN_READ_TILED_LAYERS_H
#define WN_READ_TILED_LAYERS_H

#include "read/tiled/model.h"

/* Sets the flags of each layer, and the map's grid layer. `by_tile` is whether other options tell
 * walls from floor.
 *
 * Naming tile layers leaves the other tile layers out. Objects count wherever they are, unless a
 * named group has objects of its own, as one floor of a house has. */
wend_status wn_choose_layers(wn_tiled *tiled, bool by_tile);

#endif
