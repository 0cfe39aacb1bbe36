#include "base/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A long name loses its start, so that the cause always fits after it. */
enum { LONGEST_NAME = 400 };

WEND_PRINTF(3, 0)
static void finish_message(wend_error *error, size_t used, const char *format, va_list arguments) {
    (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    wend_make_printable(error->message);
}

void wend_error_set(wend_error *error, wend_status status, const char *format, ...) {
    if (!error) return;
    error->status = status;
    error->line = 0;
    va_list arguments;
    va_start(arguments, format);
    finish_message(error, 0, format, arguments);
    va_end(arguments);
}

void wend_error_set_input(wend_error *error, const char *name, int64_t line, const char *format,
                          ...) {
    if (!error) return;
    error->status = WEND_ERROR_INPUT;
    error->line = line;
    char place[24] = "";
    if (line > 0) (void)snprintf(place, sizeof place, ":%" PRId64, line);
    size_t length = strlen(name);
    size_t cut = length > LONGEST_NAME ? length - LONGEST_NAME : 0;
    int used = snprintf(error->message, sizeof error->message, "%s%s%s: ", cut ? "..." : "",
                        name + cut, place);
    va_list arguments;
    va_start(arguments, format);
    finish_message(error, (size_t)used, format, arguments);
    va_end(arguments);
}
