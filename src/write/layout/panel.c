/* One drawing of the map, with a route and the marks. */
#include "write/layout/panel.h"

#include "write/layout/axis.h"
#include "write/layout/style.h"

void wn_draw_marks(const wn_panel *panel, wn_cell_span at, wn_feature feature, double size) {
    wn_thinning thinning = wn_thinning_begin(panel, at.count, WN_MOST_MARKS, size);
    for (size_t i = 0; i < at.count && wn_spend(&panel->scene->run, 8); i++)
        wn_place_mark(panel, &thinning, (wn_mark){.feature = feature}, at.cells[i]);
    wn_thinning_end(panel, &thinning);
}

static void draw_broken(const wn_panel *panel, const wend_route *route) {
    wn_cell_span broken = {0};
    broken.cells = wend_route_broken(route, &broken.count);
    double size = panel->cell_size >= WN_LEAST_FITTED_MARK ? panel->cell_size - 1 : WN_LOOSE_MARK;
    panel->scene->role = "broken";
    wn_thinning thinning = wn_thinning_begin(panel, broken.count, WN_MOST_MARKS, size);
    for (size_t i = 0; i < broken.count && wn_spend(&panel->scene->run, 8); i++)
        if (wn_is_broken_cell(panel->subject, broken.cells[i]))
            wn_place_mark(panel, &thinning, (wn_mark){.feature = WN_FEATURE_BROKEN},
                          broken.cells[i]);
    wn_thinning_end(panel, &thinning);
}

static void draw_broken_thin_walls(const wn_panel *panel, const wend_route *route) {
    size_t count = 0;
    const wend_thin_wall *walls = wend_route_thin_walls(route, &count);
    double size = fmax(WN_LOOSE_MARK, floor(panel->cell_size * 0.22) * 2);
    wn_thinning thinning = wn_thinning_begin(panel, count, WN_MOST_MARKS, size);
    panel->subject->shown[WN_FEATURE_BROKEN] |= count > 0;
    for (size_t i = 0; i < count && wn_spend(&panel->scene->run, 8); i++)
        if (wn_thinning_admits(panel, &thinning, walls[i].to))
            wn_draw_mark(panel->scene, (wn_mark){.feature = WN_FEATURE_BROKEN},
                         wn_thin_wall_point(panel, walls[i]), size);
    wn_thinning_end(panel, &thinning);
}

/* Starts or goals. The one that the route takes must show, however many there are. */
static void draw_ends_of_kind(const wn_panel *panel, wn_cell_span ends, wend_cell taken,
                              wn_feature feature, double size) {
    bool many = ends.count > WN_FEW_MARKS;
    wn_draw_marks(panel, ends, feature,
                  many && panel->cell_size >= WN_LEAST_FITTED_MARK ? panel->cell_size : size);
    if (many && panel->cell_size < WN_LEAST_LETTERED_MARK &&
        wend_map_contains(panel->subject->map, taken))
        wn_draw_marks(panel, (wn_cell_span){&taken, 1}, feature, size);
}

/* Whether the start that matters lies on a goal, which it must then leave in sight. */
static bool start_covers_goal(const wn_panel *panel, wend_cell taken, double size) {
    const wn_subject *subject = panel->subject;
    if (!subject->starts.count) return false;
    if (!wend_map_contains(subject->map, taken)) taken = subject->starts.cells[0];
    wn_point start = wn_frame_point(panel->frame, taken);
    for (size_t i = 0; i < subject->goals.count; i++) {
        wn_point goal = wn_frame_point(panel->frame, subject->goals.cells[i]);
        if (fabs(goal.x - start.x) + fabs(goal.y - start.y) < size / 4) return true;
    }
    return false;
}

static void draw_ends(const wn_panel *panel, const wend_route *route) {
    const wn_subject *subject = panel->subject;
    double size = fmax(WN_LEAST_LETTERED_MARK, panel->cell_size);
    wend_cell nearest = wend_route_end(wend_answer_nearest(subject->answer));
    panel->scene->role = "nearest";
    if (wend_map_contains(subject->map, nearest))
        wn_draw_marks(panel, (wn_cell_span){&nearest, 1}, WN_FEATURE_NEAREST_CELL, size);
    panel->scene->role = "goal";
    draw_ends_of_kind(panel, subject->goals, wend_route_end(route), WN_FEATURE_GOAL, size);
    wend_cell start = wend_route_start(route);
    panel->scene->role = "start";
    draw_ends_of_kind(panel, subject->starts, start, WN_FEATURE_START,
                      start_covers_goal(panel, start, size) ? size / 2 : size);
}

