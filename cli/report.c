#include "report.h"

#include <stdarg.h>
#include <stdio.h>

#include "as_flags.h"
#include "output.h"

void report(const char *format, ...) {
    char line[2048];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line, sizeof line, format, values);
    va_end(values);
    wend_make_printable(line);
    output_flush();
    (void)fprintf(stderr, "wend: %s\n", line);
}

exit_code report_error(const wend_error *error) {
    /* A failure of standard output is reported once, with its cause, by main. */
    if (error->status != WEND_ERROR_IO || !output_failure())
        report("%s", as_flags(error->message).text);
    return exit_code_of(error->status);
}
