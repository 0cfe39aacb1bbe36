/* Checks an input against its statement. There is one way to write each case, so a case is read
 * leniently, written again, and compared with the bytes that it came from. */
#ifndef WN_CONTEST_JUDGE_STRICT_H
#define WN_CONTEST_JUDGE_STRICT_H

#include "contest/judge/judge.h"
#include "read/stream.h"

/* Reads the whole input into the stream's buffer, where the checks below expect it. */
wend_status wn_strict_begin(wn_stream *stream, wend_error *error);

/* Just after a header: whether each of the next lines holds a row's cells. */
wend_status wn_strict_rows(const wn_stream *stream, int64_t rows, int64_t cols, wend_error *error);

/* Checks the limits and the spelling of a case that begins where the stream stands, and takes it.
 */
wend_status wn_strict_case(const wn_judge *judge, const wn_case *item, wn_stream *stream,
                           wend_error *error);

/* Whether the stream holds what must follow the last case, and nothing else. */
wend_status wn_strict_ending(const wn_judge *judge, wn_stream *stream, wend_error *error);

#endif
