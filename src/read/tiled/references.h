/* The files that a map names: tilesets and templates. */
#ifndef WN_READ_TILED_REFERENCES_H
#define WN_READ_TILED_REFERENCES_H

#include "read/tiled/model.h"

/* Gives each object its tile, and what it takes from its template. The map's tilesets are read only
 * if some object is a tile. */
wend_status wn_complete_objects(wn_tiled *tiled);

/* Reads those of the map's tilesets that have not been read. */
wend_status wn_read_tilesets(wn_tiled *tiled);

/* The same, but one whose file does not exist stays unread, with a note. */
wend_status wn_read_tilesets_at_hand(wn_tiled *tiled);

#endif
