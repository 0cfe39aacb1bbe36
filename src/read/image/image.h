/* Decodes images straight into a map of one cell a pixel. */
#ifndef WN_READ_IMAGE_IMAGE_H
#define WN_READ_IMAGE_IMAGE_H

#include "read/file/load.h"

/* How a pixel's colour and opacity become one of 256 greys, or WN_SEE_THROUGH. */
typedef enum wn_shading {
    WN_SHADE_ON_WHITE,  /* the mean of red, green and blue, laid over white */
    WN_SHADE_LUMA,      /* luma, whatever the opacity */
    WN_SHADE_LUMA_ALPHA /* luma, and WN_SEE_THROUGH unless the pixel is fully opaque */
} wn_shading;

enum { WN_SEE_THROUGH = 256, WN_SHADES };

/* What the map savers of ROS write for an unknown cell. */
enum { WN_ROS_UNKNOWN_GREY = 205 };

/* The caller of a decoder fills in `shading` and `kinds`, and clears the rest. */
typedef struct wn_canvas {
    wn_shading shading;
    uint8_t kinds[WN_SHADES];  /* the wend_kind of each shade */
    int64_t pixels[WN_SHADES]; /* how many have each shade */
    wend_map *map;
} wn_canvas;

/* Each leaves its map in load->map. */
wend_status wn_decode_png(wn_load *load, const wn_file *file, wn_canvas *canvas);
wend_status wn_decode_netpbm(wn_load *load, const wn_file *file, wn_canvas *canvas);

static inline wend_status wn_decode_image(wn_load *load, const wn_file *file, wn_format format,
                                          wn_canvas *canvas) {
    return (format == WN_FORMAT_PNG ? wn_decode_png : wn_decode_netpbm)(load, file, canvas);
}

/* Refuses a size that no map can have, or that the file cannot hold, from its first bytes. `unread`
 * more follow them, or WEND_NONE. */
wend_status wn_check_netpbm_head(wn_load *load, const wn_file *head, int64_t unread);

/* For decoders */

wend_status wn_check_image_size(wn_load *load, const wn_file *file, int64_t height, int64_t width);

/* `most_pixels` is all that the file could hold, so that a false size takes no memory. */
wend_status wn_canvas_begin(wn_load *load, const wn_file *file, wn_canvas *canvas, int64_t height,
                            int64_t width, int64_t most_pixels);

/* Paints `count` pixels of one row, `step` columns apart from `first`, each at most once. A pixel
 * is `channels` bytes: grey, grey and alpha, RGB or RGBA. */
void wn_canvas_paint(wn_canvas *canvas, wend_cell first, int32_t step, const uint8_t *samples,
                     int channels, int32_t count);

#endif
