/* Labelling by runs: a union-find forest joins each run to those that it touches in the row above.
 * While the forest grows, a run's `component` is its parent, which is never a later run. */
#include "read/image/shape/components.h"

static int32_t root_of(wn_pixel_run *runs, int32_t run) {
    while (runs[run].component != run)
        run = runs[run].component = runs[runs[run].component].component;
    return run;
}

/* Returns whether they were apart. */
static bool unite(wn_pixel_run *runs, int32_t a, int32_t b) {
    a = root_of(runs, a);
    b = root_of(runs, b);
    runs[wn_max(a, b)].component = (int32_t)wn_min(a, b);
    return a != b;
}

/* Runs touch if they share a column, or with a `reach` of 1 also if they meet at a corner. */
static void grow_forest(const wn_plane *plane, int32_t reach, wn_components *c) {
    int32_t above = 0; /* the first run that may touch this one or a later one */
    for (wn_pixel_box box = {0}; wn_plane_next_run(plane, &box); c->run_count++, c->count++) {
        int32_t run = c->run_count, row = box.top - 1;
        wn_pixel_run *runs = c->runs;
        runs[run] = (wn_pixel_run){box.top, box.left, box.right, run};
        while (runs[above].row < row ||
               (runs[above].row == row && runs[above].right + reach <= box.left))
            above++;
        for (int32_t other = above; runs[other].row == row && runs[other].left < box.right + reach;
             other++)
            c->count -= unite(runs, other, run);
    }
}

wn_components wn_components_find(const wn_plane *plane, wn_connectivity connectivity) {
    wn_components found = {.load = plane->load};
    found.runs = wn_must_take(plane->load, (size_t)wn_plane_runs(plane) + 1, sizeof *found.runs);
    grow_forest(plane, connectivity == WN_BY_CORNERS_TOO, &found);
    found.items = wn_must_take(plane->load, (size_t)found.count + 1, sizeof *found.items);
    int32_t count = 0;
    WN_FOR_EACH_RUN (run, &found) {
        wn_pixel_run *parent = &found.runs[run->component];
        WN_ASSERT(parent <= run);
        run->component = parent == run ? count++ : parent->component;
        wn_component *item = &found.items[run->component];
        item->box = wn_box_union(item->box, wn_run_box(run));
        item->run_count++;
        item->area += run->right - run->left;
    }
    WN_ASSERT(count == found.count);
    return found;
}

void wn_components_release(wn_components *components) {
    wn_heap_release(&components->load->heap, components->runs);
    wn_heap_release(&components->load->heap, components->items);
}

void wn_components_paint(const wn_components *components, wn_plane *plane, bool value) {
    WN_FOR_EACH_RUN (run, components) {
        if (components->items[run->component].chosen) wn_plane_fill(plane, wn_run_box(run), value);
    }
}

int32_t wn_components_largest(const wn_components *components) {
    int64_t largest = 0;
    for (int32_t i = 0; i < components->count; i++)
        largest = wn_max(largest, components->items[i].area);
    return (int32_t)largest;
}
