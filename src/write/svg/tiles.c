/* Tiles in SVG: a path for each colour while that is small, and else an embedded image. */
#include "write/svg/tiles.h"

enum { MOST_PATCHES = 5000, INKS = 256 };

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

static void put_image(wn_sink *sink, wn_rect box, const wn_mosaic *tiles) {
    wn_put(sink, "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    wn_put_format(sink, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", (int)box.x, (int)box.y,
                  (int)box.width, (int)box.height);
    wn_put(sink, " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,");
    wn_put_base64_png(sink, tiles);
    /* Sharp where a tile is several points; smooth where a page that shrinks it would drop some. */
    wn_put(sink, box.width > tiles->cols ? "\" image-rendering=\"optimizeSpeed\"/>\n" : "\"/>\n");
}

void wn_put_svg_tiles(wn_sink *sink, wn_rect box, const wn_mosaic *tiles) {
    WN_ASSERT(box.x == (int)box.x && box.y == (int)box.y);
    int64_t patches[INKS] = {0}, all = 0;
    for (patch p = {0}; all <= MOST_PATCHES && next_patch(tiles, &p); all++) patches[p.ink]++;
    if (all <= MOST_PATCHES) put_paths(sink, box, tiles, patches);
    else put_image(sink, box, tiles);
}
