/* The threads of a batch. Each takes the next query, solves it on its own solver, and sends the
 * answer to the outbox. They start only as queries arrive. */
#ifndef CLI_BATCH_CREW_H
#define CLI_BATCH_CREW_H

#include "batch/queries.h"

typedef struct batch_plan {
    query_source *source;
    int32_t jobs;
    size_t memory;     /* for the solvers together, unless a query has its own limit */
    size_t map_memory; /* what the map takes of such a limit */

    /* The map as the command's flags have it read. If they do not suffice, it is NULL, and `unread`
     * is the error with which the batch ends unless its first query brings flags that do. */
    reading *plain;
    const wend_error *unread;
} batch_plan;

exit_code answer_all(const batch_plan *plan);

#endif
