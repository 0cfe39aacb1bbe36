/* The PNG that an SVG embeds. libwend has no compression library, so this has a small deflater (RFC
 * 1951): it uses the fixed codes, and repeats only what is to the left or in the row above, which
 * is most of a map. */
#include "write/svg/tiles.h"

enum { SHORTEST_MATCH = 3, LONGEST_MATCH = 257, END_OF_BLOCK = 256 };

/* Bytes on their way into base64, with the checksum of their chunk. */
typedef struct image {
    wn_sink *sink;
    uint32_t held; /* bytes that do not yet make three */
    int held_count;
    uint32_t crc;
} image;

static void put_held(image *im) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char text[4] = {'=', '=', '=', '='};
    uint32_t bits = im->held << 8 * (3 - im->held_count);
    for (int i = 0; i <= im->held_count; i++) text[i] = digits[bits >> (18 - 6 * i) & 63];
    wn_put_bytes(im->sink, text, sizeof text);
    im->held = 0;
    im->held_count = 0;
}

static void put_byte(image *im, uint8_t byte) {
    im->crc ^= byte;
    for (int bit = 0; bit < 8; bit++) im->crc = im->crc >> 1 ^ (im->crc & 1 ? 0xedb88320U : 0);
    im->held = im->held << 8 | byte;
    if (++im->held_count == 3) put_held(im);
}

/* The lowest `bytes` of the value, highest first. */
static void put_value(image *im, uint64_t value, int bytes) {
    while (bytes--) put_byte(im, (uint8_t)(value >> 8 * bytes));
}

static void begin_chunk(image *im, const char *type, int64_t size) {
    put_value(im, size, 4);
    im->crc = UINT32_MAX;
    while (*type) put_byte(im, *type++);
}

static void end_chunk(image *im) { put_value(im, ~im->crc, 4); }

/* Bits on their way into IDAT chunks. */
typedef struct deflater {
    image *im;
    uint32_t bits;
    int bit_count;
    size_t size;
    uint8_t bytes[4096];
} deflater;

static void flush_chunk(deflater *d) {
    begin_chunk(d->im, "IDAT", (int64_t)d->size);
    for (size_t i = 0; i < d->size; i++) put_byte(d->im, d->bytes[i]);
    end_chunk(d->im);
    d->size = 0;
}

/* Lowest bit first. */
static void put_bits(deflater *d, uint32_t value, int count) {
    d->bits |= value << d->bit_count;
    for (d->bit_count += count; d->bit_count >= 8; d->bit_count -= 8) {
        if (d->size == sizeof d->bytes) flush_chunk(d);
        d->bytes[d->size++] = (uint8_t)d->bits;
        d->bits >>= 8;
    }
}

/* Highest bit first. */
static void put_code(deflater *d, uint32_t code, int count) {
    uint32_t reversed = 0;
    for (int bit = 0; bit < count; bit++) reversed = reversed << 1 | (code >> bit & 1);
    put_bits(d, reversed, count);
}

/* A byte, the end of the block, or the class of a match's length. */
static void put_symbol(deflater *d, uint32_t symbol) {
    if (symbol < 144) put_code(d, 0x30 + symbol, 8);
    else if (symbol < 256) put_code(d, 0x190 + symbol - 144, 9);
    else if (symbol < 280) put_code(d, symbol - 256, 7);
    else put_code(d, 0xc0 + symbol - 280, 8);
}

/* A length and a distance are each a class, by their highest three or two bits, and the bits left.
 */
static void put_match(deflater *d, uint32_t length, uint32_t distance) {
    length -= SHORTEST_MATCH;
    int rest = length < 8 ? 0 : wn_highest_bit(length) - 2;
    put_symbol(d, END_OF_BLOCK + 1 + 4 * rest + (length >> rest));
    put_bits(d, length & (uint32_t)wn_low_bits(rest), rest);
    distance -= 1;
    rest = distance < 4 ? 0 : wn_highest_bit(distance) - 1;
    put_code(d, 2 * rest + (distance >> rest), 5);
    put_bits(d, distance & (uint32_t)wn_low_bits(rest), rest);
}

