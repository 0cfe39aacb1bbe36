/* The program under test, and the limits that it runs under. */
#ifndef CLI_STRESS_PROGRAM_H
#define CLI_STRESS_PROGRAM_H

#include <limits.h>

#include "contest/judge/judge.h"

/* For one input. */
typedef struct resources {
    double seconds;
    double megabytes;
} resources;

typedef struct program {
    char **words; /* ending in NULL */
    char path[PATH_MAX];
    bool interpreted;
    resources limits;
} program;

/* Finds the program as a shell would, and gives it the judge's limits for its kind of language. */
wend_status find_program(char **words, const wn_judge *judge, program *found, wend_error *error);

#endif
