/* Tiles in SVG: a path for each colour while that is small, and else an embedded image, which takes
 * a byte a tile however ragged the map is. libwend has no compression library, so the image is a
 * PNG whose rows are stored as they are. */
#include "write/svg/tiles.h"

enum { MOST_PATCHES = 40000, INKS = 256 };

/* A rectangle of one ink: a run along a row, which goes on down all rows that repeat that row. */
typedef struct patch {
    int top, left, bottom, right, ink;
} patch;

/* Moves `*p`, which starts as all zeros, to the next patch in reading order, if there is one. */
static bool next_patch(const wn_mosaic *tiles, patch *p) {
    size_t cols = (size_t)tiles->cols;
    if (p->right == tiles->cols) *p = (patch){.top = p->bottom, .bottom = p->bottom};
    if (p->top == tiles->rows) return false;
    const uint8_t *row = tiles->inks + p->top * cols;
    while (!p->right && p->bottom < tiles->rows &&
           !memcmp(row, tiles->inks + p->bottom * cols, cols))
        p->bottom++;
    p->left = p->right;
    p->ink = row[p->left];
    while (p->right < tiles->cols && row[p->right] == p->ink) p->right++;
    return true;
}

static void put_paths(wn_sink *sink, wn_rect box, const wn_mosaic *tiles, const int64_t *patches) {
    int background = 0;
    for (int ink = 0; ink < INKS; ink++)
        if (patches[ink] > patches[background]) background = ink;
    wn_put_format(sink, "<g transform=\"translate(%d %d) scale(%d %d)\"", (int)box.x, (int)box.y,
                  (int)box.width / (int)tiles->cols, (int)box.height / (int)tiles->rows);
    wn_put(sink, " shape-rendering=\"crispEdges\">\n");
    wn_put_format(sink, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", tiles->cols,
                  tiles->rows, tiles->palette[background]);
    for (int ink = 0; ink < INKS; ink++) {
        if (!patches[ink] || ink == background) continue;
        wn_put(sink, "<path d=\"");
        for (patch p = {0}; next_patch(tiles, &p);)
            if (p.ink == ink)
                wn_put_format(sink, "M%d %dH%dV%dH%d", p.left, p.top, p.right, p.bottom, p.left);
        wn_put_format(sink, "\" fill=\"#%06x\"/>\n", tiles->palette[ink]);
    }
    wn_put(sink, "</g>\n");
}

/* Bytes on their way into base64, with the checksums of PNG and of zlib. */
typedef struct image {
    wn_sink *sink;
    uint32_t held; /* bytes that do not yet make three */
    int held_count;
    uint32_t crc, adler_low, adler_high;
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

static void put_sample(image *im, uint8_t byte) {
    im->adler_low = (im->adler_low + byte) % 65521;
    im->adler_high = (im->adler_high + im->adler_low) % 65521;
    put_byte(im, byte);
}

/* A zlib stream with one stored block for each row. */
static void put_rows(image *im, const wn_mosaic *tiles) {
    uint32_t size = (uint32_t)tiles->cols + 1;
    uint32_t size_backwards = size >> 8 | (size & 255) << 8;
    begin_chunk(im, "IDAT", 2 + (int64_t)tiles->rows * (5 + size) + 4);
    put_value(im, 0x7801, 2);
    for (int32_t row = 0; row < tiles->rows; row++) {
        put_byte(im, row == tiles->rows - 1);
        put_value(im, size_backwards, 2);
        put_value(im, ~size_backwards, 2);
        put_sample(im, 0); /* no filter */
        for (int32_t col = 0; col < tiles->cols; col++)
            put_sample(im, tiles->inks[(size_t)row * tiles->cols + col]);
    }
    put_value(im, im->adler_high << 16 | im->adler_low, 4);
    end_chunk(im);
}

static void put_image(wn_sink *sink, wn_rect box, const wn_mosaic *tiles) {
    wn_put(sink, "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    wn_put_format(sink, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", (int)box.x, (int)box.y,
                  (int)box.width, (int)box.height);
    wn_put(sink, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,");
    image im = {.sink = sink, .adler_low = 1};
    put_value(&im, UINT64_C(0x89504e470d0a1a0a), 8);
    begin_chunk(&im, "IHDR", 13);
    put_value(&im, tiles->cols, 4);
    put_value(&im, tiles->rows, 4);
    put_value(&im, UINT64_C(0x0803000000), 5); /* eight bits, from a palette, not interlaced */
    end_chunk(&im);
    begin_chunk(&im, "PLTE", 3 * INKS);
    for (int ink = 0; ink < INKS; ink++) put_value(&im, tiles->palette[ink], 3);
    end_chunk(&im);
    put_rows(&im, tiles);
    begin_chunk(&im, "IEND", 0);
    end_chunk(&im);
    if (im.held_count) put_held(&im);
    /* Sharp where a tile is several points; smooth where a page that shrinks it would drop some. */
    wn_put(sink, box.width > tiles->cols ? "\" image-rendering=\"optimizeSpeed\"/>\n" : "\"/>\n");
}

void wn_put_svg_tiles(wn_sink *sink, wn_rect box, const wn_mosaic *tiles) {
    WN_ASSERT(box.x == (int)box.x && box.y == (int)box.y);
    int64_t patches[INKS] = {0}, all = 0;
    for (patch p = {0}; next_patch(tiles, &p); all++) patches[p.ink]++;
    int64_t most = wn_min(MOST_PATCHES, 5000 + (int64_t)tiles->rows * tiles->cols / 16);
    if (all <= most) put_paths(sink, box, tiles, patches);
    else put_image(sink, box, tiles);
}
