/* The allocator of wend_host_allocator. */
#include <string.h>

#include "support/test.h"
#include "wend/host.h"

typedef struct held {
    unsigned char *bytes;
    size_t size;
} held;

static void assert_filled(held block, size_t size, unsigned char value) {
    for (size_t i = 0; i < size; i += 61) assert_int_equal(block.bytes[i], value);
    assert_int_equal(block.bytes[size - 1], value);
}

/* The sizes are those of malloc, of the arena until it is used up, and of mappings. */
static void blocks_start_as_zeros_and_keep_their_bytes(void **state) {
    (void)state;
    const wend_allocator *pages = wend_host_allocator();
    wend_host_allow_padding(32 << 20);
    wn_random random = test_random(1);
    held blocks[16] = {0};
    for (int round = 0; round < 400; round++) {
        const int32_t which = wn_random_below(&random, 16);
        const unsigned char mark = (unsigned char)(which + 1);
        const size_t size = 1 + (size_t)wn_random_below(&random, 1 << (8 + round % 13));
        held *block = &blocks[which], old = *block;
        if (old.bytes) assert_filled(old, old.size, mark);
        if (old.bytes && round % 2) {
            *block = (held){pages->resize(NULL, old.bytes, old.size, size), size};
            assert_filled(*block, size < old.size ? size : old.size, mark);
        } else {
            if (old.bytes) pages->release(NULL, old.bytes, old.size);
            *block = (held){pages->allocate(NULL, size, true), size};
            assert_filled(*block, size, 0);
        }
        assert_int_equal((uintptr_t)block->bytes % _Alignof(max_align_t), 0);
        memset(block->bytes, mark, size);
    }
    for (int i = 0; i < 16; i++)
        if (blocks[i].bytes) pages->release(NULL, blocks[i].bytes, blocks[i].size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_start_as_zeros_and_keep_their_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
