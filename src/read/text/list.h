/* Grids as programs write and print them: Python's lists and tuples, NumPy's arrays, C's braces and
 * JSON's arrays. token.c takes the pieces of any of these languages, list.c reads one list, and
 * code.c finds it among the rest of a file. */
#ifndef WN_READ_TEXT_LIST_H
#define WN_READ_TEXT_LIST_H

#include "read/text/field.h"

enum { WN_LONGEST_ITEM = 128 };

WN_INLINE int wn_closer_of(int byte) {
    return byte == '[' ? ']' : (byte == '(' ? ')' : (byte == '{' ? '}' : 0));
}
WN_INLINE bool wn_is_closer(int byte) { return byte == ']' || byte == ')' || byte == '}'; }
WN_INLINE bool wn_is_quote(int byte) { return byte == '"' || byte == '\''; }

/* Skips white space and comments, and returns the byte after them. Among cells, '#' may be one. */
int wn_next_token(wn_stream *stream, bool among_cells);

/* The item at the front of the stream, with its quotes if it has them; and an item without them. */
wn_span wn_peek_item(wn_stream *stream);
wn_span wn_unquoted(wn_span item);

/* The bytes of the escape that starts the text, or 0. JSON writers escape all but ASCII. */
size_t wn_escape_at(const uint8_t *text, size_t size, uint32_t *code);

/* Whether the item is a cell. */
bool wn_item_value(wn_span item, wn_value *value);

wend_status wn_fail_unexpected(wn_stream *stream, const char *wanted, wend_error *error);

typedef enum wn_list_kind {
    WN_NOT_A_LIST,  /* an object, with keys */
    WN_FLAT_LIST,   /* of cells: one row */
    WN_ROW_LIST,    /* of rows, each a list or a string */
    WN_BARE_STRINGS /* rows in quotes with no list round them, to the end of the input */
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
wend_status wn_read_list_rows(wn_sheet *sheet, wn_list_kind kind);

#endif
