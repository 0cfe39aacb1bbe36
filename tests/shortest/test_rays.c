/* The field of moves that all cost 1, alone, against a plain queue search. */
#include <math.h>

#include "shortest/engines.h"
#include "support/faults.h"

#define PICK(random, array) ((array)[wn_random_below(random, WN_COUNT_OF(array))])

enum { MOST_SOURCES = 4 };

typedef struct trial {
    wend_map *map;
    wend_query query;
    wend_cell sources[MOST_SOURCES];
    size_t source_count;
} trial;

static bool is_open(const trial *t, int32_t row, int32_t col) {
    return wend_map_kind(t->map, (wend_cell){row, col}) == WEND_OPEN;
}

static bool is_move(const trial *t, wend_cell from, wend_cell to) {
    static const int sides_needed[] = {[WEND_DIAGONAL_NEVER] = 3,
                                       [WEND_DIAGONAL_CLEAR] = 2,
                                       [WEND_DIAGONAL_ONE] = 1,
                                       [WEND_DIAGONAL_ALWAYS] = 0};
    int down = abs(to.row - from.row), across = abs(to.col - from.col);
    if (down > 1 || across > 1 || !is_open(t, to.row, to.col)) return false;
    if (down + across < 2) return down + across;
    return is_open(t, from.row, to.col) + is_open(t, to.row, from.col) >=
           sides_needed[t->query.diagonal];
}

/* The caller frees the costs. */
static double *search_plainly(const trial *t) {
    const int32_t cols = t->map->cols, cells = t->map->rows * cols;
    double *costs = calloc((size_t)cells, sizeof *costs);
    wend_cell *queue = malloc((size_t)cells * sizeof *queue), *end = queue;
    require(costs && queue);
    for (int32_t at = 0; at < cells; at++) costs[at] = INFINITY;
    for (const wend_cell *source = t->sources; source < t->sources + t->source_count; source++) {
        if (!is_open(t, source->row, source->col)) continue;
        costs[source->row * cols + source->col] = 0;
        *end++ = *source;
    }
    for (const wend_cell *from = queue; from < end; from++)
        for (int i = 0; i < 9; i++) {
            wend_cell to = {from->row + i / 3 - 1, from->col + i % 3 - 1};
            double cost = costs[from->row * cols + from->col] + 1;
            if (cost > t->query.within || !is_move(t, *from, to)) continue;
            if (isinf(costs[to.row * cols + to.col])) *end++ = to;
            costs[to.row * cols + to.col] = fmin(cost, costs[to.row * cols + to.col]);
        }
    free(queue);
    return costs;
}

/* Widths about a word's, single rows and columns, and open rooms with a few blocks in them. */
static trial any_trial(wn_random *random) {
    static const int32_t rows[] = {1, 2, 3, 7, 20, 50}, cols[] = {1, 2, 3, 9, 20, 63, 64, 65, 129};
    static const int32_t walls[] = {0, 2, 10, 30, 50};
    int32_t height = PICK(random, rows), width = PICK(random, cols), percent = PICK(random, walls);
    trial t = {.map = random_map(random, height, width, percent, percent / 5),
               .query = wn_query_make(WEND_DISTANCES)};
    for (int32_t blocks = wn_random_below(random, 4); blocks > 0; blocks--) {
        wend_cell corner = random_cell(random, t.map);
        fill_clipped(t.map, corner, 1 + corner.col % 5, 1 + corner.row % 9, WEND_WALL);
    }
    t.query.diagonal = (wend_diagonal)wn_random_below(random, 4);
    if (wn_random_percent(random, 30)) t.query.within = wn_random_below(random, 30) / 2.0;
    for (int32_t left = wn_random_between(random, 1, MOST_SOURCES); left > 0; left--) {
        wend_cell cell = random_cell(random, t.map);
        size_t same = 0;
        while (same < t.source_count && !wn_same_cell(cell, t.sources[same])) same++;
        if (same == t.source_count) t.sources[t.source_count++] = cell;
    }
    return t;
}

static void assert_best_step(const trial *t, const wend_field *field, wend_cell cell) {
    wend_cell next = wend_field_next(field, cell);
    double cost = wend_field_cost(field, cell);
    if (cost == 0) assert_true(wn_same_cell(next, cell));
    else assert_true(is_move(t, cell, next) && wend_field_cost(field, next) == cost - 1);
}

/* One solver's memory serves all the maps, so that whatever it keeps is put to the test. */
static void fields_agree_with_a_queue_search(void **state) {
    (void)state;
    wn_random random = test_random(1);
    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator with_junk = faulty_allocator(&memory);
    wn_run run = wn_run_make(NULL, NULL);
    wn_keep keep = {.heap = wn_heap_make(&with_junk, NULL)};
    for (int64_t round = test_rounds(3000, 300000); round > 0; round--) {
        trial t = any_trial(&random);
        const int32_t cols = t.map->cols;
        wend_field *field = NULL, totals = {t.map->rows, cols, .farthest = WEND_NONE};
        assert_ok(wend_field_create(NULL, t.map->rows, cols, NULL, &field, NULL));
        field->reached = 0;
        wn_task task = {t.map, &t.query, NULL, &run, &keep, NULL};
        assert_true(wn_field_by_rays(&task, t.sources, t.source_count, field));
        assert_true(wn_field_by_rays(&task, t.sources, t.source_count, &totals));
        double *expected = search_plainly(&t), farthest = WEND_NONE;
        int64_t reached = 0;
        for (int32_t at = 0; at < t.map->rows * cols; at++) {
            require(field->costs[at] == expected[at]);
            if (isinf(expected[at])) continue;
            assert_best_step(&t, field, (wend_cell){at / cols, at % cols});
            reached++;
            farthest = fmax(farthest, expected[at]);
        }
        assert_true(field->reached == reached && field->farthest == farthest);
        assert_true(totals.reached == reached && totals.farthest == farthest);
        free(expected);
        wend_field_destroy(field);
        wend_map_destroy(t.map);
    }
    wn_heap_destroy(&keep.heap);
}

static void a_field_survives_faults(void **state) {
    (void)state;
    wn_random random = test_random(2);
    for (int64_t round = test_rounds(20, 500); round > 0; round--) {
        trial t = any_trial(&random);
        wend_query *query = NULL;
        assert_ok(wend_query_create(NULL, WEND_DISTANCES, &query, NULL));
        assert_ok(wend_query_add_toward(query, t.sources[0], NULL));
        assert_ok(wend_query_set_diagonal(query, t.query.diagonal, NULL));
        assert_ok(wend_query_set(query, "diagonal-cost", "1", NULL));
        assert_survives_faults(t.map, query);
        wend_query_destroy(query);
        wend_map_destroy(t.map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_agree_with_a_queue_search),
        cmocka_unit_test(a_field_survives_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
