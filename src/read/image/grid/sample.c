/* Reads the cells of a proposed grid, and checks that they lose nothing that matters to a route: no
 * barrier across a passage, and no crack in a wall. The edges of a cell may be a pixel or two off,
 * so it is judged by its core. */
#include <math.h>

#include "read/image/grid/grid.h"

enum { NARROWEST_SMOOTHED = 4 }; /* narrower passages must be drawn exactly */

typedef enum content { CLEAR, FILLED, NEITHER } content;

typedef struct sampler {
    const wn_grid *grid;
    const wn_plane *pixels;
    int32_t slack;
    bool is_exact;
} sampler;

static wn_pixel_box block_of(const wn_grid *grid, wend_cell cell) {
    return (wn_pixel_box){grid->y.starts[cell.row], grid->x.starts[cell.col],
                          grid->y.starts[cell.row + 1], grid->x.starts[cell.col + 1]};
}

static wn_pixel_box core_of(const sampler *s, wn_pixel_box block) {
    return wn_box_grown(block, (int32_t)-wn_min(s->slack, (wn_height(block) - 1) / 2),
                        (int32_t)-wn_min(s->slack, (wn_width(block) - 1) / 2));
}

/* A core is of one kind if the other kind covers no more than 1 / `parts` of it, and does not reach
 * from one side to the other. */
static content content_of_core(const sampler *s, wn_pixel_box block, int parts) {
    wn_pixel_box core = core_of(s, block);
    int64_t count = wn_plane_count(s->pixels, core);
    bool filled = 2 * count > wn_area(core);
    int64_t stray = filled ? wn_area(core) - count : count;
    if (stray) {
        wend_cell lines = wn_plane_lines_with(s->pixels, core, !filled);
        if (!s->slack || stray * parts > wn_area(core) || lines.row == wn_height(core) ||
            lines.col == wn_width(core))
            return NEITHER;
    }
    return filled ? FILLED : CLEAR;
}

/* Rooms */

/* The place between two rooms is a wall if ink bars it from end to end, however thinly. */
static content content_of_partition(const sampler *s, wend_cell cell) {
    bool level = cell.row % 2 == 0;
    wn_pixel_box block = block_of(s->grid, cell);
    if (!s->slack) return content_of_core(s, block, 1);
    int32_t along =
        (int32_t)wn_min(s->slack, ((level ? wn_width(block) : wn_height(block)) - 1) / 2);
    wn_pixel_box zone =
        level ? wn_box_grown(block, s->slack, -along) : wn_box_grown(block, -along, s->slack);
    /* The axis of a plot runs along the outer face of a thick wall, and across its gaps. */
    int32_t face = (level ? wn_height(block) : wn_width(block)) / 4;
    face = face ? face + 1 + s->slack : 0;
    if (cell.row == 0) zone.top += face;
    if (cell.col == 0) zone.left += face;
    if (cell.row == s->grid->y.count - 1) zone.bottom -= face;
    if (cell.col == s->grid->x.count - 1) zone.right -= face;

    wend_cell lines = wn_plane_lines_with(s->pixels, zone, true);
    int32_t barred = level ? lines.col : lines.row;
    int32_t length = level ? wn_width(zone) : wn_height(zone);
    return barred == length ? FILLED : (2 * barred <= length ? CLEAR : NEITHER);
}

/* Lines that end at the middle of a post leave it partly drawn. A smoothed one may be a pixel off.
 */
static content content_of_post(const sampler *s, wend_cell cell) {
    wn_pixel_box block = block_of(s->grid, cell);
    if (s->slack && !s->is_exact && s->grid->thickness < NARROWEST_SMOOTHED)
        return wn_plane_count(s->pixels, wn_box_grown(block, 1, 1)) ? FILLED : CLEAR;
    return 5 * wn_plane_count(s->pixels, block) >= wn_area(block) ? FILLED : CLEAR;
}

static content content_in_rooms(const sampler *s, wend_cell cell) {
    if (cell.row % 2 != cell.col % 2) return content_of_partition(s, cell);
    if (cell.row % 2 == 0) return content_of_post(s, cell);
    return content_of_core(s, block_of(s->grid, cell), 3) == CLEAR ? CLEAR : NEITHER;
}

/* The post at the end or the corner of a thin line may be too faint to show. One between two walls
 * in line is left as it was drawn, since a route could pass through it. */
static void add_faint_posts(wn_plane *walls) {
    for (int32_t row = 0; row < walls->rows; row += 2)
        for (int32_t col = 0; col < walls->cols; col += 2) {
            int upright = wn_plane_has(walls, (wend_cell){row - 1, col}) +
                          wn_plane_has(walls, (wend_cell){row + 1, col});
            int level = wn_plane_has(walls, (wend_cell){row, col - 1}) +
                        wn_plane_has(walls, (wend_cell){row, col + 1});
            if (wn_max(upright, level) == 1) wn_plane_set(walls, (wend_cell){row, col});
        }
}

