/* Counts the colours of a picture, after evening out its lighting. */
#include "read/image/colour/palette.h"

#include <stdlib.h>

enum { SMALLEST_PHOTO = 8 * WN_TILES, SHADOW = 30 };

typedef struct sums {
    int64_t count;
    int64_t channels[3];
} sums;

typedef struct tally {
    wn_histogram *histogram;
    sums *bins;
    int64_t clear; /* pixels that are transparent, opaque and white, or of any other colour */
    int64_t white;
    int64_t other;
    bool has_unknown_grey, has_free_grey, has_other_than_ros_greys;
} tally;

/* Flat-field correction: the brightness of the paper here, between the centres of four tiles. */
static double paper_at(const wn_histogram *h, wend_cell at) {
    double y = fmin(fmax((at.row + 0.5) * WN_TILES / h->rows - 0.5, 0), WN_TILES - 1.001);
    double x = fmin(fmax((at.col + 0.5) * WN_TILES / h->cols - 0.5, 0), WN_TILES - 1.001);
    const uint8_t *above = &h->paper[(int)y][(int)x];
    const uint8_t *below = &h->paper[(int)y + 1][(int)x];
    x -= (int)x;
    y -= (int)y;
    return (above[0] * (1 - x) + above[1] * x) * (1 - y) + (below[0] * (1 - x) + below[1] * x) * y;
}

uint32_t wn_seen_colour(const wn_histogram *histogram, uint32_t pixel, wend_cell at) {
    uint32_t colour = wn_laid_over(pixel, histogram->backdrop);
    if (!histogram->is_evened) return colour;
    double gain = 255 / paper_at(histogram, at);
    int64_t lit[3];
    for (int i = 0; i < 3; i++) lit[i] = wn_min((int64_t)(wn_channel(colour, i) * gain), 255);
    return wn_rgb(lit[0], lit[1], lit[2]);
}

static void count_run(tally *t, uint32_t pixel, wend_cell at, int32_t length) {
    wn_histogram *h = t->histogram;
    uint32_t colour = wn_seen_colour(h, pixel, at);
    sums *bin = &t->bins[wn_bin_of(colour)];
    bin->count += length;
    for (int i = 0; i < 3; i++) bin->channels[i] += wn_channel(colour, i) * length;
    if (h->is_evened) return;
    uint8_t *paper =
        &h->paper[(int64_t)at.row * WN_TILES / h->rows][(int64_t)at.col * WN_TILES / h->cols];
    *paper = (uint8_t)wn_max(*paper, wn_brightest_channel(colour));
    if (pixel >> 24 < 128) t->clear += length;
    else *(wn_brightest_channel(~pixel) < 32 ? &t->white : &t->other) += length;
    bool is_unknown = colour == WN_ROS_UNKNOWN_GREY * 0x10101;
    bool is_free = colour == WN_ROS_FREE_GREY * 0x10101;
    t->has_unknown_grey |= is_unknown;
    t->has_free_grey |= is_free;
    t->has_other_than_ros_greys |=
        !is_unknown && !is_free && colour != WN_BLACK && colour != WN_WHITE;
}

static void paint(wn_canvas *canvas, const wn_pixels *pixels) {
    tally *t = canvas->context;
    t->histogram->rows = canvas->rows;
    t->histogram->cols = canvas->cols;
    for (int32_t i = 0, end = 0; i < pixels->count; i = end) {
        end = wn_run_end(pixels, i);
        count_run(t, pixels->colours[i], wn_pixel_at(pixels, i), end - i);
    }
}

static int fullest_first(const void *first, const void *second) {
    const wn_bin *a = first;
    const wn_bin *b = second;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return a->colour > b->colour ? -1 : 1;
}

static tally count_once(const wn_image *image, wn_histogram *h) {
    tally t = {.histogram = h, .bins = wn_must_take(h->load, WN_BINS, sizeof(sums))};
    wn_decode_image(h->load, image, &(wn_canvas){.context = &t, .paint = paint});
    h->count = 0;
    for (const sums *bin = t.bins; bin < t.bins + WN_BINS; bin++) {
        int64_t n = bin->count;
        if (!n) continue;
        const int64_t *sum = bin->channels;
        h->bins[h->count++] =
            (wn_bin){wn_rgb((sum[0] + n / 2) / n, (sum[1] + n / 2) / n, (sum[2] + n / 2) / n), n};
    }
    wn_heap_release(&h->load->heap, t.bins);
    qsort(h->bins, (size_t)h->count, sizeof *h->bins, fullest_first);
    return t;
}

int64_t wn_population(const wn_histogram *histogram, uint32_t colour, double radius) {
    wn_must_spend(histogram->load, histogram->count);
    int64_t count = 0;
    for (const wn_bin *bin = histogram->bins; bin < histogram->bins + histogram->count; bin++)
        if (wn_colour_dot(colour, bin->colour, bin->colour) <= radius * radius) count += bin->count;
    return count;
}

/* A drawing has a few flat colours. In a scan or a photograph the paper has many, and is darker in
 * some tiles than in others. A tile that is far darker than the best holds no paper. */
static bool find_shadows(wn_histogram *h) {
    int64_t flat = 0;
    for (int32_t i = 0; i < wn_min(h->count, 4); i++) flat += h->bins[i].count;
    if (wn_min(h->rows, h->cols) < SMALLEST_PHOTO || 10 * flat > 7 * (int64_t)h->rows * h->cols)
        return false;
    uint8_t *tiles = (uint8_t *)h->paper;
    int64_t brightest = 1;
    int64_t darkest = 255;
    for (size_t i = 0; i < sizeof h->paper; i++) brightest = wn_max(brightest, tiles[i]);
    for (size_t i = 0; i < sizeof h->paper; i++) {
        if (5 * tiles[i] < 2 * brightest) tiles[i] = (uint8_t)brightest;
        darkest = wn_min(darkest, tiles[i]);
    }
    return brightest - darkest >= SHADOW;
}

wn_histogram wn_count_colours(wn_load *load, const wn_image *image) {
    wn_histogram h = {
        .load = load, .backdrop = WN_WHITE, .bins = wn_must_take(load, WN_BINS, sizeof(wn_bin))};
    tally t = count_once(image, &h);
    h.has_ros_greys = t.has_unknown_grey && !t.has_other_than_ros_greys &&
                      (t.has_free_grey || image->format == WN_FORMAT_PNM);
    /* A white drawing on a transparent ground would vanish on white. */
    if (t.clear > 4 * t.other && t.white > 4 * t.other) h.backdrop = WN_BLACK;
    else h.is_evened = find_shadows(&h);
    if (h.backdrop == WN_BLACK || h.is_evened) count_once(image, &h);
    return h;
}
