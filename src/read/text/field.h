/* The fields of a table's row, and the value that a field or a list's item stands for. */
#pragma once

#include "read/text/sheet.h"

typedef struct wn_fields {
    wn_span rest;
    int delimiter; /* a space stands for any run of white space */
    bool ended;
} wn_fields;

/* The next field, without its quotes or the white space round it. */
bool wn_take_field(wn_fields *fields, wn_span *field);

/* Whether the field is a cell: one character, a number, True or False. */
bool wn_field_value(wn_span field, wn_value *value);

/* What the fields of a line are. Empty ones count only in `fields`. */
typedef struct wn_field_tally {
    int64_t fields;
    int64_t cells;
    int64_t words;   /* which are no cells */
    int64_t repeats; /* words that are the same as the word before, as in "NA,NA" */
    int64_t unknown; /* cells that the legend lacks */
    int64_t floor;   /* cells that are open, and no mark */
    int64_t digits;  /* cells that are numbers from 0 to 9 */
    int64_t wide;    /* cells of more than one character */
} wn_field_tally;

wn_field_tally wn_tally_fields(wn_span line, int delimiter, const wn_legend *legend);

/* The semicolon, tab or comma that splits this line into cells, or else a space. */
int wn_delimiter_of(wn_span line, const wn_legend *legend);

/* Adds the field to the sheet's row; it is an error if it is no cell. */
wend_status wn_sheet_put_field(wn_sheet *sheet, wn_span field);

/* Most fields are one simple character, then the delimiter and perhaps a space. Takes all such from
 * the front of `text`, which may be none, and adds them many at a time. */
wend_status wn_sheet_put_run(wn_sheet *sheet, wn_span *text, uint8_t delimiter, bool only_digits);
