/* The forms of a CELL: "3,5", "x=5,y=3", "x=1.5m,y=-2m", or a character on the map. */
#ifndef CLI_CELLS_H
#define CLI_CELLS_H

#include "arguments.h"
#include "wend/reader.h"

typedef enum cell_form { CELL_INDICES, CELL_AXES, CELL_METRES, CELL_CHARACTER } cell_form;

typedef struct cell_name {
    cell_form form;
    wend_cell cell;
    double x;
    double y;
} cell_name;

/* Needs no map, so that a mistake is reported before one is read. */
wend_status parse_cell(setting given, cell_name *name, wend_error *error);

/* The cells that --from or --to names: at least one, and for --from no more. They last as long as
 * `reader` stays on this map, and as `name` does. */
wend_status locate_cells(setting given, const wend_map *map, const wend_reader *reader,
                         cell_name *name, const wend_cell **cells, size_t *count,
                         wend_error *error);

#endif
