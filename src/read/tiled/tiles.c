/* Decodes the tiles of a chunk a buffer at a time, so that data which holds more tiles than its
 * chunk is stopped at the first one too many. */
#define ZLIB_CONST
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "read/tiled/document.h"

enum { BUFFER = 1 << 14, ZLIB_OR_GZIP = MAX_WBITS + 32 };

typedef struct sink {
    const wn_tiled *tiled;
    const wn_tiled_layer *layer;
    const wn_chunk *chunk;
    int64_t row; /* of the next tile, in the chunk */
    int64_t col;
    uint32_t last_gid; /* neighbours are often the same */
    bool last_is_wall;
    uint32_t partial; /* the first `partial_bytes` of the next tile */
    int partial_bytes;
    bool is_trial; /* tiles are only counted */
} sink;

static wend_status fail(const sink *s, const char *cause, const char *detail) {
    return wn_bad(s->tiled->load, s->tiled->file, s->chunk->line, "layer \"%.100s\" %s%.100s",
                  s->layer->name, cause, detail);
}

static wend_status fail_count(const sink *s, const char *cause) {
    return wn_bad(s->tiled->load, s->tiled->file, s->chunk->line,
                  "layer \"%.100s\" %s tiles than the %" PRId64 " x %" PRId64 " of its %s",
                  s->layer->name, cause, s->chunk->width, s->chunk->height,
                  s->tiled->infinite ? "chunk" : "map");
}

static wend_status fail_short(const sink *s) {
    return fail_count(s, "is truncated: it holds fewer");
}

static wend_status fail_long(const sink *s) { return fail_count(s, "is too large: it holds more"); }

WN_INLINE wend_status put_tile(sink *s, uint32_t gid) {
    if (s->row == s->chunk->height) return fail_long(s);
    if (gid != s->last_gid) s->last_is_wall = wn_tile_is_wall(s->tiled, gid & WN_GID_BITS);
    s->last_gid = gid;
    if (s->last_is_wall) {
        wend_map *map = s->tiled->load->map;
        wend_cell cell = {(int32_t)(s->chunk->y - s->tiled->y + s->row),
                          (int32_t)(s->chunk->x - s->tiled->x + s->col)};
        wn_set_bit(map->wall, wn_place(map, cell));
    }
    if (++s->col == s->chunk->width) {
        s->col = 0;
        s->row++;
    }
    return WEND_OK;
}

static wend_status count_bytes(sink *s, size_t size) {
    int64_t bytes = s->partial_bytes + (int64_t)size;
    int64_t tiles = s->row * s->chunk->width + s->col + bytes / 4;
    if (tiles > s->chunk->width * s->chunk->height) return fail_long(s);
    s->partial_bytes = (int)(bytes % 4);
    s->row = tiles / s->chunk->width;
    s->col = tiles % s->chunk->width;
    return WEND_OK;
}

/* Four bytes a tile, lowest first. */
static wend_status put_bytes(sink *s, const uint8_t *bytes, size_t size) {
    if (s->is_trial) return count_bytes(s, size);
    for (size_t at = 0; at < size; at++) {
        for (const uint8_t *b = bytes + at; !s->partial_bytes && size - at > 4; at += 4, b += 4)
            WN_TRY(put_tile(s, b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24));
        s->partial = s->partial >> 8 | (uint32_t)bytes[at] << 24;
        s->partial_bytes = (s->partial_bytes + 1) % 4;
        if (s->partial_bytes == 0) WN_TRY(put_tile(s, s->partial));
    }
    return WEND_OK;
}

static wend_status read_csv(sink *s) {
    const char *end = s->chunk->text + s->chunk->size;
    for (const char *at = s->chunk->text; at < end;) {
        if (*at == ',' || wn_is_white(*at)) {
            at++;
            continue;
        }
        const char *first = at;
        uint64_t gid = 0;
        while (at < end && wn_is_digit(*at) && gid <= UINT32_MAX) gid = gid * 10 + (*at++ - '0');
        if (at == first || gid > UINT32_MAX)
            return fail(s, "is corrupt: ", "a tile is not a whole number from 0 to 4294967295");
        if (end - at >= 2 && at[0] == '.' && at[1] == '0' && (end - at == 2 || !wn_is_digit(at[2])))
            at += 2;
        WN_TRY(put_tile(s, (uint32_t)gid));
    }
    return WEND_OK;
}

static int sextet_of(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (wn_is_digit(c)) return c - '0' + 52;
    return c == '+' ? 62 : (c == '/' ? 63 : -1);
}

static bool decode_base64(const wn_chunk *chunk, uint8_t *bytes, size_t *size) {
    uint32_t bits = 0;
    int held = 0;
    bool padded = false;
    for (size_t at = 0; at < chunk->size; at++) {
        char c = chunk->text[at];
        padded |= c == '=';
        if (c == '=' || wn_is_white(c)) continue;
        int sextet = sextet_of(c);
        if (sextet < 0 || padded) return false;
        bits = bits << 6 | (uint32_t)sextet;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes[(*size)++] = (uint8_t)(bits >> held);
    }
    return true;
}

