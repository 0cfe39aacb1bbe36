/* Exit codes, and messages on standard error. Every message is made safe for a terminal. */
#pragma once

#include "wend/common.h"

/* Macros, so that static analysis sees which status comes back. */
#define fail_with(error, status, ...)                                                              \
    (wend_error_set(error, status, __VA_ARGS__), (wend_status)(status))
#define refuse(error, ...) fail_with(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

/* Returns from the calling function unless `call` gives WEND_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const wend_status tried = (call);                                                          \
        if (tried != WEND_OK) return tried;                                                        \
    } while (0)

typedef enum exit_code {
    EXIT_YES = 0,
    EXIT_NO = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_UNKNOWN = 3,
    EXIT_SYSTEM = 4
} exit_code;

/* Prints "wend: " and one line, after whatever standard output still holds. */
void report(const char *format, ...) WEND_PRINTF(1, 2);

/* Reports and gives `code`. A macro, so that static analysis sees which code comes back. */
#define report_failure(code, ...) (report(__VA_ARGS__), (exit_code)(code))

static inline exit_code exit_code_of(wend_status status) {
    if (status == WEND_OK) return EXIT_YES;
    return status == WEND_ERROR_MEMORY || status == WEND_ERROR_IO ? EXIT_SYSTEM : EXIT_BAD_INPUT;
}

/* Reports a failed call of the library, with its settings spelled as flags, and gives its exit
 * code.
 */
exit_code report_error(const wend_error *error);

/* A run of several answers ends in the highest of their codes. */
static inline exit_code worse(exit_code a, exit_code b) { return a > b ? a : b; }
