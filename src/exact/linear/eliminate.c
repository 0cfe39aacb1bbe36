/* Rows and columns with one entry are pivots that fill nothing in, and nearly all are such. Of the
 * rest it takes the shortest column, and in it the shortest row whose entry is not small. */
#include "exact/linear/eliminate.h"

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

struct wn_eliminator {
    wn_run *run;
    element *elements;
    size_t count;
    size_t capacity;
    int32_t *heads[2];
    int32_t *lengths[2]; /* of the lines that are left, in entries that are left; or DONE */
    int32_t *singles[2]; /* lines that had one entry when they were listed */
    int32_t single_count[2];
    int32_t *columns_left; /* and some that are done */
    int32_t left_count;
    int32_t *found; /* by column: scratch for one row's elements, and NONE otherwise */
    int32_t size;
};

bool wn_steps_begin(wn_run *run, wn_steps *steps, int32_t from, int32_t to, double scale,
                    int32_t room) {
    if (steps->count == steps->capacity || steps->entry_count + room >= steps->entry_capacity) {
        wn_step *items =
            wn_grow(run, steps->items, &steps->capacity, steps->count + 1, sizeof *items);
        if (!items) return false;
        steps->items = items;
        wn_entry *entries = wn_grow(run, steps->entries, &steps->entry_capacity,
                                    steps->entry_count + room + 1, sizeof *entries);
        if (!entries) return false;
        steps->entries = entries;
    }
    int32_t first = (int32_t)steps->entry_count;
    steps->items[steps->count++] = (wn_step){from, to, first, first, scale};
    return true;
}

wn_eliminator *wn_eliminator_open(wn_run *run, int32_t most) {
    wn_eliminator *e = wn_take_zeroed(run, 1, sizeof *e);
    if (!e) return NULL;
    e->run = run;
    for (int side = ROW; side <= COLUMN; side++) {
        e->heads[side] = wn_take(run, most, sizeof(int32_t));
        e->lengths[side] = wn_take(run, most, sizeof(int32_t));
        e->singles[side] = wn_take(run, most, sizeof(int32_t));
    }
    e->columns_left = wn_take(run, most, sizeof(int32_t));
    e->found = wn_take(run, most, sizeof(int32_t));
    return wn_stopped(run) ? NULL : e;
}

static bool make_room(wn_eliminator *e, size_t more) {
    if (e->count + more < e->capacity) return true;
    element *grown = wn_grow(e->run, e->elements, &e->capacity, e->count + more + 1, sizeof *grown);
    if (grown) e->elements = grown;
    return grown != NULL;
}

static void insert(wn_eliminator *e, int32_t row, int32_t column, double value) {
    e->elements[e->count] =
        (element){{row, column}, {e->heads[ROW][row], e->heads[COLUMN][column]}, value};
    e->heads[ROW][row] = e->heads[COLUMN][column] = (int32_t)e->count++;
    e->lengths[ROW][row]++;
    e->lengths[COLUMN][column]++;
}

static void note_if_single(wn_eliminator *e, int side, int32_t line) {
    if (e->lengths[side][line] == 1 && e->single_count[side] < e->size)
        e->singles[side][e->single_count[side]++] = line;
}

static void shorten(wn_eliminator *e, int side, int32_t line) {
    e->lengths[side][line]--;
    note_if_single(e, side, line);
}

static bool load(wn_eliminator *e, const wn_terms *columns, int32_t size) {
    e->count = 0;
    e->size = e->left_count = size;
    for (int32_t i = 0; i < size; i++) {
        e->heads[ROW][i] = e->heads[COLUMN][i] = e->found[i] = NONE;
        e->lengths[ROW][i] = e->lengths[COLUMN][i] = 0;
        e->columns_left[i] = i;
    }
    for (int32_t column = 0; column < size; column++) {
        wn_terms terms = columns[column];
        if (!make_room(e, terms.count) || !wn_spend(e->run, 4 + 3 * terms.count)) return false;
        for (int32_t i = 0; i < terms.count; i++)
            insert(e, terms.items[i].index, column, terms.items[i].value);
    }
    for (int side = ROW; side <= COLUMN; side++) {
        e->single_count[side] = 0;
        for (int32_t line = 0; line < size; line++) note_if_single(e, side, line);
    }
    return true;
}

