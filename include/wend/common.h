/* What every part of wend shares: cells, errors, memory and streams.
 *
 * The library does no I/O, reads no clock and never ends the process. A function that can fail
 * returns a wend_status and, when `error` is not NULL, says why there. A getter given NULL returns
 * its value for "none", and every destroy function accepts NULL. One that gives a list writes its
 * length to `count`, which may be NULL. Later versions may add values to any enum. */
#ifndef WEND_COMMON_H
#define WEND_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define WEND_API __attribute__((visibility("default")))
#define WEND_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define WEND_API
#define WEND_PRINTF(text, first)
#endif

/* So that C++ can include these headers. */
#ifdef __cplusplus
#define WEND_BEGIN_C extern "C" {
#define WEND_END_C }
#else
#define WEND_BEGIN_C
#define WEND_END_C
#endif

WEND_BEGIN_C

#define WEND_VERSION "1.1.0"

/* What a getter returns for a number that is not there. */
#define WEND_NONE (-1)

/* Counted from 0 at the top left. */
typedef struct wend_cell {
    int32_t row;
    int32_t col;
} wend_cell;

/* What was neither given nor marked, and so was taken from a default. Combine these with |. */
typedef enum wend_assumption {
    WEND_ASSUMED_FROM = 1,   /* the start is a corner, or a gap in the outer wall */
    WEND_ASSUMED_TO = 2,     /* and likewise the goal */
    WEND_ASSUMED_BREAKS = 4, /* the most breaks came from the map's header */
    WEND_ASSUMED_MOVES = 8   /* and likewise the moves */
} wend_assumption;

typedef enum wend_status {
    WEND_OK = 0,
    WEND_ERROR_ARGUMENT = 1,    /* the call makes no sense: a cell off the map, a NULL handle */
    WEND_ERROR_INPUT = 2,       /* a file or text is malformed */
    WEND_ERROR_UNSUPPORTED = 3, /* no engine answers this combination of rules */
    WEND_ERROR_MEMORY = 4,      /* the allocator failed */
    WEND_ERROR_IO = 5,          /* a read or a write failed */
    WEND_ERROR_TIME_LIMIT = 6,  /* a poll stopped a call that has no answer to say so in */
    WEND_ERROR_CANCELLED = 7    /* likewise */
} wend_status;

/* Written only when a call fails. A message names a setting in backquotes, as `breaks`, or with a
 * value as `header='yes'`; see wend/setting.h. */
typedef struct wend_error {
    wend_status status;
    int64_t line;       /* of the input, from 1; 0 where there is none */
    char message[1024]; /* one line of UTF-8, without control characters */
} wend_error;

/* Where memory comes from. Wherever one is asked for, NULL means the C library's. It is copied, and
 * must be thread-safe if the solver may use more than one job. Both functions return NULL on
 * failure, and blocks aligned as malloc's are. */
typedef struct wend_allocator {
    void *(*allocate)(void *context, size_t size, bool zeroed);
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void (*release)(void *context, void *block, size_t size);
    void *context;
} wend_allocator;

/* Fills some of `buffer`. Returns the number of bytes, 0 at the end, or -1 on failure. */
typedef ptrdiff_t (*wend_read_fn)(void *context, void *buffer, size_t capacity);

/* Takes all of `bytes`. Returns false on failure, which ends the call in WEND_ERROR_IO. */
typedef bool (*wend_write_fn)(void *context, const void *bytes, size_t size);

/* For a program's own errors: fills in `error`, which may be NULL, as the library does. The message
 * is made safe for a terminal, whatever text of the user's is in it. */
WEND_API void wend_error_set(wend_error *error, wend_status status, const char *format, ...)
    WEND_PRINTF(3, 4);

/* The same for WEND_ERROR_INPUT, as "NAME:LINE: cause", or "NAME: cause" for a line of 0. */
WEND_API void wend_error_set_input(wend_error *error, const char *name, int64_t line,
                                   const char *format, ...) WEND_PRINTF(4, 5);

/* Turns each byte of a control character or of broken UTF-8 into '?'. */
WEND_API void wend_make_printable(char *text);

/* The version of the library that is running, which may be later than WEND_VERSION. */
WEND_API const char *wend_version(void);

/* The vector instructions in use: "portable", "avx2" or "avx512". It is the best level that the
 * processor has, unless the environment variable WEND_CPU names a lower one. */
WEND_API const char *wend_cpu_level(void);

WEND_END_C
#endif
