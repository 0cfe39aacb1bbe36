/* Writes a scene as SVG: one element for each primitive, in groups named after their roles. */
#include <math.h>

#include "base/error.h"
#include "write/svg/tiles.h"

#define NUMBER(value) wn_rounded(value, 2).text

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
        if (across) wn_put(sink, NUMBER(point.x - last.x));
        if (across && down) wn_put(sink, " ");
        if (down) wn_put(sink, NUMBER(point.y - last.y));
        last = point;
    }
    wn_put(sink, "\"");
}

static void put_box(wn_sink *sink, const wn_primitive *item) {
    wn_rect box = item->box;
    wn_put_format(sink, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"", NUMBER(box.x),
                  NUMBER(box.y), NUMBER(box.width), NUMBER(box.height));
    if (item->fill.radius > 0) wn_put_format(sink, " rx=\"%s\"", NUMBER(item->fill.radius));
    wn_put_format(sink, " fill=\"#%06x\"/>\n", item->fill.colour);
}

static void put_diamond(wn_sink *sink, const wn_primitive *item) {
    double radius = item->box.width / 2, x = item->box.x + radius, y = item->box.y + radius;
    wn_point corners[] = {{x, y - radius}, {x + radius, y}, {x, y + radius}, {x - radius, y}};
    put_path(sink, corners, WN_COUNT_OF(corners));
    wn_put_format(sink, " fill=\"#%06x\"/>\n", item->fill.colour);
}

static void put_line(wn_sink *sink, const wn_scene *scene, const wn_primitive *item) {
    wn_pen pen = item->line.pen;
    put_path(sink, scene->points.items + item->line.first, item->line.count);
    wn_put_format(sink, " stroke=\"#%06x\" stroke-width=\"%s\"", pen.colour, NUMBER(pen.width));
    if (pen.dashed)
        wn_put_format(sink, " stroke-dasharray=\"%s %s\"", wn_rounded(WN_DASH * pen.width, 4).text,
                      wn_rounded(WN_DASH_GAP * pen.width, 4).text);
    wn_put(sink, "/>\n");
}

static void put_text(wn_sink *sink, const wn_primitive *item) {
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    wn_text_style style = item->text.style;
    wn_put_format(sink, "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"#%06x\"%s%s>",
                  NUMBER(item->box.x), NUMBER(item->box.y), NUMBER(style.size), style.colour,
                  style.bold ? " font-weight=\"bold\"" : "", anchors[style.align]);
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
        case WN_PRIMITIVE_BOX: put_box(&sink, item); break;
        case WN_PRIMITIVE_DIAMOND: put_diamond(&sink, item); break;
        case WN_PRIMITIVE_LINE: put_line(&sink, picture, item); break;
        case WN_PRIMITIVE_TEXT: put_text(&sink, item); break;
        case WN_PRIMITIVE_TILES: wn_put_svg_tiles(&sink, item->box, item->tiles); break;
        }
    }
    change_group(&sink, role, NULL);
    wn_put(&sink, "</svg>\n");
    return wn_sink_end(&sink, error);
}
