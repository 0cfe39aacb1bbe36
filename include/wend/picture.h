/* Pictures of a map and an answer, with a caption and a legend. A picture is laid out once, and can
 * then be written as SVG or painted as pixels; wend/formats.h writes those as PNG.
 *
 * Its size is bounded whatever the map's: on a large map, one dot stands for a block of cells. */
#ifndef WEND_PICTURE_H
#define WEND_PICTURE_H

#include "wend/solver.h"

WEND_BEGIN_C

/* The most pixels to a point that wend_picture_paint takes. */
#define WEND_MAX_PICTURE_SCALE 8

typedef struct wend_picture wend_picture;

/* `answer` must be about this map; with NULL, the map is drawn alone. `name` is UTF-8 that says
 * which map it is, or NULL. The picture keeps none of the three. It takes a few passes over the
 * map, and never searches: to show why an answer is no, by the cells within reach or the shortest
 * route, call wend_explain on the answer first. */
WEND_API wend_status wend_picture_create(const wend_allocator *allocator, const wend_map *map,
                                         const wend_answer *answer, const char *name,
                                         wend_picture **picture, wend_error *error);

/* The same, but `poll` is called as a solver's is, and can end it with WEND_ERROR_TIME_LIMIT or
 * WEND_ERROR_CANCELLED. Only the layout takes longer on a larger map; writing a picture does not.
 */
WEND_API wend_status wend_picture_create_polled(const wend_allocator *allocator,
                                                const wend_map *map, const wend_answer *answer,
                                                const char *name, wend_poll_fn poll, void *context,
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
 * three bytes of sRGB. Its font has Latin, Greek, Cyrillic, Chinese, Japanese and Korean; other
 * letters come out as boxes. A libwend that was built without a font (WEND_FONT is empty, which is
 * the default without libwend-formats) paints everything but the letters. */
WEND_API wend_status wend_picture_paint(const wend_picture *picture, int32_t scale, uint8_t *rgb,
                                        wend_error *error);

WEND_END_C
#endif
