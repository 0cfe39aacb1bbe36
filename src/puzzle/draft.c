#include "puzzle/draft.h"

#include <string.h>

#include "base/random.h"

wn_draft wn_draft_make(wn_puzzle_kind kind, int rows, int cols, wn_draft_tile tile) {
    wn_draft draft = {.kind = kind, .rows = rows, .cols = cols};
    WN_ASSERT(rows * cols <= WN_MOST_LEVEL_CELLS && wn_draft_places(&draft) <= WN_MOST_PLACES);
    for (int row = 0; row < rows; row++)
        memset(draft.tiles + wn_draft_place(&draft, row, 0), (int)tile, (size_t)cols);
    return draft;
}

int wn_draft_open_cells(const wn_draft *draft) {
    int count = 0;
    for (int place = 0; place < wn_draft_places(draft); place++)
        count += wn_draft_is_open(draft, place);
    return count;
}

int wn_draft_junctions(const wn_draft *draft) {
    int count = 0, stride = wn_draft_stride(draft);
    for (int place = stride; place < wn_draft_places(draft) - stride; place++)
        count += wn_draft_is_open(draft, place) && wn_draft_open_neighbours(draft, place) > 2;
    return count;
}

int wn_draft_clumps(const wn_draft *draft) {
    int count = 0, stride = wn_draft_stride(draft);
    for (int place = stride; place < wn_draft_places(draft) - 2 * stride; place++)
        count += wn_draft_is_wall(draft, place) && wn_draft_is_wall(draft, place + 1) &&
                 wn_draft_is_wall(draft, place + stride) &&
                 wn_draft_is_wall(draft, place + stride + 1);
    return count;
}

void wn_draft_mark_route(const wn_draft *draft, bool on_route[WN_MOST_PLACES]) {
    memset(on_route, 0, WN_MOST_PLACES * sizeof *on_route);
    for (int i = 0; i <= draft->moves; i++) on_route[draft->route[i]] = true;
}

/* Bit 0 of `symmetry` mirrors the rows, bit 1 the columns, and bit 2 swaps the two. */
static uint64_t hash_cell(const wn_draft *draft, int symmetry, int place, int meaning) {
    wend_cell cell = wn_draft_cell(draft, place);
    int row = symmetry & 1 ? draft->rows - 1 - cell.row : cell.row;
    int col = symmetry & 2 ? draft->cols - 1 - cell.col : cell.col;
    int moved = symmetry & 4 ? wn_draft_place(draft, col, row) : wn_draft_place(draft, row, col);
    return wn_random_next(&(wn_random){(uint64_t)meaning * WN_MOST_PLACES + (uint64_t)moved});
}

uint64_t wn_draft_hash(const wn_draft *draft) {
    enum { WALL, END, FIRST_CHECKPOINT };
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < (draft->rows == draft->cols ? 8 : 4); symmetry++) {
        /* Swapping the start and the goal makes no new level either. */
        uint64_t hash = hash_cell(draft, symmetry, draft->start, END);
        if (draft->goal) hash += hash_cell(draft, symmetry, draft->goal, END);
        for (int i = 0; i < draft->checkpoint_count; i++)
            hash += hash_cell(draft, symmetry, draft->checkpoints[i], FIRST_CHECKPOINT + i);
        for (int place = 0; place < wn_draft_places(draft); place++)
            if (wn_draft_is_wall(draft, place)) hash += hash_cell(draft, symmetry, place, WALL);
        if (hash < least) least = hash;
    }
    return least;
}
