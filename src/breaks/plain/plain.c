/* Breadth-first search in which a cell is entered again only with fewer breaks. */
#include "breaks/plain.h"

typedef struct label {
    int64_t place;
    size_t parent;
    int64_t breaks;
} label;

static bool is_goal(const wend_map *map, int64_t place, const wend_cell *goals, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (wn_place(map, goals[i]) == place) return true;
    return false;
}

int64_t wn_fewest_breaks(wn_run *run, const wend_map *map, wend_cell start, const wend_cell *goals,
                         size_t goal_count) {
    const int64_t steps[] = {1, -1, wn_row_bits(map), -wn_row_bits(map)};
    size_t cells = (size_t)map->rows * (size_t)map->cols;
    uint64_t *seen = wn_take_zeroed(run, (size_t)(map->rows * map->stride), sizeof *seen);
    int64_t *lists[] = {wn_take(run, cells, sizeof(int64_t)), wn_take(run, cells, sizeof(int64_t))};
    if (wn_stopped(run)) return WEND_NONE;
    size_t counts[] = {1, 0};
    lists[0][0] = wn_place(map, start);
    wn_set_bit(seen, lists[0][0]);
    for (int64_t breaks = 0; counts[breaks % 2]; breaks++)
        while (counts[breaks % 2]) {
            int64_t place = lists[breaks % 2][--counts[breaks % 2]];
            if (!wn_spend(run, 4)) return WEND_NONE;
            if (is_goal(map, place, goals, goal_count)) return breaks;
            for (int d = 0; d < 4; d++) {
                int64_t to = place + steps[d];
                bool wall = wn_bit(map->wall, to);
                if (!(wall || wn_bit(map->open, to)) || wn_bit(seen, to)) continue;
                wn_set_bit(seen, to);
                lists[(breaks + wall) % 2][counts[(breaks + wall) % 2]++] = to;
            }
        }
    return WEND_NONE;
}

static int64_t search(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                      int64_t max_breaks, label **all, size_t *last) {
    const int64_t steps[] = {1, -1, wn_row_bits(map), -wn_row_bits(map)};
    uint32_t *fewest = wn_take_zeroed(run, (size_t)(map->rows * wn_row_bits(map)), sizeof *fewest);
    size_t capacity = 0;
    size_t count = 1;
    label *labels = wn_grow(run, NULL, &capacity, 1, sizeof *labels);
    if (!fewest || !labels) return WEND_NONE;
    labels[0] = (label){wn_place(map, start), 0, 0};
    fewest[labels[0].place] = 1;
    size_t level_end = 1;
    int64_t moves = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == level_end) moves++, level_end = count;
        label here = labels[i];
        if (here.breaks + 1 > fewest[here.place] && here.place == wn_place(map, goal)) continue;
        *all = labels, *last = i;
        if (here.place == wn_place(map, goal)) return moves;
        labels = wn_grow(run, labels, &capacity, count + 4, sizeof *labels);
        if (!labels || !wn_spend(run, 4)) return WEND_NONE;
        for (int d = 0; d < 4; d++) {
            int64_t to = here.place + steps[d];
            int64_t breaks = here.breaks + wn_bit(map->wall, to);
            if (!(wn_bit(map->wall, to) || wn_bit(map->open, to)) || breaks > max_breaks) continue;
            if (fewest[to] && fewest[to] <= breaks + 1) continue;
            fewest[to] = (uint32_t)breaks + 1;
            labels[count++] = (label){to, i, breaks};
        }
        for (size_t j = wn_max(level_end, count - wn_min(count, 4)); j < count; j++)
            if (labels[j].place == wn_place(map, goal) && j >= level_end) {
                /* Finish this level's arrivals at the goal, and take the best. */
                label best = labels[j];
                for (size_t k = i + 1; k < level_end; k++)
                    if (wn_manhattan(wn_cell_at(map, labels[k].place), goal) == 1 &&
                        labels[k].breaks < labels[best.parent].breaks)
                        best.parent = k;
                labels[j] = best;
                *all = labels, *last = j;
                return moves + 1;
            }
    }
    return WEND_NONE;
}

int64_t wn_fewest_moves(wn_run *run, const wend_map *map, wend_cell start, wend_cell goal,
                        int64_t max_breaks) {
    label *labels = NULL;
    size_t last = 0;
    return search(run, map, start, goal, max_breaks, &labels, &last);
}

void wn_shortest_plain(const wn_task *task) {
    const wend_query *query = task->query;
    label *labels = NULL;
    size_t last = 0;
    int64_t moves = search(task->run, task->map, query->start, query->goals.items[0],
                           query->max_breaks, &labels, &last);
    if (moves == WEND_NONE) {
        int64_t needed =
            wn_fewest_breaks(task->run, task->map, query->start, query->goals.items, 1);
        if (!wn_stopped(task->run)) wn_answer_out_of_reach(task->answer, needed);
        return;
    }
    wend_route *route = wn_route_begin(task->answer, task->run, moves);
    if (!route) return;
    for (int64_t i = moves; i >= 0; i--, last = labels[last].parent)
        route->cells[i] = wn_cell_at(task->map, labels[last].place);
    if (!wn_route_finish(task->answer, task->run, task->map, route)) return;
    task->answer->route = route;
    task->answer->verdict = WEND_YES;
}
