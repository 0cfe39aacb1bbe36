/* Chooses the text format, and reads one map in it. */
#include "read/text/sheet.h"

#define ROW(id, name, aliases, options, test, parser) [WN_FORMAT_##id] = {test, parser},
static const struct {
    bool (*test)(wn_span text, const wn_legend *legend);
    wend_status (*parse)(wn_sheet *sheet, wend_map **map);
} formats[WN_FORMATS] = {WN_TEXT_FORMATS(ROW)[WN_FORMAT_JSON] = {NULL, wn_read_list}};

static wend_status choose_format(wend_reader *reader) {
    wn_stream *stream = &reader->stream;
    wn_format format = reader->format ? reader->format : reader->options->format;
    if (format && !formats[format].parse)
        return wn_fail(&reader->failure, WEND_ERROR_UNSUPPORTED,
                       "the format %s needs a reader from libwend-formats",
                       wend_format_name(format));
    wn_stream_decode(stream);
    wn_stream_skip_empty_lines(stream);
    wn_span text = wn_look_ahead(stream);
    if (wn_span_has(text, 0)) {
        int64_t number = stream->line;
        for (wn_span line; wn_take_line(&text, &line) && !wn_span_has(line, 0);) number++;
        return wn_reader_fail(reader, number, WN_HAS_A_NUL);
    }
    WN_TRY(wn_make_legend(reader, WN_FORMAT_TEXT));
    for (wn_format each = 0; !format && each < WN_FORMATS; each++)
        if (formats[each].test && formats[each].test(text, reader->legend)) format = each;
    if (!format) return wn_reader_set_format(reader, WN_FORMAT_TEXT);
    WN_TRY(wn_make_legend(reader, format));
    return wn_reader_set_format(reader, format);
}

wend_status wn_text_next(wend_reader *reader, wend_map **map) {
    if (!reader->maps_read) WN_TRY(choose_format(reader));
    wn_sheet sheet = wn_sheet_make(reader);
    wend_status status = formats[reader->format].parse(&sheet, map);
    if (status == WEND_ERROR_INPUT && sheet.unknowns.count) status = wn_sheet_check_values(&sheet);
    wn_sheet_destroy(&sheet);
    return status == WEND_OK ? wn_mark_gaps(reader, *map) : status;
}
