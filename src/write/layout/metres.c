/* The axes of a map with a scale.
 *
 * The map is drawn upright whatever its yaw, so x and y may run slantwise across it. Each is still
 * linear along an edge. So the bottom edge is labelled with whichever of them changes faster along
 * it, the left edge with the other, and on a slanted map each tick goes on as a line. */
#include "write/layout/axis.h"
#include "write/layout/style.h"

enum { TICK = 5, LABEL_GAP = 8, ROOM_BELOW = 36, TITLE_ROOM = 34, MOST_LEVELS = 60 };

/* x or y, from the bottom left corner of the frame. */
typedef struct coordinate {
    const char *title;
    double at_corner;
    wn_point slope; /* metres for a point to the right, and for a point upwards */
    wn_axis axis;   /* along its edge */
} coordinate;

typedef struct axes {
    bool exist;
    coordinate bottom, left;
    wn_rect box; /* of the cells; the frame's last tiles may stick out */
} axes;

static double widest_label(wn_axis axis) { return wn_y_axis_room(axis) - LABEL_GAP; }

/* False if the values are too large, or too close, to be labelled. */
static bool fit_axis(coordinate *c, double slope, double length, bool is_across) {
    double end = c->at_corner + slope * length, largest = fmax(fabs(c->at_corner), fabs(end));
    if (!(largest < 1e300 && fabs(slope) > 1e-300 && fabs(slope) > largest * 1e-13)) return false;
    c->axis = (wn_axis){fmin(c->at_corner, end), fmax(c->at_corner, end), 0, 0};
    c->axis.step = wn_round_step(fabs(slope) * fmin(44, fmax(16, length / 2)));
    if (is_across) c->axis.step = wn_round_step(fabs(slope) * fmax(44, widest_label(c->axis) + 20));
    return true;
}

static axes axes_of(const wend_map *map, const wn_frame *frame) {
    double resolution = map->scale[WEND_SCALE_RESOLUTION], yaw = map->scale[WEND_SCALE_YAW];
    double across = (double)frame->across.pitch / frame->across.block;
    double down = (double)frame->down.pitch / frame->down.block;
    double cosine = resolution * cos(yaw), sine = resolution * sin(yaw);
    coordinate x = {
        .title = "x (m)", map->scale[WEND_SCALE_ORIGIN_X], {cosine / across, -sine / down}};
    coordinate y = {
        .title = "y (m)", map->scale[WEND_SCALE_ORIGIN_Y], {sine / across, cosine / down}};
    bool x_is_across = fabs(cosine) >= fabs(sine);
    axes a = {.bottom = x_is_across ? x : y,
              .left = x_is_across ? y : x,
              .box = {frame->origin.x, frame->origin.y, map->cols * across, map->rows * down}};
    a.exist = fit_axis(&a.bottom, a.bottom.slope.x, a.box.width, true) &&
              fit_axis(&a.left, a.left.slope.y, a.box.height, false);
    double shared = fmax(a.bottom.axis.step, a.left.axis.step);
    if (a.exist && !wn_frame_is_stretched(frame) &&
        2 * shared <= a.left.axis.high - a.left.axis.low)
        a.bottom.axis.step = a.left.axis.step = shared;
    return a;
}

bool wn_map_is_slanted(const wend_map *map) {
    return fabs(sin(2 * map->scale[WEND_SCALE_YAW])) > 1e-4;
}

wn_point wn_metres_room(const wend_map *map, const wn_frame *frame) {
    axes a = axes_of(map, frame);
    if (!a.exist) return (wn_point){0, 0};
    return (wn_point){TITLE_ROOM + widest_label(a.left.axis) + LABEL_GAP + 4, ROOM_BELOW};
}

void wn_draw_metres(wn_scene *scene, const wend_map *map, const wn_frame *frame) {
    axes a = axes_of(map, frame);
    if (!a.exist) return;
    double bottom = frame->origin.y + wn_frame_box(frame).height;
    wn_text_style title = {WN_COLOUR_TEXT, 11, false, WN_ALIGN_CENTRE},
                  tick = WN_TEXT_TICK(WN_ALIGN_CENTRE);
    scene->role = "metres-across";
    for (int i = 0; i < wn_tick_count(a.bottom.axis); i++) {
        double value = wn_tick(a.bottom.axis, i);
        double x = a.box.x + (value - a.bottom.at_corner) / a.bottom.slope.x;
        wn_draw_box(scene, (wn_rect){x - 0.5, bottom, 1, TICK}, 0, WN_COLOUR_WALL);
        wn_draw_label(scene, (wn_point){x, bottom + 14}, tick,
                      wn_tick_label(a.bottom.axis, value).text);
    }
    wn_draw_label(scene, (wn_point){a.box.x + a.box.width / 2, bottom + 30}, title, a.bottom.title);
    scene->role = "metres-up";
    tick.align = WN_ALIGN_RIGHT;
    for (int i = 0; i < wn_tick_count(a.left.axis); i++) {
        double value = wn_tick(a.left.axis, i);
        double y = a.box.y + a.box.height - (value - a.left.at_corner) / a.left.slope.y;
        wn_draw_box(scene, (wn_rect){a.box.x - TICK, y - 0.5, TICK, 1}, 0, WN_COLOUR_WALL);
        wn_draw_label(scene, (wn_point){a.box.x - LABEL_GAP, y}, tick,
                      wn_tick_label(a.left.axis, value).text);
    }
    title.align = WN_ALIGN_LEFT;
    wn_draw_label(scene,
                  (wn_point){a.box.x - wn_metres_room(map, frame).x, a.box.y + a.box.height / 2},
                  title, a.left.title);
    scene->role = NULL;
}

/* The line on which a coordinate has this value, between the two edges that it crosses. */
static void draw_level(wn_scene *scene, const coordinate *c, wn_rect box, double value) {
    const wn_point corners[] = {{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}};
    wn_point ends[WN_COUNT_OF(corners)];
    size_t count = 0;
    for (size_t i = 0; i < WN_COUNT_OF(corners); i++) {
        wn_point from = corners[i], to = corners[(i + 1) % WN_COUNT_OF(corners)];
        double before = c->at_corner - value + c->slope.x * from.x + c->slope.y * from.y;
        double after = c->at_corner - value + c->slope.x * to.x + c->slope.y * to.y;
        if ((before < 0) == (after < 0)) continue;
        wn_point at = wn_moved(from, wn_moved(to, from, -1), before / (before - after));
        ends[count++] = (wn_point){box.x + at.x, box.y + box.height - at.y};
    }
    if (count >= 2)
        wn_draw_segment(scene, ends[0], ends[1], (wn_pen){WN_COLOUR_GRATICULE, 0.5, false});
}

static void draw_levels(wn_scene *scene, const coordinate *c, wn_rect box) {
    double across = c->slope.x * box.width, up = c->slope.y * box.height;
    wn_axis all = {c->at_corner + fmin(0, across) + fmin(0, up),
                   c->at_corner + fmax(0, across) + fmax(0, up), c->axis.step, 0};
    if ((all.high - all.low) / all.step > MOST_LEVELS) all = c->axis; /* as on a stretched map */
    for (int i = 0; i < wn_tick_count(all); i++) draw_level(scene, c, box, wn_tick(all, i));
}

void wn_draw_graticule(wn_scene *scene, const wend_map *map, const wn_frame *frame) {
    axes a = axes_of(map, frame);
    if (!a.exist || !wn_map_is_slanted(map)) return;
    scene->role = "graticule";
    draw_levels(scene, &a.bottom, a.box);
    draw_levels(scene, &a.left, a.box);
}
