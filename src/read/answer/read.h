/* Reads the JSON of wend_write_json back into an answer. It checks the form alone: whether what the
 * answer says is true is for the checker to find. */
#pragma once

#include "read/stream.h"
#include "wend/formats.h"

/* wend_answer_from_json for the object that is next in a stream. With `has_sequel`, more may follow
 * it. Only a fault in the JSON itself gets the stream's name. */
wend_status wn_read_answer(const wend_allocator *allocator, wn_stream *stream, bool has_sequel,
                           wend_read_options *options, wend_answer **answer, wend_error *error);
