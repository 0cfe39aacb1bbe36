/* One A* for each number of breaks, from the walls that the layer before it reached.
 *
 * An arrival with more breaks helps only if it is cheaper, so all layers share one table, and a
 * layer visits only the cells that it improves. An arrival is dropped when its value plus the guide
 * is not below the limit. A route that beats another in both cost and breaks also has the lower
 * value, so nothing that is found can be beaten by something that was dropped. */
#include "shortest/weighted/sweep.h"

#include "shortest/weighted/guide.h"

static bool add_label(wn_run *run, wn_labels *labels, wn_label label) {
    if (!WN_MAKE_ROOM(run, labels)) return false;
    labels->items[labels->count++] = label;
    return true;
}

/* From here on, only routes that could cost less than this one matter. */
static bool arrive(wn_search *search, wn_sweep *sweep, wn_label label) {
    wn_labels *finds = &sweep->finds;
    if (finds->count) {
        wn_key last = finds->items[finds->count - 1].key;
        if (!wn_key_less(label.key, last)) return true;
        if (wn_key_breaks(last) == sweep->layer) finds->count--;
    }
    uint64_t unspent = search->price * (uint64_t)(sweep->max_breaks - sweep->layer);
    sweep->limit = wn_key_min(sweep->limit, wn_key_raise(label.key, unspent));
    return add_label(search->run, finds, label);
}

WN_INLINE bool expand(wn_search *search, wn_sweep *sweep, wn_label from) {
    const wend_map *map = search->map;
    if (!wn_queue_reserve(&search->sweep_queue, search->run, search->heap, 8)) return false;
    unsigned open = wn_block_around(map, map->open, from.cell);
    unsigned walls =
        sweep->layer < sweep->max_breaks ? wn_block_around(map, map->wall, from.cell) : 0;
    for (unsigned moves = (open | walls) & wn_allowed_moves(search->diagonal, open); moves;
         moves &= moves - 1) {
        int move = wn_lowest_bit(moves);
        bool breaks = walls >> move & 1;
        wend_cell cell = wn_moved(from.cell, move);
        int64_t index = wn_index(search, cell);
        wn_key key = wn_key_add(from.key, wn_step_keys(search, cell)[wn_is_diagonal(move)]);
        if (breaks) key = wn_key_add(key, search->break_key);
        if (!wn_key_less(key, wn_table_get(&search->from_start, index))) continue;
        wn_key rest = wn_table_get(&search->to_goal, index);
        if (!wn_key_exists(rest)) continue;
        wn_key value = wn_key_raise(wn_key_add(key, rest), breaks ? search->price : 0);
        if (!wn_key_less(value, sweep->limit)) continue;
        wn_key *slot = wn_table_slot(&search->from_start, search->run, search->heap, index);
        if (!slot) return false;
        *slot = key;
        if (!breaks) wn_queue_push(&search->sweep_queue, value, cell, from.before);
        else if (!add_label(search->run, &sweep->next_walls, (wn_label){key, cell, from.before}))
            return false;
    }
    return true;
}

static bool leave_wall(wn_search *search, wn_sweep *sweep, wn_label wall) {
    if (wn_key_is_zero(wn_table_get(&search->to_goal, wn_index(search, wall.cell))))
        return arrive(search, sweep, wall);
    uint32_t cell = wn_cell_number(search->map, wall.cell);
    return wn_trail_add(search->run, &sweep->trail, cell, sweep->layer, &wall.before) &&
           expand(search, sweep, wall);
}

static bool run_layer(wn_search *search, wn_sweep *sweep) {
    wn_queue_clear(&search->sweep_queue);
    for (size_t i = 0; i < sweep->walls.count; i++)
        if (!wn_count_visit(search) || !leave_wall(search, sweep, sweep->walls.items[i]))
            return false;
    wn_entry entry;
    while (wn_queue_pop(&search->sweep_queue, search->run, &sweep->limit, &entry)) {
        if (!wn_count_visit(search)) return false;
        int64_t index = wn_index(search, entry.cell);
        wn_label label = {wn_table_get(&search->from_start, index), entry.cell, entry.note};
        wn_key rest = wn_table_get(&search->to_goal, index);
        if (!wn_key_equal(entry.key, wn_key_add(label.key, rest))) continue;
        if (!(wn_key_is_zero(rest) ? arrive(search, sweep, label) : expand(search, sweep, label)))
            return false;
    }
    return !wn_stopped(search->run);
}

/* Keeps the cheapest arrival at each wall. */
static bool take_next_walls(wn_search *search, wn_sweep *sweep) {
    wn_labels walls = sweep->next_walls;
    sweep->next_walls = sweep->walls;
    sweep->next_walls.count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < walls.count; i++) {
        if (!wn_spend(search->run, 2)) return false;
        wn_label wall = walls.items[i];
        wn_key best = wn_table_get(&search->from_start, wn_index(search, wall.cell));
        walls.items[kept] = wall;
        kept += wn_key_equal(wall.key, best);
    }
    walls.count = kept;
    sweep->walls = walls;
    return true;
}

static bool tidy_trail(wn_search *search, wn_sweep *sweep) {
    const wn_roots roots[] = {WN_ROOTS(wn_label, sweep->walls.items, sweep->walls.count),
                              WN_ROOTS(wn_label, sweep->finds.items, sweep->finds.count)};
    size_t room = search->from_start.used * WN_PAGE_KEYS / 4;
    return wn_trail_tidy(search->run, &sweep->trail, roots, room, sweep->max_breaks / 2);
}

bool wn_sweep_run(wn_search *search, wn_sweep *sweep, wn_key limit, int64_t max_breaks) {
    const wend_map *map = search->map;
    wn_run *run = search->run;
    sweep->finds.count = sweep->walls.count = sweep->next_walls.count = 0;
    sweep->max_breaks = max_breaks;
    sweep->limit = limit;
    wn_trail_restart(&sweep->trail, (uint32_t)map->cols);
    if (!wn_guide_extend(search, limit) || !wn_reset_cells(search, &search->from_start))
        return false;
    wn_label start = {.cell = search->leg.start};
    wn_key *slot =
        wn_table_slot(&search->from_start, run, search->heap, wn_index(search, start.cell));
    if (!slot || !add_label(run, &sweep->walls, start)) return false;
    *slot = start.key;
    for (sweep->layer = 0;; sweep->layer++) {
        if (!run_layer(search, sweep) || !take_next_walls(search, sweep)) return false;
        if (!sweep->walls.count) return true;
        if (!tidy_trail(search, sweep)) return false;
        sweep->limit.high -= search->price; /* a wall passed the test, so this is not negative */
    }
}

void wn_sweep_release(wn_search *search, wn_sweep *sweep) {
    wn_release(search->run, sweep->finds.items);
    wn_release(search->run, sweep->trail.waypoints.items);
    wn_release(search->run, sweep->walls.items);
    wn_release(search->run, sweep->next_walls.items);
}
