/* Limits and Ctrl-C. Readers, solvers, batches and pictures are polled, and stop with all that they
 * have proved.
 */
#pragma once

#include "report.h"
#include "wend/solver.h"

/* From here on, Ctrl-C sets `was_interrupted`. The process ends anyway two seconds later. */
void catch_interrupts(void);
bool was_interrupted(void);

/* A file to remove if Ctrl-C has to end the process by force, or NULL. */
void remove_on_abrupt_exit(const char *path);

/* When so many seconds from now will be up; never, for 0. */
double deadline_after(double seconds);

/* A wend_poll_fn that looks for Ctrl-C, and at the deadline that its context points to, if any. */
wend_poll_result poll_deadline(void *deadline, const wend_progress *progress);
/* The same while reading: whoever types, or feeds a pipe slowly, wants the answers so far. */
wend_poll_result flush_and_poll(void *deadline, const wend_progress *progress);

/* As report_error, except that a failure at a limit is the verdict 'unknown', on standard output.
 * `question` is NULL if none was asked. */
exit_code report_error_or_unknown(const char *question, bool json, const wend_error *error);

/* The same when the answer is already out. It says what is left `undone`, on standard error. */
exit_code report_error_or_undone(const char *undone, const wend_error *error);
