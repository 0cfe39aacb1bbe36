/* Reads a judge's input, one case at a time. */
#ifndef WN_CONTEST_JUDGE_READ_H
#define WN_CONTEST_JUDGE_READ_H

#include "contest/judge/judge.h"
#include "read/stream.h"
#include "read/text/legend.h"

typedef enum wn_reading {
    WN_READ_QUICKLY, /* leniently, and a case may come without a map */
    WN_READ_MAPS,    /* leniently */
    WN_READ_STRICTLY /* only the statement's exact format and limits */
} wn_reading;

typedef struct wn_case_reader {
    const wn_judge *judge;
    wn_stream *stream;
    wn_reading reading;
    wn_legend legend;
    int64_t cases; /* read so far */
    int64_t line;  /* on which the last began */
    wn_case last;
} wn_case_reader;

void wn_case_reader_start(wn_case_reader *reader, const wn_judge *judge, wn_stream *stream,
                          wn_reading reading);
void wn_case_reader_end(wn_case_reader *reader);

/* The next case, which lasts to the next call, or NULL after the last. Where an input holds one
 * case, all of it has been read by the time that case comes back. */
wend_status wn_read_case(wn_case_reader *reader, const wn_case **item, wend_error *error);

/* The parts of the reader */

/* Takes a case of exact length that is cleanly written, fits a word and lies whole in the buffer.
 * For anything else it returns false, having taken nothing. */
bool wn_take_word_case(const wn_judge *judge, wn_stream *stream, wn_case *item);

/* Gives the case its map, with any marks, and its number. */
wend_status wn_read_matrix(const wn_judge *judge, wn_stream *stream, wn_case *item,
                           wend_error *error);

#endif
