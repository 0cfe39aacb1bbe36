#include "support/fewest_moves.h"

typedef struct visit {
    wend_cell cell;
    int32_t breaks;
    int32_t moves;
} visit;

truth fewest_moves(const puzzle *p) {
    int32_t max_breaks = p->max_breaks;
    size_t cols = (size_t)wend_map_cols(p->map);
    size_t cells = (size_t)wend_map_rows(p->map) * cols;
    bool *seen = calloc(cells, (size_t)max_breaks + 1);
    visit *queue = malloc((cells * ((size_t)max_breaks + 1) + 1) * sizeof *queue);
    require(seen && queue);
    truth best = {WEND_NONE, WEND_NONE};
    size_t count = 0;
    queue[count++] = (visit){p->start, 0, 0};
    for (size_t i = 0; i < count && (best.moves < 0 || queue[i].moves == best.moves); i++) {
        visit at = queue[i];
        bool arrived = at.cell.row == p->goal.row && at.cell.col == p->goal.col;
        if (arrived && (best.moves < 0 || at.breaks < best.breaks))
            best = (truth){at.moves, at.breaks};
        for (int d = 0; d < 4; d++) {
            wend_cell to = {at.cell.row + (d == 0) - (d == 1), at.cell.col + (d == 2) - (d == 3)};
            wend_kind kind = wend_map_kind(p->map, to);
            int32_t breaks = at.breaks + (kind == WEND_WALL);
            if (kind == WEND_SOLID || breaks > max_breaks) continue;
            bool *mark = &seen[breaks * cells + to.row * cols + to.col];
            if (!*mark) queue[count++] = (visit){to, breaks, at.moves + 1};
            *mark = true;
        }
    }
    free(seen);
    free(queue);
    return best;
}

wend_query *query_for(const puzzle *p) {
    wend_query *query = query_of(WEND_SHORTEST, p->start, p->goal);
    assert_ok(wend_query_set_max_breaks(query, p->max_breaks, NULL));
    return query;
}

void assert_best_route(const puzzle *p, const wend_query *query, const wend_route *route,
                       truth best) {
    require(route);
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    wend_check *check = NULL;
    assert_ok(wend_check_route(NULL, p->map, query, cells, count, &check, NULL));
    assert_int_equal(wend_check_fault(check), WEND_FAULT_NONE);
    assert_int_equal(wend_check_moves(check), best.moves);
    assert_int_equal(wend_check_breaks(check), best.breaks);
    wend_check_destroy(check);
}

wend_map *random_maze(wn_random *random, int32_t rows, int32_t cols, int32_t wall_percent) {
    wend_map *map = random_map(random, 2 * rows, 2 * cols, wall_percent, 0);
    wend_cell *trail = calloc((size_t)rows * (size_t)cols + 1, sizeof *trail);
    bool *visited = calloc((size_t)rows, (size_t)cols);
    require(trail && visited);
    for (int32_t depth = 0; depth >= 0;) {
        wend_cell room = trail[depth];
        visited[room.row * cols + room.col] = true;
        fill_clipped(map, (wend_cell){2 * room.row, 2 * room.col}, 1, 1, WEND_OPEN);
        int32_t first = wn_random_below(random, 4);
        int32_t step = -1;
        for (int32_t turn = first; turn < first + 4 && step < 0; turn++) {
            int32_t d = turn % 4;
            wend_cell to = {room.row + (d == 0) - (d == 1), room.col + (d == 2) - (d == 3)};
            if (to.row < 0 || to.col < 0 || to.row >= rows || to.col >= cols) continue;
            if (visited[to.row * cols + to.col]) continue;
            fill_clipped(map, (wend_cell){room.row + to.row, room.col + to.col}, 1, 1, WEND_OPEN);
            trail[depth + 1] = to;
            step = 1;
        }
        depth += step;
    }
    free(trail);
    free(visited);
    return map;
}
