#include "write/layout/scene.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

bool wn_scene_is_valid(const wn_scene *scene) {
    bool valid = scene->width > 0 && scene->height > 0 && scene->caption;
    for (size_t i = 0; i < scene->primitives.count; i++) {
        const wn_primitive *item = &scene->primitives.items[i];
        if (item->kind == WN_PRIMITIVE_LINE)
            valid &= item->line.count && item->line.first + item->line.count <= scene->points.count;
        if (item->kind == WN_PRIMITIVE_TILES)
            valid &= fmod(item->box.width, item->tiles->cols) == 0 &&
                     fmod(item->box.height, item->tiles->rows) == 0;
    }
    return valid;
}

wend_status wn_scene_finish(wn_scene *scene, wend_picture **picture, wend_error *error) {
    wn_scene *kept = wn_take(&scene->run, 1, sizeof *scene);
    if (!kept || wn_stopped(&scene->run)) {
        wn_heap_destroy(&scene->run.scratch);
        return wn_run_status(&scene->run, error);
    }
    WN_ASSERT(wn_scene_is_valid(scene));
    *kept = *scene;
    *picture = kept;
    return WEND_OK;
}

const char *wn_scene_format(wn_scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = wn_take(&scene->run, size, 1);
    if (!text) return "";
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    wend_make_printable(text);
    return text;
}

static void add(wn_scene *scene, wn_primitive item) {
    item.role = scene->role;
    if (wn_spend(&scene->run, 1)) (void)WN_APPEND(&scene->run, &scene->primitives, item);
}

static wn_primitive *last_line(const wn_scene *scene) {
    wn_primitive *last = &scene->primitives.items[scene->primitives.count - 1];
    WN_ASSERT(scene->primitives.count && last->kind == WN_PRIMITIVE_LINE);
    return last;
}

