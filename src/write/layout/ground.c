/* A tile's ink mixes the colour of its floor with that of its commonest obstacle, by the share of
 * its cells that are obstacles. A tile of one cell is therefore wholly one or the other. In a heat
 * map nothing is mixed, so that every colour is one of the legend's. */
#include <string.h>

#include "write/layout/panel.h"
#include "write/layout/style.h"

enum {
    FIRST_FLOOR = WN_FEATURE_ON_EVERY,
    FIRST_OBSTACLE = WN_FEATURE_WALL_IN_REACH,
    GROUNDS = WN_FEATURE_COUNT - FIRST_FLOOR,
    OBSTACLES = WN_FEATURE_COUNT - FIRST_OBSTACLE,
    LEVELS = 8,          /* of the share of obstacles, besides none */
    SIZE_FOR_DETAIL = 12 /* of a cell, in points */
};

/* How many cells of a tile have each ground, and the sum of the bands of those with a distance. */
typedef struct tally {
    uint32_t cells[GROUNDS];
    uint64_t heat;
} tally;

/* The inks that have been mixed so far, each plus 1. */
typedef struct mixer {
    const wn_panel *panel;
    uint16_t mixed[GROUNDS][OBSTACLES][LEVELS + 1];
    uint16_t heat[WN_MOST_BANDS];
} mixer;

static uint8_t mixed_ink(mixer *m, wn_feature floor, wn_feature obstacle, int64_t level) {
    uint16_t *ink = &m->mixed[floor - FIRST_FLOOR][obstacle - FIRST_OBSTACLE][level];
    if (WN_UNLIKELY(!*ink)) {
        wn_subject *subject = m->panel->subject;
        subject->shown[floor] |= level < LEVELS;
        subject->shown[obstacle] |= level > 0;
        *ink = 1 + wn_palette_place(m->panel->tiles, wn_blend(wn_feature_colour(subject, floor),
                                                              wn_feature_colour(subject, obstacle),
                                                              (double)level / LEVELS));
    }
    return (uint8_t)(*ink - 1);
}

static uint8_t pure_ink(mixer *m, wn_feature ground) {
    return mixed_ink(m, ground, WN_FEATURE_WALL, 0);
}

static uint8_t heat_ink(mixer *m, int32_t band) {
    if (WN_UNLIKELY(!m->heat[band])) {
        m->panel->subject->shown[WN_FEATURE_HEAT] = true;
        m->heat[band] =
            1 + wn_palette_place(m->panel->tiles, wn_heat_colour(m->panel->subject, band));
    }
    return (uint8_t)(m->heat[band] - 1);
}

static int32_t heat_band_at(wn_subject *subject, wend_cell cell) {
    return wn_band_note(&subject->heat, wn_distance_at(subject, cell));
}

/* Of the grounds from `first` up to `end`. Adds all their cells to `*total`. */
static wn_feature commonest(const tally *t, int first, int end, int64_t *total) {
    int best = first;
    for (int ground = first; ground < end; ground++) {
        *total += t->cells[ground - FIRST_FLOOR];
        if (t->cells[ground - FIRST_FLOOR] > t->cells[best - FIRST_FLOOR]) best = ground;
    }
    return (wn_feature)best;
}

static uint8_t ink_of_tile(mixer *m, const tally *t) {
    /* The cells of cheapest routes may be one thin line, which must not be outvoted. */
    for (int ground = WN_FEATURE_ON_EVERY; ground <= WN_FEATURE_WALL_ON_SOME; ground++)
        if (t->cells[ground - FIRST_FLOOR]) return pure_ink(m, ground);
    int64_t open = 0, blocked = 0, warm = t->cells[WN_FEATURE_HEAT - FIRST_FLOOR];
    wn_feature floor = commonest(t, FIRST_FLOOR, FIRST_OBSTACLE, &open);
    wn_feature obstacle = commonest(t, FIRST_OBSTACLE, WN_FEATURE_COUNT, &blocked);
    if (warm && open >= blocked) return heat_ink(m, (int32_t)(t->heat / (uint64_t)warm));
    if (warm || !open) return pure_ink(m, obstacle);
    /* Rounding up keeps a thin wall in sight. */
    return mixed_ink(m, floor, obstacle,
                     blocked ? 1 + (LEVELS - 1) * blocked / (open + blocked) : 0);
}

