/* Reads cells as a judge's own program would, without regard to lines. */
#pragma once

#include "grid/map.h"
#include "read/stream.h"
#include "read/text/legend.h"

/* Reads `rows` x `cols` cells, whatever white space and commas lie between, and stops just after
 * the last. Starts and goals become the map's marks, and a second start is an error. Costs are not
 * read. A size that no map can have is an input error. */
wend_status wn_read_cells(wn_stream *stream, const wn_legend *legend, int64_t rows, int64_t cols,
                          const wend_allocator *allocator, wend_map **map, wend_error *error);

/* wn_check_size and the limit on rows, as an input error on `line`. */
wend_status wn_check_input_size(const wn_stream *stream, int64_t line, int64_t rows, int64_t cols,
                                wend_error *error);

wend_status wn_fail_marks(const wn_stream *stream, wend_error *error);

/* Adds one solid row to a map that is being read. `promised` is its header's rows, or 0. Room is
 * made for rows to come as far as the input can hold them, so a false promise costs nothing. */
wend_status wn_add_read_row(wend_map *map, const wn_stream *stream, int64_t promised,
                            wend_error *error);
