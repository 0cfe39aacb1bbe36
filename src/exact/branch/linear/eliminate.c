/* Factorises a sparse matrix by Gaussian elimination. Rows and columns with one entry are pivots
 * that fill nothing in, and nearly all are such. Of the rest it takes the shortest column, and in
 * it the shortest row whose entry is not small. */
#include "exact/branch/linear/factor.h"

#include <math.h>

enum { NONE = -1, DONE = -1 };
enum { ROW, COLUMN };

/* An entry lies in a list for its row and one for its column. It is never unlinked: when it
 * cancels, its value is 0. */
typedef struct element {
    int32_t line[2];
    int32_t next[2];
    double value;
} element;

typedef struct wn_eliminator {
    wn_run *run;
    WN_LIST(element) elements;
    int32_t *heads[2];
    int32_t *lengths[2]; /* of the lines that are left, in entries that are left; or DONE */
    int32_t *singles[2]; /* lines that had one entry when they were listed */
    int32_t single_count[2];
    int32_t *columns_left; /* and some that are done */
    int32_t left_count;
    int32_t *found; /* by column: scratch for one row's elements, and NONE otherwise */
    int32_t size;
} wn_eliminator;

bool wn_factor_open(wn_factor *factor, wn_run *run, int32_t most) {
    wn_eliminator *e = wn_take_zeroed(run, 1, sizeof *e);
    if (!e) return false;
    *factor = (wn_factor){.run = run, .eliminator = e};
    e->run = run;
    for (int axis = ROW; axis <= COLUMN; axis++) {
        e->heads[axis] = wn_take(run, most, sizeof(int32_t));
        e->lengths[axis] = wn_take(run, most, sizeof(int32_t));
        e->singles[axis] = wn_take(run, most, sizeof(int32_t));
    }
    e->columns_left = wn_take(run, most, sizeof(int32_t));
    e->found = wn_take(run, most, sizeof(int32_t));
    return !wn_stopped(run);
}

static void insert(wn_eliminator *e, int32_t row, int32_t column, double value) {
    e->elements.items[e->elements.count] =
        (element){{row, column}, {e->heads[ROW][row], e->heads[COLUMN][column]}, value};
    e->heads[ROW][row] = e->heads[COLUMN][column] = (int32_t)e->elements.count++;
    e->lengths[ROW][row]++;
    e->lengths[COLUMN][column]++;
}

static void note_if_single(wn_eliminator *e, int axis, int32_t line) {
    if (e->lengths[axis][line] == 1 && e->single_count[axis] < e->size)
        e->singles[axis][e->single_count[axis]++] = line;
}

static void shorten(wn_eliminator *e, int axis, int32_t line) {
    e->lengths[axis][line]--;
    note_if_single(e, axis, line);
}

static bool load(wn_eliminator *e, const wn_terms *columns, int32_t size) {
    e->elements.count = 0;
    e->size = e->left_count = size;
    for (int32_t i = 0; i < size; i++) {
        e->heads[ROW][i] = e->heads[COLUMN][i] = e->found[i] = NONE;
        e->lengths[ROW][i] = e->lengths[COLUMN][i] = 0;
        e->columns_left[i] = i;
    }
    for (int32_t column = 0; column < size; column++) {
        wn_terms terms = columns[column];
        if (!WN_RESERVE(e->run, &e->elements, terms.count) ||
            !wn_spend(e->run, 4 + 3 * terms.count))
            return false;
        for (int32_t i = 0; i < terms.count; i++)
            insert(e, terms.items[i].index, column, terms.items[i].value);
    }
    for (int axis = ROW; axis <= COLUMN; axis++) {
        e->single_count[axis] = 0;
        for (int32_t line = 0; line < size; line++) note_if_single(e, axis, line);
    }
    return true;
}

/* Whether an element of a line on this side has yet to be eliminated. */
static bool is_left(const wn_eliminator *e, int axis, const element *item) {
    return item->value != 0 && e->lengths[!axis][item->line[!axis]] != DONE;
}

/* The element of a line that crosses the shortest other line, among those that are large. */
static int32_t best_in(const wn_eliminator *e, int axis, int32_t line) {
    const element *items = e->elements.items;
    double least = 1e-7;
    for (int32_t at = e->heads[axis][line]; at != NONE; at = items[at].next[axis])
        if (is_left(e, axis, &items[at]) && fabs(items[at].value) * 0.1 > least)
            least = fabs(items[at].value) * 0.1;
    int32_t best = NONE;
    int32_t shortest = INT32_MAX;
    for (int32_t at = e->heads[axis][line]; at != NONE; at = items[at].next[axis]) {
        int32_t length = e->lengths[!axis][items[at].line[!axis]];
        if (length == DONE || fabs(items[at].value) < least || length >= shortest) continue;
        best = at;
        shortest = length;
    }
    return best;
}

