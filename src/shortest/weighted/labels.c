/* The label-setting search, forwards from the start. Layer k is an A* over the arrivals with k
 * breaks, from the walls that layer k - 1 reached.
 *
 * An arrival with more breaks helps only if it is cheaper, so all layers share one table, and a
 * layer visits only the cells that it improves. An arrival is dropped when its value plus the bound
 * is not below the limit. A route that beats another in both cost and breaks also has the lower
 * value, so nothing that is found can be beaten by something that was dropped. */
#include "shortest/weighted/relaxation.h"

/* Records an arrival at a goal. From here on, only routes that could cost less than it matter. */
static bool arrive(wn_search *search, wn_label_search *forward, wn_label label) {
    wn_labels *at_goals = &forward->at_goals;
    if (at_goals->count) {
        wn_key last = at_goals->items[at_goals->count - 1].key;
        if (!wn_key_less(label.key, last)) return true;
        if (wn_key_breaks(last) == forward->layer) at_goals->count--;
    }
    uint64_t unspent = search->multiplier * (uint64_t)(forward->max_breaks - forward->layer);
    forward->limit = wn_key_min(forward->limit, wn_key_raise(label.key, unspent));
    return WN_APPEND(search->run, at_goals, label);
}

WN_INLINE bool expand(wn_search *search, wn_label_search *forward, wn_label from) {
    const wend_map *map = search->map;
    if (!wn_queue_reserve(&search->forward_queue, search->run, search->heap, 8)) return false;
    unsigned open = wn_neighbours(map, map->open, from.cell);
    unsigned walls =
        forward->layer < forward->max_breaks ? wn_neighbours(map, map->wall, from.cell) : 0;
    for (unsigned moves = (open | walls) & wn_allowed_moves(search->diagonal, open); moves;
         moves &= moves - 1) {
        int heading = wn_lowest_bit(moves);
        bool breaks = walls >> heading & 1;
        wend_cell cell = wn_toward(from.cell, heading, 1);
        wn_key key = wn_key_add(from.key, wn_step_keys(search, cell)[heading & 1]);
        if (breaks) key = wn_key_add(key, search->break_key);
        if (!wn_key_less(key, wn_table_get(&search->from_start, cell))) continue;
        wn_key rest = wn_table_get(&search->to_goal, cell);
        if (!wn_key_exists(rest)) continue;
        wn_key value = wn_key_raise(wn_key_add(key, rest), breaks ? search->multiplier : 0);
        if (!wn_key_less(value, forward->limit)) continue;
        wn_key *slot = wn_table_slot(&search->from_start, cell);
        if (!slot) return false;
        *slot = key;
        if (!breaks) wn_queue_push(&search->forward_queue, value, cell, from.before);
        else if (!WN_APPEND(search->run, &forward->next_walls, (wn_label){key, cell, from.before}))
            return false;
    }
    return true;
}

static bool leave_wall(wn_search *search, wn_label_search *forward, wn_label wall) {
    if (wn_key_is_zero(wn_table_get(&search->to_goal, wall.cell)))
        return arrive(search, forward, wall);
    uint32_t cell = wn_cell_number(search->map, wall.cell);
    return wn_trail_add(search->run, &forward->trail, cell, forward->layer, &wall.before) &&
           expand(search, forward, wall);
}

static bool run_layer(wn_search *search, wn_label_search *forward) {
    wn_queue_clear(&search->forward_queue);
    for (size_t i = 0; i < forward->walls.count; i++)
        if (!wn_count_visit(search) || !leave_wall(search, forward, forward->walls.items[i]))
            return false;
    wn_queue_entry entry;
    while (wn_queue_pop(&search->forward_queue, search->run, &forward->limit, &entry)) {
        if (!wn_count_visit(search)) return false;
        wn_label label = {wn_table_get(&search->from_start, entry.cell), entry.cell, entry.note};
        wn_key rest = wn_table_get(&search->to_goal, entry.cell);
        if (!wn_key_equal(entry.key, wn_key_add(label.key, rest))) continue;
        if (!(wn_key_is_zero(rest) ? arrive(search, forward, label)
                                   : expand(search, forward, label)))
            return false;
    }
    return !wn_stopped(search->run);
}

/* Keeps the cheapest arrival at each wall. */
static bool take_next_walls(wn_search *search, wn_label_search *forward) {
    wn_labels walls = forward->next_walls;
    forward->next_walls = forward->walls;
    forward->next_walls.count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        if (!wn_spend(search->run, 2)) return false;
        wn_label wall = walls.items[i];
        wn_key best = wn_table_get(&search->from_start, wall.cell);
        walls.items[kept] = wall;
        kept += wn_key_equal(wall.key, best);
    }
    walls.count = kept;
    forward->walls = walls;
    return true;
}

static bool tidy_trail(wn_search *search, wn_label_search *forward) {
    const wn_roots roots[] = {WN_ROOTS(wn_label, forward->walls.items, forward->walls.count),
                              WN_ROOTS(wn_label, forward->at_goals.items, forward->at_goals.count)};
    size_t room = search->from_start.used * WN_PAGE_KEYS / 4;
    return wn_trail_tidy(search->run, &forward->trail, roots, room, forward->max_breaks / 2);
}

bool wn_set_labels(wn_search *search, wn_label_search *forward, wn_key limit, int64_t max_breaks) {
    WN_ASSERT(search->through_walls);
    const wend_map *map = search->map;
    wn_run *run = search->run;
    forward->at_goals.count = forward->walls.count = forward->next_walls.count = 0;
    forward->max_breaks = max_breaks;
    forward->limit = limit;
    wn_trail_restart(&forward->trail, (uint32_t)map->cols);
    if (!wn_bound_extend(search, &limit) ||
        !wn_table_reset(&search->from_start, search->run, search->heap, map))
        return false;
    wn_label start = {.cell = search->leg.start};
    wn_key *slot = wn_table_slot(&search->from_start, start.cell);
    if (!slot || !WN_APPEND(run, &forward->walls, start)) return false;
    *slot = start.key;
    for (forward->layer = 0;; forward->layer++) {
        if (!run_layer(search, forward) || !take_next_walls(search, forward)) return false;
        if (!forward->walls.count) return true;
        if (!tidy_trail(search, forward)) return false;
        WN_ASSERT(forward->limit.high >= search->multiplier); /* as a wall was below the limit */
        forward->limit.high -= search->multiplier;
    }
}
