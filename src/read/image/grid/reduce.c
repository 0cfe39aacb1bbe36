/* Two kinds of picture are grids: a maze whose walls and rooms alternate, and blocks of one size.
 * The edges in the picture propose bands (bands.c). A proposal stands only if the cells are about
 * square, enough of the lines between them can be seen, and the cells lose nothing (sample.c). */
#include <math.h>

#include "read/image/grid/grid.h"

enum {
    FEWEST_BANDS = 5,
    FEWEST_STRETCHED_BANDS = 9,
    HAIRLINE_PITCH = 5, /* below it, walls of one pixel are a map's own cells */
    WEAK_EDGE = 6       /* an edge this many times weaker than the strongest may be noise */
};

static const double most_stretch = 1.34;

typedef struct search {
    wn_grid *grid;
    wn_layers layers;
    wn_plane *cells; /* one plane for each layer, once a proposal stands */
    wn_pixel_box box;
    wn_widths widths;
    bool is_maze;
} search;

/* Edges */

static void make_axis(wn_load *load, wn_image_axis *axis, int32_t size, int32_t low, int32_t high) {
    size_t places = (size_t)size + 2;
    wn_heap_release(&load->heap, axis->darkens);
    int32_t *block = wn_must_take(load, 4 * places, sizeof *block);
    *axis = (wn_image_axis){.load = load,
                            .darkens = block,
                            .lightens = block + places,
                            .edges = block + 2 * places,
                            .starts = block + 3 * places,
                            .low = low,
                            .high = high};
}

/* One word of a plane, without what lies beyond the box, such as the ticks of a plot's axis. */
static uint64_t word_in(const wn_plane *plane, wn_pixel_box box, int32_t row, int64_t at) {
    if (row < box.top || row >= box.bottom) return 0;
    uint64_t mask = wn_low_bits(box.right - at * 64) & ~wn_low_bits(wn_max(box.left - at * 64, 0));
    return plane->bits[row * plane->stride + at] & mask;
}

static void count_edges(wn_grid *grid, const wn_plane *plane, wn_pixel_box box) {
    for (int32_t row = box.top; row <= box.bottom; row++) {
        wn_must_spend(plane->load, wn_width(box) / 8 + 1);
        uint64_t carry = 0;
        for (int64_t at = box.left / 64; at <= box.right / 64; at++) {
            uint64_t dark = word_in(plane, box, row, at);
            uint64_t above = word_in(plane, box, row - 1, at);
            for (uint64_t edges = dark ^ (dark << 1 | carry); edges; edges &= edges - 1) {
                int bit = wn_lowest_bit(edges);
                (dark >> bit & 1 ? grid->x.darkens : grid->x.lightens)[at * 64 + bit]++;
            }
            carry = dark >> 63;
            if (dark == above) continue;
            grid->y.darkens[row] += wn_popcount(dark & ~above);
            grid->y.lightens[row] += wn_popcount(~dark & above);
        }
    }
}

static void list_edges(wn_image_axis *axis, bool strong_only) {
    int64_t strongest = 0;
    for (int32_t place = axis->low + 1; strong_only && place < axis->high; place++)
        strongest = wn_max(strongest, axis->darkens[place] + axis->lightens[place]);
    axis->edge_count = 0;
    for (int32_t place = axis->low; place <= axis->high; place++)
        if (axis->darkens[place] + axis->lightens[place] > strongest / WEAK_EDGE)
            axis->edges[axis->edge_count++] = place;
}

/* Proposals */

static int32_t span_of(const wn_image_axis *axis) { return axis->high - axis->low; }

static bool fit(const wn_grid *g, wn_image_axis *axis, const wn_image_axis *other, double longest) {
    return g->rooms ? wn_fit_rooms(axis, g->thickness, span_of(other), longest)
                    : wn_fit_blocks(axis, g->thickness, longest);
}

static bool is_plain(const wn_image_axis *axis) { return 3 * axis->seen >= 2 * (axis->count - 1); }

/* With every line of several rooms seen, their number is sure, however far they are stretched. */
static bool shows_rooms(const wn_image_axis *axis) {
    return axis->count >= FEWEST_STRETCHED_BANDS && axis->seen == axis->count - 1;
}

/* Along straight corridors there are too few edges to count rooms by, so they are taken as square.
 */
static bool follow(const wn_grid *g, wn_image_axis *axis, const wn_image_axis *plain) {
    double half_a_room = plain->pitch / (2.0 * span_of(axis));
    return half_a_room < 1 && fit(g, axis, plain, plain->pitch / (1 - half_a_room));
}

static bool propose(wn_grid *g) {
    wn_image_axis *x = &g->x;
    wn_image_axis *y = &g->y;
    if (!fit(g, x, y, INFINITY)) return false;
    if (g->rooms && g->thickness > 1 && shows_rooms(x) && fit(g, y, x, INFINITY) && shows_rooms(y))
        return true;
    if (!fit(g, y, x, x->pitch * most_stretch)) return false;
    if (x->pitch > y->pitch * most_stretch && !fit(g, x, y, y->pitch * most_stretch)) return false;
    if (g->rooms && is_plain(x) != is_plain(y) &&
        !(is_plain(x) ? follow(g, y, x) : follow(g, x, y)))
        return false;
    if (fmax(x->pitch, y->pitch) > fmin(x->pitch, y->pitch) * most_stretch ||
        wn_min(x->count, y->count) < FEWEST_BANDS)
        return false;
    if (g->rooms)
        return (is_plain(x) || is_plain(y)) && (g->thickness > 1 || x->pitch >= HAIRLINE_PITCH);
    /* Squares of a whole number of pixels are unlikely to fit by chance, so fewer lines will do. */
    int32_t lines = x->count + y->count - 2;
    if (x->pitch == y->pitch && x->pitch == floor(x->pitch))
        return 2 * (x->seen + y->seen) >= lines;
    return 3 * (x->seen + y->seen) >= 2 * lines;
}

