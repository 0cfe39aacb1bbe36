#include "contest/inputs/input.h"

#include "grid/map.h"

wn_input *wn_input_create(wn_heap *heap, const wend_problem *problem) {
    size_t cells = (size_t)problem->cells.most * (problem->repeats ? WN_MOST_MAZES : 1);
    wn_input *input = wn_heap_take_zeroed(heap, 1, sizeof *input + cells);
    if (input) input->problem = problem;
    return input;
}

void wn_input_copy(wn_input *to, const wn_input *from) {
    to->layout = from->layout;
    to->count = 0;
    for (int32_t i = 0; i < from->count; i++) wn_input_add_copy(to, &from->mazes[i]);
}

wn_maze *wn_input_add(wn_input *input, int32_t rows, int32_t cols) {
    wn_maze *maze = &input->mazes[input->count];
    WN_ASSERT(input->count < (input->problem->repeats ? WN_MOST_MAZES : 1));
    WN_ASSERT(rows * cols <= input->problem->cells.most);
    uint8_t *walls = input->count ? maze[-1].walls + wn_maze_cells(&maze[-1]) : input->cells;
    *maze =
        (wn_maze){rows, cols, {0, 0}, {rows - 1, cols - 1}, input->problem->number.least, walls};
    memset(walls, 0, (size_t)wn_maze_cells(maze));
    input->count++;
    return maze;
}

wn_maze *wn_input_add_copy(wn_input *input, const wn_maze *maze) {
    wn_maze *copy = wn_input_add(input, maze->rows, maze->cols);
    copy->start = maze->start;
    copy->goal = maze->goal;
    copy->number = maze->number;
    memcpy(copy->walls, maze->walls, (size_t)wn_maze_cells(maze));
    return copy;
}

int64_t wn_input_cells(const wn_input *input) {
    int64_t cells = 0;
    for (int32_t i = 0; i < input->count; i++) cells += wn_maze_cells(&input->mazes[i]);
    return cells;
}

int32_t wn_headings_to(const wn_maze *maze, wend_cell from, int32_t reach, uint8_t value,
                       int headings[4]) {
    int32_t count = 0;
    for (int heading = WN_HEADINGS - 2; heading >= 0; heading -= 2) {
        wend_cell cell = wn_toward(from, heading, reach);
        if (wn_maze_contains(maze, cell) && *wn_wall_at(maze, cell) == value)
            headings[count++] = heading;
    }
    return count;
}

/* A depth-first search from the start, which must be open. It leaves the walls as they were. */
static bool has_open_route(const wn_maze *maze) {
    wend_cell here = maze->start;
    *wn_wall_at(maze, here) = WN_ENTERED;
    while (!wn_same_cell(here, maze->goal)) {
        int onward[4];
        if (wn_headings_to(maze, here, 1, 0, onward) > 0) {
            here = wn_toward(here, onward[0], 1);
            *wn_wall_at(maze, here) = (uint8_t)(WN_ENTERED + onward[0]);
        } else if (wn_same_cell(here, maze->start)) break;
        else here = wn_toward(here, *wn_wall_at(maze, here) - WN_ENTERED, -1);
    }
    for (int32_t place = 0; place < wn_maze_cells(maze); place++)
        maze->walls[place] = maze->walls[place] == 1;
    return wn_same_cell(here, maze->goal);
}

static bool is_legal(const wend_problem *problem, const wn_maze *maze) {
    bool ends_are_open = !*wn_wall_at(maze, maze->start) && !*wn_wall_at(maze, maze->goal);
    return wn_problem_allows_size(problem, maze->rows, maze->cols) &&
           maze->number >= problem->number.least &&
           maze->number <= wn_problem_most_number(problem, wn_maze_cells(maze)) &&
           (problem->ends == WN_ENDS_GIVEN || ends_are_open) &&
           (problem->ends == WN_ENDS_CORNERS || !wn_same_cell(maze->start, maze->goal)) &&
           (!problem->route_promised || has_open_route(maze));
}

bool wn_input_is_valid(const wn_input *input) {
    for (int32_t i = 0; i < input->count; i++)
        if (!is_legal(input->problem, &input->mazes[i])) return false;
    return input->count > 0;
}

bool wn_maze_repair(const wend_problem *problem, wn_maze *maze) {
    int32_t most = wn_problem_most_number(problem, wn_maze_cells(maze));
    maze->number = (int32_t)wn_max(problem->number.least, wn_min(maze->number, most));
    if (problem->ends != WN_ENDS_GIVEN)
        *wn_wall_at(maze, maze->start) = *wn_wall_at(maze, maze->goal) = 0;
    return is_legal(problem, maze);
}
