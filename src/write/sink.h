/* Gathers small pieces of text into large writes. After a failed write it drops the rest, so a
 * writer need ask only at the end. Numbers do not depend on the locale. */
#pragma once

#include <string.h>

#include "base/bits.h"
#include "base/error.h"
#include "base/number.h"
#include "wend/common.h"

typedef struct wn_sink {
    wend_write_fn write;
    void *context;
    bool failed;
    size_t used;
    char buffer[8192];
} wn_sink;

/* Refuses a bit that is no wend_output_flag. */
wend_status wn_check_output_flags(uint32_t flags, wend_error *error);

void wn_sink_begin(wn_sink *sink, wend_write_fn write, void *context);
wend_status wn_sink_end(wn_sink *sink, wend_error *error);

void wn_put_overflowing(wn_sink *sink, const char *bytes, size_t size);

WN_INLINE void wn_put_bytes(wn_sink *sink, const char *bytes, size_t size) {
    if (WN_UNLIKELY(size > sizeof sink->buffer - sink->used)) {
        wn_put_overflowing(sink, bytes, size);
        return;
    }
    memcpy(sink->buffer + sink->used, bytes, size);
    sink->used += size;
}

WN_INLINE void wn_put(wn_sink *sink, const char *text) { wn_put_bytes(sink, text, strlen(text)); }

/* For up to 511 bytes. Floating point would follow the locale, so pass it through wn_rounded. */
#define wn_put_format(sink, ...) wn_put(sink, wn_say(__VA_ARGS__).text)

void wn_put_integer(wn_sink *sink, int64_t value);

/* With commas between. It is fastest when they rise in small steps. */
void wn_put_integers(wn_sink *sink, const int64_t *values, size_t count);

/* With enough digits to be read back as the same value, and few where those do. */
void wn_put_real(wn_sink *sink, double value);

/* Rounded to at most `places` decimals, from 0 to 9, without trailing zeros. */
wn_numeral wn_rounded(double value, int places);

/* A finite value to about `digits` significant digits, from 1 to 15. For 3 that is "0.00123",
 * "12.3", "12345", "1.23e12" or "1e-9". */
wn_numeral wn_brief(double value, int digits);
