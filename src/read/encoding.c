/* Byte order marks, and the UTF-16 that Notepad, Excel and PowerShell write after one. */
#include <iconv.h>

#include "base/utf8.h"
#include "read/stream.h"

typedef struct decoder {
    wn_stream raw;
    bool big_endian;
} decoder;

static uint32_t unit_at(const decoder *from, size_t index) {
    const uint8_t *bytes = from->raw.at + 2 * index;
    return (uint32_t)bytes[from->big_endian] | (uint32_t)bytes[!from->big_endian] << 8;
}

/* A static program has UCS-2 built in, and would have to load a module for UTF-16. They differ only
 * in the pairs of surrogates, at which iconv stops. What is damaged becomes U+FFFD. */
static ptrdiff_t read_utf16(void *context, void *buffer, size_t capacity) {
    decoder *from = context;
    wn_stream *raw = &from->raw;
    iconv_t converter = iconv_open("UTF-8", from->big_endian ? "UCS-2BE" : "UCS-2LE");
    if ((intptr_t)converter == -1) return -1;
    char *to = buffer;
    for (size_t size = wn_stream_peek(raw, 2); size && capacity >= 4;
         size = wn_stream_size(raw) / 2 * 2) {
        size_t left = size;
        iconv(converter, &(char *){(char *)raw->at}, &left, &to, &capacity);
        raw->at += size - left;
        if (left < size) continue;
        size = wn_stream_peek(raw, 4);
        bool is_pair =
            size >= 4 && unit_at(from, 0) >> 10 == 0x36 && unit_at(from, 1) >> 10 == 0x37;
        uint32_t code = 0x10000 + ((unit_at(from, 0) & 0x3ff) << 10 | (unit_at(from, 1) & 0x3ff));
        size_t length = wn_utf8_encode(is_pair ? code : 0xfffd, to);
        to += length, capacity -= length;
        raw->at += wn_min((int64_t)size, is_pair ? 4 : 2);
    }
    iconv_close(converter);
    return raw->failure == WEND_OK ? to - (char *)buffer : -1;
}

/* Only after the first byte of a mark does it wait for more. */
static bool take_mark(wn_stream *stream, const char *mark) {
    size_t size = strlen(mark);
    bool found = wn_stream_byte(stream) == (uint8_t)*mark && wn_stream_peek(stream, size) >= size &&
                 memcmp(stream->at, mark, size) == 0;
    if (found) stream->at += size;
    return found;
}

void wn_stream_decode(wn_stream *stream) {
    bool is_start = !stream->decoding;
    stream->decoding = true;
    if (!is_start || take_mark(stream, "\xef\xbb\xbf")) return;
    bool big_endian = take_mark(stream, "\xfe\xff");
    if (!big_endian && !take_mark(stream, "\xff\xfe")) return;
    decoder *from = wn_heap_take(stream->heap, 1, sizeof *from);
    wn_stream raw = *stream;
    *stream = wn_stream_make(raw.heap, raw.name, read_utf16, from);
    stream->decoding = true;
    stream->run = raw.run;
    if (raw.unread != WEND_NONE) /* exact for ASCII */
        stream->unread = (raw.unread + (int64_t)wn_stream_size(&raw)) / 2;
    raw.quota = INT64_MAX; /* the decoded text has its own */
    if (from) *from = (decoder){raw, big_endian};
    else stream->ended = true, stream->failure = WEND_ERROR_MEMORY;
}
