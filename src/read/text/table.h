/* Tables: CSV and TSV as spreadsheets save them, and cells with white space between. */
#ifndef WN_READ_TEXT_TABLE_H
#define WN_READ_TEXT_TABLE_H

#include "read/text/heading.h"

typedef struct wn_table_layout {
    int delimiter;   /* a space stands for any run of white space, and 0 for no table at all */
    bool has_labels; /* the first column numbers the rows */
} wn_table_layout;

/* Takes a first line such as "sep=;", by which Excel names the delimiter. Returns 0 without one. */
int wn_take_declared_delimiter(wn_stream *stream);

/* The delimiter of the rows that begin `text`, or 0 if each of their characters is a cell. */
int wn_find_delimiter(const wn_sheet *sheet, wn_span text);

/* Skips a line of column names, if there is one, and finds whether the first column numbers the
 * rows. `title` is the line above that was skipped already, or is empty, and `rows` is the
 * look-ahead below it. */
wend_status wn_skip_column_names(wn_sheet *sheet, wn_span title, wn_span rows,
                                 wn_table_layout *table, wend_error *error);

/* Takes a line from the stream as a row. */
wend_status wn_read_table_row(wn_sheet *sheet, const wn_table_layout *table, wend_error *error);

#endif
