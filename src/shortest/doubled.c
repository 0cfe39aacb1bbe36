/* Lets the tuned engines answer on a map with thin walls, by doubling it. Room r,c becomes cell
 * 2r,2c. The cell between two rooms is a wall if they have a thin one, and else open. The cells
 * between those are solid:
 *
 *     a | b        a # b
 *        ---       . % #
 *     c   d        c . d
 *
 * So a route that leaves a room can only go straight on into the next. The routes between two rooms
 * are therefore just those of the given map, with twice the moves and the same breaks. The doubled
 * map takes a byte a room, and one quick pass. */
#include "shortest/engines.h"

bool wn_can_double(const wn_task *task) {
    const wend_map *map = task->map;
    const wend_query *query = task->query;
    return map->thin_wall_count && !map->costly_cells && query->diagonal == WEND_DIAGONAL_NEVER &&
           query->break_cost == 0 && !query->nearest && wn_query_keeps_to(query, WN_TUNED_RULES) &&
           (int64_t)map->rows * map->cols <= WEND_MAX_CELLS / 4;
}

/* Moves bit i of a word's lower or upper half to bit 2i. */
static uint64_t spread(uint64_t word, int64_t half) {
    uint64_t bits = word >> 32 * half & UINT32_MAX;
    bits = (bits | bits << 16) & UINT64_C(0x0000ffff0000ffff);
    bits = (bits | bits << 8) & UINT64_C(0x00ff00ff00ff00ff);
    bits = (bits | bits << 4) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

/* Its planes are scratch memory. False means that the run has stopped. */
static bool double_map(wn_run *run, const wend_map *map, wend_map *doubled) {
    *doubled = (wend_map){.rows = 2 * map->rows - 1, .cols = 2 * map->cols - 1, .least_cost = 1};
    doubled->stride = doubled->cols / 64 + 1;
    uint64_t *block =
        wn_take_zeroed(run, wn_words_for_planes(doubled, doubled->rows), sizeof *block);
    if (!block) return false;
    wn_lay_planes(doubled, doubled->rows, block);
    for (int64_t row = 0; row < map->rows; row++)
        for (int64_t at = 0; at < doubled->stride; at++) {
            if (!wn_spend(run, 4)) return false;
            int64_t from = row * map->stride + at / 2, to = 2 * row * doubled->stride + at;
            uint64_t inside = wn_low_bits(doubled->cols - 64 * at);
            uint64_t right = spread(map->thin_walls[0][from], at % 2) << 1;
            uint64_t below = spread(map->thin_walls[1][from], at % 2),
                     rooms = spread(UINT64_MAX, 0);
            doubled->open[to] = spread(map->open[from], at % 2) | (~rooms & ~right & inside);
            doubled->wall[to] = spread(map->wall[from], at % 2) | right;
            if (row + 1 == map->rows) continue;
            doubled->open[to + doubled->stride] = rooms & ~below & inside;
            doubled->wall[to + doubled->stride] = below;
        }
    WN_ASSERT(wn_map_is_valid(doubled));
    return true;
}

static wend_cell twice(wend_cell room) { return (wend_cell){2 * room.row, 2 * room.col}; }
static wend_cell half(wend_cell cell) { return (wend_cell){cell.row / 2, cell.col / 2}; }

/* A route of the doubled map as one of the task's. NULL means that the run has stopped. */
static wend_route *halve(const wn_task *task, const wend_route *found) {
    WN_ASSERT(found->moves % 2 == 0);
    if (!found->cells)
        return wn_route_of_numbers(task->answer, task->run, task->map, found->moves / 2,
                                   found->breaks, half(wend_route_end(found)));
    wend_route *route = wn_route_begin(task->answer, task->run, found->moves / 2);
    if (!route) return NULL;
    for (int64_t i = 0; i <= route->moves; i++) {
        if (!wn_spend_on_route(task->run, i)) return NULL;
        route->cells[i] = half(found->cells[2 * i]);
    }
    return wn_route_finish(task->answer, task->run, task->map, route) ? route : NULL;
}

static void take_over(const wn_task *task, const wend_answer *found) {
    wend_answer *answer = task->answer;
    if (found->route && !(answer->route = halve(task, found->route))) return;
    for (size_t i = 0; i < found->options.count; i++)
        if (!wn_answer_add_option(answer, task->run, halve(task, found->options.items[i]))) return;
    answer->verdict = found->verdict;
    answer->breaks_needed = found->breaks_needed;
    if (found->verdict == WEND_NO)
        wn_answer_explain(answer, found->reason, "%s", found->reason_text);
}

void wn_solve_doubled(const wn_task *task, void (*solve)(const wn_task *task)) {
    WN_ASSERT(wn_can_double(task));
    wn_run *run = task->run;
    uint64_t mark = wn_heap_mark(&run->scratch);
    wend_query query = *task->query;
    wend_map doubled;
    query.start = twice(query.start);
    query.goals.items = wn_take(run, query.goals.count, sizeof *query.goals.items);
    if (!query.goals.items || !double_map(run, task->map, &doubled)) return;
    for (size_t i = 0; i < query.goals.count; i++)
        query.goals.items[i] = twice(task->query->goals.items[i]);
    wend_answer *found =
        wn_answer_make(wn_heap_make(&run->scratch.allocator, run->scratch.meter), &query);
    if (!wn_run_require(run, &run->scratch, found)) return;
    solve(&(wn_task){&doubled, &found->query, found, run, task->keep, NULL});
    wn_heap_rewind(&run->scratch, mark);
    if (!wn_stopped(run)) take_over(task, found);
    wend_answer_destroy(found);
}
