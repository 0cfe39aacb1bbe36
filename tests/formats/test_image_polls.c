/* Reading a picture can be stopped at any poll, or by any allocation. It then gives an error and no
 * map, and leaks nothing. */
#include <stdio.h>

#include "read/reader.h"
#include "support/faults.h"
#include "wend/formats.h"

/* Between them they use each decoder, and each step from pixels to ends. */
static const char *const names[] = {"askew.png",  "blocks.png", "two_dots.jpg", "plot_axes.png",
                                    "corner.jpg", "maze.gif",   "maze.bmp",     "saved_bmp.yaml"};

typedef struct trial {
    int64_t stop_at; /* which poll, from 0; or WEND_NONE */
    uint64_t work_a_poll;
    faulty_memory memory;
    int64_t polls;
    uint64_t work;
} trial;

static wend_poll_result on_poll(void *context, const wend_progress *progress) {
    (void)progress;
    trial *t = context;
    if (t->polls++ != t->stop_at) return WEND_CONTINUE;
    return t->stop_at % 2 ? WEND_STOP_CANCELLED : WEND_STOP_TIME_LIMIT;
}

static wend_status read_picture(const char *name, trial *t) {
    char path[80];
    (void)snprintf(path, sizeof path, "tests/formats/pictures/%s", name);
    wend_allocator allocator = faulty_allocator(&t->memory);
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_status status = wend_reader_open(&allocator, path, NULL, &reader, NULL);
    if (status == WEND_OK) {
        wend_reader_set_poll(reader, on_poll, t);
        reader->run.work_per_poll = reader->run.next_poll = t->work_a_poll;
        status = wend_reader_next(reader, &map, NULL);
        t->work = reader->run.progress.work;
    }
    assert_int_equal(map != NULL, status == WEND_OK);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    assert_int_equal(t->memory.bytes_held, 0);
    return status;
}

static void reading_stops_at_every_poll(void **state) {
    (void)state;
    for (size_t i = 0; i < WN_COUNT_OF(names); i++) {
        trial whole = {.stop_at = WEND_NONE, .work_a_poll = 1, .memory.refuse = WEND_NONE};
        assert_ok(read_picture(names[i], &whole));
        assert_true(whole.polls > 2);
        uint64_t work_a_poll = whole.work / (uint64_t)test_rounds(20, 2000) + 1;
        wend_status status = WEND_ERROR_CANCELLED;
        for (int64_t at = 0; status != WEND_OK; at++) {
            trial t = {.stop_at = at, .work_a_poll = work_a_poll, .memory.refuse = WEND_NONE};
            status = read_picture(names[i], &t);
            wend_status stop = at % 2 ? WEND_ERROR_CANCELLED : WEND_ERROR_TIME_LIMIT;
            assert_int_equal(status, t.polls > at ? stop : WEND_OK);
            assert_true(t.polls <= at + 1);
        }
    }
}

static void reading_stops_at_a_failed_allocation(void **state) {
    (void)state;
    for (size_t i = 0; i < WN_COUNT_OF(names); i++) {
        wend_status status = WEND_ERROR_MEMORY;
        for (int64_t at = 0; status != WEND_OK; at += 1 + at / test_rounds(2, 1000)) {
            trial t = {.stop_at = WEND_NONE, .work_a_poll = WN_WORK_PER_POLL, .memory.refuse = at};
            status = read_picture(names[i], &t);
            assert_int_equal(status, t.memory.requests > at ? WEND_ERROR_MEMORY : WEND_OK);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reading_stops_at_every_poll),
                                       cmocka_unit_test(reading_stops_at_a_failed_allocation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
