/* Finds what a cell sees. It walks each diagonal, and from each cell of it scans along a row and a
 * column, 64 cells a step. A scan goes no further than the one before it, which keeps the whole
 * parallelogram between the cell and a corner clear. */
#include "shortest/octile/corners.h"

typedef struct looker {
    wn_corners *corners;
    wn_run *run;
    wn_view *view;
} looker;

/* How many plain cells (open, and no corners) follow in a straight heading. It may stop counting at
 * `enough`. */
WN_INLINE int32_t plain_cells(const looker *l, wend_cell from, int heading, int32_t enough) {
    const int axis = heading >> 1 & 1;
    int32_t count = 0;
    do {
        wend_cell at = wn_toward(from, heading, count + 1);
        const wn_corner_tile *tile = wn_corner_tile_at(l->corners, l->run, at);
        int along = (axis ? at.row : at.col) & 63;
        uint64_t stops = ~tile->plain[axis][(axis ? at.col : at.row) & 63];
        if ((heading & 7) < WN_HEADING_WEST) {
            if (stops >> along) return count + wn_lowest_bit(stops >> along);
            count += 64 - along;
        } else {
            if (stops << (63 - along)) return count + 63 - wn_highest_bit(stops << (63 - along));
            count += along + 1;
        }
    } while (count < enough);
    return count;
}

/* Notes the cell at which a line stopped, if it is a corner. */
WN_INLINE void notice(const looker *l, wend_cell cell, unsigned headings) {
    const wn_corner_tile *tile = wn_corner_tile_at(l->corners, l->run, cell);
    if (!wn_is_corner(tile, cell)) return;
    (void)WN_APPEND(l->run, l->view, (wn_sight){wn_corner_number(tile, cell), headings});
}

/* Looks along at most `most` cells, and returns how many of them were plain. */
WN_INLINE int32_t look_straight(const looker *l, wend_cell from, int heading, int32_t most,
                                unsigned headings) {
    if (!most) return 0;
    int32_t count = plain_cells(l, from, heading, most);
    if (count >= most) return most;
    notice(l, wn_toward(from, heading, count + 1), headings | wn_heading_set(heading));
    return count;
}

WN_INLINE void look_diagonally(const looker *l, wend_cell at, int heading, const int32_t *plain) {
    const wend_map *map = l->corners->map;
    const unsigned headings = wn_heading_set(heading);
    int32_t left = plain[heading / 2];
    int32_t right = plain[(heading / 2 + 1) % 4];
    for (int32_t steps = 0; steps < l->view->range; steps++) {
        wend_cell next = wn_toward(at, heading, 1);
        if (!wn_can_step(map, at, next)) return;
        at = next;
        if (wn_is_corner(wn_corner_tile_at(l->corners, l->run, at), at)) {
            notice(l, at, headings);
            return;
        }
        if (!wn_spend(l->run, 4 + (uint32_t)(left / 64 + right / 64))) return;
        left = look_straight(l, at, heading - 1, left, headings);
        right = look_straight(l, at, heading + 1, right, headings);
    }
    l->view->cut = true;
}

bool wn_look_around(wn_corners *corners, wn_run *run, wend_cell from, unsigned headings,
                    wn_view *view) {
    WN_ASSERT(wn_is_open(corners->map, from));
    const looker l = {corners, run, view};
    int32_t plain[4];
    /* Unrolled, each heading gets code of its own. */
#pragma GCC unroll 4
    for (int heading = 0; heading < 8; heading += 2) {
        int32_t most = headings >> heading & 1 ? view->range : 0;
        plain[heading / 2] = look_straight(&l, from, heading, most, 0);
        view->cut |= plain[heading / 2] == view->range;
    }
#pragma GCC unroll 4
    for (int heading = 1; heading < 8; heading += 2)
        if (headings >> heading & 1) look_diagonally(&l, from, heading, plain);
    return wn_spend(run, 16);
}
