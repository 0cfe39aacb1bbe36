#include "machine.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/bits.h"

double machine_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int machine_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return (int)wn_max(1, sysconf(_SC_NPROCESSORS_ONLN));
}

/* As much of the file as fits, or an empty text. */
static void read_start(const char *folder, const char *name, char *text, size_t capacity) {
    char path[PATH_MAX];
    bool fits = snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path;
    int file = fits ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    text[file < 0 ? 0 : wn_max(0, read(file, text, capacity - 1))] = '\0';
    if (file >= 0) close(file);
}

static int64_t available_memory(const char *root) {
    static const char label[] = "MemAvailable:";
    char text[256];
    read_start(root, "proc/meminfo", text, sizeof text);
    const char *line = strstr(text, label);
    if (line) return strtoll(line + strlen(label), NULL, 10) * 1024;
    int64_t pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? pages * sysconf(_SC_PAGESIZE) : INT64_MAX;
}

/* The lowest limit on a control group and those above it. */
static int64_t group_limit(const char *root, const char *mount, const char *group,
                           const char *name) {
    char folder[PATH_MAX], text[32];
    int top = snprintf(folder, sizeof folder, "%s/%s", root, mount);
    if (top >= (int)sizeof folder) return INT64_MAX;
    (void)snprintf(folder + top, sizeof folder - top, "%s", strcmp(group, "/") ? group : "");
    for (int64_t lowest = INT64_MAX;;) {
        read_start(folder, name, text, sizeof text);
        int64_t limit = strtoll(text, NULL, 10);
        if (limit > 0) lowest = wn_min(lowest, limit);
        char *slash = strrchr(folder + top, '/');
        if (!slash) return lowest;
        *slash = '\0';
    }
}

/* Lines read "0::GROUP" in version 2, and "N:memory:GROUP" in version 1. */
static int64_t control_group_memory(const char *root) {
    char text[4096];
    read_start(root, "proc/self/cgroup", text, sizeof text);
    int64_t lowest = INT64_MAX;
    char *rest = text;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        const char *old = strstr(line, ":memory:");
        if (old)
            lowest = wn_min(lowest, group_limit(root, "sys/fs/cgroup/memory",
                                                old + strlen(":memory:"), "memory.limit_in_bytes"));
        else if (strncmp(line, "0::", 3) == 0)
            lowest = wn_min(lowest, group_limit(root, "sys/fs/cgroup", line + 3, "memory.max"));
    }
    return lowest;
}

static int64_t resource_limit(int resource) {
    struct rlimit limit;
    bool is_set = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return is_set && (int64_t)limit.rlim_cur > 0 ? (int64_t)limit.rlim_cur : INT64_MAX;
}

size_t machine_memory_under(const char *root) {
    int64_t bytes = wn_min(available_memory(root), control_group_memory(root));
    bytes = wn_min(bytes, wn_min(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)));
    return (size_t)(wn_min(bytes, PTRDIFF_MAX) / 4 * 3);
}

size_t machine_memory(void) { return machine_memory_under(""); }
