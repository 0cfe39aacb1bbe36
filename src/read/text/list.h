/* Grids as programs write and print them: Python's lists and tuples, NumPy's arrays, C's braces and
 * JSON's arrays. list.c reads one such list, and code.c finds it among the rest of a file. */
#ifndef WN_READ_TEXT_LIST_H
#define WN_READ_TEXT_LIST_H

#include "read/text/field.h"

WN_INLINE int wn_closer_of(int byte) {
    return byte == '[' ? ']' : (byte == '(' ? ')' : (byte == '{' ? '}' : 0));
}
WN_INLINE bool wn_is_closer(int byte) { return byte == ']' || byte == ')' || byte == '}'; }
WN_INLINE bool wn_is_quote(int byte) { return byte == '"' || byte == '\''; }

/* Skips white space and comments, and returns the byte after them. Among cells, where '#' may be
 * one, a comment needs a word after it. */
int wn_next_token(wn_stream *stream, bool among_cells);

typedef enum wn_list_kind {
    WN_NOT_A_LIST, /* an object, with keys */
    WN_FLAT_LIST,  /* of cells: one row */
    WN_ROW_LIST    /* of rows, each a list or a string */
} wn_list_kind;

/* What the start of a list shows. */
typedef struct wn_glimpse {
    wn_list_kind kind;
    int64_t width;   /* of its first row, if that is a list */
    bool is_literal; /* that row holds nothing but cells, and if it is flat, another row follows */
} wn_glimpse;

/* Looks at the list whose bracket is next, and takes nothing. */
wn_glimpse wn_glimpse_list(wn_stream *stream, const wn_legend *legend);

/* Reads that list. Flat lists that follow one another are the rows of one grid. */
wend_status wn_read_list_rows(wn_sheet *sheet, wn_list_kind kind, wend_error *error);

/* Reads rows that are strings, with no list round them, to the end of the input. */
wend_status wn_read_bare_strings(wn_sheet *sheet, wend_error *error);

wend_status wn_fail_unexpected(wn_stream *stream, const char *wanted, wend_error *error);

#endif
