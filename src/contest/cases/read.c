/* Reads the cases of an input, and finds their ends. */
#include <inttypes.h>

#include "base/error.h"
#include "contest/cases/cases.h"
#include "read/text/cells.h"

void wn_case_reader_start(wn_case_reader *reader, const wend_problem *problem, wn_stream *stream,
                          wn_reading reading) {
    static const wn_role roles[WN_TOKENS] = {WN_ROLE_OPEN, WN_ROLE_WALL, WN_ROLE_START,
                                             WN_ROLE_GOAL};
    *reader = (wn_case_reader){.problem = problem, .stream = stream, .reading = reading};
    wn_legend_init(&reader->legend);
    for (wn_token token = 0; token < WN_TOKENS && problem->tokens[token]; token++)
        wn_legend_define(&reader->legend, problem->tokens[token], roles[token]);
}

void wn_case_reader_end(wn_case_reader *reader) {
    wend_map_destroy(reader->last.map);
    reader->last.map = NULL;
}

static wend_status read_field(const wn_case_reader *reader, wn_header_field field,
                              int64_t values[WN_HEADER_FIELDS], wend_error *error) {
    static const char *const names[WN_HEADER_FIELDS] = {
        [WN_HEADER_ROWS] = "the number of rows",      [WN_HEADER_COLS] = "the number of columns",
        [WN_HEADER_SIDE] = "the number of rows",      [WN_HEADER_START_ROW] = "the start's row",
        [WN_HEADER_START_COL] = "the start's column", [WN_HEADER_GOAL_ROW] = "the goal's row",
        [WN_HEADER_GOAL_COL] = "the goal's column"};
    const char *name = field == WN_HEADER_NUMBER ? reader->problem->number_name : names[field];
    int64_t least = reader->problem->repeats || field == WN_HEADER_NUMBER ? 0 : 1;
    int64_t most = field == WN_HEADER_NUMBER ? INT64_MAX : WEND_MAX_CELLS;
    if (field == WN_HEADER_START_ROW || field == WN_HEADER_GOAL_ROW) most = values[WN_HEADER_ROWS];
    if (field == WN_HEADER_START_COL || field == WN_HEADER_GOAL_COL) most = values[WN_HEADER_COLS];
    return wn_stream_number(reader->stream, name, least, most, &values[field], error);
}

static wend_cell given_cell(const int64_t values[WN_HEADER_FIELDS], wn_header_field row) {
    return (wend_cell){(int32_t)values[row] - 1, (int32_t)values[row + 1] - 1};
}

/* Leaves the case without a map at a header of zeros. */
static wend_status read_header_and_rows(wn_case_reader *reader, wn_case *item, wend_error *error) {
    int64_t values[WN_HEADER_FIELDS] = {[WN_HEADER_NUMBER] = item->number};
    for (const wn_header_field *field = reader->problem->header; *field; field++)
        WN_TRY(read_field(reader, *field, values, error));
    bool square = wn_problem_is_square(reader->problem);
    int64_t rows = values[square ? WN_HEADER_SIDE : WN_HEADER_ROWS];
    int64_t cols = values[square ? WN_HEADER_SIDE : WN_HEADER_COLS];
    item->number = values[WN_HEADER_NUMBER];
    item->start = given_cell(values, WN_HEADER_START_ROW);
    item->goal = given_cell(values, WN_HEADER_GOAL_ROW);
    if (rows == 0 && cols == 0 && item->number == 0) return WEND_OK;
    if (reader->reading == WN_READ_STRICTLY)
        WN_TRY(wn_strict_rows(reader->stream, rows, cols, error));
    return wn_read_cells(reader->stream, &reader->legend, rows, cols,
                         &reader->stream->heap->allocator, &item->map, error);
}

