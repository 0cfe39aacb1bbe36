#include "support/test.h"

#include "base/run.h"

static void shares_nest_and_the_fraction_never_falls(void **state) {
    (void)state;
    wn_run run = wn_run_make(NULL, NULL);
    wn_share whole = wn_share_begin(&run, 0.5, 1);
    assert_true(wend_progress_fraction(&run.progress) < 0);
    wn_share half = wn_share_begin(&run, 0.25, 0.75);
    wn_report_done(&run, 0.5);
    assert_true(wend_progress_fraction(&run.progress) == 0.75);
    wn_report_done(&run, 0.25);
    assert_true(wend_progress_fraction(&run.progress) == 0.75);
    wn_report_done(&run, 3);
    assert_true(wend_progress_fraction(&run.progress) == 0.875);
    wn_share_end(&run, half);
    wn_report_done(&run, 0.875);
    assert_true(wend_progress_fraction(&run.progress) == 0.9375);
    wn_share_end(&run, whole);

    wn_share_begin(&run, 0.5, 1);
    wn_run_restart(&run);
    wn_report_done(&run, 0.25);
    assert_true(wend_progress_fraction(&run.progress) == 0.25);
}

static void a_need_beyond_the_limit_stops_the_run(void **state) {
    (void)state;
    wn_meter meter = {.used = 400};
    wn_run run = wn_run_make(NULL, &meter);
    assert_true(wn_run_has_room(&run, 1e30));
    meter.limit = 1000;
    assert_true(wn_run_has_room(&run, 600));
    assert_false(wn_run_has_room(&run, 601));
    assert_int_equal(run.stop, WN_STOP_MEMORY_LIMIT);
    assert_true(run.bytes_needed == 1001);
    assert_true(wn_run_resume_after_memory_limit(&run));
    assert_true(run.bytes_needed == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_nest_and_the_fraction_never_falls),
        cmocka_unit_test(a_need_beyond_the_limit_stops_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
