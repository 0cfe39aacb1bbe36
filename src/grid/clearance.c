/* A disc is a stack of horizontal strips, so a row of the result is the union of the rows above and
 * below it, each widened by its strip's half-width. Strips narrow with distance, which allows
 * Horner's rule: start from the row itself, and widen only by the difference before adding the next
 * pair of rows. That is a few word operations for 64 cells and each cell of the radius, and a row
 * stops as soon as it is full.
 *
 * An edit changes the cells within one radius of it, and those depend on the obstacles within two.
 * So it works on a window of each row that is that wide. */
#include "grid/clearance.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "grid/thin_walls.h"

/* The rows of working space that follow the two planes in their block. */
enum { SPARE_ROWS = 3 };

typedef struct grower {
    wn_run *run;
    wend_map *map;
    double radius;
    int32_t reach;       /* in rows or columns */
    int64_t first_word;  /* of the window in each row */
    int64_t words;       /* in the window */
    uint64_t *all_cells; /* these three are one window each */
    uint64_t *grown;
    uint64_t *spare;
} grower;

/* Adds copies of the row moved `shift` cells to the left and to the right. */
static void add_shifted(const grower *g, int64_t shift) {
    int64_t count = g->words;
    int64_t words = shift / 64;
    int bits = (int)(shift % 64);
    const uint64_t *from = memcpy(g->spare, g->grown, (size_t)count * sizeof *from);
    uint64_t *to = g->grown;
    for (int64_t at = words; at < count; at++) to[at] |= from[at - words] << bits;
    for (int64_t at = words; at < count; at++) to[at - words] |= from[at] >> bits;
    if (bits == 0) return;
    for (int64_t at = words + 1; at < count; at++) to[at] |= from[at - words - 1] >> (64 - bits);
    for (int64_t at = words + 1; at < count; at++) to[at - words - 1] |= from[at] << (64 - bits);
}

static void widen(const grower *g, int64_t cells) {
    for (int64_t done = 0; done < cells;) {
        int64_t shift = wn_min(done + 1, cells - done);
        add_shifted(g, shift);
        done += shift;
    }
}

/* Of the disc's strip that lies so many rows from its centre. */
static int64_t half_width(const grower *g, int32_t distance) {
    if (distance > g->reach || distance >= g->map->rows) return 0;
    return wn_min((int64_t)sqrt(g->radius * g->radius - (double)distance * distance), g->map->cols);
}

/* Adds a row's obstacles of one kind. Returns whether any cell is still clear. */
static bool add_row(const grower *g, int64_t row, wend_kind kind) {
    if (row < 0 || row >= g->map->rows) return true;
    int64_t first = row * g->map->stride + g->first_word;
    const uint64_t *open = g->map->open_before_clearance + first;
    const uint64_t *wall = g->map->wall_before_clearance + first;
    uint64_t clear = 0;
    for (int64_t at = 0, count = g->words; at < count; at++) {
        uint64_t obstacles = kind == WEND_WALL ? wall[at] : ~(open[at] | wall[at]);
        g->grown[at] = (g->grown[at] | obstacles) & g->all_cells[at];
        clear |= g->grown[at] ^ g->all_cells[at];
    }
    return clear != 0;
}

static void clear_grown(const grower *g) {
    memset(g->grown, 0, (size_t)g->words * sizeof *g->grown);
}

static void grow_row(const grower *g, int64_t row, wend_kind kind) {
    clear_grown(g);
    for (int32_t distance = 0; distance <= g->reach && distance < g->map->rows &&
                               wn_spend(g->run, (uint64_t)g->words + 8) &&
                               add_row(g, row - distance, kind) && add_row(g, row + distance, kind);
         distance++)
        widen(g, half_width(g, distance) - half_width(g, distance + 1));
}

/* Whether the window has an obstacle of this kind in any row of the box. */
static bool has_any(const grower *g, wn_bounding_box box, wend_kind kind) {
    clear_grown(g);
    for (int32_t row = box.least.row; row <= box.most.row; row++) (void)add_row(g, row, kind);
    uint64_t any = 0;
    for (int64_t at = 0; at < g->words; at++) any |= g->grown[at];
    return any != 0;
}

static void grow_kind(const grower *g, wn_bounding_box changed, wend_kind kind) {
    wend_map *map = g->map;
    for (int32_t row = changed.least.row; row <= changed.most.row && !wn_stopped(g->run); row++) {
        grow_row(g, row, kind);
        for (int64_t at = changed.least.col / 64; at <= changed.most.col / 64; at++) {
            int64_t word = row * map->stride + at;
            uint64_t grown = g->grown[at - g->first_word];
            if (kind == WEND_WALL) map->wall[word] |= grown & map->open[word];
            else map->wall[word] &= ~grown;
            map->open[word] &= ~grown;
        }
    }
}

