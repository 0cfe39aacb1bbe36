/* Text maps and tables: a row a line, under a header or not, in one case or many. */
#include <inttypes.h>

#include "read/text/heading.h"

/* Tabs may indent the rows, if all have as many, and may pad their ends. */
wend_status wn_read_text_row(wn_sheet *sheet) {
    wn_stream *stream = sheet->stream;
    int64_t tabs = 0;
    for (; wn_stream_byte(stream) == '\t'; stream->at++) tabs++;
    bool is_padding = sheet->first.right && tabs != sheet->tabs;
    if (!sheet->first.right) sheet->tabs = tabs;
    for (int byte; (byte = wn_stream_byte(stream)) != WN_END && !wn_is_line_end(byte);) {
        size_t taken = 1;
        uint32_t code = 0;
        is_padding |= byte == '\t';
        if (is_padding && !wn_is_blank(byte))
            return wn_sheet_fail(
                sheet,
                "a tab that neither splits all cells nor indents all rows alike; use spaces");
        if (!is_padding && wn_legend_is_in(sheet->legend, WN_SET_SIMPLE, (uint32_t)byte)) {
            WN_TRY(wn_sheet_put_simple(sheet, stream->at, wn_stream_size(stream), &taken));
        } else if (!is_padding) {
            taken = wn_stream_peek_character(stream, &code);
            WN_TRY(wn_sheet_put(sheet, (wn_value){.code = code}));
        }
        stream->at += taken;
    }
    WN_TRY(wn_sheet_end_row(sheet));
    if (wn_stream_take_line_end(stream) && wn_is_line_end(*stream->at))
        wn_stream_skip_empty_lines(stream);
    return WEND_OK;
}

static bool is_end_mark(wn_span line) {
    double numbers[3] = {0};
    return wn_header_numbers(line, numbers) && numbers[0] == 0 && numbers[1] == 0 &&
           numbers[2] == 0;
}

/* Whether the next case's header or the end mark stands where a row should. This is asked before
 * every row, so it looks at few bytes. */
static bool header_is_next(const wn_sheet *sheet) {
    enum { LONGEST = 24 };
    wn_stream *stream = sheet->stream;
    size_t size = wn_span_size(wn_look_at(stream, LONGEST));
    if (!wn_is_digit(*stream->at)) return false;
    wn_span line = {stream->at, stream->at + wn_line_length(stream->at, size)};
    double numbers[3];
    int count = wn_span_size(line) < LONGEST ? wn_header_numbers(line, numbers) : 0;
    if (!count || count == sheet->header.cols) return false;
    return is_end_mark(line) ||
           wn_tally_fields(line, wn_delimiter_of(line, sheet->legend), sheet->legend).unknown;
}

/* Whether the rows up to the next empty line hold a start. */
static bool has_start(wn_span text, const wn_legend *legend) {
    for (wn_span line; wn_take_line(&text, &line) && !wn_span_is_empty(line);)
        for (; line.at < line.end; line.at++)
            if (*line.at < 128 && legend->ascii[*line.at].role == WN_ROLE_START) return true;
    return false;
}

/* Whether the sheet's rows have one length, and the next two in the look-ahead another. */
static bool has_other_width(const wn_sheet *sheet, const wn_table_layout *table, wn_span text) {
    if (!sheet->row.has_dots || sheet->odd.right || sheet->hole.right) return false;
    const uint8_t *cut = wn_span_size(text) == WN_LOOK_AHEAD ? text.end : NULL;
    int64_t cols = sheet->all.right - sheet->all.left + table->has_labels;
    wn_span line;
    for (int i = 0; i < 2; i++) {
        if (!wn_take_line(&text, &line) || line.end == cut) return false;
        wn_field_tally row = wn_tally_fields(line, table->delimiter, sheet->legend);
        int64_t width = table->delimiter ? row.cells + row.words : wn_count_characters(line);
        if (!width || width == cols) return false;
    }
    return true;
}

/* After an empty line, a title, a second start or rows of another length begin another map. */
static bool another_map_is_next(const wn_sheet *sheet, const wn_table_layout *table) {
    wn_empty_lines choice = sheet->options->empty_lines;
    if (!sheet->last_line || sheet->stream->line == sheet->last_line + 1) return false;
    if (choice ? choice != WN_EMPTY_SPLIT : sheet->part_rows < 2) return false;
    wn_span text = wn_look_ahead(sheet->stream);
    wn_span next = {text.at, text.at + wn_line_length(text.at, wn_span_size(text))};
    wn_span content;
    if (!wn_take_content_line(&next, &content)) return false;
    if (choice || !wn_span_is_empty(wn_take_titles(&text, sheet->legend))) return true;
    return (sheet->has_start && has_start(text, sheet->legend)) ||
           has_other_width(sheet, table, text);
}

static wend_status read_rows(wn_sheet *sheet, const wn_table_layout *table) {
    while (!wn_sheet_is_full(sheet) && wn_stream_byte(sheet->stream) != WN_END) {
        if (sheet->header.line && header_is_next(sheet)) break;
        sheet->reader->has_more = !sheet->header.line && another_map_is_next(sheet, table);
        if (sheet->reader->has_more) break;
        WN_TRY(table->delimiter ? wn_read_table_row(sheet, table) : wn_read_text_row(sheet));
    }
    return WEND_OK;
}

static bool starts_with_digits(wn_span text) {
    wn_span line;
    if (!wn_take_content_line(&text, &line)) return false;
    while (line.at < line.end && !wn_is_digit(*line.at)) line.at++;
    return line.at < line.end;
}

