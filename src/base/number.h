/* Numbers as programs and spreadsheets write them, read without the C library's locale. */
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
