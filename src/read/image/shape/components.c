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

static void grow_forest(const wn_plane *plane, int32_t reach, wn_components *c) {
    for (int32_t row = 0, above = 0; row < plane->rows; row++) {
        int32_t first = c->run_count;
        for (int32_t left, right = 0;
             (left = wn_plane_next(plane, row, right, true)) < plane->cols;) {
            right = wn_plane_next(plane, row, left, false);
            int32_t run = c->run_count++;
            c->runs[run] = (wn_pixel_run){row, left, right, run};
            c->count++;
            while (above < first && c->runs[above].right + reach <= left) above++;
            for (int32_t other = above; other < first && c->runs[other].left < right + reach;
                 other++)
                c->count -= unite(c->runs, other, run);
        }
        above = first;
    }
}

bool wn_components_find(wn_heap *heap, const wn_plane *plane, wn_connectivity connectivity,
                        wn_components *found) {
    *found = (wn_components){0};
    found->runs = wn_heap_take(heap, (size_t)wn_plane_runs(plane) + 1, sizeof *found->runs);
    if (!found->runs) return false;
    grow_forest(plane, connectivity == WN_BY_CORNERS_TOO, found);
    found->items = wn_heap_take_zeroed(heap, (size_t)found->count + 1, sizeof *found->items);
    if (!found->items) return false;
    for (int32_t i = 0, count = 0; i < found->run_count; i++) {
        wn_pixel_run *run = &found->runs[i];
        run->component = run->component == i ? count++ : found->runs[run->component].component;
        wn_component *item = &found->items[run->component];
        item->box = wn_box_union(item->box, wn_run_box(run));
        item->run_count++;
        item->area += run->right - run->left;
    }
    return true;
}

void wn_components_release(wn_heap *heap, wn_components *components) {
    wn_heap_release(heap, components->runs);
    wn_heap_release(heap, components->items);
    *components = (wn_components){0};
}

void wn_components_overlap(wn_components *components, const wn_plane *plane) {
    for (int32_t i = 0; i < components->count; i++) components->items[i].overlap = 0;
    for (int32_t i = 0; i < components->run_count; i++) {
        const wn_pixel_run *run = &components->runs[i];
        components->items[run->component].overlap +=
            (int32_t)wn_plane_count(plane, wn_run_box(run));
    }
}

void wn_components_paint(const wn_components *components, wn_plane *plane, bool value) {
    for (int32_t i = 0; i < components->run_count; i++)
        if (components->items[components->runs[i].component].chosen)
            wn_plane_fill(plane, wn_run_box(&components->runs[i]), value);
}

int32_t wn_components_largest(const wn_components *components) {
    int64_t largest = 0;
    for (int32_t i = 0; i < components->count; i++)
        largest = wn_max(largest, components->items[i].area);
    return (int32_t)largest;
}