static wend_status apply_third_number(wend_reader *reader, int64_t third, bool digits,
                                      const wend_map *map) {
    if (third == WEND_NONE) return WEND_OK;
    if (map->has_start) reader->default_moves = third;
    else if (digits) reader->default_breaks = third;
    if (map->has_start || digits) return WEND_OK;
    return wn_reader_note(
        reader,
        "The header's third number is not used, as the map has neither digits nor a start.");
}

/* After a header's rows comes another header, the end mark or nothing. */
static wend_status check_sequel(const wn_sheet *sheet) {
    wend_reader *reader = sheet->reader;
    wn_stream *stream = &reader->stream;
    if (!wn_skip_to_content(stream)) return WEND_OK;
    wn_span text = wn_look_ahead(stream);
    reader->has_more = wn_starts_with_header(text, sheet->legend) != WN_IS_NOT;
    if (reader->has_more) return WEND_OK;
    wn_span line, more;
    bool is_end = wn_take_line(&text, &line) && is_end_mark(line);
    if (is_end) {
        if (!wn_take_content_line(&text, &more)) return WEND_OK;
        if (!wn_is_digit(*wn_trim(more).at)) /* or else "0 0" may be where a route starts */
            return wn_reader_note(
                reader, "Line %" PRId64 " ends the input; what follows is not read.", stream->line);
    }
    return wn_sheet_fail(sheet,
                         "too many rows: the header on line %" PRId64 " promises %" PRId64
                         ", and this line is not another header%s",
                         sheet->header.line, sheet->header.rows,
                         is_end ? ", nor the end, as more numbers follow" : "");
}

/* The look-ahead in whole lines, if it has any. A wide table gets a longer one, to show its first
 * few rows. */
static wn_span look_at_lines(wn_stream *stream) {
    enum { ENOUGH_LINES = 8, LONGEST = 1 << 20 };
    wn_span text = wn_look_ahead(stream);
    size_t most = WN_LOOK_AHEAD;
    for (bool is_split = wn_span_has(text, ',') || wn_span_has(text, ';') ||
                         wn_span_has(text, '\t');
         wn_span_size(text) == most; most *= 4) {
        wn_span rest = text, line = {text.at, text.at};
        int lines = 0;
        while (wn_take_line(&rest, &line)) lines++;
        if (lines > ENOUGH_LINES || !is_split || most == LONGEST)
            return lines > 2 ? (wn_span){text.at, line.at} : text;
        text = wn_look_at(stream, 4 * most);
    }
    return text;
}

/* Takes all that stands above the rows, and finds how they are split. */
static wend_status read_heading(wn_sheet *sheet, wn_table_layout *table, int64_t *third) {
    wn_stream *stream = sheet->stream;
    table->delimiter = wn_take_declared_delimiter(stream);
    wn_span text = look_at_lines(stream);
    wn_span title = wn_take_titles(&text, sheet->legend);
    WN_TRY(wn_skip_titles(sheet->reader, text.at));
    wn_certainty has_header = wn_starts_with_header(text, sheet->legend);
    if (has_header == WN_CANNOT_TELL && wn_skip_to_content(stream))
        return wn_sheet_fail(sheet, "this line could be the first row, or a header that gives the "
                                    "rows and columns; give `header='no'` or `header='yes'`");
    if (has_header == WN_IS) {
        WN_TRY(wn_read_header(sheet, third));
        text = look_at_lines(stream);
    }
    wn_span rows = text, names;
    if (!has_header && sheet->options->header == WN_HEADER_YES && wn_span_is_empty(title))
        wn_take_content_line(&rows, &names);
    if (!table->delimiter) table->delimiter = wn_find_delimiter(sheet, rows);
    return has_header == WN_IS ? WEND_OK : wn_skip_column_names(sheet, title, text, table);
}

/* The last of the walls '-' and '+' in these first rows, if they have another obstacle too; or 0.
 */
static int find_likely_floor(wn_span text, const wn_legend *legend) {
    enum { ENOUGH = 256 };
    int likely = 0;
    bool has_other = false;
    for (const uint8_t *at = text.at; at < text.end && at < text.at + ENOUGH; at++) {
        if (wn_kind_of(wn_legend_find(legend, *at).role) == WEND_OPEN) continue;
        if (*at == '-' || *at == '+') likely = *at;
        else has_other |= *at != '|';
    }
    return has_other && !legend->names_obstacles ? likely : 0;
}

wend_status wn_read_grid(wn_sheet *sheet, wend_map **map) {
    wend_reader *reader = sheet->reader;
    wn_table_layout table = {0};
    int64_t third = WEND_NONE;
    WN_TRY(read_heading(sheet, &table, &third));
    bool digits = third != WEND_NONE && starts_with_digits(wn_look_ahead(&reader->stream));
    int likely_floor = find_likely_floor(wn_look_ahead(&reader->stream), sheet->legend);
    reader->format = table.delimiter ? WN_FORMAT_TABLE : WN_FORMAT_TEXT;
    sheet->has_lines = true;
    sheet->has_fields = table.delimiter;
    WN_TRY(read_rows(sheet, &table));
    WN_TRY(wn_sheet_finish(sheet, map));
    if (likely_floor && !sheet->has_floor &&
        wend_map_count(*map, WEND_OPEN) <= (int64_t)sheet->marks.count + sheet->features)
        return wn_sheet_fail_at(
            sheet, sheet->first.line,
            "the map has no floor, as '%c' is a wall; give `open='%c'`, or else `wall='%c'`",
            likely_floor, likely_floor, likely_floor);
    if (!sheet->header.line) return WEND_OK;
    WN_TRY(apply_third_number(reader, third, digits, *map));
    return check_sequel(sheet);
}
