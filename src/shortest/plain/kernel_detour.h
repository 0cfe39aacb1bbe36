/* The inner loop of detour.c. A part of kernel_body.h. */

/* Within each lane, the cells that runs of open cells lead to from these: a carry runs through. */
WN_INLINE TARGET part run_right(part cells, part open) {
    part runs = open | cells;
    return (((runs + cells) ^ runs) & runs) | cells;
}

WN_INLINE TARGET part moved_right(part left, part cells) {
    return cells << 1 | lanes_above(left, cells) >> 31;
}

WN_INLINE TARGET part load_part(const uint64_t *words, int p) {
    part loaded;
    __builtin_memcpy(&loaded, words + p * (8 / PARTS), sizeof loaded);
    return loaded;
}

/* The blocks that gain are few and far apart in memory, but much the same from row to row, so each
 * asks the cache for the block this many rows on. Near the last row it asks for itself instead: a
 * request for a page that is not mapped is slow every time. */
enum { ROWS_AHEAD = 12 };

/* What a layer gains in a block: cells for itself, and walls for the layer above. */
typedef struct block_gain {
    part cells[PARTS];
    part walls;
} block_gain;

WN_INLINE TARGET block_gain sweep_block(const wn_window *sweep, int64_t row, int64_t block,
                                        int64_t layer, bool with_route) {
    bool last = block == sweep->blocks - 1;
    int64_t first_word = row * sweep->row_words + block * (WN_BLOCK_CELLS / 64);
    int64_t index = wn_block_index(sweep, row, block, layer);
    wn_half *here = sweep->reached + index;
    const part *before = parts_of(here - sweep->layers * sweep->blocks);
    const part *after = parts_of(here + sweep->layers * sweep->blocks);
    const part *next = (const part *)(last ? &sweep->none : here + 1);
    const part *above =
        (const part *)(layer + 1 < sweep->layers ? here + sweep->blocks : &sweep->all);
    wn_half *handed = &sweep->handed[layer * sweep->blocks + block];
    part left = ((const part *)(block > 0 ? here - 1 : &sweep->none))[PARTS - 1];
    int64_t ahead = row + ROWS_AHEAD < sweep->rows ? ROWS_AHEAD : 0;
    int64_t halves_ahead = ahead * sweep->layers * sweep->blocks;
    for (int beside = -1; beside <= 1; beside++) __builtin_prefetch(here + beside + halves_ahead);
    __builtin_prefetch(here + sweep->blocks + halves_ahead);
    for (int end = 0; end < 2; end++) {
        __builtin_prefetch(sweep->open + first_word + ahead * sweep->row_words + 7 * end);
        __builtin_prefetch(sweep->wall + first_word + ahead * sweep->row_words + 7 * end);
        if (with_route) __builtin_prefetch(&sweep->entered[2 * (index + halves_ahead) + end]);
    }

    block_gain gain = {.walls = {0}};
    EACH_PART {
        if (p > 0 && last && !sweep->last_block.lanes[p * WN_HALF_LANES / PARTS]) break;
        part inside = ((const part *)(last ? &sweep->last_block : &sweep->all))[p];
        part open = load_part(sweep->open + first_word, p) & inside;
        part old = parts_of(here)[p];
        part right = p + 1 < PARTS ? parts_of(here)[p + 1] : next[0];
        part from_right = old >> 1 | lanes_below(old, right) << 31;
        part other_row = before[p] | after[p];
        part cells = run_right(old | parts_of(handed)[p] | ((other_row | from_right) & open), open);
        part from_left = moved_right(left, cells);
        do {
            cells = run_right(cells | (from_left & open), open);
            from_left = moved_right(left, cells);
        } while (WN_UNLIKELY(!is_empty(from_left & open & ~cells)));

        part wall = load_part(sweep->wall + first_word, p) & inside;
        part walls = (other_row | from_right | from_left) & wall & ~above[p];
        parts_of(here)[p] = left = cells;
        parts_of(handed)[p] = (part){0};
        parts_of(handed + sweep->blocks)[p] |= walls;
        gain.cells[p] = cells & ~old;
        gain.walls |= walls;
        if (!with_route) continue;
        part entered = (gain.cells[p] & open) | walls;
        wn_half *ways = &sweep->entered[2 * index];
        parts_of(ways)[p] |= entered & other_row;
        parts_of(ways + 1)[p] |= entered & (before[p] | (from_right & ~other_row));
    }
    return gain;
}

/* `*pending` holds, for this layer and the next, the blocks to sweep in their next row. */
WN_INLINE TARGET bool sweep_row(const wn_window *sweep, int64_t row, int64_t layer,
                                uint64_t *pending, bool with_route) {
    uint64_t *later = &sweep->stale[row * sweep->layers + layer];
    uint64_t stale = *later | pending[0];
    uint64_t gained = 0;
    uint64_t gained_first_cell = 0;
    while (stale) {
        int block = wn_lowest_bit(stale);
        stale &= stale - 1;
        block_gain gain = sweep_block(sweep, row, block, layer, with_route);
        part any = {0};
        EACH_PART any |= gain.cells[p];
        gained |= (uint64_t)!is_empty(any) << block;
        gained_first_cell |= (uint64_t)(gain.cells[0][0] & 1) << block;
        pending[1] |= (uint64_t)!is_empty(gain.walls) << block;
        /* A branch, so that the next block need not wait for this one's cells. */
        if (WN_UNLIKELY(gain.cells[PARTS - 1][WN_HALF_LANES / PARTS - 1] >> 31))
            stale |= UINT64_C(2) << block & wn_low_bits(sweep->blocks);
    }
    pending[0] = gained;
    later[0] = gained | gained_first_cell >> 1;
    later[-sweep->layers] |= gained;
    return gained | pending[1];
}

TARGET bool KERNEL(wn_sweep_rows)(wn_window *sweep, int64_t row) {
    bool gained = false;
    int64_t lowest = wn_max(0, row - (sweep->rows - 1));
    for (int64_t layer = wn_min(row, sweep->layers - 1); layer >= lowest; layer--)
        gained |= sweep->entered
                      ? sweep_row(sweep, row - layer, layer, &sweep->pending[layer], true)
                      : sweep_row(sweep, row - layer, layer, &sweep->pending[layer], false);
    return gained;
}
