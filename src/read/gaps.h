/* The gaps in a maze's outer wall, which are its ends when it has no marks. */
#ifndef WN_READ_GAPS_H
#define WN_READ_GAPS_H

#include "read/reader.h"

/* The runs of open cells along the map's border: how many, and the middle of the first two in
 * reading order. Returns -1 for a map that has no outer wall: one with an open corner, or with a
 * side under 3. */
int64_t wn_find_gaps(const wend_map *map, wend_cell gaps[2]);

/* On a map without marks whose border has exactly two gaps, makes them the start and the goal, and
 * adds a note. The map must end at the maze's outer wall, so that no route runs round it. */
wend_status wn_mark_gaps(wend_reader *reader, wend_map *map, wend_error *error);

/* The same for two gaps that are known. */
wend_status wn_mark_ends(wend_reader *reader, wend_map *map, const wend_cell gaps[2],
                         wend_error *error);

#endif