static void try_grid(search *s, bool rooms, int32_t thickness) {
    wn_grid *grid = s->grid;
    if (grid->found) return;
    grid->rooms = rooms;
    grid->thickness = thickness;
    grid->found = propose(grid);
    for (int i = 0; i < s->layers.count && grid->found; i++) {
        wn_plane_release(&s->cells[i]);
        s->cells[i] = wn_plane_make(grid->x.load, grid->y.count, grid->x.count);
        grid->found = wn_sample_layer(grid, &s->layers, i, &s->cells[i]);
    }
}

/* Smoothed walls differ by a pixel, so the thickness that was measured may be one off. */
static void try_rooms(search *s, bool strong_only) {
    int32_t wall = s->widths.wall;
    list_edges(&s->grid->x, strong_only);
    list_edges(&s->grid->y, strong_only);
    try_grid(s, true, wall);
    try_grid(s, true, wall + 1);
    if (wall > 2) try_grid(s, true, wall - 1);
    if (s->widths.median_wall > wall + 1) try_grid(s, true, s->widths.median_wall);
}

/* Lines may part the blocks. A few thin ones, such as the frame of a plot, do not show in the
 * widths. */
static void try_blocks(search *s, bool strong_only) {
    int32_t line = (int32_t)wn_min(s->widths.wall, s->widths.passage);
    list_edges(&s->grid->x, strong_only);
    list_edges(&s->grid->y, strong_only);
    for (int32_t thin = 0; thin <= 2; thin++) try_grid(s, false, thin);
    if (line > 2) try_grid(s, false, line);
}

/* Every edge must be explained at first, and then only the strong ones. */
static void try_grids(search *s, bool rooms_only) {
    wn_grid *grid = s->grid;
    const wn_plane *walls = s->layers.planes;
    make_axis(walls->load, &grid->x, walls->cols, s->box.left, s->box.right);
    make_axis(walls->load, &grid->y, walls->rows, s->box.top, s->box.bottom);
    for (int i = 0; i < s->layers.count; i++) count_edges(grid, &s->layers.planes[i], s->box);
    for (int strong_only = 0; strong_only < 2 && s->is_maze; strong_only++)
        try_rooms(s, strong_only);
    if (!rooms_only) try_blocks(s, false);
    if (!rooms_only && (s->is_maze || !s->layers.is_exact)) try_blocks(s, true);
}

/* Letters, arrows and specks that stand free in a passage bar nothing. A free post is a full square
 * as thick as a wall, and stays. So does a piece that only a crack parts from a wall. */
static void clear_passages(const search *s, wn_plane *walls) {
    wn_components parts = wn_components_find(walls, WN_BY_CORNERS_TOO);
    for (wn_component *part = parts.items; part < parts.items + parts.count; part++) {
        if (wn_long_side(part->box) >= s->widths.passage + s->widths.wall) continue;
        bool is_post = 8 * (int64_t)part->area > 7 * wn_area(part->box) &&
                       wn_abs(wn_long_side(part->box) - s->widths.wall) <= 1;
        part->chosen =
            !is_post && wn_plane_count(walls, wn_box_grown(part->box, 2, 2)) == part->area;
    }
    wn_components_paint(&parts, walls, false);
    wn_components_release(&parts);
}

/* Tries the maze as it is, then with its passages cleared, and then straightened. */
static void try_maze(search *s, const wn_drawn_maze *maze) {
    wn_plane *walls = s->layers.planes;
    wn_plane whole = *walls;
    if (maze->upright) try_grids(s, false);
    if (s->grid->found || !wn_is_intricate(maze) || s->widths.passage < HAIRLINE_PITCH) return;
    wn_plane cleared = wn_plane_copy(&whole, 0);
    clear_passages(s, &cleared);
    *walls = cleared;
    if (maze->upright) try_grids(s, true);
    if (!s->grid->found && s->layers.count == 1) {
        *walls = wn_straighten(&cleared, &s->grid->warp);
        s->grid->is_warped = walls->bits;
        s->box = wn_plane_bounds(walls);
        if (wn_find_outer_wall(walls, &s->box)) {
            s->widths = wn_measure_widths(walls, s->box);
            try_grids(s, true);
        }
        wn_plane_release(walls);
    }
    wn_plane_release(&cleared);
    *walls = whole;
}

wn_grid wn_reduce_to_grid(const wn_drawn_maze *maze, wn_layers *layers) {
    wn_grid grid = {0};
    /* Most runs of a single pixel leave no room for a coarser grid. */
    if (maze->widths.wall == 1 && maze->widths.passage < 3 && layers->count == 1 &&
        wn_plane_runs(layers->planes) > wn_area(maze->box) / 8)
        return grid;
    wn_plane *cells = wn_must_take(layers->planes->load, (size_t)layers->count, sizeof *cells);
    search s = {&grid, *layers, cells, maze->box, maze->widths, maze->found};
    if (maze->found) try_maze(&s, maze);
    else try_grids(&s, false);
    if (grid.found) layers->planes = cells;
    return grid;
}
