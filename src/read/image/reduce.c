/* Two kinds of picture are grids: a maze whose walls and rooms alternate, and blocks of one size.
 * The edges in the picture propose bands (bands.h), and the proposal stands only if the cells are
 * about square, most lines between them can be seen, and every block is of one colour but for a few
 * pixels: too few to bar a passage or to open one. */
#include "read/image/reduce.h"

#include <inttypes.h>
#include <math.h>

#include "read/image/bands.h"

enum {
    FEWEST_BANDS = 5,
    FEWEST_STRETCHED_BANDS = 9,
    SMALLEST_SMOOTHED = 4, /* a smaller block must be of one colour exactly */
    HAIRLINE_PITCH = 5     /* below it, walls of one pixel are a map's own cells */
};

static const double most_stretch = 1.34;

typedef struct survey {
    const wend_map *pixels;
    wn_image_axis x;
    wn_image_axis y;
    int32_t wall;  /* the thickness of upright walls */
    bool enclosed; /* whether the box round all dark pixels is mostly wall */
    bool rooms;    /* which kind of grid is proposed */
} survey;

static bool make_axis(wn_heap *heap, wn_image_axis *axis, int32_t size) {
    size_t places = (size_t)size + 2;
    int32_t *block = wn_heap_take_zeroed(heap, 4 * places, sizeof *block);
    if (!block) return false;
    *axis = (wn_image_axis){.size = size,
                            .darkens = block,
                            .lightens = block + places,
                            .edges = block + 2 * places,
                            .starts = block + 3 * places};
    return true;
}

/* Counts the edges along each row, and in `runs` the dark stretches of each length. */
static int64_t scan_rows(survey *s, int32_t *runs) {
    const wend_map *map = s->pixels;
    int64_t run_count = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        uint64_t carry = 0;
        int64_t began = 0;
        for (int64_t at = 0; at < map->stride; at++) {
            uint64_t dark = map->wall[row * map->stride + at];
            for (uint64_t edges = dark ^ (dark << 1 | carry); edges; edges &= edges - 1) {
                int64_t place = at * 64 + wn_lowest_bit(edges);
                if (dark >> (place & 63) & 1) {
                    s->x.darkens[place]++;
                    began = place;
                } else {
                    s->x.lightens[place]++;
                    runs[place - began]++;
                    run_count++;
                }
            }
            carry = dark >> 63;
        }
    }
    return run_count;
}

static void scan_columns(survey *s) {
    const wend_map *map = s->pixels;
    for (int32_t row = 0; row <= map->rows; row++) {
        const uint64_t *dark = map->wall + row * map->stride;
        for (int64_t at = 0; at < map->stride; at++) {
            s->y.darkens[row] += wn_popcount(dark[at] & ~dark[at - map->stride]);
            s->y.lightens[row] += wn_popcount(~dark[at] & dark[at - map->stride]);
        }
    }
}

static void list_edges(wn_image_axis *axis) {
    for (int32_t place = 0; place <= axis->size; place++)
        if (axis->darkens[place] || axis->lightens[place]) axis->edges[axis->edge_count++] = place;
    axis->low = axis->edges[0];
    axis->high = axis->edges[wn_max(axis->edge_count - 1, 0)];
}

static int32_t span_of(const wn_image_axis *axis) { return axis->high - axis->low; }

static bool has_outer_walls(const wn_image_axis *axis, const wn_image_axis *other) {
    return 2 * wn_min(axis->darkens[axis->low], axis->lightens[axis->high]) > span_of(other);
}

static bool measure(survey *s, wn_heap *heap) {
    int32_t *runs = wn_heap_take_zeroed(heap, (size_t)s->pixels->cols + 1, sizeof *runs);
    if (!runs || !make_axis(heap, &s->x, s->pixels->cols) ||
        !make_axis(heap, &s->y, s->pixels->rows))
        return false;
    /* In a maze, well over a quarter of the dark stretches cross one upright wall. */
    for (int64_t left = (scan_rows(s, runs) + 3) / 4; left > 0;) left -= runs[++s->wall];
    scan_columns(s);
    list_edges(&s->x);
    list_edges(&s->y);
    s->enclosed = has_outer_walls(&s->x, &s->y) && has_outer_walls(&s->y, &s->x);
    if (s->enclosed) return true;
    /* With no wall round it, what looks like a margin may be open cells. */
    s->x.low = s->y.low = 0;
    s->x.high = s->x.size;
    s->y.high = s->y.size;
    return true;
}

