#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The number is digits * 10^exponent, and a little more if digits past the first 19 were dropped.
 */
typedef struct decimal {
    uint64_t digits;
    int64_t exponent;
    bool is_cut;
} decimal;

/* These are exact as doubles. */
static const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

WN_INLINE bool take_byte(wn_span *text, uint8_t byte) {
    bool is_next = text->at < text->end && *text->at == byte;
    text->at += is_next;
    return is_next;
}

WN_INLINE bool take_minus(wn_span *text) { return !take_byte(text, '+') && take_byte(text, '-'); }

/* Returns whether there were any. */
WN_INLINE bool take_digits(wn_span *text, decimal *number, bool after_point) {
    const uint8_t *first = text->at, *at = first;
    uint64_t digits = number->digits;
    for (; at < text->end && wn_is_digit(*at) && digits < UINT64_C(1000000000000000000); at++)
        digits = 10 * digits + (uint64_t)(*at - '0');
    const uint8_t *dropped = at;
    for (; at < text->end && wn_is_digit(*at); at++) number->is_cut |= *at != '0';
    number->digits = digits;
    number->exponent += after_point ? first - dropped : at - dropped;
    text->at = at;
    return at > first;
}

/* Rounds once, where the digits and the power of ten allow it. Digits of over 53 bits are divided
 * in two parts, which settles the rounding unless the number is all but halfway between doubles. */
static bool convert_quickly(decimal number, double *value) {
    if (number.is_cut || wn_abs(number.exponent) >= (int64_t)WN_COUNT_OF(powers_of_ten))
        return false;
    double high = (double)number.digits, scale = powers_of_ten[wn_abs(number.exponent)];
    *value = number.exponent < 0 ? high / scale : high * scale;
    if (number.digits <= UINT64_C(1) << 53 || !number.exponent) return true;
    if (number.exponent > 0) return false;
    double low = (double)(int64_t)(number.digits - (uint64_t)high);
    double quotient = *value, rest = (fma(-quotient, scale, high) + low) / scale;
    *value = quotient + rest * (1 + 0x1p-40);
    return *value == quotient + rest * (1 - 0x1p-40);
}

/* The digits of `mantissa` times 10^power. With no point in its text, strtod needs no locale. */
static double convert_slowly(wn_span mantissa, int64_t power) {
    enum { DECISIVE = 770 }; /* no number that is halfway between doubles has more digits */
    char text[DECISIVE + 32];
    size_t size = 0;
    bool after_point = false, has_more = false;
    for (const uint8_t *at = mantissa.at; at < mantissa.end; at++) {
        if (!wn_is_digit(*at)) {
            after_point = true;
            continue;
        }
        power += (size == DECISIVE) - after_point;
        if (size == DECISIVE) has_more |= *at != '0';
        else if (size || *at != '0') text[size++] = (char)*at;
    }
    (void)snprintf(text + size, sizeof text - size, "%de%lld", has_more, (long long)power - 1);
    return strtod(text, NULL);
}

bool wn_parse_number(wn_span text, double *value) {
    double sign = take_minus(&text) ? -1 : 1;
    if (wn_span_is_empty(text)) return false;
    if (wn_is_letter(*text.at)) {
        *value = wn_is_word(text, "nan") ? NAN : sign * INFINITY;
        return isnan(*value) || wn_is_word(text, "inf") || wn_is_word(text, "infinity");
    }
    decimal number = {0}, written_power = {0};
    const uint8_t *first = text.at;
    bool has_digits = take_digits(&text, &number, false);
    if (take_byte(&text, '.')) has_digits |= take_digits(&text, &number, true);
    else if (take_byte(&text, ',')) has_digits &= take_digits(&text, &number, true);
    wn_span mantissa = {first, text.at};
    bool is_tiny = false;
    if (take_byte(&text, 'e') || take_byte(&text, 'E')) {
        is_tiny = take_minus(&text);
        has_digits &= take_digits(&text, &written_power, false);
    }
    if (!has_digits || !wn_span_is_empty(text)) return false;
    int64_t power =
        written_power.digits < INT64_MAX / 2 ? (int64_t)written_power.digits : INT64_MAX / 2;
    if (is_tiny) power = -power;
    number.exponent += power;
    if (!convert_quickly(number, value)) *value = convert_slowly(mantissa, power);
    *value *= sign;
    return true;
}

wn_numeral wn_significant(double value, int digits) {
    wn_numeral numeral = {""};
    (void)snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value);
    if (!isfinite(value)) return numeral;
    /* What follows the first digits is the locale's decimal point, or an exponent. */
    char *point = numeral.text + strspn(numeral.text, "-0123456789");
    const char *rest = point + strcspn(point, "e0123456789");
    if (rest > point) *point++ = '.';
    memmove(point, rest, strlen(rest) + 1);
    return numeral;
}
