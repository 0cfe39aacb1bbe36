/* Verifies the list of `walls`. */
#include "check/through.h"

typedef struct wall_list {
    wn_checker *checker;
    double unbroken; /* the cost of the best route without a break, or INFINITY */
    wn_cell_costs through;
    double last_cost;
} wall_list;

static bool reject_wall(const wall_list *list, wend_cell wall, const char *cause) {
    return wn_reject(list->checker, WEND_FAULT_WRONG_LIST, "the wall at " WN_CELL_FORMAT " %s",
                     WN_CELL_PARTS(wall), cause);
}

/* Takes the wall out of the table, so that those left in it are the ones not listed. */
static bool check_wall(wall_list *list, wend_cell wall, double cost, double saves) {
    const wn_ground *ground = &list->checker->ground;
    if (wn_ground_kind(ground, wall) != WEND_WALL)
        return reject_wall(list, wall, "is listed, but there is none to break");
    size_t index = wn_ground_index(ground, wall);
    double found = wn_cell_cost(&list->through, index);
    int64_t moves = list->through.most_moves;
    if (wn_is_clearly_no_more(list->unbroken, found))
        return reject_wall(list, wall, "saves nothing, or is listed twice");
    wn_clear_bit(list->through.is_set, (int64_t)index);
    if (!wn_cost_agrees(cost, found, moves))
        return reject_wall(list, wall,
                           wn_say("gives a route that costs %s, and the answer says %s",
                                  WN_COST_TEXT(found), WN_COST_TEXT(cost))
                               .text);
    if (saves >= 0 && !wn_cost_agrees(found + saves, list->unbroken, moves))
        return reject_wall(list, wall, wn_say("does not save %s", WN_COST_TEXT(saves)).text);
    if (wn_is_clearly_less(found, list->last_cost, moves))
        return reject_wall(list, wall, "is listed after a worse one");
    list->last_cost = found;
    return true;
}

bool wn_check_walls(wn_checker *checker, const wend_answer *answer) {
    wn_walk best = {.cost = INFINITY};
    size_t count = wend_answer_wall_count(answer);
    if (!count && !wend_answer_route(answer))
        return wn_reject(checker, WEND_FAULT_MISSTATED,
                         "the verdict is yes, yet the answer has no route and no wall");
    if (!wn_check_best(checker, answer, &best)) return false;
    wall_list list = {checker, best.cost, .last_cost = 0};
    if (!wn_find_costs_through(checker, best.cost, true, &list.through)) return false;
    list.through.most_moves += best.moves;
    wend_cell wall;
    double cost = 0, saves = 0;
    for (size_t i = 0; wend_answer_wall(answer, i, &wall, &cost, &saves); i++)
        if (!wn_spend(&checker->run, 16) || !check_wall(&list, wall, cost, saves)) return false;
    for (size_t i = 0; i < wn_ground_size(&checker->ground); i++) {
        if (!wn_spend(&checker->run, 1)) return false;
        cost = wn_cell_cost(&list.through, i);
        if (wn_is_clearly_less(cost, best.cost, list.through.most_moves))
            return reject_wall(
                &list, wn_ground_cell(&checker->ground, i),
                wn_say("gives a route that costs %s, and is not listed", WN_COST_TEXT(cost)).text);
    }
    return wn_conclude(checker, WEND_YES, "; the list of %zu wall%s is exact and in order", count,
                       wn_plural((int64_t)count));
}
