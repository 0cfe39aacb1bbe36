/* Picks the engine for `shortest` from the rules of the query. */
#include "breaks/breaks.h"
#include "breaks/plain.h"
#include "breaks/weighted/weighted.h"

static bool has_plain_rules(const wn_task *task) {
    const wend_query *query = task->query;
    return query->diagonal == WEND_DIAGONAL_NEVER && query->goals.count == 1 &&
           !task->map->costly_cells && (!query->break_cost || !query->max_breaks);
}

void wn_solve_shortest(const wn_task *task) {
    bool plain = has_plain_rules(task);
    if (task->query->nearest && wn_check_reach(task) == WEND_NONE) return;
    if (plain && wn_shortest_plain(task)) return;
    if (task->query->nearest || wn_check_reach(task) != WEND_NONE) wn_shortest_weighted(task);
}
