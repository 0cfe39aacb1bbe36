/* What the answer and its rules put on each cell. A later mark covers an earlier one. */
#include "grid/directions.h"
#include "write/text/terminal.h"

static void place(const wn_terminal *t, wend_cell cell, wn_feature feature, size_t which) {
    wn_text_mark *mark = wn_text_mark_at(t, cell);
    mark->feature = (uint8_t)feature;
    mark->which = (uint8_t)wn_min((int64_t)which, UINT8_MAX);
}

static void place_all(const wn_terminal *t, wn_cell_span at, wn_feature feature) {
    for (size_t i = 0; i < at.count; i++) place(t, at.cells[i], feature, 0);
}

static int heading_between(wend_cell from, wend_cell to) {
    static const int headings[3][3] = {{5, 6, 7}, {4, 0, 0}, {3, 2, 1}};
    return headings[1 + (to.row > from.row) - (to.row < from.row)]
                   [1 + (to.col > from.col) - (to.col < from.col)];
}

static void place_walk(const wn_terminal *t, wn_cell_span route) {
    const wn_subject *subject = &t->subject;
    for (size_t i = 0; i + 1 < route.count; i++) {
        wend_cell from = route.cells[i], to = route.cells[i + 1];
        if (!wn_is_within(subject->map, from, 0) || wn_is_jump(subject, from, to)) continue;
        int heading = heading_between(from, to);
        wn_text_mark_at(t, from)->ways |= (uint8_t)(1 << heading);
        wn_text_mark_at(t, to)->ways |= (uint8_t)(1 << (heading + WN_SIDES) % WN_HEADINGS);
        place(t, from,
              wn_holds_cell(subject, subject->on_every, from)    ? WN_FEATURE_ON_EVERY
              : wn_holds_cell(subject, subject->repeated, from)  ? WN_FEATURE_REPEATED
              : wn_holds_cell(subject, subject->differing, from) ? WN_FEATURE_DIFFERING
                                                                 : WN_FEATURE_ROUTE,
              heading);
    }
}

static void place_jumps(const wn_terminal *t, wn_cell_span route) {
    for (size_t i = 1; i < route.count; i++) {
        if (!wn_is_jump(&t->subject, route.cells[i - 1], route.cells[i])) continue;
        place(t, route.cells[i - 1], WN_FEATURE_JUMP, 0);
        place(t, route.cells[i], WN_FEATURE_LANDING, 0);
    }
}

/* From the last, so that a cell that comes twice has its first number. */
static void place_numbered(const wn_terminal *t, wn_cell_span points, wn_feature feature) {
    for (size_t i = points.count; i-- > 0;) place(t, points.cells[i], feature, i + 1);
}

/* A stored answer may name a thin wall that this map does not have. */
static void place_edge(const wn_terminal *t, wend_thin_wall wall, wn_feature feature, int which) {
    if (wend_map_has_thin_wall(t->subject.map, wall.from, wall.to))
        *wn_text_edge_at(t, wall) = (wn_text_mark){(uint8_t)feature, (uint8_t)which, 0};
}

static void place_broken(const wn_terminal *t) {
    size_t count = 0;
    const wend_cell *cells = wend_route_broken(t->route, &count);
    for (size_t i = 0; i < count; i++)
        if (wn_is_broken_cell(&t->subject, cells[i])) place(t, cells[i], WN_FEATURE_BROKEN, 0);
    const wend_thin_wall *thin = wend_route_thin_walls(t->route, &count);
    for (size_t i = 0; i < count; i++) place_edge(t, thin[i], WN_FEATURE_BROKEN, 0);
}

static bool place_helpful_walls(wn_terminal *t) {
    wn_subject *subject = &t->subject;
    size_t cells = (size_t)subject->map->rows * subject->map->cols;
    double *values = wn_take(&t->run, cells + 1, sizeof *values), value = 0;
    if (!values) return false;
    for (size_t i = 0; i < cells; i++) values[i] = INFINITY;
    wend_thin_wall wall;
    for (size_t i = 0; wn_helpful_wall(subject, i, &wall, &value); i++) {
        if (wn_is_thin(wall)) {
            if (i == 0) place_edge(t, wall, WN_FEATURE_BEST_WALL, 0);
            else place_edge(t, wall, WN_FEATURE_HEAT, wn_band_note(&subject->heat, value));
            continue;
        }
        values[wn_text_mark_at(t, wall.to) - t->marks] = value;
        if (i == 0) place(t, wall.to, WN_FEATURE_BEST_WALL, 0);
    }
    t->values = values;
    return true;
}

static const wend_route *route_to_draw(const wend_answer *answer, size_t panel) {
    if (panel) return wend_answer_route_at(answer, panel);
    if (wend_answer_route(answer)) return wend_answer_route(answer);
    if (wend_answer_nearest(answer)) return wend_answer_nearest(answer);
    return wend_answer_option(answer, wend_answer_option_count(answer) - 1);
}

bool wn_place_text_marks(wn_terminal *t, size_t panel) {
    wn_subject *subject = &t->subject;
    const wn_features *rules = &subject->rules;
    t->route = route_to_draw(subject->answer, panel);
    t->values = subject->distances;
    wn_trace_route(subject, &t->run, t->route);
    t->marks = wn_take_zeroed(&t->run, (size_t)subject->map->rows * subject->map->cols + 1,
                              (subject->map->thin_wall_count ? 3 : 1) * sizeof *t->marks);
    if (wn_stopped(&t->run)) return false;
    wn_cell_span route = {0};
    route.cells = wend_route_cells(t->route, &route.count);

    place_walk(t, route);
    for (size_t i = 0; i < rules->arrows.count; i++)
        place(t, rules->arrows.items[i].cell, WN_FEATURE_ONE_WAY, rules->arrows.items[i].side);
    for (size_t i = 0; i < rules->links.count; i++) {
        place(t, rules->links.items[i].from, WN_FEATURE_LINK, 0);
        place(t, rules->links.items[i].to, WN_FEATURE_LINK, 0);
    }
    place_jumps(t, route);
    place_numbered(t, subject->waypoints, WN_FEATURE_WAYPOINT);
    for (size_t i = 0; i < rules->locks.count; i++) {
        wn_lock_cell lock = rules->locks.items[i];
        place(t, lock.cell, lock.is_door ? WN_FEATURE_DOOR : WN_FEATURE_KEY, lock.key);
    }
    place_broken(t);
    place_numbered(t, subject->via, WN_FEATURE_CHECKPOINT);
    if (route.count) place(t, route.cells[route.count - 1], WN_FEATURE_NEAREST_CELL, 0);
    place_all(t, subject->goals, WN_FEATURE_GOAL);
    place_all(t, subject->starts, WN_FEATURE_START);
    return !wend_answer_wall_count(subject->answer) || place_helpful_walls(t);
}
