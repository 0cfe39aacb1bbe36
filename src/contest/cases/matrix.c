/* Reads LeetCode's cases: "[[0,1],[1,0]]" and then any number, with or without "grid =" and "k =".
 */
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "contest/cases/read.h"
#include "read/json/parse.h"
#include "read/text/cells.h"

static void skip_word(wn_stream *stream, const char *word) {
    size_t length = strlen(word);
    wn_stream_skip_space(stream);
    if (wn_stream_peek(stream, length) >= length &&
        strncasecmp((const char *)stream->at, word, length) == 0)
        stream->at += length;
}

static void skip_label(wn_stream *stream, const char *name) {
    skip_word(stream, name);
    skip_word(stream, "=");
}

/* The line of a row of the matrix at which the stream stands, which is known to be good JSON. */
static int64_t line_of_row(const wn_stream *stream, size_t row) {
    int64_t line = stream->line, depth = 0;
    for (const uint8_t *at = stream->at; at < stream->end; at++) {
        line += *at == '\n';
        if (*at == '[' && depth == 1 && row-- == 0) break;
        depth += (*at == '[') - (*at == ']');
    }
    return line;
}

static wn_token token_of(const wend_problem *problem, const json_t *value) {
    wn_token token = 0;
    while (token < WN_TOKENS &&
           !(problem->tokens[token] && json_is_integer(value) &&
             json_integer_value(value) == strtol(problem->tokens[token], NULL, 10)))
        token++;
    return token;
}

static wend_status read_cell(const wend_problem *problem, const wn_stream *stream,
                             const json_t *value, wend_cell cell, wend_map *map,
                             wend_error *error) {
    wn_token token = token_of(problem, value);
    const char *fault = NULL;
    if (token == WN_TOKENS)
        fault = problem->ends == WN_ENDS_MARKED ? "is not -1, 0, 1 or 2" : "is not 0 or 1";
    if (token == WN_TOKEN_START && map->has_start) fault = "is a second start";
    if (fault)
        return wn_fail_input(error, stream->name, line_of_row(stream, (size_t)cell.row),
                             "grid[%" PRId32 "][%" PRId32 "] %s", cell.row, cell.col, fault);
    wn_set_bit(token == WN_TOKEN_WALL ? map->wall : map->open, wn_place(map, cell));
    if (token == WN_TOKEN_START) return wend_map_set_start(map, cell, error);
    return token == WN_TOKEN_GOAL ? wend_map_add_goal(map, cell, error) : WEND_OK;
}

static wend_status read_rows(const wend_problem *problem, const wn_stream *stream,
                             const json_t *grid, wend_map **map, wend_error *error) {
    size_t rows = json_array_size(grid), cols = json_array_size(json_array_get(grid, 0));
    if (cols == 0)
        return wn_fail_input(error, stream->name, stream->line,
                             "the grid must be an array of rows, such as [[0,1],[1,0]]");
    for (size_t row = 0; row < rows; row++) {
        size_t length = json_array_size(json_array_get(grid, row));
        if (length != cols)
            return wn_fail_input(error, stream->name, line_of_row(stream, row),
                                 "grid[%zu] has %zu cell%s, but grid[0] has %zu", row, length,
                                 wn_plural((int64_t)length), cols);
    }
    WN_TRY(wn_check_input_size(stream, stream->line, (int64_t)rows, (int64_t)cols, error));
    WN_TRY(wn_map_begin(NULL, (int32_t)cols, map, error));
    WN_TRY(wn_map_add_rows(*map, (int32_t)rows, error));
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            WN_TRY(read_cell(problem, stream, json_array_get(json_array_get(grid, row), col),
                             (wend_cell){(int32_t)row, (int32_t)col}, *map, error));
    return WEND_OK;
}

wend_status wn_read_matrix(const wend_problem *problem, wn_stream *stream, wn_case *item,
                           wend_error *error) {
    skip_word(stream, "Input:");
    skip_label(stream, "grid");
    if (wn_stream_skip_space(stream) != '[')
        return wn_fail_input(error, stream->name, stream->line,
                             "%s begins with a grid such as [[0,1],[1,0]]", problem->ids[0]);
    size_t size = wn_stream_fill(stream, SIZE_MAX);
    WN_TRY(stream->failure);
    json_error_t fault;
    json_t *grid = NULL;
    if (wn_parse_json((const char *)stream->at, size, JSON_DISABLE_EOF_CHECK, &grid, &fault) ==
        WEND_ERROR_MEMORY)
        return wn_fail_memory(error);
    if (!grid)
        return wn_fail_input(error, stream->name, stream->line + fault.line - 1,
                             "the grid is not JSON: %s", fault.text);
    wend_status status = read_rows(problem, stream, grid, &item->map, error);
    json_decref(grid);
    WN_TRY(status);
    for (int used = 0; used < fault.position; used++) stream->line += *stream->at++ == '\n';
    if (!problem->number_name) return WEND_OK;
    skip_label(stream, problem->number_name);
    return wn_stream_number(stream, problem->number_name, 0, INT64_MAX, &item->number, error);
}
