/* The default memory limit heeds the machine and its control groups, here made of plain files. */
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "machine.h"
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

static void takes_three_quarters_of_the_lowest_limit(void **state) {
    (void)state;
    char root[] = P_tmpdir "/wend-machine-XXXXXX";
    require(mkdtemp(root));
    put_file(root, "proc/meminfo",
             "MemTotal:  9000 kB\nMemFree:  10 kB\nMemAvailable:   4000 kB\n");
    assert_int_equal(machine_memory_under(root), 3000 * 1024);

    put_file(root, "proc/self/cgroup", "0::/outer/inner\n");
    put_file(root, "sys/fs/cgroup/outer/inner/memory.max", "max\n");
    assert_int_equal(machine_memory_under(root), 3000 * 1024);
    put_file(root, "sys/fs/cgroup/outer/memory.max", "800000\n");
    assert_int_equal(machine_memory_under(root), 600000);

    /* A container sees its own group at the top, under whatever name. */
    put_file(root, "proc/self/cgroup", "5:cpu:/box\n4:memory:/box\n");
    put_file(root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "400000\n");
    assert_int_equal(machine_memory_under(root), 300000);
    assert_int_equal(nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(takes_three_quarters_of_the_lowest_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
