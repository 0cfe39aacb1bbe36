/* Routes that never step away from the goal. No route is shorter than one of those, so if any fits
 * the budget, the one with the fewest walls is the answer.
 *
 * Such a route only runs along a row or moves on to the next, so one sweep over the rows between
 * the ends finds them all. For a few breaks, layer k is a bit set of the cells in the current row
 * that are reached over at most k walls. One addition extends it along 64 cells, since a carry runs
 * through the open ones. With the lowest bit on the left:
 *
 *       open      1 1 1 1 0 1        the sum differs from `open` from the seed up to
 *       seeds     0 1 0 0 0 0        the first cell that is not open, and so shows
 *       sum       1 0 0 0 1 1        that the seed reaches 0 1 1 1 0 0
 *
 * For many breaks, a table of the fewest walls to each cell of the row is cheaper. Either way a
 * cell has one best arrival, so one bit a cell records the route. Time is at most a few steps a
 * cell. */
#include "shortest/plain/direct_row.h"
#include "shortest/plain/search.h"

enum { FEW_WALLS = 3, ROWS_AHEAD = 16, MOST_LAYERS = 16, NEVER = INT32_MAX };

/* Always runs rightwards, so `from` is whichever end lies further left. Its own wall counts. */
typedef struct sweep {
    wn_run *run;
    const wend_map *map;
    wend_cell from;
    wend_cell to;
    int32_t row_step;
    int64_t rows;
    int64_t words;
    int64_t rows_swept; /* by the last layers, before they died out */
    int64_t walls;      /* the fewest to the far end, once a sweep has got there */
    uint64_t *by_row; /* set where the best arrival is from the row before; NULL without a route */
} sweep;

static int64_t first_word(const sweep *pass, int64_t row) {
    return (pass->from.row + row * pass->row_step) * pass->map->stride + pass->from.col / 64;
}

static int64_t place_in_row(const sweep *pass, int32_t col) { return col - (pass->from.col & ~63); }

typedef struct layer_set {
    uint64_t *words;
    int64_t first[MOST_LAYERS]; /* each layer's words before this one are empty */
    int lowest;                 /* the layers below this one are empty */
    int count;
} layer_set;

static void skip_empty_words(layer_set *layers, const wn_direct_row *row) {
    for (int k = layers->lowest; k < layers->count; k++) {
        const uint64_t *layer = layers->words + k * row->words;
        int64_t first = wn_max(layers->first[k], row->first);
        while (first < row->end && !layer[first]) first++;
        layers->first[k] = first;
        if (first == row->end) layers->lowest = k + 1;
    }
}

typedef enum breadth { WHOLE_ROWS, NEAR_THE_LINE } breadth;

/* The word at which the straight line between the ends enters a row. */
static int64_t word_on_line(const sweep *pass, int64_t row) {
    return row * pass->words / pass->rows;
}

static bool reaches_by_layers(sweep *pass, int64_t most_walls, breadth swept) {
    WN_ASSERT(most_walls < MOST_LAYERS);
    layer_set layers = {.count = (int)most_walls + 1};
    int64_t words = pass->words;
    layers.words = wn_take_zeroed(pass->run, (size_t)((layers.count + 1) * words), 8);
    if (!layers.words) return false;
    for (int k = 0; k < layers.count; k++)
        wn_set_bit(layers.words + k * words, place_in_row(pass, pass->from.col));
    void (*advance)(const wn_direct_row *, uint64_t *, int) =
        WN_BY_LEVEL(pass->run->cpu, wn_advance_layers);
    wn_direct_row row = {.lower_before = layers.words + layers.count * words, .words = words};
    for (int64_t r = 0; r < pass->rows; r++) {
        /* Layers hold the ones below them, so the top one starts furthest left. */
        row.first = layers.first[most_walls];
        row.end = words;
        if (swept == NEAR_THE_LINE) {
            row.first = wn_max(row.first, word_on_line(pass, r) - 1);
            row.end = wn_min(words, word_on_line(pass, r + 1) + 2);
        }
        if (!wn_spend(pass->run, (uint64_t)((row.end - row.first) * layers.count / 4 + 4)))
            return false;
        row.open = pass->map->open + first_word(pass, r);
        row.wall = pass->map->wall + first_word(pass, r);
        /* Near the line each row is a few words, too far from the last for the cache to foresee. */
        int64_t ahead = (ROWS_AHEAD * pass->row_step * pass->map->stride + row.first + 2) * 8;
        wn_fetch_ahead(row.open, ahead);
        wn_fetch_ahead(row.wall, ahead);
        row.by_row = pass->by_row ? pass->by_row + r * words : NULL;
        advance(&row, layers.words + layers.lowest * words, layers.count - layers.lowest);
        skip_empty_words(&layers, &row);
        pass->rows_swept = r;
        if (layers.lowest == layers.count) return false;
    }
    for (pass->walls = layers.lowest; pass->walls <= most_walls; pass->walls++)
        if (wn_bit(layers.words + pass->walls * words, place_in_row(pass, pass->to.col)))
            return true;
    return false;
}

