/* The exact bound of a linear program, against every solution in zeros and ones. */
#include <math.h>

#include "exact/branch/linear/lp.h"
#include "support/test.h"

enum { COLUMNS = 7, ROWS = 4 };

/* Its rows hold at `solution`, which has a bit for each column. */
static void add_rows(wn_lp *p, wn_random *random, int32_t solution, int32_t largest) {
    for (int32_t row = 0; row < ROWS; row++) {
        wn_term terms[COLUMNS];
        int32_t count = 0;
        int32_t sum = 0;
        for (int32_t column = 0; column < COLUMNS; column++) {
            int32_t value = wn_random_between(random, -largest, largest);
            if (value) terms[count++] = (wn_term){column, (float)value};
            sum += value * (solution >> column & 1);
        }
        require(wn_lp_add_row(p, (wn_terms){terms, count},
                              sum - wn_random_below(random, 2 * largest),
                              sum + wn_random_below(random, 2 * largest)));
    }
}

static bool is_solution(const wn_lp *p, int32_t bits) {
    for (int32_t row = 0; row < ROWS; row++) {
        wn_terms terms = wn_row_terms(p, row);
        double sum = 0;
        for (int32_t i = 0; i < terms.count; i++)
            if (bits >> terms.items[i].index & 1) sum += terms.items[i].value;
        const wn_variable *limits = &p->vertex.variables[COLUMNS + row];
        if (sum < limits->low || sum > limits->high) return false;
    }
    return true;
}

/* Checks the margins too, and returns the bound. */
static int64_t check_bound(wn_lp *p) {
    int64_t bound = wn_lp_bound(p);
    for (int32_t column = 0; bound == INT64_MAX && column < COLUMNS; column++)
        assert_int_equal(p->margins[column], 0);
    for (int32_t bits = 0; bits < 1 << COLUMNS; bits++) {
        if (!is_solution(p, bits)) continue;
        int64_t worth = 0;
        for (int32_t column = 0; column < COLUMNS; column++)
            worth += (bits >> column & 1) * p->weights[column] * WN_BOUND_UNIT;
        assert_true(worth <= bound);
        for (int32_t column = 0; column < COLUMNS; column++)
            if ((bits >> column & 1) != (p->margins[column] > 0))
                assert_true(wn_abs(p->margins[column]) <= bound - worth);
    }
    return bound;
}

static void the_bound_holds_whatever_the_duals(void **state) {
    (void)state;
    const double scales[] = {0, 1e-3, 1, 1, 1e3, 2e9, 1e300, INFINITY, NAN};
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(3000, 300000); round > 0; round--) {
        wn_run run = wn_run_make(NULL, NULL);
        int32_t weights[COLUMNS];
        for (int32_t i = 0; i < COLUMNS; i++) weights[i] = wn_random_below(&random, 10);
        wn_lp p;
        require(wn_lp_open(&p, &run, weights, COLUMNS, ROWS));
        bool large = round % 2;
        add_rows(&p, &random, wn_random_below(&random, 1 << COLUMNS), large ? 40000 : 2);

        wn_lp_status outcome = wn_simplex(&p, -1, 1000);
        double bound = (double)check_bound(&p) / WN_BOUND_UNIT;
        if (!large) {
            assert_int_equal(outcome, WN_SOLVED);
            assert_true(fabs(bound - p.vertex.objective) < WN_MOST_DISTURBANCE);
        }
        for (int32_t row = 0; row < ROWS; row++) {
            double scale = scales[wn_random_below(&random, WN_COUNT_OF(scales))];
            p.duals[row] += scale * wn_random_between(&random, -100, 100) / 100;
        }
        check_bound(&p);
        wn_heap_destroy(&run.scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_bound_holds_whatever_the_duals)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
