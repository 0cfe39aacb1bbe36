/* A route as a line. Its jumps are arcs, and where it enters a cell twice it keeps to the right, as
 * traffic does, so that the way out and the way back both show. */
#include "write/layout/panel.h"
#include "write/layout/style.h"

enum {
    ROUTE_SHADES = 40,
    SIZE_FOR_LANES = 10, /* of a cell, in points */
    MOVES_PER_ARROWHEAD = 4,
    SHORTEST_ARC = 14, /* in points, as are the next two */
    DEEPEST_BOW = 36,
    ROOM_FOR_JUMPS = 60000, /* how much of their length is drawn */
    MOST_ARCS = 200
};
static const double least_pen = 2.5;

typedef struct line {
    const wn_panel *panel;
    wn_cell_span route;
    wn_pen pen;
    bool cased;
    double lane; /* how far to the right of the cells' centres it runs */
} line;

static wn_point point_of(const line *l, size_t index) {
    return wn_frame_point(l->panel->frame, l->route.cells[index]);
}

/* Whether the move to this cell is a jump that is long enough to be seen. */
static bool jumps_to(const line *l, size_t index) {
    return wn_is_jump(l->panel->subject, l->route.cells[index - 1], l->route.cells[index]) &&
           wn_points_apart(point_of(l, index - 1), point_of(l, index)) >= 2;
}

/* Whether a line of the usual width would run into itself and hide the map. */
static bool is_crowded(const line *l) {
    wn_rect box = wn_frame_box(l->panel->frame);
    double length = 0;
    wn_point last = point_of(l, 0);
    for (size_t i = 1; i < l->route.count && wn_spend(&l->panel->scene->run, 4); i++) {
        wn_point point = point_of(l, i);
        length += fabs(point.x - last.x) + fabs(point.y - last.y);
        last = point;
    }
    return length > 4 * (box.width + box.height) &&
           length * least_pen > 0.06 * box.width * box.height;
}

static void shade_tiles(const line *l) {
    const wn_panel *panel = l->panel;
    uint8_t inks[ROUTE_SHADES];
    for (int shade = 0; shade < ROUTE_SHADES; shade++)
        inks[shade] =
            wn_palette_place(panel->tiles, wn_blend(WN_COLOUR_EARLY_ROUTE, WN_COLOUR_LATE_ROUTE,
                                                    shade / (ROUTE_SHADES - 1.0)));
    for (size_t i = 0; i < l->route.count && wn_spend(&panel->scene->run, 4); i++)
        panel->tiles->inks[wn_frame_tile(panel->frame, l->route.cells[i])] =
            inks[(uint64_t)i * ROUTE_SHADES / l->route.count];
    panel->subject->shown[WN_FEATURE_SHADED_ROUTE] = true;
}

static wn_point right_of_move_to(const line *l, size_t index) {
    wn_point way = wn_direction(point_of(l, index - 1), point_of(l, index));
    return (wn_point){-way.y, way.x};
}

/* Extends the line to where the lanes into and out of a cell meet. A sharp turn gets two corners.
 */
static void turn_in_lane(const line *l, size_t index, size_t last) {
    wn_point at = point_of(l, index), in = right_of_move_to(l, index);
    wn_point out = index < last ? right_of_move_to(l, index + 1) : in;
    double cosine = in.x * out.x + in.y * out.y;
    if (cosine > -0.5) {
        wn_draw_to(l->panel->scene, wn_moved(at, wn_moved(in, out, 1), l->lane / (1 + cosine)));
        return;
    }
    wn_draw_to(l->panel->scene, wn_moved(at, in, l->lane));
    wn_draw_to(l->panel->scene, wn_moved(at, out, l->lane));
}

/* The cells from `first` to `last`, with no jump between them. */
static void draw_walk(const line *l, size_t first, size_t last) {
    wn_scene *scene = l->panel->scene;
    wn_pen casing = {WN_COLOUR_PAPER, l->pen.width + 2.5, false};
    wn_point start = wn_moved(point_of(l, first), right_of_move_to(l, first + 1), l->lane);
    wn_draw_from(scene, start, l->cased ? casing : l->pen);
    for (size_t i = first + 1; i <= last && !wn_stopped(&scene->run); i++)
        if (l->lane > 0) turn_in_lane(l, i, last);
        else wn_draw_to(scene, point_of(l, i));
    if (l->cased) wn_draw_again(scene, l->pen);
    double head = l->pen.width * 1.2 + 1.5;
    for (size_t i = first + 2; l->lane > 0 && i <= last; i += MOVES_PER_ARROWHEAD) {
        wn_point from = wn_moved(point_of(l, i - 1), right_of_move_to(l, i), l->lane);
        wn_point way = wn_direction(point_of(l, i - 1), point_of(l, i));
        wn_draw_arrowhead(scene, from, wn_moved(from, way, (l->panel->cell_size + head) / 2), head,
                          (wn_pen){l->pen.colour, l->pen.width * 0.6, false});
    }
}

/* Goes over the moves between two cells of a set, which would otherwise lie hidden under the line.
 */
