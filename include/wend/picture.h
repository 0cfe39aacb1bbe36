/* Pictures of a map and an answer, with a caption and a legend. A picture is laid out once, and can
 * then be written as SVG or painted as pixels; wend/formats.h writes those as PNG.
 *
 * Its size is bounded whatever the map's: on a large map, one dot stands for a block of cells. */
#ifndef WEND_PICTURE_H
#define WEND_PICTURE_H

#include "wend/answer.h"
#include "wend/map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most pixels to a point that wend_picture_paint takes. */
#define WEND_MAX_PICTURE_SCALE 8

typedef struct wend_picture wend_picture;

/* `answer` must be about this map; with NULL, the map is drawn alone. `name` is UTF-8 that says
 * which map it is, or NULL. The picture keeps none of the three. It takes a few passes over the
 * map, and for WEND_REASON_TOO_SHORT a search for the shortest route. */
WEND_API wend_status wend_picture_create(const wend_allocator *allocator, const wend_map *map,
                                         const wend_answer *answer, const char *name,
                                         wend_picture **picture, wend_error *error);
WEND_API void wend_picture_destroy(wend_picture *picture);

/* In points, which are the pixels of a web page. */
WEND_API int32_t wend_picture_width(const wend_picture *picture);
WEND_API int32_t wend_picture_height(const wend_picture *picture);

/* Writes one <svg> element, which can be a file or part of a page. It has no script, style sheet or
 * id, and refers to nothing outside itself. */
WEND_API wend_status wend_picture_write_svg(const wend_picture *picture, wend_write_fn write,
                                            void *context, wend_error *error);

/* Fills `rgb` with `scale` * height rows of `scale` * width pixels, from the top left. A pixel is
 * three bytes of sRGB. Letters outside ASCII come out as boxes. */
WEND_API wend_status wend_picture_paint(const wend_picture *picture, int32_t scale, uint8_t *rgb,
                                        wend_error *error);

#ifdef __cplusplus
}
#endif
#endif
