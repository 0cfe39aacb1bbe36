#include "intake.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "read/answer/span.h"

enum { LEAST_READ = 1 << 16, MOMENT_IN_MILLISECONDS = 30 };

wend_status intake_open(intake *in, const wend_allocator *allocator, const char *path,
                        wend_error *error) {
    /* Opening a named pipe would otherwise wait for its writer, deaf to Ctrl-C. */
    *in =
        (intake){.name = path ? path : "standard input",
                 .descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : STDIN_FILENO,
                 .line = 1,
                 .heap = wn_heap_make(allocator, NULL)};
    struct stat facts;
    if (in->descriptor < 0 || fstat(in->descriptor, &facts) != 0)
        return wn_fail_input(error, in->name, 0, "cannot open it: %s", strerror(errno));
    if (S_ISDIR(facts.st_mode))
        return wn_fail_input(error, in->name, 0, "this is a folder, not a file");
    if (S_ISREG(facts.st_mode)) in->size = facts.st_size;
    in->bytes = wn_heap_grow(&in->heap, NULL, &in->capacity, 1, 1);
    return in->bytes ? WEND_OK : wn_fail_memory(error);
}

void intake_close(intake *in) {
    if (in->descriptor > STDIN_FILENO) close(in->descriptor);
    wn_heap_destroy(&in->heap);
}

wend_status intake_fill(intake *in, wend_error *error) {
    struct pollfd waiting = {.fd = in->descriptor, .events = POLLIN};
    if (poll(&waiting, 1, MOMENT_IN_MILLISECONDS) <= 0) return WEND_OK;
    if (in->begin) memmove(in->bytes, intake_text(in), intake_held(in));
    in->end -= in->begin;
    in->begin = 0;
    char *grown = wn_heap_grow(&in->heap, in->bytes, &in->capacity, in->end + LEAST_READ, 1);
    if (!grown) return wn_fail_memory(error);
    in->bytes = grown;
    ssize_t size = read(in->descriptor, in->bytes + in->end, in->capacity - in->end);
    if (size < 0 && errno != EAGAIN && errno != EINTR)
        return wn_fail_input(error, in->name, 0, "cannot read it: %s", strerror(errno));
    in->end += (size_t)wn_max(size, 0);
    in->at_end = size == 0;
    if (in->taken == 0 && in->end >= 2 &&
        (memcmp(in->bytes, "\xff\xfe", 2) == 0 || memcmp(in->bytes, "\xfe\xff", 2) == 0))
        return wn_fail_input(error, in->name, 0, "this is UTF-16 text; save it as UTF-8");
    return WEND_OK;
}

void intake_take(intake *in, size_t size) {
    const char *text = intake_text(in);
    char previous = in->last_taken;
    int64_t line_ends = 0;
    for (size_t i = 0; i < size; previous = text[i++])
        line_ends += text[i] == '\r' || (text[i] == '\n' && previous != '\r');
    in->line += line_ends;
    in->last_taken = previous;
    in->begin += size;
    in->taken += (int64_t)size;
}

size_t intake_line_size(const intake *in, size_t searched) {
    const char *text = intake_text(in);
    while (searched < intake_held(in) && text[searched] != '\n' && text[searched] != '\r')
        searched++;
    return searched;
}

void intake_skip_space(intake *in) {
    static const char mark[] = "\xef\xbb\xbf";
    if (intake_held(in) >= strlen(mark) && memcmp(intake_text(in), mark, strlen(mark)) == 0)
        intake_take(in, strlen(mark));
    intake_take(in, wn_json_skip_space(intake_text(in), intake_held(in), 0));
}
