#include "read/file/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MILLISECONDS_BETWEEN_POLLS = 20 };

wend_status wn_source_open(wn_file_source *source, const char *path, wn_stream *stream,
                           wend_error *error) {
    /* Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to the poll. */
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK) : STDIN_FILENO;
    *source = (wn_file_source){descriptor, path && descriptor >= 0, .run = stream->run};
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) != 0)
        return wn_fail_input(error, stream->name, 0, "cannot open it: %s", strerror(errno));
    if (S_ISDIR(facts.st_mode))
        return wn_fail_input(error, stream->name, 0, "this is a folder, not a file");
    source->is_regular = S_ISREG(facts.st_mode);
    if (source->is_regular) stream->unread = facts.st_size;
    stream->read = wn_source_read;
    stream->context = source;
    return WEND_OK;
}

void wn_source_close(const wn_file_source *source) {
    if (source->is_owned) close(source->descriptor);
}

/* The run is polled before the first wait too, so that a program can flush what it has answered. */
ptrdiff_t wn_source_read(void *source, void *buffer, size_t capacity) {
    const wn_file_source *from = source;
    struct pollfd waiting = {.fd = from->descriptor, .events = POLLIN};
    for (int wait = 0;; wait = MILLISECONDS_BETWEEN_POLLS) {
        if (from->is_regular || poll(&waiting, 1, wait) > 0) {
            ssize_t got = read(from->descriptor, buffer, capacity);
            if (got >= 0 || (errno != EINTR && errno != EAGAIN)) return got;
        }
        if (from->run && !wn_run_poll(from->run)) return -1;
    }
}
