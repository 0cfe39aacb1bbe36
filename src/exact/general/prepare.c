/* The cheap arguments under any rules. A walk may enter a cell twice, so the shortest walk through
 * the fixed stops is found in polynomial time, and no route is shorter. The trims of reduce/
 * follow.
 */
#include "exact/general/reasons.h"
#include "exact/questions/reasons.h"
#include "shortest/shortest.h"

/* A map of so many cells is read whole, which lets a no speak of all its routes. */
enum { SMALL_MAP = 256 };

bool wn_is_plain(const wn_task *task) {
    const wend_query *query = task->query;
    return !wn_has_free_end(query) && !query->via.count && !query->one_way &&
           query->moves != WN_MOVES_ALL && !task->map->thin_wall_count;
}

wn_asked_lengths wn_lengths_asked(const wn_task *task) {
    const wend_query *query = task->query;
    const int64_t moves =
        query->moves == WN_MOVES_ALL ? wend_map_count(task->map, WEND_OPEN) - 1 : query->moves;
    if (query->moves == WN_MOVES_RANGE)
        return (wn_asked_lengths){query->least_moves, query->most_moves};
    if (query->moves == WN_MOVES_ALL || moves >= 0) return (wn_asked_lengths){moves, moves};
    return (wn_asked_lengths){0, INT64_MAX};
}

static wn_preparation stand_still(const wn_prepared *p) {
    const wend_query *query = p->task.query;
    const bool passes_all = !query->via.count || (query->via.count == 1 &&
                                                  wn_same_cell(query->via.items[0], query->start));
    if (passes_all && p->asked.least == 0) return WN_STANDS_STILL;
    if (passes_all) wn_explain_standing_still(p->task.answer);
    else
        wn_answer_explain(p->task.answer, WEND_REASON_EXHAUSTED,
                          "the start is the goal and no cell is entered twice, so a route cannot "
                          "leave it for a checkpoint");
    return WN_IS_SETTLED;
}

/* Returns whether the question is still open. `*walk` stays NULL without two fixed stops. */
static bool find_walk(const wn_task *task, wend_answer **walk) {
    if (task->query->via.count + !task->query->free_start + !task->query->free_goal < 2)
        return true;
    *walk = wn_shortest_walk(task);
    if (*walk && (*walk)->verdict == WEND_NO) wn_explain_by_walk(task, *walk);
    return *walk && (*walk)->route && !wn_stopped(task->run);
}

/* Keeps the walk if it is a route. */
static bool adopt_walk(wn_prepared *p, const wend_route *walk) {
    wn_run *run = p->task.run;
    const wn_region *region = &p->region;
    if (!walk || walk->moves >= region->count) return true;
    wn_path path = {wn_take(run, (size_t)walk->moves + 1, sizeof(int32_t)), (int32_t)walk->moves};
    bool *entered = wn_take_zeroed(run, region->count, sizeof *entered), is_route = true;
    for (int32_t i = 0; i <= path.moves && is_route && wn_spend(run, 20); i++) {
        const int32_t node = wn_node_at(region, walk->cells[p->is_reversed ? path.moves - i : i]);
        is_route = node != WN_NO_NODE && !entered[node];
        if (is_route) entered[path.nodes[i] = node] = true;
    }
    if (is_route && !wn_stopped(run) && wn_path_is_valid(region, path)) p->walk = path;
    wn_release(run, entered);
    return !wn_stopped(run);
}

/* The engines do best from a fixed start, so a route that has only a fixed goal is sought from
 * there. */
static bool read_region(wn_prepared *p) {
    const wend_map *map = p->task.map;
    wn_region *region = &p->region;
    p->is_whole = p->task.query->moves == WN_MOVES_ALL ||
                  (int64_t)map->rows * map->cols <= SMALL_MAP ||
                  p->asked.most >= 2 * ((int64_t)map->rows + map->cols);
    if (!wn_region_of_task(&p->task, p->is_whole ? INT64_MAX : p->asked.most, region)) return false;
    p->is_reversed = region->start == WN_NO_NODE && region->goal != WN_NO_NODE &&
                     wn_is_open(map, region->cells[region->goal]);
    if (p->is_reversed) wn_region_reverse(region);
    return true;
}

/* This and the next two return whether the question is still open. */
static bool trim_by_distance(wn_prepared *p) {
    wn_run *run = p->task.run;
    wn_region *region = &p->region;
    wn_legs legs;
    if ((region->is_wall || p->task.query->one_way) && !wn_trim_to_breaks(run, region))
        return false;
    const int32_t count = region->count;
    if (!wn_trim_to_legs(run, region, (int32_t)wn_min(p->asked.most, INT32_MAX), &legs))
        return false;
    p->is_whole &= region->count == count;
    if (legs.barred != WEND_NONE) wn_explain_barred_leg(p, legs.barred);
    else if (legs.fewest > p->asked.most) wn_explain_too_few_moves(p, legs.fewest, false);
    p->fewest = (int32_t)wn_min(wn_max(p->fewest, legs.fewest), INT32_MAX);
    return p->task.answer->verdict != WEND_NO;
}

