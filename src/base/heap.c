#include "base/heap.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/error.h"

/* Lies just before the bytes that the caller gets. */
struct wn_block {
    wn_block *older;
    wn_block *newer;
    void *raw; /* NULL for a block that was cut from the reserve, and is not counted again */
    size_t raw_size;
    uint64_t serial;
};

enum { ALIGNMENT = 64, OVERHEAD = sizeof(wn_block) + ALIGNMENT - 1 };

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WATCH_BLOCK_ENDS
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define WATCH_BLOCK_ENDS
#endif

#ifdef WATCH_BLOCK_ENDS
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

static void *libc_allocate(void *context, size_t size, bool zeroed) {
    (void)context;
    return zeroed ? calloc(1, size) : malloc(size);
}

static void *libc_resize(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context, (void)old_size;
    return realloc(block, new_size);
}

static void libc_release(void *context, void *block, size_t size) {
    (void)context, (void)size;
    free(block);
}

wn_heap wn_heap_make(const wend_allocator *allocator, wn_meter *meter) {
    static const wend_allocator libc = {libc_allocate, libc_resize, libc_release, NULL};
    return (wn_heap){.allocator = allocator ? *allocator : libc, .meter = meter};
}

wend_status wn_check_allocator(const wend_allocator *allocator, wend_error *error) {
    if (!allocator || (allocator->allocate && allocator->resize && allocator->release))
        return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT, "an allocator needs all three of its functions");
}

wend_status wn_create(const wend_allocator *allocator, size_t size, size_t heap_offset,
                      void *object, wend_error *error) {
    WN_TRY(wn_check_allocator(allocator, error));
    wn_heap heap = wn_heap_make(allocator, NULL);
    char *made = wn_heap_take(&heap, 1, size);
    if (!made) return wn_fail_memory(error);
    memset(made, 0, size);
    memcpy(made + heap_offset, &heap, sizeof heap);
    memcpy(object, (void *)&made, sizeof made);
    return WEND_OK;
}

static wn_block *header_of(void *bytes) { return (wn_block *)bytes - 1; }

static size_t offset_in(const void *raw) {
    return sizeof(wn_block) + (-((uintptr_t)raw + sizeof(wn_block)) & (ALIGNMENT - 1));
}

/* The size to ask the allocator for, in place of `replaced` bytes; 0 if it may not be had. */
static size_t admitted_size(const wn_heap *heap, size_t count, size_t size, size_t replaced) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX - OVERHEAD) return 0;
    bytes += OVERHEAD;
    if (!wn_heap_has_limit(heap) || bytes <= replaced) return bytes;
    return heap->meter->used - replaced + bytes <= heap->meter->limit ? bytes : 0;
}

static void account(wn_heap *heap, size_t released, size_t taken) {
    heap->used += taken - released;
    if (heap->meter) heap->meter->used += taken - released;
}

/* Writes the header into `raw` and links its neighbours to it. */
static void *place(wn_heap *heap, wn_block header, char *raw, size_t raw_size) {
    char *bytes = raw + offset_in(raw);
    wn_block *block = header_of(bytes);
    account(heap, header.raw_size, raw_size);
    header.raw = raw;
    header.raw_size = raw_size;
    *block = header;
    if (block->older) block->older->newer = block;
    if (block->newer) block->newer->older = block;
    else heap->newest = block;
    /* Alignment leaves slack at the end, in which an overrun would go unseen. */
    ASAN_POISON_MEMORY_REGION(bytes + raw_size - OVERHEAD, OVERHEAD - offset_in(raw));
    return bytes;
}

static void *add_newest(wn_heap *heap, char *raw, size_t raw_size) {
    wn_block header = {.older = heap->newest, .serial = heap->blocks_made++};
    return place(heap, header, raw, raw_size);
}

/* The block is newer than the reserve, so it is released first. */
static void *cut(wn_heap *heap, size_t raw_size, bool zeroed) {
    char *raw = heap->reserve;
    heap->reserve += raw_size;
    heap->reserve_size -= raw_size;
    void *bytes = add_newest(heap, zeroed ? memset(raw, 0, raw_size) : raw, raw_size);
    header_of(bytes)->raw = NULL;
    account(heap, raw_size, 0);
    return bytes;
}

static void *take(wn_heap *heap, size_t count, size_t size, bool zeroed) {
    size_t raw_size = admitted_size(heap, count, size, 0);
    if (!raw_size) return NULL;
    if (WN_UNLIKELY(raw_size <= heap->reserve_size)) return cut(heap, raw_size, zeroed);
    char *raw = heap->allocator.allocate(heap->allocator.context, raw_size, zeroed);
    return raw ? add_newest(heap, raw, raw_size) : NULL;
}

