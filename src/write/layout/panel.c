/* One drawing of the map, with a route and the marks. */
#include <math.h>

#include "write/layout/parts.h"
#include "write/layout/style.h"

enum {
    LEAST_END_MARK = 20,
    LEAST_FITTED_MARK = 8,
    LOOSE_MARK = 10,
    FEW_MARKS = 12,
    MOST_MARKS = 3000
};
static const double least_pen = 2.5;

typedef struct panel {
    wn_scene *scene;
    wn_subject *subject;
    const wn_frame *frame;
    wn_mosaic *tiles;
    int32_t cell_size;
} panel;

/* Whether a line of the usual width would run into itself and hide the map. */
static bool is_crowded(const panel *p, const wend_cell *cells, size_t count) {
    wn_rect box = wn_frame_box(p->frame);
    double length = 0;
    wn_point last = wn_frame_point(p->frame, cells[0]);
    for (size_t i = 1; i < count && wn_spend(&p->scene->run, 4); i++) {
        wn_point point = wn_frame_point(p->frame, cells[i]);
        length += fabs(point.x - last.x) + fabs(point.y - last.y);
        last = point;
    }
    return length > 4 * (box.width + box.height) &&
           length * least_pen > 0.06 * box.width * box.height;
}

static void draw_route(const panel *p, const wend_route *route, wn_feature feature) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    if (count < 2) return;
    bool crowded = is_crowded(p, cells, count), other = feature == WN_FEATURE_OTHER_ROUTE;
    if (crowded && p->cell_size < 3) {
        wn_shade_route(p->scene, p->tiles, p->frame, route);
        p->subject->shown[WN_FEATURE_SHADED_ROUTE] = true;
        return;
    }
    double width = fmin(8, fmax(p->cell_size * (other ? 0.14 : 0.24), crowded ? 1.8 : least_pen));
    wn_pen pen = {other ? WN_COLOUR_OTHER_ROUTE : WN_COLOUR_ROUTE, width, other};
    wn_pen casing = {WN_COLOUR_PAPER, width + 2.5, false};
    bool cased = !crowded || p->cell_size >= 2 * casing.width;
    p->scene->role = other ? "other-route" : "route";
    wn_draw_from(p->scene, wn_frame_point(p->frame, cells[0]), cased ? casing : pen);
    for (size_t i = 1; i < count; i++) wn_draw_to(p->scene, wn_frame_point(p->frame, cells[i]));
    if (cased) wn_draw_again(p->scene, pen);
    p->subject->shown[feature] = true;
}

/* Marks that are larger than their cells, or very many, are thinned to one in each square of a
 * lattice, so that they neither bury the route nor swell the file. */
static void draw_marks(const panel *p, const wend_cell *cells, size_t count, wn_feature mark,
                       double size) {
    p->subject->shown[mark] |= count > 0;
    wn_rect box = wn_frame_box(p->frame);
    bool overlapping = size > p->cell_size && count > FEW_MARKS;
    double spacing = overlapping ? size * 1.5 : fmax(1, p->cell_size);
    if (count > MOST_MARKS) spacing = fmax(spacing, sqrt(box.width * box.height / MOST_MARKS));
    size_t cols = (size_t)(box.width / spacing) + 1, rows = (size_t)(box.height / spacing) + 1;
    bool *taken = wn_take_zeroed(&p->scene->run, rows, cols);
    wn_point last = {-spacing, -spacing};
    for (size_t i = 0; taken && i < count && wn_spend(&p->scene->run, 8); i++) {
        wn_point at = wn_frame_point(p->frame, cells[i]);
        size_t row = (size_t)((at.y - box.y) / spacing), col = (size_t)((at.x - box.x) / spacing);
        if (taken[row * cols + col] || fmax(fabs(at.x - last.x), fabs(at.y - last.y)) < spacing) {
            p->subject->marks_left_out = true;
            continue;
        }
        wn_draw_mark(p->scene, mark, at, size);
        taken[row * cols + col] = true;
        last = at;
    }
    wn_release(&p->scene->run, taken);
}

static void draw_broken(const panel *p, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_broken(route, &count);
    double size = p->cell_size >= LEAST_FITTED_MARK ? p->cell_size - 1 : LOOSE_MARK;
    p->scene->role = "broken";
    draw_marks(p, cells, count, WN_FEATURE_BROKEN, size);
}

static void draw_ends(const panel *p, const wend_route *route) {
    wn_subject *subject = p->subject;
    double size = fmax(LEAST_END_MARK, p->cell_size);
    wend_cell nearest = wend_route_end(wend_answer_nearest(subject->answer));
    p->scene->role = "nearest";
    if (wend_map_contains(subject->map, nearest))
        draw_marks(p, &nearest, 1, WN_FEATURE_NEAREST_CELL, size);
    p->scene->role = "goal";
    bool many = subject->goal_count > FEW_MARKS;
    draw_marks(p, subject->goals, subject->goal_count, WN_FEATURE_GOAL,
               many && p->cell_size >= LEAST_FITTED_MARK ? p->cell_size : size);
    wend_cell reached = wend_route_end(route); /* it must show, however many there are */
    if (many && wend_map_contains(subject->map, reached))
        wn_draw_mark(p->scene, WN_FEATURE_GOAL, wn_frame_point(p->frame, reached), size);
    if (!subject->start) return;
    wn_point start = wn_frame_point(p->frame, *subject->start);
    bool covers_goal = false;
    for (size_t i = 0; i < subject->goal_count; i++) {
        wn_point goal = wn_frame_point(p->frame, subject->goals[i]);
        covers_goal |= fabs(goal.x - start.x) + fabs(goal.y - start.y) < size / 4;
    }
    p->scene->role = "start";
    draw_marks(p, subject->start, 1, WN_FEATURE_START, covers_goal ? size / 2 : size);
}

void wn_draw_panel(wn_scene *scene, wn_subject *subject, const wn_frame *frame,
                   const wend_route *route) {
    scene->role = "map";
    panel p = {scene, subject, frame, wn_draw_ground(scene, subject, frame),
               wn_frame_cell_size(frame)};
    if (!p.tiles) return;
    const wend_route *drawn = route ? route : subject->other_route;
    draw_route(&p, drawn, route ? WN_FEATURE_ROUTE : WN_FEATURE_OTHER_ROUTE);
    scene->role = "costs";
    wn_draw_costs(scene, subject, frame);
    draw_broken(&p, drawn);
    draw_ends(&p, route);
    scene->role = NULL;
}
