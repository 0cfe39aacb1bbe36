/* A picture as a list of shapes, from back to front. The layout adds them, and svg.c and paint.c
 * each draw all five kinds, so that both show the same. Lengths are in points, from the top left.
 *
 * Adding a shape reports no failure: `out_of_memory` is read once, at the end. */
#ifndef WN_WRITE_PICTURE_SCENE_H
#define WN_WRITE_PICTURE_SCENE_H

#include "base/bits.h"
#include "base/heap.h"
#include "wend/picture.h"

typedef uint32_t wn_colour; /* 0xRRGGBB */

typedef struct wn_point {
    double x, y;
} wn_point;

typedef struct wn_box {
    double x, y, width, height;
} wn_box;

/* Ends and corners are round. */
typedef struct wn_pen {
    wn_colour colour;
    double width;
    bool dashed;
} wn_pen;

/* In widths of the pen, without the round ends. */
#define WN_DASH 1.2
#define WN_DASH_GAP 2.0

typedef enum wn_align { WN_ALIGN_LEFT, WN_ALIGN_CENTRE, WN_ALIGN_RIGHT } wn_align;

typedef struct wn_type {
    wn_colour colour;
    double size;
    bool bold;
    wn_align align;
} wn_type;

/* A grid of flat colours. */
typedef struct wn_mosaic {
    int32_t rows, cols;
    uint8_t *inks; /* row by row, each a place in the palette */
    wn_colour palette[256];
} wn_mosaic;

typedef enum wn_shape_kind {
    WN_SHAPE_BOX,
    WN_SHAPE_DIAMOND,
    WN_SHAPE_LINE,
    WN_SHAPE_TEXT,
    WN_SHAPE_TILES
} wn_shape_kind;

typedef struct wn_shape {
    wn_shape_kind kind;
    const char *role; /* its class in SVG, or NULL */
    wn_box box;       /* for text, the point on the baseline */
    union {
        struct {
            wn_colour colour;
            double radius; /* of a box's corners */
        } fill;
        struct {
            wn_pen pen;
            size_t first, count; /* of the scene's points */
        } line;
        struct {
            wn_type type;
            const char *words;
        } text;
        const wn_mosaic *tiles;
    };
} wn_shape;

struct wend_picture {
    int32_t width, height;
    const char *caption;
    wn_shape *shapes;
    size_t shape_count, shape_capacity;
    wn_point *points;
    size_t point_count, point_capacity;
    const char *role; /* of the shapes that are added next */
    bool out_of_memory;
    wn_heap heap; /* holds all of the above, and this struct */
};
typedef struct wend_picture wn_scene;

/* Zeroed memory that lasts as long as the scene, or NULL. */
void *wn_scene_take(wn_scene *scene, size_t count, size_t size);

void wn_draw_box(wn_scene *scene, wn_box box, double radius, wn_colour colour);
void wn_draw_disc(wn_scene *scene, wn_point centre, double radius, wn_colour colour);
void wn_draw_diamond(wn_scene *scene, wn_point centre, double radius, wn_colour colour);
void wn_draw_tiles(wn_scene *scene, wn_box box, const wn_mosaic *tiles);

/* A thin line round the outside of the box. */
void wn_draw_outline(wn_scene *scene, wn_box box, wn_colour colour);

/* Begins a line, extends the last one, and goes over the last one with another pen. */
void wn_draw_from(wn_scene *scene, wn_point point, wn_pen pen);
void wn_draw_to(wn_scene *scene, wn_point point);
void wn_draw_again(wn_scene *scene, wn_pen pen);
void wn_draw_segment(wn_scene *scene, wn_point from, wn_point to, wn_pen pen);

/* One short line of text, whose capitals are centred on the height of `at`. */
void wn_draw_label(wn_scene *scene, wn_point at, wn_type type, const char *format, ...)
    WEND_PRINTF(4, 5);

/* Wraps any bytes into the width of `box`, cutting them short at `most_lines`. Returns the y below
 * the last line. */
double wn_draw_paragraph(wn_scene *scene, wn_box box, wn_type type, int most_lines,
                         const char *text);

/* From `a` at a share of 0 to `b` at 1. */
wn_colour wn_blend(wn_colour a, wn_colour b, double share);

#endif
