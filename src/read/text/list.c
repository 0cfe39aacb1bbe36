/* Grids as programs write and print them: Python's lists and tuples, NumPy's arrays, C's braces.
 *
 * A grid is a list of rows, each a list of cells or a string; or it is bare rows, one list after
 * another. Commas are optional, as NumPy prints none. */
#include <string.h>

#include "base/error.h"
#include "read/text/field.h"
#include "read/text/parsers.h"

enum { LONGEST_ITEM = 128 };

static int closer_of(int byte) {
    return byte == '[' ? ']' : (byte == '(' ? ')' : (byte == '{' ? '}' : 0));
}
static bool is_closer(int byte) { return byte == ']' || byte == ')' || byte == '}'; }
static bool is_quote(int byte) { return byte == '"' || byte == '\''; }
static bool is_name(int byte) {
    return wn_is_letter((uint32_t)byte) || wn_is_digit(byte) || byte == '_' || byte == '.';
}

static bool is_preamble(wn_span line, const wn_legend *legend) {
    if (wn_take_word(&line, "import ") || wn_take_word(&line, "from ")) return true;
    return (wn_take_word(&line, "#") || wn_take_word(&line, "//")) &&
           !wn_is_all_symbols(line, legend, "");
}

static void skip_white(wn_span *text) {
    while (text->at < text->end && (wn_is_blank(*text->at) || wn_is_line_end(*text->at)))
        text->at++;
}

/* The grid's opening bracket, past imports, comments, "grid =" and "np.array(", or NULL. */
static const uint8_t *find_opening(wn_span text, const wn_legend *legend) {
    wn_span rest = text;
    wn_span line;
    do {
        if (!wn_take_filled_line(&rest, &line)) return NULL;
    } while (is_preamble(line, legend));
    const uint8_t *equals = memchr(line.at, '=', wn_span_size(line));
    text.at = equals && !closer_of(*line.at) ? equals + 1 : line.at;
    skip_white(&text);
    wn_span name = {text.at, text.at};
    while (name.end < text.end && is_name(*name.end)) name.end++;
    if (!wn_span_is_empty(name)) {
        text.at = name.end;
        if (!wn_is_letter(*name.at) || !wn_take_word(&text, "(")) return NULL;
        skip_white(&text);
    }
    return text.at < text.end && closer_of(*text.at) ? text.at : NULL;
}

/* A row in quotes with no list round it, as copied from a program or saved in one column. */
static bool starts_with_string(wn_span text, const wn_legend *legend) {
    wn_span line;
    if (!wn_take_filled_line(&text, &line) || !is_quote(*line.at) ||
        wn_legend_has(legend, *line.at))
        return false;
    line.end -= line.end[-1] == ',';
    if (wn_span_size(line) < 2 || line.end[-1] != *line.at) return false;
    wn_span inside = {line.at + 1, line.end - 1};
    uint32_t code = 0;
    return !wn_span_is_empty(inside) && !wn_field_symbol(inside, &code) &&
           wn_is_all_symbols(inside, legend, "");
}

bool wn_is_list(wn_span text, const wn_legend *legend) {
    if (starts_with_string(text, legend)) return true;
    text.at = find_opening(text, legend);
    if (!text.at || wn_legend_has(legend, *text.at)) return false;
    /* A title may be in brackets too, but begins with a word. */
    text.at++;
    skip_white(&text);
    return wn_span_size(text) < 2 || !wn_is_letter(text.at[0]) || !wn_is_letter(text.at[1]) ||
           wn_take_word(&text, "true") || wn_take_word(&text, "false");
}

/* Among cells, where '#' may be one, a comment needs a word after it. */
static bool comment_is_next(wn_stream *stream, bool among_cells) {
    wn_stream_peek(stream, 4);
    const uint8_t *at = stream->at;
    if (at[0] != '#') return at[0] == '/' && at[1] == '/';
    at += at[1] == ' ' ? 2 : 1;
    return !among_cells || (wn_is_letter(at[0]) && wn_is_letter(at[1]));
}

/* Skips white space and comments, and returns the byte after them. */
static int next_byte(wn_stream *stream, bool among_cells) {
    for (;;) {
        int byte = wn_stream_byte(stream);
        if (wn_is_blank(byte)) stream->at++;
        else if (wn_is_line_end(byte)) wn_stream_take_line_end(stream);
        else if ((byte == '#' || byte == '/') && comment_is_next(stream, among_cells))
            wn_stream_skip_line(stream);
        else return byte;
    }
}

