#include "stress/supervise.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "stress/descendants.h"
#include "wend/host.h"

static const double SURVEY_SECONDS = 0.04;

enum { OUTPUT, ERRORS, DEATHS, LINE, WATCHED };

typedef struct watch {
    run_record *record;
    struct pollfd files[WATCHED];
    pid_t child;
    bool ended;
    size_t errors_size;
    double began;
    double surveyed;
    double asleep;
    double reaped_cpu;
} watch;

/* Its input is a file, as on a judge, so a program that never reads blocks nothing. */
static _Noreturn void become(const keeper *self, const program *tested, int output, int errors) {
    char path[32];
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", self->input);
    int input = open(path, O_RDONLY | O_CLOEXEC);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (input >= 0 && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0)
        execv(tested->path, tested->words);
    self->record->ending.failure = errno;
    _exit(127);
}

static void start(watch *run, const keeper *self, const program *tested) {
    int output[2] = {-1, -1}, errors[2] = {-1, -1};
    bool piped = pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0;
    run->child = piped ? fork() : -1;
    if (run->child == 0) become(self, tested, output[1], errors[1]);
    if (run->child < 0) run->record->ending.failure = errno;
    run->ended = run->child < 0;
    const int ends[][2] = {[OUTPUT] = {output[0], output[1]}, [ERRORS] = {errors[0], errors[1]}};
    for (int stream = OUTPUT; stream <= ERRORS; stream++) {
        run->files[stream] = (struct pollfd){.fd = ends[stream][0], .events = POLLIN};
        if (ends[stream][0] < 0) continue;
        fcntl(ends[stream][0], F_SETFL, O_NONBLOCK);
        close(ends[stream][1]);
    }
}

static void stop_reading(struct pollfd *file) {
    if (file->fd >= 0) close(file->fd);
    file->fd = -1;
}

/* A NUL becomes '?', which no answer holds either, so that what was read is a string. */
static size_t read_some(struct pollfd *file, char *buffer, size_t capacity) {
    ssize_t size = file->fd >= 0 && capacity > 0 ? read(file->fd, buffer, capacity) : -1;
    if (size == 0) stop_reading(file);
    for (ssize_t i = 0; i < size; i++)
        if (buffer[i] == '\0') buffer[i] = '?';
    return size > 0 ? (size_t)size : 0;
}

/* Each read can empty its pipe. */
static void read_streams(watch *run) {
    ending *end = &run->record->ending;
    end->output_size += read_some(&run->files[OUTPUT], run->record->output + end->output_size,
                                  MOST_OUTPUT - end->output_size);
    char text[KEPT_ERRORS + (1 << 16)];
    size_t size = run->errors_size;
    memcpy(text, end->errors, size);
    size += read_some(&run->files[ERRORS], text + size, sizeof text - size);
    run->errors_size = size < KEPT_ERRORS ? size : KEPT_ERRORS;
    memcpy(end->errors, text + size - run->errors_size, run->errors_size);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Time by the clock would blame the program for a busy machine, and processor time alone would miss
 * one that sleeps, and count the helper threads of a JVM. */
static void note_use(watch *run, double living_cpu, double megabytes) {
    resources *used = &run->record->ending.used;
    double own = fmin(wend_host_seconds() - run->began, run->reaped_cpu + living_cpu + run->asleep);
    used->seconds = fmax(used->seconds, own);
    used->megabytes = fmax(used->megabytes, megabytes);
}

static void reap(watch *run) {
    struct signalfd_siginfo death;
    if (read(run->files[DEATHS].fd, &death, sizeof death) <= 0) return;
    int status;
    struct rusage use;
    pid_t id;
    while ((id = wait4(-1, &status, WNOHANG, &use)) > 0) {
        run->reaped_cpu += seconds_of(use.ru_utime) + seconds_of(use.ru_stime);
        note_use(run, 0, (double)use.ru_maxrss / 1024);
        if (id != run->child) continue;
        run->ended = true;
        run->record->ending.status = status;
    }
    run->record->ending.left_children = run->ended && id == 0;
}

static void take_survey(watch *run) {
    survey found = survey_descendants();
    /* A gap much longer than was asked for is the machine's doing. */
    if (!found.working)
        run->asleep += fmin(wend_host_seconds() - run->surveyed, 4 * SURVEY_SECONDS);
    run->surveyed = wend_host_seconds();
    note_use(run, found.cpu_seconds, found.megabytes);
}

static bool must_stop(const watch *run) {
    const run_record *record = run->record;
    return run->ended || run->files[LINE].revents || record->ending.output_size == MOST_OUTPUT ||
           record->ending.used.seconds > record->limits.seconds ||
           record->ending.used.megabytes > record->limits.megabytes;
}

void supervise(const keeper *self, const program *tested, int deaths) {
    watch run = {
        .record = self->record, .began = wend_host_seconds(), .surveyed = wend_host_seconds()};
    run.record->ending = (ending){0};
    run.files[DEATHS] = (struct pollfd){.fd = deaths, .events = POLLIN};
    run.files[LINE] = (struct pollfd){.fd = self->line, .events = POLLIN};
    start(&run, self, tested);
    while (!must_stop(&run)) {
        double wait = run.surveyed + SURVEY_SECONDS - wend_host_seconds();
        poll(run.files, WATCHED, wait > 0 ? (int)(wait * 1000) + 1 : 0);
        reap(&run);
        read_streams(&run);
        if (wait <= 0 && !run.ended) take_survey(&run);
    }
    if (!run.ended || run.record->ending.left_children) kill(-run.child, SIGKILL);
    end_descendants();
    stop_reading(&run.files[OUTPUT]);
    stop_reading(&run.files[ERRORS]);
}