static uint32_t match_length(const uint8_t *inks, const uint8_t *earlier, int32_t most) {
    int32_t length = 0;
    while (length < wn_min(most, LONGEST_MATCH) && inks[length] == earlier[length]) length++;
    return (uint32_t)length;
}

/* It begins with a byte that says it has no filter. `above` is NULL for the first row. */
static void put_row(deflater *d, const uint8_t *bytes, const uint8_t *above, int32_t size) {
    put_symbol(d, 0);
    for (int32_t at = 0; at < size;) {
        uint32_t leftwards = at ? match_length(bytes + at, bytes + at - 1, size - at) : 0;
        uint32_t upwards = above ? match_length(bytes + at, above + at, size - at) : 0;
        uint32_t length = (uint32_t)wn_max(leftwards, upwards);
        if (length < SHORTEST_MATCH) put_symbol(d, bytes[at]);
        else put_match(d, length, length == leftwards ? 1 : (uint32_t)size + 1);
        at += length < SHORTEST_MATCH ? 1 : (int32_t)length;
    }
}

static int bits_per_tile(const wn_mosaic *tiles) {
    return tiles->colours <= 2 ? 1 : tiles->colours <= 4 ? 2 : tiles->colours <= 16 ? 4 : 8;
}

/* A zlib stream of one block, and its Adler checksum. */
static void put_rows(image *im, const wn_mosaic *tiles) {
    enum { MODULUS = 65521 };
    WN_ASSERT(tiles->cols <= WN_MOST_TILES);
    uint8_t rows[2][WN_MOST_TILES];
    int depth = bits_per_tile(tiles);
    int32_t size = (tiles->cols * depth + 7) / 8;
    deflater d = {.im = im};
    uint64_t low = 1, high = 0;
    put_bits(&d, 0x0178, 16);
    put_bits(&d, 3, 3); /* the last block, with fixed codes */
    for (int32_t row = 0; row < tiles->rows; row++) {
        uint8_t *bytes = memset(rows[row % 2], 0, sizeof *rows);
        const uint8_t *inks = tiles->inks + (size_t)row * tiles->cols;
        for (int32_t col = 0, bit = 0; col < tiles->cols; col++, bit += depth)
            bytes[bit / 8] |= (uint8_t)(inks[col] << (8 - depth - bit % 8));
        put_row(&d, bytes, row ? rows[1 - row % 2] : NULL, size);
        high += low;
        for (int32_t at = 0; at < size; at++) {
            low += bytes[at];
            high += low;
        }
        low %= MODULUS;
        high %= MODULUS;
    }
    put_symbol(&d, END_OF_BLOCK);
    put_bits(&d, 0, -d.bit_count & 7);
    for (int shift = 24; shift >= 0; shift -= 8) put_bits(&d, (high << 16 | low) >> shift & 255, 8);
    flush_chunk(&d);
}

void wn_put_base64_png(wn_sink *sink, const wn_mosaic *tiles) {
    image im = {.sink = sink};
    put_value(&im, UINT64_C(0x89504e470d0a1a0a), 8);
    begin_chunk(&im, "IHDR", 13);
    put_value(&im, tiles->cols, 4);
    put_value(&im, tiles->rows, 4);
    put_value(&im, bits_per_tile(tiles), 1);
    put_value(&im, 0x03000000, 4); /* from a palette, not interlaced */
    end_chunk(&im);
    begin_chunk(&im, "PLTE", 3 * (int64_t)tiles->colours);
    for (int32_t ink = 0; ink < tiles->colours; ink++) put_value(&im, tiles->palette[ink], 3);
    end_chunk(&im);
    put_rows(&im, tiles);
    begin_chunk(&im, "IEND", 0);
    end_chunk(&im);
    if (im.held_count) put_held(&im);
}
