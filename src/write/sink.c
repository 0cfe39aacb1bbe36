#include "write/sink.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "wend/output.h"

wend_status wn_check_output_flags(uint32_t flags, wend_error *error) {
    uint32_t known =
        WEND_OUTPUT_NO_ROUTE | WEND_OUTPUT_COLOUR | WEND_OUTPUT_WIDE | WEND_OUTPUT_UNICODE;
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

void wn_put_format(wn_sink *sink, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    wn_put(sink, text);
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

void wn_put_real(wn_sink *sink, double value) {
    if (!isfinite(value)) {
        wn_put(sink, "null");
    } else if (fabs(value) < exact_range && value == (double)(int64_t)value) {
        wn_put_integer(sink, (int64_t)value);
    } else {
        char text[48];
        (void)snprintf(text, sizeof text, "%.17g", value);
        /* What follows the first digits is the locale's decimal point, or an exponent. */
        size_t whole = strspn(text, "-0123456789");
        size_t point = strcspn(text + whole, "e0123456789");
        wn_put_bytes(sink, text, whole);
        if (point) wn_put(sink, ".");
        wn_put(sink, text + whole + point);
    }
}

void wn_put_rounded(wn_sink *sink, double value, int places) {
    int64_t unit = 1;
    while (places-- > 0) unit *= 10;
    double scaled = fabs(value) * (double)unit;
    if (!(scaled < exact_range)) {
        wn_put_real(sink, value);
        return;
    }
    int64_t parts = (int64_t)round(scaled);
    if (value < 0 && parts) wn_put(sink, "-");
    wn_put_integer(sink, parts / unit);
    if (parts % unit) wn_put(sink, ".");
    for (parts %= unit; parts; parts %= unit) {
        unit /= 10;
        wn_put_bytes(sink, &"0123456789"[parts / unit], 1);
    }
}

void wn_put_counted(wn_sink *sink, int64_t count, const char *noun) {
    wn_put_integer(sink, count);
    wn_put_format(sink, " %s%s", noun, wn_plural(count));
}
