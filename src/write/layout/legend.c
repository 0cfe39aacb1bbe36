/* The legend, and the marks that it shares with the map. */
#include "write/layout/parts.h"
#include "write/layout/style.h"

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
    if (subject->other_route)
        return wend_answer_nearest(subject->answer) ? "Nearest route" : "Shortest route";
    bool unproved = wend_answer_verdict(subject->answer) == WEND_UNKNOWN;
    return unproved && wend_answer_route(subject->answer) ? "Best route so far" : "Route";
}

static const char *label_of(wn_scene *scene, const wn_subject *subject, wn_feature feature) {
    if (labels[feature]) return labels[feature];
    if (feature == WN_FEATURE_SHADED_ROUTE)
        return wn_scene_format(scene, "%s, from light to dark", route_label(subject));
    if (is_line(feature)) return route_label(subject);
    int least = subject->terrain.least[feature - WN_FEATURE_TERRAIN];
    int most = subject->terrain.most[feature - WN_FEATURE_TERRAIN];
    return least == most ? wn_scene_format(scene, "Cost %d", least)
                         : wn_scene_format(scene, "Cost %d to %d", least, most);
}

/* Each mark has a shape of its own. A white halo sets the round and pointed ones off from what is
 * under them. */
void wn_draw_mark(wn_scene *scene, wn_feature feature, wn_point at, double size) {
    const double halo = 1.5, arm = size * 0.17;
    if (feature == WN_FEATURE_GOAL) {
        wn_draw_diamond(scene, at, size * 0.39 + halo * 1.4, WN_COLOUR_PAPER);
        wn_draw_diamond(scene, at, size * 0.39, WN_COLOUR_GOAL);
    } else if (feature == WN_FEATURE_BROKEN) {
        wn_pen pen = {WN_COLOUR_TEXT, 0.7 + size * 0.045, false};
        wn_draw_box(scene, (wn_rect){at.x - size / 2, at.y - size / 2, size, size}, 0,
                    WN_COLOUR_BROKEN);
        for (int slope = 1; slope >= -1; slope -= 2)
            wn_draw_segment(scene, (wn_point){at.x - arm, at.y - slope * arm},
                            (wn_point){at.x + arm, at.y + slope * arm}, pen);
    } else {
        bool is_start = feature == WN_FEATURE_START;
        WN_ASSERT(is_start || feature == WN_FEATURE_NEAREST_CELL);
        wn_draw_disc(scene, at, size * 0.3 + halo, WN_COLOUR_PAPER);
        wn_draw_disc(scene, at, size * 0.3, is_start ? WN_COLOUR_START : WN_COLOUR_OTHER_ROUTE);
        if (!is_start) wn_draw_disc(scene, at, size * 0.17, WN_COLOUR_PAPER);
    }
}

static void draw_shades(wn_scene *scene, wn_rect box) {
    for (int x = 0; x < LINE_SWATCH; x += 2)
        wn_draw_box(scene, (wn_rect){box.x + x, box.y, 2, box.height}, 0,
                    wn_blend(WN_COLOUR_EARLY_ROUTE, WN_COLOUR_LATE_ROUTE, x / (box.width - 2)));
}

static void draw_swatch(wn_scene *scene, const wn_subject *subject, wn_feature feature,
                        wn_rect box) {
    wn_point at = {box.x + box.width / 2, box.y + box.height / 2};
    wn_point left = {box.x + 2, at.y}, right = {box.x + box.width - 2, at.y};
    switch (feature) {
    case WN_FEATURE_START:
    case WN_FEATURE_GOAL:
    case WN_FEATURE_NEAREST_CELL: wn_draw_mark(scene, feature, at, 20); break;
    case WN_FEATURE_BROKEN: wn_draw_mark(scene, feature, at, SWATCH + 2); break;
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

wn_rect wn_draw_key(wn_scene *scene, wn_point *at, wn_rect box, double width, const char *label) {
    double room = width + LABEL_GAP + wn_text_room(label, WN_TEXT_BODY);
    if (at->x + room > box.x + box.width) *at = (wn_point){box.x, at->y + ROW_HEIGHT};
    wn_rect swatch = {at->x, at->y - SWATCH / 2.0, width, SWATCH};
    wn_draw_label(scene, (wn_point){at->x + width + LABEL_GAP, at->y}, WN_TEXT_BODY, label);
    at->x += room + ENTRY_GAP;
    return swatch;
}

double wn_draw_legend(wn_scene *scene, const wn_subject *subject, wn_rect box) {
    wn_point at = {box.x, box.y + ROW_HEIGHT / 2.0};
    scene->role = "legend";
    for (wn_feature feature = 0; feature < WN_FEATURE_COUNT; feature++) {
        if (!subject->shown[feature]) continue;
        double width = is_line(feature) ? LINE_SWATCH : SWATCH;
        draw_swatch(scene, subject, feature,
                    wn_draw_key(scene, &at, box, width, label_of(scene, subject, feature)));
    }
    scene->role = NULL;
    return at.y + ROW_HEIGHT / 2.0;
}