/* Whether an element of a line on this side has yet to be eliminated. */
static bool is_left(const wn_eliminator *e, int side, const element *item) {
    return item->value != 0 && e->lengths[!side][item->line[!side]] != DONE;
}

/* The element of a line that crosses the shortest other line, among those that are large. */
static int32_t best_in(const wn_eliminator *e, int side, int32_t line) {
    const element *items = e->elements;
    double least = 1e-7;
    for (int32_t at = e->heads[side][line]; at != NONE; at = items[at].next[side])
        if (is_left(e, side, &items[at]) && fabs(items[at].value) * 0.1 > least)
            least = fabs(items[at].value) * 0.1;
    int32_t best = NONE;
    int32_t shortest = INT32_MAX;
    for (int32_t at = e->heads[side][line]; at != NONE; at = items[at].next[side]) {
        int32_t length = e->lengths[!side][items[at].line[!side]];
        if (length == DONE || fabs(items[at].value) < least || length >= shortest) continue;
        best = at;
        shortest = length;
    }
    return best;
}

static int32_t choose_pivot(wn_eliminator *e) {
    for (int side = COLUMN; side >= ROW; side--)
        while (e->single_count[side]) {
            int32_t line = e->singles[side][--e->single_count[side]];
            if (e->lengths[side][line] == 1) return best_in(e, side, line);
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
static bool subtract_row(wn_eliminator *e, const wn_steps *upper, int32_t row, double times) {
    const wn_step *step = &upper->items[upper->count - 1];
    if (step->first == step->end) return true;
    if (!make_room(e, step->end - step->first)) return false;
    element *items = e->elements;
    int32_t head = e->heads[ROW][row];
    uint64_t work = step->end - step->first;
    for (int32_t at = head; at != NONE; at = items[at].next[ROW], work++)
        if (items[at].value != 0) e->found[items[at].line[COLUMN]] = at;
    for (int32_t i = step->first; i < step->end; i++) {
        int32_t column = upper->entries[i].index;
        double change = -times * upper->entries[i].value;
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

static bool pivot_on(wn_eliminator *e, element pivot, wn_triangles *out) {
    int32_t row = pivot.line[ROW];
    int32_t column = pivot.line[COLUMN];
    double scale = 1 / pivot.value;
    if (!wn_steps_begin(e->run, &out->upper_by_row, column, row, scale, e->size) ||
        !wn_steps_begin(e->run, &out->upper_by_column, row, column, scale, e->size) ||
        (e->lengths[COLUMN][column] > 1 &&
         !wn_steps_begin(e->run, &out->lower, row, row, 1, e->size)))
        return false;
    e->lengths[ROW][row] = e->lengths[COLUMN][column] = DONE;
    for (int32_t at = e->heads[ROW][row]; at != NONE; at = e->elements[at].next[ROW]) {
        const element *item = &e->elements[at];
        if (!is_left(e, ROW, item)) continue;
        wn_steps_add(&out->upper_by_row, item->line[COLUMN], item->value);
        shorten(e, COLUMN, item->line[COLUMN]);
    }
    for (int32_t at = e->heads[COLUMN][column]; at != NONE; at = e->elements[at].next[COLUMN]) {
        int32_t other = e->elements[at].line[ROW];
        double value = e->elements[at].value;
        if (value == 0 || other == row) continue;
        if (e->lengths[ROW][other] == DONE) {
            wn_steps_add(&out->upper_by_column, other, value);
            continue;
        }
        wn_steps_add(&out->lower, other, value * scale);
        if (!subtract_row(e, &out->upper_by_row, other, value * scale)) return false;
        shorten(e, ROW, other);
    }
    return wn_spend(e->run, 20);
}

static void empty(wn_steps *steps) { steps->count = steps->entry_count = 0; }

bool wn_eliminate(wn_eliminator *e, const wn_terms *columns, int32_t size,
                  wn_triangles *triangles) {
    empty(&triangles->lower);
    empty(&triangles->upper_by_row);
    empty(&triangles->upper_by_column);
    if (!load(e, columns, size)) return false;
    for (int32_t done = 0; done < size; done++) {
        int32_t pivot = choose_pivot(e);
        if (pivot == NONE || !pivot_on(e, e->elements[pivot], triangles)) return false;
    }
    return true;
}
