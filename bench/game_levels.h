/* Levels of the kind that games generate, as 1 for open and 0 for a wall. Each has walls all round.
 */
#pragma once

#include <stdint.h>
#include <string.h>

#include "random.h"

enum { SIDE = 200, CELLS = SIDE * SIDE };

static uint8_t level[CELLS];

/* Opens the rectangle between two cells. */
static void dig(int from, int to) {
    int rows[] = {from / SIDE, to / SIDE}, cols[] = {from % SIDE, to % SIDE};
    int top = rows[0] > rows[1], left = cols[0] > cols[1];
    for (int row = rows[top]; row <= rows[!top]; row++)
        for (int col = cols[left]; col <= cols[!left]; col++) level[row * SIDE + col] = 1;
}

static void scatter_walls(int percent) {
    for (int row = 1; row < SIDE - 1; row++)
        for (int col = 1; col < SIDE - 1; col++) level[row * SIDE + col] = below(100) >= percent;
}

/* Rooms of 4 to 13 cells a side, each joined to the one before by a corridor with one bend. */
static void make_dungeon(void) {
    for (int room = 0, last = 0; room < 80; room++) {
        int height = 4 + below(10), width = 4 + below(10);
        int corner = (1 + below(SIDE - 1 - height)) * SIDE + 1 + below(SIDE - 1 - width);
        int centre = corner + height / 2 * SIDE + width / 2;
        dig(corner, corner + (height - 1) * SIDE + width - 1);
        int bend = last / SIDE * SIDE + centre % SIDE;
        if (room) dig(last, bend), dig(bend, centre);
        last = centre;
    }
}

/* Noise that is smoothed by the vote of each cell's neighbours. */
static void make_cave(void) {
    static uint8_t before[CELLS];
    scatter_walls(43);
    for (int pass = 0; pass < 4; pass++) {
        memcpy(before, level, CELLS);
        for (int row = 1; row < SIDE - 1; row++)
            for (int at = row * SIDE + 1; at < row * SIDE + SIDE - 1; at++) {
                int open = 0;
                for (int i = 0; i < 9; i++) open += before[at + (i / 3 - 1) * SIDE + i % 3 - 1];
                level[at] = open >= 5;
            }
    }
}

static void make_level(const char *family, uint64_t seed) {
    state = seed;
    memset(level, 0, CELLS);
    if (strcmp(family, "dungeon") == 0) make_dungeon();
    else if (strcmp(family, "cave") == 0) make_cave();
    else scatter_walls(2);
}
