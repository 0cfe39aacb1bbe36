/* Reads an answer. */
#include "query/answer.h"

#include "grid/directions.h"

const char *wend_verdict_name(wend_verdict verdict) {
    static const char *const names[] = {"unknown", "yes", "no"};
    return (size_t)verdict < WN_COUNT_OF(names) ? names[verdict] : NULL;
}

const char *wend_reason_name(wend_reason reason) {
    switch (reason) {
    case WEND_REASON_NONE: break;
    case WEND_REASON_UNREACHABLE: return "unreachable";
    case WEND_REASON_NEEDS_MORE_BREAKS: return "needs-more-breaks";
    case WEND_REASON_TOO_SHORT: return "too-short";
    case WEND_REASON_PARITY: return "parity";
    case WEND_REASON_TOO_LONG: return "too-long";
    case WEND_REASON_GAP: return "gap";
    case WEND_REASON_EXHAUSTED: return "exhausted";
    case WEND_REASON_TIME_LIMIT: return "time-limit";
    case WEND_REASON_MEMORY_LIMIT: return "memory-limit";
    case WEND_REASON_CANCELLED: return "cancelled";
    }
    return NULL;
}

wend_reason wend_status_reason(wend_status status) {
    if (status == WEND_ERROR_MEMORY) return WEND_REASON_MEMORY_LIMIT;
    if (status == WEND_ERROR_TIME_LIMIT) return WEND_REASON_TIME_LIMIT;
    return status == WEND_ERROR_CANCELLED ? WEND_REASON_CANCELLED : WEND_REASON_NONE;
}

const char *wend_limit_text(wend_reason reason) {
    if (reason == WEND_REASON_TIME_LIMIT) return "the time limit was reached";
    return reason == WEND_REASON_MEMORY_LIMIT ? "the memory limit was reached" : "it was cancelled";
}

static bool route_is_valid(const wend_route *route, const wend_query *query) {
    return !route || (route->moves >= 0 && route->breaks <= query->max_breaks &&
                      (!route->cells || query->starts.count || query->free_start ||
                       wn_same_cell(route->cells[0], query->start)));
}

static bool is_rising(wn_lengths lengths) {
    for (size_t i = 1; i < lengths.count; i++)
        if (lengths.items[i - 1] >= lengths.items[i]) return false;
    return true;
}

bool wn_answer_is_valid(const wend_answer *answer) {
    const wend_query *query = &answer->query;
    for (size_t i = 0; i < answer->options.count; i++)
        if (!route_is_valid(answer->options.items[i], query) ||
            (i && answer->options.items[i]->breaks <= answer->options.items[i - 1]->breaks))
            return false;
    return (answer->verdict == WEND_YES) == (answer->reason == WEND_REASON_NONE) &&
           (answer->verdict == WEND_UNKNOWN) == (answer->reason >= WEND_REASON_TIME_LIMIT) &&
           (answer->verdict != WEND_NO || (!answer->route && !answer->options.count)) &&
           route_is_valid(answer->route, query) && route_is_valid(answer->nearest, query) &&
           is_rising(answer->lengths) && is_rising(answer->undecided);
}

void wend_answer_destroy(wend_answer *answer) {
    if (answer) wn_heap_destroy(&answer->heap);
}

const wend_query *wend_answer_query(const wend_answer *answer) {
    return answer ? &answer->query : NULL;
}

const char *wend_answer_note(const wend_answer *answer, size_t index) {
    return answer ? wn_notes_get(&answer->notes, index) : NULL;
}

wend_verdict wend_answer_verdict(const wend_answer *answer) {
    return answer ? answer->verdict : WEND_UNKNOWN;
}

wend_reason wend_answer_reason(const wend_answer *answer) {
    return answer ? answer->reason : WEND_REASON_NONE;
}

const char *wend_answer_reason_text(const wend_answer *answer) {
    return answer ? answer->reason_text : "";
}

const wend_route *wend_answer_route(const wend_answer *answer) {
    return answer ? answer->route : NULL;
}

int64_t wend_answer_breaks_needed(const wend_answer *answer) {
    return answer ? answer->breaks_needed : WEND_NONE;
}

const wend_route *wend_answer_nearest(const wend_answer *answer) {
    return answer ? answer->nearest : NULL;
}

size_t wend_answer_option_count(const wend_answer *answer) {
    return answer ? answer->options.count : 0;
}

const wend_route *wend_answer_option(const wend_answer *answer, size_t index) {
    return index < wend_answer_option_count(answer) ? answer->options.items[index] : NULL;
}

const wend_field *wend_answer_field(const wend_answer *answer) {
    return answer && wend_field_costs(answer->field) ? answer->field : NULL;
}

int64_t wend_answer_reached(const wend_answer *answer) {
    return wend_field_reached(answer ? answer->field : NULL);
}

double wend_answer_farthest(const wend_answer *answer) {
    return wend_field_farthest(answer ? answer->field : NULL);
}

size_t wend_answer_wall_count(const wend_answer *answer) {
    return answer ? answer->walls.count : 0;
}

bool wend_answer_wall(const wend_answer *answer, size_t index, wend_cell *wall, double *cost,
                      double *saves) {
    if (index >= wend_answer_wall_count(answer)) return false;
    if (wall) *wall = answer->walls.items[index].wall;
    if (cost) *cost = answer->walls.items[index].cost;
    if (saves) *saves = answer->walls.items[index].saves;
    return true;
}

