/* What the rules put on the map: arrows, links, keys and doors, and the numbered points. */
#include "write/layout/panel.h"
#include "write/layout/style.h"

enum {
    MOST_LINK_ARCS = 16,
    MOST_ARROWS = 1300,
    MOST_LOCKS = 600,
    MOST_NUMBERED = 500,
    NUMBERS_ON_A_MARK = 3
};

static double lettered_size(const wn_panel *panel) {
    return fmax(WN_LEAST_LETTERED_MARK, panel->cell_size);
}

static bool route_takes(const wn_panel *panel, const wend_route *route, wn_link link) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    for (size_t i = 1; i < count && wn_spend(&panel->scene->run, 1); i++)
        if (wn_same_cell(cells[i - 1], link.from) && wn_same_cell(cells[i], link.to)) return true;
    return false;
}

/* A link that the route takes is drawn as its jump. */
void wn_draw_link_arcs(const wn_panel *panel, const wend_route *route) {
    const wn_features *rules = &panel->subject->rules;
    panel->scene->role = "links";
    for (size_t i = 0; rules->links.count <= MOST_LINK_ARCS && i < rules->links.count; i++) {
        wn_link link = rules->links.items[i];
        wn_point from = wn_frame_point(panel->frame, link.from);
        wn_point to = wn_frame_point(panel->frame, link.to);
        if (wn_points_apart(from, to) >= WN_LOOSE_MARK && !route_takes(panel, route, link))
            wn_draw_arc(panel, from, to, wn_pen_of(panel->subject, WN_FEATURE_LINK, 0));
    }
}

static void draw_link_ends(const wn_panel *panel) {
    const wn_features *rules = &panel->subject->rules;
    uint64_t *seen =
        rules->links.count ? wn_empty_set(&panel->scene->run, panel->subject->map) : NULL;
    wn_cells ends = {0};
    for (size_t i = 0; seen && i < 2 * rules->links.count && wn_spend(&panel->scene->run, 2); i++) {
        wend_cell end = i % 2 ? rules->links.items[i / 2].to : rules->links.items[i / 2].from;
        if (wn_holds_cell(panel->subject, seen, end)) continue;
        wn_set_bit(seen, wn_place(panel->subject->map, end));
        (void)WN_APPEND(&panel->scene->run, &ends, end);
    }
    wn_release(&panel->scene->run, seen);
    panel->scene->role = "links";
    wn_draw_marks(panel, (wn_cell_span){ends.items, ends.count}, WN_FEATURE_LINK,
                  lettered_size(panel));
}

static void draw_arrows(const wn_panel *panel) {
    const wn_features *rules = &panel->subject->rules;
    double size = panel->cell_size >= WN_LEAST_FITTED_MARK ? panel->cell_size : 14;
    wn_thinning thinning = wn_thinning_begin(panel, rules->arrows.count, MOST_ARROWS, size);
    panel->scene->role = "one-way";
    for (size_t i = 0; i < rules->arrows.count && wn_spend(&panel->scene->run, 16); i++) {
        wn_arrow arrow = rules->arrows.items[i];
        if (!panel->subject->distances) wn_paint_cell(panel, arrow.cell, WN_COLOUR_ONE_WAY);
        wn_place_mark(panel, &thinning, (wn_mark){WN_FEATURE_ONE_WAY, arrow.side, NULL},
                      arrow.cell);
    }
    wn_thinning_end(panel, &thinning);
}

/* Where cells are smaller than marks, the cells of one door share a mark, and their colour shows
 * how far it extends. */
