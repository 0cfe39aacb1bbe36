/* A step toward a goal comes closer to it, so the closest cell lies on the rim of the cells in
 * reach. Each rim cell looks up the goals in a k-d tree, and skips the boxes that are farther than
 * the best so far. Only a route that is stuck before a checkpoint can reach a goal itself. */
#include "shortest/closest.h"

#include <string.h>

/* Each split halves one side of a box, and both sides are below 2^31. */
enum { GOALS_PER_LEAF = 8, MOST_DEPTH = 64 };

typedef struct box {
    wn_bounding_box bounds;
    size_t first; /* its goals */
    size_t count;
    size_t halves; /* the first of two boxes in a row, or 0 in a leaf */
} box;

typedef struct finder {
    wn_run *run;
    wend_cell *goals;
    WN_LIST(box) boxes;
    int64_t distance; /* squared */
    wn_cells closest;
} finder;

static bool add_box(finder *f, size_t first, size_t count) {
    box made = {wn_box_around(f->goals + first, count), first, count, 0};
    return wn_spend(f->run, 2 * count) && WN_APPEND(f->run, &f->boxes, made);
}

/* Moves the goals of the box's first half to its front, and counts them. */
static size_t split(wend_cell *goals, const box *whole) {
    int32_t rows = whole->bounds.most.row - whole->bounds.least.row;
    int32_t cols = whole->bounds.most.col - whole->bounds.least.col;
    size_t front = 0;
    for (size_t i = 0; i < whole->count; i++) {
        wend_cell goal = goals[i];
        if (rows > cols ? goal.row - whole->bounds.least.row > rows / 2
                        : goal.col - whole->bounds.least.col > cols / 2)
            continue;
        goals[i] = goals[front];
        goals[front++] = goal;
    }
    return front;
}

static bool build_boxes(finder *f, const wn_cells *goals) {
    f->goals = wn_take(f->run, goals->count, sizeof *f->goals);
    if (!f->goals) return false;
    memcpy(f->goals, goals->items, goals->count * sizeof *f->goals);
    if (!add_box(f, 0, goals->count)) return false;
    for (size_t i = 0; i < f->boxes.count; i++) {
        box whole = f->boxes.items[i];
        if (whole.count <= GOALS_PER_LEAF) continue;
        size_t front = split(f->goals + whole.first, &whole);
        f->boxes.items[i].halves = f->boxes.count;
        if (!add_box(f, whole.first, front) ||
            !add_box(f, whole.first + front, whole.count - front))
            return false;
    }
    return true;
}

static int64_t squared_to_box(wend_cell cell, const box *to) {
    return wn_squared_distance(cell, wn_closest_in_box(to->bounds, cell));
}

static bool consider(finder *f, wend_cell cell) {
    size_t stack[MOST_DEPTH + 2] = {0};
    bool ties = false;
    for (size_t depth = 1; depth;) {
        if (!wn_spend(f->run, 4)) return false;
        const box *at = &f->boxes.items[stack[--depth]];
        if (squared_to_box(cell, at) > f->distance) continue;
        if (at->halves) {
            const box *halves = &f->boxes.items[at->halves];
            bool second_is_nearer = squared_to_box(cell, halves + 1) < squared_to_box(cell, halves);
            WN_ASSERT(depth <= MOST_DEPTH);
            stack[depth++] = at->halves + !second_is_nearer;
            stack[depth++] = at->halves + second_is_nearer;
            continue;
        }
        for (size_t i = at->first; i < at->first + at->count; i++) {
            int64_t distance = wn_squared_distance(cell, f->goals[i]);
            if (distance > f->distance) continue;
            if (distance < f->distance) f->closest.count = 0;
            f->distance = distance;
            ties = true;
        }
    }
    return !ties || WN_APPEND(f->run, &f->closest, cell);
}

uint64_t *wn_take_reach_plane(const wn_task *task) {
    const wend_map *map = task->map;
    uint64_t *plane = wn_take_zeroed(task->run, (size_t)((map->rows + 2) * map->stride), 8);
    return plane ? plane + map->stride : NULL;
}

bool wn_find_closest(const wn_task *task, uint64_t *plane, wn_word_range marked,
                     wn_cells *closest) {
    const wend_map *map = task->map;
    finder f = {.run = task->run, .distance = INT64_MAX};
    if (!build_boxes(&f, &task->query->goals)) return false;
    for (size_t i = 0; i < task->query->goals.count; i++)
        if (wn_bit(plane, wn_place(map, f.goals[i])) && !consider(&f, f.goals[i])) return false;
    for (int64_t word = marked.first; word < marked.end && wn_spend(f.run, 1); word++) {
        const uint64_t *cells = plane + word;
        uint64_t inside = *cells << 1 & *cells >> 1 & cells[-map->stride] & cells[map->stride];
        for (uint64_t rim = *cells & ~inside; rim; rim &= rim - 1)
            if (!consider(&f, wn_cell_at(map, word * 64 + wn_lowest_bit(rim)))) return false;
    }
    wn_release(f.run, plane - map->stride);
    *closest = f.closest;
    return !wn_stopped(f.run);
}
