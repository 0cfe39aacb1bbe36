/* The engine for `clear` diagonals to one goal, without breaks or terrain costs. */
#ifndef WN_BREAKS_OCTILE_OCTILE_H
#define WN_BREAKS_OCTILE_OCTILE_H

#include "model/task.h"

void wn_shortest_octile(const wn_task *task);

#endif
