#include "write/picture/legend.h"

#include <math.h>
#include <stdio.h>

#include "write/picture/font.h"
#include "write/picture/marks.h"
#include "write/picture/style.h"

enum { ROW_HEIGHT = 24, SWATCH = 14, LINE_SWATCH = 24, LABEL_GAP = 7, ENTRY_GAP = 14 };

static const char *const labels[WN_FEATURE_COUNT] = {
    [WN_FEATURE_START] = "Start",
    [WN_FEATURE_GOAL] = "Goal",
    [WN_FEATURE_NEAREST_CELL] = "Nearest cell",
    [WN_FEATURE_BROKEN] = "Broken wall",
    [WN_FEATURE_IN_REACH] = "Within reach",
    [WN_FEATURE_WALL_IN_REACH] = "Wall within reach",
    [WN_FEATURE_EVEN] = "After an even number of moves",
    [WN_FEATURE_ODD] = "After an odd number",
    [WN_FEATURE_OPEN] = "Open",
    [WN_FEATURE_WALL] = "Wall",
    [WN_FEATURE_SOLID] = "Solid"};

static bool is_line(wn_feature feature) {
    return feature >= WN_FEATURE_ROUTE && feature <= WN_FEATURE_OTHER_ROUTE;
}

static const char *route_label(const wn_subject *subject) {
    if (subject->other_route) return subject->shortest ? "Shortest route" : "Nearest route";
    bool unproved = wend_answer_verdict(subject->answer) == WEND_UNKNOWN;
    return unproved && wend_answer_route(subject->answer) ? "Best route so far" : "Route";
}

static void write_label(const wn_subject *subject, wn_feature feature, char *label, size_t size) {
    const wn_terrain *terrain = &subject->terrain;
    int band = (int)feature - WN_FEATURE_TERRAIN;
    if (is_line(feature))
        (void)snprintf(label, size, "%s%s", route_label(subject),
                       feature == WN_FEATURE_SHADED_ROUTE ? ", from light to dark" : "");
    else if (labels[feature]) (void)snprintf(label, size, "%s", labels[feature]);
    else if (terrain->least[band] == terrain->most[band])
        (void)snprintf(label, size, "Cost %d", (int)terrain->least[band]);
    else
        (void)snprintf(label, size, "Cost %d to %d", (int)terrain->least[band],
                       (int)terrain->most[band]);
}

static void draw_shades(wn_scene *scene, wn_box box) {
    for (int x = 0; x < LINE_SWATCH; x += 2)
        wn_draw_box(scene, (wn_box){box.x + x, box.y, 2, box.height}, 0,
                    wn_blend(WN_COLOUR_EARLY_ROUTE, WN_COLOUR_LATE_ROUTE, x / (box.width - 2)));
}

static void draw_swatch(wn_scene *scene, const wn_subject *subject, wn_feature feature,
                        wn_box box) {
    wn_point at = {box.x + box.width / 2, box.y + box.height / 2};
    wn_point left = {box.x + 2, at.y}, right = {box.x + box.width - 2, at.y};
    switch (feature) {
    case WN_FEATURE_START: wn_mark_start(scene, at, 20); break;
    case WN_FEATURE_GOAL: wn_mark_goal(scene, at, 20); break;
    case WN_FEATURE_NEAREST_CELL: wn_mark_nearest(scene, at, 22); break;
    case WN_FEATURE_BROKEN: wn_mark_broken(scene, at, SWATCH + 2); break;
    case WN_FEATURE_SHADED_ROUTE: draw_shades(scene, box); break;
    case WN_FEATURE_ROUTE:
        wn_draw_segment(scene, left, right, (wn_pen){WN_COLOUR_ROUTE, 4, false});
        break;
    case WN_FEATURE_OTHER_ROUTE:
        wn_draw_segment(scene, left, right, (wn_pen){WN_COLOUR_OTHER_ROUTE, 2.6, true});
        break;
    default:
        wn_draw_box(scene, box, 0, wn_feature_colour(subject, feature));
        wn_draw_outline(scene, box, WN_COLOUR_RULE);
    }
}

double wn_draw_legend(wn_scene *scene, const wn_subject *subject, wn_box box) {
    wn_point at = {box.x, box.y + ROW_HEIGHT / 2.0};
    scene->role = "legend";
    for (wn_feature feature = 0; feature < WN_FEATURE_COUNT; feature++) {
        if (!subject->shown[feature]) continue;
        char label[64];
        write_label(subject, feature, label, sizeof label);
        double swatch = is_line(feature) ? LINE_SWATCH : SWATCH;
        double width = swatch + LABEL_GAP + ceil(wn_text_room(label, WN_TYPE_BODY));
        if (at.x + width > box.x + box.width) at = (wn_point){box.x, at.y + ROW_HEIGHT};
        draw_swatch(scene, subject, feature, (wn_box){at.x, at.y - SWATCH / 2.0, swatch, SWATCH});
        wn_draw_label(scene, (wn_point){at.x + swatch + LABEL_GAP, at.y}, WN_TYPE_BODY, "%s",
                      label);
        at.x += width + ENTRY_GAP;
    }
    scene->role = NULL;
    return at.y + ROW_HEIGHT / 2.0;
}
