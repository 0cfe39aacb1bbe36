/* Memory that remembers its blocks, so that a failed or cancelled run frees them all in one call.
 * Every block is aligned for the widest vector. A heap belongs to one thread at a time. */
#pragma once

#include "wend/common.h"

/* Adds up several heaps against one limit. */
typedef struct wn_meter {
    size_t used;
    size_t limit; /* 0 is none */
} wn_meter;

typedef struct wn_block wn_block;

typedef struct wn_heap {
    wend_allocator allocator;
    wn_meter *meter; /* may be NULL */
    wn_block *newest;
    uint64_t blocks_made;
    size_t used;
    char *reserve; /* what is left of it; see wn_heap_reserve */
    size_t reserve_size;
} wn_heap;

/* An empty heap. NULL is the C library's allocator. */
wn_heap wn_heap_make(const wend_allocator *allocator, wn_meter *meter);

static inline bool wn_heap_has_limit(const wn_heap *heap) {
    return heap->meter && heap->meter->limit;
}

/* WEND_OK for NULL or an allocator with all its functions. */
wend_status wn_check_allocator(const wend_allocator *allocator, wend_error *error);

/* Sets `*object` to a new `type` of all zeros, but for its member `heap`, which holds the object
 * itself. It checks the allocator first, and a failure leaves `*object` as it was. */
#define WN_CREATE(type, allocator, object, error)                                                  \
    wn_create(allocator, sizeof(type), offsetof(type, heap), (void *)(object), error)
wend_status wn_create(const wend_allocator *allocator, size_t size, size_t heap_offset,
                      void *object, wend_error *error);

/* `count` items of `size` bytes, or NULL. A large zeroed block costs only the pages touched. */
void *wn_heap_take(wn_heap *heap, size_t count, size_t size);
void *wn_heap_take_zeroed(wn_heap *heap, size_t count, size_t size);

/* Like realloc: `block` may be NULL, and stays as it is when NULL comes back. */
void *wn_heap_resize(wn_heap *heap, void *block, size_t count, size_t size);

/* Resizes to hold at least `needed` items, doubling `*capacity`. NULL leaves both as they were. */
void *wn_heap_grow(wn_heap *heap, void *block, size_t *capacity, size_t needed, size_t size);

/* The type of an array that grows in a heap. All zero is empty. */
#define WN_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* These make room in such a list for one item, and add one. False without memory, and the list is
 * as it was. */
#define WN_PUSH_ROOM(heap, list)                                                                   \
    ((list)->items = wn_heap_try_grow(heap, (list)->items, &(list)->capacity, (list)->count + 1,   \
                                      sizeof *(list)->items),                                      \
     (list)->count < (list)->capacity)
#define WN_PUSH(heap, list, ...)                                                                   \
    (WN_PUSH_ROOM(heap, list) && ((list)->items[(list)->count++] = (__VA_ARGS__), true))

/* Like wn_heap_grow, except that after a failure it gives back the block as it was. */
static inline void *wn_heap_try_grow(wn_heap *heap, void *block, size_t *capacity, size_t needed,
                                     size_t size) {
    void *grown = wn_heap_grow(heap, block, capacity, needed, size);
    return grown ? grown : block;
}

/* Takes so many bytes ahead of need, if it can. Later blocks are cut from them while they last,
 * with no call to the allocator, and are given back only with the whole heap. So it is for a heap
 * that grows now and then, and is never rewound. */
void wn_heap_reserve(wn_heap *heap, size_t bytes);

char *wn_heap_copy_text(wn_heap *heap, const char *text);

void wn_heap_release(wn_heap *heap, void *block); /* NULL is fine */

/* Hands a block to another heap, which has the same allocator and no limit. */
void wn_heap_move(wn_heap *from, wn_heap *to, void *block);

/* wn_heap_rewind releases every block that was first taken after the mark. */
uint64_t wn_heap_mark(const wn_heap *heap);
void wn_heap_rewind(wn_heap *heap, uint64_t mark);

/* Releases everything. The heap may lie inside one of its own blocks. */
void wn_heap_destroy(wn_heap *heap);

/* Takes the heap off its meter, as when an answer leaves its solver. */
void wn_heap_leave_meter(wn_heap *heap);
