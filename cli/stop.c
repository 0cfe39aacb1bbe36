#include "stop.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/error.h"
#include "flags.h"
#include "output.h"

enum { MOST_JOBS = 1024, SECONDS_TO_WIND_UP = 2, LONGEST_UNKNOWN = 256 };

/* So that a map that is read at once always gets a full answer, however low the limit. */
static const double guard_grace = 0.03;

static atomic_bool interrupted;
static atomic_bool guarded;
static bool timer_runs;
static last_words guard_words;

wend_status read_limits(const arguments *given, limits *found, wend_error *error) {
    double seconds = INFINITY, megabytes = 0;
    int64_t jobs = 0;
    WN_TRY(flag_amount(given, &flag_time_limit, &seconds, error));
    WN_TRY(flag_amount(given, &flag_memory_limit, &megabytes, error));
    WN_TRY(flag_integer(given, &flag_jobs, 1, INT64_MAX, &jobs, error));
    *found = (limits){.seconds = seconds,
                      .bytes = (size_t)fmin(ceil(megabytes * (1 << 20)), (double)PTRDIFF_MAX),
                      .jobs = (int32_t)wn_min(jobs, MOST_JOBS)};
    return WEND_OK;
}

const char *cause_of_stop(wend_reason reason) {
    if (reason == WEND_REASON_TIME_LIMIT) return "the time limit was reached";
    return reason == WEND_REASON_MEMORY_LIMIT ? "the memory limit was reached" : "cancelled";
}

/* Signal-safe. Returns the length. */
static size_t spell_unknown(last_words words, wend_reason reason, char *text) {
    const char *cause = cause_of_stop(reason);
    if (words.undone)
        return (size_t)(stpcpy(stpcpy(stpcpy(stpcpy(stpcpy(text, "wend: "), words.undone), ": "),
                                      cause),
                               "\n") -
                        text);
    char *end = stpcpy(text, words.json ? "{\"format\":1," : "Unknown: ");
    if (words.json && words.question)
        end = stpcpy(stpcpy(stpcpy(end, "\"question\":\""), words.question), "\",");
    if (words.json) {
        end = stpcpy(end, "\"verdict\":\"unknown\",\"reason\":{\"code\":\"");
        end = stpcpy(stpcpy(end, wend_reason_name(reason)), "\",\"text\":\"");
    }
    end = stpcpy(stpcpy(end, cause), words.question ? " before the search began" : "");
    return (size_t)(stpcpy(end, words.json ? "\"}}\n" : ".\n") - text);
}

exit_code report_error_or_unknown(last_words words, const wend_error *error) {
    if (error->status != WEND_ERROR_MEMORY) return report_error(error);
    char text[LONGEST_UNKNOWN];
    size_t size = spell_unknown(words, WEND_REASON_MEMORY_LIMIT, text);
    if (!words.undone) output_write(NULL, text, size);
    else if (output_flush()) (void)write_fully(STDERR_FILENO, text, size);
    return EXIT_UNKNOWN;
}

static void end_in_unknown(wend_reason reason) {
    char text[LONGEST_UNKNOWN];
    bool written = write_fully(guard_words.undone ? STDERR_FILENO : STDOUT_FILENO, text,
                               spell_unknown(guard_words, reason, text));
    _exit(written ? EXIT_UNKNOWN : EXIT_SYSTEM);
}

static void on_signal(int number) {
    if (atomic_exchange(&guarded, false))
        end_in_unknown(number == SIGINT ? WEND_REASON_CANCELLED : WEND_REASON_TIME_LIMIT);
    if (number == SIGALRM && interrupted) _exit(EXIT_UNKNOWN);
    if (number == SIGINT && !atomic_exchange(&interrupted, true)) alarm(SECONDS_TO_WIND_UP);
}

void catch_interrupts(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGALRM, &action, NULL);
}

bool was_interrupted(void) { return interrupted; }

static void set_timer(double seconds) {
    struct itimerval timer = {0};
    timer.it_value.tv_sec = (time_t)seconds;
    timer.it_value.tv_usec = (suseconds_t)((seconds - floor(seconds)) * 1e6);
    setitimer(ITIMER_REAL, &timer, NULL);
    timer_runs = seconds > 0;
}

void guard_begin(last_words words, double seconds) {
    output_flush();
    guard_words = words;
    guarded = true;
    if (interrupted) on_signal(SIGINT);
    if (seconds < INT32_MAX / 2) set_timer(seconds + guard_grace);
}

void guard_end(void) {
    if (timer_runs) set_timer(0);
    guarded = false;
}
