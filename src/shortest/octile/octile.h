/* The engine for `clear` diagonals to one goal, without breaks or terrain costs. */
#ifndef WN_SHORTEST_OCTILE_OCTILE_H
#define WN_SHORTEST_OCTILE_OCTILE_H

#include "query/task.h"

void wn_shortest_octile(const wn_task *task);

#endif
