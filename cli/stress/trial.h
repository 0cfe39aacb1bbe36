/* One run of the program on one input, and what was wrong with it. */
#ifndef CLI_STRESS_TRIAL_H
#define CLI_STRESS_TRIAL_H

#include "contest/inputs/input.h"
#include "stress/keeper.h"

/* Inputs up to this many bytes are printed whole, and go into the command that reproduces them. */
enum { LONGEST_PRINTED_INPUT = 4000 };

typedef enum fault {
    FAULT_NONE,
    FAULT_WRONG_ANSWER,
    FAULT_CRASH,
    FAULT_TIMEOUT,
    FAULT_MEMORY,
    FAULT_OUTPUT_LIMIT
} fault;

typedef struct trial {
    wn_input *input;
    wn_text text;
    wn_text expected;
    wn_text actual; /* only its start, if it is long */
    ending ending;
    fault fault;
    int64_t turn; /* its place in the series that gave it */
} trial;

/* These return false if memory runs out. */
bool trial_start(trial *made, wn_heap *heap, const wn_judge *judge);
bool trial_copy(trial *to, const trial *from);
bool trial_judge(trial *self, const run_record *record);

/* As the contract spells it. Any fault on stray white space is "white-space". */
const char *trial_kind(const trial *self);

#endif
