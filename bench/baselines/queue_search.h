/* Breadth-first search as a careful game programmer writes it. The level's size is a constant, and
 * its outer wall saves all bounds checks. Each search begins with a copy of an array that has the
 * walls marked, so a neighbour takes one test. It gives no steps. */
#pragma once

#include "../game_levels.h"

enum { UNREACHED = -1, WALL = -2 };

static int32_t blank[CELLS], distances[CELLS], queue[CELLS];

static void prepare_queue_search(void) {
    for (int at = 0; at < CELLS; at++) blank[at] = level[at] ? UNREACHED : WALL;
}

static inline void queue_search(int start, int ways) {
    static const int by[] = {1, -1, SIDE, -SIDE, SIDE + 1, SIDE - 1, 1 - SIDE, -1 - SIDE};
    memcpy(distances, blank, sizeof distances);
    distances[queue[0] = start] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int at = queue[head], distance = distances[at] + 1;
        for (int way = 0; way < ways; way++)
            if (distances[at + by[way]] == UNREACHED)
                distances[queue[tail++] = at + by[way]] = distance;
    }
}
