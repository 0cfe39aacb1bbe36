/* Answers one query of a batch within the memory that all its threads share.
 *
 * A query first runs beside the others, on an equal share. If it outgrows that, it waits until all
 * earlier ones are written, and runs again with all the memory, as it would on one job. */
#include "batch/worker.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "ceiling.h"
#include "machine.h"
#include "render/sink.h"
#include "wend/output.h"

size_t memory_for(const batch_plan *plan, const batch_query *task) {
    size_t limit = task->memory_limit ? task->memory_limit : plan->memory;
    return limit > plan->map_memory ? limit - plan->map_memory : 1;
}

/* An eighth is left for the program, its stacks and the lines that wait to be written. */
static size_t share_of_memory(const batch_plan *plan) {
    size_t left = plan->memory > plan->map_memory ? plan->memory - plan->map_memory : 0;
    return left / 8 * 7 / (size_t)plan->jobs + 1;
}

/* A solver lets go of its memory when its limit changes. */
static void empty_solver(wend_solver *solver) { wend_solver_set_memory_limit(solver, 1); }

void drop_kept_memory(crew *team) {
    for (int32_t i = 0; i < team->started; i++) empty_solver(team->workers[i].solver);
    shelf_drop_idle(&team->plan->source->maps);
}

/* NULL if the task's status says why. */
static wend_answer *solve_within(worker *self, size_t bytes) {
    batch_query *task = &self->task;
    wend_answer *answer = NULL;
    self->deadline = isfinite(task->seconds) ? machine_seconds() + task->seconds : INFINITY;
    wend_solver_set_memory_limit(self->solver, bytes);
    task->status = wend_solve(self->solver, task->from->map, task->query, &answer, &task->error);
    return answer;
}

static bool ran_out(const batch_query *task, const wend_answer *answer) {
    return task->status == WEND_ERROR_MEMORY ||
           wend_answer_reason(answer) == WEND_REASON_MEMORY_LIMIT;
}

/* Without an answer, the line says why there is none. */
static wend_status write_reply(const batch_query *task, const wend_answer *answer,
                               wend_write_fn write, void *context) {
    const char *members = task->members.size && !task->members.failed ? task->members.bytes : NULL;
    if (answer)
        return wend_write_json(answer, task->from->map, task->from->options, members,
                               task->no_route ? WEND_OUTPUT_NO_ROUTE : 0, write, context, NULL);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    wn_put(&sink, "{\"format\":1,");
    if (members) {
        wn_put(&sink, members);
        wn_put(&sink, ",");
    }
    wn_put_format(&sink, "\"line\":%" PRId64 ",", task->line);
    if (task->status == WEND_ERROR_MEMORY) {
        wn_put_format(&sink, "\"verdict\":\"unknown\",\"reason\":{\"code\":\"%s\",\"text\":\"%s\"}",
                      wend_reason_name(WEND_REASON_MEMORY_LIMIT),
                      cause_of_stop(WEND_REASON_MEMORY_LIMIT));
    } else {
        wn_put(&sink, "\"error\":");
        wn_put_json_string(&sink, task->error.message);
    }
    wn_put(&sink, "}\n");
    return wn_sink_end(&sink, NULL);
}

static bool add_to_letter(void *context, const void *bytes, size_t size) {
    worker *self = context;
    size_t longest = self->team->plan->memory / 64 / (size_t)self->team->plan->jobs;
    return self->reply.text.size + size <= longest && append_bytes(&self->reply.text, bytes, size);
}

/* False, with the letter left empty, if the line is too long to hold. It must then wait for its
 * turn, and go straight to the output. */
static bool fill_letter(worker *self, const wend_answer *answer) {
    if (write_reply(&self->task, answer, add_to_letter, self) == WEND_OK) return true;
    free(self->reply.text.bytes);
    self->reply.text = (byte_list){0};
    return false;
}

/* False if the query must run again alone. That includes one whose long answer was still waiting
 * when an earlier query needed the memory. */
static bool answer_beside_others(worker *self) {
    crew *team = self->team;
    size_t share = share_of_memory(team->plan), most = memory_for(team->plan, &self->task);
    pthread_rwlock_rdlock(&team->memory);
    wend_answer *answer = solve_within(self, most < share ? most : share);
    bool is_final = !ran_out(&self->task, answer) || (answer && most <= share);
    if (is_final && answer && !fill_letter(self, answer)) {
        is_final = outbox_await_turn(&team->out, self->number);
        if (is_final) write_reply(&self->task, answer, outbox_write, &team->out);
    }
    wend_answer_destroy(answer);
    pthread_rwlock_unlock(&team->memory);
    return is_final;
}

static void answer_alone(worker *self) {
    crew *team = self->team;
    const batch_plan *plan = team->plan;
    const batch_query *task = &self->task;
    bool asks_for_more = task->memory_limit > plan->memory;
    outbox_claim_turn(&team->out, self->number);
    pthread_rwlock_wrlock(&team->memory);
    if (plan->jobs > 1) drop_kept_memory(team);
    if (asks_for_more) ceiling_move(task->memory_limit);
    wend_answer *answer = solve_within(self, memory_for(plan, task));
    if (ran_out(task, answer) && shelf_drop_idle(&plan->source->maps)) {
        wend_answer_destroy(answer);
        answer = solve_within(self, memory_for(plan, task));
    }
    if (answer) write_reply(task, answer, outbox_write, &team->out);
    wend_answer_destroy(answer);
    if (plan->jobs > 1 || asks_for_more) empty_solver(self->solver);
    if (asks_for_more) ceiling_move(plan->memory);
    pthread_rwlock_unlock(&team->memory);
}

static void reply_without_answer(worker *self) {
    const batch_query *task = &self->task;
    if (task->status != WEND_ERROR_MEMORY) {
        if (self->bad_count++ == 0)
            wn_describe_input(&self->first_bad, self->team->plan->source->in.name, task->line, "%s",
                              task->error.message);
        self->code = worse(self->code, exit_code_of(task->status));
    }
    if (fill_letter(self, NULL)) return;
    outbox_wait_for(&self->team->out, self->number);
    write_reply(task, NULL, outbox_write, &self->team->out);
}

void answer_task(worker *self) {
    crew *team = self->team;
    batch_query *task = &self->task;
    self->reply.text.size = 0;
    if (task->status == WEND_OK && (team->plan->jobs == 1 || !answer_beside_others(self)))
        answer_alone(self);
    if (task->status != WEND_OK) reply_without_answer(self);
    release_query(team->plan->source, task);
    self->reply.flush = task->input_may_pause;
    self->reply.fraction_read = task->fraction_read;
    outbox_send(&team->out, self->number, &self->reply);
}
