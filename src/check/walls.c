/* Verifies the list of `walls`. */
#include "check/through.h"

typedef struct wall_list {
    wn_checker *checker;
    double unbroken; /* the cost of the best route without a break, or INFINITY */
    wn_cell_costs through;
    double last_cost;
} wall_list;

/* Here a wall that is a cell is written as a thin one from that cell to itself. */
static bool reject_wall(const wall_list *list, wend_thin_wall wall, const char *cause) {
    if (wn_same_cell(wall.from, wall.to))
        return wn_reject(list->checker, WEND_FAULT_WRONG_LIST, "the wall at " WN_CELL_FORMAT " %s",
                         WN_CELL_PARTS(wall.to), cause);
    return wn_reject(list->checker, WEND_FAULT_WRONG_LIST,
                     "the wall between " WN_CELL_FORMAT " and " WN_CELL_FORMAT " %s",
                     WN_CELL_PARTS(wall.from), WN_CELL_PARTS(wall.to), cause);
}

/* Takes the wall out of the table, so that those left in it are the ones not listed. */
static bool check_wall(wall_list *list, wend_thin_wall wall, double cost, double saves) {
    const wn_ground *ground = &list->checker->ground;
    if (wn_same_cell(wall.from, wall.to) ? wn_ground_kind(ground, wall.to) != WEND_WALL
                                         : !wn_ground_is_parted(ground, wall.from, wall.to))
        return reject_wall(list, wall, "is listed, but there is none to break");
    size_t index = wn_wall_index(ground, wall.from, wall.to);
    size_t reverse = wn_wall_index(ground, wall.to, wall.from);
    double found = wn_cell_cost(&list->through, index);
    int64_t moves = list->through.most_moves;
    if (wn_is_clearly_no_more(list->unbroken, found))
        return reject_wall(list, wall, "saves nothing, or is listed twice");
    if (wn_is_clearly_less(wn_cell_cost(&list->through, reverse), found, moves))
        return reject_wall(list, wall, "saves more when it is crossed the other way");
    wn_clear_bit(list->through.is_set, (int64_t)index);
    wn_clear_bit(list->through.is_set, (int64_t)reverse);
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

static bool check_none_is_left(const wall_list *list) {
    static const wend_cell befores[] = {{0, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 0}};
    const wn_ground *ground = &list->checker->ground;
    for (size_t layer = 0; layer < wn_wall_layers(ground); layer++)
        for (size_t i = 0; i < wn_ground_size(ground); i++) {
            if (!wn_spend(ground->run, 1)) return false;
            double cost = wn_cell_cost(&list->through, layer * wn_ground_size(ground) + i);
            if (!wn_is_clearly_less(cost, list->unbroken, list->through.most_moves)) continue;
            wend_cell to = wn_ground_cell(ground, i);
            wend_cell from = {to.row + befores[layer].row, to.col + befores[layer].col};
            return reject_wall(
                list, (wend_thin_wall){from, to},
                wn_say("gives a route that costs %s, and is not listed", WN_COST_TEXT(cost)).text);
        }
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
    wend_thin_wall wall;
    double cost = 0, saves = 0;
    for (size_t i = 0; wend_answer_wall(answer, i, &wall.to, &cost, &saves); i++) {
        if (!wend_answer_thin_wall(answer, i, &wall)) wall.from = wall.to;
        if (!wn_spend(&checker->run, 16) || !check_wall(&list, wall, cost, saves)) return false;
    }
    if (!check_none_is_left(&list)) return false;
    return wn_conclude(checker, WEND_YES, "; the list of %zu wall%s is exact and in order", count,
                       wn_plural((int64_t)count));
}
