#include "contest/inputs/fairness.h"

#include "grid/map.h"

bool wn_parity_fits(const wn_maze *maze) {
    return (wn_manhattan(maze->start, maze->goal) + maze->number) % 2 == 0;
}

/* Takes one from `*left` for each walk of at most `moves` that stays off the goal and itself. */
static void count_walks(wn_maze *maze, wend_cell here, int32_t moves, int64_t *left) {
    if (--*left < 0 || moves == 0 || wn_same_cell(here, maze->goal)) return;
    uint8_t *wall = &maze->walls[wn_maze_place(maze, here)];
    *wall = 1;
    for (int32_t way = 0; way < WN_WAYS; way++) {
        wend_cell next = wn_step(here, way);
        if (wn_maze_contains(maze, next) && !maze->walls[wn_maze_place(maze, next)])
            count_walks(maze, next, moves - 1, left);
    }
    *wall = 0;
}

void wn_make_fair(wn_input *input, int64_t steps) {
    enum { ALWAYS_ALLOWED = 300 };
    for (wn_maze *maze = input->mazes; maze < input->mazes + input->count; maze++) {
        if (!wn_parity_fits(maze)) continue;
        int64_t allowed = wn_max(steps / 2, ALWAYS_ALLOWED), left;
        for (;; maze->number -= 2 * (maze->number / 8 + 1)) {
            left = allowed;
            count_walks(maze, maze->start, maze->number, &left);
            if (left >= 0) break;
        }
        steps -= allowed - left;
    }
}
