/* Refuses a reading that the file itself speaks against. A route through an obstacle that the
 * options overlooked would pass a level that cannot be finished. */
#ifndef WN_READ_TILED_DOUBTS_H
#define WN_READ_TILED_DOUBTS_H

#include "read/tiled/marks.h"
#include "read/tiled/policy.h"

/* For a tile that is a wall only because no option is given. */
wend_status wn_doubt_tile(const wn_tiled_policy *policy, const wn_thing *thing);

/* For the finished map: what no option spoke of, and without options its only layer. */
wend_status wn_doubt_map(wn_tiled_policy *policy, const wn_marks *marks);

#endif
