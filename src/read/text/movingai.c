/* The maps of the Moving AI benchmarks: the lines "type octile", "height N", "width M" and "map",
 * and then the rows. */
#include <inttypes.h>

#include "read/text/cells.h"
#include "read/text/sheet.h"

static bool take_key(wn_span *line, const char *key) {
    wn_span rest = *line;
    if (!wn_take_word(&rest, key) || wn_span_is_empty(rest) || !wn_is_blank(*rest.at)) return false;
    *line = wn_trim(rest);
    return true;
}

bool wn_is_movingai(wn_span text, const wn_legend *legend) {
    (void)legend;
    wn_span line;
    if (!wn_take_filled_line(&text, &line) || !take_key(&line, "type")) return false;
    return wn_is_word(line, "octile") || (wn_take_filled_line(&text, &line) &&
                                          (take_key(&line, "height") || take_key(&line, "width")));
}

static wend_status read_size(wn_sheet *sheet, wn_span value, const char *what, int64_t *size) {
    if (*size) return wn_sheet_fail(sheet, "%s is given twice", what);
    sheet->stream->at = value.at;
    WN_TRY(wn_stream_number(sheet->stream, what, 1, WEND_MAX_CELLS, size, sheet->error));
    wn_span rest = wn_trim(wn_look_at_line(sheet->stream));
    if (wn_span_is_empty(rest)) return WEND_OK;
    return wn_sheet_fail(sheet, "\"%.*s\" follows %s", WN_QUOTED(rest), what);
}

static wend_status read_header(wn_sheet *sheet) {
    wn_stream *stream = sheet->stream;
    wn_header *header = &sheet->header;
    for (;; wn_stream_skip_line(stream)) {
        if (wn_stream_skip_space(stream) == WN_END)
            return wn_sheet_fail(sheet,
                                 "the input ends before the line \"map\" of a Moving AI map");
        wn_span line = wn_trim(wn_look_at_line(stream));
        if (!header->line) header->line = stream->line;
        if (wn_is_word(line, "map")) break;
        if (take_key(&line, "height")) WN_TRY(read_size(sheet, line, "the height", &header->rows));
        else if (take_key(&line, "width"))
            WN_TRY(read_size(sheet, line, "the width", &header->cols));
        else if (!take_key(&line, "type"))
            return wn_sheet_fail(
                sheet, "a Moving AI header has the lines type, height, width and map, not \"%.*s\"",
                WN_QUOTED(line));
    }
    if (!header->rows || !header->cols)
        return wn_sheet_fail(sheet, "the header gives no %s", header->rows ? "width" : "height");
    WN_TRY(wn_check_input_size(stream, header->line, header->rows, header->cols, sheet->error));
    wn_stream_skip_line(stream);
    return WEND_OK;
}

wend_status wn_read_movingai(wn_sheet *sheet, wend_map **map) {
    WN_TRY(read_header(sheet));
    sheet->row.has_dots = true; /* so that no row may be short */
    while (!wn_sheet_is_full(sheet) && wn_stream_byte(sheet->stream) != WN_END)
        WN_TRY(wn_read_text_row(sheet));
    if (sheet->hole.right)
        return wn_sheet_fail_at(sheet, sheet->hole.line, "a space is no cell of a Moving AI map");
    WN_TRY(wn_sheet_finish(sheet, map));
    if (wn_stream_skip_space(sheet->stream) != WN_END)
        return wn_sheet_fail(sheet, "too many rows: the header promises %" PRId64,
                             sheet->header.rows);
    return WEND_OK;
}
