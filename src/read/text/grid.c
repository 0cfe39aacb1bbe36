/* Text maps and tables: a row a line, under a header or not, in one case or many. */
#include <inttypes.h>

#include "base/error.h"
#include "read/text/header.h"
#include "read/text/parsers.h"
#include "read/text/table.h"

/* Whether the next line is the following case's header, where a row should be. This is asked
 * before every row, so it looks at few bytes. */
static bool header_is_next(const wn_sheet *sheet) {
    enum { LONGEST = 24, LONGEST_NUMBER = 10 };
    wn_stream *stream = &sheet->reader->stream;
    size_t size = wn_stream_peek(stream, LONGEST);
    size_t digits = 0;
    while (digits <= LONGEST_NUMBER && wn_is_digit(stream->at[digits])) digits++;
    if (!digits || digits > LONGEST_NUMBER) return false;
    size_t length = wn_line_length(stream->at, size < LONGEST ? size : LONGEST);
    wn_span line = {stream->at, stream->at + length};
    if (length == LONGEST || !wn_header_numbers(line)) return false;
    if (!wn_is_all_symbols(line, sheet->legend, ",;"))
        return wn_header_numbers(line) != sheet->header.cols;
    return wn_is_end_mark(line) && wn_header_numbers(line) != sheet->header.cols &&
           (int64_t)length != sheet->header.cols;
}

static wend_status read_rows(wn_sheet *sheet, const wn_table *table, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    while (!wn_sheet_is_full(sheet) && wn_stream_byte(stream) != WN_END) {
        if (sheet->header.line && header_is_next(sheet)) break;
        WN_TRY(table ? wn_read_table_row(sheet, table, error) : wn_sheet_read_line(sheet, error));
    }
    return WEND_OK;
}

static bool starts_with_digits(wn_span text) {
    wn_span line;
    if (!wn_take_content_line(&text, &line)) return false;
    while (line.at < line.end && !wn_is_digit(*line.at)) line.at++;
    return line.at < line.end;
}

static wend_status apply_header(wend_reader *reader, const wn_header *header, int64_t third,
                                bool digits, const wend_map *map, wend_error *error) {
    const char *meaning = "";
    if (third != WEND_NONE && map->has_start) {
        reader->default_moves = third;
        meaning = " Its third number is the default --moves of exact.";
    } else if (third != WEND_NONE && digits) {
        reader->default_breaks = third;
        meaning = " Its third number is the default --breaks.";
    } else if (third != WEND_NONE) {
        meaning = " Its third number is not used, as the map has neither digits nor a start.";
    }
    return wn_reader_note(reader, error, "Line %" PRId64 " is a header.%s", header->line, meaning);
}

/* After a header's rows comes another header, the end mark or nothing. */
static wend_status check_sequel(const wn_sheet *sheet, wend_error *error) {
    wend_reader *reader = sheet->reader;
    wn_stream *stream = &reader->stream;
    if (!wn_skip_to_content(stream)) return WEND_OK;
    wn_span text = wn_look_ahead(stream);
    reader->has_more = wn_starts_with_header(text, sheet->legend);
    if (reader->has_more) return WEND_OK;
    wn_span line;
    wn_span more;
    if (wn_take_line(&text, &line) && wn_is_end_mark(line)) {
        if (!wn_take_content_line(&text, &more)) return WEND_OK;
        if (wn_header_numbers(line) != sheet->header.cols || wn_header_numbers(more) == 0)
            return wn_reader_note(reader, error,
                                  "Line %" PRId64 " ends the input; what follows is not read.",
                                  stream->line);
    }
    return wn_fail_input(error, stream->name, stream->line,
                         "too many rows: the header on line %" PRId64 " promises %" PRId64
                         ", and this line is not another header",
                         sheet->header.line, sheet->header.rows);
}

wend_status wn_read_grid(wn_sheet *sheet, wend_map **map, wend_error *error) {
    wend_reader *reader = sheet->reader;
    wn_stream *stream = &reader->stream;
    int64_t third = WEND_NONE;
    if (wn_starts_with_header(wn_look_ahead(stream), sheet->legend))
        WN_TRY(wn_read_header(stream, &sheet->header, &third, error));
    wn_span text = wn_look_ahead(stream);
    bool digits = third != WEND_NONE && starts_with_digits(text);

    wn_table table;
    bool is_table = wn_find_table(text, sheet->legend, !sheet->header.line, &table);
    if (!is_table && reader->options->format == WN_FORMAT_TABLE) {
        table = (wn_table){.delimiter = ' '};
        is_table = true;
    }
    reader->format = is_table ? WN_FORMAT_TABLE : WN_FORMAT_TEXT;
    sheet->blanks = is_table ? WN_BLANKS_FIELDS : WN_BLANKS_SPACES;
    if (is_table) WN_TRY(wn_begin_table(reader, &table, error));
    WN_TRY(read_rows(sheet, is_table ? &table : NULL, error));
    WN_TRY(wn_sheet_finish(sheet, map, error));
    if (!sheet->header.line) return WEND_OK;
    WN_TRY(apply_header(reader, &sheet->header, third, digits, *map, error));
    return check_sequel(sheet, error);
}
