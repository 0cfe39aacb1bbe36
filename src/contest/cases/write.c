/* Writes cases in the format of their problem. */
#include <inttypes.h>

#include "contest/cases/cases.h"
#include "grid/map.h"

static void end_line(wn_text *text, wn_layout layout) {
    if (layout == WN_LAYOUT_TRAILING_SPACES) wn_text_add_string(text, " ");
    wn_text_add_string(text, layout == WN_LAYOUT_CRLF ? "\r\n" : "\n");
}

static void write_header(const wend_problem *problem, const wn_case *item, wn_layout layout,
                         wn_text *text) {
    const int64_t values[WN_HEADER_FIELDS] = {[WN_HEADER_ROWS] = item->rows,
                                              [WN_HEADER_COLS] = item->cols,
                                              [WN_HEADER_SIDE] = item->rows,
                                              [WN_HEADER_NUMBER] = item->number,
                                              [WN_HEADER_START_ROW] = item->start.row + 1,
                                              [WN_HEADER_START_COL] = item->start.col + 1,
                                              [WN_HEADER_GOAL_ROW] = item->goal.row + 1,
                                              [WN_HEADER_GOAL_COL] = item->goal.col + 1};
    for (const wn_header_field *field = problem->header; *field; field++) {
        if (*field == WN_HEADER_START_ROW || *field == WN_HEADER_GOAL_ROW) end_line(text, layout);
        else if (field != problem->header) wn_text_add_string(text, " ");
        wn_text_format(text, "%" PRId64, values[*field]);
    }
    end_line(text, layout);
}

static wn_token token_at(const wend_problem *problem, const wn_case *item, wend_cell cell) {
    if (problem->ends == WN_ENDS_MARKED && wn_same_cell(cell, item->start)) return WN_TOKEN_START;
    if (problem->ends == WN_ENDS_MARKED && wn_same_cell(cell, item->goal)) return WN_TOKEN_GOAL;
    return wn_is_open(item->map, cell) ? WN_TOKEN_OPEN : WN_TOKEN_WALL;
}

static void write_row(const wend_problem *problem, const wn_case *item, int32_t row,
                      wn_text *text) {
    enum { MOST_BYTES_A_CELL = 3 }; /* ",-1" */
    if (!wn_text_reserve(text, (size_t)item->cols * MOST_BYTES_A_CELL)) return;
    char *at = text->bytes + text->size;
    for (int32_t col = 0; col < item->cols; col++) {
        if (col > 0 && problem->syntax != WN_SYNTAX_PACKED)
            *at++ = problem->syntax == WN_SYNTAX_SPACED ? ' ' : ',';
        const char *token = problem->tokens[token_at(problem, item, (wend_cell){row, col})];
        while (*token) *at++ = *token++;
    }
    *at = '\0';
    text->size = (size_t)(at - text->bytes);
}

void wn_write_case(const wend_problem *problem, const wn_case *item, wn_layout layout,
                   wn_text *text) {
    bool is_matrix = problem->syntax == WN_SYNTAX_MATRIX;
    WN_ASSERT(item->map && (!is_matrix || layout == WN_LAYOUT_EXACT));
    if (!is_matrix) write_header(problem, item, layout, text);
    for (int32_t row = 0; row < item->rows; row++) {
        if (is_matrix) wn_text_add_string(text, row == 0 ? "[[" : "],[");
        write_row(problem, item, row, text);
        if (!is_matrix) end_line(text, layout);
    }
    if (is_matrix) wn_text_add_string(text, "]]\n");
    if (is_matrix && problem->number_name) wn_text_format(text, "%" PRId64 "\n", item->number);
    if (layout == WN_LAYOUT_BLANK_LINES) end_line(text, layout);
}

void wn_write_ending(const wend_problem *problem, wn_layout layout, wn_text *text) {
    if (problem->repeats) write_header(problem, &(wn_case){0}, layout, text);
    if (layout == WN_LAYOUT_NO_LAST_NEWLINE && text->size > 0) text->bytes[--text->size] = '\0';
}