static const wend_cell *cells_of(const wn_cells *cells, size_t *count) {
    if (count) *count = cells ? cells->count : 0;
    return cells ? cells->items : NULL;
}

const wend_cell *wend_answer_on_some(const wend_answer *answer, size_t *count) {
    return cells_of(answer ? &answer->on_some : NULL, count);
}

const wend_cell *wend_answer_on_every(const wend_answer *answer, size_t *count) {
    return cells_of(answer ? &answer->on_every : NULL, count);
}

const wend_cell *wend_answer_waypoints(const wend_answer *answer, size_t *count) {
    return cells_of(answer ? &answer->waypoints : NULL, count);
}

double wend_answer_waypoint_yaw(const wend_answer *answer, const wend_map *map, size_t index) {
    const double full_turn = 6.283185307179586;
    if (!answer || index >= answer->waypoints.count) return NAN;
    wend_cell from = {0, 0},
              to = wn_toward(from, (int)wn_max(0, wn_first_heading(&answer->query)), 1);
    if (answer->waypoints.count > 1) {
        index -= index + 1 == answer->waypoints.count;
        from = answer->waypoints.items[index];
        to = answer->waypoints.items[index + 1];
    }
    double on_grid = atan2((double)from.row - to.row, (double)to.col - from.col);
    return remainder(on_grid + wend_map_scale(map, WEND_SCALE_YAW), full_turn);
}

const int64_t *wend_answer_lengths(const wend_answer *answer, size_t *count) {
    if (count) *count = answer ? answer->lengths.count : 0;
    return answer ? answer->lengths.items : NULL;
}

const int64_t *wend_answer_undecided(const wend_answer *answer, size_t *count) {
    if (count) *count = answer ? answer->undecided.count : 0;
    return answer ? answer->undecided.items : NULL;
}

int64_t wend_answer_at_most(const wend_answer *answer) {
    return answer ? answer->at_most : WEND_NONE;
}

const char *wend_answer_count(const wend_answer *answer) { return answer ? answer->count : NULL; }

bool wend_answer_at_least(const wend_answer *answer) { return answer && answer->at_least; }

size_t wend_answer_route_count(const wend_answer *answer) {
    return answer ? answer->routes.count : 0;
}

const wend_route *wend_answer_route_at(const wend_answer *answer, size_t index) {
    return index < wend_answer_route_count(answer) ? answer->routes.items[index] : NULL;
}

const char *wend_answer_count_by_moves(const wend_answer *answer, size_t index, int64_t *moves) {
    if (!answer || index >= answer->by_moves_count) return NULL;
    if (moves) *moves = answer->by_moves[index].moves;
    return answer->by_moves[index].count;
}

bool wend_answer_has_reach(const wend_answer *answer) { return answer && answer->reach.plane; }

bool wend_answer_reaches(const wend_answer *answer, wend_cell cell) {
    if (!wend_answer_has_reach(answer)) return false;
    int64_t row_bits = answer->reach.stride * 64;
    return cell.row >= 0 && cell.row < answer->reach.rows && cell.col >= 0 && cell.col < row_bits &&
           wn_bit(answer->reach.plane, cell.row * row_bits + cell.col);
}

const wend_route *wend_answer_shortest(const wend_answer *answer) {
    return answer ? answer->shortest : NULL;
}

int64_t wend_route_moves(const wend_route *route) { return route ? route->moves : WEND_NONE; }
int64_t wend_route_breaks(const wend_route *route) { return route ? route->breaks : WEND_NONE; }
double wend_route_cost(const wend_route *route) { return route ? route->cost : WEND_NONE; }
double wend_route_metres(const wend_route *route) { return route ? route->metres : WEND_NONE; }

wend_cell wend_route_start(const wend_route *route) {
    if (!route) return (wend_cell){WEND_NONE, WEND_NONE};
    return route->stored ? route->stored->start : route->cells[0];
}

wend_cell wend_route_end(const wend_route *route) {
    if (!route) return (wend_cell){WEND_NONE, WEND_NONE};
    return route->stored ? route->stored->end : route->cells[route->moves];
}

const wend_cell *wend_route_cells(const wend_route *route, size_t *count) {
    if (count) *count = route ? (size_t)route->moves + 1 : 0;
    if (count && route && route->stored) *count = route->stored->cell_count;
    return route ? route->cells : NULL;
}

const wend_cell *wend_route_broken(const wend_route *route, size_t *count) {
    if (count) *count = route ? (size_t)route->breaks : 0;
    if (count && route && route->stored) *count = route->stored->broken_count;
    return route ? route->broken : NULL;
}

const wend_thin_wall *wend_route_thin_walls(const wend_route *route, size_t *count) {
    if (count) *count = route ? route->thin_walls.count : 0;
    return route ? route->thin_walls.items : NULL;
}

bool wend_answer_thin_wall(const wend_answer *answer, size_t index, wend_thin_wall *wall) {
    if (index >= wend_answer_wall_count(answer)) return false;
    const wn_wall_route *found = &answer->walls.items[index];
    if (wn_same_cell(found->from, found->wall)) return false;
    if (wall) *wall = (wend_thin_wall){found->from, found->wall};
    return true;
}
