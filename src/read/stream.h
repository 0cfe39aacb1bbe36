/* Input in chunks that stay in cache. The bytes from `at` to `end` are read and not yet used; a
 * parser moves `at` forward, and asks for more when it runs out.
 *
 * A failed read or allocation, or a stop, looks like the end of the input, so that parsers have one
 * case to handle, and so does a used-up quota. Whoever owns the stream passes the parser's result
 * through wn_stream_result. */
#pragma once

#include "base/assert.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/run.h"
#include "base/span.h"

enum {
    WN_STREAM_CHUNK = 1 << 15,
    WN_STREAM_SLACK = 64, /* bytes after `end` that may be loaded; the first is 0 */
    WN_END = -1
};

#define WN_HAS_A_NUL "a NUL byte shows binary data, or UTF-16 without a byte order mark"

typedef struct wn_stream {
    const char *name;
    const uint8_t *at;
    const uint8_t *end;
    int64_t line;   /* of `at`, from 1 */
    int64_t unread; /* bytes that the source still has, or WEND_NONE. Set it from a file's size, and
                       a map is allocated once. It is only a hint. */
    int64_t quota;  /* bytes that may still be read */
    wend_read_fn read;
    void *context;
    const uint8_t *memory; /* the `unread` bytes, when `read` is NULL */
    wn_heap *heap;
    wn_run *run; /* counts each byte as a step of work, and may stop the reading; or NULL */
    uint8_t *buffer;
    size_t capacity;
    bool ended;
    bool decoding;
    wend_status failure;
} wn_stream;

/* Neither allocates. Memory comes from `heap` later, and is released with it. */
wn_stream wn_stream_make(wn_heap *heap, const char *name, wend_read_fn read, void *context);
wn_stream wn_stream_from_memory(wn_heap *heap, const char *name, const void *bytes, size_t size);

/* A stream of a text that is all in memory, and stays where it is. No slack follows its end. */
WN_INLINE wn_stream wn_stream_view(wn_span text) {
    return (wn_stream){.at = text.at, .end = text.end, .line = 1, .ended = true};
}

/* Bad input on the stream's present line. */
#define wn_stream_fail(stream, error, ...)                                                         \
    wn_fail_input(error, (stream)->name, (stream)->line, __VA_ARGS__)

/* `status`, unless the stream itself has failed. */
wend_status wn_stream_result(const wn_stream *stream, wend_status status, wend_error *error);

/* For assertions: the unused bytes lie in the buffer, and a 0 follows them. */
bool wn_stream_is_valid(const wn_stream *stream);

/* Parsers call this after each row, so that only input that leads nowhere uses up its quota. */
WN_INLINE void wn_stream_renew(wn_stream *stream) {
    if (stream->quota < WN_STRETCH) stream->quota = WN_STRETCH;
}

WN_INLINE size_t wn_stream_size(const wn_stream *stream) {
    return (size_t)(stream->end - stream->at);
}

/* Reads until `count` bytes lie at `at`, or the input ends, and returns how many do, which may be
 * more. The bytes may move. Memory grows only with what arrives, so SIZE_MAX reads everything. */
size_t wn_stream_fill(wn_stream *stream, size_t count);

WN_INLINE size_t wn_stream_peek(wn_stream *stream, size_t count) {
    size_t size = wn_stream_size(stream);
    return WN_LIKELY(size >= count) ? size : wn_stream_fill(stream, count);
}

/* The byte at `at`, or WN_END. */
WN_INLINE int wn_stream_byte(wn_stream *stream) {
    return wn_stream_peek(stream, 1) ? *stream->at : WN_END;
}

/* For the start of a text: drops a byte order mark, and turns UTF-16 into UTF-8 from here on. A
 * second call does nothing. */
void wn_stream_decode(wn_stream *stream);

/* Takes one LF, CRLF or CR, if it is next, and counts the line. */
bool wn_stream_take_line_end(wn_stream *stream);

/* Takes all the line ends that are next. */
void wn_stream_skip_empty_lines(wn_stream *stream);

/* Skips the rest of the line, with its end. */
void wn_stream_skip_line(wn_stream *stream);

/* Skips white space, line ends and commas, and returns the byte after them or WN_END. */
int wn_stream_skip_space(wn_stream *stream);

/* The next bytes of the stream, from which formats are told apart. They are the same however the
 * reads fall, and last until the stream is next used. */
enum { WN_LOOK_AHEAD = WN_STREAM_CHUNK / 2 };
WN_INLINE wn_span wn_look_at(wn_stream *stream, size_t most) {
    size_t size = wn_stream_peek(stream, most);
    return (wn_span){stream->at, stream->at + (size < most ? size : most)};
}
WN_INLINE wn_span wn_look_ahead(wn_stream *stream) { return wn_look_at(stream, WN_LOOK_AHEAD); }

/* The same for the whole of the next line. The first may give up once it has over `most` bytes. */
wn_span wn_look_along_line(wn_stream *stream, size_t most);
WN_INLINE wn_span wn_look_at_line(wn_stream *in) { return wn_look_along_line(in, SIZE_MAX); }

/* Decodes the character at `at` without taking it, and returns its bytes, or 0 at the end. A byte
 * that is not UTF-8 comes back as WN_BAD_BYTE plus its value. */
enum { WN_BAD_BYTE = 0x110000 };
enum { WN_LONGEST_CHARACTER = 4 + 3 }; /* bytes, with a variation selector */
size_t wn_stream_peek_character(wn_stream *stream, uint32_t *code);
size_t wn_character_at(const uint8_t *text, size_t size, uint32_t *code);

/* Skips white space and commas, and reads a whole number from `least` to `most`. `what` names it in
 * the error for anything else: "the number of rows". */
wend_status wn_stream_number(wn_stream *stream, const char *what, int64_t least, int64_t most,
                             int64_t *value, wend_error *error);

/* The same for a number that may end at the byte `closer`, as in "3]", and not at a semicolon. */
wend_status wn_stream_number_before(wn_stream *stream, char closer, const char *what, int64_t least,
                                    int64_t most, int64_t *value, wend_error *error);
