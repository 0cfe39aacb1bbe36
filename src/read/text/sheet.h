/* Collects the rows of one map as bits, and makes the map of them.
 *
 * What a blank means, and so how wide a row is, can depend on rows that are still to come. Rows go
 * straight into a map for as long as they leave no such doubt. From the first that does, they are
 * kept at their own lengths, and laid out at the end. */
#ifndef WN_READ_TEXT_SHEET_H
#define WN_READ_TEXT_SHEET_H

#include "read/reader.h"
#include "read/text/scan.h"

/* The size that a map was announced with. */
typedef struct wn_header {
    int64_t line; /* 0 when there is none, and then so are the rest */
    int64_t rows;
    int64_t cols;
} wn_header;

typedef enum wn_blanks {
    WN_BLANKS_SPACES, /* floor, separators or padding, by the rules of text maps */
    WN_BLANKS_FIELDS, /* the empty fields of a table */
    WN_BLANKS_NONE    /* rows are exactly as long as they are given */
} wn_blanks;

typedef struct wn_kept_row {
    int64_t word; /* where its bits begin */
    int64_t line;
    int32_t length;
    int32_t first; /* its symbols, which are the cells that are not blank, lie from first to end */
    int32_t end;
    int32_t symbols;
} wn_kept_row;

/* A character that means more than its kind: a start, a goal, or one to locate. */
typedef struct wn_mark {
    int32_t row; /* among the direct rows and then the kept ones */
    int32_t place;
    uint32_t code;
} wn_mark;

/* White space that is not in the legend, and is an error unless it separates cells. */
typedef struct wn_spacer {
    int64_t line; /* 0 is none */
    int64_t place;
    uint32_t code;
} wn_spacer;

typedef struct wn_sheet {
    wend_reader *reader;
    const wn_legend *legend;
    wn_header header;
    wn_blanks blanks;
    wn_heap heap;

    wend_map *direct;   /* the rows before the first that was kept; may be NULL */
    int32_t first_lean; /* a run of those whose walls alone are written yet */
    int32_t lean_count;
    int64_t on_trust; /* bytes, towards WN_ON_TRUST */
    wn_kept_row *kept;
    size_t kept_count;
    size_t kept_capacity;
    wn_mark *marks;
    size_t mark_count;
    size_t mark_capacity;

    uint64_t *open; /* the bits of the kept rows, and then of `row` */
    uint64_t *wall;
    uint8_t *extra_costs; /* a byte for each of those bits, if the legend has costs */
    int64_t word_capacity;
    int64_t word;
    wn_bit_row row; /* its has_dots covers every row so far */
    wn_spacer row_spacer;

    int64_t filled_rows; /* with a symbol */
    int64_t blank_rows;  /* without, but as wide as the header says */
    int64_t first_line;  /* of a filled row */
    int64_t last_line;
    int64_t start_line;
    bool has_floor_dots; /* '.' or a digit that is open; known in tables only */
    bool has_blanks;
    bool has_inner_blanks; /* before some row's last symbol */
    int64_t crowded_line;  /* the first with two symbols side by side, or 0 */
    wn_spacer spacer;
} wn_sheet;

/* A parser sets `header` and `blanks`, if it has them, before its first row. */
wn_sheet wn_sheet_make(wend_reader *reader);
void wn_sheet_destroy(wn_sheet *sheet);

/* These add to the current row, and their errors name the stream's line. */
wend_status wn_sheet_put(wn_sheet *sheet, uint32_t code, wend_error *error);
wend_status wn_sheet_put_blank(wn_sheet *sheet, wend_error *error);

/* Adds the simple characters at the start of `text`, and says how many there were. The kernel must
 * be able to load past them. */
wend_status wn_sheet_put_simple(wn_sheet *sheet, const uint8_t *text, size_t size, size_t *taken,
                                wend_error *error);

wend_status wn_sheet_end_row(wn_sheet *sheet, wend_error *error);

/* Takes a whole line from the stream as a row, a character a cell. */
wend_status wn_sheet_read_line(wn_sheet *sheet, wend_error *error);

/* Whether it has the rows that its header promises. */
bool wn_sheet_is_full(const wn_sheet *sheet);

/* Checks the rows against each other and the header, and makes the map. */
wend_status wn_sheet_finish(wn_sheet *sheet, wend_map **map, wend_error *error);

WN_INLINE int64_t wn_sheet_direct_rows(const wn_sheet *sheet) {
    return sheet->direct ? sheet->direct->rows : 0;
}

#endif
