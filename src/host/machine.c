/* The clock, and the cores and memory that the machine and its control groups allow. */
#include "host/host.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/bits.h"

double wend_host_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* As much of the file as fits, or an empty text. */
static void read_start(const char *folder, const char *name, char *text, size_t capacity) {
    char path[PATH_MAX];
    bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path;
    int file = fits ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    text[file < 0 ? 0 : wn_max(0, read(file, text, capacity - 1))] = '\0';
    if (file >= 0) close(file);
}

/* The number that a file begins with. INT64_MAX if it has none, as for "max", or a negative one. */
static int64_t read_number(const char *folder, const char *name) {
    char text[32], *end = NULL;
    read_start(folder, name, text, sizeof text);
    int64_t number = strtoll(text, &end, 10);
    return end == text || number < 0 ? INT64_MAX : number;
}

/* The number after `label` at the start of a line, or `absent`. */
static int64_t labelled(const char *text, const char *label, int64_t absent) {
    for (const char *at = text; (at = strstr(at, label)); at++)
        if (at == text || at[-1] == '\n') return strtoll(at + strlen(label), NULL, 10);
    return absent;
}

/* How much of something the control group in `folder` leaves us, or INT64_MAX. */
typedef int64_t (*group_measure)(const char *folder, int version);

/* The least that a control group and those above it leave. */
static int64_t least_upward(const char *root, const char *mount, const char *group, int version,
                            group_measure measure) {
    char folder[PATH_MAX];
    int top = snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s", root, mount);
    if (top >= (int)sizeof folder) return INT64_MAX;
    (void)snprintf(folder + top, sizeof folder - top, "%s", strcmp(group, "/") ? group : "");
    for (int64_t least = INT64_MAX;;) {
        least = wn_min(least, measure(folder, version));
        char *slash = strrchr(folder + top, '/');
        if (!slash) return least;
        *slash = '\0';
    }
}

/* The same for all our groups. /proc/self/cgroup names each on a line: "0::GROUP" in version 2, and
 * in version 1 with its controllers, as in "3:cpu,cpuacct:GROUP". */
static int64_t least_in_groups(const char *root, const char *controller, group_measure measure) {
    char text[4096];
    read_start(root, "proc/self/cgroup", text, sizeof text);
    int64_t least = INT64_MAX;
    for (char *rest = text, *group; (group = strsep(&rest, "\n"));) {
        (void)strsep(&group, ":");
        char *names = strsep(&group, ":");
        if (!group) continue;
        if (!*names) least = wn_min(least, least_upward(root, "", group, 2, measure));
        for (const char *name; (name = strsep(&names, ","));)
            if (strcmp(name, controller) == 0)
                least = wn_min(least, least_upward(root, controller, group, 1, measure));
    }
    return least;
}

/* A group may run for a quota of microseconds in each period: 150000 in 100000 is a core and a
 * half, which takes two threads to use. */
static int64_t cores_of_group(const char *folder, int version) {
    char text[64], *rest = NULL;
    read_start(folder, version == 2 ? "cpu.max" : "cpu.cfs_quota_us", text, sizeof text);
    int64_t quota = strtoll(text, &rest, 10);
    if (quota <= 0) return INT64_MAX;
    int64_t period =
        version == 2 ? strtoll(rest, NULL, 10) : read_number(folder, "cpu.cfs_period_us");
    return period > 0 && period < INT64_MAX ? (quota - 1) / period + 1 : INT64_MAX;
}

int wn_quota_under(const char *root) {
    return (int)wn_min(least_in_groups(root, "cpu", cores_of_group), INT_MAX);
}

static int allowed_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return (int)wn_max(1, sysconf(_SC_NPROCESSORS_ONLN));
}

int32_t wend_host_cores(void) {
    static atomic_int quota; /* read once, since that takes longer than a small query */
    if (!quota) quota = wn_quota_under("");
    return (int)wn_min(allowed_cores(), quota);
}

/* A group's use includes cached files, which the kernel gives up when memory is needed. Files in
 * tmpfs cannot be given up, and these members leave them out. */
static int64_t memory_in_use(const char *folder, int version) {
    int64_t used = read_number(folder, version == 2 ? "memory.current" : "memory.usage_in_bytes");
    if (used == INT64_MAX) return 0;
    char text[8192];
    read_start(folder, "memory.stat", text, sizeof text);
    used -= labelled(text, version == 2 ? "active_file " : "total_active_file ", 0);
    used -= labelled(text, version == 2 ? "inactive_file " : "total_inactive_file ", 0);
    return wn_max(0, used - labelled(text, "slab_reclaimable ", 0));
}

/* Past memory.high a group is not killed, but slowed almost to a halt. */
static int64_t memory_of_group(const char *folder, int version) {
    int64_t limit = read_number(folder, version == 2 ? "memory.max" : "memory.limit_in_bytes");
    if (version == 2) limit = wn_min(limit, read_number(folder, "memory.high"));
    if (limit > INT64_MAX / 2) return INT64_MAX; /* version 1 spells "none" as a huge number */
    return wn_max(0, limit - memory_in_use(folder, version));
}

static int64_t available_memory(const char *root) {
    char text[256];
    read_start(root, "proc/meminfo", text, sizeof text);
    int64_t kilobytes = labelled(text, "MemAvailable:", -1);
    if (kilobytes >= 0) return kilobytes * 1024;
    int64_t pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? pages * sysconf(_SC_PAGESIZE) : INT64_MAX;
}

static int64_t resource_limit(int resource) {
    struct rlimit limit;
    bool is_set = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return is_set && (int64_t)limit.rlim_cur > 0 ? (int64_t)limit.rlim_cur : INT64_MAX;
}

int64_t wn_ulimit(void) { return wn_min(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)); }

size_t wn_memory_under(const char *root) {
    int64_t bytes =
        wn_min(available_memory(root), least_in_groups(root, "memory", memory_of_group));
    bytes = wn_min(bytes, wn_ulimit());
    return (size_t)(wn_min(bytes, PTRDIFF_MAX) / 4 * 3);
}

size_t wend_host_memory(void) {
    return (size_t)wn_max((int64_t)wn_memory_under(""), WN_LEAST_PROCESS_MEMORY);
}
