/* The inner loop of cost_grid.h. Which steps improve a cell cannot be predicted, so one pass
 * without branches tries all of a batch and notes those that do, and a second pass queues them.
 *
 * The steps from a cell are lanes in three rows of four, so that a vector takes a row at once:
 *
 *     0  1  2  -
 *     4  .  6  -
 *     8  9 10  -
 *
 * Every CPU level queues them in that order, and so gives the same routes. */
#include "shortest/weighted/cost_grid.h"

#include <string.h>

#include "shortest/moves.h"

#if WN_X86
#include <immintrin.h>
#endif

enum { LANES = 16, NORTH = 1, WEST = 4, EAST = 6, SOUTH = 9, WORK_PER_CELL = 4 };

typedef struct steps {
    _Alignas(32) uint64_t states[WN_BATCH_SIZE * LANES]; /* by place in the batch, and lane */
    uint16_t improving[WN_BATCH_SIZE * 8 + 1];           /* indices of those */
} steps;

/* A cell whose neighbours all lie in its own tile. */
typedef struct inner_cell {
    uint64_t cost;
    uint64_t *state;
    const uint8_t *extra_cost;
    int64_t width;
    size_t first_lane; /* its index in `steps` */
} inner_cell;

/* The rules as constants, so that each set of them gets a loop of its own. */
typedef struct variant {
    wend_diagonal diagonal;
    bool pays_for_itself; /* a step costs what the cell that it leaves does */
} variant;

WN_INLINE size_t try_lane(inner_cell from, variant rules, int lane, steps *tried, size_t count) {
    bool is_diagonal = lane != NORTH && lane != WEST && lane != EAST && lane != SOUTH;
    int64_t offset = (lane / 4 - 1) * from.width + lane % 4 - 1;
    uint64_t old = from.state[offset];
    uint64_t cost = 1U + from.extra_cost[rules.pays_for_itself ? 0 : offset];
    uint64_t state = (from.cost + cost * (is_diagonal ? WN_GRID_DIAGONAL : WN_GRID_STRAIGHT)) |
                     (old & WN_GRID_FLAGS);
    if (is_diagonal && rules.diagonal == WEND_DIAGONAL_CLEAR)
        state |=
            -((from.state[lane % 4 - 1] | from.state[(lane / 4 - 1) * from.width]) & WN_GRID_WALL);
    from.state[offset] = state < old ? state : old;
    tried->states[from.first_lane + lane] = state;
    tried->improving[count] = (uint16_t)(from.first_lane + lane);
    return count + (state < old);
}

/* Tries the steps from one cell, adds those that improve to the `count` so far, and returns that.
 */
WN_INLINE size_t try_steps_portable(inner_cell from, variant rules, steps *tried, size_t count) {
    bool diagonals = rules.diagonal != WEND_DIAGONAL_NEVER;
    if (diagonals) count = try_lane(from, rules, NORTH - 1, tried, count);
    count = try_lane(from, rules, NORTH, tried, count);
    if (diagonals) count = try_lane(from, rules, NORTH + 1, tried, count);
    count = try_lane(from, rules, WEST, tried, count);
    count = try_lane(from, rules, EAST, tried, count);
    if (diagonals) count = try_lane(from, rules, SOUTH - 1, tried, count);
    count = try_lane(from, rules, SOUTH, tried, count);
    return diagonals ? try_lane(from, rules, SOUTH + 1, tried, count) : count;
}

#if WN_X86
/* `row` is -1, 0 or 1, and `beside` holds the states of row 0. Sign bits mark allowed lanes. */
WN_INLINE WN_AVX2 size_t try_row(inner_cell from, variant rules, int64_t row, __m256i beside,
                                 steps *tried, size_t count) {
    /* By a set of three lanes: their numbers, in 16 bits each. */
    static const uint64_t lanes_in[8] = {0, 0, 1, 0x10000, 2, 0x20000, 0x20001, 0x200010000};
    const bool diagonals = rules.diagonal != WEND_DIAGONAL_NEVER;
    const __m256i lengths = row ? _mm256_setr_epi64x(WN_DIAGONAL, WN_STRAIGHT, WN_DIAGONAL, 0)
                                : _mm256_setr_epi64x(WN_STRAIGHT, 0, WN_STRAIGHT, 0);
    __m256i allowed =
        row ? _mm256_setr_epi64x(-diagonals, -1, -diagonals, 0) : _mm256_setr_epi64x(-1, 0, -1, 0);
    __m256i *states = (__m256i *)(from.state + row * from.width - 1);
    __m256i old = row ? _mm256_loadu_si256(states) : beside;
    int32_t four_costs;
    memcpy(&four_costs, from.extra_cost + row * from.width - 1, sizeof four_costs);
    __m256i extra = rules.pays_for_itself ? _mm256_set1_epi64x(*from.extra_cost)
                                          : _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(four_costs));
    __m256i state = _mm256_set1_epi64x((int64_t)from.cost) + (lengths << 2) +
                    (_mm256_mul_epu32(extra, lengths) << 2);
    state |= old & _mm256_set1_epi64x(WN_GRID_FLAGS);
    if (row && rules.diagonal == WEND_DIAGONAL_CLEAR)
        allowed &= ~_mm256_slli_epi64(beside | _mm256_permute4x64_epi64(old, 0x55), 63) |
                   _mm256_setr_epi64x(0, -1, 0, 0);
    __m256d improves = (__m256d)(_mm256_cmpgt_epi64(old, state) & allowed);
    _mm256_storeu_si256(states, (__m256i)_mm256_blendv_pd((__m256d)old, (__m256d)state, improves));
    size_t first = from.first_lane + 4 * (size_t)(row + 1);
    _mm256_store_si256((__m256i *)&tried->states[first], state);
    unsigned lanes = (unsigned)_mm256_movemask_pd(improves);
    uint64_t indices = lanes_in[lanes] + first * 0x100010001;
    memcpy(&tried->improving[count], &indices, sizeof indices);
    return count + (size_t)wn_popcount(lanes);
}

