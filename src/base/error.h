/* Fills in a wend_error. Each function returns its status, so that a caller can return it too. */
#pragma once

#include "base/bits.h"
#include "wend/setting.h"

/* Macros, so that static analysis sees which status comes back. */
#define wn_fail(error, status, ...)                                                                \
    (wend_error_set(error, status, __VA_ARGS__), (wend_status)(status))
#define wn_fail_memory(error) wn_fail(error, WEND_ERROR_MEMORY, "out of memory")
#define wn_fail_null(error) wn_fail(error, WEND_ERROR_ARGUMENT, "%s was given NULL", __func__)

/* Bad input, as "NAME:LINE: cause", or "NAME: cause" for a line of 0. */
#define wn_fail_input(error, name, line, ...)                                                      \
    (wend_error_set_input(error, name, line, __VA_ARGS__), WEND_ERROR_INPUT)

/* For a name that the table lacks. `kind` is what its rows are called: "rule". */
wend_status wn_fail_unknown_setting(wend_settings_fn table, const char *kind, const char *name,
                                    wend_error *error);

/* Returns from the calling function unless `call` gives WEND_OK. */
#define WN_TRY(call)                                                                               \
    do {                                                                                           \
        const wend_status tried = (call);                                                          \
        if (tried != WEND_OK) return tried;                                                        \
    } while (0)

/* A short text that is passed by value. wn_say makes one as printf would, and it must fit: give a
 * precision to any string from outside. `wn_say(...).text` lasts to the end of its statement. */
typedef struct wn_phrase {
    char text[512];
} wn_phrase;
wn_phrase wn_say(const char *format, ...) WEND_PRINTF(1, 2);

/* The "s" of a plural. */
static inline const char *wn_plural(int64_t count) { return count == 1 ? "" : "s"; }