static bool fit(const survey *s, wn_image_axis *axis, const wn_image_axis *other, double longest) {
    return s->rooms ? wn_fit_rooms(axis, s->wall, span_of(other), longest)
                    : wn_fit_blocks(axis, longest);
}

static bool is_plain(const wn_image_axis *axis) { return 3 * axis->seen >= 2 * (axis->count - 1); }

/* With every line of several rooms seen, their number is sure, however far they are stretched. */
static bool shows_rooms(const wn_image_axis *axis) {
    return axis->count >= FEWEST_STRETCHED_BANDS && axis->seen == axis->count - 1;
}

/* Along straight corridors there are too few edges to count rooms by, so they are taken as square.
 */
static bool follow(const survey *s, wn_image_axis *axis, const wn_image_axis *plain) {
    double half_a_room = plain->pitch / (2.0 * span_of(axis));
    return half_a_room < 1 && fit(s, axis, plain, plain->pitch / (1 - half_a_room));
}

static bool propose(survey *s) {
    wn_image_axis *x = &s->x;
    wn_image_axis *y = &s->y;
    if (!fit(s, x, y, INFINITY)) return false;
    if (s->rooms && s->wall > 1 && shows_rooms(x) && fit(s, y, x, INFINITY) && shows_rooms(y))
        return true;
    if (!fit(s, y, x, x->pitch * most_stretch)) return false;
    if (x->pitch > y->pitch * most_stretch && !fit(s, x, y, y->pitch * most_stretch)) return false;
    if (s->rooms && is_plain(x) != is_plain(y) &&
        !(is_plain(x) ? follow(s, y, x) : follow(s, x, y)))
        return false;
    if (fmax(x->pitch, y->pitch) > fmin(x->pitch, y->pitch) * most_stretch ||
        wn_min(x->count, y->count) < FEWEST_BANDS)
        return false;
    if (s->rooms)
        return (is_plain(x) || is_plain(y)) && (s->wall > 1 || x->pitch >= HAIRLINE_PITCH);
    return 3 * (x->seen + y->seen) >= 2 * (x->count + y->count - 2);
}

static int64_t dark_in_block(const survey *s, wend_cell cell) {
    int32_t right = s->x.starts[cell.col + 1];
    int64_t dark = 0;
    for (int32_t row = s->y.starts[cell.row]; row < s->y.starts[cell.row + 1]; row++) {
        const uint64_t *words = s->pixels->wall + row * s->pixels->stride;
        for (int32_t col = s->x.starts[cell.col]; col < right; col = (col | 63) + 1)
            dark += wn_popcount(words[col / 64] >> (col % 64) & wn_low_bits(right - col));
    }
    return dark;
}

/* Returns false if the block is neither wall nor open. */
static bool judge_block(const survey *s, wend_cell cell, bool *wall) {
    int64_t area = (int64_t)(s->x.starts[cell.col + 1] - s->x.starts[cell.col]) *
                   (s->y.starts[cell.row + 1] - s->y.starts[cell.row]);
    int64_t dark = dark_in_block(s, cell);
    /* Lines that end at the middle of a post leave it partly drawn. */
    if (s->rooms && cell.row % 2 == 0 && cell.col % 2 == 0) {
        *wall = 5 * dark >= area;
        return true;
    }
    *wall = 2 * dark > area;
    if (s->rooms && cell.row % 2 == 1 && cell.col % 2 == 1 && *wall) return false;
    int64_t side = lround(fmin(s->x.pitch, s->y.pitch)) - (s->rooms ? s->wall : 0);
    return wn_min(dark, area - dark) <= (side < SMALLEST_SMOOTHED ? 0 : wn_min(side / 2, area / 3));
}

