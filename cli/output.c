#include "output.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static char buffer[1 << 16];
static size_t used;
static int failure; /* the errno of the first failed write */
static bool may_close;

/* A handler, unlike SIG_IGN, is not inherited by the programs that we start. */
static void do_nothing(int number) { (void)number; }

void output_start(void) {
    const struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

bool write_fully(int descriptor, const void *bytes, size_t size) {
    for (const char *next = bytes; size > 0;) {
        ssize_t written = write(descriptor, next, size);
        if (written >= 0) {
            next += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool write_through(const void *bytes, size_t size) {
    if (!failure && !write_fully(STDOUT_FILENO, bytes, size)) failure = errno;
    return !failure;
}

bool output_flush(void) {
    size_t size = used;
    used = 0;
    return write_through(buffer, size);
}

int output_failure(void) { return failure; }

bool output_is_wanted(void) {
    struct pollfd state = {.fd = STDOUT_FILENO};
    if (output_flush() && poll(&state, 1, 0) > 0 && state.revents & POLLERR) failure = EPIPE;
    return !failure;
}

void output_allow_closing(void) { may_close = true; }
bool output_failure_needs_report(void) { return failure && !(may_close && failure == EPIPE); }

bool output_write(void *context, const void *bytes, size_t size) {
    (void)context;
    if (size > sizeof buffer - used) output_flush();
    if (size > sizeof buffer) return write_through(bytes, size);
    if (size) memcpy(buffer + used, bytes, size);
    used += size;
    return !failure;
}

void output_text(const char *text) { output_write(NULL, text, strlen(text)); }

void output_format(const char *format, ...) {
    char *text;
    va_list values;
    va_start(values, format);
    int size = vasprintf(&text, format, values);
    va_end(values);
    if (size < 0) {
        failure = ENOMEM;
        return;
    }
    output_write(NULL, text, (size_t)size);
    free(text);
}

void output_labelled(const char *label, const char *text) {
    char copy[PATH_MAX];
    (void)snprintf(copy, sizeof copy, "%s", text);
    wend_make_printable(copy);
    output_format("%s: %s\n", label, copy);
}

bool output_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((refusal && *refusal) || (terminal && strcmp(terminal, "dumb") == 0)) return false;
    return isatty(STDOUT_FILENO);
}

int terminal_columns(int descriptor) {
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return 0;
    return size.ws_col ? size.ws_col : 80;
}
