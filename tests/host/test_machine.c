/* The default limits heed the machine and its control groups, here made of plain files. */
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "host/host.h"
#include "support/test.h"

static void put_file(const char *root, const char *name, const char *text) {
    char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    require(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts, (void)type, (void)place;
    return remove(path);
}

static int make_root(void **state) {
    char *root = *state = strdup(P_tmpdir "/wend-machine-XXXXXX");
    require(root && mkdtemp(root));
    put_file(root, "proc/meminfo",
             "MemTotal:  9000 kB\nMemFree:  10 kB\nMemAvailable:   4000 kB\n");
    return 0;
}

static int remove_root(void **state) {
    int failure = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failure;
}

static void takes_three_quarters_of_the_lowest_limit(void **state) {
    const char *root = *state;
    assert_int_equal(wn_memory_under(root), 3000 * 1024);

    put_file(root, "proc/self/cgroup", "0::/outer/inner\n");
    put_file(root, "sys/fs/cgroup/outer/inner/memory.max", "max\n");
    put_file(root, "sys/fs/cgroup/outer/inner/memory.high", "max\n");
    assert_int_equal(wn_memory_under(root), 3000 * 1024);
    put_file(root, "sys/fs/cgroup/outer/memory.max", "800000\n");
    assert_int_equal(wn_memory_under(root), 600000);
    put_file(root, "sys/fs/cgroup/outer/inner/memory.high", "600000\n");
    assert_int_equal(wn_memory_under(root), 450000);
    put_file(root, "sys/fs/cgroup/memory.high", "500000\n");
    assert_int_equal(wn_memory_under(root), 375000);

    /* A container sees its own group at the top, under whatever name. */
    put_file(root, "proc/self/cgroup", "5:cpu:/box\n4:memory:/box\n");
    put_file(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "400000\n");
    assert_int_equal(wn_memory_under(root), 300000);
}

static void leaves_out_what_each_group_uses(void **state) {
    const char *root = *state;
    put_file(root, "proc/self/cgroup", "0::/outer/inner\n");
    put_file(root, "sys/fs/cgroup/outer/inner/memory.max", "500000\n");
    put_file(root, "sys/fs/cgroup/outer/inner/memory.current", "100000\n");
    assert_int_equal(wn_memory_under(root), 300000);

    /* The higher limit is the tighter one, because of what other groups under it use. */
    put_file(root, "sys/fs/cgroup/outer/memory.max", "900000\n");
    put_file(root, "sys/fs/cgroup/outer/memory.current", "860000\n");
    assert_int_equal(wn_memory_under(root), 30000);
    put_file(root, "sys/fs/cgroup/outer/memory.stat",
             "anon 500000\nfile 350000\nshmem 200000\ninactive_file 100000\nactive_file 50000\n"
             "slab_reclaimable 10000\n");
    assert_int_equal(wn_memory_under(root), 150000);
    put_file(root, "sys/fs/cgroup/outer/memory.high", "600000\n");
    assert_int_equal(wn_memory_under(root), 0);
}

static void leaves_it_out_in_version_1(void **state) {
    const char *root = *state;
    put_file(root, "proc/self/cgroup", "4:memory:/a:b\n0::/\n");
    put_file(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    put_file(root, "sys/fs/cgroup/memory/a:b/memory.limit_in_bytes", "400000\n");
    put_file(root, "sys/fs/cgroup/memory/a:b/memory.usage_in_bytes", "300000\n");
    put_file(
        root, "sys/fs/cgroup/memory/a:b/memory.stat",
        "inactive_file 1\nactive_file 1\ntotal_inactive_file 60000\ntotal_active_file 40000\n");
    assert_int_equal(wn_memory_under(root), 150000);
}

static void rounds_the_lowest_quota_up_to_whole_cores(void **state) {
    const char *root = *state;
    assert_int_equal(wn_quota_under(root), INT_MAX);
    put_file(root, "proc/self/cgroup", "0::/outer/inner\n");
    put_file(root, "sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
    assert_int_equal(wn_quota_under(root), INT_MAX);
    put_file(root, "sys/fs/cgroup/outer/inner/cpu.max", "200000 50000\n");
    assert_int_equal(wn_quota_under(root), 4);
    put_file(root, "sys/fs/cgroup/outer/cpu.max", "150000 100000\n");
    assert_int_equal(wn_quota_under(root), 2);
    put_file(root, "sys/fs/cgroup/cpu.max", "1000 100000\n");
    assert_int_equal(wn_quota_under(root), 1);

    put_file(root, "proc/self/cgroup", "6:cpuset:/other\n5:cpuacct,cpu:/box\n");
    put_file(root, "sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "100000\n");
    put_file(root, "sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "100000\n");
    put_file(root, "sys/fs/cgroup/cpu/box/cpu.cfs_quota_us", "-1\n");
    put_file(root, "sys/fs/cgroup/cpu/box/cpu.cfs_period_us", "100000\n");
    assert_int_equal(wn_quota_under(root), INT_MAX);
    put_file(root, "sys/fs/cgroup/cpu/box/cpu.cfs_quota_us", "300000\n");
    assert_int_equal(wn_quota_under(root), 3);
}

#define with_root(test) cmocka_unit_test_setup_teardown(test, make_root, remove_root)

int main(void) {
    const struct CMUnitTest tests[] = {
        with_root(takes_three_quarters_of_the_lowest_limit),
        with_root(leaves_out_what_each_group_uses),
        with_root(leaves_it_out_in_version_1),
        with_root(rounds_the_lowest_quota_up_to_whole_cores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
