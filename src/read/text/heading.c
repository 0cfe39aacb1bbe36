#include "read/text/heading.h"

#include "read/text/cells.h"
#include "read/text/strokes.h"

static bool separates(int byte) { return wn_is_blank(byte) || byte == ',' || byte == ';'; }

bool wn_take_content_line(wn_span *text, wn_span *line) {
    while (wn_take_line(text, line))
        for (const uint8_t *at = line->at; at < line->end; at++)
            if (!separates(*at)) return true;
    return false;
}

bool wn_skip_to_content(wn_stream *stream) {
    for (;;) {
        size_t length = 0;
        while (wn_stream_peek(stream, length + 1) > length && separates(stream->at[length]))
            length++;
        if (length == wn_stream_size(stream)) return false;
        if (!wn_is_line_end(stream->at[length])) return true;
        stream->at += length;
        wn_stream_take_line_end(stream);
    }
}

/* Words are sought near the start of a line, so that a long row costs little. */
bool wn_has_words(wn_span line, const wn_legend *legend) {
    enum { ENOUGH = 200 };
    line = wn_trim(line);
    line.end = line.at + wn_min(ENOUGH, (int64_t)wn_span_size(line));
    if (line.at < line.end && line.end[-1] == '=' && wn_is_letter(*line.at) &&
        !wn_legend_has(legend, '='))
        return true;
    if (wn_take_word(&line, "; ")) return !wn_span_has(line, ';') && !wn_legend_has(legend, ';');
    bool is_comment = wn_take_word(&line, "# ") && !wn_span_has(line, '#');
    bool is_spaced = wn_span_has(line, ' ');
    uint32_t stranger = 0; /* a letter of this word that is not in the legend */
    while (line.at < line.end) {
        if (!stranger && (wn_take_word(&line, "true") || wn_take_word(&line, "false") ||
                          wn_take_word(&line, "nan") || wn_take_word(&line, "inf")))
            continue;
        uint32_t code = 0;
        line.at += wn_character_at(line.at, wn_span_size(line), &code);
        if (stranger && stranger < 128 && wn_is_digit((int)code) && is_spaced) return true; /* V1 */
        if (code < 128 && !wn_is_letter(code)) stranger = 0;
        else if (wn_legend_has(legend, code) || (legend->options->rooms && wn_arms_of(code)))
            continue;
        else if (is_comment || (stranger && code != stranger)) return true;
        else stranger = code;
    }
    return false;
}

int64_t wn_count_characters(wn_span line) {
    int64_t count = 0;
    for (line = wn_trim(line); line.at < line.end; line.at++) count += (*line.at & 0xc0) != 0x80;
    return count;
}

/* To skip a damaged row as a title would be a silent misread. */
static bool has_shape_of(wn_span line, wn_span row, const wn_legend *legend) {
    int delimiter = wn_delimiter_of(row, legend);
    wn_field_tally cells = wn_tally_fields(row, delimiter, legend);
    if (delimiter == ' ' && (cells.words || cells.fields < 2))
        return wn_count_characters(line) == wn_count_characters(row);
    wn_field_tally own = wn_tally_fields(line, delimiter, legend);
    bool is_comment = own.words && wn_take_word(&line, "# ");
    bool is_as_full = own.cells + own.words == cells.cells + cells.words;
    bool is_mostly_cells = own.fields == cells.fields && own.cells - own.unknown >= own.words;
    return !is_comment && (own.cells || own.repeats) && (is_as_full || is_mostly_cells);
}

/* Lines without words that are no rows either: NumPy's comment "# 3 3" above numbers, and the lone
 * N that some judges put above N x N cells. */
static bool is_wordless_title(wn_span line, wn_span below, const wn_legend *legend) {
    wn_span row;
    wn_value side;
    line = wn_trim(line);
    if (wn_take_word(&line, "# ")) {
        while (wn_take_filled_line(&below, &row) && *row.at == '#' && row.at[1] == ' ') continue;
        return !wn_span_has(line, '#') && below.at < below.end && wn_is_digit(*row.at) &&
               !wn_span_has(row, '#') && !wn_span_has(below, '#');
    }
    if (wn_span_size(line) > 5 || !wn_is_digit(*line.at) || *line.at == '0' ||
        !wn_field_value(line, &side) || !wn_take_content_line(&below, &row) ||
        wn_span_size(wn_trim(row)) <= wn_span_size(line))
        return false;
    wn_field_tally cells = wn_tally_fields(row, wn_delimiter_of(row, legend), legend);
    int64_t width = cells.fields > 1 && !cells.words ? cells.fields : wn_count_characters(row);
    return side.code == WN_NUMBER ? side.number == (double)width : side.code - '0' == width;
}

/* Dashes or the like could also be a map's top wall. They are not if the rows below have no such
 * walls, and none of them is as long. */
static bool is_underline(wn_span line, wn_span below, const wn_legend *legend) {
    line = wn_trim(line);
    if (wn_span_size(line) < 3 || (*line.at != '-' && *line.at != '=')) return false;
    for (const uint8_t *at = line.at; at < line.end; at++)
        if (*at != *line.at) return false;
    bool may_be_row = wn_legend_has(legend, *line.at), has_rows = false;
    for (wn_span row; wn_take_content_line(&below, &row); has_rows = true) {
        bool is_table_row = wn_delimiter_of(row, legend) != ' ' && !wn_span_has(row, '|');
        if (!is_table_row && (wn_span_has(row, *line.at) || wn_span_has(row, '|'))) return false;
        if (may_be_row && has_shape_of(line, row, legend)) return false;
    }
    return has_rows;
}

