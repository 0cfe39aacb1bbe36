/* The allocator of wend_host_allocator. */
#include "host/host.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Clearing one huge page costs about as much as the faults of a block of LARGE bytes. */
enum { HUGE_PAGE = 2 << 20, LARGE = 200 << 10 };

/* Sanitizers watch only what malloc gives. */
#if defined(MADV_HUGEPAGE) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
static bool is_mapped(size_t size) { return size >= LARGE; }
static void advise(void *block, size_t size) { (void)madvise(block, size, MADV_HUGEPAGE); }
#else
static bool is_mapped(size_t size) { return (void)size, false; }
static void advise(void *block, size_t size) { (void)block, (void)size; }
#endif

/* Begins each mapping, and the caller's block follows it. */
typedef union mapping {
    size_t length;
    max_align_t alignment;
} mapping;

static atomic_size_t most_padding;
static atomic_size_t padding; /* what all mappings together hold beyond their blocks */

static size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

/* Whole huge pages, unless too much is spent on padding already: a block of 200 KB takes ten times
 * its size that way, and a search may have hundreds of them. */
static size_t length_for(size_t size) {
    size_t whole = round_up(sizeof(mapping) + size, HUGE_PAGE);
    if (padding + (whole - size) <= most_padding) return whole;
    return round_up(sizeof(mapping) + size, (size_t)sysconf(_SC_PAGESIZE));
}

static char *map_anywhere(size_t length) {
    char *area = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return area == MAP_FAILED ? NULL : area;
}

/* Starts on a huge page, unless a limit leaves no room to look for one. */
static char *map_aligned(size_t length) {
    char *area = length < HUGE_PAGE ? NULL : map_anywhere(length + HUGE_PAGE);
    if (!area) return map_anywhere(length);
    size_t before = -(uintptr_t)area % HUGE_PAGE;
    if (before) (void)munmap(area, before);
    (void)munmap(area + before + length, HUGE_PAGE - before);
    return area + before;
}

/* A run of a millisecond or two spends a tenth of it on getting pages. So from the first large
 * block on, blocks are cut from one arena until that is used up. They are never given back, so all
 * of it counts as padding. There is no arena where it would take over half of the allowance. */
enum { ARENA = 3 * HUGE_PAGE, LEAST_IN_ARENA = 1 << 10 };

static char *_Atomic arena;
static atomic_size_t arena_used;

void wend_host_allow_padding(size_t bytes) {
    most_padding = bytes;
    if (arena || bytes / 2 < ARENA || !is_mapped(ARENA)) return;
    char *area = map_aligned(ARENA);
    if (!area) return;
    advise(area, ARENA);
    padding += ARENA;
    arena = area;
}

static bool is_in_arena(const void *block) {
    return arena && (uintptr_t)block - (uintptr_t)arena < ARENA;
}

/* A block of zeros, or NULL. */
static void *cut_from_arena(size_t size) {
    size_t used = arena_used;
    if (!arena || size < (used ? LEAST_IN_ARENA : LARGE)) return NULL;
    while (size <= ARENA - used)
        if (atomic_compare_exchange_weak(&arena_used, &used,
                                         used + round_up(size, sizeof(mapping))))
            return arena + used;
    return NULL;
}

static void *block_in(void *area, size_t length, size_t size) {
    mapping *header = area;
    header->length = length;
    padding += length - size;
    return header + 1;
}

static void *allocate(void *context, size_t size, bool zeroed) {
    (void)context;
    void *cut = cut_from_arena(size);
    if (cut) return cut;
    if (!is_mapped(size)) return zeroed ? calloc(1, size) : malloc(size);
    size_t length = length_for(size);
    char *area = map_aligned(length);
    if (!area) return NULL;
    advise(area, length);
    return block_in(area, length, size);
}

static void release(void *context, void *block, size_t size) {
    (void)context;
    if (is_in_arena(block)) return;
    if (!is_mapped(size)) {
        free(block);
        return;
    }
    mapping *header = (mapping *)block - 1;
    padding -= header->length - size;
    (void)munmap(header, header->length);
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    const bool is_own = !is_in_arena(block);
    if (is_own && !is_mapped(old_size) && !is_mapped(new_size)) return realloc(block, new_size);
#ifdef MREMAP_MAYMOVE
    if (is_own && is_mapped(old_size) && is_mapped(new_size)) {
        mapping *header = (mapping *)block - 1;
        size_t old_length = header->length, length = length_for(new_size);
        void *moved = mremap(header, old_length, length, MREMAP_MAYMOVE);
        if (moved == MAP_FAILED) return NULL;
        padding -= old_length - old_size;
        return block_in(moved, length, new_size);
    }
#endif
    void *copy = allocate(context, new_size, false);
    if (!copy) return NULL;
    memcpy(copy, block, old_size < new_size ? old_size : new_size);
    release(context, block, old_size);
    return copy;
}

const wend_allocator *wend_host_allocator(void) {
    static const wend_allocator pages = {allocate, resize, release, NULL};
    return &pages;
}