/* Takes the clearance out of each word that the box touches. */
static void restore(wend_map *map, wn_bounding_box box) {
    size_t bytes = (size_t)(box.most.col / 64 - box.least.col / 64 + 1) * sizeof *map->open;
    for (int32_t row = box.least.row; row <= box.most.row; row++) {
        int64_t first = row * map->stride + box.least.col / 64;
        memcpy(map->open + first, map->open_before_clearance + first, bytes);
        memcpy(map->wall + first, map->wall_before_clearance + first, bytes);
    }
}

static void regrow(wn_run *run, wend_map *map, wn_bounding_box edited) {
    /* 0.15 m at 0.05 m a cell is three cells, though the quotient falls just short. */
    double radius = fmin(map->clearance * (1 + 1e-12), (double)map->rows + map->cols);
    grower g = {.run = run, .map = map, .radius = radius, .reach = (int32_t)radius};
    wn_bounding_box changed = wn_box_widened(map, edited, g.reach);
    changed.least.col &= ~63; /* whole words are written */
    changed.most.col |= 63;
    wn_bounding_box sources = wn_box_widened(map, changed, g.reach);
    g.first_word = sources.least.col / 64;
    g.words = sources.most.col / 64 - g.first_word + 1;
    g.all_cells = map->wall_before_clearance + wn_plane_words(map);
    g.grown = g.all_cells + g.words;
    g.spare = g.grown + g.words;
    for (int64_t at = 0; at < g.words; at++)
        g.all_cells[at] = wn_low_bits(map->cols - (g.first_word + at) * 64);
    restore(map, changed);
    if (has_any(&g, sources, WEND_WALL)) grow_kind(&g, changed, WEND_WALL);
    if (has_any(&g, sources, WEND_SOLID)) grow_kind(&g, changed, WEND_SOLID);
}

void wn_update_clearance(wend_map *map, wn_bounding_box edited) {
    WN_ASSERT(map->open_before_clearance);
    wn_run run = wn_run_make(NULL, NULL);
    regrow(&run, map, edited);
}

static wend_status keep_planes(wend_map *map, const uint64_t *open, const uint64_t *wall,
                               wend_error *error) {
    size_t words = wn_plane_words(map);
    uint64_t *block = wn_heap_take(&map->heap, 2 * (size_t)map->rows + SPARE_ROWS,
                                   (size_t)map->stride * sizeof *block);
    if (!block) return wn_fail_memory(error);
    map->open_before_clearance = memcpy(block, open, words * sizeof *block);
    map->wall_before_clearance = memcpy(block + words, wall, words * sizeof *block);
    return WEND_OK;
}

wend_status wn_copy_clearance(const wend_map *map, wend_map *copy, wend_error *error) {
    if (!map->open_before_clearance) return WEND_OK;
    copy->clearance = map->clearance;
    return keep_planes(copy, map->open_before_clearance, map->wall_before_clearance, error);
}

wend_status wn_set_clearance(wn_run *run, wend_map *map, double radius, wend_error *error) {
    WN_ASSERT(radius >= 0);
    if (radius == map->clearance) return WEND_OK;
    if (map->thin_wall_count) return wn_fail_thin_clearance(error);
    if (!map->open_before_clearance) WN_TRY(keep_planes(map, map->open, map->wall, error));
    wn_map_unprepare(map);
    wn_notes_drop(&map->notes, WN_CLEARANCE_NOTE);
    map->clearance = fabs(radius); /* -0 becomes 0 */
    regrow(run, map, wn_whole_map(map));
    if (radius == 0) {
        wn_heap_release(&map->heap, map->open_before_clearance);
        map->open_before_clearance = map->wall_before_clearance = NULL;
    }
    return wn_run_status(run, error);
}

wend_status wend_map_set_clearance(wend_map *map, double radius, wend_error *error) {
    if (!map) return wn_fail_null(error);
    if (!(radius >= 0 && isfinite(radius)))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "`clearance` must be a finite number from 0");
    wn_run run = wn_run_make(NULL, NULL);
    return wn_set_clearance(&run, map, radius, error);
}

double wend_map_clearance(const wend_map *map) { return map ? map->clearance : 0; }

bool wend_map_in_clearance(const wend_map *map, wend_cell cell) {
    return wend_map_contains(map, cell) && wn_is_in_clearance(map, cell);
}
