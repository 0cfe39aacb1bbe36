/* A reorder buffer: writes the results of several threads in the order of their queries. One that
 * is early is parked. When too many are, its thread waits, which bounds the memory.
 *
 * Its lock also guards the batch's poll, and decides which queries may hold memory. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/run.h"

typedef struct wn_result {
    char *bytes; /* may be NULL if `size` is 0 */
    size_t size;
    double fraction;   /* of the input that was read with its query; negative if that is unknown */
    bool ends_a_burst; /* no more input was in sight, so the output must be flushed */
    bool is_parked;
} wn_result;

/* Whom a batch writes to and polls. Either function may be NULL. */
typedef struct wn_client {
    wend_write_fn write;
    void *write_context;
    wend_poll_fn poll;
    void *poll_context;
} wn_client;

typedef struct wn_reorder {
    wn_client client;
    _Atomic wend_poll_result stop; /* what the poll last said, or cancelled after a failed write */
    bool write_failed;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int64_t written; /* results so far, and so the number of the query whose turn it is */
    wend_progress progress;
    wn_result *parked; /* result n waits at n % window */
    int64_t window;
    size_t spare_bytes;   /* that parked results may still take */
    int32_t sharers;      /* queries that hold a share of the memory */
    bool turn_is_claimed; /* by a query that needs all of it */
} wn_reorder;

/* False if there is no memory for it. End it either way. */
bool wn_reorder_begin(wn_reorder *order, wn_client client, int64_t window, size_t spare_bytes);
void wn_reorder_end(wn_reorder *order);

/* Every number from 0 up must be sent once. */
void wn_reorder_send(wn_reorder *order, int64_t number, wn_result result);

/* A wend_write_fn for the query whose turn it is, which then sends an empty result. */
bool wn_reorder_write(void *order, const void *bytes, size_t size);

/* Calls the poll unless another thread holds the lock, and returns whether to stop. */
wend_poll_result wn_reorder_poll(wn_reorder *order);

/* Each of these polls while it waits. */

/* Returns when this many results have been written. */
void wn_reorder_wait_for(wn_reorder *order, int64_t count);

/* A query holds its share of the memory between these two. */
void wn_reorder_take_share(wn_reorder *order);
void wn_reorder_return_share(wn_reorder *order);

/* For a query with a share: waits for its turn. False if an earlier query claims all the memory. */
bool wn_reorder_await_turn(wn_reorder *order, int64_t number);

/* Waits for this query's turn, and then until no other has a share. None gets one until it is sent.
 */
void wn_reorder_claim_turn(wn_reorder *order, int64_t number);
