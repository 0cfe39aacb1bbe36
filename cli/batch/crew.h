/* The threads of a batch. Each takes the next query, solves it on its own solver, and sends the
 * answer to the outbox. They start only as queries arrive. */
#ifndef CLI_BATCH_CREW_H
#define CLI_BATCH_CREW_H

#include "batch/queries.h"

typedef struct batch_plan {
    query_source *source;
    int32_t jobs;
    size_t memory;     /* the limit of the process */
    size_t map_memory; /* what the map takes of that, or of a query's own limit */

    /* The map as the command's flags have it read. If they do not suffice, it is NULL, and `unread`
     * is the error with which the batch ends unless its first query brings flags that do. */
    reading *plain;
    const wend_error *unread;
} batch_plan;

/* How a batch says that a limit has ended it. */
#define BATCH_WORDS ((last_words){.json = true})

exit_code answer_all(const batch_plan *plan);

#endif
