#include "read/stream.h"

#include <inttypes.h>

#include "base/utf8.h"

enum { LARGE_INPUT = 4 << 20, LARGE_CHUNK = 1 << 17 };

enum { LEAST_READ = 4 }; /* so that a decoder always has room for one character */

static const uint8_t nothing[WN_STREAM_SLACK];

wn_stream wn_stream_make(wn_heap *heap, const char *name, wend_read_fn read, void *context) {
    return (wn_stream){.name = name,
                       .at = nothing,
                       .end = nothing,
                       .line = 1,
                       .unread = WEND_NONE,
                       .quota = WN_STRETCH,
                       .read = read,
                       .context = context,
                       .heap = heap};
}

wn_stream wn_stream_from_memory(wn_heap *heap, const char *name, const void *bytes, size_t size) {
    wn_stream stream = wn_stream_make(heap, name, NULL, NULL);
    stream.memory = bytes;
    stream.unread = (int64_t)size;
    return stream;
}

wend_status wn_stream_result(const wn_stream *stream, wend_status status, wend_error *error) {
    if (stream->run && wn_stopped(stream->run)) return wn_run_status(stream->run, error);
    if (stream->failure == WEND_OK) return status;
    if (stream->failure == WEND_ERROR_MEMORY) return wn_fail_memory(error);
    if (stream->failure == WEND_ERROR_INPUT)
        return wn_stream_fail(stream, error,
                              "the input runs for over %d MB without finishing a row",
                              WN_STRETCH_IN_MB);
    return wn_fail(error, WEND_ERROR_IO, "cannot read %s", stream->name);
}

bool wn_stream_is_valid(const wn_stream *stream) {
    if (stream->at > stream->end || (stream->failure != WEND_OK && !stream->ended)) return false;
    return !stream->buffer || (stream->at >= stream->buffer &&
                               stream->end <= stream->buffer + stream->capacity && !*stream->end);
}

static void stop(wn_stream *stream, wend_status failure) {
    stream->ended = true;
    stream->failure = failure;
}

static ptrdiff_t read_source(wn_stream *stream, uint8_t *buffer, size_t capacity) {
    if (stream->read) return stream->read(stream->context, buffer, capacity);
    size_t size = (size_t)wn_min((int64_t)capacity, stream->unread);
    if (size) memcpy(buffer, stream->memory, size), stream->memory += size;
    return (ptrdiff_t)size;
}

/* Leaves room after `end`: moves the unused bytes to the front, or else doubles the buffer. */
static bool make_room(wn_stream *stream) {
    size_t size = wn_stream_size(stream);
    if (size && stream->at != stream->buffer) memmove(stream->buffer, stream->at, size);
    if (size) stream->buffer[size] = 0;
    stream->at = stream->buffer ? stream->buffer : nothing;
    stream->end = stream->at + size;
    if (size + LEAST_READ <= stream->capacity) return true;
    /* For a large file, fewer reads repay the pages of a larger buffer. */
    size_t first = stream->unread > LARGE_INPUT ? LARGE_CHUNK : WN_STREAM_CHUNK;
    size_t capacity = size ? 2 * stream->capacity : first;
    uint8_t *grown = wn_heap_resize(stream->heap, stream->buffer, capacity + WN_STREAM_SLACK, 1);
    if (!grown) return false;
    stream->buffer = grown;
    stream->capacity = capacity;
    stream->at = stream->buffer;
    stream->end = stream->buffer + size;
    return true;
}

size_t wn_stream_fill(wn_stream *stream, size_t count) {
    WN_ASSERT(wn_stream_is_valid(stream));
    while (wn_stream_size(stream) < count && !stream->ended) {
        if (stream->quota <= 0 || !make_room(stream)) {
            stop(stream, stream->quota > 0 ? WEND_ERROR_MEMORY : WEND_ERROR_INPUT);
            break;
        }
        size_t size = wn_stream_size(stream);
        size_t room =
            (size_t)wn_min((int64_t)(stream->capacity - size), wn_max(stream->quota, LEAST_READ));
        ptrdiff_t got = read_source(stream, stream->buffer + size, room);
        if (got > 0 && stream->run && !wn_spend(stream->run, (uint64_t)got)) got = -1;
        if (got <= 0 || (size_t)got > room) {
            stop(stream, got ? WEND_ERROR_IO : WEND_OK);
            got = 0;
        }
        stream->end += got;
        stream->quota -= got;
        memset(stream->buffer + size + got, 0, WN_STREAM_SLACK);
        if (stream->unread != WEND_NONE)
            stream->unread = got <= stream->unread ? stream->unread - got : WEND_NONE;
    }
    return wn_stream_size(stream);
}

