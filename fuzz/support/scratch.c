#include "support/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "read/file/files.h"
#include "support/test.h"

static char folder[PATH_MAX / 2];

static void remove_folder(void) {
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
    rmdir(folder);
}

static void make_folder(void) {
    const char *parent = getenv("TMPDIR");
    (void)snprintf(folder, sizeof folder, "%s/wend-fuzz-XXXXXX", parent ? parent : "/tmp");
    require(mkdtemp(folder) && atexit(remove_folder) == 0);
}

const char *save_scratch(const char *name, const void *bytes, size_t size) {
    static char path[PATH_MAX];
    if (!*folder) make_folder();
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    require(file >= 0 && write(file, bytes, size) == (ssize_t)size);
    require(ftruncate(file, (off_t)size) == 0 && close(file) == 0);
    return path;
}

/* The linker sends every call of wn_path_beside here, and gives these two their names. */
__typeof__(wn_path_beside) real_path_beside __asm__("__real_wn_path_beside");
__typeof__(wn_path_beside) confined_path_beside __asm__("__wrap_wn_path_beside");

char *confined_path_beside(wn_load *load, const wn_file *owner, const char *name) {
    require(*folder && strncmp(owner->path, folder, strlen(folder)) == 0);
    const char *last = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    return real_path_beside(load, owner, strcmp(last, "..") == 0 ? "." : last);
}
