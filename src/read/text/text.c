/* Chooses the text format, and reads one map in it. */
#include "base/error.h"
#include "read/text/parsers.h"

static wend_status make_legend(wend_reader *reader, wn_format format, wend_error *error) {
    if (!reader->legend) reader->legend = wn_heap_take(&reader->heap, 1, sizeof *reader->legend);
    if (!reader->legend) return wn_fail_memory(error);
    return wn_options_legend(reader->options, format, reader->legend, error);
}

/* For formats in which a space can only be a cell. */
static void make_blank_open(wn_legend *legend) {
    wn_symbol space = legend->ascii[' '];
    if (space.role == WN_ROLE_BLANK) space.role = WN_ROLE_OPEN;
    wn_legend_set(legend, ' ', space);
}

/* Tables are told from text maps later, after any header. */
static wn_format detect(wn_span text, const wn_legend *legend) {
    if (wn_is_movingai(text)) return WN_FORMAT_MOVINGAI;
    if (wn_is_list(text, legend)) return WN_FORMAT_LIST;
    return wn_is_rooms(text) ? WN_FORMAT_ROOMS : WN_FORMAT_TEXT;
}

static wend_status begin(wend_reader *reader, wend_error *error) {
    wn_stream *stream = &reader->stream;
    wn_format format = reader->options->format;
    if (format > WN_FORMAT_TEXT && format != WN_FORMAT_JSON)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                       "the format %s needs a reader from libwend-formats", wn_format_name(format));
    wn_stream_decode(stream);
    wn_stream_skip_empty_lines(stream);
    wn_span text = wn_look_ahead(stream);
    if (wn_span_has(text, 0)) {
        int64_t number = stream->line;
        for (wn_span line; wn_take_line(&text, &line) && !wn_span_has(line, 0);) number++;
        return wn_fail_input(error, stream->name, number,
                             "a NUL byte: this is a binary file, not a text map");
    }
    WN_TRY(make_legend(reader, WN_FORMAT_TEXT, error));
    if (format == WN_FORMAT_DETECT) format = detect(text, reader->legend);
    if (format == WN_FORMAT_JSON) format = WN_FORMAT_LIST;
    if (format == WN_FORMAT_MOVINGAI) WN_TRY(make_legend(reader, format, error));
    if (format == WN_FORMAT_LIST || format == WN_FORMAT_ROOMS) make_blank_open(reader->legend);
    return wn_reader_set_format(reader, format, error);
}

static wend_status parse(wn_sheet *sheet, wend_map **map, wend_error *error) {
    switch (sheet->reader->format) {
    case WN_FORMAT_LIST: return wn_read_list(sheet, map, error);
    case WN_FORMAT_ROOMS: return wn_read_rooms(sheet, map, error);
    case WN_FORMAT_MOVINGAI: return wn_read_movingai(sheet, map, error);
    default: return wn_read_grid(sheet, map, error);
    }
}

wend_status wn_text_next(wend_reader *reader, wend_map **map, wend_error *error) {
    if (!reader->maps_read) WN_TRY(begin(reader, error));
    wn_sheet sheet = wn_sheet_make(reader);
    wend_status status = parse(&sheet, map, error);
    wn_sheet_destroy(&sheet);
    return status;
}
