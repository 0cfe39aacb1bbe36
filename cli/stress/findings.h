/* Prints what a hunt found, for people or as JSON. */
#ifndef CLI_STRESS_FINDINGS_H
#define CLI_STRESS_FINDINGS_H

#include "report.h"
#include "stress/hunt.h"

typedef struct findings {
    const hunt *hunt;
    int64_t seed;
    const char *saved;     /* the input's file, or NULL */
    const char *reproduce; /* a shell command, or NULL if nothing failed */
    const char *doubt;     /* why finding nothing says too little, or NULL */
} findings;

/* A command that runs the program on the failing input. */
void spell_reproduction(const hunt *done, const char *saved, wn_text *line);

exit_code print_findings(const findings *found);
exit_code print_findings_json(const findings *found);

#endif
