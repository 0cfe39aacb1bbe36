/* The legend. */
#include "write/layout/parts.h"
#include "write/layout/style.h"

enum { ROW_HEIGHT = 24, SWATCH = 14, MARK = 20, LINE_SWATCH = 24, LABEL_GAP = 7, ENTRY_GAP = 14 };

static const char *const labels[WN_FEATURE_COUNT] = {
    [WN_FEATURE_START] = "Start",
    [WN_FEATURE_GOAL] = "Goal",
    [WN_FEATURE_CHECKPOINT] = "Checkpoint",
    [WN_FEATURE_WAYPOINT] = "Waypoint",
    [WN_FEATURE_STRAIGHT_LINE] = "Straight line",
    [WN_FEATURE_REPEATED] = "Passed more than once",
    [WN_FEATURE_JUMP] = "Jump",
    [WN_FEATURE_NEAREST_CELL] = "Nearest cell",
    [WN_FEATURE_BROKEN] = "Broken wall",
    [WN_FEATURE_BEST_WALL] = "Best wall to break",
    [WN_FEATURE_LINK] = "Link",
    [WN_FEATURE_ONE_WAY] = "One way",
    [WN_FEATURE_FOOTPRINT] = "The unit",
    [WN_FEATURE_THIN_WALL] = "Thin wall",
    [WN_FEATURE_ON_EVERY] = "On every cheapest route",
    [WN_FEATURE_ON_SOME] = "On some cheapest route",
    [WN_FEATURE_WALL_ON_SOME] = "Wall on some",
    [WN_FEATURE_COVERED] = "Covered on the way",
    [WN_FEATURE_DIFFERING] = "Where the routes differ",
    [WN_FEATURE_IN_REACH] = "Within reach",
    [WN_FEATURE_WALL_IN_REACH] = "Wall within reach",
    [WN_FEATURE_EVEN] = "After an even number of moves",
    [WN_FEATURE_ODD] = "After an odd number",
    [WN_FEATURE_OPEN] = "Open",
    [WN_FEATURE_CLEARANCE] = "Clearance",
    [WN_FEATURE_WALL] = "Wall",
    [WN_FEATURE_SOLID] = "Solid"};

static bool is_line(wn_feature feature) {
    return feature >= WN_FEATURE_STRAIGHT_LINE && feature <= WN_FEATURE_JUMP;
}

static const char *route_label(const wn_subject *subject) {
    if (subject->other_route)
        return wend_answer_nearest(subject->answer) ? "Nearest route" : "Shortest route";
    if (subject->query->question == WEND_WALLS) return "Route without a break";
    bool unproved = wend_answer_verdict(subject->answer) == WEND_UNKNOWN;
    return unproved && subject->query->question == WEND_LONGEST ? "Best route so far" : "Route";
}

static const char *label_of(wn_scene *scene, const wn_subject *subject, wn_feature feature) {
    if (feature == WN_FEATURE_GOAL && subject->query->toward.count) return "Target";
    if (feature == WN_FEATURE_OPEN && subject->distances) return "Out of reach";
    if ((feature == WN_FEATURE_EVEN || feature == WN_FEATURE_ODD) && !subject->counts_from_start)
        return feature == WN_FEATURE_EVEN ? "Light cell" : "Dark cell";
    if (labels[feature]) return labels[feature];
    if (feature == WN_FEATURE_SHADED_ROUTE)
        return wn_scene_format(scene, "%s, from light to dark", route_label(subject));
    if (is_line(feature)) return route_label(subject);
    return wn_scene_format(
        scene, "Cost %s",
        wn_band_range(&subject->terrain, (int32_t)feature - WN_FEATURE_TERRAIN).text);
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
    bool is_square = feature == WN_FEATURE_BEST_WALL || feature == WN_FEATURE_FOOTPRINT;
    if (feature == WN_FEATURE_SHADED_ROUTE) {
        draw_shades(scene, box);
    } else if (is_line(feature)) {
        wn_draw_segment(scene, left, right, wn_pen_of(subject, feature, 4));
    } else if (feature == WN_FEATURE_THIN_WALL) {
        wn_draw_box(scene, (wn_rect){box.x, at.y - 1.5, box.width, 3}, 0,
                    wn_feature_colour(subject, feature));
    } else if (feature < WN_FEATURE_ON_EVERY) {
        double size = is_square ? SWATCH - 1 : feature == WN_FEATURE_BROKEN ? SWATCH + 2 : MARK;
        wn_draw_mark(scene, (wn_mark){feature, 0, feature == WN_FEATURE_WAYPOINT ? "2" : "1"}, at,
                     size);
    } else if (feature == WN_FEATURE_WALL_IN_REACH && subject->distances) {
        wn_draw_box(scene, box, 0, wn_feature_colour(subject, WN_FEATURE_WALL));
        wn_draw_box(scene, (wn_rect){at.x - 4, at.y - 4, 8, 8}, 0,
                    wn_heat_colour(subject, subject->heat.count / 3));
    } else {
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

/* An entry for each key of which the map has the key or a door. */
static void draw_locks(wn_scene *scene, const wn_subject *subject, wn_point *at, wn_rect box) {
    for (int32_t key = 0; key < WN_MOST_KEYS; key++) {
        const wn_lock *lock = &subject->locks[key];
        int marks = lock->is_on_map[0] + lock->is_on_map[1];
        if (!marks) continue;
        const char *label = marks == 2           ? "Key and its door"
                            : lock->is_on_map[0] ? "Key"
                                                 : "Door with no key";
        wn_rect swatch = wn_draw_key(scene, at, box, marks * (MARK + 2) - 2, label);
        wn_point centre = {swatch.x + MARK / 2.0, at->y};
        for (int is_door = 0; is_door < 2; is_door++) {
            if (!lock->is_on_map[is_door]) continue;
            wn_draw_mark(scene, (wn_mark){WN_FEATURE_KEY + is_door, key, lock->names[is_door]},
                         centre, MARK);
            centre.x += MARK + 2;
        }
    }
}

double wn_draw_legend(wn_scene *scene, const wn_subject *subject, wn_rect box) {
    wn_point at = {box.x, box.y + ROW_HEIGHT / 2.0};
    scene->role = "legend";
    for (wn_feature feature = 0; feature < WN_FEATURE_COUNT; feature++) {
        if (feature == WN_FEATURE_KEY) draw_locks(scene, subject, &at, box);
        if (!subject->shown[feature] || feature == WN_FEATURE_KEY || feature == WN_FEATURE_DOOR ||
            feature == WN_FEATURE_HEAT)
            continue;
        double width = is_line(feature) ? LINE_SWATCH : SWATCH;
        draw_swatch(scene, subject, feature,
                    wn_draw_key(scene, &at, box, width, label_of(scene, subject, feature)));
    }
    scene->role = NULL;
    return at.y + ROW_HEIGHT / 2.0;
}
