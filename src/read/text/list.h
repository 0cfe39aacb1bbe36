/* Grids as programs write and print them: Python's lists and tuples, NumPy's arrays, C's braces and
 * JSON's arrays. list.c reads one such list, and code.c finds it among the rest of a file. */
#ifndef WN_READ_TEXT_LIST_H
#define WN_READ_TEXT_LIST_H

#include "read/text/token.h"

typedef enum wn_list_kind {
    WN_NOT_A_LIST, /* an object, with keys */
    WN_FLAT_LIST,  /* of cells: one row */
    WN_ROW_LIST    /* of rows, each a list or a string */
} wn_list_kind;

/* What the start of a list shows. */
typedef struct wn_glimpse {
    wn_list_kind kind;
    bool is_literal;  /* its first row holds nothing but cells */
    bool has_rows;    /* another row follows that one */
    bool has_records; /* that row is a pair, or a tuple in square brackets */
} wn_glimpse;

/* Looks at the list whose bracket is next, and takes nothing. */
wn_glimpse wn_glimpse_list(wn_stream *stream, const wn_legend *legend);

/* Reads that list. Flat lists that follow one another are the rows of one grid. */
wend_status wn_read_list_rows(wn_sheet *sheet, wn_list_kind kind, wend_error *error);

/* Reads rows that are strings, with no list round them, to the end of the input. */
wend_status wn_read_bare_strings(wn_sheet *sheet, wend_error *error);

#endif
