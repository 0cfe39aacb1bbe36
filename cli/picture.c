/* A picture is made in memory, written to a new file beside its target, and renamed, so that a
 * failed run leaves whatever was there. */
#include "picture.h"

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

const flag flag_picture = {
    .name = "picture",
    .value = "FILE",
    .help = "also draw it, as FILE.svg or FILE.png; several cases give FILE-1.svg, FILE-2.svg..."};

enum { EXTENSION = sizeof ".svg" - 1, MOST_TEMPORARY_NAMES = 100 };

/* Drawing gets the time limit anew and at least this, so that what a search proved by its limit is
 * still drawn. */
static const double least_drawing_seconds = 0.5;

typedef struct target {
    char name[PATH_MAX]; /* as the user knows it */
    char path[PATH_MAX]; /* with links followed */
    char temporary[PATH_MAX + 64];
    bool is_png;
    bool exists;
    struct stat facts; /* if it exists */
} target;

static bool is_one_of_several(const map_case *current) {
    return current->number > 1 || wend_reader_has_more(current->reader);
}

static exit_code cannot_write(const char *name) {
    return report_failure(EXIT_SYSTEM, "cannot write the picture %s: %s", name, strerror(errno));
}

static exit_code find_target(const map_case *current, target *found) {
    const char *given = flag_text(current->given, &flag_picture);
    size_t stem = strlen(given) > EXTENSION ? strlen(given) - EXTENSION : 0;
    *found = (target){.is_png = strcasecmp(given + stem, ".png") == 0};
    if (!found->is_png && strcasecmp(given + stem, ".svg") != 0)
        return report_failure(EXIT_BAD_INPUT, "--picture must end in .svg or .png, unlike '%s'",
                              given);
    char number[24] = "";
    if (is_one_of_several(current))
        (void)snprintf(number, sizeof number, "-%" PRId64, current->number);
    if (snprintf(found->name, PATH_MAX, "%.*s%s%s", (int)stem, given, number, given + stem) >=
        PATH_MAX) {
        errno = ENAMETOOLONG;
        return cannot_write(given);
    }
    found->exists = stat(found->name, &found->facts) == 0;
    if (!found->exists && errno != ENOENT) return cannot_write(found->name);
    if (found->exists && !S_ISREG(found->facts.st_mode))
        return report_failure(EXIT_BAD_INPUT, "the picture %s is not a regular file", found->name);
    if (!found->exists) memcpy(found->path, found->name, PATH_MAX);
    else if (!realpath(found->name, found->path)) return cannot_write(found->name);
    return EXIT_YES;
}

/* A `path` of NULL is standard input. */
static bool is_same_file(const target *picture, const char *path) {
    struct stat facts;
    return (path ? stat(path, &facts) : fstat(STDIN_FILENO, &facts)) == 0 &&
           facts.st_dev == picture->facts.st_dev && facts.st_ino == picture->facts.st_ino;
}

static bool is_input(const target *picture, const map_case *current) {
    for (size_t i = 0; wend_reader_other_file(current->reader, i); i++)
        if (is_same_file(picture, wend_reader_other_file(current->reader, i))) return true;
    return is_same_file(picture, input_path(current->given, 0));
}

