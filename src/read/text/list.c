/* A grid is a list of rows, each a list of cells or a string; or it is bare rows, one list after
 * another. Commas are optional, as NumPy prints none. */
#include "read/text/list.h"

#include "base/error.h"
#include "read/text/heading.h"

enum { LONGEST_ITEM = 128 };

static bool comment_is_next(wn_stream *stream, bool among_cells) {
    wn_stream_peek(stream, 4);
    const uint8_t *at = stream->at;
    if (at[0] != '#') return at[0] == '/' && at[1] == '/';
    at += at[1] == ' ' ? 2 : 1;
    return !among_cells || (wn_is_letter(at[0]) && wn_is_letter(at[1]));
}

static void skip_block_comment(wn_stream *stream) {
    for (stream->at += 2; wn_stream_peek(stream, 2) >= 2 && memcmp(stream->at, "*/", 2) != 0;)
        if (!wn_stream_take_line_end(stream)) stream->at++;
    stream->at += wn_min(2, (int64_t)wn_stream_size(stream));
}

int wn_next_token(wn_stream *stream, bool among_cells) {
    for (;;) {
        int byte = wn_stream_byte(stream);
        if (wn_is_blank(byte)) stream->at++;
        else if (wn_is_line_end(byte)) wn_stream_take_line_end(stream);
        else if ((byte == '#' || byte == '/') && comment_is_next(stream, among_cells))
            wn_stream_skip_line(stream);
        else if (byte == '/' && wn_stream_size(stream) > 1 && stream->at[1] == '*')
            skip_block_comment(stream);
        else return byte;
    }
}

wend_status wn_fail_unexpected(wn_stream *stream, const char *wanted, wend_error *error) {
    wn_span text = wn_look_ahead(stream);
    wn_span line;
    if (!wn_take_line(&text, &line))
        return wn_fail_input(error, stream->name, stream->line,
                             "the list is cut short: the input ends where %s should be", wanted);
    return wn_fail_input(error, stream->name, stream->line, "expected %s, not \"%.*s\"", wanted,
                         WN_QUOTED(line));
}

static wn_span peek_item(wn_stream *stream) {
    size_t size = wn_stream_peek(stream, LONGEST_ITEM);
    const uint8_t *end = stream->at + (size < LONGEST_ITEM ? size : LONGEST_ITEM);
    wn_span item = {stream->at, stream->at};
    if (wn_is_quote(*item.at)) {
        for (item.end++; item.end < end && !wn_is_line_end(*item.end);)
            if (*item.end++ == *item.at) break;
        return item;
    }
    while (item.end != end && *item.end > ' ' && *item.end != ',' && *item.end != ';' &&
           !wn_closer_of(*item.end) && !wn_is_closer(*item.end))
        item.end++;
    return item;
}

static wn_span unquoted(wn_span item) {
    bool quoted = wn_span_size(item) >= 2 && wn_is_quote(*item.at) && item.end[-1] == *item.at;
    return (wn_span){item.at + quoted, item.end - quoted};
}