bool wn_stream_take_line_end(wn_stream *stream) {
    int byte = wn_stream_byte(stream);
    if (!wn_is_line_end(byte)) return false;
    stream->at++;
    stream->line++;
    if (byte == '\r' && wn_stream_byte(stream) == '\n') stream->at++;
    return true;
}

void wn_stream_skip_empty_lines(wn_stream *stream) {
    while (wn_stream_take_line_end(stream)) {
        const uint8_t *at = stream->at;
        while (*at == '\n') at++; /* a 0 follows the buffer */
        stream->line += at - stream->at;
        stream->at = at;
    }
}

void wn_stream_skip_line(wn_stream *stream) {
    for (int byte; (byte = wn_stream_byte(stream)) != WN_END && !wn_is_line_end(byte);)
        stream->at += wn_line_length(stream->at, wn_stream_size(stream));
    wn_stream_take_line_end(stream);
}

static bool is_separator(int byte) { return byte == ',' || wn_is_white(byte); }

int wn_stream_skip_space(wn_stream *stream) {
    for (;;) {
        int byte = wn_stream_byte(stream);
        if (!is_separator(byte)) return byte;
        if (wn_is_line_end(byte)) wn_stream_take_line_end(stream);
        else stream->at++;
    }
}

wn_span wn_look_along_line(wn_stream *stream, size_t most) {
    size_t length = 0;
    for (size_t size; length <= most && (size = wn_stream_peek(stream, length + 1)) > length;) {
        length += wn_line_length(stream->at + length, size - length);
        if (length < size) break;
    }
    return (wn_span){stream->at, stream->at + length};
}

/* U+FE0E or U+FE0F, which a keyboard puts after an emoji to say how it is drawn. */
static bool is_variation_selector(const uint8_t *text) {
    return text[0] == 0xef && text[1] == 0xb8 && (text[2] | 1) == 0x8f;
}

size_t wn_character_at(const uint8_t *text, size_t size, uint32_t *code) {
    if (!size) return 0;
    size_t length = wn_utf8_decode((const char *)text, size, code);
    if (length > 1 && size >= length + 3 && is_variation_selector(text + length)) length += 3;
    if (length) return length;
    *code = WN_BAD_BYTE + (uint32_t)text[0];
    return 1;
}

size_t wn_stream_peek_character(wn_stream *stream, uint32_t *code) {
    int byte = wn_stream_byte(stream);
    if (byte == WN_END) return 0;
    *code = (uint32_t)byte;
    if (byte < 0x80) return 1;
    size_t size = wn_stream_peek(stream, WN_LONGEST_CHARACTER);
    return wn_character_at(stream->at, size, code);
}

wend_status wn_stream_number(wn_stream *stream, const char *what, int64_t least, int64_t most,
                             int64_t *value, wend_error *error) {
    return wn_stream_number_before(stream, ';', what, least, most, value, error);
}

wend_status wn_stream_number_before(wn_stream *stream, char closer, const char *what, int64_t least,
                                    int64_t most, int64_t *value, wend_error *error) {
    enum { LONGEST = 32 };
    int first = wn_stream_skip_space(stream);
    if (first == WN_END) return wn_stream_fail(stream, error, "the input ends before %s", what);
    int length = 1;
    while (length < LONGEST && wn_stream_peek(stream, length + 1) > (size_t)length &&
           !is_separator(stream->at[length]) && stream->at[length] != (uint8_t)closer)
        length++;
    const char *text = (const char *)stream->at;
    if (memchr(text, 0, (size_t)length)) return wn_stream_fail(stream, error, WN_HAS_A_NUL);

    wn_span digits = {stream->at + (first == '-' || first == '+'), stream->at + length};
    bool huge = false;
    int64_t number = wn_take_digits(&digits, &huge);
    huge |= length == LONGEST;
    const char *more = length == LONGEST ? "..." : "";
    if (number == WEND_NONE || !wn_span_is_empty(digits))
        return wn_stream_fail(stream, error, "%s must be a whole number, not \"%.*s%s\"", what,
                              length, text, more);
    if (first == '-') number = -number;
    if (huge || number < least || number > most)
        return wn_stream_fail(
            stream, error, "%s, %.*s%s, is %s: it must be from %" PRId64 " to %" PRId64, what,
            length, text, more,
            first == '-' ? "negative" : (huge || number > most ? "too large" : "too small"), least,
            most);
    stream->at += length;
    *value = number;
    return WEND_OK;
}
