#include "read/image/shape/maze.h"

#include <stdlib.h>

enum { SAMPLED_ROWS = 256, SAMPLED_COLUMNS = 64, LONGEST_RUN = 1023 };

/* The length that `share` of the runs do not exceed. */
static int32_t quantile(const int32_t *runs, double share) {
    int64_t total = 0;
    for (int32_t length = 1; length <= LONGEST_RUN; length++) total += runs[length];
    int32_t length = 1;
    for (int64_t seen = runs[1]; (double)seen < share * (double)total;) seen += runs[++length];
    return length;
}

/* Adds the runs of floor between two walls down some columns. */
static void sample_columns(const wn_plane *walls, wn_pixel_box box, int32_t *floor_runs) {
    int64_t samples = wn_min(wn_width(box), SAMPLED_COLUMNS);
    for (int64_t i = 0; i < samples; i++) {
        int32_t last_wall = -1;
        wend_cell at = {box.top, box.left + (int32_t)(i * wn_width(box) / samples)};
        for (; at.row < box.bottom; at.row++) {
            if (!wn_plane_has(walls, at)) continue;
            if (last_wall >= 0) floor_runs[wn_min(at.row - last_wall - 1, LONGEST_RUN)]++;
            last_wall = at.row;
        }
    }
}

/* Along a row of a maze, well over a quarter of the runs of wall cross one upright wall, and as
 * many of the runs between them cross one passage. */
wn_widths wn_measure_widths(const wn_plane *walls, wn_pixel_box box) {
    int32_t wall_runs[LONGEST_RUN + 1] = {0};
    int32_t floor_runs[LONGEST_RUN + 1] = {0};
    int32_t upright_runs[LONGEST_RUN + 1] = {0};
    sample_columns(walls, box, upright_runs);
    int64_t samples = wn_min(wn_height(box), SAMPLED_ROWS);
    for (int64_t i = 0; i < samples; i++) {
        int32_t row = box.top + (int32_t)(i * wn_height(box) / samples);
        for (int32_t col = wn_plane_next(walls, row, box.left, true); col < box.right;) {
            int32_t end = wn_plane_next(walls, row, col, false);
            wall_runs[wn_min(end - col, LONGEST_RUN)]++;
            col = wn_plane_next(walls, row, end, true);
            if (col < box.right) floor_runs[wn_min(col - end, LONGEST_RUN)]++;
        }
    }
    int32_t across = quantile(floor_runs, 0.25);
    int32_t down = quantile(upright_runs, 0.25);
    return (wn_widths){quantile(wall_runs, 0.25), down > 1 && down < across ? down : across,
                       quantile(wall_runs, 0.5)};
}

static wn_pixel_box side_of(wn_pixel_box box, int side) {
    const wn_pixel_box sides[] = {{box.top, box.left, box.top + 1, box.right},
                                  {box.top, box.left, box.bottom, box.left + 1},
                                  {box.bottom - 1, box.left, box.bottom, box.right},
                                  {box.top, box.right - 1, box.bottom, box.right}};
    return sides[side];
}

double wn_rim_share(const wn_plane *plane, wn_pixel_box box) {
    wn_pixel_box inner = wn_box_grown(box, -1, -1);
    return (double)(wn_plane_count(plane, box) - wn_plane_count(plane, inner)) /
           (double)(wn_area(box) - wn_area(inner));
}

bool wn_find_outer_wall(const wn_plane *walls, wn_pixel_box *box) {
    if (wn_short_side(*box) < 3) return false;
    wn_pixel_box inner = *box;
    int32_t *edges[] = {&inner.top, &inner.left, &inner.bottom, &inner.right};
    for (int side = 0; side < 4; side++) {
        int32_t steps = (side % 2 ? wn_width(*box) : wn_height(*box)) / 5;
        for (wn_pixel_box line;
             line = side_of(inner, side), 2 * wn_plane_count(walls, line) <= wn_area(line);) {
            if (steps-- == 0) return false;
            *edges[side] += side < 2 ? 1 : -1;
        }
    }
    if (wn_rim_share(walls, inner) < 0.75) return false;
    *box = inner;
    return true;
}

wn_plane wn_find_outside(const wn_plane *walls, int32_t side) {
    /* Where the bottom right corner of the octagon's box can be. */
    wn_plane fits = wn_plane_copy(walls, side);
    wn_plane_dilate(&fits, side);
    wn_plane_invert(&fits);
    wn_components regions = wn_components_find(&fits, WN_BY_SIDES);
    wn_pixel_box interior = wn_box_grown(wn_whole(&fits), -1, -1);
    for (int32_t i = 0; i < regions.count; i++)
        regions.items[i].chosen = wn_box_holds(interior, regions.items[i].box);
    wn_components_paint(&regions, &fits, false);
    wn_components_release(&regions);
    wn_plane_dilate(&fits, -side);
    wn_plane outside = wn_plane_copy(&fits, -side);
    wn_plane_release(&fits);
    return outside;
}

wn_plane wn_find_contact(const wn_plane *floor, const wn_plane *outside) {
    wn_plane contact = wn_plane_make(floor->load, floor->rows, floor->cols);
    if (outside) wn_plane_add_neighbours(&contact, outside);
    for (int side = 0; side < 4; side++)
        wn_plane_fill(&contact, side_of(wn_whole(floor), side), true);
    wn_plane_combine(&contact, WN_INTERSECT, floor);
    return contact;
}

static int in_reading_order(const void *first, const void *second) {
    const wend_cell *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

/* The pixel of a component that is nearest the centre of its box. */
static wend_cell middle_of(const wn_components *components, int32_t component) {
    wend_cell centre = wn_centre(components->items[component].box);
    wend_cell best = {INT32_MAX, INT32_MAX};
    WN_FOR_EACH_RUN (run, components) {
        wend_cell cell = {run->row, (int32_t)wn_min(wn_max(centre.col, run->left), run->right - 1)};
        if (run->component == component && wn_manhattan(cell, centre) < wn_manhattan(best, centre))
            best = cell;
    }
    return best;
}

wn_gaps wn_list_gaps(const wn_plane *floor, const wn_plane *outside) {
    wn_plane contact = wn_find_contact(floor, outside);
    wn_components stretches = wn_components_find(&contact, WN_BY_CORNERS_TOO);
    wn_gaps gaps = {.count = stretches.count, .length = wn_plane_size(&contact)};
    int64_t listed = wn_min(gaps.count, WN_MOST_GAPS);
    for (int32_t i = 0; i < listed; i++) gaps.cells[i] = middle_of(&stretches, i);
    qsort(gaps.cells, (size_t)listed, sizeof *gaps.cells, in_reading_order);
    wn_components_release(&stretches);
    wn_plane_release(&contact);
    return gaps;
}