static wend_status find_ends(const wn_case_reader *reader, wn_case *item, wend_error *error) {
    const wend_problem *problem = reader->problem;
    const wend_map *map = item->map;
    const char *name = reader->stream->name;
    if (problem->ends == WN_ENDS_CORNERS) {
        item->start = (wend_cell){0, 0};
        item->goal = (wend_cell){map->rows - 1, map->cols - 1};
        if (wn_is_open(map, item->start)) return WEND_OK;
        return wn_fail_input(error, name, reader->line + (problem->syntax != WN_SYNTAX_MATRIX),
                             "the start, at the top left, is a wall: in %s, %s is open and %s is "
                             "a wall",
                             problem->ids[0], problem->tokens[WN_TOKEN_OPEN],
                             problem->tokens[WN_TOKEN_WALL]);
    }
    if (problem->ends == WN_ENDS_GIVEN) return WEND_OK;
    if (!map->has_start)
        return wn_fail_input(error, name, reader->line, "this map has no start, '%s'",
                             problem->tokens[WN_TOKEN_START]);
    if (map->goals.count != 1)
        return wn_fail_input(error, name, reader->line, "this map has %s goal, '%s'",
                             map->goals.count ? "more than one" : "no",
                             problem->tokens[WN_TOKEN_GOAL]);
    item->start = map->start;
    item->goal = map->goals.items[0];
    return WEND_OK;
}

static wend_status fail_surplus(const wn_case_reader *reader, wend_error *error) {
    return wn_fail_input(error, reader->stream->name, reader->stream->line,
                         "the input goes on after the last cell of a map of %" PRId32 " x %" PRId32
                         ": a row is too long, or there are too many",
                         reader->last.rows, reader->last.cols);
}

static wend_status read_leniently(wn_case_reader *reader, wend_error *error) {
    wn_stream *stream = reader->stream;
    const wend_problem *problem = reader->problem;
    int first = wn_stream_skip_space(stream);
    if (first == WN_END)
        return reader->cases ? WEND_OK
                             : wn_fail_input(error, stream->name, 1, "the input is empty");
    if (reader->cases && wn_legend_has(&reader->legend, (uint32_t)first))
        return fail_surplus(reader, error);

    wn_case *item = &reader->last;
    reader->line = stream->line;
    *item = (wn_case){.number = problem->number.least};
    if (problem->syntax == WN_SYNTAX_MATRIX) WN_TRY(wn_read_matrix(reader, item, error));
    else WN_TRY(read_header_and_rows(reader, item, error));
    if (!item->map) return WEND_OK;
    item->rows = item->map->rows;
    item->cols = item->map->cols;
    if (!problem->repeats && wn_stream_skip_space(stream) != WN_END)
        return fail_surplus(reader, error);
    return find_ends(reader, item, error);
}

/* A strict reading goes over each case twice: to understand it, and then to check its bytes. */
static wend_status read_with_map(wn_case_reader *reader, wend_error *error) {
    wn_stream *stream = reader->stream;
    if (reader->reading != WN_READ_STRICTLY) {
        if (reader->cases == 0) wn_stream_decode(stream);
        return read_leniently(reader, error);
    }
    if (reader->cases == 0) WN_TRY(wn_strict_begin(stream, error));
    wn_stream before = *stream;
    WN_TRY(read_leniently(reader, error));
    *stream = before;
    return wn_strict_case(reader->problem, &reader->last, stream, error);
}

static bool take_word(wn_case_reader *reader) {
    if (reader->reading != WN_READ_QUICKLY || reader->problem->asks != WN_ASKS_EXACT) return false;
    if (WN_UNLIKELY(*reader->stream->at <= ' ') && reader->cases > 0)
        wn_stream_skip_space(reader->stream);
    reader->line = reader->stream->line;
    return wn_take_word_case(reader->problem, reader->stream, &reader->last);
}

wend_status wn_read_case(wn_case_reader *reader, const wn_case **item, wend_error *error) {
    *item = NULL;
    if (reader->cases > 0 && !reader->problem->repeats) return WEND_OK;
    if (reader->last.map) wn_case_reader_end(reader);
    if (!take_word(reader)) {
        WN_TRY(wn_stream_result(reader->stream, read_with_map(reader, error), error));
        if (!reader->last.map) return WEND_OK;
    }
    wn_stream_renew(reader->stream);
    reader->cases++;
    *item = &reader->last;
    return WEND_OK;
}
