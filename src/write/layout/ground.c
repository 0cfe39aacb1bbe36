/* A tile's ink mixes the colour of its floor with that of its commonest obstacle, by the share of
 * its cells that are obstacles. A tile of one cell is therefore wholly one or the other. */
#include <math.h>
#include <string.h>

#include "grid/map.h"
#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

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

WN_INLINE wn_feature feature_of(const wn_subject *subject, wend_cell cell) {
    bool is_wall = wn_is_wall(subject->map, cell);
    if (!is_wall && !wn_is_open(subject->map, cell)) return WN_FEATURE_SOLID;
    if (subject->has_reach && wend_answer_reaches(subject->answer, cell))
        return is_wall ? WN_FEATURE_WALL_IN_REACH : WN_FEATURE_IN_REACH;
    if (is_wall) return WN_FEATURE_WALL;
    if (subject->chessboard)
        return (cell.row ^ cell.col ^ subject->start->row ^ subject->start->col) & 1
                   ? WN_FEATURE_ODD
                   : WN_FEATURE_EVEN;
    int32_t cost = wn_cost(subject->map, cell);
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

static void ink_tiles(wn_scene *scene, wn_subject *subject, const wn_frame *frame, uint8_t *inks) {
    wn_frame_side across = frame->across, down = frame->down;
    tally *tallies = wn_take_zeroed(&scene->run, across.tiles, sizeof *tallies);
    for (int32_t row = 0; tallies && row < down.cells; row++) {
        for (int32_t tile = 0, col = 0; tile < across.tiles; tile++) {
            if (!wn_spend(&scene->run, across.block)) return;
            for (int64_t end = wn_min(across.cells, (int64_t)col + across.block); col < end; col++)
                tallies[tile].cells[feature_of(subject, (wend_cell){row, col})]++;
        }
        if ((row + 1) % down.block && row + 1 < down.cells) continue;
        for (int32_t tile = 0; tile < across.tiles; tile++)
            *inks++ = ink_of_tile(subject, &tallies[tile]);
        memset(tallies, 0, across.tiles * sizeof *tallies);
    }
}

static void draw_grid(wn_scene *scene, const wn_frame *frame, int32_t size) {
    wn_rect box = wn_frame_box(frame);
    for (int32_t col = 1; col < frame->across.tiles; col++)
        wn_draw_box(scene, (wn_rect){box.x + col * size - 0.5, box.y, 1, box.height}, 0,
                    WN_COLOUR_PAPER);
    for (int32_t row = 1; row < frame->down.tiles; row++)
        wn_draw_box(scene, (wn_rect){box.x, box.y + row * size - 0.5, box.width, 1}, 0,
                    WN_COLOUR_PAPER);
}

/* A dot on each cell within reach, so that this does not show by hue alone. */
static void draw_dots(wn_scene *scene, const wn_subject *subject, const wn_frame *frame) {
    for (wend_cell cell = {0, 0}; cell.row < frame->down.cells; cell.row++)
        for (cell.col = 0; cell.col < frame->across.cells; cell.col++)
            if (wend_answer_reaches(subject->answer, cell))
                wn_draw_disc(
                    scene, wn_frame_point(frame, cell), 0.6 + wn_frame_cell_size(frame) * 0.04,
                    wn_is_wall(subject->map, cell) ? WN_COLOUR_IN_REACH : WN_COLOUR_WALL_IN_REACH);
}

wn_mosaic *wn_draw_ground(wn_scene *scene, wn_subject *subject, const wn_frame *frame) {
    int32_t rows = frame->down.tiles, cols = frame->across.tiles, size = wn_frame_cell_size(frame);
    wn_mosaic *tiles = wn_take_zeroed(&scene->run, 1, sizeof *tiles);
    uint8_t *inks = wn_take_zeroed(&scene->run, rows, cols);
    if (!tiles || !inks) return NULL;
    *tiles = (wn_mosaic){.rows = rows, .cols = cols, .inks = inks};
    if (size < 2) subject->chessboard = false; /* it would be a flat tint */
    mix_palette(tiles, subject);
    ink_tiles(scene, subject, frame, inks);
    wn_draw_tiles(scene, wn_frame_box(frame), tiles);
    if (size >= SIZE_FOR_DETAIL) draw_grid(scene, frame, size);
    if (size >= SIZE_FOR_DETAIL && subject->has_reach) draw_dots(scene, subject, frame);
    wn_draw_outline(scene, wn_frame_box(frame), WN_COLOUR_RULE);
    return tiles;
}

void wn_draw_costs(wn_scene *scene, const wn_subject *subject, const wn_frame *frame) {
    if (wn_frame_cell_size(frame) < SIZE_FOR_COSTS) return;
    const wn_text_style style = {WN_COLOUR_TEXT, 10, false, WN_ALIGN_CENTRE};
    for (wend_cell cell = {0, 0}; cell.row < frame->down.cells; cell.row++)
        for (cell.col = 0; cell.col < frame->across.cells; cell.col++) {
            int32_t cost = wn_cost(subject->map, cell);
            if (cost == 1 || !wn_is_open(subject->map, cell)) continue;
            wn_point at = wn_frame_point(frame, cell);
            double width = fmax(13, wn_number_room(cost) + 1);
            wn_draw_box(scene, (wn_rect){at.x - width / 2, at.y - 6.5, width, 13}, 4,
                        wn_feature_colour(subject, feature_of(subject, cell)));
            wn_draw_label(scene, at, style, wn_say("%d", (int)cost).text);
        }
}

void wn_shade_route(wn_scene *scene, wn_mosaic *tiles, const wn_frame *frame,
                    const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    for (size_t i = 0; i < count && wn_spend(&scene->run, 4); i++)
        tiles->inks[wn_frame_tile(frame, cells[i])] =
            (uint8_t)(ROUTE_INK + (uint64_t)i * ROUTE_SHADES / count);
}
