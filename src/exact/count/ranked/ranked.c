/* Counts by the frontier dynamic program on one array, which holds a count for every possible state
 * by its rank (ranked.h), and is updated in place. After Iwashita, Nakazawa, Kawahara, Uno and
 * Minato, 2013.
 *
 * The frontier always has a plug for each column and one for the edge along the row, and the cell
 * in column c has plugs c and c + 1. Rows are swept to and fro, so the plugs never need shifting. A
 * missing cell has no edges, and changes nothing. The two ends of the route split the sweep into
 * three stages, each with words of its own. An end on the rim of the box can never lie within a
 * piece, which leaves far fewer words. A cell costs under a nanosecond for each word and limb. */
#include "exact/count/ranked/ranked.h"
#include "exact/count/count.h"

/* In hundredths of a unit of work, for each word. */
enum { COST_OF_CELL = 20, COST_OF_STAGE = 1000 };

typedef struct layout {
    wn_bounding_box box;
    int orientation;
    int32_t rows, cols; /* once turned */
    wend_cell ends[2];  /* turned, in the order of the sweep */
    uint64_t most_words;
    uint64_t work;
} layout;

typedef struct counter {
    layout layout;
    wn_run *run;
    uint32_t *open; /* a bit for each column, and an empty row at the end */
    wn_words words;
    wn_numbers counts;
    wn_numbers whole; /* the routes that are finished */
    int headroom;
    wn_transfer *transfers[WN_LONGEST_WORD];
    uint64_t transfers_mark;
} counter;

static int64_t turn_of(const layout *l, wend_cell cell) {
    return (int64_t)cell.row * l->cols + (cell.row % 2 ? l->cols - 1 - cell.col : cell.col);
}

static void begin_stage(const layout *l, int ends, wn_words *words) {
    bool nested = false;
    for (int i = 0; i < ends; i++) {
        wend_cell end = l->ends[i];
        nested |= end.row > 0 && end.row < l->rows - 1 && end.col > 0 && end.col < l->cols - 1;
    }
    wn_words_begin(words, l->cols + 1, ends, nested);
}

static layout layout_of(const wn_region *region, wn_bounding_box box, int orientation) {
    wend_cell last = wn_box_orient(box, orientation & WN_BY_COLUMNS, box.most);
    layout l = {box, orientation, last.row + 1, last.col + 1, .work = UINT64_MAX};
    if (l.cols >= WN_LONGEST_WORD) return l;
    wend_cell entry = wn_box_orient(box, orientation, region->cells[region->start]);
    wend_cell exit = wn_box_orient(box, orientation, region->cells[region->goal]);
    bool entry_first = turn_of(&l, entry) < turn_of(&l, exit);
    l.ends[!entry_first] = entry;
    l.ends[entry_first] = exit;
    int64_t area = (int64_t)l.rows * l.cols;
    int64_t turns[] = {-1, turn_of(&l, l.ends[0]), turn_of(&l, l.ends[1]), area};
    double work = 0;
    for (int stage = 0; stage < 3; stage++) {
        wn_words words;
        begin_stage(&l, stage, &words);
        double cells =
            (double)(turns[stage + 1] - turns[stage] - 1) * (double)region->count / (double)area;
        l.most_words = (uint64_t)wn_max(l.most_words, wn_words_count(&words));
        work += (double)wn_words_count(&words) * (cells * COST_OF_CELL + COST_OF_STAGE) / 100;
    }
    if (l.most_words <= UINT32_MAX) l.work = (uint64_t)work + (uint64_t)area;
    return l;
}

static layout best_layout(const wn_region *region, wn_run *run) {
    layout best = {.work = UINT64_MAX};
    wn_bounding_box box = wn_box_around(region->cells, region->count);
    if (!wn_spend(run, region->count)) return best;
    for (int orientation = 0; orientation < WN_ORIENTATIONS; orientation++) {
        layout tried = layout_of(region, box, orientation);
        if (tried.work < best.work) best = tried;
    }
    return best;
}

uint64_t wn_count_ranked_work(const wn_region *region, wn_run *run) {
    return best_layout(region, run).work;
}

static bool mark_open_cells(counter *c, const wn_region *region) {
    c->open = wn_take_zeroed(c->run, (size_t)c->layout.rows + 1, sizeof *c->open);
    for (int32_t i = 0; c->open && i < region->count && wn_spend(c->run, 1); i++) {
        wend_cell cell = wn_box_orient(c->layout.box, c->layout.orientation, region->cells[i]);
        c->open[cell.row] |= UINT32_C(1) << cell.col;
    }
    return !wn_stopped(c->run);
}

/* Asks now for the memory that the counts will surely grow to, so that a count which is too wide
 * stops at once. An open square of four cells adds about 0.8 bits to a count. */
