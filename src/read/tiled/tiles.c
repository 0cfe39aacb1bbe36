/* Decodes the tiles of a chunk a buffer at a time, so that data which holds more tiles than its
 * chunk is stopped at the first one too many. */
#define ZLIB_CONST
#include "read/tiled/tiles.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { BUFFER = 1 << 14, BATCH = 1 << 10, ZLIB_OR_GZIP = MAX_WBITS + 32 };

typedef struct sink {
    const wn_tiled *tiled;
    const wn_tiled_layer *layer;
    const wn_chunk *chunk;
    wn_tiles_fn take; /* NULL if the tiles are only counted */
    void *context;
    int64_t count;    /* of the tiles so far */
    uint32_t partial; /* the first `partial_bytes` of the next tile */
    int partial_bytes;
} sink;

static wend_status fail(const sink *s, const char *cause, const char *detail) {
    return wn_bad(s->tiled->load, s->tiled->file, s->chunk->line, "layer \"%.100s\" %s%.100s",
                  s->layer->traits.name, cause, detail);
}

static wend_status fail_count(const sink *s, const char *cause) {
    return wn_bad(s->tiled->load, s->tiled->file, s->chunk->line,
                  "layer \"%.100s\" %s tiles than the %" PRId64 " x %" PRId64 " of its %s",
                  s->layer->traits.name, cause, s->chunk->width, s->chunk->height,
                  s->tiled->infinite ? "chunk" : "map");
}

static wend_status fail_short(const sink *s) {
    return fail_count(s, "is truncated: it holds fewer");
}

static wend_status fail_long(const sink *s) { return fail_count(s, "is too large: it holds more"); }

static wend_status put_tiles(sink *s, const uint32_t *gids, int64_t count) {
    const wn_chunk *chunk = s->chunk;
    int64_t at = s->count;
    s->count += count;
    if (s->count > chunk->width * chunk->height) return fail_long(s);
    for (int64_t run = 0; s->take && at < s->count; at += run, gids += run) {
        int64_t col = at % chunk->width;
        run = wn_min(s->count - at, chunk->width - col);
        WN_TRY(s->take(s->context, chunk->x + col, chunk->y + at / chunk->width, gids, run));
    }
    return WEND_OK;
}

/* Four bytes a tile, lowest first. A buffer may begin and end inside a tile. */
static wend_status put_bytes(sink *s, const uint8_t *bytes, size_t size) {
    for (const uint8_t *end = bytes + size; bytes < end;) {
        uint32_t gids[BATCH];
        int64_t count = s->partial_bytes ? 0 : wn_min(BATCH, (end - bytes) / 4);
        for (int64_t i = 0; s->take && i < count; i++) {
            const uint8_t *b = bytes + 4 * i;
            gids[i] = b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24;
        }
        bytes += 4 * count;
        if (!count) {
            gids[0] = s->partial = s->partial >> 8 | (uint32_t)*bytes++ << 24;
            s->partial_bytes = (s->partial_bytes + 1) % 4;
            count = !s->partial_bytes;
        }
        WN_TRY(put_tiles(s, gids, count));
    }
    return WEND_OK;
}

static wend_status fail_number(const sink *s) {
    return fail(s, "is corrupt: ", "a tile is not a whole number from 0 to 4294967295");
}

static wend_status read_csv(sink *s) {
    uint32_t gids[BATCH];
    int64_t count = 0;
    const char *end = s->chunk->text + s->chunk->size;
    for (const char *at = s->chunk->text; at < end;) {
        if (!wn_is_digit(*at)) {
            if (*at != ',' && !wn_is_white(*at)) return fail_number(s);
            at++;
            continue;
        }
        uint64_t gid = (uint64_t)(*at++ - '0');
        while (at < end && wn_is_digit(*at) && gid <= UINT32_MAX) gid = gid * 10 + (*at++ - '0');
        if (gid > UINT32_MAX) return fail_number(s);
        if (WN_LIKELY(at < end && *at == ',')) at++;
        else if (end - at >= 2 && at[0] == '.' && at[1] == '0' &&
                 (end - at == 2 || !wn_is_digit(at[2])))
            at += 2;
        gids[count++] = (uint32_t)gid;
        if (count < BATCH) continue;
        WN_TRY(put_tiles(s, gids, count));
        count = 0;
    }
    return put_tiles(s, gids, count);
}

static bool decode_base64(const wn_chunk *chunk, uint8_t *bytes, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t sextets[256];
    memset(sextets, 64, sizeof sextets);
    for (uint8_t i = 0; i < 64; i++) sextets[(uint8_t)digits[i]] = i;
    uint32_t bits = 0;
    int held = 0;
    bool padded = false;
    for (size_t at = 0; at < chunk->size; at++) {
        char c = chunk->text[at];
        padded |= c == '=';
        if (c == '=' || wn_is_white(c)) continue;
        uint32_t sextet = sextets[(uint8_t)c];
        if (sextet == 64 || padded) return false;
        bits = bits << 6 | sextet;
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
    return s->count == s->chunk->width * s->chunk->height ? WEND_OK : fail_short(s);
}

static wend_status check_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                               const wn_chunk *chunk) {
    sink s = {.tiled = tiled, .layer = layer, .chunk = chunk};
    int64_t most_tiles = (int64_t)chunk->size;
    if (*layer->compression)
        most_tiles *=
            (strcmp(layer->compression, "zstd") == 0 ? WN_ZSTD_RATIO : WN_DEFLATE_RATIO) / 4;
    int64_t tiles = chunk->width * chunk->height;
    if (tiles > most_tiles) return fail_short(&s);
    return wn_deserves_trial(tiled->width * tiled->height, tiles, chunk->size) ? decode(&s)
                                                                               : WEND_OK;
}

wend_status wn_check_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer) {
    const char *name = layer->traits.name;
    if (!layer->chunks && !tiled->infinite)
        return wn_tiled_bad(tiled, 0, "layer \"%.100s\" has no data", name);
    int64_t room = tiled->width * tiled->height;
    for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        room -= chunk->width * chunk->height;
        if (room < 0 || chunk->x < tiled->x || chunk->y < tiled->y ||
            chunk->x + chunk->width > tiled->x + tiled->width ||
            chunk->y + chunk->height > tiled->y + tiled->height)
            return wn_tiled_bad(tiled, chunk->line,
                                "layer \"%.100s\" is larger than its map of %" PRId64 " x %" PRId64
                                " tiles",
                                name, tiled->width, tiled->height);
        WN_TRY(check_chunk(tiled, layer, chunk));
    }
    return WEND_OK;
}

wend_status wn_decode_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer, wn_tiles_fn take,
                            void *context) {
    for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next)
        WN_TRY(decode(&(sink){
            .tiled = tiled, .layer = layer, .chunk = chunk, .take = take, .context = context}));
    return WEND_OK;
}