void *wn_heap_take(wn_heap *heap, size_t count, size_t size) {
    return take(heap, count, size, false);
}

void *wn_heap_take_zeroed(wn_heap *heap, size_t count, size_t size) {
    return take(heap, count, size, true);
}

void wn_heap_reserve(wn_heap *heap, size_t bytes) {
    char *reserve = bytes > heap->reserve_size ? take(heap, bytes, 1, false) : NULL;
    if (!reserve) return;
    heap->reserve = reserve;
    heap->reserve_size = bytes;
}

/* Resizes a block into the reserve, or out of it. */
static void *resize_by_copy(wn_heap *heap, void *block, size_t raw_size) {
    const size_t old_size = header_of(block)->raw_size;
    void *moved = take(heap, raw_size - OVERHEAD, 1, false);
    if (!moved) return NULL;
    memcpy(moved, block, (raw_size < old_size ? raw_size : old_size) - OVERHEAD);
    wn_heap_release(heap, block);
    return moved;
}

void *wn_heap_resize(wn_heap *heap, void *block, size_t count, size_t size) {
    if (!block) return take(heap, count, size, false);
    wn_block header = *header_of(block);
    size_t raw_size = admitted_size(heap, count, size, header.raw_size);
    if (!raw_size) return NULL;
    if (WN_UNLIKELY(!header.raw || raw_size <= heap->reserve_size))
        return resize_by_copy(heap, block, raw_size);
    size_t old_offset = offset_in(header.raw);
    ASAN_UNPOISON_MEMORY_REGION(header.raw, header.raw_size);
    char *raw =
        heap->allocator.resize(heap->allocator.context, header.raw, header.raw_size, raw_size);
    if (!raw) return NULL;
    size_t kept = (raw_size < header.raw_size ? raw_size : header.raw_size) - OVERHEAD;
    if (offset_in(raw) != old_offset) memmove(raw + offset_in(raw), raw + old_offset, kept);
    return place(heap, header, raw, raw_size);
}

void *wn_heap_grow(wn_heap *heap, void *block, size_t *capacity, size_t needed, size_t size) {
    if (block && needed <= *capacity) return block;
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    size_t count = needed > doubled ? needed : doubled;
    void *grown = wn_heap_resize(heap, block, count, size);
    if (grown) *capacity = count;
    return grown;
}

char *wn_heap_copy_text(wn_heap *heap, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = wn_heap_take(heap, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

static void unlink_block(wn_heap *heap, const wn_block *block) {
    if (block->older) block->older->newer = block->newer;
    if (heap->newest == block) heap->newest = block->older;
    else block->newer->older = block->older;
    if (block->raw) account(heap, block->raw_size, 0);
}

void wn_heap_move(wn_heap *from, wn_heap *to, void *block) {
    WN_ASSERT(from->allocator.context == to->allocator.context && !wn_heap_has_limit(to));
    const wn_block *old = header_of(block);
    WN_ASSERT(old->raw);
    unlink_block(from, old);
    place(to, (wn_block){.older = to->newest, .serial = to->blocks_made++}, old->raw,
          old->raw_size);
}

static void release(wn_heap *heap, wn_block *block) {
    unlink_block(heap, block);
    if (!block->raw) return;
    ASAN_UNPOISON_MEMORY_REGION(block->raw, block->raw_size);
    heap->allocator.release(heap->allocator.context, block->raw, block->raw_size);
}

void wn_heap_release(wn_heap *heap, void *block) {
    if (block) release(heap, header_of(block));
}

uint64_t wn_heap_mark(const wn_heap *heap) { return heap->blocks_made; }

void wn_heap_rewind(wn_heap *heap, uint64_t mark) {
    while (heap->newest && heap->newest->serial >= mark) release(heap, heap->newest);
}

/* The blocks are linked both ways, in the order that they were taken, and add up to `used`. */
static bool heap_is_valid(const wn_heap *heap) {
    size_t used = 0;
    for (const wn_block *block = heap->newest; block; block = block->older) {
        if (block->older && (block->older->newer != block || block->older->serial >= block->serial))
            return false;
        if (block->raw) used += block->raw_size;
    }
    return used == heap->used;
}

void wn_heap_destroy(wn_heap *heap) {
    WN_ASSERT(heap_is_valid(heap));
    wn_heap copy = *heap;
    heap->newest = NULL;
    heap->reserve = NULL;
    heap->used = heap->reserve_size = 0;
    wn_heap_rewind(&copy, 0);
}

void wn_heap_leave_meter(wn_heap *heap) {
    if (heap->meter) heap->meter->used -= heap->used;
    heap->meter = NULL;
}
