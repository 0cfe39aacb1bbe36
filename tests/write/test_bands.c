/* The bands of a legend, and the short numbers in it. */
#include <float.h>
#include <math.h>

#include "support/test.h"
#include "write/sink.h"
#include "write/subject/bands.h"

static void brief_numbers_keep_their_magnitude(void **state) {
    (void)state;
    static const struct {
        double value;
        const char *text;
    } cases[] = {{0, "0"},         {0.001234, "0.00123"}, {-12.345, "-12.3"},
                 {999.9, "1000"},  {12345, "12345"},      {1.234e12, "1.23e12"},
                 {-1e-9, "-1e-9"}, {DBL_MAX, "1.8e308"},  {5e-324, "4.94e-324"}};
    for (size_t i = 0; i < WN_COUNT_OF(cases); i++)
        assert_string_equal(wn_brief(cases[i].value, 3).text, cases[i].text);
}

static wn_bands bands_of(const double *values, size_t count, bool by_width) {
    wn_sample sample = {0};
    for (size_t i = 0; i < count; i++) wn_sample_add(&sample, values[i]);
    wn_bands bands = by_width ? wn_bands_by_width(&sample, 20, 6) : wn_bands_by_rank(&sample, 5);
    for (size_t i = 0; i < count; i++) (void)wn_band_note(&bands, values[i]);
    return bands;
}

/* Far more values than a sample holds, in rising order, which a biased sample would not survive. */
static void many_values_share_the_bands_and_an_outlier_has_its_own(void **state) {
    (void)state;
    enum { COUNT = 50000 };
    static const double units[] = {1e-300, 1e-9, 1, 1e200};
    static double values[COUNT + 1];
    for (size_t kind = 0; kind < 2 * WN_COUNT_OF(units); kind++) {
        for (int i = 0; i < COUNT; i++) values[i] = i * units[kind / 2];
        values[COUNT] = DBL_MAX;
        wn_bands bands = bands_of(values, COUNT + 1, kind % 2);
        assert_true(bands.has_outliers && bands.even == kind % 2);
        assert_true(bands.least[bands.count - 1] == DBL_MAX);
        for (int32_t band = 0; band < bands.count - 1; band++) {
            double share = (bands.most[band] - bands.least[band]) / values[COUNT - 1];
            assert_true(fabs(share * (bands.count - 1) - 1) < 0.35);
        }
    }
}

static void values_of_many_magnitudes_go_by_rank(void **state) {
    (void)state;
    double values[100];
    for (int i = 0; i < 100; i++) values[i] = ldexp(1, i);
    wn_bands bands = bands_of(values, 100, true);
    assert_false(bands.even);
    for (int i = 0; i < 100; i++) assert_int_equal(wn_band_of(&bands, values[i]), i / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brief_numbers_keep_their_magnitude),
        cmocka_unit_test(many_values_share_the_bands_and_an_outlier_has_its_own),
        cmocka_unit_test(values_of_many_magnitudes_go_by_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
