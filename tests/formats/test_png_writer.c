#include <string.h>

#include "base/bits.h"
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

enum { NAME_TOP = 44, NAME_BOTTOM = 62 }; /* the rows of the second line of a picture */

/* The pixels of the line that holds the map's name. */
static uint8_t *paint_name(const char *name, size_t *size) {
    wend_map *map = map_of("SD");
    wend_picture *picture = NULL;
    assert_ok(wend_picture_create(NULL, map, NULL, name, &picture, NULL));
    size_t row = (size_t)wend_picture_width(picture) * 3;
    uint8_t *rgb = malloc(row * wend_picture_height(picture));
    require(rgb);
    assert_ok(wend_picture_paint(picture, 1, rgb, NULL));
    wend_picture_destroy(picture);
    wend_map_destroy(map);
    *size = row * (NAME_BOTTOM - NAME_TOP);
    return memmove(rgb, rgb + row * NAME_TOP, *size);
}

/* Letters that a font lacks would all be the same box, as the first name is. */
static void letters_outside_ascii_differ(void **state) {
    (void)state;
    static const char *const names[] = {"\xf4\x8f\xbf\xbd", "é", "ł", "Ж", "λ", "迷", "の", "미"};
    uint8_t *lines[WN_COUNT_OF(names)];
    for (size_t i = 0, size = 0; i < WN_COUNT_OF(names); i++) {
        lines[i] = paint_name(names[i], &size);
        for (size_t k = 0; k < i; k++) assert_int_not_equal(memcmp(lines[i], lines[k], size), 0);
    }
    for (size_t i = 0; i < WN_COUNT_OF(names); i++) free(lines[i]);
}

static void failed_allocations_in_painting_are_errors(void **state) {
    (void)state;
    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_map *map = map_of("SD");
    wend_picture *picture = NULL;
    assert_ok(wend_picture_create(&allocator, map, NULL, "é미", &picture, NULL));
    uint8_t *rgb = malloc((size_t)wend_picture_width(picture) * wend_picture_height(picture) * 3);
    require(rgb);
    int64_t held = memory.bytes_held;
    for (int64_t later = 0; later < 40; later++) {
        memory.refuse = memory.requests + later;
        assert_int_equal(wend_picture_paint(picture, 1, rgb, NULL), WEND_ERROR_MEMORY);
        assert_int_equal(memory.bytes_held, held);
    }
    free(rgb);
    wend_picture_destroy(picture);
    wend_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(failed_writes_and_allocations_are_errors),
                                       cmocka_unit_test(letters_outside_ascii_differ),
                                       cmocka_unit_test(failed_allocations_in_painting_are_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
