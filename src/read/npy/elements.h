/* Adds the elements of an array to a sheet, as wn_sheet_put would, but many at a time. */
#pragma once

#include "read/text/sheet.h"

/* What the elements mean, where one needs no more than its kind and cost. */
typedef struct wn_array_legend {
    wn_value values[256]; /* of each byte; the caller fills these in */
    wn_symbol symbols[256];
    bool is_simple[256];
    int first_cost; /* each byte from this one up is open ground that costs as much as the byte */
    double least_named; /* the options name no number outside these two */
    double most_named;
    bool names_nan;
} wn_array_legend;

void wn_learn_elements(const wn_sheet *sheet, wn_array_legend *legend);

wend_status wn_put_bytes(wn_sheet *sheet, const wn_array_legend *legend, const uint8_t *bytes,
                         size_t count);

/* Only under the option "costs". */
wend_status wn_put_numbers(wn_sheet *sheet, const wn_array_legend *legend, const double *numbers,
                           size_t count);
