/* The fields of a table's row, and the symbol that a field or a list's item stands for. */
#ifndef WN_READ_TEXT_FIELD_H
#define WN_READ_TEXT_FIELD_H

#include "read/span.h"
#include "read/text/sheet.h"

typedef struct wn_fields {
    wn_span rest;
    int delimiter; /* a space stands for any run of white space */
    bool ended;
} wn_fields;

/* The next field, without its quotes or the white space round it. */
bool wn_take_field(wn_fields *fields, wn_span *field);

/* Whether it is a number as programs write them: "-1", "0.", "1,0", "1.000e+00". */
bool wn_is_number(wn_span text);

/* One character is itself, a number from 0 to 9 is its digit, and True and False are 1 and 0. */
bool wn_field_symbol(wn_span field, uint32_t *code);

/* Adds the field's symbol to the sheet's row; it is an error if it has none. */
wend_status wn_sheet_put_field(wn_sheet *sheet, wn_span field, wend_error *error);

/* Most fields are one simple character, then the delimiter and perhaps a space. Takes all such from
 * the front of `text`, which may be none, and adds them many at a time. */
wend_status wn_sheet_put_run(wn_sheet *sheet, wn_span *text, uint8_t delimiter, bool only_digits,
                             wend_error *error);

#endif
