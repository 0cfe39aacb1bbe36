/* The pieces that lists are made of, in any of the languages that they are pasted from. */
#ifndef WN_READ_TEXT_TOKEN_H
#define WN_READ_TEXT_TOKEN_H

#include "read/text/field.h"

enum { WN_LONGEST_ITEM = 128 };

WN_INLINE int wn_closer_of(int byte) {
    return byte == '[' ? ']' : (byte == '(' ? ')' : (byte == '{' ? '}' : 0));
}
WN_INLINE bool wn_is_closer(int byte) { return byte == ']' || byte == ')' || byte == '}'; }
WN_INLINE bool wn_is_quote(int byte) { return byte == '"' || byte == '\''; }

/* Skips white space and comments, and returns the byte after them. Among cells, '#' may be one. */
int wn_next_token(wn_stream *stream, bool among_cells);

/* The item at the front of the stream, with its quotes if it has them; and an item without them. */
wn_span wn_peek_item(wn_stream *stream);
wn_span wn_unquoted(wn_span item);

/* The bytes of the escape that starts the text, or 0. JSON writers escape all but ASCII. */
size_t wn_escape_at(const uint8_t *text, size_t size, uint32_t *code);

/* Whether the item is a cell. */
bool wn_item_value(wn_span item, wn_value *value);

wend_status wn_fail_unexpected(wn_stream *stream, const char *wanted, wend_error *error);

#endif
