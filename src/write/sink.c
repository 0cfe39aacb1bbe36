#include "write/sink.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "wend/output.h"

wend_status wn_check_output_flags(uint32_t flags, wend_error *error) {
    uint32_t known = WEND_OUTPUT_NO_ROUTE | WEND_OUTPUT_COLOUR | WEND_OUTPUT_WIDE |
                     WEND_OUTPUT_UNICODE | WEND_OUTPUT_NEXT;
    if (!(flags & ~known)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT, "%" PRIu32 " is no wend_output_flag",
                   flags & ~known);
}

void wn_sink_begin(wn_sink *sink, wend_write_fn write, void *context) {
    sink->write = write;
    sink->context = context;
    sink->failed = false;
    sink->used = 0;
}

static void flush(wn_sink *sink) {
    if (!sink->failed && sink->used)
        sink->failed = !sink->write(sink->context, sink->buffer, sink->used);
    sink->used = 0;
}

wend_status wn_sink_end(wn_sink *sink, wend_error *error) {
    flush(sink);
    return sink->failed ? wn_fail(error, WEND_ERROR_IO, "the output could not be written")
                        : WEND_OK;
}

void wn_put_overflowing(wn_sink *sink, const char *bytes, size_t size) {
    flush(sink);
    if (size <= sizeof sink->buffer) {
        memcpy(sink->buffer, bytes, size);
        sink->used = size;
    } else if (!sink->failed) {
        sink->failed = !sink->write(sink->context, bytes, size);
    }
}

void wn_put_integer(wn_sink *sink, int64_t value) {
    enum { LONGEST = 20 };
    if (sizeof sink->buffer - sink->used < LONGEST) flush(sink);
    if (value < 0) sink->buffer[sink->used++] = '-';
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    size_t digits = 1;
    for (uint64_t power = 10; rest >= power; power *= 10) digits++;
    char *first = sink->buffer + sink->used;
    sink->used += digits;
    for (; digits > 0; rest /= 10) first[--digits] = (char)('0' + rest % 10);
}

/* Writes those from the first on that share its thousands, and returns how many. */
static size_t put_same_thousands(wn_sink *sink, const int64_t *values, size_t count) {
    int64_t base = values[0] - values[0] % 1000;
    char text[24] = "";
    size_t size = (size_t)snprintf(text, sizeof text, ",%" PRId64, base), done = 0;
    for (; done < count && values[done] >= base && values[done] - base < 1000; done++) {
        if (sizeof sink->buffer - sink->used < sizeof text) flush(sink);
        unsigned rest = (unsigned)(values[done] - base);
        char *end = (char *)memcpy(sink->buffer + sink->used, text, sizeof text) + size;
        sink->used += size;
        end[-3] = (char)('0' + rest / 100);
        end[-2] = (char)('0' + rest / 10 % 10);
        end[-1] = (char)('0' + rest % 10);
    }
    return done;
}

void wn_put_integers(wn_sink *sink, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count && !sink->failed;) {
        if (i && values[i] >= 1000) {
            i += put_same_thousands(sink, values + i, count - i);
        } else {
            if (i) wn_put(sink, ",");
            wn_put_integer(sink, values[i++]);
        }
    }
}

/* Up to here a double holds every integer. */
static const double exact_range = 9e15;

/* The whole number `scaled` over 10^places, without trailing zeros. */
static wn_numeral with_point(double scaled, int places) {
    wn_numeral numeral = {""};
    char *end = numeral.text + sizeof numeral.text - 1, *first = end; /* digits come last first */
    int64_t rest = (int64_t)fabs(scaled);
    for (int place = -places; rest || place <= 0; rest /= 10, place++) {
        if (place == 0 && first < end) *--first = '.';
        if (place >= 0 || first < end || rest % 10) *--first = (char)('0' + rest % 10);
    }
    if (scaled < 0) *--first = '-';
    memmove(numeral.text, first, (size_t)(end - first) + 1);
    return numeral;
}

/* With at most 15 digits if those are read back as the value, so that 0.1 stays 0.1, and otherwise
 * with 17. Where the digits and the power of ten are both exact as doubles, their quotient is what
 * a reader gets, and that test is far quicker than printing. */
static wn_numeral in_full(double value) {
    if (!isfinite(value)) return (wn_numeral){"null"};
    if (fabs(value) >= 1e-4 && fabs(value) < 1e15) {
        int places = 18;
        double unit = 1e18;
        for (; fabs(value) * unit >= 1e15; places--) unit /= 10;
        double scaled = round(value * unit), read = scaled / unit;
        return read == value ? with_point(scaled, places) : wn_significant(value, 17);
    }
    wn_numeral brief = wn_significant(value, 15);
    double read = 0;
    bool is_same = wn_parse_number(wn_span_of(brief.text), &read) && read == value;
    return is_same ? brief : wn_significant(value, 17);
}

void wn_put_real(wn_sink *sink, double value) {
    if (fabs(value) < exact_range && value == (double)(int64_t)value)
        wn_put_integer(sink, (int64_t)value);
    else wn_put(sink, in_full(value).text);
}

wn_numeral wn_rounded(double value, int places) {
    static const double units[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    WN_ASSERT(places >= 0 && places < (int)WN_COUNT_OF(units));
    double scaled = round(value * units[places]);
    return fabs(scaled) < exact_range ? with_point(scaled, places) : in_full(value);
}

wn_numeral wn_brief(double value, int digits) {
    WN_ASSERT(isfinite(value) && digits >= 1 && digits <= 15);
    wn_phrase scientific = wn_say("%.*e", digits - 1, fabs(value));
    const char *exponent = strchr(scientific.text, 'e') + 1;
    int power = (int)strtol(exponent, NULL, 10), count = 0;
    char figures[16] = "";
    for (const char *at = scientific.text; at < exponent; at++)
        if (*at >= '0' && *at <= '9') figures[count++] = *at;
    while (count > 1 && figures[count - 1] == '0') figures[--count] = '\0';
    int places = (int)wn_max(0, count - 1 - power);
    if (power >= -4 && power < 9 && places <= 9) return wn_rounded(value, places);
    wn_numeral numeral = {""};
    (void)snprintf(numeral.text, sizeof numeral.text, "%s%c%s%se%d", value < 0 ? "-" : "",
                   figures[0], count > 1 ? "." : "", figures + 1, power);
    return numeral;
}
