/* Holds the whole process under its memory limit. Past RLIMIT_DATA any allocation fails, as it does
 * under `ulimit`, and both end in the verdict unknown. */
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>

#include "base/bits.h"
#include "host/host.h"

enum {
    CODE_AND_STACK = 2 << 20, /* resident, though the kernel does not count them as data */
    THREAD_STACK = 512 << 10, /* counted whole, used or not; the deepest calls take under half */
    MEMORY_PER_JOB = 16 * THREAD_STACK,
    MEMORY_PER_ARENA = 512 << 20,
    LARGEST_KEPT_BLOCK = 32 << 20 /* by glibc's malloc, when it is left to itself */
};

static size_t ceiling; /* the limit, or `ulimit` if that is lower; 0 before it begins */
static struct rlimit inherited;

/* A sanitizer maps terabytes for itself, and ends the process when it is refused any. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
static const bool is_sanitized = true;
#elif defined(__has_feature)
static const bool is_sanitized =
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
static const bool is_sanitized = false;
#endif

void wn_move_process_limit(size_t bytes) {
    if (is_sanitized || !ceiling) return;
    rlim_t data =
        (bytes > WN_LEAST_PROCESS_MEMORY ? bytes : WN_LEAST_PROCESS_MEMORY) - CODE_AND_STACK;
    struct rlimit lowered = inherited;
    if (data < lowered.rlim_cur) lowered.rlim_cur = data;
    (void)setrlimit(RLIMIT_DATA, &lowered);
}

/* By default glibc gives each thread 8 MB of stack and an arena of 64 MB, and keeps large freed
 * blocks for later. Under a low limit, all that would be taken from the search. */
static void make_libc_frugal(size_t bytes) {
#ifdef __GLIBC__
    pthread_attr_t threads;
    if (pthread_attr_init(&threads) == 0) {
        if (pthread_attr_setstacksize(&threads, THREAD_STACK) == 0)
            (void)pthread_setattr_default_np(&threads);
        (void)pthread_attr_destroy(&threads);
    }
    (void)mallopt(M_ARENA_MAX, (int)wn_min(1 + (int64_t)(bytes / MEMORY_PER_ARENA), 1024));
    size_t kept = bytes / 64;
    if (kept >= LARGEST_KEPT_BLOCK) return;
    (void)mallopt(M_MMAP_THRESHOLD, (int)kept);
    (void)mallopt(M_TRIM_THRESHOLD, (int)(2 * kept));
#else
    (void)bytes;
#endif
}

size_t wend_host_limit_process(size_t bytes) {
    if (!bytes) bytes = wend_host_memory();
    ceiling = (size_t)wn_max(wn_min((int64_t)bytes, wn_ulimit()), WN_LEAST_PROCESS_MEMORY);
    wend_host_allow_padding(ceiling / 32);
    if (!is_sanitized) make_libc_frugal(ceiling);
    (void)getrlimit(RLIMIT_DATA, &inherited);
    wn_move_process_limit(bytes);
    return bytes;
}

int32_t wend_host_jobs(int32_t wanted) {
    int32_t jobs = wanted > 0 ? wanted : wend_host_cores();
    return ceiling ? (int32_t)wn_min(jobs, (int64_t)(ceiling / MEMORY_PER_JOB)) : jobs;
}
