/* Reads a text map for the page. */
#include "host.h"

/* As in src/model/grid.js. The page refuses a larger map from its header alone. */
enum { MOST_SIDE = 4096 };

/* Writes the first map to the streams "header" (rows, cols, default breaks, default moves, whether
 * more maps follow), "start", "goals", "cells" and "notes", or else writes "error". */
EXPORT("read") void bridge_read(const char *name, const char *text, size_t size);

static int32_t narrow(int64_t number) { return number > INT32_MAX ? INT32_MAX : (int32_t)number; }

static void write_header(const wend_reader *reader, const wend_map *map) {
    int32_t header[] = {wend_map_rows(map), wend_map_cols(map),
                        narrow(wend_reader_default_breaks(reader)),
                        narrow(wend_reader_default_moves(reader)), wend_reader_has_more(reader)};
    host_write("header", header, sizeof header);
    for (size_t i = 0; wend_reader_note(reader, i); i++)
        write_line("notes", wend_reader_note(reader, i));
    if (wend_map_no_corners(map))
        write_line("notes", "The map does not say where both ends are, so drag them into place.");
}

static void write_cells(const wend_map *map) {
    size_t goal_count = 0;
    const wend_cell *goals = wend_map_goals(map, &goal_count);
    host_write("goals", goals, goal_count * sizeof *goals);
    if (wend_map_start(map)) host_write("start", wend_map_start(map), sizeof(wend_cell));
    uint8_t kinds[MOST_SIDE];
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        if (wend_map_copy_row(map, row, kinds, NULL) == WEND_OK)
            host_write("cells", kinds, (size_t)wend_map_cols(map));
}

void bridge_read(const char *name, const char *text, size_t size) {
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_error error;
    if (wend_reader_from_memory(NULL, name, text, size, NULL, &reader, &error) != WEND_OK ||
        wend_reader_next(reader, &map, &error) != WEND_OK) {
        write_line("error", error.message);
    } else if (wend_map_has_costs(map)) {
        write_line("error", "this map has terrain costs, which only the wend command takes");
    } else {
        write_header(reader, map);
        if (wend_map_rows(map) <= MOST_SIDE && wend_map_cols(map) <= MOST_SIDE) write_cells(map);
    }
    wend_map_destroy(map);
    wend_reader_destroy(reader);
}
