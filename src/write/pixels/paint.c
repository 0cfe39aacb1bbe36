/* Paints a scene as pixels. A pixel's distance from a shape's edge gives how much of it is covered.
 * The pieces of a line are gathered in a mask first, so that overlaps leave no seams. */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "write/pixels/font.h"

/* Pixels, without the right and bottom edges. */
typedef struct area {
    int64_t left, top, right, bottom;
} area;

typedef struct canvas {
    uint8_t *rgb;
    uint8_t *mask;
    int64_t width, height;
    double scale;
    area masked;           /* holds all of the mask that is not 0 */
    wn_colour text_colour; /* of the text that is being painted */
} canvas;

static area area_of(const canvas *c, wn_rect box) {
    return (area){wn_max(0, (int64_t)floor(box.x * c->scale)),
                  wn_max(0, (int64_t)floor(box.y * c->scale)),
                  wn_min(c->width, (int64_t)ceil((box.x + box.width) * c->scale)),
                  wn_min(c->height, (int64_t)ceil((box.y + box.height) * c->scale))};
}

static wn_point centre_of(const canvas *c, int64_t x, int64_t y) {
    return (wn_point){((double)x + 0.5) / c->scale, ((double)y + 0.5) / c->scale};
}

static double clamp_share(double share) { return share < 0 ? 0 : share > 1 ? 1 : share; }
static double length_of(double x, double y) { return sqrt(x * x + y * y); }

/* From 0 to 255, for a pixel whose centre lies so many points outside the edge. */
static uint8_t coverage(const canvas *c, double outside) {
    return (uint8_t)(255 * clamp_share(0.5 - outside * c->scale));
}

static void put(canvas *c, int64_t x, int64_t y, wn_colour colour, uint32_t cover) {
    uint8_t *pixel = c->rgb + 3 * (y * c->width + x);
    for (int i = 0; i < 3; i++) {
        uint32_t ink = colour >> (16 - 8 * i) & 255;
        pixel[i] = (uint8_t)((ink * cover + pixel[i] * (255 - cover) + 127) / 255);
    }
}

static double distance_outside(const wn_primitive *item, wn_point point) {
    double half_width = item->box.width / 2, half_height = item->box.height / 2;
    double x = fabs(point.x - item->box.x - half_width);
    double y = fabs(point.y - item->box.y - half_height);
    if (item->kind == WN_PRIMITIVE_DIAMOND) return (x + y - half_width) * sqrt(0.5);
    double radius = item->fill.radius;
    x -= half_width - radius;
    y -= half_height - radius;
    return (x > 0 && y > 0 ? length_of(x, y) : x > y ? x : y) - radius;
}

static void paint_fill(canvas *c, const wn_primitive *item) {
    area a = area_of(c, item->box);
    for (int64_t y = a.top; y < a.bottom; y++)
        for (int64_t x = a.left; x < a.right; x++) {
            double outside = distance_outside(item, centre_of(c, x, y));
            put(c, x, y, item->fill.colour, coverage(c, outside));
        }
}

static void paint_tiles(canvas *c, const wn_primitive *item) {
    const wn_mosaic *tiles = item->tiles;
    area a = area_of(c, item->box);
    int64_t tile_width = (a.right - a.left) / tiles->cols;
    int64_t tile_height = (a.bottom - a.top) / tiles->rows;
    for (int64_t y = a.top; y < a.bottom; y++) {
        const uint8_t *inks = tiles->inks + (y - a.top) / tile_height * tiles->cols;
        for (int64_t col = 0, x = a.left; col < tiles->cols; col++)
            for (int64_t i = 0; i < tile_width; i++) put(c, x++, y, tiles->palette[inks[col]], 255);
    }
}