/* Takes the next line off `text` if it is an underline. */
static bool take_underline(wn_span *text, const wn_legend *legend) {
    wn_span below = *text, line;
    if (!wn_take_line(&below, &line) || !is_underline(line, below, legend)) return false;
    *text = below;
    return true;
}

wn_span wn_take_titles(wn_span *text, const wn_legend *legend) {
    wn_span title = {text->at, text->at};
    wn_span rest = *text;
    wn_span row;
    if (legend->options->header == WN_HEADER_NO) return title;
    for (;;) {
        if (!wn_take_content_line(&rest, &row)) return title;
        if (wn_has_words(row, legend)) (void)take_underline(&rest, legend);
        else if (!is_wordless_title(row, rest, legend)) break;
    }
    rest = *text;
    for (wn_span line; wn_take_content_line(&rest, &line) && line.at != row.at;) {
        wn_span below = rest;
        wn_span next;
        bool stands_apart = (wn_has_words(line, legend) && take_underline(&rest, legend)) ||
                            (wn_take_line(&below, &next) && wn_span_is_empty(wn_trim(next)));
        if (!stands_apart && has_shape_of(line, row, legend) &&
            !is_wordless_title(line, rest, legend))
            break;
        title = line;
        *text = rest;
    }
    return title;
}

wend_status wn_skip_titles(wend_reader *reader, const uint8_t *to) {
    wn_stream *stream = &reader->stream;
    if (to == stream->at) return WEND_OK;
    for (wn_span text = {stream->at, to}, line; wn_take_line(&text, &line);) stream->line++;
    stream->at = to;
    return wn_reader_note(reader, "What is above line %lld is skipped as a title.",
                          (long long)stream->line);
}

int wn_header_numbers(wn_span line, double numbers[3]) {
    int count = 0;
    for (line = wn_trim(line); line.at < line.end; count++) {
        bool negative = wn_take_word(&line, "-");
        int64_t value = wn_take_digits(&line, NULL);
        if (count == 3 || value == WEND_NONE) return 0;
        numbers[count] = (double)(negative ? -value : value);
        if (line.at < line.end && !separates(*line.at)) return 0;
        while (line.at < line.end && separates(*line.at)) line.at++;
    }
    return count > 1 ? count : 0;
}

/* Only a map of two or three columns can have a first row that looks like a header. Between commas
 * such a line is a row, and between spaces it is a header if it can be no row. */
wn_certainty wn_starts_with_header(wn_span text, const wn_legend *legend) {
    wn_span line;
    double numbers[3];
    int count = wn_take_content_line(&text, &line) ? wn_header_numbers(line, numbers) : 0;
    wn_header_choice choice = legend->options->header;
    if (!count || choice == WN_HEADER_NO || numbers[0] == 0 || numbers[1] == 0) return WN_IS_NOT;
    int delimiter = wn_delimiter_of(line, legend);
    wn_field_tally own = wn_tally_fields(line, delimiter, legend);
    wn_span below;
    if (!wn_take_content_line(&text, &below)) return own.unknown ? WN_IS : WN_IS_NOT;
    wn_field_tally next = wn_tally_fields(below, wn_delimiter_of(below, legend), legend);
    if (own.fields != next.fields) return WN_IS;
    if (!next.digits && !next.wide) return numbers[0] > 1 || numbers[1] > 1 ? WN_IS : WN_IS_NOT;
    if (numbers[0] < 0 || numbers[1] != (double)next.fields) return WN_IS_NOT;
    if (own.unknown && (delimiter == ' ' || count < own.fields)) return WN_IS;
    int64_t rows = 1;
    bool may_go_on = wn_span_size(text) > WN_LOOK_AHEAD / 2;
    while (wn_take_content_line(&text, &below)) rows++;
    if (may_go_on ? (double)rows > numbers[0] : (double)rows != numbers[0]) return WN_IS_NOT;
    if (choice == WN_HEADER_YES) return WN_IS;
    return delimiter == ' ' ? WN_CANNOT_TELL : WN_IS_NOT;
}

static wend_status read_number(wn_sheet *sheet, const char *what, int64_t least, int64_t most,
                               int64_t *value) {
    while (separates(wn_stream_byte(sheet->stream))) sheet->stream->at++;
    return wn_stream_number(sheet->stream, what, least, most, value, sheet->error);
}

wend_status wn_read_header(wn_sheet *sheet, int64_t *third) {
    wn_stream *stream = sheet->stream;
    wn_header *header = &sheet->header;
    wn_skip_to_content(stream);
    wn_span line = wn_look_at_line(stream);
    double numbers[3];
    int count = wn_header_numbers(line, numbers);
    header->line = stream->line;
    header->indent = wn_trim(line).at - line.at;
    WN_TRY(read_number(sheet, "the header's number of rows", 1, WEND_MAX_CELLS, &header->rows));
    WN_TRY(read_number(sheet, "the header's number of columns", 1, WEND_MAX_CELLS, &header->cols));
    if (count == 3) WN_TRY(read_number(sheet, "the header's third number", 0, INT64_MAX, third));
    WN_TRY(wn_check_input_size(stream, header->line, header->rows, header->cols, sheet->error));
    wn_stream_skip_line(stream);
    return WEND_OK;
}
