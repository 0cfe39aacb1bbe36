#include "save.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"
#include "stop.h"
#include "wend/formats.h"

enum { EXTENSION = sizeof ".svg" - 1, MOST_TEMPORARY_NAMES = 100 };

/* Saving gets the time limit anew and at least this, so that what a search proved by its limit is
 * still saved. */
static const double least_saving_seconds = 0.5;

typedef struct target {
    char name[PATH_MAX]; /* as the user knows it */
    char path[PATH_MAX]; /* with links followed */
    char temporary[PATH_MAX + 64];
    const file_kind *kind;
    int format;
    bool exists;
    struct stat facts; /* if it exists */
} target;

bool is_one_of_several(const map_case *current) {
    return current->number > 1 || wend_reader_has_more(current->reader);
}

static exit_code cannot_write(const target *file) {
    return report_failure(EXIT_SYSTEM, "cannot write the %s %s: %s", file->kind->noun, file->name,
                          strerror(errno));
}

static exit_code find_target(const map_case *current, const file_kind *kind, target *found) {
    const char *given = flag_text(current->given, kind->flag);
    size_t stem = strlen(given) > EXTENSION ? strlen(given) - EXTENSION : 0;
    *found = (target){.kind = kind, .format = strcasecmp(given + stem, kind->endings[1]) == 0};
    if (strcasecmp(given + stem, kind->endings[found->format]) != 0)
        return report_failure(EXIT_BAD_INPUT, "--%s must end in %s or %s, unlike '%s'",
                              kind->flag->name, kind->endings[0], kind->endings[1], given);
    char number[24] = "";
    if (is_one_of_several(current))
        (void)snprintf(number, sizeof number, "-%" PRId64, current->number);
    if (snprintf(found->name, PATH_MAX, "%.*s%s%s", (int)stem, given,
                 kind->suffix ? kind->suffix : number, given + stem) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return cannot_write(found);
    }
    found->exists = stat(found->name, &found->facts) == 0;
    if (!found->exists && errno != ENOENT) return cannot_write(found);
    if (found->exists && !S_ISREG(found->facts.st_mode))
        return report_failure(EXIT_BAD_INPUT, "the %s %s is not a regular file", kind->noun,
                              found->name);
    if (!found->exists) memcpy(found->path, found->name, PATH_MAX);
    else if (!realpath(found->name, found->path)) return cannot_write(found);
    return EXIT_YES;
}

/* A `path` of NULL is standard input. */
static bool is_same_file(const target *file, const char *path) {
    struct stat facts;
    return (path ? stat(path, &facts) : fstat(STDIN_FILENO, &facts)) == 0 &&
           facts.st_dev == file->facts.st_dev && facts.st_ino == file->facts.st_ino;
}

static bool is_input(const target *file, const map_case *current) {
    for (size_t i = 0; wend_reader_other_file(current->reader, i); i++)
        if (is_same_file(file, wend_reader_other_file(current->reader, i))) return true;
    return is_same_file(file, input_path(current->given, 0));
}

/* Returns its descriptor, or -1 with errno set. */
static int create_temporary(target *file) {
    int folder = (int)(basename(file->path) - file->path);
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        (void)snprintf(file->temporary, sizeof file->temporary, "%.*s.wend-%ld-%d.tmp", folder,
                       file->path, (long)getpid(), attempt);
        int descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

exit_code check_file(const map_case *current, const file_kind *kind) {
    if (!flag_given(current->given, kind->flag)) return EXIT_YES;
    target file;
    exit_code code = find_target(current, kind, &file);
    if (code != EXIT_YES) return code;
    if (file.exists && is_input(&file, current))
        return report_failure(EXIT_BAD_INPUT,
                              "the %s %s would overwrite the input; give it another name",
                              kind->noun, file.name);
    if (file.exists && access(file.path, W_OK) != 0) return cannot_write(&file);
    int descriptor = create_temporary(&file);
    if (descriptor < 0) return cannot_write(&file);
    close(descriptor);
    unlink(file.temporary);
    return EXIT_YES;
}

typedef struct saving {
    target file;
    int descriptor; /* of its temporary, which is made by the first write; -1 until then */
    int failure;    /* the errno of a failed write */
    double deadline;
    bool follows_interrupt; /* Ctrl-C ended the search, whose result is still wanted */
    wend_poll_result stop;
} saving;

static wend_poll_result poll_saving(void *context, const wend_progress *progress) {
    saving *s = context;
    return s->follows_interrupt ? WEND_CONTINUE : poll_deadline(&s->deadline, progress);
}

/* The writers have no poll, but end at a write that fails. */
static bool write_unless_stopped(void *context, const void *bytes, size_t size) {
    saving *s = context;
    s->stop = poll_saving(s, NULL);
    if (s->stop != WEND_CONTINUE) return false;
    if (s->descriptor < 0) {
        s->descriptor = create_temporary(&s->file);
        remove_on_abrupt_exit(s->descriptor < 0 ? NULL : s->file.temporary);
    }
    if (s->descriptor < 0 || !write_fully(s->descriptor, bytes, size)) s->failure = errno;
    return !s->failure;
}

/* Puts the temporary in the target's place if it is whole, and otherwise removes it. */
static void end_saving(saving *s, bool is_whole) {
    if (s->descriptor < 0) return;
    if (s->file.exists) (void)fchmod(s->descriptor, s->file.facts.st_mode & 0777);
    if (close(s->descriptor) != 0 || (is_whole && rename(s->file.temporary, s->file.path) != 0))
        s->failure = errno;
    if (!is_whole || s->failure) unlink(s->file.temporary);
    remove_on_abrupt_exit(NULL);
}

exit_code save_file(const map_case *current, const file_kind *kind, content_fn content,
                    void *subject) {
    if (!flag_given(current->given, kind->flag)) return EXIT_YES;
    saving s = {.descriptor = -1, .follows_interrupt = was_interrupted(), .stop = WEND_CONTINUE};
    output_flush(); /* the answer need not wait for its file */
    exit_code code = find_target(current, kind, &s.file);
    if (code != EXIT_YES) return code;
    double seconds = wend_request_limits(current->given->request).seconds;
    s.deadline = deadline_after(seconds > 0 ? fmax(seconds, least_saving_seconds) : 0);
    wend_error error;
    file_output output = {s.file.format, write_unless_stopped, poll_saving, &s};
    wend_status status = content(current, subject, &output, &error);
    end_saving(&s, status == WEND_OK);
    errno = s.failure;
    if (s.failure) return cannot_write(&s.file);
    if (s.stop != WEND_CONTINUE)
        error.status = s.stop == WEND_STOP_CANCELLED ? WEND_ERROR_CANCELLED : WEND_ERROR_TIME_LIMIT;
    if (status != WEND_OK) return report_error_or_undone(kind->undone, &error);
    if ((kind->suffix || is_one_of_several(current)) && !flag_given(current->given, &flag_json))
        output_labelled(kind->label, s.file.name);
    return EXIT_YES;
}
