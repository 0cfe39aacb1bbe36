/* What may stand above the rows of a map: titles, the judges' header "N M" or "N M n", and the
 * names of a table's columns. table.c has the functions from wn_table_layout on. */
#pragma once

#include "read/text/field.h"

/* Takes a line off `text`, past those with only white space and delimiters. */
bool wn_take_content_line(wn_span *text, wn_span *line);

/* Skips such lines in the stream, and returns whether anything is left. */
bool wn_skip_to_content(wn_stream *stream);

/* Whether the line has a word, which takes two different letters that are not in the legend, or is
 * a name such as "V1 V2" or "A =", or a comment after "# " or "; ". */
bool wn_has_words(wn_span line, const wn_legend *legend);

/* The characters of a line, without the white space at its ends. */
int64_t wn_count_characters(wn_span line);

/* Takes the titles off the front of `text`, and returns the last, which is empty if there is none.
 * A title has words, and either an empty line or an underline below it, or another shape than the
 * first row. */
wn_span wn_take_titles(wn_span *text, const wn_legend *legend);

/* Moves the stream on to a place in its look-ahead, and notes that titles were skipped. */
wend_status wn_skip_titles(wend_reader *reader, const uint8_t *to);

/* How many whole numbers the line is made of, if that is two or three, and otherwise 0. */
int wn_header_numbers(wn_span line, double numbers[3]);

typedef enum wn_certainty { WN_IS_NOT, WN_IS, WN_CANNOT_TELL } wn_certainty;

/* Whether the first line of `text` that is not blank is a header. */
wn_certainty wn_starts_with_header(wn_span text, const wn_legend *legend);

/* Takes that line as the sheet's header. `third` is WEND_NONE if it has two numbers. */
wend_status wn_read_header(wn_sheet *sheet, int64_t *third);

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
                                 wn_table_layout *table);

/* Takes a line from the stream as a row. */
wend_status wn_read_table_row(wn_sheet *sheet, const wn_table_layout *table);
