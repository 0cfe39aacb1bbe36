/* The short way for a picture of one or two colours, which is decoded only once. */
#include "read/image/colour/inks.h"

typedef struct sorter {
    uint32_t colours[2];
    int count;
    wn_plane second;
} sorter;

static uint64_t matches(const uint32_t colours[64], uint32_t colour) {
    uint8_t same[64];
    for (int i = 0; i < 64; i++) same[i] = colours[i] == colour;
    return wn_gather_bits(same, 0);
}

static void add_colour(wn_plane *plane, const wn_pixels *pixels, uint32_t colour) {
    bool by_words = pixels->step.col == 1 && pixels->first.col % 64 == 0;
    int32_t i = 0;
    for (; by_words && i + 64 <= pixels->count; i += 64)
        plane->bits[wn_plane_place(plane, wn_pixel_at(pixels, i)) / 64] =
            matches(pixels->colours + i, colour);
    for (; i < pixels->count; i++)
        if (pixels->colours[i] == colour) wn_plane_set(plane, wn_pixel_at(pixels, i));
}

static void paint(wn_canvas *canvas, const wn_pixels *pixels) {
    sorter *s = canvas->context;
    if (s->count == 0) {
        s->colours[s->count++] = pixels->colours[0];
        s->second = wn_plane_make(canvas->load, canvas->rows, canvas->cols);
    }
    uint32_t first = s->colours[0];
    for (int32_t i = 0; s->count == 1 && i < pixels->count; i++)
        if (pixels->colours[i] != first) s->colours[s->count++] = pixels->colours[i];
    if (s->count == 1) return;
    uint32_t second = s->colours[1];
    int32_t known = 0;
    for (int32_t i = 0; i < pixels->count; i++)
        known += (pixels->colours[i] == first) + (pixels->colours[i] == second);
    canvas->finished = known < pixels->count;
    add_colour(&s->second, pixels, second);
}

bool wn_separate_two_colours(wn_load *load, const wn_image *image, wn_ink inks[2]) {
    sorter s = {0};
    wn_canvas canvas = {.context = &s, .paint = paint};
    wn_decode_image(load, image, &canvas);
    uint32_t first = wn_laid_over(s.colours[0], WN_WHITE);
    uint32_t second = s.count == 2 ? wn_laid_over(s.colours[1], WN_WHITE) : first;
    /* Two close shades may be one floor, and the unknown grey of ROS has a meaning of its own. */
    bool differ = wn_colour_distance(first, second) > 100 ||
                  (wn_luma(first) < 128) != (wn_luma(second) < 128);
    if (canvas.finished || (s.count == 2 && !differ) || first == WN_ROS_UNKNOWN_GREY * 0x10101 ||
        second == WN_ROS_UNKNOWN_GREY * 0x10101) {
        wn_plane_release(&s.second);
        return false;
    }
    inks[0] = (wn_ink){.colour = first, .pixels = wn_plane_copy(&s.second, 0)};
    inks[1] = (wn_ink){.colour = second, .pixels = s.second};
    wn_plane_invert(&inks[0].pixels);
    return true;
}
