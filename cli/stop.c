#include "stop.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "output.h"
#include "wend/host.h"
#include "wend/output.h"

enum { SECONDS_TO_WIND_UP = 2 };

static atomic_bool interrupted;
static const char *_Atomic unfinished_file;

void remove_on_abrupt_exit(const char *path) { unfinished_file = path; }

static void on_signal(int number) {
    if (number == SIGALRM && interrupted) {
        const char *path = unfinished_file;
        if (path) unlink(path);
        _exit(EXIT_UNKNOWN);
    }
    if (number == SIGINT && !atomic_exchange(&interrupted, true)) alarm(SECONDS_TO_WIND_UP);
}

void catch_interrupts(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
}

bool was_interrupted(void) { return interrupted; }

double deadline_after(double seconds) {
    return seconds > 0 ? wend_host_seconds() + seconds : INFINITY;
}

wend_poll_result poll_deadline(void *deadline, const wend_progress *progress) {
    (void)progress;
    if (interrupted) return WEND_STOP_CANCELLED;
    bool is_late = deadline && wend_host_seconds() >= *(const double *)deadline;
    return is_late ? WEND_STOP_TIME_LIMIT : WEND_CONTINUE;
}

wend_poll_result flush_and_poll(void *deadline, const wend_progress *progress) {
    output_flush();
    return poll_deadline(deadline, progress);
}

exit_code report_error_or_unknown(const char *question, bool json, const wend_error *error) {
    wend_reason reason = wend_status_reason(error->status);
    if (!reason) return report_error(error);
    char member[64] = "";
    if (question) (void)snprintf(member, sizeof member, "\"question\":\"%s\"", question);
    if (json) wend_write_failure_json(error, member, output_write, NULL, NULL);
    else
        output_format("Unknown: %s%s.\n", wend_limit_text(reason),
                      question ? " before the search began" : "");
    return EXIT_UNKNOWN;
}

exit_code report_error_or_undone(const char *undone, const wend_error *error) {
    wend_reason reason = wend_status_reason(error->status);
    if (!reason) return report_error(error);
    return report_failure(EXIT_UNKNOWN, "%s: %s", undone, wend_limit_text(reason));
}
