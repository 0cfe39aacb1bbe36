/* Follows a line through the cells that it crosses, in whole numbers.
 *
 * A line over a rows and b columns is given 2ab ticks. It begins at a centre, so it leaves a column
 * at ticks a, 3a, 5a... and a row at ticks b, 3b, 5b... Where both fall on one tick it goes through
 * a corner, and touches the two cells beside that. With a = 1 and b = 3 there are 6 ticks:
 *
 *     +---+---+---+---+
 *     | 1 | 2 | 0 |   |     the ticks within each cell
 *     +---+---+---+---+
 *     |   | 0 | 2 | 1 |
 *     +---+---+---+---+ */
#include "shortest/waypoints/line.h"

static double length_of(const wn_line_rules *rules, wend_cell from, wend_cell to) {
    double rows = fabs((double)to.row - from.row), cols = fabs((double)to.col - from.col);
    double length = sqrt(rows * rows + cols * cols);
    double by_moves = fabs(rows - cols) + (rows < cols ? rows : cols) * rules->diagonal_cost;
    return by_moves < length ? by_moves : length;
}

static bool has_clear_ends(const wn_line_rules *rules, wend_cell from, wend_cell to) {
    const wend_map *map = rules->map;
    return !wn_same_cell(from, to) && wn_is_open(map, from) && wn_is_open(map, to) &&
           !(rules->arrows && wn_bit(rules->arrows, wn_place(map, from)));
}

static bool is_passable(const wn_line_rules *rules, int32_t row, int32_t col) {
    return wn_bit(rules->passable, wn_place(rules->map, (wend_cell){row, col}));
}

/* Whether a line meets a thin wall on its way to the next cell. Through a corner, it meets all four
 * sides that end there. */
static bool meets_thin_wall(const wend_map *map, wend_cell at, wend_cell next) {
    wend_cell beside = {at.row, next.col}, below = {next.row, at.col};
    return wend_map_has_thin_wall(map, at, beside) || wend_map_has_thin_wall(map, at, below) ||
           wend_map_has_thin_wall(map, beside, next) || wend_map_has_thin_wall(map, below, next);
}

double wn_line_cost(const wn_line_rules *rules, wend_cell from, wend_cell to, double limit) {
    const wend_map *map = rules->map;
    double length = length_of(rules, from, to);
    if (length * map->least_cost > limit || !has_clear_ends(rules, from, to)) return INFINITY;

    /* A line within one row never leaves it, and so on. */
    int64_t rows = wn_abs(to.row - from.row), cols = wn_abs(to.col - from.col);
    int64_t per_col = 2 * wn_max(rows, 1), per_row = 2 * wn_max(cols, 1);
    int64_t ticks = per_col * per_row / 2;
    int64_t leaves_col = cols ? per_col / 2 : ticks, leaves_row = rows ? per_row / 2 : ticks;
    int32_t down = to.row > from.row ? 1 : -1, right = to.col > from.col ? 1 : -1;

    /* Ticks times what each cell costs beyond the least, so that a dear line is given up early. The
     * first and the last cell have as many ticks as each other. */
    double room = length > 0 ? (limit / length - map->least_cost) * (double)ticks : INFINITY;
    int64_t tick = wn_min(leaves_col, leaves_row);
    double excess = 2 * (double)tick * (wn_real_cost(map, to) - map->least_cost);
    for (wend_cell at = from; excess <= room && wn_spend(rules->run, 1);) {
        bool changes_col = leaves_col == tick, changes_row = leaves_row == tick;
        if (changes_col && changes_row &&
            !(is_passable(rules, at.row + down, at.col) &&
              is_passable(rules, at.row, at.col + right)))
            break;
        wend_cell left = at;
        if (changes_col) at.col += right, leaves_col += per_col;
        if (changes_row) at.row += down, leaves_row += per_row;
        if (map->thin_wall_count && meets_thin_wall(map, left, at)) break;
        if (wn_same_cell(at, to)) return length * (map->least_cost + excess / (double)ticks);
        if (!is_passable(rules, at.row, at.col)) break;
        int64_t entered = tick;
        tick = wn_min(leaves_col, leaves_row);
        excess += (double)(tick - entered) * (wn_real_cost(map, at) - map->least_cost);
    }
    return INFINITY;
}
