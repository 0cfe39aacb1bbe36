/* Pieces of text, for looking ahead in a stream and for splitting a line. */
#ifndef WN_READ_SPAN_H
#define WN_READ_SPAN_H

#include <string.h>

#include "read/stream.h"

typedef struct wn_span {
    const uint8_t *at;
    const uint8_t *end;
} wn_span;

WN_INLINE size_t wn_span_size(wn_span span) { return (size_t)(span.end - span.at); }
WN_INLINE bool wn_span_is_empty(wn_span span) { return span.at == span.end; }

WN_INLINE wn_span wn_span_of(const char *text) {
    return (wn_span){(const uint8_t *)text, (const uint8_t *)text + strlen(text)};
}

/* The next bytes of the stream, from which formats are told apart. They are the same however the
 * reads fall, and last until the stream is next used. */
enum { WN_LOOK_AHEAD = WN_STREAM_CHUNK / 2 };
wn_span wn_look_ahead(wn_stream *stream);

/* The same for the whole of the next line. */
wn_span wn_look_at_line(wn_stream *stream);

/* Takes a line off the front of `text`. Returns false when there is none. */
bool wn_take_line(wn_span *text, wn_span *line);

/* The same, past any blank lines, and trimmed. */
bool wn_take_filled_line(wn_span *text, wn_span *line);

wn_span wn_trim(wn_span span);
bool wn_span_has(wn_span span, int byte);

/* These match letters in either case; `word` is in lower case. */
bool wn_take_word(wn_span *text, const char *word);
bool wn_is_word(wn_span text, const char *word);

/* The place of the word among "a|b|c", counted from 1; or 0. NULL has no words. */
int wn_place_among(const char *choices, const char *word);

/* For "%.*s": enough of the text to recognise it in a message. */
#define WN_QUOTED(span) (int)wn_min(40, (int64_t)wn_span_size(span)), (const char *)(span).at

#endif
