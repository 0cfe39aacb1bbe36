#include "contest/inputs/generate.h"

#include "grid/map.h"

static int32_t clamp(int64_t value, wn_range range) {
    return (int32_t)wn_max(range.least, wn_min(value, range.most));
}

static int32_t square_root(int64_t number) {
    int64_t root = 1;
    while ((root + 1) * (root + 1) <= number) root++;
    return (int32_t)root;
}

wn_size wn_pick_size(const wn_judge *judge, int64_t most_cells, wn_random *random) {
    int32_t cells = clamp(most_cells, judge->cells);
    int32_t side = clamp(square_root(cells), judge->side);
    if (wn_judge_is_square(judge)) return (wn_size){side, side};
    /* The larger of two draws, as a single row can show few mistakes. */
    int32_t first = wn_random_between(random, judge->side.least, side);
    int32_t second = wn_random_between(random, judge->side.least, side);
    int32_t shorter = (int32_t)wn_max(first, second);
    int32_t longer = clamp(cells / shorter, judge->side);
    return wn_random_percent(random, 50) ? (wn_size){shorter, longer} : (wn_size){longer, shorter};
}

wn_size wn_widest_size(const wn_judge *judge, int32_t rows) {
    if (wn_judge_is_square(judge)) return (wn_size){judge->side.most, judge->side.most};
    rows = clamp(rows, judge->side);
    return (wn_size){rows, clamp(judge->cells.most / rows, judge->side)};
}

wn_size wn_largest_size(const wn_judge *judge) {
    return wn_widest_size(judge, square_root(judge->cells.most));
}

static wn_pattern pick_pattern(wn_random *random) {
    if (wn_random_percent(random, 55)) return WN_PATTERN_RANDOM;
    return (wn_pattern)wn_random_below(random, WN_PATTERNS);
}

static void pick_ends(wn_maze *maze, wn_random *random) {
    int32_t cells = wn_maze_cells(maze);
    int32_t start = wn_random_below(random, cells);
    maze->start = wn_maze_cell(maze, start);
    maze->goal = wn_maze_cell(maze, (start + wn_random_between(random, 1, cells - 1)) % cells);
}

/* Two corners on one side leave room for the most walks. */
static void pick_worst_ends(wn_maze *maze, wn_random *random) {
    if (wn_random_percent(random, 50)) maze->start = (wend_cell){maze->rows - 1, maze->cols - 1};
    maze->goal = maze->start;
    if (maze->rows == 1 || (maze->cols > 1 && wn_random_percent(random, 50)))
        maze->goal.col = maze->cols - 1 - maze->start.col;
    else maze->goal.row = maze->rows - 1 - maze->start.row;
}

/* Mostly few, so that they run out. A straight route passes rows + cols - 3 cells between its
 * ends, and solutions take a short cut at that number. */
static int32_t pick_breaks(const wn_judge *judge, const wn_maze *maze, bool at_limits,
                           wn_random *random) {
    int32_t between = maze->rows + maze->cols - 3;
    int32_t roll = wn_random_below(random, 100);
    if (at_limits) return between / 4;
    if (roll < 8) return judge->number.most;
    if (roll < 20) return between + wn_random_between(random, -2, 1);
    return wn_random_between(random, 1, (int32_t)wn_max(2, between / 2));
}

/* Mostly of the parity that leaves the question open, and often at either end of the range. */
static int32_t pick_moves(const wn_judge *judge, const wn_maze *maze, wn_pattern pattern,
                          wn_random *random) {
    int32_t least = (int32_t)wn_manhattan(maze->start, maze->goal), most = -1;
    for (int32_t place = 0; place < wn_maze_cells(maze); place++) most += !maze->walls[place];
    int32_t roll = wn_random_below(random, 100), moves;
    bool worst = pattern == WN_PATTERN_WORST;
    if (worst) moves = most - wn_random_below(random, 2);
    else if (roll < 8) return wn_random_between(random, judge->number.least, judge->number.most);
    else if (roll < 35) moves = most + wn_random_between(random, -2, 1);
    else if (roll < 50) moves = least + wn_random_between(random, -2, 3);
    else moves = wn_random_between(random, least, (int32_t)wn_max(least, most));
    bool fits = wn_random_percent(random, worst ? 25 : 85);
    return moves - (((moves - least) % 2 == 0) != fits);
}

wn_maze *wn_generate(wn_input *input, wn_size size, wn_pattern pattern, bool at_limits,
                     wn_random *random) {
    const wn_judge *judge = input->judge;
    wn_maze *maze = wn_input_add(input, size.rows, size.cols);
    if (pattern == WN_PATTERN_ANY) pattern = pick_pattern(random);
    if (judge->ends == WN_ENDS_MARKED && pattern == WN_PATTERN_WORST) pick_worst_ends(maze, random);
    else if (judge->ends == WN_ENDS_MARKED || (judge->ends == WN_ENDS_GIVEN && !at_limits))
        pick_ends(maze, random);
    maze->number = pick_breaks(judge, maze, at_limits, random);
    wn_maze_mend(judge, maze);
    wn_lay_pattern(judge, maze, pattern, random);
    if (!wn_maze_mend(judge, maze)) wn_open_route(maze, random);
    if (judge->asks == WN_ASKS_EXACT) {
        maze->number = pick_moves(judge, maze, pattern, random);
        wn_maze_mend(judge, maze);
    }
    return maze;
}
