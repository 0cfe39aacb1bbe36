/* The line "N M" or "N M n" that judges put before a map, and how it is told from a row. */
#ifndef WN_READ_TEXT_HEADER_H
#define WN_READ_TEXT_HEADER_H

#include "read/span.h"
#include "read/text/sheet.h"

/* How many whole numbers the line is made of, if that is two or three, and otherwise 0. */
int wn_header_numbers(wn_span line);

/* Whether it is such a line, and all of its numbers are 0. */
bool wn_is_end_mark(wn_span line);

/* Whether the first line of `text` that is not blank is a header. */
bool wn_starts_with_header(wn_span text, const wn_legend *legend);

/* Takes that line. `third` is WEND_NONE if it has two numbers. */
wend_status wn_read_header(wn_stream *stream, wn_header *header, int64_t *third, wend_error *error);

/* Takes a line off `text`, past those with only white space and delimiters. */
bool wn_take_content_line(wn_span *text, wn_span *line);

/* Skips such lines in the stream, and returns whether anything is left. */
bool wn_skip_to_content(wn_stream *stream);

#endif
