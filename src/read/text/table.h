/* Tables: CSV and TSV as spreadsheets save them, and the output of NumPy's savetxt. */
#ifndef WN_READ_TEXT_TABLE_H
#define WN_READ_TEXT_TABLE_H

#include "read/text/field.h"

typedef struct wn_table {
    int delimiter;   /* a space stands for any run of white space */
    int64_t lines;   /* above the first row */
    int64_t titles;  /* those of them that say something */
    bool has_labels; /* the first column numbers the rows */
} wn_table;

/* Whether `text` begins with a table, under any titles if `allow_titles`. */
bool wn_find_table(wn_span text, const wn_legend *legend, bool allow_titles, wn_table *table);

/* Skips what is above the table, and notes how it is read. */
wend_status wn_begin_table(wend_reader *reader, const wn_table *table, wend_error *error);

/* Takes a line from the stream as a row. */
wend_status wn_read_table_row(wn_sheet *sheet, const wn_table *table, wend_error *error);

#endif
