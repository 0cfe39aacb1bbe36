/* Standard output, buffered and checked, for one thread at a time. After a failed write the rest is
 * dropped, and main turns the failure into exit code 4, so a caller need check only to stop early.
 */
#pragma once

#include "wend/common.h"

/* Makes a closed pipe or a file size limit a failed write, in place of a fatal signal. */
void output_start(void);

/* A wend_write_fn, whose context is unused. */
bool output_write(void *context, const void *bytes, size_t size);

void output_text(const char *text);
void output_format(const char *format, ...) WEND_PRINTF(1, 2);

/* A line whose text is the user's, cut at a path's length. Its control characters become '?'. */
void output_labelled(const char *label, const char *text);

bool output_flush(void);
int output_failure(void); /* the errno of the first failed write, or 0 */

/* Flushes, and fails also if there was nothing to write and the reader of a pipe has left. */
bool output_is_wanted(void);

/* For a listing that may have no end, as in `wend routes | head`: from here on, a closed pipe still
 * fails, but is not worth a message. */
void output_allow_closing(void);
bool output_failure_needs_report(void);

/* Whether standard output is a terminal that takes colour, and NO_COLOR is not set. */
bool output_has_colour(void);

/* The columns of the terminal on this file descriptor, or 0 if it is none. */
int terminal_columns(int descriptor);

/* Writes it all, through signals and a full pipe. Returns false with errno set. */
bool write_fully(int descriptor, const void *bytes, size_t size);
