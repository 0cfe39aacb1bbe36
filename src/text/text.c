/* Chooses the text format, and reads one map in it. */
#include "base/error.h"
#include "text/cells.h"
#include "text/reader.h"

wend_status wn_text_next(wend_reader *reader, wend_map **map, wend_error *error) {
    wn_stream *stream = &reader->stream;
    wn_legend legend;
    int64_t rows = 0;
    int64_t cols = 0;
    wn_stream_decode(stream);
    WN_TRY(wn_reader_set_format(reader, WN_FORMAT_TEXT, error));
    WN_TRY(wn_options_legend(reader->options, WN_FORMAT_TEXT, &legend, error));
    WN_TRY(wn_stream_number(stream, "the number of rows", 1, WEND_MAX_CELLS, &rows, error));
    WN_TRY(wn_stream_number(stream, "the number of columns", 1, WEND_MAX_CELLS, &cols, error));
    wn_stream_skip_line(stream);
    return wn_read_cells(stream, &legend, rows, cols, &reader->heap.allocator, map, error);
}
