/* Thin walls, in the best way that the size of a cell allows: as bars along the cells' sides, as
 * lines of one point within the ground's tiles, or as a tint of those tiles. */
#include "write/layout/panel.h"
#include "write/layout/style.h"

static double thickness_of(const wn_panel *panel) {
    return panel->cell_size >= 32 ? 4 : panel->cell_size >= 14 ? 2 : 1;
}

wn_point wn_thin_wall_point(const wn_panel *panel, wend_thin_wall wall) {
    wn_point from = wn_frame_point(panel->frame, wall.from);
    wn_point to = wn_frame_point(panel->frame, wall.to);
    return (wn_point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/* A bar along the line between two corners of cells, with square ends. */
static void draw_bar(const wn_panel *panel, wend_cell first, wend_cell last, double thickness,
                     wn_colour colour) {
    const wn_frame *frame = panel->frame;
    wn_rect bar = {frame->origin.x + first.col * frame->across.pitch - thickness / 2,
                   frame->origin.y + first.row * frame->down.pitch - thickness / 2,
                   (last.col - first.col) * frame->across.pitch + thickness,
                   (last.row - first.row) * frame->down.pitch + thickness};
    wn_draw_box(panel->scene, bar, 0, colour);
}

void wn_colour_thin_wall(const wn_panel *panel, wend_thin_wall wall, wn_colour colour) {
    wn_point at = wn_thin_wall_point(panel, wall);
    double length = panel->cell_size - thickness_of(panel), width = thickness_of(panel) + 2;
    wn_point size =
        wall.from.row == wall.to.row ? (wn_point){width, length} : (wn_point){length, width};
    wn_draw_box(panel->scene, (wn_rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, 0,
                colour);
}

/* The walls to the right of cells, or below them. Those in line share a bar, and the rim has one.
 */
static void draw_bars(const wn_panel *panel, int side, wn_colour colour) {
    const wend_map *map = panel->subject->map;
    int32_t lines = side ? map->rows : map->cols, length = side ? map->cols : map->rows;
    for (int32_t line = 0; line <= lines && wn_spend(&panel->scene->run, length); line++)
        for (int32_t at = 0, first = 0; at <= length; at++) {
            wend_cell cell = side ? (wend_cell){line - 1, at} : (wend_cell){at, line - 1};
            if (at < length && (line == 0 || line == lines || wn_has_thin_wall(map, cell, side)))
                continue;
            if (at > first)
                draw_bar(panel, side ? (wend_cell){line, first} : (wend_cell){first, line},
                         side ? (wend_cell){line, at} : (wend_cell){at, line}, thickness_of(panel),
                         colour);
            first = at + 1;
        }
}

/* Darkens each tile by the share of its cells' sides that are walls. Rounding up keeps a lone wall
 * in sight. */
static void tint_tiles(const wn_panel *panel, wn_colour colour) {
    enum { LEVELS = 4 };
    const wend_map *map = panel->subject->map;
    wn_run *run = &panel->scene->run;
    wn_mosaic *tiles = panel->tiles;
    wn_frame_side across = panel->frame->across, down = panel->frame->down;
    uint16_t tinted[WN_COUNT_OF(tiles->palette)][LEVELS] = {{0}}; /* each ink plus 1 */
    for (int32_t tile = 0; tile < down.tiles * across.tiles; tile++) {
        wend_cell first = {tile / across.tiles * down.block, tile % across.tiles * across.block};
        int64_t walls = 0, sides = 0;
        for (wend_cell at = first; at.row < wn_min(map->rows, first.row + down.block); at.row++)
            for (at.col = first.col; at.col < wn_min(map->cols, first.col + across.block);
                 at.col++, sides += 2) {
                if (!wn_spend(run, 2)) return;
                walls += wn_has_thin_wall(map, at, 0) + wn_has_thin_wall(map, at, 1);
            }
        if (!walls) continue;
        int64_t level = (LEVELS * walls - 1) / sides;
        uint16_t *ink = &tinted[tiles->inks[tile]][level];
        if (!*ink)
            *ink = 1 + wn_palette_place(tiles, wn_blend(tiles->palette[tiles->inks[tile]], colour,
                                                        (double)(level + 2) / (LEVELS + 1)));
        tiles->inks[tile] = (uint8_t)(*ink - 1);
    }
}

/* A heat map gets no tint, so that each of its colours is one of the legend's. */
void wn_draw_thin_walls(const wn_panel *panel) {
    wn_subject *subject = panel->subject;
    bool are_tiny = panel->cell_size < WN_LEAST_ETCHED_CELL;
    if (!subject->map->thin_wall_count || (are_tiny && subject->distances)) return;
    wn_colour colour = wn_feature_colour(subject, WN_FEATURE_THIN_WALL);
    subject->shown[WN_FEATURE_THIN_WALL] = true;
    if (are_tiny) tint_tiles(panel, colour);
    if (panel->cell_size < WN_LEAST_FITTED_MARK) return;
    panel->scene->role = "thin-walls";
    for (int side = 0; side < 2; side++) draw_bars(panel, side, colour);
}

/* Whether the point at this place in a cell's tile is wall. Those of its last column and row are,
 * if a wall lies beyond them. The one in both is a post. */
static bool is_etched(const wend_map *map, wend_cell cell, bool is_right, bool is_bottom) {
    if (is_right && wn_has_thin_wall(map, cell, 0)) return true;
    if (is_bottom && wn_has_thin_wall(map, cell, 1)) return true;
    return is_right && is_bottom &&
           (wn_has_thin_wall(map, (wend_cell){cell.row + 1, cell.col}, 0) ||
            wn_has_thin_wall(map, (wend_cell){cell.row, cell.col + 1}, 1));
}

void wn_etch_thin_walls(const wn_panel *panel) {
    wn_subject *subject = panel->subject;
    wn_run *run = &panel->scene->run;
    if (!subject->map->thin_wall_count || panel->cell_size < WN_LEAST_ETCHED_CELL ||
        panel->cell_size >= WN_LEAST_FITTED_MARK)
        return;
    wn_mosaic *tiles = panel->tiles;
    int32_t height = panel->frame->down.pitch, width = panel->frame->across.pitch;
    int32_t rows = tiles->rows * height, cols = tiles->cols * width;
    uint8_t *inks = wn_take(run, rows, cols);
    uint8_t wall = wn_palette_place(tiles, wn_feature_colour(subject, WN_FEATURE_THIN_WALL));
    for (int32_t y = 0; y < rows && wn_spend(run, 2 * (uint64_t)cols); y++)
        for (int32_t x = 0; x < cols; x++) {
            wend_cell cell = {y / height, x / width};
            inks[y * cols + x] =
                is_etched(subject->map, cell, x % width == width - 1, y % height == height - 1)
                    ? wall
                    : tiles->inks[cell.row * tiles->cols + cell.col];
        }
    if (wn_stopped(run)) return;
    wn_release(run, tiles->inks);
    tiles->inks = inks;
    tiles->rows = rows;
    tiles->cols = cols;
}
