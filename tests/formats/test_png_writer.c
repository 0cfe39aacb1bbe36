#include "support/faults.h"
#include "wend/formats.h"

static void failed_writes_and_allocations_are_errors(void **state) {
    (void)state;
    wend_map *map = map_of("SD");
    wend_picture *picture = NULL;
    assert_ok(wend_picture_create(NULL, map, NULL, NULL, &picture, NULL));
    wend_map_destroy(map);
    int64_t room = 100;
    assert_int_equal(wend_picture_write_png(NULL, picture, write_into_room, &room, NULL),
                     WEND_ERROR_IO);
    wend_status status = WEND_ERROR_MEMORY;
    for (int64_t refuse = 0; status != WEND_OK; refuse++) {
        faulty_memory memory = {.refuse = refuse};
        wend_allocator allocator = faulty_allocator(&memory);
        room = INT64_MAX;
        status = wend_picture_write_png(&allocator, picture, write_into_room, &room, NULL);
        assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
        assert_int_equal(memory.bytes_held, 0);
    }
    wend_picture_destroy(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(failed_writes_and_allocations_are_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
