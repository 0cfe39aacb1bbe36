/* Turns pixels into cells. */
#include <inttypes.h>

#include "read/image/image.h"

wend_status wn_check_image_size(wn_load *load, const wn_file *file, int64_t height, int64_t width) {
    if (wn_check_size(height, width, NULL) != WEND_OK)
        return wn_bad(
            load, file, 0, "the image declares %" PRId64 " x %" PRId64 " pixels, which is %s",
            width, height,
            width < 1 || height < 1 ? "empty" : "too large: the limit is 32768 x 32768 in all");
    return WEND_OK;
}

wend_status wn_canvas_begin(wn_load *load, const wn_file *file, wn_canvas *canvas, int64_t height,
                            int64_t width, int64_t most_pixels) {
    WN_TRY(wn_check_image_size(load, file, height, width));
    if (width * height > most_pixels)
        return wn_bad(load, file, 0,
                      "the image is truncated or corrupt: it is too short for the %" PRId64
                      " x %" PRId64 " pixels that it declares",
                      width, height);
    WN_TRY(wn_load_begin_map(load, height, width));
    canvas->map = load->map;
    return WEND_OK;
}

WN_INLINE int shade_of(wn_shading shading, const uint8_t *pixel, int channels) {
    int grey = pixel[0];
    if (channels >= 3 && shading == WN_SHADE_ON_WHITE) grey = (pixel[0] + pixel[1] + pixel[2]) / 3;
    else if (channels >= 3) grey = (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000;
    int alpha = channels % 2 == 0 ? pixel[channels - 1] : 255;
    if (alpha == 255 || shading == WN_SHADE_LUMA) return grey;
    return shading == WN_SHADE_ON_WHITE ? 255 - (255 - grey) * alpha / 255 : WN_SEE_THROUGH;
}

WN_INLINE void paint(wn_canvas *canvas, wend_cell first, int32_t step, const uint8_t *samples,
                     int channels, int32_t count) {
    int64_t place = wn_place(canvas->map, first);
    int64_t end = place + (int64_t)count * step;
    while (place < end) {
        int64_t word = place / 64;
        uint64_t open = 0;
        uint64_t wall = 0;
        for (int64_t stop = wn_min(end, word * 64 + 64); place < stop; place += step) {
            int shade = shade_of(canvas->shading, samples, channels);
            samples += channels;
            canvas->pixels[shade]++;
            open |= (uint64_t)(canvas->kinds[shade] == WEND_OPEN) << (place & 63);
            wall |= (uint64_t)(canvas->kinds[shade] == WEND_WALL) << (place & 63);
        }
        canvas->map->open[word] |= open;
        canvas->map->wall[word] |= wall;
    }
}

void wn_canvas_paint(wn_canvas *canvas, wend_cell first, int32_t step, const uint8_t *samples,
                     int channels, int32_t count) {
    switch (channels) {
    case 1: paint(canvas, first, step, samples, 1, count); break;
    case 2: paint(canvas, first, step, samples, 2, count); break;
    case 3: paint(canvas, first, step, samples, 3, count); break;
    default: paint(canvas, first, step, samples, 4, count); break;
    }
}
