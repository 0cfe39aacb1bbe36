/* A distance field where every move costs 1: breadth-first search, on a byte for each cell.
 *
 * Which neighbours are new cannot be predicted, so the search has no branch for that. It writes
 * each one to the end of a list, and moves the end on only past the new ones.
 *
 * Most cells need try only one neighbour. Say that x was entered along its row, from p, and that
 * the three cells above it are open:
 *
 *     q y z
 *     p x .
 *
 * With four moves q costs at most as much as x does, and tries y unless it came from there. With
 * eight moves y does, and tries z. So x need try none of the three, nor any if all are closed. A
 * cell is a corner if the three above it, or the three below, differ in a way that spoils this. Any
 * other cell that is entered along its row is the tip of a ray, and tries only the next cell of the
 * row. The rest are hubs, which try every neighbour.
 *
 * The moves are the same both ways, so `toward` changes nothing. The bytes are laid out for the
 * whole map, however little of it is reached. */
#include <string.h>

#include "shortest/engines.h"

/* The bits of a cell's byte. One that is yet to be entered has one of the first two. Only diagonals
 * need the third, which stays. */
enum { ON_RAY = 1, CORNER = 2, UNENTERED = ON_RAY | CORNER, OPEN = 4 };

/* A cell's index in the field, and in the upper half the index of the cell that it came from. */
typedef uint64_t entry;
typedef WN_LIST(entry) entries;

/* What the solver keeps. */
typedef struct ray_search {
    uint8_t *bytes; /* the map, with a solid row above and below */
    size_t capacity;
    uint8_t *cells;   /* its first cell */
    uint64_t inverse; /* of `level` */
    entries tips;     /* these two are the cells of the present cost */
    entries hubs;
    entries next_hubs;
    uint64_t spread[256]; /* eight bits as eight bytes */
} ray_search;

static ray_search *search_for(const wn_task *task) {
    wn_keep *keep = task->keep;
    if (keep->rays) return keep->rays;
    ray_search *search = keep->rays = wn_heap_take_zeroed(&keep->heap, 1, sizeof *search);
    for (int bits = 0; search && bits < 256; bits++)
        for (int i = 0; i < 8; i++) ((uint8_t *)&search->spread[bits])[i] = bits >> i & 1;
    return wn_run_require(task->run, &keep->heap, search);
}

/* The cells of a word that make a corner of the one above or below: those that differ from a cell
 * to either side. With four moves, only the open ones do. */
WN_INLINE uint64_t ends_of_runs(const uint64_t *word, bool diagonals) {
    uint64_t differ = (*word ^ wn_to_left(word)) | (*word ^ wn_to_right(word));
    return diagonals ? differ : differ & *word;
}

/* No ray may run over the end of its row, so the first and the last cell count as corners. This
 * writes up to 63 zeros past the last. */
WN_INLINE void lay_out_row(const ray_search *search, const wend_map *map, int32_t row,
                           bool diagonals) {
    const uint64_t *word = map->open + row * map->stride;
    uint8_t *bytes = search->cells + (size_t)row * map->cols;
    for (int32_t col = 0; col < map->cols; col += 64, word++) {
        uint64_t open = *word, edges = (col == 0) | ~wn_low_bits(map->cols - 1 - col);
        uint64_t corners = open & (edges | ends_of_runs(word - map->stride, diagonals) |
                                   ends_of_runs(word + map->stride, diagonals));
        for (int i = 0; i < 8; i++, open >>= 8, corners >>= 8, bytes += 8) {
            uint64_t eight = search->spread[open % 256] * (diagonals ? OPEN + ON_RAY : ON_RAY) +
                             search->spread[corners % 256] * (CORNER - ON_RAY);
            memcpy(bytes, &eight, sizeof eight);
        }
    }
}

static bool lay_out(ray_search *search, const wn_task *task) {
    const wend_map *map = task->map;
    wn_heap *heap = &task->keep->heap;
    const size_t cols = (size_t)map->cols, size = ((size_t)map->rows + 2) * cols + 64;
    if (!search->bytes || size > search->capacity) {
        wn_heap_release(heap, search->bytes);
        search->bytes = wn_heap_take(heap, size, 1);
        search->capacity = search->bytes ? size : 0;
        if (!search->bytes) return wn_run_require(task->run, heap, NULL);
    }
    search->cells = search->bytes + cols;
    search->inverse = UINT64_MAX / cols + 1;
    memset(search->bytes, 0, cols);
    for (int32_t row = 0; row < map->rows; row++) {
        if (task->query->diagonal == WEND_DIAGONAL_NEVER) lay_out_row(search, map, row, false);
        else lay_out_row(search, map, row, true);
        if (!wn_spend(task->run, 2 + cols / 16)) return false;
    }
    memset(search->cells + (size_t)map->rows * cols, 0, cols);
    return true;
}

/* The cells of one cost, and where those of the next are being listed. */
typedef struct level {
    uint8_t *bytes; /* by index */
    ptrdiff_t cols;
    uint64_t inverse; /* 2^64 / cols, rounded up */
    double cost;
    double *costs; /* these two are the field's */
    uint32_t *steps;
    entry *tips_end;
    entry *hubs_end;
} level;

/* Writes a cell into the field, and returns its index. */
WN_INLINE ptrdiff_t settle(const level *now, entry cell) {
    if (now->costs) {
        now->costs[(uint32_t)cell] = now->cost;
        now->steps[(uint32_t)cell] = (uint32_t)(cell >> 32);
    }
    return (uint32_t)cell;
}

/* A cell off the map gives nonsense, but is never kept. */
WN_INLINE entry entry_of(ptrdiff_t index, ptrdiff_t from) {
    return ((entry)from << 32) + (entry)index;
}

