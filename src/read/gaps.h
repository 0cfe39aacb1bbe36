/* The gaps in a maze's outer wall, which are its ends when it has no marks. */
#ifndef WN_READ_GAPS_H
#define WN_READ_GAPS_H

#include "read/reader.h"

/* Gives a map with an outer wall the ends that it lacks, if it has just one unmarked gap for each.
 * Otherwise it keeps that map from taking its corners, which are walls. The map must end at its
 * outer wall, so that no route runs round it. */
wend_status wn_mark_gaps(wend_reader *reader, wend_map *map);

/* Makes two gaps the start and the goal, as assumed marks, and adds a note. */
wend_status wn_mark_ends(wend_reader *reader, wend_map *map, const wend_cell gaps[2],
                         wend_error *error);

#endif
