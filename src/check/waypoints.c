/* Verifies waypoints as a way of their own, from the route's start to its end. Each leg is one move
 * that the rules allow, or a clear line between the centres of two cells. Together they keep to the
 * keys, checkpoints and breaks, and cost no more than the route.
 *
 * shortest/waypoints/waypoints.h defines a clear line and its cost. */
#include "check/check.h"

/* Whether a line may touch this cell. */
static bool is_clear(const wn_ground *ground, wend_cell cell, bool is_first, bool is_last) {
    if (wn_ground_kind(ground, cell) != WEND_OPEN) return false;
    size_t index = wn_ground_index(ground, cell);
    return (is_last || !ground->arrows || !ground->arrows[index]) &&
           (is_last || is_first || !ground->doors || !ground->doors[index]);
}

/* The mean cost of the cells along a line, in which the last stands in for the first. WEND_NONE if
 * the line is not clear.
 *
 * A line over R rows enters its rows at 1/2R, 3/2R, ... of its length, and its columns likewise.
 * Those are whole numbers in parts of 1/2RC. Where two are equal, the line touches a corner. */
static double mean_cost(const wn_ground *ground, wend_cell from, wend_cell to) {
    int64_t rows = wn_abs(to.row - from.row), cols = wn_abs(to.col - from.col);
    int64_t per_row = 2 * wn_max(cols, 1), per_col = 2 * wn_max(rows, 1),
            whole = per_row * per_col / 2;
    int64_t next_row = rows ? per_row / 2 : INT64_MAX, next_col = cols ? per_col / 2 : INT64_MAX;
    wend_cell by = {to.row < from.row ? -1 : 1, to.col < from.col ? -1 : 1}, at = from;
    if (!is_clear(ground, from, true, false) || !is_clear(ground, to, false, true))
        return WEND_NONE;
    double mean = 0;
    for (int64_t done = 0; done < whole && wn_spend(ground->run, 8);) {
        int64_t next = wn_min(wn_min(next_row, next_col), whole);
        mean += wn_ground_cost(ground, done ? at : to, (double)(next - done) / (double)whole);
        done = next;
        if (done == whole) break;
        if (next_row == next_col &&
            (!is_clear(ground, (wend_cell){at.row + by.row, at.col}, false, false) ||
             !is_clear(ground, (wend_cell){at.row, at.col + by.col}, false, false)))
            return WEND_NONE;
        wend_cell left = at;
        if (next_row == done) at.row += by.row, next_row += per_row;
        if (next_col == done) at.col += by.col, next_col += per_col;
        if (!is_clear(ground, at, false, wn_same_cell(at, to)) ||
            !wn_ground_leads_round(ground, left, (wend_cell){left.row, at.col}, at) ||
            !wn_ground_leads_round(ground, left, (wend_cell){at.row, left.col}, at))
            return WEND_NONE;
    }
    return mean;
}

/* Under `steps` a line repeats one step to a neighbour, and without such a step this is WEND_NONE.
 */
static double length_of(const wn_ground *ground, wend_cell from, wend_cell to) {
    int64_t rows = to.row - from.row, cols = to.col - from.col;
    int64_t longer = wn_max(wn_abs(rows), wn_abs(cols)),
            shorter = wn_min(wn_abs(rows), wn_abs(cols));
    double length = WEND_NONE;
    for (size_t i = 0; i < ground->features->steps.count; i++) {
        const wn_step *step = &ground->steps[i];
        if (step->offset.row * longer == rows && step->offset.col * longer == cols &&
            (length < 0 || step->factor * (double)longer < length))
            length = step->factor * (double)longer;
    }
    if (ground->features->steps.count) return length;
    length = sqrt((double)(rows * rows + cols * cols));
    if (ground->query->diagonal == WEND_DIAGONAL_NEVER) return length;
    return fmin(length,
                (double)(longer - shorter) + ground->query->diagonal_cost * (double)shorter);
}

/* Takes the cheapest way to the next waypoint, without its turn. False if there is none. A link may
 * pass a thin wall that a step would break, so where there are both, the leg is given the cost of
 * the cheaper and the breaks of the link. */
static bool follow_leg(const wn_ground *ground, wn_walk *walk, wend_cell to, wn_walks *ways) {
    walk->heading = WEND_NONE;
    if (!wend_map_contains(ground->map, to)) return false;
    if (wn_same_cell(walk->cell, to)) return true;
    (void)wn_walk_extend(ground, walk, false, &to, ways);
    double length = length_of(ground, walk->cell, to), mean = mean_cost(ground, walk->cell, to);
    wn_walk line = *walk;
    bool has_way = length >= 0 && mean >= 0 && wn_walk_arrive(ground, &line, to, length * mean);
    if (has_way) *walk = line;
    for (size_t i = 0; i < ways->count; i++, has_way = true)
        if (!has_way || ways->items[i].cost < walk->cost) *walk = ways->items[i];
    for (size_t i = 0; i < ways->count; i++)
        walk->breaks = (uint32_t)wn_min(walk->breaks, ways->items[i].breaks);
    return has_way;
}

static bool are_on_route(const wend_cell *points, size_t count, const wend_route *route) {
    size_t cell_count = 0, met = 0;
    const wend_cell *cells = wend_route_cells(route, &cell_count);
    for (size_t i = 0; i < cell_count && met < count; i++)
        met += wn_same_cell(cells[i], points[met]);
    return (!cells || met == count) && wn_same_cell(points[0], wend_route_start(route)) &&
           wn_same_cell(points[count - 1], wend_route_end(route));
}

bool wn_check_waypoints(wn_checker *checker, const wend_answer *answer, const wn_walk *best) {
    const wn_ground *ground = &checker->ground;
    size_t count = 0;
    const wend_cell *points = wend_answer_waypoints(answer, &count);
    if (!points) return true;
    const wend_route *route = wend_answer_route(answer);
    if (!count || !are_on_route(points, count, route ? route : wend_answer_nearest(answer)))
        return wn_reject(
            checker, WEND_FAULT_WRONG_WAYPOINTS,
            "the waypoints are not cells of the route in its order, with both its ends");
    wn_walks ways = {0};
    wn_walk walk = wn_walk_begin(ground, points[0], false);
    for (size_t i = 1; i < count && !wn_stopped(&checker->run); i++)
        if (!follow_leg(ground, &walk, points[i], &ways))
            return wn_reject(checker, WEND_FAULT_WRONG_WAYPOINTS,
                             "no move or clear line joins the waypoints " WN_CELL_FORMAT
                             " and " WN_CELL_FORMAT,
                             WN_CELL_PARTS(points[i - 1]), WN_CELL_PARTS(points[i]));
    if (walk.passed < best->passed || walk.breaks > checker->query->max_breaks)
        return wn_reject(checker, WEND_FAULT_WRONG_WAYPOINTS,
                         "the waypoints leave out a checkpoint, or break too many walls");
    if (wn_is_clearly_less(best->cost, walk.cost, 4 * (int64_t)best->moves))
        return wn_reject(checker, WEND_FAULT_WRONG_WAYPOINTS,
                         "the lines between the waypoints cost %s, and the route only %s",
                         WN_COST_TEXT(walk.cost), WN_COST_TEXT(best->cost));
    const char *unseen = checker->features->limited_sets ? "uses of steps"
                         : checker->query->turn_cost > 0 ? "turns"
                                                         : NULL;
    wn_conclude(checker, WEND_YES, "; the lines between the waypoints are clear and cost no more");
    return !unseen || wn_conclude(checker, WEND_YES, ", though their %s were not counted", unseen);
}
