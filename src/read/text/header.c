#include "read/text/header.h"

#include "base/error.h"
#include "read/text/cells.h"

static bool separates(int byte) { return wn_is_blank(byte) || byte == ',' || byte == ';'; }

static bool take_token(wn_span *line, wn_span *token) {
    while (line->at < line->end && separates(*line->at)) line->at++;
    token->at = line->at;
    while (line->at < line->end && !separates(*line->at)) line->at++;
    token->end = line->at;
    return !wn_span_is_empty(*token);
}

int wn_header_numbers(wn_span line) {
    int count = 0;
    line = wn_trim(line);
    while (line.at < line.end) {
        line.at += *line.at == '-';
        const uint8_t *first = line.at;
        while (line.at < line.end && wn_is_digit(*line.at)) line.at++;
        if (line.at == first || (line.at < line.end && !separates(*line.at)) || ++count > 3)
            return 0;
        while (line.at < line.end && separates(*line.at)) line.at++;
    }
    return count > 1 ? count : 0;
}

static bool has_only(wn_span line, int highest_digit) {
    for (; line.at < line.end; line.at++)
        if (!separates(*line.at) && (*line.at < '0' || *line.at > highest_digit)) return false;
    return true;
}

bool wn_is_end_mark(wn_span line) { return wn_header_numbers(line) && has_only(line, '0'); }

bool wn_take_content_line(wn_span *text, wn_span *line) {
    while (wn_take_line(text, line))
        if (!has_only(*line, 0)) return true;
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

/* A line, measured in each of the ways in which it could be a row. */
typedef struct outline {
    int64_t tokens;
    int64_t characters; /* of the tokens */
    int64_t delimiters;
    int64_t length;
} outline;

static outline outline_of(wn_span line) {
    while (line.at < line.end && line.end[-1] == ' ') line.end--;
    outline shape = {0};
    bool between = true;
    for (; line.at < line.end; line.at++) {
        if ((*line.at & 0xc0) == 0x80) continue;
        shape.length++;
        shape.tokens += between && !separates(*line.at);
        between = separates(*line.at);
        shape.characters += !between;
        shape.delimiters += between && *line.at != ' ';
    }
    return shape;
}

/* The first two numbers, as far as they can matter here. */
static void sizes_in(wn_span line, int64_t sizes[2]) {
    wn_span token;
    for (int i = 0; i < 2; i++) {
        sizes[i] = 0;
        for (take_token(&line, &token); token.at < token.end; token.at++)
            sizes[i] = wn_min(WEND_MAX_CELLS, 10 * sizes[i] + *token.at - '0');
    }
}

bool wn_starts_with_header(wn_span text, const wn_legend *legend) {
    wn_span line;
    wn_span below;
    if (!wn_take_content_line(&text, &line) || !wn_header_numbers(line)) return false;
    if (!has_only(line, '9')) return true;
    bool binary = has_only(line, '1');
    outline first = outline_of(line);
    bool single = first.tokens == first.characters;
    bool has_below = wn_take_content_line(&text, &below);
    outline next = has_below ? outline_of(below) : (outline){0};
    int64_t sizes[2];
    sizes_in(line, sizes);
    bool has_cells = sizes[0] && sizes[1];
    /* Neither reading can succeed, so this only picks the likelier error. */
    if (!wn_is_all_symbols(line, legend, ",;"))
        return has_cells || !single || next.tokens != first.tokens;
    if (!has_cells) return false;
    if (!has_below) return !single;

    int64_t cells = next.tokens > 1 ? next.tokens : next.characters;
    if (!binary && cells == sizes[1]) return true;
    if (single &&
        (cells == first.tokens || (first.delimiters && next.delimiters == first.delimiters)))
        return false;
    bool spaces_are_floor = next.length == first.length && !first.delimiters && cells != sizes[1] &&
                            (wn_span_has(below, '0') || wn_span_has(below, '1'));
    return !spaces_are_floor;
}

static wend_status read_number(wn_stream *stream, const char *what, int64_t least, int64_t most,
                               int64_t *value, wend_error *error) {
    while (separates(wn_stream_byte(stream))) stream->at++;
    return wn_stream_number(stream, what, least, most, value, error);
}

wend_status wn_read_header(wn_stream *stream, wn_header *header, int64_t *third,
                           wend_error *error) {
    wn_skip_to_content(stream);
    int numbers = wn_header_numbers(wn_look_at_line(stream));
    header->line = stream->line;
    *third = WEND_NONE;
    WN_TRY(read_number(stream, "the header's number of rows", 1, WEND_MAX_CELLS, &header->rows,
                       error));
    WN_TRY(read_number(stream, "the header's number of columns", 1, WEND_MAX_CELLS, &header->cols,
                       error));
    if (numbers == 3)
        WN_TRY(read_number(stream, "the header's third number", 0, INT64_MAX, third, error));
    WN_TRY(wn_check_input_size(stream, header->line, header->rows, header->cols, error));
    wn_stream_skip_line(stream);
    return WEND_OK;
}
