/* Writes a scene as SVG: one element for each primitive, in groups named after their roles. */
#include <math.h>

#include "base/error.h"
#include "write/svg/svg.h"

static void put_number(wn_sink *sink, const char *name, double value) {
    wn_put_format(sink, " %s=\"", name);
    wn_put_rounded(sink, value, 2);
    wn_put(sink, "\"");
}

void wn_put_svg_box(wn_sink *sink, wn_rect box) {
    put_number(sink, "x", box.x);
    put_number(sink, "y", box.y);
    put_number(sink, "width", box.width);
    put_number(sink, "height", box.height);
}

void wn_put_svg_colour(wn_sink *sink, const char *name, wn_colour colour) {
    wn_put_format(sink, " %s=\"#%06x\"", name, (unsigned)colour);
}

/* For the inside of an element. What XML cannot hold at all becomes '?'. */
static void put_escaped(wn_sink *sink, const char *text) {
    while (*text) {
        const char *begin = text;
        uint32_t letter = wn_next_letter(&text);
        if (letter == '&') wn_put(sink, "&amp;");
        else if (letter == '<') wn_put(sink, "&lt;");
        else if (letter == '>') wn_put(sink, "&gt;");
        else if (letter == '?' || letter < ' ' || letter == 0xfffe || letter == 0xffff)
            wn_put(sink, "?");
        else wn_put_bytes(sink, begin, (size_t)(text - begin));
    }
}

static wn_point rounded(wn_point point) {
    return (wn_point){round(point.x * 100) / 100, round(point.y * 100) / 100};
}

/* As steps between rounded points, so that errors do not add up along a route. */
static void put_path(wn_sink *sink, const wn_point *points, size_t count) {
    wn_point last = {0, 0};
    wn_put(sink, "<path d=\"");
    for (size_t i = 0; i < count; i++) {
        wn_point point = rounded(points[i]);
        bool across = i == 0 || point.x != last.x, down = i == 0 || point.y != last.y || !across;
        wn_put(sink, i == 0 ? "M" : !down ? "h" : !across ? "v" : "l");
        if (across) wn_put_rounded(sink, point.x - last.x, 2);
        if (across && down) wn_put(sink, " ");
        if (down) wn_put_rounded(sink, point.y - last.y, 2);
        last = point;
    }
    wn_put(sink, "\"");
}

static void put_fill(wn_sink *sink, const wn_primitive *item) {
    double radius = item->box.width / 2, x = item->box.x + radius, y = item->box.y + radius;
    wn_point corners[] = {{x, y - radius}, {x + radius, y}, {x, y + radius}, {x - radius, y}};
    if (item->kind == WN_PRIMITIVE_DIAMOND) {
        put_path(sink, corners, WN_COUNT_OF(corners));
    } else {
        wn_put(sink, "<rect");
        wn_put_svg_box(sink, item->box);
    }
    if (item->fill.radius > 0) put_number(sink, "rx", item->fill.radius);
    wn_put_svg_colour(sink, "fill", item->fill.colour);
    wn_put(sink, "/>\n");
}

static void put_line(wn_sink *sink, const wn_scene *scene, const wn_primitive *item) {
    wn_pen pen = item->line.pen;
    put_path(sink, scene->points.items + item->line.first, item->line.count);
    wn_put_svg_colour(sink, "stroke", pen.colour);
    put_number(sink, "stroke-width", pen.width);
    if (pen.dashed) {
        wn_put(sink, " stroke-dasharray=\"");
        wn_put_rounded(sink, WN_DASH * pen.width, 4);
        wn_put(sink, " ");
        wn_put_rounded(sink, WN_DASH_GAP * pen.width, 4);
        wn_put(sink, "\"");
    }
    wn_put(sink, "/>\n");
}

static void put_text(wn_sink *sink, const wn_primitive *item) {
    wn_text_style style = item->text.style;
    wn_put(sink, "<text");
    put_number(sink, "x", item->box.x);
    put_number(sink, "y", item->box.y);
    put_number(sink, "font-size", style.size);
    wn_put_svg_colour(sink, "fill", style.colour);
    if (style.bold) wn_put(sink, " font-weight=\"bold\"");
    if (style.align == WN_ALIGN_CENTRE) wn_put(sink, " text-anchor=\"middle\"");
    if (style.align == WN_ALIGN_RIGHT) wn_put(sink, " text-anchor=\"end\"");
    wn_put(sink, ">");
    put_escaped(sink, item->text.words);
    wn_put(sink, "</text>\n");
}

static void put_opening(wn_sink *sink, const wn_scene *scene) {
    int width = scene->width, height = scene->height;
    wn_put_format(sink,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\"",
                  width, height, width, height);
    wn_put(sink, " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                 " font-family=\"Helvetica, Arial, sans-serif\">\n<title>");
    put_escaped(sink, scene->caption);
    wn_put_format(sink, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n", width,
                  height);
}

static void change_group(wn_sink *sink, const char *from, const char *to) {
    if (from && to && strcmp(from, to) == 0) return;
    if (from) wn_put(sink, "</g>\n");
    if (to) wn_put_format(sink, "<g class=\"wend-%s\">\n", to);
}

wend_status wend_picture_write_svg(const wend_picture *picture, wend_write_fn write, void *context,
                                   wend_error *error) {
    if (!picture || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    put_opening(&sink, picture);
    const char *role = NULL;
    for (size_t i = 0; i < picture->primitives.count; i++) {
        const wn_primitive *item = &picture->primitives.items[i];
        change_group(&sink, role, item->role);
        role = item->role;
        switch (item->kind) {
        case WN_PRIMITIVE_BOX: 
        case WN_PRIMITIVE_DIAMOND: put_fill(&sink, item); break;
        case WN_PRIMITIVE_LINE: put_line(&sink, picture, item); break;
        case WN_PRIMITIVE_TEXT: put_text(&sink, item); break;
        case WN_PRIMITIVE_TILES: wn_put_svg_tiles(&sink, item->box, item->tiles); break;
        }
    }
    change_group(&sink, role, NULL);
    wn_put(&sink, "</svg>\n");
    return wn_sink_end(&sink, error);
}
