/* The starts and goals of a check, and the searches between them. */
#include "check/check.h"

enum { FEW_GOALS = 4 };

static bool check_on_map(wn_checker *checker, const char *role, const wend_cell *cells,
                         size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!wend_map_contains(checker->map, cells[i]))
            return wn_reject(checker, WEND_FAULT_OFF_MAP,
                             "the %s, " WN_CELL_FORMAT ", is off the map", role,
                             WN_CELL_PARTS(cells[i]));
    return true;
}

bool wn_check_ends(wn_checker *checker) {
    const wend_query *query = checker->query;
    if (checker->map->thin_wall_count && checker->features->keep_away > 0)
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "no query has `keep-away` on a map with thin walls");
    if (!check_on_map(checker, "start", checker->starts, checker->start_count) ||
        !check_on_map(checker, "goal", checker->goals.items, checker->goals.count) ||
        !check_on_map(checker, "checkpoint", query->via.items, query->via.count) ||
        !wn_ground_make(&checker->ground, &checker->run, checker->map, query, checker->features))
        return false;
    for (size_t i = 0; i < checker->start_count; i++)
        if (wn_ground_kind(&checker->ground, checker->starts[i]) != WEND_OPEN)
            return wn_reject(checker, WEND_FAULT_WRONG_START, "the start, " WN_CELL_FORMAT ", %s",
                             WN_CELL_PARTS(checker->starts[i]),
                             query->size > 1 ? "has no room for the unit" : "is not open");
    const wn_cells *goals = &checker->goals;
    if (goals->count) checker->goal_box = wn_box_around(goals->items, goals->count);
    if (goals->count <= FEW_GOALS) return true;
    checker->is_goal = wn_ground_set(&checker->ground, goals->items, goals->count);
    return checker->is_goal;
}

static bool is_among(const wend_cell *cells, size_t count, wend_cell cell) {
    for (size_t i = 0; i < count; i++)
        if (wn_same_cell(cells[i], cell)) return true;
    return false;
}

static bool is_goal(const wn_checker *checker, wend_cell cell) {
    if (checker->query->free_goal) return !is_among(checker->starts, checker->start_count, cell);
    return checker->is_goal ? wn_ground_set_has(&checker->ground, checker->is_goal, cell)
                            : is_among(checker->goals.items, checker->goals.count, cell);
}

bool wn_arrives(const wn_checker *checker, const wn_walk *walk) {
    return wn_walk_passed_all(&checker->ground, walk) && is_goal(checker, walk->cell);
}

bool wn_check_start(wn_checker *checker, wend_cell start) {
    if (checker->query->free_start)
        return check_on_map(checker, "start of a route", &start, 1) &&
               (wn_ground_kind(&checker->ground, start) == WEND_OPEN ||
                wn_reject(checker, WEND_FAULT_WRONG_START,
                          "%s begins at " WN_CELL_FORMAT ", which is not open", checker->subject,
                          WN_CELL_PARTS(start)));
    if (is_among(checker->starts, checker->start_count, start)) return true;
    return wn_reject(checker, WEND_FAULT_WRONG_START,
                     "%s begins at " WN_CELL_FORMAT ", which is not %s start", checker->subject,
                     WN_CELL_PARTS(start), checker->start_count > 1 ? "a" : "the");
}

bool wn_check_end(wn_checker *checker, const wn_walk *walk, bool is_whole) {
    if (!check_on_map(checker, "end of a route", &walk->cell, 1)) return false;
    if (wn_has_free_end(checker->query) && !walk->moves)
        return wn_reject(checker, WEND_FAULT_WRONG_LENGTH,
                         "%s has no moves, and with a free end it needs one", checker->subject);
    if (!is_whole || wn_arrives(checker, walk)) return true;
    if (!is_goal(checker, walk->cell))
        return wn_reject(checker, WEND_FAULT_WRONG_GOAL,
                         "%s ends at " WN_CELL_FORMAT ", which is not %s goal", checker->subject,
                         WN_CELL_PARTS(walk->cell), checker->goals.count > 1 ? "a" : "the");
    return wn_reject(checker, WEND_FAULT_MISSED_CHECKPOINT,
                     "%s does not pass checkpoint %" PRIu32 ", at " WN_CELL_FORMAT ", in its turn",
                     checker->subject, walk->passed + 1,
                     WN_CELL_PARTS(checker->query->via.items[walk->passed]));
}

/* What the way to the box around the goals would cost over the cheapest ground, with no obstacle.
 */
static double least_rest(const wn_checker *checker, wend_cell at) {
    if (checker->features->steps.count || checker->features->links.count) return 0;
    wn_bounding_box box = checker->goal_box;
    int64_t rows = wn_max(0, wn_max(box.least.row - at.row, at.row - box.most.row));
    int64_t cols = wn_max(0, wn_max(box.least.col - at.col, at.col - box.most.col));
    const wend_query *query = checker->query;
    double diagonal = query->diagonal && query->diagonal_cost < 2 ? query->diagonal_cost : 2;
    double straight = diagonal < 1 ? diagonal : 1;
    return (diagonal * (double)wn_min(rows, cols) + straight * (double)wn_abs(rows - cols)) *
           checker->map->least_cost;
}

bool wn_costs_too_much(const wn_checker *checker, const wn_walk *walk, double most) {
    return walk->cost + least_rest(checker, walk->cell) > most * (1 + 2e-5);
}

wn_walk_search wn_check_search(const wn_checker *checker, wn_walk_visitor visit, void *context) {
    return (wn_walk_search){.ground = &checker->ground,
                            .sources = checker->starts,
                            .source_count = checker->start_count,
                            .max_breaks = checker->query->max_breaks,
                            .visit = visit,
                            .context = context};
}

wn_walk_search wn_check_backward_search(const wn_checker *checker, wn_walk_visitor visit,
                                        void *context) {
    wn_walk_search search = wn_check_search(checker, visit, context);
    search.sources = checker->goals.items;
    search.source_count = checker->goals.count;
    search.backward = true;
    return search;
}