static void ink_blocks(mixer *m, uint8_t *inks) {
    wn_subject *subject = m->panel->subject;
    wn_run *run = &m->panel->scene->run;
    wn_frame_side across = m->panel->frame->across, down = m->panel->frame->down;
    tally *tallies = wn_take_zeroed(run, across.tiles, sizeof *tallies);
    for (wend_cell cell = {0, 0}; tallies && cell.row < down.cells; cell.row++) {
        cell.col = 0;
        for (tally *t = tallies; t < tallies + across.tiles; t++) {
            if (!wn_spend(run, across.block)) return;
            for (int64_t end = wn_min(across.cells, (int64_t)cell.col + across.block);
                 cell.col < end; cell.col++) {
                wn_feature ground = wn_ground_at(subject, cell);
                t->cells[ground - FIRST_FLOOR]++;
                if (ground == WN_FEATURE_HEAT) t->heat += (uint64_t)heat_band_at(subject, cell);
            }
        }
        if ((cell.row + 1) % down.block && cell.row + 1 < down.cells) continue;
        for (int32_t tile = 0; tile < across.tiles; tile++)
            *inks++ = ink_of_tile(m, &tallies[tile]);
        memset(tallies, 0, across.tiles * sizeof *tallies);
    }
    wn_release(run, tallies);
}

static void ink_cells(mixer *m, uint8_t *inks) {
    wn_subject *subject = m->panel->subject;
    int32_t rows = subject->map->rows, cols = subject->map->cols;
    for (wend_cell cell = {0, 0};
         cell.row < rows && wn_spend(&m->panel->scene->run, 2 * (uint64_t)cols); cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++) {
            wn_feature ground = wn_ground_at(subject, cell);
            *inks++ = ground == WN_FEATURE_HEAT ? heat_ink(m, heat_band_at(subject, cell))
                                                : pure_ink(m, ground);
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

/* A dot on each cell within reach, so that this does not show by hue alone; and in each wall that
 * has a distance, a square of its colour. */
static void draw_detail(const wn_panel *panel, wend_cell cell) {
    wn_subject *subject = panel->subject;
    wn_point at = wn_frame_point(panel->frame, cell);
    wn_feature ground = wn_ground_at(subject, cell);
    if (ground == WN_FEATURE_IN_REACH || ground == WN_FEATURE_WALL_IN_REACH)
        wn_draw_disc(panel->scene, at, 0.6 + panel->cell_size * 0.04,
                     ground == WN_FEATURE_IN_REACH ? WN_COLOUR_WALL_IN_REACH : WN_COLOUR_IN_REACH);
    if (ground != WN_FEATURE_WALL || wn_distance_at(subject, cell) == INFINITY) return;
    double half = panel->cell_size * (panel->cell_size < WN_LEAST_LETTERED_MARK ? 0.22 : 0.32);
    wn_draw_box(panel->scene, (wn_rect){at.x - half, at.y - half, 2 * half, 2 * half}, 0,
                wn_heat_colour(subject, heat_band_at(subject, cell)));
    subject->shown[WN_FEATURE_WALL_IN_REACH] = true;
}

void wn_draw_ground(wn_panel *panel) {
    wn_scene *scene = panel->scene;
    const wn_frame *frame = panel->frame;
    int32_t rows = frame->down.tiles, cols = frame->across.tiles, size = panel->cell_size;
    panel->tiles = wn_take_zeroed(&scene->run, 1, sizeof *panel->tiles);
    uint8_t *inks = wn_take_zeroed(&scene->run, rows, cols);
    if (!panel->tiles || !inks) return;
    *panel->tiles = (wn_mosaic){.rows = rows, .cols = cols, .inks = inks};
    if (size < 2) panel->subject->chessboard = false; /* it would be a flat tint */
    mixer m = {.panel = panel};
    if (size > 0) ink_cells(&m, inks);
    else ink_blocks(&m, inks);
    scene->role = "map";
    wn_draw_tiles(scene, wn_frame_box(frame), panel->tiles);
    /* On a heat map the grid's lines are so strong that they would pass for thin walls. */
    bool has_grid = !panel->subject->distances || !panel->subject->map->thin_wall_count;
    if (size >= SIZE_FOR_DETAIL && has_grid) draw_grid(scene, frame, size);
    for (wend_cell cell = {0, 0}; size >= SIZE_FOR_DETAIL && cell.row < rows; cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++) draw_detail(panel, cell);
    wn_draw_outline(scene, wn_frame_box(frame), WN_COLOUR_RULE);
}

void wn_paint_cell(const wn_panel *panel, wend_cell cell, wn_colour colour) {
    panel->tiles->inks[wn_frame_tile(panel->frame, cell)] = wn_palette_place(panel->tiles, colour);
}
