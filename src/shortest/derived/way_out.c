/* The ways out of the clearance, by breadth-first search.
 *
 * The search goes through the clearance from the start, and ends with the first layer that has an
 * open cell beside it. Then it goes back through its queue. A cell lies on a shortest way if it is
 * beside an open cell, or beside a cell of the next layer that lies on one. With four moves, the
 * neighbours of a cell are in the layers just before and after its own. So on the way back, a
 * neighbour that is marked already is in the next layer.
 *
 * It takes time in proportion to the cells that it visits. */
#include "grid/clearance.h"
#include "grid/directions.h"
#include "shortest/derived/changes.h"

/* Whether the cell has a neighbour on the map that is set in the plane. */
static bool is_beside(const wend_map *map, const uint64_t *plane, wend_cell cell) {
    for (int side = 0; side < WN_SIDES; side++) {
        wend_cell next = wn_toward(cell, 2 * side, 1);
        if (wn_is_within(map, next, 0) && wn_bit(plane, wn_place(map, next))) return true;
    }
    return false;
}

/* Queues a cell of the clearance, once. False means that the run has stopped. */
static bool visit(wn_derived *derived, const wend_map *given, wend_cell cell) {
    if (!wn_is_within(given, cell, 0) || !wn_is_in_clearance(given, cell) ||
        wn_bit(derived->blocked.items, wn_place(given, cell)))
        return true;
    if (!WN_RESERVE_IN(derived->run, derived->heap, &derived->queue, 1)) return false;
    derived->queue.items[derived->queue.count++] = cell;
    wn_set_bit(derived->blocked.items, wn_place(given, cell));
    return true;
}

/* Returns whether it came to an open cell. */
static bool search_outward(wn_derived *derived, const wend_map *given, wend_cell start) {
    wn_cells *queue = &derived->queue;
    queue->count = 0;
    if (!visit(derived, given, start)) return false;
    for (size_t first = 0, end = 1; first < end; first = end, end = queue->count) {
        for (size_t i = first; i < end; i++)
            if (is_beside(given, given->open, queue->items[i])) return true;
        for (size_t i = first; i < end; i++)
            for (int side = 0; side < WN_SIDES; side++)
                if (!wn_spend(derived->run, 2) ||
                    !visit(derived, given, wn_toward(queue->items[i], 2 * side, 1)))
                    return false;
    }
    return false;
}

static void clear_marks(wn_derived *derived) {
    for (size_t i = 0; i < derived->queue.count && wn_spend(derived->run, 1); i++)
        wn_clear_bit(derived->blocked.items, wn_place(&derived->map, derived->queue.items[i]));
}

bool wn_open_way_out(wn_derived *derived, const wend_map *given, wend_cell start) {
    WN_ASSERT(wn_is_in_clearance(given, start));
    if (!search_outward(derived, given, start)) return false;
    clear_marks(derived);
    uint64_t *on_way = derived->blocked.items;
    for (size_t i = derived->queue.count; i-- > 0 && wn_spend(derived->run, 8);) {
        wend_cell cell = derived->queue.items[i];
        if (!is_beside(given, given->open, cell) && !is_beside(given, on_way, cell)) continue;
        int64_t place = wn_place(given, cell);
        wn_set_bit(on_way, place);
        wn_set_bit(derived->map.open, place);
        wn_clear_bit(derived->map.wall, place);
    }
    clear_marks(derived);
    return true;
}
