/* Both ends of a fork server, which talk in single bytes. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "contest/stress/process.h"

enum { ORDER_RUN = 'r', ORDER_CANCEL = 'c', RUN_ENDED = 'e' };

static bool tell(int socket, char word) { return send(socket, &word, 1, MSG_NOSIGNAL) == 1; }

static _Noreturn void serve(const wn_fork_server *server, const wn_executable *executable) {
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
    for (char order; deaths >= 0 && read(server->socket, &order, 1) == 1;) {
        if (order != ORDER_RUN) continue;
        wn_supervise(server, executable, deaths);
        tell(server->socket, RUN_ENDED);
    }
    _exit(0);
}

/* Otherwise a server's own files could take the numbers that it gives to the executable. */
static void occupy_standard_files(void) {
    int file;
    do file = open("/dev/null", O_RDONLY);
    while (file >= 0 && file <= STDERR_FILENO);
    if (file >= 0) close(file);
}

bool wn_server_open(wn_fork_server *server, const wn_executable *executable) {
    occupy_standard_files();
    *server = (wn_fork_server){.id = -1, .socket = -1, .input = memfd_create("input", MFD_CLOEXEC)};
    if (server->input < 0) return false;
    void *shared = mmap(NULL, sizeof(wn_server_record), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) return false;
    server->record = shared;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    server->id = fork();
    bool in_server = server->id == 0;
    server->socket = ends[in_server];
    close(ends[!in_server]);
    if (in_server) serve(server, executable);
    return server->id > 0;
}

bool wn_server_start(wn_fork_server *server, const wn_text *input, wn_usage limits) {
    WN_ASSERT(!server->busy);
    server->record->limits = limits;
    server->cancelled = false;
    errno = ENOSPC; /* for a short write */
    server->busy = ftruncate(server->input, 0) == 0 &&
                   pwrite(server->input, input->bytes, input->size, 0) == (ssize_t)input->size &&
                   tell(server->socket, ORDER_RUN);
    return server->busy;
}

bool wn_server_collect(wn_fork_server *server) {
    WN_ASSERT(server->busy);
    server->busy = false;
    char word;
    return TEMP_FAILURE_RETRY(read(server->socket, &word, 1)) == 1;
}

void wn_server_cancel(wn_fork_server *server) {
    if (!server->cancelled) tell(server->socket, ORDER_CANCEL);
    server->cancelled = true;
}

void wn_server_close(wn_fork_server *server) {
    if (server->socket >= 0) close(server->socket);
    if (server->id > 0) TEMP_FAILURE_RETRY(waitpid(server->id, NULL, 0));
    if (server->input >= 0) close(server->input);
    if (server->record) munmap(server->record, sizeof(wn_server_record));
}
