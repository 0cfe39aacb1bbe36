/* Decodes an image of any format into a stream of pixels, so that no caller has to hold them. */
#pragma once

#include "read/file/load.h"

enum {
    WN_IMAGE_FORMATS = 1 << WN_FORMAT_PNG | 1 << WN_FORMAT_PNM | 1 << WN_FORMAT_JPEG |
                       1 << WN_FORMAT_GIF | 1 << WN_FORMAT_BMP
};

typedef struct wn_image {
    const wn_file *file;
    wn_format format;
    bool as_stored; /* whether to ignore the EXIF orientation of a JPEG */
} wn_image;

/* Pixels in a line: the first lies at `first`, and each other one `step` further on. A pixel is
 * 0xAARRGGBB. */
typedef struct wn_pixels {
    wend_cell first;
    wend_cell step;
    int32_t count;
    const uint32_t *colours;
} wn_pixels;

WN_INLINE wend_cell wn_pixel_at(const wn_pixels *pixels, int32_t index) {
    return (wend_cell){pixels->first.row + index * pixels->step.row,
                       pixels->first.col + index * pixels->step.col};
}

/* The end of the run of equal pixels that starts at `index`. A run has at most 16, so that the
 * correction for uneven light at its first pixel holds for them all. */
WN_INLINE int32_t wn_run_end(const wn_pixels *pixels, int32_t index) {
    int32_t end = index + 1;
    int32_t last = (int32_t)wn_min(pixels->count, index + 16);
    while (end < last && pixels->colours[end] == pixels->colours[index]) end++;
    return end;
}

/* Takes each pixel of an image once, in no set order. The caller fills in the first two members,
 * and clears the rest. */
typedef struct wn_canvas {
    void *context;
    void (*paint)(struct wn_canvas *canvas, const wn_pixels *pixels);

    wn_load *load;
    const wn_image *image;
    size_t bytes_read; /* by wn_canvas_read */
    int32_t rows;
    int32_t cols;
    bool finished;   /* `paint` sets it to end the decoding early */
    int orientation; /* as EXIF numbers it; 0 is upright too */
} wn_canvas;

void wn_decode_image(wn_load *load, const wn_image *image, wn_canvas *canvas);

/* Refuses a size that no map can have, or that the file cannot hold, from its first bytes. `unread`
 * more follow them, or WEND_NONE. */
wend_status wn_check_netpbm_head(wn_load *load, const wn_file *head, int64_t unread);

/* For decoders */

void wn_decode_png(wn_canvas *canvas);
void wn_decode_netpbm(wn_canvas *canvas);
void wn_decode_jpeg(wn_canvas *canvas);
void wn_decode_gif(wn_canvas *canvas);
void wn_decode_bmp(wn_canvas *canvas);

#define wn_refuse_image(canvas, ...) wn_refuse((canvas)->load, (canvas)->image->file, __VA_ARGS__)

/* Copies the next bytes of the file, or skips them if `buffer` is NULL. Returns how many there
 * were. */
size_t wn_canvas_read(wn_canvas *canvas, void *buffer, size_t size);

void wn_check_image_size(const wn_canvas *canvas, int64_t height, int64_t width);

/* `most_pixels` is all that the file could hold, so that a false size takes no memory. */
void wn_canvas_begin(wn_canvas *canvas, int64_t height, int64_t width, int64_t most_pixels);

/* Paints `count` pixels of one stored row, `step` columns apart from `first`. A pixel is `channels`
 * bytes: grey, grey and alpha, RGB or RGBA. */
void wn_canvas_paint(wn_canvas *canvas, wend_cell first, int32_t step, const uint8_t *samples,
                     int channels, int32_t count);