/* A maze with no loop has one wall between rooms for each inner post. A hall has few, and a sheet
 * of squared paper has twice as many. */
static bool is_maze(const wn_plane *walls) {
    int64_t count = 0;
    int64_t places = 0;
    for (int32_t row = 1; row < walls->rows - 1; row++)
        for (int32_t col = 1 + row % 2; col < walls->cols - 1; col += 2, places++)
            count += wn_plane_has(walls, (wend_cell){row, col});
    return count < places && 2 * count >= (int64_t)(walls->rows / 2 - 1) * (walls->cols / 2 - 1);
}

/* Blocks */

/* Whether a line of the other kind parts a block from the one to its right, or below it. */
static bool has_seam(const sampler *s, wend_cell cell, bool below, bool filled) {
    wn_pixel_box first = core_of(s, block_of(s->grid, cell));
    wn_pixel_box second =
        core_of(s, block_of(s->grid, (wend_cell){cell.row + below, cell.col + !below}));
    wn_pixel_box seam = below ? (wn_pixel_box){first.bottom, first.left, second.top, first.right}
                              : (wn_pixel_box){first.top, first.right, first.bottom, second.left};
    wend_cell lines = wn_plane_lines_with(s->pixels, seam, !filled);
    return below ? lines.col == wn_width(seam) : lines.row == wn_height(seam);
}

/* Lines between all blocks of a kind only show the grid. Lines between some of them are walls. */
static bool seams_agree(const sampler *s, const wn_plane *cells) {
    int64_t seams[2][2] = {{0}}; /* by the kind of the blocks, and by whether there is a line */
    for (wend_cell cell = {0, 0}; cell.row < cells->rows; cell.row++)
        for (cell.col = 0; cell.col < cells->cols; cell.col++)
            for (int below = 0; below < 2; below++) {
                wend_cell next = {cell.row + below, cell.col + !below};
                bool filled = wn_plane_has(cells, cell);
                if (next.row < cells->rows && next.col < cells->cols &&
                    wn_plane_has(cells, next) == filled)
                    seams[filled][has_seam(s, cell, below, filled)]++;
            }
    for (int filled = 0; filled < 2; filled++)
        if (seams[filled][true] && (seams[filled][false] || !s->grid->thickness)) return false;
    return true;
}

/* Each band has a pixel at least, and together they span the axis. */
static bool axis_is_valid(const wn_image_axis *axis) {
    for (int32_t i = 0; i < axis->count; i++)
        if (axis->starts[i] >= axis->starts[i + 1]) return false;
    return axis->starts[0] == axis->low && axis->starts[axis->count] == axis->high;
}

bool wn_sample_layer(const wn_grid *grid, const wn_layers *layers, int layer, wn_plane *cells) {
    WN_ASSERT(axis_is_valid(&grid->x) && axis_is_valid(&grid->y) && !wn_plane_size(cells));
    int32_t passage = (int32_t)lround(fmin(grid->x.pitch, grid->y.pitch)) - grid->thickness;
    sampler s = {grid, &layers->planes[layer], passage < NARROWEST_SMOOTHED ? 0 : 1 + passage / 12,
                 layers->is_exact && !grid->is_warped};
    if (!grid->rooms) s.slack += grid->thickness;
    bool has_rooms = grid->rooms && layer == 0;
    for (wend_cell cell = {0, 0}; cell.row < cells->rows; cell.row++)
        for (cell.col = 0; cell.col < cells->cols; cell.col++) {
            wn_must_spend(cells->load, 4);
            content found = has_rooms ? content_in_rooms(&s, cell)
                                      : content_of_core(&s, block_of(grid, cell), 16);
            if (found == NEITHER) return false;
            if (found == FILLED) wn_plane_set(cells, cell);
        }
    if (!has_rooms) return grid->rooms || !s.slack || seams_agree(&s, cells);
    if (3 * grid->thickness < grid->x.pitch) add_faint_posts(cells);
    return is_maze(cells);
}

static int32_t band_of(const wn_image_axis *axis, int32_t pixel) {
    int32_t band = -1;
    while (band < axis->count && axis->starts[band + 1] <= pixel) band++;
    wn_must_spend(axis->load, band + 1);
    return band;
}

wend_cell wn_cell_of_pixel(const wn_grid *grid, wend_cell pixel) {
    if (!grid->found) return pixel;
    if (grid->is_warped) {
        wn_warp inverse = wn_warp_inverse(&grid->warp);
        pixel = wn_warp_pixel(&inverse, pixel);
    }
    return (wend_cell){band_of(&grid->y, pixel.row), band_of(&grid->x, pixel.col)};
}

wend_cell wn_pixel_of_cell(const wn_grid *grid, wend_cell cell) {
    if (!grid->found) return cell;
    wend_cell pixel = wn_centre(block_of(grid, cell));
    return grid->is_warped ? wn_warp_pixel(&grid->warp, pixel) : pixel;
}
