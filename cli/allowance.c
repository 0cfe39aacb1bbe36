#include "allowance.h"

#include "pages.h"

static bool admit(const allowance *memory, size_t size, size_t replaced) {
    return size <= replaced || size - replaced < allowance_left(memory);
}

static void *allocate(void *context, size_t size, bool zeroed) {
    allowance *memory = context;
    if (!admit(memory, size, 0)) return NULL;
    void *block = page_allocator.allocate(NULL, size, zeroed);
    if (block) memory->used += size;
    return block;
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    allowance *memory = context;
    if (!admit(memory, new_size, old_size)) return NULL;
    void *moved = page_allocator.resize(NULL, block, old_size, new_size);
    if (moved) memory->used += new_size - old_size;
    return moved;
}

static void release(void *context, void *block, size_t size) {
    allowance *memory = context;
    memory->used -= size;
    page_allocator.release(NULL, block, size);
}

wend_allocator allocator_within(allowance *memory) {
    return (wend_allocator){allocate, resize, release, memory};
}

size_t allowance_left(const allowance *memory) {
    size_t used = memory->used;
    return used < memory->limit ? memory->limit - used : 1;
}
