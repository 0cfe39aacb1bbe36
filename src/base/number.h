/* Reads and writes numbers as programs and spreadsheets do, without the C library's locale. */
#pragma once

#include <math.h>

#include "base/span.h"

/* Whether all of the text is one number: "-1", "0.", ".5", "1,5", "1.000e+00", "inf" or "nan".
 * Its value is the nearest double. */
bool wn_parse_number(wn_span text, double *value);

/* The same for a finite number with no decimal comma, as in JSON, XML and YAML. */
static inline bool wn_parse_real(wn_span text, double *value) {
    return !wn_span_has(text, ',') && wn_parse_number(text, value) && isfinite(*value);
}

/* A number as text, with a point whatever the locale. */
typedef struct wn_numeral {
    char text[48];
} wn_numeral;

/* A number as "%g" gives it with so many digits. 17 are enough to read it back. */
wn_numeral wn_significant(double value, int digits);