static wend_status fail_unexpected(wn_stream *stream, const char *wanted, wend_error *error) {
    wn_span text = wn_look_ahead(stream);
    wn_span line;
    if (!wn_take_line(&text, &line))
        return wn_fail_input(error, stream->name, stream->line,
                             "the list is cut short: the input ends where %s should be", wanted);
    return wn_fail_input(error, stream->name, stream->line, "expected %s, not \"%.*s\"", wanted,
                         WN_QUOTED(line));
}

/* The item at the front of the stream, with its quotes if it has them. */
static wn_span peek_item(wn_stream *stream) {
    size_t size = wn_stream_peek(stream, LONGEST_ITEM);
    const uint8_t *end = stream->at + (size < LONGEST_ITEM ? size : LONGEST_ITEM);
    wn_span item = {stream->at, stream->at};
    if (is_quote(*item.at)) {
        for (item.end++; item.end < end && !wn_is_line_end(*item.end);)
            if (*item.end++ == *item.at) break;
        return item;
    }
    while (item.end != end && *item.end > ' ' && *item.end != ',' && *item.end != ';' &&
           !closer_of(*item.end) && !is_closer(*item.end))
        item.end++;
    return item;
}

static wn_span unquoted(wn_span item) {
    bool quoted = wn_span_size(item) >= 2 && is_quote(*item.at) && item.end[-1] == *item.at;
    return (wn_span){item.at + quoted, item.end - quoted};
}

/* The bytes of the escape that starts the text, or 0. JSON writers escape all but ASCII. */
static size_t escape_at(const uint8_t *text, size_t size, uint32_t *code) {
    if (size < 2 || text[0] != '\\') return 0;
    if (text[1] == '\\' || text[1] == '/' || is_quote(text[1])) {
        *code = text[1];
        return 2;
    }
    if (size < 6 || text[1] != 'u') return 0;
    uint32_t value = 0;
    for (size_t at = 2; at < 6; at++) {
        int letter = (text[at] | ' ') - 'a';
        if (!wn_is_digit(text[at]) && (letter < 0 || letter > 5)) return 0;
        value = 16 * value + (uint32_t)(wn_is_digit(text[at]) ? text[at] - '0' : 10 + letter);
    }
    uint32_t low = 0;
    bool pair = value >> 10 == 0xd800 >> 10 && size >= 12 && escape_at(text + 6, 6, &low) &&
                low >> 10 == 0xdc00 >> 10;
    *code = pair ? 0x10000 + ((value & 0x3ff) << 10 | (low & 0x3ff)) : value;
    return pair ? 12 : 6;
}

static wend_status read_cell(wn_sheet *sheet, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    wn_span item = peek_item(stream);
    if (closer_of(*item.at))
        return wn_fail_input(error, stream->name, stream->line,
                             "the lists are nested too deep: a map is a list of rows of cells");
    if (wn_span_is_empty(item)) return fail_unexpected(stream, "a cell or the row's end", error);
    if (wn_is_word(item, "..."))
        return wn_fail_input(error, stream->name, stream->line,
                             "\"...\" stands for cells that were not printed; save the array with "
                             "numpy.savetxt");
    stream->at = item.end;
    item = unquoted(item);
    uint32_t code = 0;
    size_t escaped = escape_at(item.at, wn_span_size(item), &code);
    if (escaped && escaped == wn_span_size(item)) return wn_sheet_put(sheet, code, error);
    return wn_sheet_put_field(sheet, item, error);
}

static wend_status end_row(wn_sheet *sheet, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    if (!sheet->row.length) return wn_fail_input(error, stream->name, stream->line, "an empty row");
    return wn_sheet_end_row(sheet, error);
}

/* From after a row's opening bracket. A semicolon ends a row too, as in MATLAB. */
static wend_status read_cells(wn_sheet *sheet, int closer, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (int byte; next_byte(stream, true) != closer;) {
        wn_span text = {stream->at, stream->end};
        WN_TRY(wn_sheet_put_run(sheet, &text, ',', true, error));
        if (text.at > stream->at) {
            stream->at = text.at;
            continue;
        }
        WN_TRY(read_cell(sheet, error));
        byte = next_byte(stream, true);
        stream->at += byte == ',' || byte == ';';
        if (byte == ';' && next_byte(stream, true) != closer) WN_TRY(end_row(sheet, error));
    }
    stream->at++;
    return end_row(sheet, error);
}