WN_INLINE WN_AVX2 size_t try_steps_avx2(inner_cell from, variant rules, steps *tried,
                                        size_t count) {
    __m256i beside = _mm256_loadu_si256((const __m256i *)(from.state - 1));
    count = try_row(from, rules, -1, beside, tried, count);
    count = try_row(from, rules, 0, beside, tried, count);
    return try_row(from, rules, 1, beside, tried, count);
}
#endif

WN_INLINE bool is_on_rim(uint32_t number, uint32_t width) {
    return !((number + 1) & (width - 1) & ~1U) || (number + width) % WN_GRID_TILE_CELLS < 2 * width;
}

/* A cell's number is the sum of a part for its row and a part for its column. These are the parts
 * for the rows and columns around a cell. Off the map they repeat the cell's own, which is
 * harmless: a step then leads to the cell itself, or diagonally to where a straight one has just
 * been. */
typedef struct number_parts {
    uint32_t rows[3];
    uint32_t cols[3];
} number_parts;

WN_INLINE number_parts parts_around(const wn_cost_grid *grid, wend_cell cell) {
    const wend_map *map = grid->rules.map;
    const int32_t rows[] = {cell.row - (cell.row > 0), cell.row,
                            cell.row + (cell.row + 1 < map->rows)};
    const int32_t cols[] = {cell.col - (cell.col > 0), cell.col,
                            cell.col + (cell.col + 1 < map->cols)};
    number_parts parts;
    for (int i = 0; i < 3; i++) {
        parts.rows[i] = wn_grid_number(grid, (wend_cell){rows[i], 0});
        parts.cols[i] = wn_grid_number(grid, (wend_cell){0, cols[i]});
    }
    return parts;
}

/* For a cell on the rim of its tile, whose neighbours may lie in others. */
WN_INLINE bool spread_from_rim(wn_cost_grid *grid, wn_arrival from, variant rules) {
    const wend_map *map = grid->rules.map;
    const wend_cell cell = wn_grid_cell(grid, from.cell);
    const number_parts parts = parts_around(grid, cell);
    const uint64_t own =
        wn_cost_grid_tile_of(grid, from.cell)->extra_costs[from.cell % WN_GRID_TILE_CELLS];
    const unsigned allowed = wn_allowed_moves(
        rules.diagonal,
        rules.diagonal == WEND_DIAGONAL_CLEAR ? wn_neighbours(map, map->open, cell) : 0);
    wn_arrival improved[WN_HEADINGS];
    size_t count = 0;
#pragma GCC unroll 8
    for (int move = 0; move < WN_HEADINGS; move++) {
        int is_diagonal = move / WN_SIDES, heading = 2 * (move % WN_SIDES) + is_diagonal;
        if (is_diagonal && rules.diagonal == WEND_DIAGONAL_NEVER) break;
        wend_cell part = wn_toward((wend_cell){1, 1}, heading, 1);
        uint32_t number = parts.rows[part.row] + parts.cols[part.col];
        uint32_t place = number % WN_GRID_TILE_CELLS;
        wn_grid_tile *tile = wn_cost_grid_tile_of(grid, number);
        if (!tile) return false;
        uint64_t old = tile->states[place];
        uint64_t cost = 1 + (rules.pays_for_itself ? own : tile->extra_costs[place]);
        uint64_t state = wn_cost_in(from.state) + (old & WN_GRID_FLAGS) +
                         cost * (is_diagonal ? WN_GRID_DIAGONAL : WN_GRID_STRAIGHT);
        state |= (uint64_t)(allowed >> heading & 1) - 1;
        tile->states[place] = state < old ? state : old;
        uint32_t back = 1 + (uint32_t)(heading + WN_HEADINGS / 2) % WN_HEADINGS;
        improved[count] =
            (wn_arrival){state, number, grid->rules.enters_walls ? from.before : back};
        count += state < old;
    }
    grid->queue.waiting += count;
    while (count)
        if (!wn_buckets_add(&grid->queue, improved[--count])) return false;
    return true;
}

