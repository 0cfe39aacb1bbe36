/* A depth-first search that never enters a cell again, not even after backing out of it. Its stack
 * is a route, which on most maps comes to hold over half of the cells. It works on the map itself,
 * so it needs no region, and takes linear time. */
#include "exact/general/general.h"

typedef struct diver {
    wn_run *run;
    const wend_map *map;
    uint64_t *entered; /* laid out as the map's planes are */
    wend_cell *cells;
} diver;

WN_INLINE bool enter(const diver *d, wend_cell cell) {
    const int64_t place = wn_place(d->map, cell);
    if (!wn_bit(d->map->open, place) || wn_bit(d->entered, place)) return false;
    wn_set_bit(d->entered, place);
    return true;
}

WN_INLINE bool step(const diver *d, int64_t moves, int side) {
    const wend_cell from = d->cells[moves], to = wn_toward(from, 2 * side, 1);
    if (wn_has_thin_wall(d->map, from, side) || !enter(d, to)) return false;
    d->cells[moves + 1] = to;
    return true;
}

/* Going up first and down last, it winds along the rows and leaves few cells behind. */
static bool dive_from(const diver *d, wend_cell first, int64_t wanted) {
    if (!enter(d, first)) return false;
    d->cells[0] = first;
    int64_t moves = 0;
    while (moves >= 0 && moves < wanted && wn_spend(d->run, 2))
        moves += step(d, moves, 3) || step(d, moves, 2) || step(d, moves, 0) || step(d, moves, 1)
                     ? 1
                     : -1;
    return moves == wanted;
}

bool wn_dive(wn_run *run, const wend_map *map, const wend_cell *first, int64_t moves,
             wend_cell *cells) {
    const diver d = {run, map, wn_take_zeroed(run, wn_plane_words(map), sizeof(uint64_t)), cells};
    if (!d.entered) return false;
    bool is_found = first && dive_from(&d, *first, moves);
    for (size_t i = 0; !first && !is_found && i < wn_plane_words(map) && wn_spend(run, 1); i++)
        while (!is_found && map->open[i] & ~d.entered[i] && !wn_stopped(run)) {
            const int64_t place = (int64_t)i * 64 + wn_lowest_bit(map->open[i] & ~d.entered[i]);
            is_found = dive_from(&d, wn_cell_at(map, place), moves);
        }
    wn_release(run, d.entered);
    return is_found;
}
