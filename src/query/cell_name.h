/* The ways to write a cell: "3,5", "x=5,y=3", "x=1.5m,y=-2m", or a character on the map. */
#pragma once

#include "wend/map.h"

typedef enum wn_cell_form {
    WN_CELL_INDICES,
    WN_CELL_AXES,
    WN_CELL_METRES,
    WN_CELL_CHARACTER
} wn_cell_form;

typedef struct wn_cell_name {
    wn_cell_form form;
    wend_cell cell; /* of the first two forms */
    double x;       /* of the first three */
    double y;
    char character[5];
} wn_cell_name;

/* It needs no map, so a mistake is reported before one is read. `rule` is for the messages. */
wend_status wn_parse_cell_name(const char *rule, const char *text, wn_cell_name *name,
                               wend_error *error);

/* The cells that a name stands for, of which a character may have none. They lie in the map or in
 * `name`. */
wend_status wn_find_named_cells(const char *rule, const wend_map *map, wn_cell_name *name,
                                const wend_cell **cells, size_t *count, wend_error *error);
