/* Remembers how a breadth-first search came to each of its labels, in one byte a label.
 *
 * Each label of a level has a bit for each of its eight hops, which is set if that hop made a label
 * of the next level. Those are kept in the order of their bits. So if the 5th set bit of a level is
 * bit 19, the 5th label of the next came from label 2 by heading 3. */
#pragma once

#include "base/run.h"

typedef struct wn_maze_trail {
    WN_LIST(uint8_t) hops;
    WN_LIST(uint32_t) level_sizes;
} wn_maze_trail;

/* The clear bytes of one more level. NULL means that the run has stopped. */
uint8_t *wn_maze_trail_add_level(wn_maze_trail *trail, wn_run *run, size_t labels);

/* Removes the last level, and returns the place in it of the bit that made this label. */
size_t wn_maze_trail_step_back(wn_maze_trail *trail, size_t label);