static wend_status read_string(wn_sheet *sheet, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    uint32_t quote = *stream->at++;
    const wn_legend *legend = sheet->legend;
    bool can_scan = !wn_legend_has(legend, quote) && !wn_legend_has(legend, '\\');
    for (;;) {
        size_t taken = 0;
        if (can_scan && wn_legend_is_simple(legend, *stream->at))
            WN_TRY(wn_sheet_put_simple(sheet, stream->at, wn_stream_size(stream), &taken, error));
        stream->at += taken;
        uint32_t code = 0;
        size_t bytes = wn_stream_peek_character(stream, &code);
        if (!bytes || wn_is_line_end((int)code))
            return wn_fail_input(error, stream->name, stream->line,
                                 "a string has no closing quote");
        size_t ahead = code == '\\' ? wn_stream_peek(stream, LONGEST_ITEM) : 0;
        size_t escaped = escape_at(stream->at, ahead, &code);
        stream->at += escaped ? escaped : bytes;
        if (code == quote && !escaped) return end_row(sheet, error);
        WN_TRY(wn_sheet_put(sheet, code, error));
    }
}

static wend_status read_rows(wn_sheet *sheet, int closer, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (int byte; (byte = next_byte(stream, false)) != closer;) {
        if (is_quote(byte)) {
            WN_TRY(read_string(sheet, error));
        } else if (closer_of(byte)) {
            stream->at++;
            WN_TRY(read_cells(sheet, closer_of(byte), error));
        } else if (wn_is_word(peek_item(stream), "...")) {
            return read_cell(sheet, error);
        } else {
            return fail_unexpected(stream, "a row or the list's end", error);
        }
        stream->at += next_byte(stream, false) == ',';
    }
    stream->at += closer != WN_END;
    return WEND_OK;
}

static wend_status read_bare_rows(wn_sheet *sheet, int opener, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (;; stream->at++) {
        WN_TRY(read_cells(sheet, closer_of(opener), error));
        stream->at += next_byte(stream, false) == ',';
        if (next_byte(stream, false) != opener) return WEND_OK;
    }
}

/* What may follow the grid: the end of a call or statement, and "dtype=int" or "k = 1". */
static wend_status read_ending(wend_reader *reader, wend_error *error) {
    wn_stream *stream = &reader->stream;
    for (int byte; (byte = next_byte(stream, false)) != WN_END;) {
        if (byte == ')' || byte == ',' || byte == ';') {
            stream->at++;
            continue;
        }
        wn_span line = wn_look_at_line(stream);
        wn_span rest = line;
        while (rest.at < rest.end && is_name(*rest.at)) rest.at++;
        wn_span name = {line.at, rest.at};
        rest = wn_trim(rest);
        if (wn_span_is_empty(name) || !wn_take_word(&rest, "="))
            return fail_unexpected(stream, "nothing after the list", error);
        if (!wn_is_word(name, "dtype") && !wn_is_word(name, "shape"))
            WN_TRY(wn_reader_note(reader, error, "\"%.*s\", after the list, is not used.",
                                  WN_QUOTED(line)));
        wn_stream_skip_line(stream);
    }
    return WEND_OK;
}

static bool holds_rows(wn_stream *stream) {
    int byte = next_byte(stream, true);
    uint32_t code = 0;
    wn_span item = unquoted(peek_item(stream));
    return closer_of(byte) || is_closer(byte) ||
           (is_quote(byte) &&
            wn_character_at(item.at, wn_span_size(item), &code) < wn_span_size(item));
}

wend_status wn_read_list(wn_sheet *sheet, wend_map **map, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    if (starts_with_string(wn_look_ahead(stream), sheet->legend)) {
        WN_TRY(read_rows(sheet, WN_END, error));
        return wn_sheet_finish(sheet, map, error);
    }
    const uint8_t *opening = find_opening(wn_look_ahead(stream), sheet->legend);
    if (!opening) return fail_unexpected(stream, "a list such as [[0, 1], [1, 0]]", error);
    for (; stream->at < opening; stream->at++)
        stream->line += *stream->at == '\n' || (*stream->at == '\r' && stream->at[1] != '\n');
    sheet->reader->line = stream->line;
    int opener = *stream->at++;
    if (holds_rows(stream)) {
        WN_TRY(read_rows(sheet, closer_of(opener), error));
    } else {
        WN_TRY(read_bare_rows(sheet, opener, error));
        if (sheet->filled_rows == 1)
            WN_TRY(wn_reader_note(sheet->reader, error, "A flat list is read as one row."));
    }
    WN_TRY(read_ending(sheet->reader, error));
    return wn_sheet_finish(sheet, map, error);
}
