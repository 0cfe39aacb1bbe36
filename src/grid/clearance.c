/* A disc is a stack of horizontal strips, so a row of the result is the union of the rows above and
 * below it, each widened by its strip's half-width. Strips narrow with distance, which allows
 * Horner's rule: start from the row itself, and widen only by the difference before adding the next
 * pair of rows. That is a few word operations for 64 cells and each cell of the radius, and a row
 * stops as soon as it is full. */
#include "grid/clearance.h"

#include <math.h>
#include <string.h>

#include "base/error.h"

typedef struct grower {
    wn_run *run;
    const wend_map *map;
    int32_t reach;       /* in rows */
    int32_t *half_width; /* by distance in rows, from 0 to reach + 1 */
    uint64_t *source;    /* a plane of the obstacles to grow */
    uint64_t *all_cells; /* these three are one row each */
    uint64_t *grown;
    uint64_t *spare;
} grower;

/* Adds copies of the row moved `shift` cells to the left and to the right. */
static void add_shifted(const grower *g, int64_t shift) {
    int64_t stride = g->map->stride;
    int64_t words = shift / 64;
    int bits = (int)(shift % 64);
    const uint64_t *from = memcpy(g->spare, g->grown, (size_t)stride * sizeof *from);
    uint64_t *to = g->grown;
    for (int64_t at = words; at < stride; at++) to[at] |= from[at - words] << bits;
    for (int64_t at = words; at < stride; at++) to[at - words] |= from[at] >> bits;
    if (bits == 0) return;
    for (int64_t at = words + 1; at < stride; at++) to[at] |= from[at - words - 1] >> (64 - bits);
    for (int64_t at = words + 1; at < stride; at++) to[at - words - 1] |= from[at] << (64 - bits);
}

static void widen(const grower *g, int64_t cells) {
    for (int64_t done = 0; done < cells;) {
        int64_t shift = wn_min(done + 1, cells - done);
        add_shifted(g, shift);
        done += shift;
    }
}

/* Adds the two rows at this distance. Returns whether any cell is still clear. */
static bool add_rows(const grower *g, int32_t row, int32_t distance) {
    int64_t stride = g->map->stride;
    const uint64_t *above = g->source + (row >= distance ? row - distance : row) * stride;
    const uint64_t *below =
        g->source + (distance < g->map->rows - row ? row + distance : row) * stride;
    uint64_t clear = 0;
    for (int64_t at = 0; at < stride; at++) {
        g->grown[at] = (g->grown[at] | above[at] | below[at]) & g->all_cells[at];
        clear |= g->grown[at] ^ g->all_cells[at];
    }
    return clear != 0;
}

static void grow_row(const grower *g, int32_t row) {
    memset(g->grown, 0, (size_t)g->map->stride * sizeof *g->grown);
    for (int32_t distance = 0;
         distance <= g->reach && wn_spend(g->run, (uint64_t)g->map->stride + 8) &&
         add_rows(g, row, distance);
         distance++)
        widen(g, g->half_width[distance] - g->half_width[distance + 1]);
}

static void grow_kind(const grower *g, wend_map *map, wend_kind kind) {
    uint64_t any = 0;
    for (int32_t row = 0; row < map->rows; row++)
        for (int64_t at = 0, word = row * map->stride; at < map->stride; at++, word++) {
            uint64_t solid = g->all_cells[at] & ~(map->open[word] | map->wall[word]);
            any |= g->source[word] = kind == WEND_WALL ? map->wall[word] : solid;
        }
    for (int32_t row = 0; any && row < map->rows && !wn_stopped(g->run); row++) {
        grow_row(g, row);
        for (int64_t at = 0, word = row * map->stride; at < map->stride; at++, word++) {
            if (kind == WEND_WALL) map->wall[word] |= g->grown[at] & map->open[word];
            else map->wall[word] &= ~g->grown[at];
            map->open[word] &= ~g->grown[at];
        }
    }
}

wend_status wn_grow_obstacles(wn_run *run, wend_map *map, double radius, wend_error *error) {
    /* 0.15 m at 0.05 m a cell is three cells, though the quotient falls just short. */
    radius = fmin(radius * (1 + 1e-12), (double)map->rows + map->cols);
    wn_heap heap = wn_heap_make(&map->heap.allocator, NULL);
    size_t stride = (size_t)map->stride;
    grower g = {.run = run, .map = map, .reach = (int32_t)fmin(radius, map->rows - 1)};
    g.half_width = wn_heap_take_zeroed(&heap, (size_t)g.reach + 2, sizeof *g.half_width);
    g.all_cells = wn_heap_take(&heap, (size_t)map->rows + 3, stride * sizeof *g.all_cells);
    size_t plane = (size_t)map->rows * stride * sizeof *map->open;
    uint64_t *before = g.half_width && g.all_cells ? wn_heap_take(&map->heap, 1, plane) : NULL;
    if (before) {
        map->open_before_clearance = memcpy(before, map->open, plane);
        g.grown = g.all_cells + stride;
        g.spare = g.grown + stride;
        g.source = g.spare + stride;
        for (int64_t at = 0; at < map->stride; at++)
            g.all_cells[at] = wn_low_bits(map->cols - at * 64);
        for (int32_t distance = 0; distance <= g.reach; distance++)
            g.half_width[distance] =
                (int32_t)fmin(sqrt(radius * radius - (double)distance * distance), map->cols);
        grow_kind(&g, map, WEND_WALL);
        grow_kind(&g, map, WEND_SOLID);
    }
    wn_heap_destroy(&heap);
    return before ? wn_run_status(run, error) : wn_fail_memory(error);
}
