/* Reads LeetCode's cases: "[[0,1],[1,0]]", then any number, with or without "grid =" and "k =".
 * read/text/list.c cannot serve, as it takes cells that no judge has, such as True and "0". */
#include <inttypes.h>
#include <strings.h>

#include "base/error.h"
#include "contest/cases/cases.h"
#include "read/text/cells.h"

/* Takes the word, in either case, if it comes next after white space and commas. */
static bool take(wn_stream *stream, const char *word) {
    size_t length = strlen(word);
    wn_stream_skip_space(stream);
    bool found = wn_stream_peek(stream, length) >= length &&
                 strncasecmp((const char *)stream->at, word, length) == 0;
    stream->at += found ? length : 0;
    return found;
}

/* Adds a byte to `cells` for each cell up to the row's closing bracket: its wn_token. */
static wend_status read_row(const wend_problem *problem, wn_stream *stream, int64_t row,
                            wn_text *cells, wend_error *error) {
    for (int64_t col = 0; wn_stream_skip_space(stream) != WN_END && !take(stream, "]"); col++) {
        uint8_t token = 0;
        while (token < WN_TOKENS &&
               !(problem->tokens[token] && take(stream, problem->tokens[token])))
            token++;
        int next = wn_stream_byte(stream);
        const char *fault = NULL;
        if (token == WN_TOKENS || (next > ' ' && next != ',' && next != ']'))
            fault = problem->ends == WN_ENDS_MARKED ? "is not -1, 0, 1 or 2" : "is not 0 or 1";
        else if (token == WN_TOKEN_START && cells->size && memchr(cells->bytes, token, cells->size))
            fault = "is a second start";
        if (fault)
            return wn_fail_input(error, stream->name, stream->line,
                                 "grid[%" PRId64 "][%" PRId64 "] %s", row, col, fault);
        if (!wn_text_write(cells, &token, 1)) return wn_fail_memory(error);
    }
    return WEND_OK;
}

static wend_status read_grid(const wend_problem *problem, wn_stream *stream, wn_text *cells,
                             wend_map **map, wend_error *error) {
    static const uint8_t kinds[256] = {[WN_TOKEN_WALL] = WEND_WALL};
    int64_t rows = 0, cols = 0;
    for (; take(stream, "["); rows++) {
        WN_TRY(read_row(problem, stream, rows, cells, error));
        int64_t length = (int64_t)cells->size - rows * cols;
        if (rows == 0) cols = length;
        if (length != cols)
            return wn_fail_input(error, stream->name, stream->line,
                                 "grid[%" PRId64 "] has %" PRId64
                                 " cell%s, but grid[0] has %" PRId64,
                                 rows, length, wn_plural(length), cols);
    }
    if (!cols || !take(stream, "]"))
        return wn_fail_input(
            error, stream->name, stream->line,
            "the grid must be an array of rows with all its brackets, such as [[0,1],[1,0]]");
    WN_TRY(wn_check_input_size(stream, stream->line, rows, cols, error));
    WN_TRY(wend_map_from_bytes(&stream->heap->allocator, (int32_t)rows, (int32_t)cols,
                               (const uint8_t *)cells->bytes, (ptrdiff_t)cols, 1, kinds, map,
                               error));
    for (size_t at = 0; at < cells->size; at++) {
        if (cells->bytes[at] < WN_TOKEN_START) continue;
        wend_cell cell = {(int32_t)(at / cols), (int32_t)(at % cols)};
        WN_TRY((cells->bytes[at] == WN_TOKEN_START ? wend_map_set_start
                                                   : wend_map_add_goal)(*map, cell, error));
    }
    return WEND_OK;
}

wend_status wn_read_matrix(const wend_problem *problem, wn_stream *stream, wn_case *item,
                           wend_error *error) {
    take(stream, "Input:");
    if (take(stream, "grid")) take(stream, "=");
    if (!take(stream, "["))
        return wn_fail_input(error, stream->name, stream->line,
                             "%s begins with a grid such as [[0,1],[1,0]]", problem->ids[0]);
    wn_text cells = {.heap = stream->heap};
    wend_status status = read_grid(problem, stream, &cells, &item->map, error);
    wn_heap_release(cells.heap, cells.bytes);
    if (status != WEND_OK || !problem->number_name) return status;
    if (take(stream, problem->number_name)) take(stream, "=");
    return wn_stream_number(stream, problem->number_name, 0, INT64_MAX, &item->number, error);
}
