/* Finds the pillars that a route may need.
 *
 * A pillar is plain if it is a wall, no end of the route is at it or beside it, and each of its
 * corners has an open site between two links that are not solid. A corner may also be solid, if one
 * of its links is, as at the edge of the map.
 *
 *       s m t        A route that turns at a plain pillar p does better through the site in that
 *       a p b        corner. And s m t b has as many moves as s a p b, and no more breaks. So the
 *       . . .        best route with the fewest plain pillars comes to each straight from a pillar,
 *                    and goes straight on to another.
 *
 * That leaves the lines of plain pillars between two that are not plain. Each pillar of a line is a
 * break, so only lines within the budget are needed. */
#include "grid/directions.h"
#include "shortest/plain/maze/lattice.h"

typedef struct planes {
    const uint64_t *open;
    const uint64_t *wall;
} planes;

WN_INLINE uint64_t beside(const uint64_t *word, bool right) {
    return right ? wn_to_right(word) : wn_to_left(word);
}

/* The pillars of word `w` that have a plain corner on this side of the row at `w + down`. */
WN_INLINE uint64_t plain_corners(planes row, int64_t w, int64_t down, bool right) {
    uint64_t both_links = (row.open[w + down] | row.wall[w + down]) &
                          (beside(row.open + w, right) | beside(row.wall + w, right));
    return ~(both_links ^ beside(row.open + w + down, right)) & ~beside(row.wall + w + down, right);
}

static void mark_odd_pillars(const wend_map *map, wn_lattice lattice, int64_t row_index,
                             uint64_t *restrict marks) {
    const int64_t stride = map->stride;
    const planes row = {map->open + row_index * stride, map->wall + row_index * stride};
    const uint64_t pillars = wn_every_other_column(lattice.origin.col + 1);
    const uint64_t may_be_plain = lattice.fits ? UINT64_MAX : 0;
    for (int64_t w = 0; w < stride; w++) {
        uint64_t plain = may_be_plain & plain_corners(row, w, -stride, false) &
                         plain_corners(row, w, -stride, true) &
                         plain_corners(row, w, stride, false) & plain_corners(row, w, stride, true);
        marks[w] = pillars & (row.open[w] | (row.wall[w] & ~plain));
    }
}

static bool can_enter(const wend_map *map, wend_cell cell) {
    return wn_is_within(map, cell, 0) && (wn_is_open(map, cell) || wn_is_wall(map, cell));
}

static void mark_around_end(const wend_map *map, wn_lattice lattice, wend_cell end,
                            uint64_t *marks) {
    for (int side = 0; side <= WN_SIDES; side++) {
        wend_cell cell = wn_toward(end, 2 * side, side < WN_SIDES);
        bool is_pillar = (cell.row ^ lattice.origin.row) & (cell.col ^ lattice.origin.col) & 1;
        if (is_pillar && can_enter(map, cell)) wn_set_bit(marks, wn_place(map, cell));
    }
}

/* Lists the plain pillars from a marked one to the next on this side, if they are few enough. */
static bool list_line(const wn_plain *search, const uint64_t *marks, wend_cell from, int side,
                      wn_cells *lines) {
    size_t before = lines->count;
    for (int64_t left = search->max_breaks; left >= 0 && wn_spend(search->run, 2); left--) {
        from = wn_toward(from, 2 * side, 2);
        if (!can_enter(search->map, from)) break;
        if (wn_bit(marks, wn_place(search->map, from))) return true;
        if (!WN_APPEND(search->run, lines, from)) break;
    }
    lines->count = before;
    return !wn_stopped(search->run);
}

static bool mark_lines(const wn_plain *search, int32_t first_row, uint64_t *marks) {
    const wend_map *map = search->map;
    wn_cells lines = {0};
    for (int32_t row = first_row; row < map->rows; row += 2) {
        if (!wn_spend(search->run, (uint64_t)map->stride / 4 + 1)) return false;
        for (int32_t w = 0; w < map->stride; w++)
            for (uint64_t marked = marks[row * map->stride + w]; marked; marked &= marked - 1) {
                wend_cell cell = {row, 64 * w + wn_lowest_bit(marked)};
                if (!list_line(search, marks, cell, 0, &lines) ||
                    !list_line(search, marks, cell, 1, &lines))
                    return false;
            }
    }
    for (size_t i = 0; i < lines.count && wn_spend(search->run, 1); i++)
        wn_set_bit(marks, wn_place(map, lines.items[i]));
    wn_release(search->run, lines.items);
    return !wn_stopped(search->run);
}

const uint64_t *wn_needed_pillars(const wn_plain *search, wn_lattice lattice) {
    const wend_map *map = search->map;
    uint64_t *marks = wn_take_zeroed(search->run, (size_t)((map->rows + 2) * map->stride + 2), 8);
    if (!marks) return NULL;
    marks += map->stride + 1;
    int32_t first_row = !lattice.origin.row;
    for (int64_t row = first_row; row < map->rows; row += 2) {
        if (!wn_spend(search->run, (uint64_t)map->stride)) return NULL;
        mark_odd_pillars(map, lattice, row, marks + row * map->stride);
    }
    mark_around_end(map, lattice, search->start, marks);
    mark_around_end(map, lattice, search->goal, marks);
    return !lattice.fits || mark_lines(search, first_row, marks) ? marks : NULL;
}
