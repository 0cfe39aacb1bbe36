#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

/* The number is digits * 10^exponent. Digits past the first 18 are dropped. */
typedef struct decimal {
    int64_t digits;
    int64_t exponent;
} decimal;

static bool take_minus(wn_span *text) {
    return !wn_take_word(text, "+") && wn_take_word(text, "-");
}

/* Returns whether there were any. */
static bool take_digits(wn_span *text, decimal *number, bool after_point) {
    const uint8_t *first = text->at;
    for (; text->at < text->end && wn_is_digit(*text->at); text->at++) {
        bool fits = number->digits < INT64_C(100000000000000000);
        if (fits) number->digits = 10 * number->digits + (*text->at - '0');
        number->exponent += !fits - after_point;
    }
    return text->at > first;
}

static double value_of(decimal number) {
    if (!number.digits) return 0;
    for (; number.exponent < 0 && number.digits % 10 == 0; number.exponent++) number.digits /= 10;
    if (!number.exponent) return (double)number.digits;
    if (number.digits > INT64_C(1) << 53 || wn_abs(number.exponent) > 22) {
        /* The two parts would each be rounded. With no point in it, strtod needs no locale. */
        char text[48];
        (void)snprintf(text, sizeof text, "%llde%lld", (long long)number.digits,
                       (long long)number.exponent);
        return strtod(text, NULL);
    }
    double scale = pow(10, (double)wn_abs(number.exponent));
    return number.exponent < 0 ? (double)number.digits / scale : (double)number.digits * scale;
}

bool wn_parse_number(wn_span text, double *value) {
    double sign = take_minus(&text) ? -1 : 1;
    if (wn_span_is_empty(text)) return false;
    if (wn_is_letter(*text.at)) {
        *value = wn_is_word(text, "nan") ? NAN : sign * INFINITY;
        return isnan(*value) || wn_is_word(text, "inf") || wn_is_word(text, "infinity");
    }
    decimal number = {0};
    bool has_digits = take_digits(&text, &number, false);
    if (wn_take_word(&text, ".")) has_digits |= take_digits(&text, &number, true);
    else if (wn_take_word(&text, ",")) has_digits &= take_digits(&text, &number, true);
    if (wn_take_word(&text, "e")) {
        decimal power = {0};
        bool negative = take_minus(&text);
        has_digits &= take_digits(&text, &power, false);
        number.exponent += negative ? -power.digits : power.digits;
    }
    *value = sign * value_of(number);
    return has_digits && wn_span_is_empty(text);
}