/* The bytes of the escape that starts the text, or 0. JSON writers escape all but ASCII. */
static size_t escape_at(const uint8_t *text, size_t size, uint32_t *code) {
    if (size < 2 || text[0] != '\\') return 0;
    if (text[1] == '\\' || text[1] == '/' || wn_is_quote(text[1])) {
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

static bool item_value(wn_span item, wn_value *value) {
    item = unquoted(item);
    *value = (wn_value){0};
    size_t escaped = escape_at(item.at, wn_span_size(item), &value->code);
    return (escaped && escaped == wn_span_size(item)) || wn_field_value(item, value);
}

static wend_status read_cell(wn_sheet *sheet, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    wn_span item = peek_item(stream);
    if (wn_closer_of(*item.at))
        return wn_fail_input(error, stream->name, stream->line,
                             "the lists are nested too deep: a map is a list of rows of cells");
    if (wn_span_is_empty(item)) return wn_fail_unexpected(stream, "a cell or the row's end", error);
    if (wn_is_word(item, "..."))
        return wn_fail_input(error, stream->name, stream->line,
                             "\"...\" stands for cells that were not printed; save the array with "
                             "numpy.savetxt");
    stream->at = item.end;
    wn_value value;
    if (item_value(item, &value)) return wn_sheet_put(sheet, value, error);
    return wn_sheet_put_field(sheet, unquoted(item), error);
}

static wend_status end_row(wn_sheet *sheet, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    if (!sheet->row.length) return wn_fail_input(error, stream->name, stream->line, "an empty row");
    return wn_sheet_end_row(sheet, error);
}

/* From after a row's opening bracket. A semicolon ends a row too, as in MATLAB. */
static wend_status read_cells(wn_sheet *sheet, int closer, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (int byte; wn_next_token(stream, true) != closer;) {
        wn_span text = {stream->at, stream->end};
        WN_TRY(wn_sheet_put_run(sheet, &text, ',', true, error));
        if (text.at > stream->at) {
            stream->at = text.at;
            continue;
        }
        WN_TRY(read_cell(sheet, error));
        byte = wn_next_token(stream, true);
        stream->at += byte == ',' || byte == ';';
        if (byte == ';' && wn_next_token(stream, true) != closer) WN_TRY(end_row(sheet, error));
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
        if (can_scan && wn_legend_is_in(legend, WN_SET_SIMPLE, *stream->at))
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
        WN_TRY(wn_sheet_put(sheet, (wn_value){.code = code}, error));
    }
}

static wend_status read_rows(wn_sheet *sheet, int closer, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (int byte; (byte = wn_next_token(stream, false)) != closer;) {
        if (wn_is_quote(byte)) {
            WN_TRY(read_string(sheet, error));
        } else if (wn_closer_of(byte)) {
            stream->at++;
            WN_TRY(read_cells(sheet, wn_closer_of(byte), error));
        } else if (wn_is_word(peek_item(stream), "...")) {
            return read_cell(sheet, error);
        } else {
            return wn_fail_unexpected(stream, "a row or the list's end", error);
        }
        stream->at += wn_next_token(stream, false) == ',';
    }
    stream->at += closer != WN_END;
    return WEND_OK;
}

static wend_status read_bare_rows(wn_sheet *sheet, int opener, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (;; stream->at++) {
        WN_TRY(read_cells(sheet, wn_closer_of(opener), error));
        stream->at += wn_next_token(stream, false) == ',';
        if (wn_next_token(stream, false) != opener) return WEND_OK;
    }
}

wend_status wn_read_bare_strings(wn_sheet *sheet, wend_error *error) {
    return read_rows(sheet, WN_END, error);
}

wend_status wn_read_list_rows(wn_sheet *sheet, wn_list_kind kind, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    int opener = *stream->at++;
    if (kind == WN_ROW_LIST) return read_rows(sheet, wn_closer_of(opener), error);
    WN_TRY(read_bare_rows(sheet, opener, error));
    if (sheet->bottom > 1) return WEND_OK;
    return wn_sheet_fail(sheet, error, sheet->first.line,
                         "a flat list does not say where its rows end; give each row its own "
                         "brackets, as in [[0, 1], [1, 0]]");
}

/* Whether the item that is next is a key, with a colon after it. */
static bool key_is_next(wn_stream copy) {
    copy.at = peek_item(&copy).end;
    return copy.at[-1] == ':' || wn_next_token(&copy, true) == ':';
}

/* From after a row's opening bracket. Returns whether the row holds nothing but cells. */
static bool glimpse_row(wn_stream *copy, int64_t *width) {
    for (int byte; (byte = wn_next_token(copy, true)) != WN_END; ++*width) {
        if (wn_is_closer(byte) || byte == ';') return *width > 0;
        wn_span item = peek_item(copy);
        wn_value value;
        bool is_variable = wn_span_size(item) == 1 && *item.at >= 'a' && *item.at <= 'z';
        copy->at = item.end;
        if (copy->at < copy->end && (is_variable || !item_value(item, &value))) return false;
        copy->at += wn_next_token(copy, true) == ',';
    }
    return true;
}

wn_glimpse wn_glimpse_list(wn_stream *stream, const wn_legend *legend) {
    wn_span text = wn_look_ahead(stream);
    wn_stream copy = {.at = text.at + 1, .end = text.end, .ended = true};
    wn_glimpse list = {WN_ROW_LIST, 0, false};
    int byte = wn_next_token(&copy, true);
    if (byte == '}') list.kind = WN_NOT_A_LIST;
    if (byte == WN_END || wn_is_closer(byte)) return list;
    bool is_nested = wn_closer_of(byte);
    if (is_nested) copy.at++;
    if (wn_next_token(&copy, true) == WN_END) return list;
    if (key_is_next(copy)) return (wn_glimpse){WN_NOT_A_LIST, 0, false};
    wn_span item = unquoted(peek_item(&copy));
    uint32_t code = 0;
    size_t first = escape_at(item.at, wn_span_size(item), &code);
    if (!first) first = wn_character_at(item.at, wn_span_size(item), &code);
    if (!is_nested && wn_is_quote(byte) && first < wn_span_size(item)) {
        list.is_literal = !wn_has_words(item, legend);
        return list;
    }
    list.is_literal = glimpse_row(&copy, &list.width);
    bool has_semicolon = wn_stream_byte(&copy) == ';';
    copy.at += wn_stream_byte(&copy) != WN_END;
    if (is_nested) return list;
    copy.at += wn_next_token(&copy, false) == ',';
    byte = wn_next_token(&copy, false);
    list.kind = WN_FLAT_LIST;
    list.is_literal &= has_semicolon || byte == *text.at;
    return list;
}
