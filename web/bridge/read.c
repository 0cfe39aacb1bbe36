/* Reads a text map for the page. */
#include "host.h"

/* Writes the first map to the streams "header" (rows, cols, default breaks, default moves, whether
 * more maps follow), "start", "goals", "cells" and "notes", or else writes "error". */
EXPORT("read")
void bridge_read(const char *name, const char *text, size_t size, int32_t most_cells);

static int32_t narrow(int64_t number) { return number > INT32_MAX ? INT32_MAX : (int32_t)number; }

static void write_header(const wend_reader *reader, const wend_map *map) {
    int32_t header[] = {wend_map_rows(map), wend_map_cols(map),
                        narrow(wend_reader_default_breaks(reader)),
                        narrow(wend_reader_default_moves(reader)), wend_reader_has_more(reader)};
    host_write("header", header, sizeof header);
    for (size_t i = 0; wend_reader_note(reader, i); i++) {
        write_text("notes", wend_reader_note(reader, i));
        write_text("notes", "\n");
    }
    if (wend_map_no_corners(map))
        write_text("notes", "The map does not say where both ends are, so drag them into place.\n");
}

static void write_cells(const wend_map *map) {
    size_t goal_count = 0;
    const wend_cell *goals = wend_map_goals(map, &goal_count);
    host_write("goals", goals, goal_count * sizeof *goals);
    if (wend_map_start(map)) host_write("start", wend_map_start(map), sizeof(wend_cell));

    uint8_t kinds[4096];
    size_t held = 0;
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        for (int32_t col = 0; col < wend_map_cols(map); col++) {
            kinds[held++] = (uint8_t)wend_map_kind(map, (wend_cell){row, col});
            if (held < sizeof kinds) continue;
            host_write("cells", kinds, held);
            held = 0;
        }
    host_write("cells", kinds, held);
}

void bridge_read(const char *name, const char *text, size_t size, int32_t most_cells) {
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_error error;
    if (wend_reader_from_memory(NULL, name, text, size, NULL, &reader, &error) != WEND_OK ||
        wend_reader_next(reader, &map, &error) != WEND_OK) {
        write_text("error", error.message);
    } else if (wend_map_has_costs(map)) {
        write_text("error", "this map has terrain costs, which only the wend command takes");
    } else {
        write_header(reader, map);
        if ((int64_t)wend_map_rows(map) * wend_map_cols(map) <= most_cells) write_cells(map);
    }
    wend_map_destroy(map);
    wend_reader_destroy(reader);
}
