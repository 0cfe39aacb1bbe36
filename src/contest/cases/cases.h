/* The text of a problem's input, which is written and read one case at a time. */
#pragma once

#include "base/text.h"
#include "contest/problem.h"
#include "read/stream.h"
#include "read/text/legend.h"

/* The statement's format, or that with one kind of white space that it does not promise. */
typedef enum wn_layout {
    WN_LAYOUT_EXACT,
    WN_LAYOUT_TRAILING_SPACES,
    WN_LAYOUT_CRLF,
    WN_LAYOUT_NO_LAST_NEWLINE,
    WN_LAYOUT_BLANK_LINES, /* between cases */
    WN_LAYOUTS
} wn_layout;

/* Adds a case, which must have a map, to the text. */
void wn_write_case(const wend_problem *problem, const wn_case *item, wn_layout layout,
                   wn_text *text);

/* What follows the last case. */
void wn_write_ending(const wend_problem *problem, wn_layout layout, wn_text *text);

/* The largest side of a case of exact length that may come as one word, without a map. Nothing can
 * stop the engine for such cases, so this is kept to what it answers at once. */
enum { WN_WORD_SIDE = 6 };

typedef enum wn_reading {
    WN_READ_QUICKLY, /* leniently, and a case may come without a map */
    WN_READ_MAPS,    /* leniently */
    WN_READ_STRICTLY /* only the statement's exact format and limits */
} wn_reading;

typedef struct wn_case_reader {
    const wend_problem *problem;
    wn_stream *stream;
    wn_reading reading;
    wn_legend legend;
    int64_t cases; /* read so far */
    int64_t line;  /* on which the last began */
    wn_case last;
} wn_case_reader;

void wn_case_reader_start(wn_case_reader *reader, const wend_problem *problem, wn_stream *stream,
                          wn_reading reading);
void wn_case_reader_end(wn_case_reader *reader);

/* The next case, which lasts to the next call, or NULL after the last. Where an input holds one
 * case, all of it has been read by the time that case comes back. */
wend_status wn_read_case(wn_case_reader *reader, const wn_case **item, wend_error *error);

/* The parts that read.c calls */

/* word.c takes a case of exact length that is cleanly written, fits a word and lies whole in the
 * buffer. For anything else it returns false, having taken nothing. */
bool wn_take_word_case(const wend_problem *problem, wn_stream *stream, wn_case *item);

/* matrix.c gives the case its map, with any marks, and its number. */
wend_status wn_read_matrix(wn_case_reader *cases, wn_case *item, wend_error *error);

/* strict.c checks an input against its statement, in these three steps. The first reads the whole
 * input into the stream's buffer. The second comes just after a header, and checks that each of the
 * next lines holds a row's cells. The third checks the limits and the spelling of the case that
 * begins where the stream stands, and takes it; a case without a map is the end of the input. */
wend_status wn_strict_begin(wn_stream *stream, wend_error *error);
wend_status wn_strict_rows(const wn_stream *stream, int64_t rows, int64_t cols, wend_error *error);
wend_status wn_strict_case(const wend_problem *problem, const wn_case *item, wn_stream *stream,
                           wend_error *error);
