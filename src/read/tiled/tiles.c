/* Decodes the tiles of a chunk a buffer at a time, so that data which holds more tiles than its
 * chunk is stopped at the first one too many. */
#define ZLIB_CONST
#include "read/tiled/geometry.h"

#include <inttypes.h>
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

    z_stream zlib;
    ZSTD_DStream *zstd; /* or NULL */
    bool is_unfinished; /* the compressed data so far has not come to its end */
} sink;

static _Noreturn void fail(const sink *s, const char *cause, const char *detail) {
    wn_tiled_refuse(s->tiled, s->chunk->line, "layer \"%.100s\" %s%.100s", s->layer->traits.name,
                    cause, detail);
}

static _Noreturn void fail_count(const sink *s, const char *cause) {
    wn_tiled_refuse(s->tiled, s->chunk->line,
                    "layer \"%.100s\" %s tiles than the %" PRId64 " x %" PRId64 " of its %s",
                    s->layer->traits.name, cause, s->chunk->width, s->chunk->height,
                    s->tiled->infinite ? "chunk" : "map");
}

#define TOO_FEW "is truncated: it holds fewer"

static void put_tiles(sink *s, const uint32_t *gids, int64_t count) {
    const wn_chunk *chunk = s->chunk;
    int64_t at = s->count;
    s->count += count;
    if (s->count > chunk->width * chunk->height) fail_count(s, "is too large: it holds more");
    wn_must_spend(s->tiled->load, count);
    for (int64_t run = 0; s->take && at < s->count; at += run, gids += run) {
        int64_t col = at % chunk->width;
        run = wn_min(s->count - at, chunk->width - col);
        s->take(s->context, chunk->x + col, chunk->y + at / chunk->width, gids, run);
    }
}

/* Four bytes a tile, lowest first. A buffer may begin and end inside a tile. */
static void put_bytes(sink *s, const uint8_t *bytes, size_t size) {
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
        put_tiles(s, gids, count);
    }
}

static _Noreturn void fail_number(const sink *s) {
    fail(s, "is corrupt: ", "a tile is not a whole number from 0 to 4294967295");
}

static void read_csv(sink *s) {
    uint32_t gids[BATCH];
    int64_t count = 0;
    for (const uint8_t *at = s->chunk->text.at, *end = s->chunk->text.end; at < end;) {
        if (!wn_is_digit(*at)) {
            if (*at != ',' && !wn_is_white(*at)) fail_number(s);
            at++;
            continue;
        }
        uint64_t gid = (uint64_t)(*at++ - '0');
        while (at < end && wn_is_digit(*at) && gid <= UINT32_MAX) gid = gid * 10 + (*at++ - '0');
        if (gid > UINT32_MAX) fail_number(s);
        if (WN_LIKELY(at < end && *at == ',')) at++;
        else if (end - at >= 2 && at[0] == '.' && at[1] == '0' &&
                 (end - at == 2 || !wn_is_digit(at[2])))
            at += 2;
        gids[count++] = (uint32_t)gid;
        if (count < BATCH) continue;
        put_tiles(s, gids, count);
        count = 0;
    }
    put_tiles(s, gids, count);
}

static voidpf zlib_allocate(voidpf heap, uInt count, uInt size) {
    return wn_heap_take(heap, count, size);
}

static void zlib_release(voidpf heap, voidpf block) { wn_heap_release(heap, block); }

/* Unpacks until `in` is used up or `out` is full. What follows the end of zlib's data is ignored.
 */
static void unpack(sink *s, ZSTD_inBuffer *in, ZSTD_outBuffer *out) {
    const char *fault = NULL;
    if (s->zstd) {
        size_t result = ZSTD_decompressStream(s->zstd, out, in);
        if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
            wn_lack_memory(s->tiled->load);
        if (ZSTD_isError(result)) fault = ZSTD_getErrorName(result);
        s->is_unfinished = result != 0;
    } else {
        z_stream *z = &s->zlib;
        z->next_in = (const uint8_t *)in->src + in->pos, z->avail_in = (uInt)(in->size - in->pos);
        z->next_out = out->dst, z->avail_out = (uInt)out->size;
        int result = inflate(z, Z_NO_FLUSH);
        if (result == Z_MEM_ERROR) wn_lack_memory(s->tiled->load);
        s->is_unfinished = result == Z_OK || result == Z_BUF_ERROR;
        if (!s->is_unfinished && result != Z_STREAM_END) fault = z->msg ? z->msg : zError(result);
        in->pos = in->size - (s->is_unfinished ? z->avail_in : 0);
        out->pos = out->size - z->avail_out;
    }
    if (fault) fail(s, "has corrupt compressed data: ", fault);
}