/* A maze with no loop has one wall between rooms for each inner post. A hall has few. */
static bool is_maze(const wend_map *grid) {
    int64_t walls = 0;
    for (int32_t row = 1; row < grid->rows - 1; row++)
        for (int32_t col = 1 + row % 2; col < grid->cols - 1; col += 2)
            walls += wn_is_wall(grid, (wend_cell){row, col});
    return 2 * walls >= (int64_t)(grid->rows / 2 - 1) * (grid->cols / 2 - 1);
}

static void set_wall(wend_map *grid, wend_cell cell) {
    wn_clear_bit(grid->open, wn_place(grid, cell));
    wn_set_bit(grid->wall, wn_place(grid, cell));
}

/* The post at the end or the corner of a thin line may be too faint to show. One between two walls
 * in line is left as it was drawn, since a route could pass through it. */
static void add_faint_posts(wend_map *grid) {
    for (int32_t row = 0; row < grid->rows; row += 2)
        for (int32_t col = 0; col < grid->cols; col += 2) {
            int upright = wn_is_wall(grid, (wend_cell){row - 1, col}) +
                          wn_is_wall(grid, (wend_cell){row + 1, col});
            int level = wn_is_wall(grid, (wend_cell){row, col - 1}) +
                        wn_is_wall(grid, (wend_cell){row, col + 1});
            if (wn_max(upright, level) == 1) set_wall(grid, (wend_cell){row, col});
        }
}

static bool fill_grid(const survey *s, wend_map *grid) {
    for (wend_cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            bool wall = false;
            if (!judge_block(s, cell, &wall)) return false;
            if (wall) set_wall(grid, cell);
        }
    if (s->rooms && 3 * s->wall < s->x.pitch) add_faint_posts(grid);
    return !s->rooms || is_maze(grid);
}

/* Leaves `*grid` NULL if the proposal falls. */
static wend_status sample(wn_load *load, const survey *s, wend_map **grid) {
    WN_TRY(wend_map_create(&load->heap.allocator, s->y.count, s->x.count, grid, load->error));
    if (fill_grid(s, *grid)) return WEND_OK;
    wend_map_destroy(*grid);
    *grid = NULL;
    return WEND_OK;
}

static wend_status describe(wn_load *load, const survey *s) {
    if (span_of(&s->x) < s->x.size || span_of(&s->y) < s->y.size)
        WN_TRY(wn_note(load,
                       "The margin was cropped: the maze spans pixels x %" PRId32 " to %" PRId32
                       ", y %" PRId32 " to %" PRId32 ".",
                       s->x.low, s->x.high - 1, s->y.low, s->y.high - 1));
    long wall = s->rooms ? s->wall : lround(s->x.pitch);
    long passage = lround(s->x.pitch) - (s->rooms ? wall : 0);
    return wn_note(load,
                   "The picture was reduced to its grid of %" PRId32 " rows and %" PRId32
                   " columns, with walls about %ld and passages about %ld pixels wide. "
                   "--pixels keeps one cell a pixel.",
                   s->y.count, s->x.count, wall, passage);
}

wend_status wn_reduce_picture(wn_load *load) {
    survey s = {.pixels = load->map};
    if (!measure(&s, &load->heap)) return wn_fail_memory(load->error);
    wend_map *grid = NULL;
    s.rooms = true;
    /* Smoothed walls differ by a pixel, so the thickness that was measured may be one off. */
    const int32_t walls[] = {s.wall, s.wall + 1, s.wall - 1};
    for (size_t i = 0; i < WN_COUNT_OF(walls) && s.enclosed && !grid; i++) {
        s.wall = walls[i];
        if ((i == 0 || s.wall > 1) && propose(&s)) WN_TRY(sample(load, &s, &grid));
    }
    if (!grid) {
        s.rooms = false;
        if (propose(&s)) WN_TRY(sample(load, &s, &grid));
    }
    if (!grid) return wn_note(load, "Each pixel is one cell: no coarser grid fits the picture.");
    wend_map_destroy(load->map);
    load->map = grid;
    return describe(load, &s);
}
