/* A picture as a list of primitives, from back to front. The layout adds them, and the writers in
 * svg/ and pixels/ each draw every kind, so that both show the same. Lengths are in points, from
 * the top left.
 *
 * Adding a primitive reports no failure. Lack of memory or the poll stops the scene's run, after
 * which nothing more is added, and wn_scene_finish reads the cause once, at the end. */
#pragma once

#include <math.h>

#include "base/error.h"
#include "base/run.h"
#include "wend/picture.h"

typedef uint32_t wn_colour; /* 0xRRGGBB */

typedef struct wn_point {
    double x, y;
} wn_point;

WN_INLINE double wn_points_apart(wn_point a, wn_point b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

/* Of length 1, or 0 if the points are the same. */
WN_INLINE wn_point wn_direction(wn_point from, wn_point to) {
    double length = wn_points_apart(from, to);
    if (length == 0) return (wn_point){0, 0};
    return (wn_point){(to.x - from.x) / length, (to.y - from.y) / length};
}

WN_INLINE wn_point wn_moved(wn_point point, wn_point way, double times) {
    return (wn_point){point.x + way.x * times, point.y + way.y * times};
}

typedef struct wn_rect {
    double x, y, width, height;
} wn_rect;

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

typedef struct wn_text_style {
    wn_colour colour;
    double size;
    bool bold;
    wn_align align;
} wn_text_style;

enum { WN_MOST_TILES = 1280 }; /* on a side */

/* A grid of flat colours. */
typedef struct wn_mosaic {
    int32_t rows, cols;
    uint8_t *inks; /* row by row, each a place in the palette */
    wn_colour palette[256];
    int32_t colours; /* in the palette so far */
} wn_mosaic;

/* The place of a colour in the palette, which gains it if need be. A full one gives its nearest. */
uint8_t wn_palette_place(wn_mosaic *tiles, wn_colour colour);

typedef enum wn_primitive_kind {
    WN_PRIMITIVE_BOX,
    WN_PRIMITIVE_DIAMOND,
    WN_PRIMITIVE_LINE,
    WN_PRIMITIVE_TEXT,
    WN_PRIMITIVE_TILES
} wn_primitive_kind;

typedef struct wn_primitive {
    wn_primitive_kind kind;
    const char *role; /* its class in SVG, or NULL */
    wn_rect box;      /* for text, the point on the baseline */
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
            wn_text_style style;
            const char *words;
        } text;
        const wn_mosaic *tiles;
    };
} wn_primitive;

struct wend_picture {
    int32_t width, height;
    const char *caption;
    WN_LIST(wn_primitive) primitives;
    WN_LIST(wn_point) points;
    const char *role; /* of the primitives that are added next */
    wn_run run;       /* its scratch heap holds all of the above, and this struct */
};
typedef struct wend_picture wn_scene;

/* Whether it has a size and a caption, each line has its points, and each tile is a whole number of
 * points wide and high. */
bool wn_scene_is_valid(const wn_scene *scene);

/* Moves a scene that is laid out into its own memory, or frees it if its run has stopped. */
wend_status wn_scene_finish(wn_scene *scene, wend_picture **picture, wend_error *error);

/* Text that lasts as long as the scene; "" if memory runs out. */
const char *wn_scene_format(wn_scene *scene, const char *format, ...) WEND_PRINTF(2, 3);

void wn_draw_box(wn_scene *scene, wn_rect box, double radius, wn_colour colour);
void wn_draw_disc(wn_scene *scene, wn_point centre, double radius, wn_colour colour);
void wn_draw_diamond(wn_scene *scene, wn_point centre, double radius, wn_colour colour);
void wn_draw_tiles(wn_scene *scene, wn_rect box, const wn_mosaic *tiles);

/* A thin line round the outside of the box. */
void wn_draw_outline(wn_scene *scene, wn_rect box, wn_colour colour);

/* Begins a line, extends the last one, and goes over the last one with another pen. */
void wn_draw_from(wn_scene *scene, wn_point point, wn_pen pen);
void wn_draw_to(wn_scene *scene, wn_point point);
void wn_draw_again(wn_scene *scene, wn_pen pen);
void wn_draw_segment(wn_scene *scene, wn_point from, wn_point to, wn_pen pen);

/* Takes one character off the front of `*text`. A byte of broken UTF-8 is '?'. */
uint32_t wn_next_letter(const char **text);

/* A width that the text will not exceed in any usual sans-serif font. */
double wn_text_room(const char *text, wn_text_style style);

/* One line of text, whose capitals are centred on the height of `at`. */
void wn_draw_label(wn_scene *scene, wn_point at, wn_text_style style, const char *text);

/* Wraps any bytes into the width of `box`, cutting them short at `most_lines`. Returns the y below
 * the last line. */
double wn_draw_paragraph(wn_scene *scene, wn_rect box, wn_text_style style, int most_lines,
                         const char *text);

/* An arrowhead with its tip at `tip`, which points away from `from`. */
void wn_draw_arrowhead(wn_scene *scene, wn_point from, wn_point tip, double length, wn_pen pen);

/* From `a` at a share of 0 to `b` at 1. */
wn_colour wn_blend(wn_colour a, wn_colour b, double share);
