#include "pages.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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

static size_t whole_pages(size_t size) { return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE; }

static void *map_aligned(size_t size) {
    char *area =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED) return NULL;
    size_t before = -(uintptr_t)area % HUGE_PAGE;
    if (before) (void)munmap(area, before);
    (void)munmap(area + before + size, HUGE_PAGE - before);
    advise(area + before, size);
    return area + before;
}

static void *allocate(void *context, size_t size, bool zeroed) {
    (void)context;
    if (is_mapped(size)) return map_aligned(whole_pages(size));
    return zeroed ? calloc(1, size) : malloc(size);
}

static void release(void *context, void *block, size_t size) {
    (void)context;
    if (is_mapped(size)) (void)munmap(block, whole_pages(size));
    else free(block);
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    if (!is_mapped(old_size) && !is_mapped(new_size)) return realloc(block, new_size);
#ifdef MREMAP_MAYMOVE
    if (is_mapped(old_size) && is_mapped(new_size)) {
        void *moved = mremap(block, whole_pages(old_size), whole_pages(new_size), MREMAP_MAYMOVE);
        return moved == MAP_FAILED ? NULL : moved;
    }
#endif
    void *copy = allocate(context, new_size, false);
    if (!copy) return NULL;
    memcpy(copy, block, old_size < new_size ? old_size : new_size);
    release(context, block, old_size);
    return copy;
}

const wend_allocator page_allocator = {allocate, resize, release, NULL};
