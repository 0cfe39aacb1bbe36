/* Breadth-first search on 512 cells at a time.
 *
 * After t steps, layer k holds the cells that a walk reaches in at most t moves with at most k
 * breaks. A step adds to each layer the open cells next to it, and to the layer above it the walls.
 * So the first step that puts the goal in the top layer gives the fewest moves, and the lowest
 * layer that then holds it gives the fewest breaks. Such a walk repeats no cell, or it could be
 * shortened.
 *
 * Only a layer of a tile that has just gained cells, or lies next to some, can gain more: those are
 * the fronts. A tile is also passed over once the goal is too far from it to be reached within the
 * bound, which loses no route that keeps the bound. Time is one step of a few nanoseconds for each
 * front, at worst one a cell and layer; memory is one bit a cell and layer, or three with a route.
 */
#include "breaks/plain/kernels.h"
#include "breaks/plain/search.h"

static wn_outcome spread(const wn_plain *search, wn_fronts *fronts) {
    void (*step_wave)(wn_fronts *) = WN_BY_LEVEL(search->run->cpu, wn_step_wave);
    const wn_half *top =
        &fronts->goal_tile->state[search->max_breaks * fronts->layer_halves + WN_REACHED];
    size_t most_tiles = search->most_bytes / fronts->tiles.tile_bytes;
    while (wn_spend(search->run, fronts->count) && fronts->tiles.count <= most_tiles) {
        if (wn_halves_have(top, search->goal)) return WN_FOUND;
        if (fronts->moves >= fronts->most_moves) return WN_NOT_THAT_SHORT;
        if (!fronts->count) return fronts->cut_short ? WN_NOT_THAT_SHORT : WN_NO_ROUTE;
        fronts->moves++;
        fronts->colour ^= 1;
        step_wave(fronts);
        wn_end_step(fronts);
    }
    return WN_DECLINED;
}

/* The layer that entered a wall is the one below the layer that holds it. */
static bool trace(const wn_plain *search, const wn_tile *tile, wend_route *route) {
    wend_cell cell = search->goal;
    int64_t layer = 0;
    while (!wn_halves_have(&tile->state[layer * WN_LAYER_WITH_ROUTE + WN_REACHED], cell)) layer++;
    for (int64_t i = route->moves; i > 0; i--) {
        if (!wn_spend(search->run, 2)) return false;
        route->cells[i] = cell;
        layer -= wn_halves_have(tile->wall, cell);
        const wn_half *halves = &tile->state[layer * WN_LAYER_WITH_ROUTE];
        int32_t along_row = wn_halves_have(halves + WN_ALONG_ROW, cell);
        int32_t left_or_pair = wn_halves_have(halves + WN_FROM_LEFT_OR_PAIR, cell);
        /* The pair of an odd row is above it. */
        int32_t back = along_row ? left_or_pair : left_or_pair == (cell.row & 1);
        int32_t step = 1 - 2 * back;
        wend_cell to = {cell.row + step * !along_row, cell.col + step * along_row};
        if (((to.row ^ cell.row) | (to.col ^ cell.col)) >= WN_TILE_SIDE)
            tile = wn_tile_beside(tile, (along_row ? WN_RIGHT : WN_BELOW) - back);
        cell = to;
    }
    route->cells[0] = cell;
    return wn_route_finish(search->answer, search->run, search->map, route);
}

wn_outcome wn_search_wave(wn_plain *search, int64_t most_moves) {
    wn_fronts fronts;
    if (!wn_fronts_begin(&fronts, search, most_moves)) return WN_DECLINED;
    wn_outcome outcome = spread(search, &fronts);
    if (outcome != WN_FOUND) return outcome;
    search->moves = fronts.moves;
    if (!search->answer) return WN_FOUND;
    search->route = wn_route_begin(search->answer, search->run, search->moves);
    return search->route && trace(search, fronts.goal_tile, search->route) ? WN_FOUND : WN_DECLINED;
}
