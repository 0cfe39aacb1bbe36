/* A small process that runs the program, one input at a time, and cleans up after it.
 *
 * A child's peak memory starts at its parent's, so keepers are forked while wend is still small.
 * Each adopts whatever the program leaves behind, lies out of reach of Ctrl-C, and ends it all when
 * its line to wend closes, which happens however wend ends. */
#ifndef CLI_STRESS_KEEPER_H
#define CLI_STRESS_KEEPER_H

#include <sys/types.h>

#include "stress/program.h"

enum { MOST_OUTPUT = 1 << 20, KEPT_ERRORS = 1 << 10 };

/* How one run went. */
typedef struct ending {
    int failure; /* the errno that kept the program from starting, or 0 */
    int status;  /* as wait gives it */
    bool left_children;
    resources used;     /* the time counts work and sleep, and not waiting for a processor */
    size_t output_size; /* MOST_OUTPUT if it was stopped for printing so much */
    char errors[KEPT_ERRORS + 1]; /* the end of its standard error */
} ending;

/* Shared between the two processes. It is the keeper's from keeper_run to keeper_collect. */
typedef struct run_record {
    resources limits;
    ending ending;
    char output[MOST_OUTPUT];
} run_record;

typedef struct keeper {
    pid_t id;
    int line; /* can be read once a run has ended */
    int input;
    run_record *record;
} keeper;

/* These return false with errno set. Close a keeper even if it failed to open, and close keepers
 * in the reverse of their order of opening, as each holds the lines of those before it. */
bool keeper_open(keeper *made, const program *tested);
bool keeper_run(keeper *self, const void *input, size_t size, resources limits);
bool keeper_collect(keeper *self);

/* Ends a run early. It must still be collected. */
void keeper_cancel(keeper *self);

void keeper_close(keeper *self);

#endif
