/* Puts the meaning of each tile and object on the cells. Where several lie on one cell the hardest
 * wins, whatever their order: solid, then wall, then the highest cost. */
#ifndef WN_READ_TILED_PAINT_H
#define WN_READ_TILED_PAINT_H

#include "read/tiled/marks.h"
#include "read/tiled/policy.h"

/* Fills in the load's map, which has just been begun, and collects the marks. */
wend_status wn_paint_map(wn_tiled_policy *policy, wn_marks *marks);

#endif