static void mask_piece(canvas *c, wn_point from, wn_point to, double pen_radius) {
    double dx = to.x - from.x, dy = to.y - from.y, squared = dx * dx + dy * dy;
    double margin = pen_radius + 1 / c->scale;
    area a = area_of(c, (wn_rect){fmin(from.x, to.x) - margin, fmin(from.y, to.y) - margin,
                                  fabs(dx) + 2 * margin, fabs(dy) + 2 * margin});
    for (int64_t y = a.top; y < a.bottom; y++)
        for (int64_t x = a.left; x < a.right; x++) {
            wn_point p = centre_of(c, x, y);
            p = (wn_point){p.x - from.x, p.y - from.y};
            double along = squared > 0 ? clamp_share((p.x * dx + p.y * dy) / squared) : 0;
            double distance = length_of(p.x - along * dx, p.y - along * dy);
            uint8_t cover = coverage(c, distance - pen_radius);
            if (cover > c->mask[y * c->width + x]) c->mask[y * c->width + x] = cover;
        }
    c->masked = (area){wn_min(c->masked.left, a.left), wn_min(c->masked.top, a.top),
                       wn_max(c->masked.right, a.right), wn_max(c->masked.bottom, a.bottom)};
}

static void paint_mask(canvas *c, wn_colour colour) {
    for (int64_t y = c->masked.top; y < c->masked.bottom; y++)
        for (int64_t x = c->masked.left; x < c->masked.right; x++) {
            uint8_t *cover = &c->mask[y * c->width + x];
            if (*cover) put(c, x, y, colour, *cover);
            *cover = 0;
        }
}

/* A solid line is dashes without gaps, which keeps a long diagonal's pieces small. */
static void paint_line(canvas *c, const wn_point *points, size_t count, wn_pen pen) {
    double dash = pen.dashed ? WN_DASH * pen.width : 32;
    double period = pen.dashed ? dash + WN_DASH_GAP * pen.width : dash;
    double phase = 0; /* how far into its period the pattern is at the start of a segment */
    c->masked = (area){c->width, c->height, 0, 0};
    for (size_t i = 1; i < count; i++) {
        wn_point from = points[i - 1];
        double dx = points[i].x - from.x, dy = points[i].y - from.y, length = length_of(dx, dy);
        for (int k = 0; length > 0 && k * period - phase < length; k++) {
            double begin = fmax(k * period - phase, 0) / length;
            double end = fmin(k * period - phase + dash, length) / length;
            if (begin < end)
                mask_piece(c, (wn_point){from.x + dx * begin, from.y + dy * begin},
                           (wn_point){from.x + dx * end, from.y + dy * end}, pen.width / 2);
        }
        phase = fmod(phase + length, period);
    }
    paint_mask(c, pen.colour);
}

#ifdef WN_FONT_PATH
static void cover_with_text(void *context, int64_t x, int64_t y, uint8_t cover) {
    canvas *c = context;
    if (x >= 0 && y >= 0 && x < c->width && y < c->height) put(c, x, y, c->text_colour, cover);
}
#endif

wend_status wend_picture_paint(const wend_picture *picture, int32_t scale, uint8_t *rgb,
                               wend_error *error) {
    if (!picture || !rgb) return wn_fail_null(error);
    if (scale < 1 || scale > WEND_MAX_PICTURE_SCALE)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "a picture's scale must be from 1 to %d",
                       WEND_MAX_PICTURE_SCALE);
    canvas c = {.rgb = rgb,
                .width = (int64_t)picture->width * scale,
                .height = (int64_t)picture->height * scale,
                .scale = scale};
    wn_heap heap = wn_heap_make(&picture->run.scratch.allocator, NULL);
    c.mask = wn_heap_take_zeroed(&heap, (size_t)c.width, (size_t)c.height);
    if (!c.mask) return wn_fail_memory(error);
    memset(rgb, 255, (size_t)(3 * c.width * c.height));
    bool has_memory = true;
    for (size_t i = 0; i < picture->primitives.count && has_memory; i++) {
        const wn_primitive *item = &picture->primitives.items[i];
        switch (item->kind) {
        case WN_PRIMITIVE_BOX:
        case WN_PRIMITIVE_DIAMOND: paint_fill(&c, item); break;
        case WN_PRIMITIVE_TILES: paint_tiles(&c, item); break;
        case WN_PRIMITIVE_TEXT:
#ifdef WN_FONT_PATH
            c.text_colour = item->text.style.colour;
            has_memory = wn_rasterise_text(&heap, item, scale, cover_with_text, &c);
#endif
            break;
        case WN_PRIMITIVE_LINE:
            paint_line(&c, picture->points.items + item->line.first, item->line.count,
                       item->line.pen);
            break;
        }
    }
    wn_heap_destroy(&heap);
    return has_memory ? WEND_OK : wn_fail_memory(error);
}
