/* What the threads of a batch share, and what each has to itself. */
#ifndef CLI_BATCH_WORKER_H
#define CLI_BATCH_WORKER_H

#include "batch/crew.h"
#include "batch/index.h"
#include "batch/outbox.h"

typedef struct crew crew;

typedef struct worker {
    crew *team;
    pthread_t thread;
    wend_solver *solver;
    double deadline;
    int64_t number; /* of the query in hand, from 0 */
    batch_query task;
    letter reply;
    int64_t bad_count;
    wend_error first_bad;
    exit_code code;
} worker;

struct crew {
    const batch_plan *plan;
    worker *workers;
    outbox out;
    atomic_bool abandoned;
    pthread_rwlock_t memory; /* shared by queries, and held alone by one that needs all there is */

    pthread_mutex_t input; /* guards the source, and changes to these: */
    _Atomic int32_t started;
    int64_t taken;
    index_savings savings;
};

/* Answers the query in hand, and sends its line to the outbox. */
void answer_task(worker *self);

/* The most that a solver may hold for this query. */
size_t memory_for(const batch_plan *plan, const batch_query *task);

/* Frees what is kept only for speed. Call it only while no solver is at work. */
void drop_kept_memory(crew *team);

#endif
