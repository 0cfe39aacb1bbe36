/* Decodes the tiles of a chunk a buffer at a time, so that data which holds more tiles than its
 * chunk is stopped at the first one too many. */
#define ZLIB_CONST
#include "read/tiled/tiles.h"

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

#define TOO_FEW "is truncated: it holds fewer"

static wend_status put_tiles(sink *s, const uint32_t *gids, int64_t count) {
    const wn_chunk *chunk = s->chunk;
    int64_t at = s->count;
    s->count += count;
    if (s->count > chunk->width * chunk->height)
        return fail_count(s, "is too large: it holds more");
    WN_TRY(wn_reader_spend(s->tiled->load->reader, (uint64_t)count));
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
    for (const uint8_t *at = s->chunk->text.at, *end = s->chunk->text.end; at < end;) {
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

static voidpf zlib_allocate(voidpf heap, uInt count, uInt size) {
    return wn_heap_take(heap, count, size);
}

static void zlib_release(voidpf heap, voidpf block) { wn_heap_release(heap, block); }

/* Unpacks until `in` is used up or `out` is full. What follows the end of zlib's data is ignored.
 */
static wend_status unpack(sink *s, ZSTD_inBuffer *in, ZSTD_outBuffer *out) {
    const char *fault = NULL;
    if (s->zstd) {
        size_t result = ZSTD_decompressStream(s->zstd, out, in);
        if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
            return wn_fail_memory(s->tiled->load->error);
        if (ZSTD_isError(result)) fault = ZSTD_getErrorName(result);
        s->is_unfinished = result != 0;
    } else {
        z_stream *z = &s->zlib;
        z->next_in = (const uint8_t *)in->src + in->pos, z->avail_in = (uInt)(in->size - in->pos);
        z->next_out = out->dst, z->avail_out = (uInt)out->size;
        int result = inflate(z, Z_NO_FLUSH);
        if (result == Z_MEM_ERROR) return wn_fail_memory(s->tiled->load->error);
        s->is_unfinished = result == Z_OK || result == Z_BUF_ERROR;
        if (!s->is_unfinished && result != Z_STREAM_END) fault = z->msg ? z->msg : zError(result);
        in->pos = in->size - (s->is_unfinished ? z->avail_in : 0);
        out->pos = out->size - z->avail_out;
    }
    return fault ? fail(s, "has corrupt compressed data: ", fault) : WEND_OK;
}

static wend_status put_packed(sink *s, ZSTD_inBuffer in) {
    for (bool has_more = in.size; has_more;) {
        uint8_t buffer[BUFFER];
        ZSTD_outBuffer out = {buffer, sizeof buffer, 0};
        WN_TRY(unpack(s, &in, &out));
        WN_TRY(put_bytes(s, buffer, out.pos));
        has_more = in.pos < in.size || (s->is_unfinished && out.pos == out.size);
    }
    return WEND_OK;
}

/* Each letter of base64 is six bits, and white space may stand anywhere. */
static wend_status read_letters(sink *s) {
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
                return fail(s, "is corrupt: ", "it is not base64");
            }
            bits = bits << 6 | sextet;
            held += 6;
            if (held >= 8) bytes[size++] = (uint8_t)(bits >> (held -= 8));
        }
        WN_TRY(wn_reader_spend(s->tiled->load->reader, size + 64));
        WN_TRY(*s->layer->compression ? put_packed(s, (ZSTD_inBuffer){bytes, size, 0})
                                      : put_bytes(s, bytes, size));
    }
    if (s->is_unfinished) return fail(s, "is truncated: ", "its compressed data ends early");
    return s->partial_bytes ? fail(s, "is truncated: ", "its data ends inside a tile") : WEND_OK;
}

static wend_status read_base64(sink *s) {
    wn_load *load = s->tiled->load;
    const char *method = s->layer->compression;
    if (!*method) return read_letters(s);
    if (!wn_place_among("zlib|gzip|zstd", method))
        return fail(s, "has a compression other than zlib, gzip or zstd: ", method);
    s->zlib = (z_stream){.zalloc = zlib_allocate, .zfree = zlib_release, .opaque = &load->heap};
    bool is_ready = strcmp(method, "zstd") == 0 ? (s->zstd = ZSTD_createDStream()) != NULL
                                                : inflateInit2(&s->zlib, ZLIB_OR_GZIP) == Z_OK;
    if (!is_ready) return wn_fail_memory(load->error);
    wend_status status = read_letters(s);
    if (s->zstd) ZSTD_freeDStream(s->zstd);
    else inflateEnd(&s->zlib);
    return status;
}

static wend_status decode(sink *s) {
    const char *encoding = s->layer->encoding;
    if (strcmp(encoding, "base64") == 0) WN_TRY(read_base64(s));
    else if (!*encoding || strcmp(encoding, "csv") == 0) WN_TRY(read_csv(s));
    else return fail(s, "has an encoding other than csv or base64: ", encoding);
    return s->count == s->chunk->width * s->chunk->height ? WEND_OK : fail_count(s, TOO_FEW);
}

static wend_status check_chunk(const wn_tiled *tiled, const wn_tiled_layer *layer,
                               const wn_chunk *chunk) {
    sink s = {.tiled = tiled, .layer = layer, .chunk = chunk};
    int64_t most_tiles = (int64_t)wn_span_size(chunk->text);
    if (*layer->compression)
        most_tiles *=
            (strcmp(layer->compression, "zstd") == 0 ? WN_ZSTD_RATIO : WN_DEFLATE_RATIO) / 4;
    int64_t tiles = chunk->width * chunk->height;
    if (tiles > most_tiles) return fail_count(&s, TOO_FEW);
    return wn_deserves_trial(tiled->width * tiled->height, tiles, wn_span_size(chunk->text))
               ? decode(&s)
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