static void put_packed(sink *s, ZSTD_inBuffer in) {
    for (bool has_more = in.size; has_more;) {
        uint8_t buffer[BUFFER];
        ZSTD_outBuffer out = {buffer, sizeof buffer, 0};
        unpack(s, &in, &out);
        put_bytes(s, buffer, out.pos);
        has_more = in.pos < in.size || (s->is_unfinished && out.pos == out.size);
    }
}

/* Each letter of base64 is six bits, and white space may stand anywhere. */
static void read_letters(void *context) {
    sink *s = context;
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t sextets[256];
    memset(sextets, 64, sizeof sextets);
    for (uint8_t i = 0; i < 64; i++) sextets[(uint8_t)letters[i]] = i;
    uint32_t bits = 0, held = 0;
    bool padded = false;
    for (wn_span rest = s->chunk->text; !wn_span_is_empty(rest);) {
        uint8_t bytes[BUFFER];
        size_t size = 0;
        for (const uint8_t *end = rest.at + wn_min(BUFFER, rest.end - rest.at); rest.at < end;
             rest.at++) {
            uint32_t sextet = sextets[*rest.at];
            if (WN_UNLIKELY(sextet == 64 || padded)) {
                padded |= *rest.at == '=';
                if (*rest.at == '=' || wn_is_white(*rest.at)) continue;
                fail(s, "is corrupt: ", "it is not base64");
            }
            bits = bits << 6 | sextet;
            held += 6;
            if (held >= 8) bytes[size++] = (uint8_t)(bits >> (held -= 8));
        }
        wn_must_spend(s->tiled->load, (int64_t)size + 64);
        if (*s->layer->compression) put_packed(s, (ZSTD_inBuffer){bytes, size, 0});
        else put_bytes(s, bytes, size);
    }
    if (s->is_unfinished) fail(s, "is truncated: ", "its compressed data ends early");
    if (s->partial_bytes) fail(s, "is truncated: ", "its data ends inside a tile");
}

static void read_base64(sink *s) {
    wn_load *load = s->tiled->load;
    const char *method = s->layer->compression;
    s->zlib = (z_stream){.zalloc = zlib_allocate, .zfree = zlib_release, .opaque = &load->heap};
    if (strcmp(method, "zstd") == 0) {
        if (!(s->zstd = ZSTD_createDStream())) wn_lack_memory(load);
    } else if (wn_place_among("zlib|gzip", method)) {
        if (inflateInit2(&s->zlib, ZLIB_OR_GZIP) != Z_OK) wn_lack_memory(load);
    } else if (*method) {
        fail(s, "has a compression other than zlib, gzip or zstd: ", method);
    }
    wend_status status = wn_catch(load, read_letters, s);
    ZSTD_freeDStream(s->zstd); /* both take a stream that was never begun */
    inflateEnd(&s->zlib);
    wn_must(load, status);
}

static void decode(sink *s) {
    const char *encoding = s->layer->encoding;
    if (strcmp(encoding, "base64") == 0) read_base64(s);
    else if (!*encoding || strcmp(encoding, "csv") == 0) read_csv(s);
    else fail(s, "has an encoding other than csv or base64: ", encoding);
    if (s->count < s->chunk->width * s->chunk->height) fail_count(s, TOO_FEW);
}

static void check_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer, const wn_chunk *chunk) {
    sink s = {.tiled = tiled, .layer = layer, .chunk = chunk};
    int64_t most_tiles = (int64_t)wn_span_size(chunk->text);
    if (*layer->compression)
        most_tiles *=
            (strcmp(layer->compression, "zstd") == 0 ? WN_ZSTD_RATIO : WN_DEFLATE_RATIO) / 4;
    int64_t tiles = chunk->width * chunk->height;
    if (tiles > most_tiles) fail_count(&s, TOO_FEW);
    if (wn_deserves_trial(tiled->width * tiled->height, tiles, wn_span_size(chunk->text)))
        decode(&s);
}

void wn_check_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer) {
    const char *name = layer->traits.name;
    if (!layer->chunks && !tiled->infinite)
        wn_tiled_refuse(tiled, 0, "layer \"%.100s\" has no data", name);
    int64_t room = tiled->width * tiled->height;
    for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        room -= chunk->width * chunk->height;
        if (room < 0 || chunk->x < tiled->x || chunk->y < tiled->y ||
            chunk->x + chunk->width > tiled->x + tiled->width ||
            chunk->y + chunk->height > tiled->y + tiled->height)
            wn_tiled_refuse(tiled, chunk->line,
                            "layer \"%.100s\" is larger than its map of %" PRId64 " x %" PRId64
                            " tiles",
                            name, tiled->width, tiled->height);
        check_chunk(tiled, layer, chunk);
    }
}

void wn_decode_tiles(const wn_tiled *tiled, const wn_tiled_layer *layer, wn_tiles_fn take,
                     void *context) {
    for (const wn_chunk *chunk = layer->chunks; chunk; chunk = chunk->next)
        decode(&(sink){
            .tiled = tiled, .layer = layer, .chunk = chunk, .take = take, .context = context});
}