static voidpf zlib_allocate(voidpf heap, uInt count, uInt size) {
    return wn_heap_take(heap, count, size);
}

static void zlib_release(voidpf heap, voidpf block) { wn_heap_release(heap, block); }

/* zlib's memory is on the load's heap, so only success need give it back. */
static wend_status read_deflate(sink *s, const uint8_t *bytes, size_t size) {
    wn_load *load = s->tiled->load;
    z_stream z = {.next_in = bytes,
                  .avail_in = size < UINT_MAX ? (uInt)size : UINT_MAX,
                  .zalloc = zlib_allocate,
                  .zfree = zlib_release,
                  .opaque = &load->heap};
    int result = inflateInit2(&z, ZLIB_OR_GZIP);
    while (result == Z_OK) {
        uint8_t buffer[BUFFER];
        z.next_out = buffer;
        z.avail_out = sizeof buffer;
        result = inflate(&z, Z_NO_FLUSH);
        WN_TRY(put_bytes(s, buffer, sizeof buffer - z.avail_out));
    }
    if (result == Z_MEM_ERROR) return wn_fail_memory(load->error);
    if (result == Z_BUF_ERROR) return fail(s, "is truncated: ", "its compressed data ends early");
    if (result != Z_STREAM_END)
        return fail(s, "has corrupt compressed data: ", z.msg ? z.msg : zError(result));
    inflateEnd(&z);
    return WEND_OK;
}

static wend_status drain_zstd(sink *s, ZSTD_DStream *stream, ZSTD_inBuffer input) {
    for (;;) {
        uint8_t buffer[BUFFER];
        ZSTD_outBuffer output = {buffer, sizeof buffer, 0};
        size_t result = ZSTD_decompressStream(stream, &output, &input);
        if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
            return wn_fail_memory(s->tiled->load->error);
        if (ZSTD_isError(result))
            return fail(s, "has corrupt compressed data: ", ZSTD_getErrorName(result));
        WN_TRY(put_bytes(s, buffer, output.pos));
        if (input.pos < input.size) continue;
        if (result == 0) return WEND_OK;
        if (output.pos < output.size)
            return fail(s, "is truncated: ", "its compressed data ends early");
    }
}

static wend_status read_zstd(sink *s, const uint8_t *bytes, size_t size) {
    ZSTD_DStream *stream = ZSTD_createDStream();
    if (!stream) return wn_fail_memory(s->tiled->load->error);
    wend_status status = drain_zstd(s, stream, (ZSTD_inBuffer){bytes, size, 0});
    ZSTD_freeDStream(stream);
    return status;
}

static wend_status read_base64(sink *s) {
    wn_load *load = s->tiled->load;
    const char *method = s->layer->compression;
    uint8_t *bytes = wn_heap_take(&load->heap, s->chunk->size / 4 + 1, 3);
    size_t size = 0;
    if (!bytes) return wn_fail_memory(load->error);
    if (!decode_base64(s->chunk, bytes, &size)) return fail(s, "is corrupt: ", "it is not base64");
    if (!*method) WN_TRY(put_bytes(s, bytes, size));
    else if (strcmp(method, "zstd") == 0) WN_TRY(read_zstd(s, bytes, size));
    else if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0)
        WN_TRY(read_deflate(s, bytes, size));
    else return fail(s, "has a compression other than zlib, gzip or zstd: ", method);
    wn_heap_release(&load->heap, bytes);
    return s->partial_bytes ? fail(s, "is truncated: ", "its data ends inside a tile") : WEND_OK;
}

static wend_status decode(sink *s) {
    const char *encoding = s->layer->encoding;
    if (strcmp(encoding, "base64") == 0) WN_TRY(read_base64(s));
    else if (!*encoding || strcmp(encoding, "csv") == 0) WN_TRY(read_csv(s));
    else return fail(s, "has an encoding other than csv or base64: ", encoding);
    return s->row == s->chunk->height ? WEND_OK : fail_short(s);
}

wend_status wn_check_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                           const wn_chunk *chunk) {
    sink s = {.tiled = tiled, .layer = layer, .chunk = chunk, .is_trial = true};
    int64_t most_tiles = (int64_t)chunk->size;
    if (*layer->compression)
        most_tiles *=
            (strcmp(layer->compression, "zstd") == 0 ? WN_ZSTD_RATIO : WN_DEFLATE_RATIO) / 4;
    int64_t tiles = chunk->width * chunk->height;
    if (tiles > most_tiles) return fail_short(&s);
    return wn_deserves_trial(tiled->width * tiled->height, tiles, chunk->size) ? decode(&s)
                                                                               : WEND_OK;
}

wend_status wn_decode_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                            const wn_chunk *chunk) {
    return decode(&(sink){.tiled = tiled, .layer = layer, .chunk = chunk});
}
