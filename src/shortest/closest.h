/* For `nearest`: the cells in reach that are closest to a goal that is out of reach. */
#pragma once

#include "shortest/shortest.h"

/* A clear plane for wn_mark_reach, with a row more above and below. NULL if the run has stopped. */
uint64_t *wn_take_reach_plane(const wn_task *task);

/* Lists the marked cells that tie as the closest in a straight line, in reading order unless they
 * are goals, and releases the plane. False means that the run has stopped. */
bool wn_find_closest(const wn_task *task, uint64_t *plane, wn_word_range marked, wn_cells *closest);
