/* The search for maps with few loops, which maze.c explains. */
#pragma once

#include "shortest/plain/maze/lattice.h"

enum { WN_MAZE_MOST_BREAKS = 127 };

/* It is right with any lattice, and on any map. */
wn_plain_outcome wn_search_maze(wn_plain *search, wn_lattice lattice);
