#include "contest/inputs/input.h"

#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "grid/map.h"

wn_input *wn_input_create(wn_heap *heap, const wn_judge *judge) {
    size_t cells = (size_t)judge->cells.most * (judge->repeats ? WN_MOST_MAZES : 1);
    wn_input *input = wn_heap_take_zeroed(heap, 1, sizeof *input + cells);
    if (input) input->judge = judge;
    return input;
}

void wn_input_clear(wn_input *input) {
    input->layout = WN_LAYOUT_EXACT;
    input->count = 0;
}

void wn_input_copy(wn_input *to, const wn_input *from) {
    to->layout = from->layout;
    to->count = 0;
    for (int32_t i = 0; i < from->count; i++) wn_input_add_copy(to, &from->mazes[i]);
}

wn_maze *wn_input_add(wn_input *input, int32_t rows, int32_t cols) {
    wn_maze *maze = &input->mazes[input->count];
    uint8_t *walls = input->count ? maze[-1].walls + wn_maze_cells(&maze[-1]) : input->cells;
    *maze = (wn_maze){rows, cols, {0, 0}, {rows - 1, cols - 1}, input->judge->number.least, walls};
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

static uint64_t mix(uint64_t hash, uint64_t value) {
    return wn_random_next(&(wn_random){hash ^ value});
}

uint64_t wn_input_hash(const wn_input *input) {
    uint64_t hash = mix(0, input->layout);
    for (const wn_maze *maze = input->mazes; maze < input->mazes + input->count; maze++) {
        const int32_t facts[] = {maze->rows, maze->cols, wn_maze_place(maze, maze->start),
                                 wn_maze_place(maze, maze->goal), maze->number};
        for (size_t i = 0; i < WN_COUNT_OF(facts); i++) hash = mix(hash, (uint64_t)facts[i]);
        for (int32_t at = 0, cells = wn_maze_cells(maze); at < cells; at += 8) {
            uint64_t eight = 0;
            memcpy(&eight, maze->walls + at, (size_t)wn_min(8, cells - at));
            hash = mix(hash, eight);
        }
    }
    return hash;
}

wend_status wn_maze_to_case(const wn_maze *maze, wn_case *item, wend_error *error) {
    *item = (wn_case){.rows = maze->rows,
                      .cols = maze->cols,
                      .start = maze->start,
                      .goal = maze->goal,
                      .number = maze->number};
    return wend_map_from_bytes(NULL, maze->rows, maze->cols, maze->walls, maze->cols, 1, NULL,
                               &item->map, error);
}

wend_status wn_input_write(const wn_input *input, wn_answerer *answerer, wn_text *text,
                           wn_text *expected, wend_error *error) {
    text->size = expected->size = 0;
    for (int32_t i = 0; i < input->count; i++) {
        wn_case item;
        const char *line = NULL;
        WN_TRY(wn_maze_to_case(&input->mazes[i], &item, error));
        wn_write_case(input->judge, &item, input->layout, text);
        wend_status status = wn_answer_case(answerer, &item, &line, error);
        wend_map_destroy(item.map);
        WN_TRY(status);
        wn_text_add_string(expected, line);
        wn_text_add_string(expected, "\n");
    }
    wn_write_ending(input->judge, input->layout, text);
    return text->failed || expected->failed ? wn_fail_memory(error) : WEND_OK;
}

int32_t wn_ways_to(const wn_maze *maze, wend_cell from, int32_t reach, uint8_t value,
                   int32_t ways[WN_WAYS]) {
    int32_t count = 0;
    for (int32_t way = 0; way < WN_WAYS; way++) {
        wend_cell cell = from;
        for (int32_t i = 0; i < reach; i++) cell = wn_step(cell, way);
        if (wn_maze_contains(maze, cell) && maze->walls[wn_maze_place(maze, cell)] == value)
            ways[count++] = way;
    }
    return count;
}

/* A depth-first search. In place of a stack, each cell that it reaches holds the way back. */
static bool has_open_route(wn_maze *maze) {
    wend_cell here = maze->start;
    maze->walls[wn_maze_place(maze, here)] = WN_WAY_BACK;
    while (!wn_same_cell(here, maze->goal)) {
        int32_t ways[WN_WAYS];
        if (wn_ways_to(maze, here, 1, 0, ways) > 0) {
            here = wn_step(here, ways[0]);
            maze->walls[wn_maze_place(maze, here)] = wn_way_back(ways[0]);
        } else if (wn_same_cell(here, maze->start)) break;
        else here = wn_step(here, maze->walls[wn_maze_place(maze, here)] - WN_WAY_BACK);
    }
    for (int32_t place = 0; place < wn_maze_cells(maze); place++)
        maze->walls[place] = maze->walls[place] == 1;
    return wn_same_cell(here, maze->goal);
}

bool wn_maze_mend(const wn_judge *judge, wn_maze *maze) {
    int32_t most = wn_judge_most_number(judge, wn_maze_cells(maze));
    maze->number = (int32_t)wn_max(judge->number.least, wn_min(maze->number, most));
    if (judge->ends != WN_ENDS_GIVEN)
        maze->walls[wn_maze_place(maze, maze->start)] =
            maze->walls[wn_maze_place(maze, maze->goal)] = 0;
    return wn_judge_allows_size(judge, maze->rows, maze->cols) &&
           (judge->ends == WN_ENDS_CORNERS || !wn_same_cell(maze->start, maze->goal)) &&
           (!judge->route_promised || has_open_route(maze));
}