static void draw_stretches(const line *l, const uint64_t *set, wn_pen pen) {
    bool is_down = false;
    for (size_t i = 0; set && i < l->route.count && wn_spend(&l->panel->scene->run, 4); i++) {
        bool is_in = wn_holds_cell(l->panel->subject, set, l->route.cells[i]);
        wn_point at = point_of(l, i);
        if (is_in && is_down && !jumps_to(l, i)) wn_draw_to(l->panel->scene, at);
        else if (is_in) wn_draw_segment(l->panel->scene, at, (wn_point){at.x + 0.02, at.y}, pen);
        is_down = is_in;
    }
}

void wn_draw_arc(const wn_panel *panel, wn_point from, wn_point to, wn_pen pen) {
    enum { PIECES = 12 };
    wn_rect box = wn_frame_box(panel->frame);
    double length = wn_points_apart(from, to), bow = fmin(DEEPEST_BOW, length * 0.16);
    wn_point way = wn_direction(from, to), side = {way.y, -way.x};
    wn_point top = wn_moved(wn_moved(from, way, length / 2), side, bow);
    if (top.x < box.x || top.y < box.y || top.x > box.x + box.width || top.y > box.y + box.height)
        bow = -fmin(bow, fmin(box.width, box.height) / 2);
    /* It stops short of the mark that it points at. */
    double end = 1 - fmin(0.3, fmax(WN_LEAST_LETTERED_MARK, panel->cell_size) * 0.42 / length);
    wn_point before = from, at = from;
    wn_draw_from(panel->scene, from, (wn_pen){WN_COLOUR_PAPER, pen.width + 1.5, false});
    for (int piece = 1; piece <= PIECES; piece++) {
        double share = end * piece / PIECES;
        before = at;
        at = wn_moved(wn_moved(from, way, share * length), side, 4 * bow * share * (1 - share));
        wn_draw_to(panel->scene, at);
    }
    wn_draw_again(panel->scene, pen);
    wn_draw_arrowhead(panel->scene, before, at, fmin(length / 5, 3 + 1.5 * pen.width), pen);
}

/* Jumps that are short or very many are straight, and those in a row share one line. */
static void draw_jumps(const line *l, size_t jumps, double width) {
    const wn_panel *panel = l->panel;
    wn_pen pen = wn_pen_of(panel->subject, WN_FEATURE_JUMP, width);
    double room = ROOM_FOR_JUMPS;
    size_t line_ends_at = SIZE_MAX;
    panel->scene->role = "jumps";
    for (size_t i = 1; i < l->route.count && room > 0 && wn_spend(&panel->scene->run, 4); i++) {
        if (!jumps_to(l, i)) continue;
        wn_point from = point_of(l, i - 1), to = point_of(l, i);
        room -= wn_points_apart(from, to);
        if (jumps <= MOST_ARCS && wn_points_apart(from, to) >= SHORTEST_ARC) {
            wn_draw_arc(panel, from, to, pen);
            wn_draw_disc(panel->scene, from, pen.width * 1.5, l->pen.colour);
            wn_draw_disc(panel->scene, to, pen.width * 1.5, l->pen.colour);
            continue;
        }
        if (line_ends_at != i - 1) wn_draw_from(panel->scene, from, pen);
        wn_draw_to(panel->scene, to);
        line_ends_at = i;
    }
    panel->subject->marks_left_out |= room <= 0;
    panel->subject->shown[WN_FEATURE_JUMP] = true;
}

void wn_draw_route(const wn_panel *panel, const wend_route *route, wn_feature feature) {
    wn_subject *subject = panel->subject;
    line l = {.panel = panel};
    l.route.cells = wend_route_cells(route, &l.route.count);
    if (l.route.count < 2) return;
    bool crowded = is_crowded(&l);
    if (crowded && panel->cell_size < 3) {
        shade_tiles(&l);
        return;
    }
    if (subject->repeated && panel->cell_size >= SIZE_FOR_LANES) l.lane = panel->cell_size * 0.19;
    double width = fmin(8, fmax(panel->cell_size * 0.24, crowded ? 1.8 : least_pen));
    if (l.lane > 0) width = fmax(1.8, width / 2);
    l.pen = wn_pen_of(subject, feature, width);
    l.cased = (!crowded || panel->cell_size >= 2 * width + 5) && l.lane == 0 && !subject->on_some &&
              !subject->waypoints.count && !subject->covered;
    panel->scene->role = "on-every";
    if (panel->cell_size < WN_LEAST_FITTED_MARK)
        draw_stretches(&l, subject->on_every, (wn_pen){WN_COLOUR_ON_EVERY, 6, false});
    panel->scene->role = feature == WN_FEATURE_ROUTE ? "route" : "other-route";
    size_t jumps = 0;
    for (size_t first = 0, next = 1; next <= l.route.count && wn_spend(&panel->scene->run, 4);
         next++) {
        if (next < l.route.count && !jumps_to(&l, next)) continue;
        if (next - 1 > first) draw_walk(&l, first, next - 1);
        subject->shown[feature] |= next - 1 > first;
        jumps += next < l.route.count;
        first = next;
    }
    panel->scene->role = "repeated";
    if (subject->repeated && l.lane == 0 && !subject->waypoints.count) {
        draw_stretches(&l, subject->repeated, wn_pen_of(subject, WN_FEATURE_REPEATED, width));
        subject->shown[WN_FEATURE_REPEATED] = true;
    }
    if (jumps) draw_jumps(&l, jumps, width);
}