WN_INLINE bool queue_steps(wn_cost_grid *grid, const wn_arrival *batch, const steps *tried,
                           size_t count, bool inherits) {
    static const uint8_t back[LANES] = {2, 3, 4, 0, 1, 0, 5, 0, 8, 7, 6}; /* 1 plus the heading */
    const uint32_t width = 1U << grid->tiles.col_bits;
    const uint32_t offsets[LANES] = {-width - 1, -width, 1 - width, 0,     -1U,      0,
                                     1,          0,      width - 1, width, width + 1};
    grid->queue.waiting += count;
    for (size_t i = 0; i < count; i++) {
        size_t index = tried->improving[i];
        const wn_arrival *from = &batch[index / LANES];
        wn_arrival arrival = {tried->states[index], from->cell + offsets[index % LANES],
                              inherits ? from->before : back[index % LANES]};
        if (!wn_buckets_add(&grid->queue, arrival)) return false;
    }
    return true;
}

static bool queue_improving(wn_cost_grid *grid, const wn_arrival *batch, const steps *tried,
                            size_t count) {
    return grid->rules.enters_walls ? queue_steps(grid, batch, tried, count, true)
                                    : queue_steps(grid, batch, tried, count, false);
}

typedef size_t try_steps_fn(inner_cell from, variant rules, steps *tried, size_t count);

WN_INLINE bool spread(wn_cost_grid *grid, const wn_arrival *batch, size_t size, variant rules,
                      try_steps_fn *try_steps) {
    const uint32_t width = 1U << grid->tiles.col_bits;
    void *const *directory = grid->tiles.directory;
    steps tried;
    uint8_t rim[WN_BATCH_SIZE];
    size_t count = 0, rim_count = 0;
    for (size_t i = 0; i < size; i++) {
        if (WN_UNLIKELY(is_on_rim(batch[i].cell, width))) {
            rim[rim_count++] = (uint8_t)i;
            continue;
        }
        wn_grid_tile *tile = directory[batch[i].cell / WN_GRID_TILE_CELLS];
        uint32_t place = batch[i].cell % WN_GRID_TILE_CELLS;
        inner_cell from = {wn_cost_in(batch[i].state), &tile->states[place],
                           &tile->extra_costs[place], width, i * LANES};
        count = try_steps(from, rules, &tried, count);
    }
    for (size_t i = 0; i < rim_count; i++)
        if (!spread_from_rim(grid, batch[rim[i]], rules)) return false;
    return queue_improving(grid, batch, &tried, count);
}

WN_INLINE bool spread_by_moves(wn_cost_grid *grid, const wn_arrival *batch, size_t size,
                               bool pays_for_itself, try_steps_fn *try_steps) {
    variant never = {WEND_DIAGONAL_NEVER, pays_for_itself};
    variant clear = {WEND_DIAGONAL_CLEAR, pays_for_itself};
    variant always = {WEND_DIAGONAL_ALWAYS, pays_for_itself};
    if (grid->rules.diagonal == never.diagonal) return spread(grid, batch, size, never, try_steps);
    if (grid->rules.diagonal == clear.diagonal) return spread(grid, batch, size, clear, try_steps);
    return spread(grid, batch, size, always, try_steps);
}

/* Without terrain it is all one which cell a step pays for, and its own is the quicker to find. */
WN_INLINE bool spread_by_rules(wn_cost_grid *grid, const wn_arrival *batch, size_t size,
                               try_steps_fn *try_steps) {
    if (grid->rules.backward || !grid->rules.map->costly_cells)
        return spread_by_moves(grid, batch, size, true, try_steps);
    return spread_by_moves(grid, batch, size, false, try_steps);
}

static bool spread_portable(wn_cost_grid *grid, const wn_arrival *batch, size_t size) {
    return spread_by_rules(grid, batch, size, try_steps_portable);
}

#if WN_X86
WN_AVX2 static bool spread_avx2(wn_cost_grid *grid, const wn_arrival *batch, size_t size) {
    return spread_by_rules(grid, batch, size, try_steps_avx2);
}
#define spread_avx512 spread_avx2 /* a row of steps fills no wider vector */
#endif

bool wn_cost_grid_spread(wn_cost_grid *grid, const wn_arrival *from, size_t count) {
    WN_ASSERT(count <= WN_BATCH_SIZE);
    wn_run *run = grid->tiles.run;
    return WN_BY_LEVEL(run->cpu, spread)(grid, from, count) &&
           wn_spend(run, WORK_PER_CELL * (count + 2));
}