static int32_t choose_pivot(wn_eliminator *e) {
    for (int axis = COLUMN; axis >= ROW; axis--)
        while (e->single_count[axis]) {
            int32_t line = e->singles[axis][--e->single_count[axis]];
            if (e->lengths[axis][line] == 1) return best_in(e, axis, line);
        }
    const int32_t *lengths = e->lengths[COLUMN];
    int32_t best = NONE;
    int32_t at = e->left_count;
    while (at-- > 0 && (best == NONE || lengths[best] > 2)) {
        int32_t column = e->columns_left[at];
        if (lengths[column] == DONE) e->columns_left[at] = e->columns_left[--e->left_count];
        else if (best == NONE || lengths[column] < lengths[best]) best = column;
    }
    wn_spend(e->run, (uint64_t)(e->left_count - at) / 2);
    return best == NONE ? NONE : best_in(e, COLUMN, best);
}

/* Takes `times` the pivot's row, which is the last step of `upper`, off another row. */
static bool subtract_row(wn_eliminator *e, const wn_eta_file *upper, int32_t row, double times) {
    const wn_eta *eta = &upper->items[upper->count - 1];
    if (eta->first == eta->end) return true;
    if (!WN_RESERVE(e->run, &e->elements, eta->end - eta->first)) return false;
    element *items = e->elements.items;
    int32_t head = e->heads[ROW][row];
    uint64_t work = eta->end - eta->first;
    for (int32_t at = head; at != NONE; at = items[at].next[ROW], work++)
        if (items[at].value != 0) e->found[items[at].line[COLUMN]] = at;
    for (int32_t i = eta->first; i < eta->end; i++) {
        int32_t column = upper->entries.items[i].index;
        double change = -times * upper->entries.items[i].value;
        if (e->found[column] == NONE) {
            if (fabs(change) >= WN_NEGLIGIBLE) insert(e, row, column, change);
        } else if (fabs(items[e->found[column]].value += change) < WN_NEGLIGIBLE) {
            items[e->found[column]].value = 0;
            shorten(e, ROW, row);
            shorten(e, COLUMN, column);
        }
    }
    for (int32_t at = head; at != NONE; at = items[at].next[ROW])
        e->found[items[at].line[COLUMN]] = NONE;
    return wn_spend(e->run, work);
}

static bool pivot_on(wn_eliminator *e, element pivot, wn_factor *out) {
    int32_t row = pivot.line[ROW];
    int32_t column = pivot.line[COLUMN];
    double scale = 1 / pivot.value;
    if (!wn_eta_begin(e->run, &out->upper_by_row, column, row, scale, e->size) ||
        !wn_eta_begin(e->run, &out->upper_by_column, row, column, scale, e->size) ||
        (e->lengths[COLUMN][column] > 1 &&
         !wn_eta_begin(e->run, &out->lower, row, row, 1, e->size)))
        return false;
    e->lengths[ROW][row] = e->lengths[COLUMN][column] = DONE;
    for (int32_t at = e->heads[ROW][row]; at != NONE; at = e->elements.items[at].next[ROW]) {
        const element *item = &e->elements.items[at];
        if (!is_left(e, ROW, item)) continue;
        wn_eta_add(&out->upper_by_row, item->line[COLUMN], item->value);
        shorten(e, COLUMN, item->line[COLUMN]);
    }
    for (int32_t at = e->heads[COLUMN][column]; at != NONE;
         at = e->elements.items[at].next[COLUMN]) {
        int32_t other = e->elements.items[at].line[ROW];
        double value = e->elements.items[at].value;
        if (value == 0 || other == row) continue;
        if (e->lengths[ROW][other] == DONE) {
            wn_eta_add(&out->upper_by_column, other, value);
            continue;
        }
        wn_eta_add(&out->lower, other, value * scale);
        if (!subtract_row(e, &out->upper_by_row, other, value * scale)) return false;
        shorten(e, ROW, other);
    }
    return wn_spend(e->run, 20);
}

bool wn_factor_build(wn_factor *factor, const wn_terms *columns, int32_t size) {
    wn_eliminator *e = factor->eliminator;
    wn_eta_file *files[] = {&factor->lower, &factor->upper_by_row, &factor->upper_by_column,
                            &factor->replacements};
    for (size_t i = 0; i < WN_COUNT_OF(files); i++) files[i]->count = files[i]->entries.count = 0;
    factor->size = size;
    if (!load(e, columns, size)) return false;
    for (int32_t done = 0; done < size; done++) {
        int32_t pivot = choose_pivot(e);
        if (pivot == NONE || !pivot_on(e, e->elements.items[pivot], factor)) return false;
    }
    return true;
}
