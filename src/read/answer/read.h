/* Reads the JSON of wend_write_json back into an answer. It checks the form alone: whether what the
 * answer says is true is for the checker to find. */
#pragma once

#include "read/json/tree.h"
#include "wend/formats.h"

/* Gets the whole object first, for the members that a batch adds to an answer. May be all zeros. */
typedef struct wn_member_reader {
    wend_status (*read)(void *context, const wn_json_value *root, wend_error *error);
    void *context;
} wn_member_reader;

/* Whether this is the reply to a line of a batch that edits the map, and asks nothing. */
WN_INLINE bool wn_only_edits(const wn_json_value *root) {
    return wn_json_has(root, "edit") && !wn_json_has(root, "question") &&
           !wn_json_has(root, "line");
}

/* wend_answer_from_json for the object that is next in a stream. With `batch`, which may be NULL,
 * more may follow it. Only a fault in the JSON itself gets the stream's name. */
wend_status wn_read_answer(const wend_allocator *allocator, wn_stream *stream,
                           const wn_member_reader *batch, wend_read_options *options,
                           wend_answer **answer, wend_error *error);