/* Takes the table on over one word of a row, and returns its bits of `by_row`. `*left` is the entry
 * before the word, and `*least` the least so far. */
static uint64_t advance_table(uint32_t *walls, uint64_t open, uint64_t wall, uint32_t *left,
                              uint32_t *least) {
    uint64_t by_row = 0;
    uint64_t solid = ~(open | wall);
    uint32_t here = *left;
    uint32_t lowest = *least;
    for (int bit = 0; bit < 64; bit++) {
        by_row |= (uint64_t)(walls[bit] < here) << bit;
        here = (walls[bit] < here ? walls[bit] : here) + (uint32_t)(wall >> bit & 1);
        /* No route has 2^30 walls, so an entry that starts at NEVER does not wrap. */
        if (WN_UNLIKELY(solid) && (solid >> bit & 1)) here = NEVER;
        walls[bit] = here;
        lowest = here < lowest ? here : lowest;
    }
    *left = here;
    *least = lowest;
    return by_row;
}

static bool reaches_by_table(sweep *pass, int64_t most_walls) {
    uint32_t *walls = wn_take(pass->run, (size_t)pass->words, 64 * sizeof *walls);
    if (!walls) return false;
    for (int64_t place = 0; place < pass->words * 64; place++) walls[place] = NEVER;
    walls[place_in_row(pass, pass->from.col)] = 0;
    for (int64_t r = 0; r < pass->rows; r++) {
        int64_t first = first_word(pass, r);
        uint32_t left = NEVER;
        uint32_t least = NEVER;
        for (int64_t w = 0; w < pass->words; w++) {
            if (!wn_spend(pass->run, 16)) return false;
            uint64_t by_row = advance_table(walls + w * 64, pass->map->open[first + w],
                                            pass->map->wall[first + w], &left, &least);
            if (pass->by_row) pass->by_row[r * pass->words + w] = by_row;
        }
        if (least > most_walls) return false;
    }
    pass->walls = walls[place_in_row(pass, pass->to.col)];
    return pass->walls <= most_walls;
}

/* On an open map this finds a route for a small part of the work. */
static bool reaches_near_the_line(sweep *pass, int64_t most_walls) {
    return pass->words > 3 && reaches_by_layers(pass, most_walls, NEAR_THE_LINE);
}

/* Small budgets first: they cost less, and one that fails mostly dies within a few rows. A route
 * near the line will do only if fewer walls have been ruled out. */
static bool reaches(sweep *pass, int64_t most_walls) {
    if (reaches_near_the_line(pass, 0) || reaches_by_layers(pass, 0, WHOLE_ROWS)) return true;
    if (!most_walls) return false;
    /* If that sweep got far, the next will too, and one with a middling budget would be wasted. */
    bool got_far = pass->rows_swept > pass->rows / 4;
    if (reaches_near_the_line(pass, 1)) return true;
    if (most_walls >= (got_far ? MOST_LAYERS : 2 * FEW_WALLS + 1) &&
        reaches_by_layers(pass, FEW_WALLS, WHOLE_ROWS))
        return true;
    if (reaches_by_layers(pass, wn_min(most_walls, MOST_LAYERS - 1), WHOLE_ROWS)) return true;
    return most_walls >= MOST_LAYERS && reaches_by_table(pass, wn_min(most_walls, NEVER - 1));
}

static void trace(const sweep *pass, wend_route *route, bool reversed) {
    wend_cell cell = pass->to;
    int64_t row = pass->rows - 1;
    for (int64_t i = route->moves; i >= 0 && wn_spend_on_route(pass->run, i); i--) {
        route->cells[reversed ? route->moves - i : i] = cell;
        if (wn_bit(pass->by_row + row * pass->words, place_in_row(pass, cell.col))) {
            cell.row -= pass->row_step;
            row--;
        } else {
            cell.col--;
        }
    }
}

wn_plain_outcome wn_search_direct(wn_plain *search) {
    bool reversed = search->goal.col < search->start.col;
    sweep pass = {.run = search->run,
                  .map = search->map,
                  .from = reversed ? search->goal : search->start,
                  .to = reversed ? search->start : search->goal};
    pass.row_step = pass.to.row < pass.from.row ? -1 : 1;
    pass.rows = wn_abs(pass.to.row - pass.from.row) + 1;
    pass.words = pass.to.col / 64 - pass.from.col / 64 + 1;
    if (search->answer) {
        pass.by_row = wn_take(pass.run, (size_t)pass.rows, (size_t)pass.words * 8);
        if (!pass.by_row) return WN_DECLINED;
    }
    if (!reaches(&pass, search->max_breaks)) return WN_NOT_THAT_SHORT;
    if (wn_begin_trace(search, wn_manhattan(pass.from, pass.to), pass.walls))
        trace(&pass, search->route, reversed);
    return WN_FOUND;
}