static void draw_locks(const wn_panel *panel) {
    const wn_subject *subject = panel->subject;
    const wn_lock_cell *locks = subject->rules.locks.items;
    size_t count = subject->rules.locks.count;
    double size = lettered_size(panel);
    for (size_t first = 0, end = 0; first < count; first = end) {
        wn_lock_cell lock = locks[first];
        while (end < count && locks[end].key == lock.key && locks[end].is_door == lock.is_door)
            end++;
        wn_mark mark = {lock.is_door ? WN_FEATURE_DOOR : WN_FEATURE_KEY, lock.key,
                        subject->locks[lock.key].names[lock.is_door]};
        size_t share = 1 + (size_t)((uint64_t)MOST_LOCKS * (end - first) / count);
        wn_thinning thinning =
            wn_thinning_begin(panel, (size_t)wn_max(end - first, WN_FEW_MARKS + 1),
                              (size_t)wn_max(share, WN_FEW_MARKS + 1), size);
        panel->scene->role = lock.is_door ? "door" : "key";
        for (size_t i = first; i < end && wn_spend(&panel->scene->run, 16); i++) {
            if (size > panel->cell_size)
                wn_paint_cell(panel, locks[i].cell, wn_lock_colour(lock.key));
            wn_place_mark(panel, &thinning, mark, locks[i].cell);
        }
        wn_thinning_end(panel, &thinning);
    }
}

void wn_draw_fixtures(const wn_panel *panel) {
    draw_arrows(panel);
    draw_link_ends(panel);
    draw_locks(panel);
}

/* "2", or "2,5" for a cell that comes twice; NULL if the cell came before. */
static const char *numbers_of(wn_scene *scene, wn_cell_span points, size_t index) {
    const char *text = NULL;
    for (size_t i = 0, found = 0; i < points.count && found <= NUMBERS_ON_A_MARK; i++) {
        if (!wn_same_cell(points.cells[i], points.cells[index])) continue;
        if (i < index) return NULL;
        if (found++ == NUMBERS_ON_A_MARK) return wn_scene_format(scene, "%s,...", text);
        text = wn_scene_format(scene, "%s%s%zu", text ? text : "", text ? "," : "", i + 1);
    }
    return text;
}

/* A number that has no room on its cell stands beside it, and a dot marks the cell if nothing else
 * does. */
static void draw_number(const wn_panel *panel, wn_mark mark, wn_point at) {
    double size = fmin(lettered_size(panel), 32);
    wn_point label = {wn_badge_width(mark.text, size) + 3, size * 0.7 + 3}, place = at;
    bool is_free = wn_is_unclaimed(panel, at, label.x - WN_CLAIM_PITCH, label.y - WN_CLAIM_PITCH);
    if (!is_free && !wn_find_room_beside(panel, at, lettered_size(panel) * 0.8, label, &place)) {
        mark.text = NULL;
        panel->subject->marks_left_out = true;
    }
    if (!is_free && wn_is_unclaimed(panel, at, 0, 0))
        wn_draw_mark(panel->scene, (wn_mark){.feature = mark.feature}, at, size);
    if (!mark.text) return;
    wn_draw_mark(panel->scene, mark, place, size);
    wn_claim(panel, place, label.x - WN_CLAIM_PITCH, label.y - WN_CLAIM_PITCH);
}

/* The first waypoint and the last are the start and the goal, which keep their own marks. */
void wn_draw_numbered(const wn_panel *panel, wn_feature feature) {
    bool are_waypoints = feature == WN_FEATURE_WAYPOINT;
    wn_cell_span points = are_waypoints ? panel->subject->waypoints : panel->subject->via;
    size_t stride = 1 + points.count / MOST_NUMBERED;
    panel->subject->marks_left_out |= stride > 1;
    panel->scene->role = are_waypoints ? "waypoints" : "checkpoints";
    for (size_t i = are_waypoints;
         i + are_waypoints < points.count && wn_spend(&panel->scene->run, points.count);
         i += stride) {
        wn_mark mark = {feature, 0, numbers_of(panel->scene, points, i)};
        if (mark.text) draw_number(panel, mark, wn_frame_point(panel->frame, points.cells[i]));
        panel->subject->shown[feature] = true;
    }
}
