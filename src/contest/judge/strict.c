#include "contest/judge/strict.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "contest/judge/write.h"
#include "shortest/plain.h"

enum { MOST_MEGABYTES = 64 };

wend_status wn_strict_begin(wn_stream *stream, wend_error *error) {
    const size_t most = (size_t)MOST_MEGABYTES << 20;
    if (wn_stream_fill(stream, most) >= most)
        return wn_fail_input(error, stream->name, 0, "a judge's input is under %d MB",
                             MOST_MEGABYTES);
    if (*stream->at == 0xef || *stream->at >= 0xfe)
        return wn_fail_input(error, stream->name, 1,
                             "the input must be plain ASCII, with no byte order mark");
    return WEND_OK;
}

wend_status wn_strict_rows(const wn_stream *stream, int64_t rows, int64_t cols, wend_error *error) {
    wn_stream ahead = *stream;
    wn_stream_skip_line(&ahead);
    for (int64_t row = 0; row < rows && wn_stream_size(&ahead) > 0; row++) {
        int64_t cells = 0;
        for (size_t i = wn_stream_peek_line(&ahead); i-- > 0;)
            cells += ahead.at[i] > ' ' && ahead.at[i] != ',';
        if (cells != cols)
            return wn_fail_input(error, ahead.name, ahead.line,
                                 "this row has %" PRId64 " cell%s, but the header says %" PRId64,
                                 cells, wn_plural(cells), cols);
        wn_stream_skip_line(&ahead);
    }
    return WEND_OK;
}

typedef struct byte_name {
    char text[24];
} byte_name;

static byte_name name_byte(int byte) {
    byte_name name;
    switch (byte) {
    case WN_END: return (byte_name){"the end of the input"};
    case '\n': return (byte_name){"a newline"};
    case '\r': return (byte_name){"a carriage return"};
    case '\t': return (byte_name){"a tab"};
    case ' ': return (byte_name){"a space"};
    default:
        (void)snprintf(name.text, sizeof name.text,
                       byte > ' ' && byte < 0x7f ? "'%c'" : "the byte 0x%02X", byte);
        return name;
    }
}

/* Takes the text from the stream, and releases it. */
static wend_status expect(wn_stream *stream, wn_text *text, bool to_the_end, wend_error *error) {
    wend_status status = text->failed ? wn_fail_memory(error) : WEND_OK;
    int64_t column = 1;
    for (size_t i = 0; status == WEND_OK && i < text->size + to_the_end; i++) {
        int wanted = i < text->size ? text->bytes[i] : WN_END, found = wn_stream_byte(stream);
        if (found != wanted)
            status = wn_fail_input(error, stream->name, stream->line,
                                   "%s at character %" PRId64 ", where the statement has %s",
                                   name_byte(found).text, column, name_byte(wanted).text);
        stream->at += found != WN_END;
        stream->line += found == '\n';
        column = found == '\n' ? 1 : column + 1;
    }
    wn_heap_release(text->heap, text->bytes);
    return status;
}

static wend_status check_range(const wn_judge *judge, const wn_stream *stream, const char *what,
                               int64_t value, wn_range range, wend_error *error) {
    if (value >= range.least && value <= range.most) return WEND_OK;
    return wn_fail_input(error, stream->name, stream->line,
                         "%s is %" PRId64 ", but %s allows %" PRId32 " to %" PRId32, what, value,
                         judge->id, range.least, range.most);
}

static wend_status check_promises(const wn_judge *judge, const wn_case *item,
                                  const wn_stream *stream, wend_error *error) {
    if (judge->ends == WN_ENDS_GIVEN && wn_same_cell(item->start, item->goal))
        return wn_fail_input(error, stream->name, stream->line + 2,
                             "the goal is the start, but %s promises that they differ", judge->id);
    if (judge->ends == WN_ENDS_CORNERS && !wn_is_open(item->map, item->goal))
        return wn_fail_input(error, stream->name,
                             stream->line + (judge->shape == WN_SHAPE_MATRIX ? 0 : item->rows),
                             "the last cell is a wall, but %s promises that it is open", judge->id);
    if (!judge->route_promised) return WEND_OK;
    wn_run run = wn_run_make(NULL, NULL);
    int64_t moves = wn_fewest_moves(&run, item->map, item->start, item->goal, item->number);
    wn_heap_destroy(&run.scratch);
    if (wn_stopped(&run)) return wn_fail_memory(error);
    if (moves != WEND_NONE) return WEND_OK;
    return wn_fail_input(error, stream->name, stream->line,
                         "this map has no route, but %s promises one", judge->id);
}

wend_status wn_strict_case(const wn_judge *judge, const wn_case *item, wn_stream *stream,
                           wend_error *error) {
    int64_t cells = (int64_t)item->rows * item->cols;
    WN_TRY(check_range(judge, stream, "the number of rows", item->rows, judge->side, error));
    WN_TRY(check_range(judge, stream, "the number of columns", item->cols, judge->side, error));
    WN_TRY(check_range(judge, stream, "the number of cells", cells, judge->cells, error));
    if (judge->number_name) {
        wn_stream on_its_line = *stream;
        on_its_line.line += judge->shape == WN_SHAPE_MATRIX;
        wn_range allowed = {judge->number.least, wn_judge_most_number(judge, cells)};
        WN_TRY(check_range(judge, &on_its_line, judge->number_name, item->number, allowed, error));
    }
    WN_TRY(check_promises(judge, item, stream, error));
    wn_text text = {.heap = stream->heap};
    wn_write_case(judge, item, WN_LAYOUT_EXACT, &text);
    return expect(stream, &text, !judge->repeats, error);
}

wend_status wn_strict_ending(const wn_judge *judge, wn_stream *stream, wend_error *error) {
    if (wn_stream_size(stream) == 0)
        return wn_fail_input(error, stream->name, stream->line,
                             "the input ends without its last line, 0 0 0");
    wn_text text = {.heap = stream->heap};
    wn_write_ending(judge, WN_LAYOUT_EXACT, &text);
    return expect(stream, &text, true, error);
}
