#include "batch/crew.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "batch/worker.h"
#include "machine.h"

static wend_poll_result poll_worker(void *context, const wend_progress *progress) {
    (void)progress;
    worker *self = context;
    if (was_interrupted() || self->team->abandoned) return WEND_STOP_CANCELLED;
    double now = machine_seconds();
    outbox_tend(&self->team->out, now);
    return now >= self->deadline ? WEND_STOP_TIME_LIMIT : WEND_CONTINUE;
}

static void *work(void *context);

static bool equip(crew *team, worker *self) {
    self->team = team;
    if (!self->solver && wend_solver_create(NULL, &self->solver, NULL) != WEND_OK) return false;
    wend_solver_set_poll(self->solver, poll_worker, self);
    return true;
}

/* Without one more thread, the batch is only slower. */
static void start_another(crew *team) {
    worker *next = &team->workers[team->started];
    if (equip(team, next) && pthread_create(&next->thread, NULL, work, next) == 0) team->started++;
}

static void prepare_when_due(worker *self) {
    crew *team = self->team;
    const batch_query *task = &self->task;
    if (task->status != WEND_OK || task->from != team->plan->plain ||
        !index_falls_due(&team->savings, task->from->map, task->query))
        return;
    outbox_wait_for(&team->out, self->number);
    self->deadline = INFINITY;
    wend_solver_set_memory_limit(self->solver, memory_for(team->plan, task));
    /* If it fails, the queries are only slower. */
    (void)wend_solver_prepare(self->solver, task->from->map, task->query, NULL);
}

/* For the thread that holds the input, so no query begins meanwhile. */
static void make_room(void *context) {
    crew *team = context;
    outbox_wait_for(&team->out, team->taken);
    drop_kept_memory(team);
}

static bool take_task(worker *self) {
    crew *team = self->team;
    const batch_plan *plan = team->plan;
    pthread_mutex_lock(&team->input);
    bool found = next_query(plan->source, &self->task);
    if (!plan->plain && team->taken == 0 && !self->task.from &&
        self->task.status != WEND_ERROR_MEMORY) {
        release_query(plan->source, &self->task);
        plan->source->failure = *plan->unread;
        found = false;
    }
    if (found) {
        self->number = team->taken++;
        prepare_when_due(self);
        if (team->started < plan->jobs) start_another(team);
    }
    pthread_mutex_unlock(&team->input);
    return found;
}

static void *work(void *context) {
    worker *self = context;
    while (take_task(self)) answer_task(self);
    return NULL;
}

static exit_code conclude(const crew *team) {
    const wend_error *failure = &team->plan->source->failure, *first_bad = NULL;
    exit_code code = was_interrupted() ? EXIT_UNKNOWN : EXIT_YES;
    int64_t bad_count = 0;
    for (int32_t i = 0; i < team->started; i++) {
        const worker *each = &team->workers[i];
        code = worse(code, each->code);
        bad_count += each->bad_count;
        if (each->bad_count && (!first_bad || each->first_bad.line < first_bad->line))
            first_bad = &each->first_bad;
    }
    if (first_bad) report("%s", first_bad->message);
    if (bad_count > 1)
        report("%" PRId64 " of %" PRId64 " queries were bad", bad_count, team->taken);
    if (failure->status == WEND_OK) return code;
    return worse(code, report_error_or_unknown(BATCH_WORDS, failure));
}

exit_code answer_all(const batch_plan *plan) {
    crew team = {.plan = plan,
                 .workers = calloc((size_t)plan->jobs, sizeof(worker)),
                 .memory = PTHREAD_RWLOCK_INITIALIZER,
                 .input = PTHREAD_MUTEX_INITIALIZER,
                 .started = 1};
    if (!team.workers || !equip(&team, &team.workers[0])) {
        free(team.workers);
        return report_error_or_unknown(BATCH_WORDS, &(wend_error){.status = WEND_ERROR_MEMORY});
    }
    plan->source->abandoned = &team.abandoned;
    plan->source->make_room = make_room;
    plan->source->room_context = &team;
    outbox_begin(&team.out, &team.abandoned, plan->memory / 64);
    /* Once one worker finds no query, none will, so no more threads start. */
    work(&team.workers[0]);
    for (int32_t i = 1; i < team.started; i++) pthread_join(team.workers[i].thread, NULL);
    outbox_end(&team.out);
    plan->source->abandoned = NULL;
    plan->source->make_room = NULL;
    plan->source->room_context = NULL;
    exit_code code = conclude(&team);
    for (int32_t i = 0; i < plan->jobs; i++) {
        wend_solver_destroy(team.workers[i].solver);
        free(team.workers[i].task.members.bytes);
        free(team.workers[i].reply.text.bytes);
    }
    free(team.workers);
    return code;
}
