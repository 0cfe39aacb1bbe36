#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long name loses its start, so that the cause always fits after it. */
enum { LONGEST_NAME = 400 };

wn_phrase wn_say(const char *format, ...) {
    wn_phrase said;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(said.text, sizeof said.text, format, arguments);
    va_end(arguments);
    WN_ASSERT(size < (int)sizeof said.text);
    return said;
}

void wend_error_set(wend_error *error, wend_status status, const char *format, ...) {
    if (!error) return;
    error->status = status;
    error->line = 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    wend_make_printable(error->message);
}

void wend_error_set_input(wend_error *error, const char *name, int64_t line, const char *format,
                          ...) {
    if (!error) return;
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    size_t cut = strlen(name) > LONGEST_NAME ? strlen(name) - LONGEST_NAME : 0;
    wend_error_set(error, WEND_ERROR_INPUT, "%s%s%s: %s", cut ? "..." : "", name + cut,
                   line > 0 ? wn_say(":%" PRId64, line).text : "", cause);
    error->line = line;
}
