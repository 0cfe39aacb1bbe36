#include "support/faults.h"

#include "base/heap.h"

/* With a reserve, they move into it, within it and out of it. */
static void grow_blocks(size_t reserve) {
    wn_heap heap = wn_heap_make(NULL, NULL);
    uint8_t *blocks[3] = {NULL};
    for (size_t size = 1; size < 5000; size += 37)
        for (int i = 0; i < 3; i++) {
            uint8_t *block = blocks[i] = wn_heap_resize(&heap, blocks[i], size, 1);
            require(block);
            if (size == 38) wn_heap_reserve(&heap, reserve);
            assert_int_equal((uintptr_t)block % 64, 0);
            for (size_t at = 0; at + 37 < size; at++) require(block[at] == (uint8_t)(at + i));
            for (size_t at = 0; at < size; at++) block[at] = (uint8_t)(at + i);
        }
    wn_heap_destroy(&heap);
}

static void blocks_keep_their_bytes_and_alignment_as_they_grow(void **state) {
    (void)state;
    grow_blocks(0);
    grow_blocks(20000);
}

static void a_reserve_serves_until_it_is_used_up(void **state) {
    (void)state;
    faulty_memory memory = {.refuse = 0};
    wend_allocator allocator = faulty_allocator(&memory);
    wn_heap heap = wn_heap_make(&allocator, NULL);
    wn_heap_reserve(&heap, 3000); /* which fails */
    wn_heap_reserve(&heap, 3000);
    for (int64_t i = 0; i < 3; i++) {
        const uint8_t *block = wn_heap_take_zeroed(&heap, 1000, 1);
        require(block && !block[0] && !block[999]);
        assert_int_equal(memory.requests, 2 + i / 2);
        assert_int_equal(heap.used, memory.bytes_held);
    }
    wn_heap_destroy(&heap);
    assert_int_equal(memory.bytes_held, 0);
}

static void rewinding_frees_only_what_came_after_the_mark(void **state) {
    (void)state;
    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&memory);
    wn_heap heap = wn_heap_make(&allocator, NULL);
    char *older = wn_heap_copy_text(&heap, "kept");
    uint64_t mark = wn_heap_mark(&heap);
    assert_non_null(wn_heap_take(&heap, 100000, 1));
    older = wn_heap_resize(&heap, older, 500, 1);
    wn_heap_rewind(&heap, mark);
    assert_string_equal(older, "kept");
    assert_in_range(memory.bytes_held, 500, 1000);
    assert_int_equal(heap.used, memory.bytes_held);
    wn_heap_destroy(&heap);
    assert_int_equal(memory.bytes_held, 0);
}

static void heaps_on_one_meter_share_its_limit(void **state) {
    (void)state;
    faulty_memory memory = {.refuse = 1};
    wend_allocator allocator = faulty_allocator(&memory);
    wn_meter meter = {.limit = 2000};
    wn_heap first = wn_heap_make(&allocator, &meter);
    wn_heap second = first;
    assert_non_null(wn_heap_take(&first, 1000, 1));
    assert_null(wn_heap_take(&second, 1000, 1));
    assert_int_equal(memory.requests, 1);
    assert_null(wn_heap_take(&second, 10, 1));
    assert_int_equal(meter.used, first.used);
    wn_heap_leave_meter(&first);
    assert_non_null(wn_heap_take(&second, 1000, 1));
    assert_null(wn_heap_take(&first, SIZE_MAX / 2, 3));
    wn_heap_destroy(&first);
    wn_heap_destroy(&second);
    assert_int_equal(meter.used, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_and_alignment_as_they_grow),
        cmocka_unit_test(a_reserve_serves_until_it_is_used_up),
        cmocka_unit_test(rewinding_frees_only_what_came_after_the_mark),
        cmocka_unit_test(heaps_on_one_meter_share_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
