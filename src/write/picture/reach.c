/* Floods the open cells, then breaks every wall at the flood's edge and floods on, once for each
 * break allowed. So each cell is entered once, with the fewest breaks that reach it. */
#include "write/picture/reach.h"

#include "grid/map.h"

typedef struct flood {
    const wend_map *map;
    wend_diagonal diagonal;
    bool may_break;
    uint64_t *reached;
    wn_cells next;   /* the open cells of the next wave */
    wn_cells broken; /* the walls to go on from when there are none */
    wn_heap *heap;
} flood;

static bool enter(flood *f, wend_cell cell) {
    bool open = wn_is_open(f->map, cell);
    if (!open && !(f->may_break && wn_is_wall(f->map, cell))) return true;
    int64_t bit = (int64_t)cell.row * f->map->cols + cell.col;
    if (wn_bit(f->reached, bit)) return true;
    wn_set_bit(f->reached, bit);
    return wn_cells_add(open ? &f->next : &f->broken, f->heap, cell);
}

static bool spread(flood *f, wend_cell from) {
    static const wend_cell steps[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                      {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    for (int i = 0; i < (f->diagonal == WEND_DIAGONAL_NEVER ? 4 : 8); i++) {
        wend_cell to = {from.row + steps[i].row, from.col + steps[i].col};
        bool barred = i >= 4 && f->diagonal == WEND_DIAGONAL_CLEAR &&
                      !(wn_is_open(f->map, (wend_cell){from.row, to.col}) &&
                        wn_is_open(f->map, (wend_cell){to.row, from.col}));
        if (!barred && !enter(f, to)) return false;
    }
    return true;
}

uint64_t *wn_cells_in_reach(wn_heap *heap, const wend_map *map, const wend_query *query) {
    size_t words = wn_words_for((int64_t)map->rows * map->cols);
    flood f = {.map = map,
               .diagonal = wend_query_diagonal(query),
               .reached = wn_heap_take_zeroed(heap, words, sizeof(uint64_t)),
               .heap = heap};
    if (!f.reached || !enter(&f, *wend_query_start(query))) return NULL;
    wn_cells wave = {0};
    for (int64_t breaks_left = wend_query_max_breaks(query); f.next.count || f.broken.count;) {
        wn_cells *source = f.next.count ? &f.next : &f.broken;
        wn_cells emptied = {wave.items, 0, wave.capacity};
        wave = *source;
        *source = emptied;
        breaks_left -= source == &f.broken;
        f.may_break = breaks_left > 0;
        for (size_t i = 0; i < wave.count; i++)
            if (!spread(&f, wave.items[i])) return NULL;
    }
    return f.reached;
}
