/* Goes through the maps of the file that a command names, each within the limits. */
#pragma once

#include "case.h"

typedef exit_code (*case_fn)(void *context, const map_case *current);

/* Stops early on Ctrl-C, a bad map or failed output. Returns the highest exit code. */
exit_code for_each_case(const arguments *given, case_fn visit, void *context);

/* Gives a solver what the limits leave for this case. It does not set the poll. */
void limit_solver(wend_solver *solver, const map_case *current);

/* Reports an error as one about this case, with its file and line. */
exit_code report_case_error(const map_case *current, const wend_error *error);

/* A note of a map or of an answer, on a line of its own. */
void print_note(const char *note);