static wn_rect square(wn_point centre, double radius) {
    return (wn_rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

void wn_draw_box(wn_scene *scene, wn_rect box, double radius, wn_colour colour) {
    add(scene, (wn_primitive){.kind = WN_PRIMITIVE_BOX, .box = box, .fill = {colour, radius}});
}

void wn_draw_disc(wn_scene *scene, wn_point centre, double radius, wn_colour colour) {
    wn_draw_box(scene, square(centre, radius), radius, colour);
}

void wn_draw_diamond(wn_scene *scene, wn_point centre, double radius, wn_colour colour) {
    wn_rect box = square(centre, radius);
    add(scene, (wn_primitive){.kind = WN_PRIMITIVE_DIAMOND, .box = box, .fill = {colour, 0}});
}

void wn_draw_tiles(wn_scene *scene, wn_rect box, const wn_mosaic *tiles) {
    add(scene, (wn_primitive){.kind = WN_PRIMITIVE_TILES, .box = box, .tiles = tiles});
}

static bool goes_straight_on(wn_point a, wn_point b, wn_point c) {
    wn_point before = {b.x - a.x, b.y - a.y}, after = {c.x - b.x, c.y - b.y};
    return before.x * after.y == before.y * after.x && before.x * after.x + before.y * after.y >= 0;
}

void wn_draw_to(wn_scene *scene, wn_point point) {
    if (!wn_spend(&scene->run, 4) || !WN_MAKE_ROOM(&scene->run, &scene->points)) return;
    wn_point *next = &scene->points.items[scene->points.count];
    if (last_line(scene)->line.count > 1 && goes_straight_on(next[-2], next[-1], point)) {
        next[-1] = point;
        return;
    }
    *next = point;
    scene->points.count++;
    last_line(scene)->line.count++;
}

void wn_draw_from(wn_scene *scene, wn_point point, wn_pen pen) {
    add(scene, (wn_primitive){.kind = WN_PRIMITIVE_LINE, .line = {pen, scene->points.count, 0}});
    wn_draw_to(scene, point);
}

void wn_draw_again(wn_scene *scene, wn_pen pen) {
    if (wn_stopped(&scene->run)) return;
    wn_primitive item = *last_line(scene);
    item.line.pen = pen;
    add(scene, item);
}

void wn_draw_segment(wn_scene *scene, wn_point from, wn_point to, wn_pen pen) {
    wn_draw_from(scene, from, pen);
    wn_draw_to(scene, to);
}

void wn_draw_outline(wn_scene *scene, wn_rect box, wn_colour colour) {
    double left = box.x - 0.5, right = box.x + box.width + 0.5;
    double top = box.y - 0.5, bottom = box.y + box.height + 0.5;
    wn_point corners[] = {{right, top}, {right, bottom}, {left, bottom}, {left, top}};
    wn_draw_from(scene, corners[3], (wn_pen){colour, 1, false});
    for (size_t i = 0; i < WN_COUNT_OF(corners); i++) wn_draw_to(scene, corners[i]);
}

void wn_draw_label(wn_scene *scene, wn_point at, wn_text_style style, const char *text) {
    const double capital_height = 0.72; /* as a share of the size */
    const char *words = wn_scene_format(scene, "%s", text);
    wn_rect baseline = {.x = at.x, .y = at.y + style.size * capital_height / 2};
    add(scene, (wn_primitive){.kind = WN_PRIMITIVE_TEXT, .box = baseline, .text = {style, words}});
}

uint32_t wn_next_letter(const char **text) {
    uint32_t letter = 0;
    size_t size = wn_utf8_decode(*text, 4, &letter); /* it stops at the terminator */
    *text += size ? size : 1;
    return size ? letter : '?';
}

/* SVG leaves the font to its viewer, so the layout knows none, and gives each class of letter room
 * to spare. Chinese and Korean letters are as wide as the size of their text. */
static double letter_room(uint32_t letter, wn_text_style style) {
    double share = letter >= 'A' && letter <= 'Z' ? 0.74 : 0.62;
    if (letter > '~' || strchr("mwMW@%", (int)letter)) share = 1;
    else if (strchr(" fijlrt.,:;!'()", (int)letter)) share = 0.35;
    return share * style.size * (style.bold ? 1.1 : 1);
}

double wn_text_room(const char *text, wn_text_style style) {
    double room = 0;
    while (*text) room += letter_room(wn_next_letter(&text), style);
    return ceil(room);
}

/* The bytes of the first line. It ends at a space, unless one word is wider than half of it. */
static size_t line_size(const char *text, wn_text_style style, double width) {
    size_t size = 0, last_space = 0;
    for (double used = 0; text[size];) {
        const char *next = text + size;
        if (*next == ' ' && used > width / 2) last_space = size;
        used += letter_room(wn_next_letter(&next), style);
        if (used > width && size) return last_space ? last_space : size;
        size = (size_t)(next - text);
    }
    return size;
}

double wn_draw_paragraph(wn_scene *scene, wn_rect box, wn_text_style style, int most_lines,
                         const char *text) {
    double leading = ceil(style.size * 1.4);
    for (int line = 1; *text && line <= most_lines; line++) {
        size_t size = line_size(text, style, box.width);
        bool cut = line == most_lines && text[size];
        if (cut) size = line_size(text, style, box.width - style.size);
        wn_draw_label(scene, (wn_point){box.x, box.y + leading / 2}, style,
                      wn_scene_format(scene, "%.*s%s", (int)size, text, cut ? "..." : ""));
        text += size + strspn(text + size, " ");
        box.y += leading;
    }
    return box.y;
}

wn_colour wn_blend(wn_colour a, wn_colour b, double share) {
    WN_ASSERT(share >= 0 && share <= 1);
    wn_colour blend = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double from = a >> shift & 255, to = b >> shift & 255;
        blend |= (wn_colour)lround(from + (to - from) * share) << shift;
    }
    return blend;
}

void wn_draw_arrowhead(wn_scene *scene, wn_point from, wn_point tip, double length, wn_pen pen) {
    const double spread = 0.75; /* of each barb, as a share of the length */
    wn_point way = wn_direction(from, tip);
    wn_point base = wn_moved(tip, way, -length), side = {-way.y, way.x};
    pen.dashed = false;
    wn_draw_segment(scene, wn_moved(base, side, length * spread), tip, pen);
    wn_draw_to(scene, wn_moved(base, side, -length * spread));
}

uint8_t wn_palette_place(wn_mosaic *tiles, wn_colour colour) {
    int32_t nearest = 0;
    int64_t least = INT64_MAX;
    for (int32_t ink = 0; ink < tiles->colours && least > 0; ink++) {
        int64_t apart = 0;
        for (int shift = 0; shift < 24; shift += 8)
            apart +=
                wn_abs((int64_t)(colour >> shift & 255) - (tiles->palette[ink] >> shift & 255));
        if (apart < least) nearest = ink;
        least = wn_min(least, apart);
    }
    if (least == 0 || tiles->colours == WN_COUNT_OF(tiles->palette)) return (uint8_t)nearest;
    tiles->palette[tiles->colours] = colour;
    return (uint8_t)tiles->colours++;
}