/* 1, or 0 for a cell that begins its row. That tests for a multiple of `cols` without dividing
 * (Lemire, Kaser and Kurz, 2019). A step of 0 stays on a cell that was tried already. */
WN_INLINE ptrdiff_t step_left(const level *now, ptrdiff_t index) {
    return (uint64_t)index * now->inverse > now->inverse - 1;
}

/* Marks a cell as entered, and returns the bits of UNENTERED that it had. */
WN_INLINE size_t enter(level *now, ptrdiff_t index, bool diagonals) {
    size_t byte = now->bytes[index];
    now->bytes[index] = diagonals ? byte & OPEN : 0;
    return diagonals ? byte & UNENTERED : byte;
}

WN_INLINE void try_along_row(level *now, ptrdiff_t from, ptrdiff_t index, bool diagonals) {
    size_t kind = enter(now, index, diagonals);
    *now->tips_end = entry_of(index, from);
    *now->hubs_end = entry_of(index, from);
    now->tips_end += kind & ON_RAY;
    now->hubs_end += kind / CORNER;
}

WN_INLINE void try_across_rows(level *now, ptrdiff_t from, ptrdiff_t index, bool diagonals) {
    *now->hubs_end = entry_of(index, from);
    now->hubs_end += enter(now, index, diagonals) != 0;
}

/* A tip's successor takes its place in the list, or an earlier one. */
WN_INLINE void spread_straight(level *now, entries tips, entries hubs, bool diagonals) {
    for (size_t i = 0; i < tips.count; i++) {
        const entry tip = tips.items[i];
        const ptrdiff_t at = settle(now, tip);
        try_along_row(now, at, 2 * at - (ptrdiff_t)(tip >> 32), diagonals);
    }
    for (size_t i = 0; i < hubs.count; i++) {
        const ptrdiff_t at = settle(now, hubs.items[i]);
        try_along_row(now, at, at - step_left(now, at), diagonals);
        try_along_row(now, at, at + step_left(now, at + 1), diagonals);
        try_across_rows(now, at, at - now->cols, diagonals);
        try_across_rows(now, at, at + now->cols, diagonals);
    }
}

/* This comes after the straight moves, so that a step is diagonal only where it has to be. Few
 * cells then have a diagonal neighbour left to enter. */
WN_INLINE void spread_diagonally(level *now, entries hubs, int sides_needed) {
    const uint8_t *bytes = now->bytes;
    for (size_t i = 0; i < hubs.count; i++) {
        const ptrdiff_t at = (uint32_t)hubs.items[i];
        const ptrdiff_t left = at - step_left(now, at), right = at + step_left(now, at + 1);
        const uint8_t *above = bytes - now->cols, *below = bytes + now->cols;
        if (WN_LIKELY(!((above[left] | above[right] | below[left] | below[right]) & UNENTERED)))
            continue;
        for (int move = 0; move < 4; move++) {
            const ptrdiff_t side = move % 2 ? right : left,
                            down = move / 2 ? now->cols : -now->cols;
            if (bytes[side] / OPEN + bytes[at + down] / OPEN >= sides_needed)
                try_across_rows(now, at, side + down, true);
        }
    }
}

/* Settles the cells of the field's `farthest` cost, and lists those of the next. */
static bool advance(ray_search *search, const wn_task *task, wend_field *field) {
    const wend_diagonal diagonal = task->query->diagonal;
    const size_t tips = search->tips.count, hubs = search->hubs.count;
    wn_heap *heap = &task->keep->heap;
    if (!WN_RESERVE_IN(task->run, heap, &search->tips, 2 * hubs + 1) ||
        !WN_RESERVE_IN(task->run, heap, &search->next_hubs, tips + 8 * hubs + 1))
        return false;
    level now = {search->cells, field->cols,  search->inverse,    field->farthest,
                 field->costs,  field->steps, search->tips.items, search->next_hubs.items};
    if (diagonal == WEND_DIAGONAL_NEVER) {
        spread_straight(&now, search->tips, search->hubs, false);
    } else {
        spread_straight(&now, search->tips, search->hubs, true);
        spread_diagonally(&now, search->hubs,
                          diagonal == WEND_DIAGONAL_CLEAR ? 2 : diagonal == WEND_DIAGONAL_ONE);
    }
    field->reached += (int64_t)(tips + hubs);
    entries spent = search->hubs;
    search->tips.count = (size_t)(now.tips_end - search->tips.items);
    search->hubs = search->next_hubs;
    search->hubs.count = (size_t)(now.hubs_end - search->hubs.items);
    search->next_hubs = (entries){spent.items, 0, spent.capacity};
    return wn_spend(task->run, 4 + tips + 2 * hubs);
}

bool wn_field_by_rays(const wn_task *task, const wend_cell *sources, size_t count,
                      wend_field *field) {
    WN_ASSERT(!task->map->costly_cells && !field->reached && field->farthest == WEND_NONE);
    ray_search *search = search_for(task);
    if (!search || !lay_out(search, task)) return false;
    search->tips.count = search->hubs.count = 0;
    if (!WN_RESERVE_IN(task->run, &task->keep->heap, &search->hubs, count)) return false;
    for (const wend_cell *at = sources; at < sources + count; at++) {
        uint32_t index = wn_field_index(field, *at);
        if (!wn_is_open(task->map, *at)) continue;
        search->cells[index] = task->query->diagonal == WEND_DIAGONAL_NEVER ? 0 : OPEN;
        search->hubs.items[search->hubs.count++] = entry_of(index, index);
    }
    field->is_unlisted = true;
    const double within = wn_with_tolerance(task->query->within);
    while (search->tips.count + search->hubs.count && field->farthest + 1 <= within) {
        field->farthest++;
        if (!advance(search, task, field)) return false;
    }
    return true;
}
