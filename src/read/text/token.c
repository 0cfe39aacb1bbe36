/* The pieces that lists are made of, in any of the languages that they are pasted from. */
#include "read/text/list.h"

/* A '#' is a cell if a comma follows it, or if its row closes on the same line. */
static bool comment_is_next(wn_stream *stream, bool among_cells) {
    size_t size = wn_span_size(wn_look_at(stream, WN_LONGEST_ITEM));
    const uint8_t *at = stream->at;
    if (at[0] != '#' || !among_cells) return at[0] == '#' || (size > 1 && at[1] == '/');
    if (size > 1 && at[1] == ',') return false;
    for (size_t i = 1; i < size && !wn_is_closer(at[i]); i++)
        if (wn_is_line_end(at[i]) || wn_closer_of(at[i]) ||
            (wn_is_letter(at[i]) && wn_is_letter(at[i - 1])))
            return true;
    return false;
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

wend_status wn_fail_unexpected(const wn_sheet *sheet, const char *wanted) {
    wn_span text = wn_look_ahead(sheet->stream);
    wn_span line;
    if (!wn_take_line(&text, &line))
        return wn_sheet_fail(sheet, "the list is cut short: the input ends where %s should be",
                             wanted);
    return wn_sheet_fail(sheet, "expected %s, not \"%.*s\"", wanted, WN_QUOTED(line));
}

wn_span wn_peek_item(wn_stream *stream) {
    const uint8_t *end = wn_look_at(stream, WN_LONGEST_ITEM).end;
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

wn_span wn_unquoted(wn_span item) {
    bool quoted = wn_span_size(item) >= 2 && wn_is_quote(*item.at) && item.end[-1] == *item.at;
    return (wn_span){item.at + quoted, item.end - quoted};
}

size_t wn_escape_at(const uint8_t *text, size_t size, uint32_t *code) {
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
    bool pair = value >> 10 == 0xd800 >> 10 && size >= 12 && wn_escape_at(text + 6, 6, &low) &&
                low >> 10 == 0xdc00 >> 10;
    *code = pair ? 0x10000 + ((value & 0x3ff) << 10 | (low & 0x3ff)) : value;
    return pair ? 12 : 6;
}

bool wn_item_value(wn_span item, wn_value *value) {
    item = wn_unquoted(item);
    *value = (wn_value){0};
    size_t escaped = wn_escape_at(item.at, wn_span_size(item), &value->code);
    return (escaped && escaped == wn_span_size(item)) || wn_field_value(item, value);
}