/* With one length, the colour of one end gives that of the other. A fill of an odd number of cells
 * has both ends on the colour that has one more. Returns whether each end still has a node. */
static bool colour_ends(wn_prepared *p) {
    wn_region *region = &p->region;
    bool has_ends = true;
    if (p->asked.least != p->asked.most) return true;
    if (region->fills && region->count % 2) {
        int32_t dark = 0;
        for (int32_t node = 0; node < region->count; node++) dark += wn_node_colour(region, node);
        has_ends = wn_region_colour_end(region, WN_START, 2 * dark > region->count);
    }
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (wn_end_colour(region, !end) != WEND_NONE)
            has_ends &= wn_region_colour_end(
                region, end, wn_end_colour(region, !end) ^ (int)(p->asked.least & 1));
    if (!has_ends) wn_explain_by_search(p);
    return has_ends;
}

static bool trim_by_blocks(wn_prepared *p) {
    const int64_t least = wn_min(wn_max(p->asked.least, p->fewest), INT32_MAX);
    wn_survey survey;
    if (!wn_trim_to_blocks(p->task.run, &p->region, (int32_t)least, &survey)) return false;
    p->at_most = survey.at_most;
    p->window = (wn_window){(int32_t)least, (int32_t)wn_min(survey.at_most, p->asked.most)};
    if (survey.at_most < least) wn_explain_by_blocks(p, survey.at_most);
    return survey.at_most >= least;
}

/* For an odd length, either end of a route between two free ones may be called its start. Once the
 * ends have their colours, the bound is of one parity, and a route of the other may be one longer.
 */
static bool trim_open_ended(wn_prepared *p) {
    wn_run *run = p->task.run;
    wn_region *region = &p->region;
    const int32_t least = (int32_t)wn_min(wn_max(p->asked.least, 1), INT32_MAX);
    if (p->asked.least % 2 && region->start == WN_NO_NODE)
        wn_region_colour_end(region, WN_START, 0);
    if (!colour_ends(p) || !wn_trim_to_best_ends(run, region, &p->longest)) return false;
    wn_survey survey = {.at_most = p->longest.moves};
    if (!p->longest.nodes && !wn_trim_to_blocks(run, region, least, &survey)) return false;
    p->window = (wn_window){least, survey.at_most};
    if (survey.at_most >= least) return true;
    const int32_t at_most =
        (int32_t)wn_max(survey.at_most, 0) + (wn_end_colour(region, WN_GOAL) != WEND_NONE);
    wn_explain_by_blocks(p, at_most && at_most < least ? at_most : WEND_NONE);
    return false;
}

static bool prepare_region(wn_prepared *p, const wend_route *walk) {
    p->fewest = (int32_t)wn_min(walk ? wn_max(walk->moves, 1) : 1, INT32_MAX);
    if (p->asked.most < p->fewest) {
        wn_explain_too_few_moves(p, p->fewest, true);
        return false;
    }
    if (wn_rule_out_by_parity(p) || !read_region(p)) return false;
    if (p->region.fills ? wn_rule_out_fill(p) : !trim_by_distance(p)) return false;
    if (wn_is_open_ended(&p->task)) return trim_open_ended(p);
    return trim_by_blocks(p) && !wn_rule_out_by_crossing(p) && colour_ends(p) &&
           adopt_walk(p, walk);
}

wn_preparation wn_prepare_task(const wn_task *task, wn_asked_lengths asked, wn_prepared *prepared) {
    const wend_query *query = task->query;
    *prepared = (wn_prepared){.task = *task, .asked = asked};
    if (wn_rule_out_by_stops(task)) return WN_IS_SETTLED;
    const bool has_goal = !query->free_goal;
    if (query->has_start && has_goal && wn_same_cell(query->start, query->goals.items[0]))
        return stand_still(prepared);
    /* The shortest walk says little about a fill, except that a goal is closed. */
    const bool needs_walk =
        query->moves != WN_MOVES_ALL || (has_goal && !wn_is_open(task->map, query->goals.items[0]));
    wend_answer *walk = NULL;
    const bool is_open = (!needs_walk || find_walk(task, &walk)) &&
                         prepare_region(prepared, walk ? walk->route : NULL);
    wend_answer_destroy(walk);
    return is_open ? WN_NEEDS_ENGINES : WN_IS_SETTLED;
}

wend_route *wn_route_of_path(const wn_prepared *prepared, const wn_region *region, wn_path path,
                             wend_answer *answer) {
    const wn_task *task = &prepared->task;
    wend_route *route = wn_route_begin(answer, task->run, path.moves);
    if (!route) return NULL;
    route->cells[0] = task->query->start;
    for (int32_t i = 0; path.nodes && i <= path.moves; i++)
        route->cells[prepared->is_reversed ? path.moves - i : i] = region->cells[path.nodes[i]];
    return wn_route_finish(answer, task->run, task->map, route) ? route : NULL;
}
