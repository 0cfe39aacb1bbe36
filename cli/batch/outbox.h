/* Puts the answers of several threads on standard output in the order of their queries. One that is
 * early is parked; when too many are, its thread waits, which bounds memory. */
#ifndef CLI_BATCH_OUTBOX_H
#define CLI_BATCH_OUTBOX_H

#include "batch/queries.h"
#include "progress.h"

enum { MOST_PARKED = 256 };

typedef struct letter {
    byte_list text;
    bool flush;
    double fraction_read;
} letter;

typedef struct outbox {
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    int64_t sent;
    letter parked[MOST_PARKED];
    size_t parked_bytes;
    size_t most_parked_bytes;
    bool turn_is_claimed; /* by a query that needs all the memory */
    double fraction_sent;
    progress_line progress;
    atomic_bool *abandoned; /* set when the output fails */
} outbox;

void outbox_begin(outbox *box, atomic_bool *abandoned, size_t spare_memory);
void outbox_end(outbox *box);

/* Every number from 0 up must be sent once. The bytes are taken over if the letter is parked. */
void outbox_send(outbox *box, int64_t number, letter *answer);

/* Returns when this many have been written. */
void outbox_wait_for(outbox *box, int64_t count);

/* The same, for query `number`, and tells those in outbox_await_turn to let go of their memory. */
void outbox_claim_turn(outbox *box, int64_t number);

/* Waits until query `number` is the next to be written. False if an earlier one claims its turn. */
bool outbox_await_turn(outbox *box, int64_t number);

/* A wend_write_fn for the query whose turn it is. It ends its turn by sending an empty letter. */
bool outbox_write(void *box, const void *bytes, size_t size);

/* For a thread on a long query: lets out the answers before it, and updates the progress line. */
void outbox_tend(outbox *box, double now);

#endif
