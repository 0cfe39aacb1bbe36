/* Byte order marks and UTF-16, which Notepad, Excel and PowerShell write. */
#include <string.h>

#include "base/utf8.h"
#include "read/stream.h"

enum { REPLACEMENT = 0xfffd };

/* A source of UTF-8 that draws on a stream of UTF-16. */
typedef struct decoder {
    wn_stream raw;
    bool big_endian;
    char pending[4]; /* the last character, of which `sent` bytes are out */
    size_t length;
    size_t sent;
} decoder;

static uint32_t unit_at(const decoder *from, size_t offset) {
    const uint8_t *bytes = from->raw.at + offset;
    return (uint32_t)bytes[from->big_endian] | (uint32_t)bytes[!from->big_endian] << 8;
}

static bool decode_next(decoder *from) {
    size_t size = wn_stream_peek(&from->raw, 4);
    if (!size) return false;
    uint32_t code = size < 2 ? REPLACEMENT : unit_at(from, 0);
    size_t used = size < 2 ? 1 : 2;
    if (code >> 10 == 0xd800 >> 10 && size >= 4 && unit_at(from, 2) >> 10 == 0xdc00 >> 10) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(from, 2) & 0x3ff));
        used = 4;
    } else if (code >= 0xd800 && code <= 0xdfff) {
        code = REPLACEMENT;
    }
    from->raw.at += used;
    from->length = wn_utf8_encode(code, from->pending);
    from->sent = 0;
    return true;
}

static ptrdiff_t read_utf16(void *context, void *buffer, size_t capacity) {
    decoder *from = context;
    char *restrict text = buffer;
    size_t size = 0;
    while (size < capacity && (from->sent < from->length || decode_next(from))) {
        text[size++] = from->pending[from->sent++];
        /* A run of ASCII, which most maps are, needs no encoding. */
        for (; from->sent == from->length && size < capacity && wn_stream_size(&from->raw) > 1 &&
               unit_at(from, 0) < 128;
             from->raw.at += 2)
            text[size++] = (char)unit_at(from, 0);
    }
    return from->raw.failure == WEND_OK ? (ptrdiff_t)size : -1;
}

/* Without a mark, UTF-16 shows as ASCII text with a 0 in every other byte. */
static bool is_unmarked_utf16(const uint8_t *bytes, size_t size, bool big_endian) {
    if (size < 4) return false;
    for (size_t at = 0; at < 4; at += 2)
        if (bytes[at + !big_endian] || bytes[at + big_endian] < '\t' ||
            bytes[at + big_endian] > '~')
            return false;
    return true;
}

static void insert_decoder(wn_stream *stream, bool big_endian) {
    decoder *from = wn_heap_take(stream->heap, 1, sizeof *from);
    if (!from) {
        stream->at = stream->end;
        stream->ended = true;
        stream->failure = WEND_ERROR_MEMORY;
        return;
    }
    *from = (decoder){.raw = *stream, .big_endian = big_endian};
    from->raw.quota = INT64_MAX; /* the decoded text has its own */
    *stream = wn_stream_make(stream->heap, stream->name, read_utf16, from);
    stream->decoding = true;
    stream->run = from->raw.run;
    if (from->raw.unread != WEND_NONE) /* exact for ASCII */
        stream->unread = (from->raw.unread + (int64_t)wn_stream_size(&from->raw)) / 2;
}

void wn_stream_decode(wn_stream *stream) {
    if (stream->decoding) return;
    stream->decoding = true;
    if (wn_stream_byte(stream) == '{' && wn_stream_peek(stream, 2) > 1 && stream->at[1]) return;
    size_t size = wn_stream_peek(stream, 4);
    if (size >= 3 && memcmp(stream->at, "\xef\xbb\xbf", 3) == 0) {
        stream->at += 3;
        return;
    }
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        bool marked = size >= 2 && memcmp(stream->at, big_endian ? "\xfe\xff" : "\xff\xfe", 2) == 0;
        if (!marked && !is_unmarked_utf16(stream->at, size, big_endian)) continue;
        if (marked) stream->at += 2;
        insert_decoder(stream, big_endian);
        return;
    }
}
