/* The symbols on the map, which the legend repeats. Each has a shape of its own. A white halo sets
 * the round and pointed ones off from what is under them. */
#include "grid/directions.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

static const double halo = 1.5;

static wn_rect centred(wn_point at, double width, double height) {
    return (wn_rect){at.x - width / 2, at.y - height / 2, width, height};
}

static wn_text_style lettering(double size, wn_colour colour) {
    return (wn_text_style){colour, round(fmax(10, size * 0.42)), true, WN_ALIGN_CENTRE};
}

static void draw_broken(wn_scene *scene, wn_point at, double size) {
    double arm = size * 0.17;
    wn_pen pen = {WN_COLOUR_TEXT, 0.7 + size * 0.045, false};
    wn_draw_box(scene, centred(at, size, size), 0, WN_COLOUR_BROKEN);
    for (int slope = 1; slope >= -1; slope -= 2)
        wn_draw_segment(scene, (wn_point){at.x - arm, at.y - slope * arm},
                        (wn_point){at.x + arm, at.y + slope * arm}, pen);
}

static void draw_round(wn_scene *scene, wn_point at, double radius, wn_colour colour, bool hollow) {
    wn_draw_disc(scene, at, radius + halo, WN_COLOUR_PAPER);
    wn_draw_disc(scene, at, radius, colour);
    if (hollow) wn_draw_disc(scene, at, radius * 0.57, WN_COLOUR_PAPER);
}

/* The character stands in the key's bow, and its blade points to the right. */
static void draw_door_key(wn_scene *scene, wn_mark mark, wn_point at, double size) {
    double radius = size * 0.3;
    wn_point bow = {at.x - size * 0.13, at.y}, tip = {at.x + size * 0.43, at.y};
    wn_draw_disc(scene, bow, radius + 1 + halo, WN_COLOUR_PAPER);
    wn_draw_segment(scene, bow, tip, (wn_pen){WN_COLOUR_PAPER, size * 0.1 + 2 * halo, false});
    wn_draw_to(scene, (wn_point){tip.x, tip.y + size * 0.17});
    wn_draw_again(scene, (wn_pen){WN_COLOUR_TEXT, size * 0.1, false});
    wn_draw_disc(scene, bow, radius + 1, WN_COLOUR_TEXT);
    wn_draw_disc(scene, bow, radius, wn_lock_colour(mark.which));
    wn_draw_label(scene, bow, lettering(size, WN_COLOUR_TEXT), mark.text);
}

static void draw_door(wn_scene *scene, wn_mark mark, wn_point at, double size) {
    wn_draw_box(scene, centred(at, size * 0.88, size * 0.88), 0, WN_COLOUR_TEXT);
    wn_draw_box(scene, centred(at, size * 0.72, size * 0.72), 0, wn_lock_colour(mark.which));
    wn_draw_label(scene, at, lettering(size, WN_COLOUR_TEXT), mark.text);
}

static void draw_arrow(wn_scene *scene, int32_t side, wn_point at, double size) {
    wend_cell step = wn_toward((wend_cell){0, 0}, 2 * side, 1);
    wn_point way = {step.col, step.row};
    wn_point tail = wn_moved(at, way, -size * 0.26), tip = wn_moved(at, way, size * 0.26);
    double width = 0.7 + size * 0.045;
    wn_draw_arrowhead(scene, tail, tip, size * 0.22,
                      (wn_pen){WN_COLOUR_ONE_WAY, width + 2 * halo, false});
    wn_draw_to(scene, tip);
    wn_draw_to(scene, tail);
    wn_draw_again(scene, (wn_pen){WN_COLOUR_TEXT, width, false});
}

double wn_badge_width(const char *text, double size) {
    return fmax(size * 0.7, wn_text_room(text, lettering(size, 0)) + 3);
}

/* A checkpoint is a dark tablet, and a waypoint a white disc. */
static void draw_badge(wn_scene *scene, wn_mark mark, wn_point at, double size) {
    bool is_round = mark.feature == WN_FEATURE_WAYPOINT;
    wn_colour colour = is_round ? WN_COLOUR_ROUTE : WN_COLOUR_CHECKPOINT;
    if (!mark.text) {
        draw_round(scene, at, 2.5, colour, false);
        return;
    }
    double width = wn_badge_width(mark.text, size), height = size * 0.7;
    double radius = is_round ? height / 2 : height / 5;
    wn_draw_box(scene, centred(at, width + 2 * halo, height + 2 * halo), radius + halo,
                is_round ? colour : WN_COLOUR_PAPER);
    wn_draw_box(scene, centred(at, width, height), radius, is_round ? WN_COLOUR_PAPER : colour);
    wn_draw_label(scene, at, lettering(size, is_round ? WN_COLOUR_TEXT : WN_COLOUR_PAPER),
                  mark.text);
}

static void draw_square_frame(wn_scene *scene, wn_point at, double side, wn_colour colour) {
    wn_rect box = centred(at, side, side);
    wn_draw_from(scene, (wn_point){box.x, box.y}, (wn_pen){WN_COLOUR_PAPER, 2 + 2 * halo, false});
    wn_draw_to(scene, (wn_point){box.x + side, box.y});
    wn_draw_to(scene, (wn_point){box.x + side, box.y + side});
    wn_draw_to(scene, (wn_point){box.x, box.y + side});
    wn_draw_to(scene, (wn_point){box.x, box.y});
    wn_draw_again(scene, (wn_pen){colour, 2, false});
}

void wn_draw_mark(wn_scene *scene, wn_mark mark, wn_point at, double size) {
    switch (mark.feature) {
    case WN_FEATURE_START: draw_round(scene, at, size * 0.3, WN_COLOUR_START, false); break;
    case WN_FEATURE_NEAREST_CELL:
        draw_round(scene, at, size * 0.3, WN_COLOUR_OTHER_ROUTE, true);
        break;
    case WN_FEATURE_GOAL:
        wn_draw_diamond(scene, at, size * 0.39 + halo * 1.4, WN_COLOUR_PAPER);
        wn_draw_diamond(scene, at, size * 0.39, WN_COLOUR_GOAL);
        break;
    case WN_FEATURE_LINK:
        draw_round(scene, at, size * 0.32, WN_COLOUR_LINK, true);
        wn_draw_disc(scene, at, size * 0.09, WN_COLOUR_LINK);
        break;
    case WN_FEATURE_BROKEN: draw_broken(scene, at, size); break;
    case WN_FEATURE_KEY: draw_door_key(scene, mark, at, size); break;
    case WN_FEATURE_DOOR: draw_door(scene, mark, at, size); break;
    case WN_FEATURE_ONE_WAY: draw_arrow(scene, mark.which, at, size); break;
    case WN_FEATURE_BEST_WALL: draw_square_frame(scene, at, size, WN_COLOUR_TEXT); break;
    case WN_FEATURE_FOOTPRINT: draw_square_frame(scene, at, size, WN_COLOUR_ROUTE); break;
    default:
        WN_ASSERT(mark.feature == WN_FEATURE_CHECKPOINT || mark.feature == WN_FEATURE_WAYPOINT);
        draw_badge(scene, mark, at, size);
    }
}
