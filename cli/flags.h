/* The flags that several commands share. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "commands.h"

extern const flag flag_from, flag_to;
extern const flag flag_breaks, flag_moves, flag_diagonal, flag_break_cost;
extern const flag flag_nearest, flag_by_moves;
extern const flag flag_time_limit, flag_memory_limit, flag_jobs;
extern const flag flag_json, flag_no_route;

/* Each of these is the read option of the same name. */
extern const flag flag_format, flag_open, flag_wall, flag_solid, flag_cost;
extern const flag flag_legend, flag_costs, flag_header, flag_empty_lines;
extern const flag flag_layer, flag_property, flag_shapes, flag_unknown, flag_clearance, flag_pixels;

#define READING_FLAGS                                                                              \
    &flag_format, &flag_open, &flag_wall, &flag_solid, &flag_cost, &flag_legend, &flag_costs,      \
        &flag_header, &flag_empty_lines, &flag_layer, &flag_property, &flag_shapes, &flag_unknown, \
        &flag_clearance, &flag_pixels

bool is_reading_flag(const flag *candidate);

#endif
