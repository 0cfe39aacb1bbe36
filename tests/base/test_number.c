#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"

static void assert_nearest(const char *text) {
    double value = 0;
    assert_true(wn_parse_number(wn_span_of(text), &value));
    if (value != strtod(text, NULL)) fail_msg("%s gave %a", text, value);
}

static void any_digits_give_the_nearest_double(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = 0; round < test_rounds(200000, 20000000); round++) {
        char text[48];
        int32_t length = wn_random_between(&random, 2, 26);
        for (int32_t at = 0; at < length; at++)
            text[at] = (char)('0' + wn_random_below(&random, 10));
        text[wn_random_below(&random, length)] = '.';
        int32_t most = round % 8 ? 8 : 340;
        (void)snprintf(text + length, 8, "e%d", (int)wn_random_between(&random, -most, most));
        assert_nearest(text);
    }
}

static void the_last_digit_breaks_a_tie(void **state) {
    (void)state;
    static const char *const texts[] = {"9007199254740993",
                                        "9007199254740993.0000000000000000000001",
                                        "4503599627370496.5",
                                        "4503599627370497.500",
                                        "4503599627370496.501",
                                        "1.00000000000000011102230246251565404236316680908203125",
                                        "1.00000000000000011102230246251565404236316680908203126",
                                        "9999999999999999999e-19",
                                        "0e99999999999999999999999",
                                        "1e-99999999999999999999999"};
    for (size_t i = 0; i < WN_COUNT_OF(texts); i++) assert_nearest(texts[i]);
    char text[2000];
    (void)snprintf(text, sizeof text, "9007199254740993.%01500d", 1);
    assert_nearest(text);
    (void)snprintf(text, sizeof text, "0.%01500d2345678901234567890123e1500", 1);
    assert_nearest(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_digits_give_the_nearest_double),
                                       cmocka_unit_test(the_last_digit_breaks_a_tie)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
