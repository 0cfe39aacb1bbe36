/* Checks an input against its statement. There is one way to write each case, so a case that was
 * read leniently is written again, and compared with the bytes that it came from. */
#include <inttypes.h>

#include "base/error.h"
#include "contest/cases/cases.h"
#include "grid/map.h"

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
        for (size_t i = wn_span_size(wn_look_at_line(&ahead)); i-- > 0;)
            cells += ahead.at[i] > ' ' && ahead.at[i] != ',';
        if (cells != cols)
            return wn_fail_input(error, ahead.name, ahead.line,
                                 "this row has %" PRId64 " cell%s, but the header says %" PRId64,
                                 cells, wn_plural(cells), cols);
        wn_stream_skip_line(&ahead);
    }
    return WEND_OK;
}

static wn_phrase name_byte(int byte) {
    static const char *const blanks[] = {
        ['\t'] = "a tab", ['\n'] = "a newline", ['\r'] = "a carriage return", [' '] = "a space"};
    if (byte == WN_END) return wn_say("the end of the input");
    if (byte <= ' ' && blanks[byte]) return wn_say("%s", blanks[byte]);
    return wn_say(byte > ' ' && byte < 0x7f ? "'%c'" : "the byte 0x%02X", byte);
}

/* Takes exactly these bytes from the stream, and with `to_the_end` allows nothing after them. */
static wend_status expect(wn_stream *stream, const wn_text *text, bool to_the_end,
                          wend_error *error) {
    if (text->failed) return wn_fail_memory(error);
    int64_t column = 1;
    for (size_t i = 0; i < text->size + to_the_end; i++) {
        int wanted = i < text->size ? text->bytes[i] : WN_END, found = wn_stream_byte(stream);
        if (found != wanted)
            return wn_fail_input(error, stream->name, stream->line,
                                 "%s at character %" PRId64 ", where the statement has %s",
                                 name_byte(found).text, column, name_byte(wanted).text);
        stream->at += found != WN_END;
        stream->line += found == '\n';
        column = found == '\n' ? 1 : column + 1;
    }
    return WEND_OK;
}

static wend_status check_range(const wend_problem *problem, const wn_stream *stream,
                               const char *what, int64_t value, wn_range range, wend_error *error) {
    if (value >= range.least && value <= range.most) return WEND_OK;
    return wn_fail_input(error, stream->name, stream->line,
                         "%s is %" PRId64 ", but %s allows %" PRId32 " to %" PRId32, what, value,
                         problem->ids[0], range.least, range.most);
}

/* The limits and promises of the statement. A promised route is left to whoever answers the case.
 */
static wend_status check_legal(const wend_problem *problem, const wn_case *item,
                               const wn_stream *stream, wend_error *error) {
    int64_t cells = (int64_t)item->rows * item->cols;
    bool is_matrix = problem->syntax == WN_SYNTAX_MATRIX;
    WN_TRY(check_range(problem, stream, "the number of rows", item->rows, problem->side, error));
    WN_TRY(check_range(problem, stream, "the number of columns", item->cols, problem->side, error));
    WN_TRY(check_range(problem, stream, "the number of cells", cells, problem->cells, error));
    wn_stream at_number = {.name = stream->name, .line = stream->line + is_matrix};
    wn_range allowed = {problem->number.least, wn_problem_most_number(problem, cells)};
    WN_TRY(check_range(problem, &at_number, problem->number_name, item->number, allowed, error));
    if (problem->ends == WN_ENDS_GIVEN && wn_same_cell(item->start, item->goal))
        return wn_fail_input(error, stream->name, stream->line + 2,
                             "the goal is the start, but %s promises that they differ",
                             problem->ids[0]);
    if (problem->ends == WN_ENDS_CORNERS && !wn_is_open(item->map, item->goal))
        return wn_fail_input(error, stream->name, stream->line + (is_matrix ? 0 : item->rows),
                             "the last cell is a wall, but %s promises that it is open",
                             problem->ids[0]);
    return WEND_OK;
}

wend_status wn_strict_case(const wend_problem *problem, const wn_case *item, wn_stream *stream,
                           wend_error *error) {
    WN_ASSERT(stream->ended);
    if (item->map) WN_TRY(check_legal(problem, item, stream, error));
    else if (wn_stream_size(stream) == 0)
        return wn_fail_input(error, stream->name, stream->line,
                             "the input ends without its last line, 0 0 0");
    wn_text text = {.heap = stream->heap};
    if (item->map) wn_write_case(problem, item, WN_LAYOUT_EXACT, &text);
    else wn_write_ending(problem, WN_LAYOUT_EXACT, &text);
    wend_status status = expect(stream, &text, !item->map || !problem->repeats, error);
    wn_heap_release(text.heap, text.bytes);
    return status;
}
