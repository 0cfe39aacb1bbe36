/* A tile's ink mixes the colour of its floor with that of its commonest obstacle, by the share of
 * its cells that are obstacles. A tile of one cell is therefore wholly one or the other. */
#include "write/picture/ground.h"

#include <math.h>
#include <string.h>

#include "write/picture/axis.h"
#include "write/picture/style.h"

static const wn_feature floors[] = {
    WN_FEATURE_OPEN,        WN_FEATURE_IN_REACH,    WN_FEATURE_ODD,         WN_FEATURE_TERRAIN,
    WN_FEATURE_TERRAIN + 1, WN_FEATURE_TERRAIN + 2, WN_FEATURE_TERRAIN + 3, WN_FEATURE_TERRAIN + 4};
static const wn_feature obstacles[] = {WN_FEATURE_WALL, WN_FEATURE_SOLID, WN_FEATURE_WALL_IN_REACH};

enum {
    FLOORS = WN_COUNT_OF(floors),
    OBSTACLES = WN_COUNT_OF(obstacles),
    LEVELS = 8, /* of the share of obstacles, besides none */
    ROUTE_INK = FLOORS * OBSTACLES * (LEVELS + 1),
    ROUTE_SHADES = 256 - ROUTE_INK,
    SIZE_FOR_DETAIL = 12, /* of a cell, in points */
    SIZE_FOR_COSTS = 22
};

/* How many cells of a tile have each feature. */
typedef struct tally {
    uint32_t cells[WN_FEATURE_COUNT];
} tally;

static uint8_t ink_of(int floor, int obstacle, int64_t level) {
    return (uint8_t)((floor * OBSTACLES + obstacle) * (LEVELS + 1) + level);
}

static void mix_palette(wn_mosaic *tiles, const wn_subject *subject) {
    for (int floor = 0; floor < FLOORS; floor++)
        for (int obstacle = 0; obstacle < OBSTACLES; obstacle++)
            for (int level = 0; level <= LEVELS; level++)
                tiles->palette[ink_of(floor, obstacle, level)] = wn_blend(
                    wn_feature_colour(subject, floors[floor]),
                    wn_feature_colour(subject, obstacles[obstacle]), (double)level / LEVELS);
    for (int shade = 0; shade < ROUTE_SHADES; shade++)
        tiles->palette[ROUTE_INK + shade] =
            wn_blend(WN_COLOUR_EARLY_ROUTE, WN_COLOUR_LATE_ROUTE, shade / (ROUTE_SHADES - 1.0));
}

static wn_feature feature_of(const wn_subject *subject, int32_t cols, wend_cell cell,
                             wend_kind kind) {
    if (kind == WEND_SOLID) return WN_FEATURE_SOLID;
    if (subject->reach && wn_bit(subject->reach, (int64_t)cell.row * cols + cell.col))
        return kind == WEND_WALL ? WN_FEATURE_WALL_IN_REACH : WN_FEATURE_IN_REACH;
    if (kind == WEND_WALL) return WN_FEATURE_WALL;
    if (subject->chessboard)
        return (cell.row ^ cell.col ^ subject->start->row ^ subject->start->col) & 1
                   ? WN_FEATURE_ODD
                   : WN_FEATURE_EVEN;
    int32_t cost = subject->terrain.bands ? wend_map_cost(subject->map, cell) : 1;
    return cost > 1 ? WN_FEATURE_TERRAIN + subject->terrain.band_of[cost] : WN_FEATURE_OPEN;
}

/* Returns its place in `features`, and adds all their cells to `*total`. */
static int commonest(const tally *t, const wn_feature *features, int count, int64_t *total) {
    int best = 0;
    for (int i = 0; i < count; i++) {
        *total += t->cells[features[i]];
        if (t->cells[features[i]] > t->cells[features[best]]) best = i;
    }
    return best;
}

static uint8_t ink_of_tile(wn_subject *subject, const tally *t) {
    int64_t open = t->cells[WN_FEATURE_EVEN], blocked = 0;
    int floor = commonest(t, floors, FLOORS, &open);
    int obstacle = commonest(t, obstacles, OBSTACLES, &blocked);
    subject->shown[WN_FEATURE_EVEN] |= t->cells[WN_FEATURE_EVEN] > 0;
    subject->shown[floors[floor]] |= t->cells[floors[floor]] > 0;
    subject->shown[obstacles[obstacle]] |= blocked > 0;
    if (!blocked) return ink_of(floor, 0, 0);
    if (!open) return ink_of(0, obstacle, LEVELS);
    /* Rounding up keeps a thin wall in sight. */
    return ink_of(floor, obstacle, 1 + (LEVELS - 1) * blocked / (open + blocked));
}

static void tally_row(const wn_subject *subject, wn_frame_side across, int32_t row, uint8_t *kinds,
                      tally *tallies) {
    (void)wend_map_copy_row(subject->map, row, kinds, NULL);
    for (int32_t tile = 0, col = 0; tile < across.tiles; tile++)
        for (int64_t end = wn_min(across.cells, (int64_t)col + across.block); col < end; col++) {
            wend_cell cell = {row, col};
            tallies[tile].cells[feature_of(subject, across.cells, cell, kinds[col])]++;
        }
}

