#include "stress/keeper.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "output.h"
#include "stress/supervise.h"

enum { ORDER_RUN = 'r', ORDER_CANCEL = 'c', RUN_ENDED = 'e' };

static bool tell(int line, char word) { return send(line, &word, 1, MSG_NOSIGNAL) == 1; }

static _Noreturn void serve(const keeper *self, const program *tested) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    (void)signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    int deaths = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    for (char order; deaths >= 0 && read(self->line, &order, 1) == 1;) {
        if (order != ORDER_RUN) continue;
        supervise(self, tested, deaths);
        tell(self->line, RUN_ENDED);
    }
    _exit(0);
}

bool keeper_open(keeper *made, const program *tested) {
    *made = (keeper){.id = -1, .line = -1, .input = memfd_create("input", MFD_CLOEXEC)};
    if (made->input < 0) return false;
    void *shared =
        mmap(NULL, sizeof(run_record), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) return false;
    made->record = shared;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    made->id = fork();
    bool in_keeper = made->id == 0;
    made->line = ends[in_keeper];
    close(ends[!in_keeper]);
    if (in_keeper) serve(made, tested);
    return made->id > 0;
}

bool keeper_run(keeper *self, const void *input, size_t size, resources limits) {
    self->record->limits = limits;
    return ftruncate(self->input, 0) == 0 && lseek(self->input, 0, SEEK_SET) == 0 &&
           write_fully(self->input, input, size) && tell(self->line, ORDER_RUN);
}

bool keeper_collect(keeper *self) {
    char word;
    ssize_t size = TEMP_FAILURE_RETRY(read(self->line, &word, 1));
    if (size == 0) errno = EPIPE;
    return size == 1;
}

void keeper_cancel(keeper *self) { tell(self->line, ORDER_CANCEL); }

void keeper_close(keeper *self) {
    if (self->line >= 0) close(self->line);
    if (self->id > 0) TEMP_FAILURE_RETRY(waitpid(self->id, NULL, 0));
    if (self->input >= 0) close(self->input);
    if (self->record) munmap(self->record, sizeof(run_record));
}
