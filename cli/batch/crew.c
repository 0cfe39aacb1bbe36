#include "batch/crew.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "batch/index.h"
#include "batch/outbox.h"
#include "machine.h"
#include "render/sink.h"
#include "wend/output.h"

typedef struct crew crew;

typedef struct worker {
    crew *team;
    pthread_t thread;
    wend_solver *solver;
    double deadline;
    int64_t number; /* of the query in hand, from 0 */
    batch_query task;
    letter answer;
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

    pthread_mutex_t input; /* guards the source, and these: */
    int32_t started;
    int64_t taken;
    index_savings savings;
};

static wend_poll_result poll_worker(void *context, const wend_progress *progress) {
    (void)progress;
    worker *self = context;
    if (was_interrupted() || self->team->abandoned) return WEND_STOP_CANCELLED;
    double now = machine_seconds();
    outbox_tend(&self->team->out, now);
    return now >= self->deadline ? WEND_STOP_TIME_LIMIT : WEND_CONTINUE;
}

static wend_status solve_within(worker *self, size_t bytes, bool alone, wend_answer **answer) {
    batch_query *task = &self->task;
    if (alone) pthread_rwlock_wrlock(&self->team->memory);
    else pthread_rwlock_rdlock(&self->team->memory);
    self->deadline = isfinite(task->seconds) ? machine_seconds() + task->seconds : INFINITY;
    wend_solver_set_memory_limit(self->solver, bytes ? bytes : 1);
    wend_status status =
        wend_solve(self->solver, task->from->map, task->query, answer, &task->error);
    pthread_rwlock_unlock(&self->team->memory);
    return status;
}

static size_t memory_for(const batch_plan *plan, const batch_query *task) {
    if (!task->memory_limit) return plan->memory;
    return task->memory_limit > plan->map_memory ? task->memory_limit - plan->map_memory : 1;
}

/* A query that outgrows its share of the machine tries again alone, as it would on one job. */
static wend_status solve(worker *self, wend_answer **answer) {
    const batch_plan *plan = self->team->plan;
    size_t share = plan->memory / plan->jobs, most = memory_for(plan, &self->task);
    if (plan->jobs == 1 || most <= share) return solve_within(self, most, false, answer);
    WN_TRY(solve_within(self, share, false, answer));
    if (wend_answer_reason(*answer) != WEND_REASON_MEMORY_LIMIT) return WEND_OK;
    wend_answer_destroy(*answer);
    return solve_within(self, most, true, answer);
}

static void write_error(worker *self) {
    const batch_query *task = &self->task;
    wend_error placed;
    wn_describe_input(&placed, self->team->plan->source->in.name, task->line, "%s",
                      task->error.message);
    if (self->bad_count++ == 0) self->first_bad = placed;
    self->code = worse(self->code, exit_code_of(task->status));
    wn_sink sink;
    wn_sink_begin(&sink, append_bytes, &self->answer.text);
    wn_put(&sink, "{\"format\":1,");
    if (task->members.size && !task->members.failed) {
        wn_put(&sink, task->members.bytes);
        wn_put(&sink, ",");
    }
    wn_put_format(&sink, "\"line\":%" PRId64 ",\"error\":", task->line);
    wn_put_json_string(&sink, task->error.message);
    wn_put(&sink, "}\n");
    wn_sink_end(&sink, NULL);
}

static void answer_task(worker *self) {
    batch_query *task = &self->task;
    wend_answer *answer = NULL;
    if (task->status == WEND_OK) task->status = solve(self, &answer);
    self->answer.text.size = 0;
    if (task->status == WEND_OK)
        wend_write_json(answer, task->from->map, task->from->options,
                        task->members.size ? task->members.bytes : NULL,
                        task->no_route ? WEND_OUTPUT_NO_ROUTE : 0, append_bytes, &self->answer.text,
                        NULL);
    else write_error(self);
    wend_answer_destroy(answer);
    release_query(self->team->plan->source, task);
    if (self->answer.text.failed) self->team->abandoned = true;
    self->answer.flush = task->input_may_pause;
    self->answer.fraction_read = task->fraction_read;
    outbox_send(&self->team->out, self->number, &self->answer);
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

static bool take_task(worker *self) {
    crew *team = self->team;
    const batch_plan *plan = team->plan;
    pthread_mutex_lock(&team->input);
    bool found = next_query(plan->source, &self->task);
    if (!plan->plain && team->taken == 0 && !self->task.from) {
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
        if (each->answer.text.failed) return report_failure(EXIT_SYSTEM, "out of memory");
        code = worse(code, each->code);
        bad_count += each->bad_count;
        if (each->bad_count && (!first_bad || each->first_bad.line < first_bad->line))
            first_bad = &each->first_bad;
    }
    if (first_bad) report("%s", first_bad->message);
    if (bad_count > 1)
        report("%" PRId64 " of %" PRId64 " queries were bad", bad_count, team->taken);
    return failure->status == WEND_OK ? code : worse(code, report_error(failure));
}

exit_code answer_all(const batch_plan *plan) {
    crew team = {.plan = plan,
                 .workers = calloc((size_t)plan->jobs, sizeof(worker)),
                 .memory = PTHREAD_RWLOCK_INITIALIZER,
                 .input = PTHREAD_MUTEX_INITIALIZER,
                 .started = 1};
    if (!team.workers || !equip(&team, &team.workers[0])) {
        free(team.workers);
        return report_failure(EXIT_SYSTEM, "out of memory");
    }
    plan->source->abandoned = &team.abandoned;
    outbox_begin(&team.out, &team.abandoned);
    /* Once one worker finds no query, none will, so no more threads start. */
    work(&team.workers[0]);
    for (int32_t i = 1; i < team.started; i++) pthread_join(team.workers[i].thread, NULL);
    outbox_end(&team.out);
    plan->source->abandoned = NULL;
    exit_code code = conclude(&team);
    for (int32_t i = 0; i < plan->jobs; i++) {
        wend_solver_destroy(team.workers[i].solver);
        free(team.workers[i].task.members.bytes);
        free(team.workers[i].answer.text.bytes);
    }
    free(team.workers);
    return code;
}
