/* Grids as programs write and print them: Python's lists and tuples, NumPy's arrays, C's braces and
 * JSON's arrays. token.c takes the pieces of any of these languages, list.c reads one list, and
 * code.c finds it among the rest of a file. */
#pragma once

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

wend_status wn_fail_unexpected(const wn_sheet *sheet, const char *wanted);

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

/* Reads cells from after a row's opening bracket. A semicolon ends a row too, as in MATLAB. */
wend_status wn_read_list_row(wn_sheet *sheet, int closer);

/* Reads the list that was glimpsed. Flat lists that follow one another are the rows of one grid. */
wend_status wn_read_list_rows(wn_sheet *sheet, wn_list_kind kind);

/* claims.c knows the names in pasted code or JSON, and the ends that they claim, as in
 * "start = (0, 0)". */

/* What the names of one statement say about its value. All zeros is no name. */
typedef struct wn_naming {
    char name[40]; /* the last that means a grid or an end, or else the last */
    int64_t line;
    int words;
    unsigned ends;     /* WEND_ASSUMED_FROM for a name such as "start", and _TO for "goal" */
    bool is_grid;      /* as "maze" is */
    bool is_obstacles; /* as "walls" is */
    bool is_axis;      /* as "start_x" is */
    bool is_key;       /* in quotes */
} wn_naming;

void wn_naming_add(wn_naming *label, const char *name, bool is_key, int64_t line);

typedef struct wn_claim {
    char name[40]; /* empty if there is no claim */
    bool is_pair;  /* of whole numbers, and the only one under such a name */
    wend_cell pair;
    int64_t depth;
} wn_claim;

/* All zeros is none. */
typedef struct wn_claims {
    wn_claim ends[2];
    int64_t grid_depth;
    bool counts_from_one; /* the language may count rows from 1, as MATLAB does */
    int64_t values;       /* how many were looked at, the grid included */
} wn_claims;

/* Looks at the value that is next in the stream, and takes nothing. */
void wn_claim_end(wn_claims *claims, const wn_naming *label, int64_t depth, wn_stream *stream);

/* Marks each claimed end that is certain, and has the map ask for any other. */
wend_status wn_apply_claims(const wn_claims *claims, wend_reader *reader, wend_map *map);
