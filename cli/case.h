/* One map of the file that a command names. */
#pragma once

#include "arguments.h"

typedef struct map_case {
    const arguments *given;
    const wend_reader *reader;
    wend_map *map;
    int64_t number;     /* from 1 */
    double deadline;    /* counted from when its reading began */
    size_t memory_left; /* beside the map */
} map_case;
