/* Limits and Ctrl-C.
 *
 * A solver is polled, and stops with all that it has proved. Reading cannot be polled, as it may be
 * stuck in the system or in another library, so it runs under a guard: there a signal prints the
 * verdict 'unknown' and ends the process. */
#ifndef CLI_STOP_H
#define CLI_STOP_H

#include "arguments.h"
#include "wend/answer.h"

typedef struct limits {
    double seconds; /* infinite if there is none */
    size_t bytes;   /* 0 if none was given */
    int32_t jobs;   /* 0 if none was given */
} limits;

wend_status read_limits(const arguments *given, limits *found, wend_error *error);

/* From here on, Ctrl-C sets `was_interrupted`. The process ends anyway two seconds later. */
void catch_interrupts(void);
bool was_interrupted(void);

/* For people: "the time limit was reached". */
const char *cause_of_stop(wend_reason reason);

/* How to say 'unknown' while there is no answer to say it with. */
typedef struct last_words {
    const char *question; /* NULL if none was asked */
    bool json;
    const char *undone; /* if the answer is already out: what is left undone, for standard error */
} last_words;

/* Only while there is one thread, which prints nothing until the guard ends. */
void guard_begin(last_words words, double seconds);
void guard_end(void);

/* As report_error, except that a lack of memory is the verdict 'unknown', whichever limit caused
 * it.
 */
exit_code report_error_or_unknown(last_words words, const wend_error *error);

#endif
