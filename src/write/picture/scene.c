#include "write/picture/scene.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "write/picture/font.h"

static void *require(wn_scene *scene, void *block) {
    if (!block) scene->out_of_memory = true;
    return block;
}

void *wn_scene_take(wn_scene *scene, size_t count, size_t size) {
    return require(scene, wn_heap_take_zeroed(&scene->heap, count, size));
}

static void add(wn_scene *scene, wn_shape shape) {
    wn_shape *shapes = wn_heap_grow(&scene->heap, scene->shapes, &scene->shape_capacity,
                                    scene->shape_count + 1, sizeof shape);
    if (!require(scene, shapes)) return;
    shape.role = scene->role;
    scene->shapes = shapes;
    shapes[scene->shape_count++] = shape;
}

static wn_box square(wn_point centre, double radius) {
    return (wn_box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

void wn_draw_box(wn_scene *scene, wn_box box, double radius, wn_colour colour) {
    add(scene, (wn_shape){.kind = WN_SHAPE_BOX, .box = box, .fill = {colour, radius}});
}

void wn_draw_disc(wn_scene *scene, wn_point centre, double radius, wn_colour colour) {
    wn_draw_box(scene, square(centre, radius), radius, colour);
}

void wn_draw_diamond(wn_scene *scene, wn_point centre, double radius, wn_colour colour) {
    wn_box box = square(centre, radius);
    add(scene, (wn_shape){.kind = WN_SHAPE_DIAMOND, .box = box, .fill = {colour, 0}});
}

void wn_draw_tiles(wn_scene *scene, wn_box box, const wn_mosaic *tiles) {
    add(scene, (wn_shape){.kind = WN_SHAPE_TILES, .box = box, .tiles = tiles});
}

static void add_point(wn_scene *scene, wn_point point) {
    if (scene->out_of_memory) return;
    wn_point *points = wn_heap_grow(&scene->heap, scene->points, &scene->point_capacity,
                                    scene->point_count + 1, sizeof point);
    if (!require(scene, points)) return;
    scene->points = points;
    points[scene->point_count++] = point;
    scene->shapes[scene->shape_count - 1].line.count++;
}

void wn_draw_from(wn_scene *scene, wn_point point, wn_pen pen) {
    add(scene, (wn_shape){.kind = WN_SHAPE_LINE, .line = {pen, scene->point_count, 0}});
    add_point(scene, point);
}

static bool goes_straight_on(wn_point a, wn_point b, wn_point c) {
    wn_point before = {b.x - a.x, b.y - a.y}, after = {c.x - b.x, c.y - b.y};
    return before.x * after.y == before.y * after.x && before.x * after.x + before.y * after.y >= 0;
}

void wn_draw_to(wn_scene *scene, wn_point point) {
    if (scene->out_of_memory) return;
    wn_point *last = &scene->points[scene->point_count - 1];
    bool has_direction = scene->shapes[scene->shape_count - 1].line.count > 1;
    if (has_direction && goes_straight_on(last[-1], *last, point)) *last = point;
    else add_point(scene, point);
}

void wn_draw_again(wn_scene *scene, wn_pen pen) {
    if (scene->out_of_memory) return;
    wn_shape shape = scene->shapes[scene->shape_count - 1];
    shape.line.pen = pen;
    add(scene, shape);
}

void wn_draw_segment(wn_scene *scene, wn_point from, wn_point to, wn_pen pen) {
    wn_draw_from(scene, from, pen);
    wn_draw_to(scene, to);
}

void wn_draw_outline(wn_scene *scene, wn_box box, wn_colour colour) {
    double left = box.x - 0.5, right = box.x + box.width + 0.5;
    double top = box.y - 0.5, bottom = box.y + box.height + 0.5;
    wn_point corners[] = {{right, top}, {right, bottom}, {left, bottom}, {left, top}};
    wn_draw_from(scene, corners[3], (wn_pen){colour, 1, false});
    for (size_t i = 0; i < WN_COUNT_OF(corners); i++) wn_draw_to(scene, corners[i]);
}

static void add_text(wn_scene *scene, wn_point at, wn_type type, const char *text, size_t size,
                     const char *ending) {
    char *words = wn_scene_take(scene, size + strlen(ending) + 1, 1);
    if (!words) return;
    memcpy(words, text, size);
    memcpy(words + size, ending, strlen(ending) + 1);
    wend_make_printable(words);
    wn_box baseline = {.x = at.x, .y = at.y + type.size * WN_CAPITAL_HEIGHT / 2};
    add(scene, (wn_shape){.kind = WN_SHAPE_TEXT, .box = baseline, .text = {type, words}});
}

void wn_draw_label(wn_scene *scene, wn_point at, wn_type type, const char *format, ...) {
    char text[160];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_text(scene, at, type, text, strlen(text), "");
}

/* The bytes of the first line. It ends at a space, unless one word is wider than half of it. */
static size_t line_size(const char *text, wn_type type, double width) {
    size_t size = 0, last_space = 0;
    for (double used = 0; text[size];) {
        const char *next = text + size;
        if (*next == ' ' && used > width / 2) last_space = size;
        used += wn_letter_room(wn_next_letter(&next), type);
        if (used > width && size) return last_space ? last_space : size;
        size = (size_t)(next - text);
    }
    return size;
}

double wn_draw_paragraph(wn_scene *scene, wn_box box, wn_type type, int most_lines,
                         const char *text) {
    double leading = ceil(type.size * 1.4);
    for (int line = 1; *text && line <= most_lines; line++) {
        size_t size = line_size(text, type, box.width);
        bool cut = line == most_lines && text[size];
        if (cut) size = line_size(text, type, box.width - type.size);
        add_text(scene, (wn_point){box.x, box.y + leading / 2}, type, text, size, cut ? "..." : "");
        text += size + strspn(text + size, " ");
        box.y += leading;
    }
    return box.y;
}

wn_colour wn_blend(wn_colour a, wn_colour b, double share) {
    wn_colour blend = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double from = a >> shift & 255, to = b >> shift & 255;
        blend |= (wn_colour)lround(from + (to - from) * share) << shift;
    }
    return blend;
}