/* The square that a large unit covers at one of its ends, where that can be drawn to scale. */
static void draw_footprint(const wn_panel *panel, wend_cell at) {
    const wn_subject *subject = panel->subject;
    int64_t size = subject->query->size;
    if (size < 2 || !wend_map_contains(subject->map, at) || wn_frame_is_stretched(panel->frame) ||
        at.row + size > subject->map->rows || at.col + size > subject->map->cols)
        return;
    wn_point first = wn_frame_point(panel->frame, at);
    wn_point last = wn_frame_point(
        panel->frame, (wend_cell){at.row + (int32_t)size - 1, at.col + (int32_t)size - 1});
    double side = last.x - first.x + panel->frame->across.pitch;
    if (side < WN_LOOSE_MARK) return; /* the mark of the end would hide it */
    wn_point centre = {(first.x + last.x) / 2, (first.y + last.y) / 2};
    wn_draw_mark(panel->scene, (wn_mark){.feature = WN_FEATURE_FOOTPRINT}, centre, side - 2);
    panel->subject->shown[WN_FEATURE_FOOTPRINT] = true;
}

static void draw_footprints(const wn_panel *panel, const wend_route *route) {
    const wn_subject *subject = panel->subject;
    panel->scene->role = "footprint";
    if (route) {
        draw_footprint(panel, wend_route_start(route));
        draw_footprint(panel, wend_route_end(route));
        return;
    }
    for (size_t i = 0; i < subject->starts.count && i < WN_FEW_MARKS; i++)
        draw_footprint(panel, subject->starts.cells[i]);
    for (size_t i = 0; i < subject->goals.count && i < WN_FEW_MARKS; i++)
        draw_footprint(panel, subject->goals.cells[i]);
}

static void draw_straight_lines(const wn_panel *panel) {
    wn_cell_span points = panel->subject->waypoints;
    if (points.count < 2) return;
    wn_pen pen =
        wn_pen_of(panel->subject, WN_FEATURE_STRAIGHT_LINE, fmin(8, panel->cell_size * 0.24));
    panel->scene->role = "straight-lines";
    wn_draw_from(panel->scene, wn_frame_point(panel->frame, points.cells[0]), pen);
    for (size_t i = 1; i < points.count; i++)
        wn_draw_to(panel->scene, wn_frame_point(panel->frame, points.cells[i]));
    panel->subject->shown[WN_FEATURE_STRAIGHT_LINE] = true;
}

void wn_draw_panel(wn_scene *scene, wn_subject *subject, const wn_frame *frame,
                   const wend_route *route) {
    const wend_route *drawn = route ? route : subject->other_route;
    wn_trace_route(subject, &scene->run, drawn);
    wn_panel panel = {
        .scene = scene, .subject = subject, .frame = frame, .cell_size = wn_frame_cell_size(frame)};
    panel.claimed.rows = (int32_t)wn_frame_box(frame).height / WN_CLAIM_PITCH + 1;
    panel.claimed.cols = (int32_t)wn_frame_box(frame).width / WN_CLAIM_PITCH + 1;
    panel.claimed.squares = wn_take_zeroed(&scene->run, panel.claimed.rows, panel.claimed.cols);
    wn_draw_ground(&panel);
    if (wn_stopped(&scene->run)) return;
    wn_draw_thin_walls(&panel);
    wn_draw_graticule(scene, subject->map, frame);
    wn_draw_link_arcs(&panel, drawn);
    draw_footprints(&panel, route);
    wn_draw_route(&panel, drawn, route ? WN_FEATURE_ROUTE : WN_FEATURE_OTHER_ROUTE);
    draw_straight_lines(&panel);
    wn_draw_helpful_walls(&panel);
    wn_draw_costs(&panel);
    wn_draw_fixtures(&panel);
    draw_broken(&panel, drawn);
    draw_broken_thin_walls(&panel, drawn);
    /* In a large cell, an end makes way for a number, which beside it would seem to be elsewhere.
     */
    bool numbers_first = panel.cell_size >= WN_LEAST_LETTERED_MARK;
    if (numbers_first) wn_draw_numbered(&panel, WN_FEATURE_CHECKPOINT);
    draw_ends(&panel, route);
    if (!numbers_first) wn_draw_numbered(&panel, WN_FEATURE_CHECKPOINT);
    wn_draw_numbered(&panel, WN_FEATURE_WAYPOINT);
    wn_draw_heat_values(&panel);
    wn_draw_best_wall(&panel);
    wn_etch_thin_walls(&panel);
    scene->role = NULL;
}
