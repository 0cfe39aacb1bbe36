#include "contest/judge/write.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "grid/map.h"

static void add_number(wn_text *text, int64_t number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, number);
    wn_text_add_string(text, digits);
}

const char *wn_layout_name(wn_layout layout) {
    static const char *const names[WN_LAYOUTS] = {
        "no stray white space", "a space at the end of each line", "lines that end in CR LF",
        "no newline after the last line", "a blank line after each case"};
    return names[layout];
}

static void end_line(wn_text *text, wn_layout layout) {
    if (layout == WN_LAYOUT_TRAILING_SPACES) wn_text_add_string(text, " ");
    wn_text_add_string(text, layout == WN_LAYOUT_CRLF ? "\r\n" : "\n");
}

static void write_header(const wn_judge *judge, const wn_case *item, wn_layout layout,
                         wn_text *text) {
    const int64_t values[WN_FIELDS] = {[WN_FIELD_ROWS] = item->rows,
                                       [WN_FIELD_COLS] = item->cols,
                                       [WN_FIELD_SIDE] = item->rows,
                                       [WN_FIELD_NUMBER] = item->number,
                                       [WN_FIELD_START_ROW] = item->start.row + 1,
                                       [WN_FIELD_START_COL] = item->start.col + 1,
                                       [WN_FIELD_GOAL_ROW] = item->goal.row + 1,
                                       [WN_FIELD_GOAL_COL] = item->goal.col + 1};
    for (const wn_field *field = judge->header; *field; field++) {
        if (*field == WN_FIELD_START_ROW || *field == WN_FIELD_GOAL_ROW) end_line(text, layout);
        else if (field != judge->header) wn_text_add_string(text, " ");
        add_number(text, values[*field]);
    }
    end_line(text, layout);
}

static wn_token token_at(const wn_judge *judge, const wn_case *item, wend_cell cell) {
    if (judge->ends == WN_ENDS_MARKED && wn_same_cell(cell, item->start)) return WN_TOKEN_START;
    if (judge->ends == WN_ENDS_MARKED && wn_same_cell(cell, item->goal)) return WN_TOKEN_GOAL;
    return wn_is_open(item->map, cell) ? WN_TOKEN_OPEN : WN_TOKEN_WALL;
}

static void write_row(const wn_judge *judge, const wn_case *item, int32_t row, wn_text *text) {
    enum { MOST_BYTES_A_CELL = 3 }; /* ",-1" */
    if (!wn_text_reserve(text, (size_t)item->cols * MOST_BYTES_A_CELL)) return;
    char *at = text->bytes + text->size;
    for (int32_t col = 0; col < item->cols; col++) {
        if (col > 0 && judge->shape != WN_SHAPE_PACKED)
            *at++ = judge->shape == WN_SHAPE_SPACED ? ' ' : ',';
        const char *token = judge->tokens[token_at(judge, item, (wend_cell){row, col})];
        while (*token) *at++ = *token++;
    }
    *at = '\0';
    text->size = (size_t)(at - text->bytes);
}

static void write_matrix(const wn_judge *judge, const wn_case *item, wn_layout layout,
                         wn_text *text) {
    for (int32_t row = 0; row < item->rows; row++) {
        wn_text_add_string(text, row == 0 ? "[[" : "],[");
        write_row(judge, item, row, text);
    }
    wn_text_add_string(text, "]]");
    end_line(text, layout);
    if (!judge->number_name) return;
    add_number(text, item->number);
    end_line(text, layout);
}

void wn_write_case(const wn_judge *judge, const wn_case *item, wn_layout layout, wn_text *text) {
    if (judge->shape == WN_SHAPE_MATRIX) {
        write_matrix(judge, item, layout, text);
        return;
    }
    write_header(judge, item, layout, text);
    for (int32_t row = 0; row < item->rows; row++) {
        write_row(judge, item, row, text);
        end_line(text, layout);
    }
    if (layout == WN_LAYOUT_BLANK_LINES) end_line(text, layout);
}

void wn_write_ending(const wn_judge *judge, wn_layout layout, wn_text *text) {
    if (judge->repeats) write_header(judge, &(wn_case){0}, layout, text);
    if (layout == WN_LAYOUT_NO_LAST_NEWLINE && text->size > 0) text->bytes[--text->size] = '\0';
}