static bool will_fit(const counter *c) {
    uint64_t squares = 0;
    for (int32_t row = 0; row < c->layout.rows && wn_spend(c->run, 1); row++) {
        uint32_t both = c->open[row] & c->open[row + 1];
        squares += (uint64_t)wn_popcount(both & both >> 1);
    }
    size_t limbs = (size_t)(1 + squares * 3 / 4 / 64);
    void *trial = wn_take(c->run, (size_t)c->layout.most_words, limbs * sizeof(uint64_t));
    wn_release(c->run, trial);
    return !wn_stopped(c->run);
}

/* A bit for each of the cell's two plugs that has a cell to lead to. */
static unsigned outputs_of(const counter *c, wend_cell cell) {
    unsigned down = c->open[cell.row + 1] >> cell.col & 1;
    if (cell.row % 2) return (c->open[cell.row] << 1 >> cell.col & 1) | down << 1;
    return down | (c->open[cell.row] >> cell.col & 2);
}

static uint64_t *count_of(const counter *c, uint64_t plugs) {
    wn_word_span word = wn_words_span(&c->words, wn_words_start(&c->words), plugs, c->words.length);
    return wn_number(&c->counts, (size_t)word.first);
}

static void add_whole_routes(counter *c, const uint64_t *count) {
    size_t width = c->counts.width;
    c->whole.limbs[width] += wn_number_add(c->whole.limbs, count, width);
}

static bool visit_ordinary(counter *c, wend_cell cell) {
    wn_transfer **transfer = &c->transfers[cell.col];
    if (!*transfer && !(*transfer = wn_transfer_make(&c->words, cell.col, c->run))) return false;
    if (c->words.ends == 2)
        add_whole_routes(c, count_of(c, wn_plug_pair(cell.col, WN_TO_END, WN_TO_END)));
    return wn_transfer_apply(*transfer, outputs_of(c, cell), &c->counts, c->run);
}

/* Moves the counts to the words of the next stage, one by one. */
static bool visit_end(counter *c, wend_cell cell) {
    const wn_transition step = {.at = (uint8_t)cell.col, .inputs = 2, .outputs = 2, .is_end = true};
    const unsigned outputs = outputs_of(c, cell);
    const wn_words old_words = c->words;
    const wn_numbers old = c->counts;
    wn_heap_rewind(&c->run->scratch, c->transfers_mark);
    for (size_t i = 0; i < WN_COUNT_OF(c->transfers); i++) c->transfers[i] = NULL;
    begin_stage(&c->layout, old_words.ends + 1, &c->words);
    if (!wn_numbers_make(&c->counts, c->run, wn_words_count(&c->words), old.width)) return false;
    c->transfers_mark = wn_heap_mark(&c->run->scratch);
    for (size_t i = 0; i < old.count; i++) {
        bool zero = wn_number_is_zero(wn_number(&old, i), old.width);
        if (!wn_spend(c->run, zero ? 1 : 64)) return false;
        if (zero) continue;
        wn_successors next = wn_transition_apply(step, wn_words_unrank(&old_words, i));
        for (int k = 0; k < next.count; k++) {
            uint64_t plugs = next.plugs[k];
            unsigned used = (wn_plug_at(plugs, cell.col) != WN_UNUSED) |
                            (wn_plug_at(plugs, cell.col + 1) != WN_UNUSED) << 1;
            if (used & ~outputs) continue;
            if (plugs) wn_number_add(count_of(c, plugs), wn_number(&old, i), old.width);
            else add_whole_routes(c, wn_number(&old, i));
        }
    }
    wn_release(c->run, old.limbs);
    return true;
}

/* A visit at most doubles the sum of the counts. `whole` adds up many, so it has a limb more. */
static bool visit(counter *c, wend_cell cell) {
    if (!wn_numbers_make_room(&c->counts, c->run, &c->headroom, 1)) return false;
    if (c->whole.width == c->counts.width && !wn_numbers_widen(&c->whole, c->run)) return false;
    int ends = c->words.ends;
    bool is_end = ends < 2 && wn_same_cell(cell, c->layout.ends[ends]);
    return is_end ? visit_end(c, cell) : visit_ordinary(c, cell);
}

bool wn_count_ranked(const wn_region *region, wn_run *run, wn_counts *result) {
    counter c = {.layout = best_layout(region, run), .run = run};
    if (c.layout.work == UINT64_MAX || !mark_open_cells(&c, region) || !will_fit(&c)) return false;
    begin_stage(&c.layout, 0, &c.words);
    if (!wn_numbers_make(&c.counts, run, wn_words_count(&c.words), 1) ||
        !wn_numbers_make(&c.whole, run, 1, 2))
        return false;
    c.counts.limbs[0] = 1;
    c.transfers_mark = wn_heap_mark(&run->scratch);
    for (int32_t row = 0; row < c.layout.rows; row++)
        for (int32_t i = 0; i < c.layout.cols; i++) {
            wend_cell cell = {row, row % 2 ? c.layout.cols - 1 - i : i};
            wn_report_done(run, (double)row / c.layout.rows);
            if (c.open[row] >> cell.col & 1 && !visit(&c, cell)) return false;
        }
    *result = (wn_counts){.numbers = c.whole};
    return true;
}