/* Returns its descriptor, or -1 with errno set. */
static int create_temporary(target *picture) {
    int folder = (int)(basename(picture->path) - picture->path);
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        (void)snprintf(picture->temporary, sizeof picture->temporary, "%.*s.wend-%ld-%d.tmp",
                       folder, picture->path, (long)getpid(), attempt);
        int descriptor = open(picture->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
    return -1;
}

exit_code check_picture(const map_case *current) {
    if (!flag_given(current->given, &flag_picture)) return EXIT_YES;
    target picture;
    exit_code code = find_target(current, &picture);
    if (code != EXIT_YES) return code;
    if (picture.exists && is_input(&picture, current))
        return report_failure(EXIT_BAD_INPUT,
                              "the picture %s would overwrite the input; give it another name",
                              picture.name);
    if (picture.exists && access(picture.path, W_OK) != 0) return cannot_write(picture.name);
    int descriptor = create_temporary(&picture);
    if (descriptor < 0) return cannot_write(picture.name);
    close(descriptor);
    unlink(picture.temporary);
    return EXIT_YES;
}

static exit_code replace_target(target *picture, const char *bytes, size_t size) {
    int descriptor = create_temporary(picture);
    if (descriptor < 0) return cannot_write(picture->name);
    if (picture->exists) (void)fchmod(descriptor, picture->facts.st_mode & 0777);
    bool written = write_fully(descriptor, bytes, size);
    if (close(descriptor) == 0 && written && rename(picture->temporary, picture->path) == 0)
        return EXIT_YES;
    exit_code code = cannot_write(picture->name);
    unlink(picture->temporary);
    return code;
}

/* Without its folder, which would tell a picture's readers about this machine. */
static void name_map(const map_case *current, char *name, size_t size) {
    const char *path = input_path(current->given, 0);
    const char *file = path ? basename(path) : "";
    if (!is_one_of_several(current)) (void)snprintf(name, size, "%s", file);
    else
        (void)snprintf(name, size, "%s%s %" PRId64, file, path ? ", case" : "Case",
                       current->number);
}

typedef struct drawing {
    double deadline;
    bool follows_interrupt; /* Ctrl-C ended the search, whose result is still wanted */
    wend_poll_result stop;
    FILE *memory;
} drawing;

static wend_poll_result poll_drawing(void *context, const wend_progress *progress) {
    drawing *d = context;
    return d->follows_interrupt ? WEND_CONTINUE : poll_deadline(&d->deadline, progress);
}

/* The writers have no poll, but end at a write that fails. */
static bool write_unless_stopped(void *context, const void *bytes, size_t size) {
    drawing *d = context;
    d->stop = poll_drawing(d, NULL);
    return d->stop == WEND_CONTINUE && fwrite(bytes, 1, size, d->memory) == size;
}

static wend_status lay_out(drawing *d, const map_case *current, wend_answer *answer,
                           wend_picture **picture, wend_error *error) {
    wend_solver *solver = NULL;
    TRY(wend_solver_create(wend_host_allocator(), &solver, error));
    wend_solver_set_poll(solver, poll_drawing, d);
    wend_solver_set_memory_limit(solver, current->memory_left);
    wend_status status = answer ? wend_explain(solver, current->map, answer, error) : WEND_OK;
    wend_solver_destroy(solver);
    TRY(status);
    char name[NAME_MAX + 32];
    name_map(current, name, sizeof name);
    return wend_picture_create_polled(NULL, current->map, answer, name, poll_drawing, d, picture,
                                      error);
}

/* `*bytes` is the caller's to free whatever comes back. */
static wend_status encode(drawing *d, const wend_picture *picture, bool as_png, char **bytes,
                          size_t *size, wend_error *error) {
    wend_status status = WEND_ERROR_IO;
    d->memory = open_memstream(bytes, size);
    if (d->memory)
        status = as_png ? wend_picture_write_png(NULL, picture, write_unless_stopped, d, error)
                        : wend_picture_write_svg(picture, write_unless_stopped, d, error);
    if (d->memory && fclose(d->memory) != 0) status = WEND_ERROR_IO;
    if (status != WEND_ERROR_IO) return status;
    status = d->stop == WEND_STOP_CANCELLED ? WEND_ERROR_CANCELLED : WEND_ERROR_TIME_LIMIT;
    return fail_with(error, d->stop == WEND_CONTINUE ? WEND_ERROR_MEMORY : status,
                     "it reached a limit");
}

exit_code save_picture(const map_case *current, wend_answer *answer) {
    if (!flag_given(current->given, &flag_picture)) return EXIT_YES;
    drawing d = {.follows_interrupt = was_interrupted(), .stop = WEND_CONTINUE};
    output_flush(); /* the answer need not wait for its picture */
    target picture;
    exit_code code = find_target(current, &picture);
    if (code != EXIT_YES) return code;
    double seconds = wend_request_limits(current->given->request).seconds;
    char *bytes = NULL;
    size_t size = 0;
    wend_error error;
    d.deadline = deadline_after(seconds > 0 ? fmax(seconds, least_drawing_seconds) : 0);
    wend_picture *layout = NULL;
    wend_status status = lay_out(&d, current, answer, &layout, &error);
    if (status == WEND_OK) status = encode(&d, layout, picture.is_png, &bytes, &size, &error);
    wend_picture_destroy(layout);
    code = status == WEND_OK ? replace_target(&picture, bytes, size)
                             : report_error_or_undone("the picture was not drawn", &error);
    free(bytes);
    if (code == EXIT_YES && is_one_of_several(current) && !flag_given(current->given, &flag_json))
        output_labelled("Picture", picture.name);
    return code;
}
