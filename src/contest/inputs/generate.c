#include "contest/inputs/generate.h"

#include <math.h>

#include "grid/map.h"

static int32_t clamp(int64_t value, wn_range range) {
    return (int32_t)wn_max(range.least, wn_min(value, range.most));
}

wn_size wn_pick_size(const wend_problem *problem, int64_t most_cells, wn_random *random) {
    int32_t cells = clamp(most_cells, problem->cells);
    int32_t side = clamp((int64_t)sqrt(cells), problem->side);
    if (wn_problem_is_square(problem)) return (wn_size){side, side};
    /* The larger of two draws, as a single row can show few mistakes. */
    int32_t first = wn_random_between(random, problem->side.least, side);
    int32_t second = wn_random_between(random, problem->side.least, side);
    int32_t shorter = (int32_t)wn_max(first, second);
    int32_t longer = clamp(cells / shorter, problem->side);
    return wn_random_percent(random, 50) ? (wn_size){shorter, longer} : (wn_size){longer, shorter};
}

wn_size wn_widest_size(const wend_problem *problem, int32_t rows) {
    if (wn_problem_is_square(problem)) return (wn_size){problem->side.most, problem->side.most};
    rows = clamp(rows, problem->side);
    return (wn_size){rows, clamp(problem->cells.most / rows, problem->side)};
}

wn_size wn_largest_size(const wend_problem *problem) {
    return wn_widest_size(problem, (int32_t)sqrt(problem->cells.most));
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

/* The breaks are mostly few, so that they run out. A straight route passes rows + cols - 3 cells
 * between its ends, and many solutions skip their search from that number on, so it is tried too.
 */
static int32_t pick_breaks(const wend_problem *problem, const wn_maze *maze, bool at_limits,
                           wn_random *random) {
    int32_t between = maze->rows + maze->cols - 3;
    int32_t roll = wn_random_below(random, 100);
    if (at_limits) return between / 4;
    if (roll < 8) return problem->number.most;
    if (roll < 20) return between + wn_random_between(random, -2, 1);
    return wn_random_between(random, 1, (int32_t)wn_max(2, between / 2));
}

/* The moves mostly have the parity that leaves the question open, and often lie close to the
 * distance between the ends or to the number of open cells. */
static int32_t pick_moves(const wend_problem *problem, const wn_maze *maze, wn_pattern pattern,
                          wn_random *random) {
    int32_t least = (int32_t)wn_manhattan(maze->start, maze->goal), most = -1;
    for (int32_t place = 0; place < wn_maze_cells(maze); place++) most += !maze->walls[place];
    int32_t roll = wn_random_below(random, 100), moves;
    bool worst = pattern == WN_PATTERN_WORST;
    if (worst) moves = most - wn_random_below(random, 2);
    else if (roll < 8)
        return wn_random_between(random, problem->number.least, problem->number.most);
    else if (roll < 35) moves = most + wn_random_between(random, -2, 1);
    else if (roll < 50) moves = least + wn_random_between(random, -2, 3);
    else moves = wn_random_between(random, least, (int32_t)wn_max(least, most));
    bool fits = wn_random_percent(random, worst ? 25 : 85);
    return moves - (((moves - least) % 2 == 0) != fits);
}

wn_maze *wn_generate(wn_input *input, wn_size size, wn_pattern pattern, bool at_limits,
                     wn_random *random) {
    const wend_problem *problem = input->problem;
    wn_maze *maze = wn_input_add(input, size.rows, size.cols);
    WN_ASSERT(wn_problem_allows_size(problem, size.rows, size.cols));
    if (pattern == WN_PATTERN_ANY)
        pattern = wn_random_percent(random, 55)
                      ? WN_PATTERN_RANDOM
                      : (wn_pattern)wn_random_below(random, WN_PATTERN_ANY);
    if (problem->ends == WN_ENDS_MARKED && pattern == WN_PATTERN_WORST)
        pick_worst_ends(maze, random);
    else if (problem->ends == WN_ENDS_MARKED || (problem->ends == WN_ENDS_GIVEN && !at_limits))
        pick_ends(maze, random);
    maze->number = pick_breaks(problem, maze, at_limits, random);
    wn_maze_repair(problem, maze);
    wn_lay_pattern(problem, maze, pattern, random);
    if (problem->asks == WN_ASKS_EXACT) {
        maze->number = pick_moves(problem, maze, pattern, random);
        wn_maze_repair(problem, maze);
    }
    return maze;
}