static void ink_tiles(wn_scene *scene, wn_subject *subject, const wn_frame *frame, uint8_t *inks) {
    wn_frame_side across = frame->across, down = frame->down;
    uint8_t *kinds = wn_scene_take(scene, across.cells, 1);
    tally *tallies = wn_scene_take(scene, across.tiles, sizeof *tallies);
    for (int32_t row = 0; kinds && tallies && row < down.cells;) {
        for (int64_t end = wn_min(down.cells, (int64_t)row + down.block); row < end; row++)
            tally_row(subject, across, row, kinds, tallies);
        for (int32_t tile = 0; tile < across.tiles; tile++)
            *inks++ = ink_of_tile(subject, &tallies[tile]);
        memset(tallies, 0, across.tiles * sizeof *tallies);
    }
    wn_heap_release(&scene->heap, kinds);
    wn_heap_release(&scene->heap, tallies);
}

static void draw_grid(wn_scene *scene, const wn_frame *frame, int32_t size) {
    wn_box box = wn_frame_box(frame);
    for (int32_t col = 1; col < frame->across.tiles; col++)
        wn_draw_box(scene, (wn_box){box.x + col * size - 0.5, box.y, 1, box.height}, 0,
                    WN_COLOUR_PAPER);
    for (int32_t row = 1; row < frame->down.tiles; row++)
        wn_draw_box(scene, (wn_box){box.x, box.y + row * size - 0.5, box.width, 1}, 0,
                    WN_COLOUR_PAPER);
}

/* Says with a dot what the cell's colour says. */
static void draw_dot(wn_scene *scene, const wn_subject *subject, const wn_frame *frame,
                     wend_cell cell) {
    if (!wn_bit(subject->reach, (int64_t)cell.row * frame->across.cells + cell.col)) return;
    bool is_wall = wend_map_kind(subject->map, cell) == WEND_WALL;
    wn_draw_disc(scene, wn_frame_point(frame, cell), 0.6 + wn_frame_cell_size(frame) * 0.04,
                 is_wall ? WN_COLOUR_IN_REACH : WN_COLOUR_WALL_IN_REACH);
}

wn_mosaic *wn_draw_ground(wn_scene *scene, wn_subject *subject, const wn_frame *frame) {
    int32_t rows = frame->down.tiles, cols = frame->across.tiles, size = wn_frame_cell_size(frame);
    wn_mosaic *tiles = wn_scene_take(scene, 1, sizeof *tiles);
    uint8_t *inks = wn_scene_take(scene, rows, cols);
    if (!tiles || !inks) return NULL;
    *tiles = (wn_mosaic){.rows = rows, .cols = cols, .inks = inks};
    if (size < 2) subject->chessboard = false; /* it would be a flat tint */
    mix_palette(tiles, subject);
    ink_tiles(scene, subject, frame, inks);
    wn_draw_tiles(scene, wn_frame_box(frame), tiles);
    if (size >= SIZE_FOR_DETAIL) {
        draw_grid(scene, frame, size);
        for (int32_t row = 0; subject->reach && row < rows; row++)
            for (int32_t col = 0; col < cols; col++)
                draw_dot(scene, subject, frame, (wend_cell){row, col});
    }
    wn_draw_outline(scene, wn_frame_box(frame), WN_COLOUR_RULE);
    return tiles;
}

void wn_draw_costs(wn_scene *scene, const wn_subject *subject, const wn_frame *frame) {
    if (wn_frame_cell_size(frame) < SIZE_FOR_COSTS) return;
    const wn_type type = {WN_COLOUR_TEXT, 10, false, WN_ALIGN_CENTRE};
    for (wend_cell cell = {0, 0}; cell.row < frame->down.cells; cell.row++)
        for (cell.col = 0; cell.col < frame->across.cells; cell.col++) {
            int32_t cost = wend_map_cost(subject->map, cell);
            if (cost == 1 || wend_map_kind(subject->map, cell) != WEND_OPEN) continue;
            wn_feature feature = feature_of(subject, frame->across.cells, cell, WEND_OPEN);
            wn_point at = wn_frame_point(frame, cell);
            double width = fmax(13, wn_number_room(cost) + 1);
            wn_draw_box(scene, (wn_box){at.x - width / 2, at.y - 6.5, width, 13}, 4,
                        wn_feature_colour(subject, feature));
            wn_draw_label(scene, at, type, "%d", (int)cost);
        }
}

void wn_shade_route(wn_mosaic *tiles, const wn_frame *frame, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    for (size_t i = 0; i < count; i++)
        tiles->inks[wn_frame_tile(frame, cells[i])] =
            (uint8_t)(ROUTE_INK + (uint64_t)i * ROUTE_SHADES / count);
}
