/* An allocator that refuses to pass a limit. Any thread may use it. */
#include "wend/host.h"

size_t wend_memory_cap_left(const wend_memory_cap *cap) {
    if (!cap) return 1;
    size_t used = __atomic_load_n(&cap->used, __ATOMIC_RELAXED);
    return used < cap->limit ? cap->limit - used : 1;
}

/* Unsigned numbers wrap round, so this also counts a block that shrinks. */
static void count(wend_memory_cap *cap, size_t old_size, size_t new_size) {
    __atomic_add_fetch(&cap->used, new_size - old_size, __ATOMIC_RELAXED);
}

static void *allocate(void *cap, size_t size, bool zeroed) {
    if (size >= wend_memory_cap_left(cap)) return NULL;
    void *block = wend_host_allocator()->allocate(NULL, size, zeroed);
    if (block) count(cap, 0, size);
    return block;
}

static void *resize(void *cap, void *block, size_t old_size, size_t new_size) {
    if (new_size > old_size && new_size - old_size >= wend_memory_cap_left(cap)) return NULL;
    void *moved = wend_host_allocator()->resize(NULL, block, old_size, new_size);
    if (moved) count(cap, old_size, new_size);
    return moved;
}

static void release(void *cap, void *block, size_t size) {
    count(cap, size, 0);
    wend_host_allocator()->release(NULL, block, size);
}

wend_allocator wend_capped_allocator(wend_memory_cap *cap) {
    return (wend_allocator){allocate, resize, release, cap};
}
