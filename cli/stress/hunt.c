#include "stress/hunt.h"

#include <math.h>

#include "contest/inputs/shrink.h"
#include "wend/host.h"

/* The most of the budget that one round of each stage may take, so that even a slow program gets to
 * the limits in time to be run there twice. */
static const double shares[WN_STAGES] = {
    [WN_STAGE_SMALLEST] = 0.04,    [WN_STAGE_TRAPS] = 0.1,   [WN_STAGE_SMALL] = 0.08,
    [WN_STAGE_WHITE_SPACE] = 0.03, [WN_STAGE_MEDIUM] = 0.04, [WN_STAGE_LIMITS] = 0.4};

/* Nothing new is begun after this share of the budget, to leave some for shrinking. */
static const double SEARCH_SHARE = 0.9;

/* A shrunk input must pass a limit by this factor, so that it fails again for the user. */
static const double TIME_MARGIN = 1.25, MEMORY_MARGIN = 1.1;

static bool is_stray(const trial *failed) { return failed->input->layout != WN_LAYOUT_EXACT; }

static void keep(hunt *self, trial *to, const trial *from) {
    pool_require_memory(self->pool, trial_copy(to, from));
}

/* Running an input again */

typedef struct repetition {
    const wn_input *input;
    wn_layout layout;
} repetition;

static wn_next next_repetition(void *context, int64_t turn, wn_input *input) {
    const repetition *again = context;
    if (turn > 0) return WN_NEXT_END;
    wn_input_copy(input, again->input);
    input->layout = again->layout;
    return WN_NEXT_MADE;
}

static const trial *run_alone(hunt *self, const trial *failed, wn_layout layout) {
    keep(self, &self->suspect, failed);
    repetition again = {self->suspect.input, layout};
    return pool_find_failure(self->pool, &(series){.next = next_repetition,
                                                   .context = &again,
                                                   .limits = self->pool->tested->limits,
                                                   .last_start = INFINITY});
}

/* White space is blamed only when the same input passes without it. NULL if time ran out. */
static const trial *without_needless_white_space(hunt *self, const trial *failed) {
    if (!is_stray(failed)) return failed;
    const trial *clean = run_alone(self, failed, WN_LAYOUT_EXACT);
    if (clean) return clean;
    return pool_is_over(self->pool) ? NULL : &self->suspect;
}

/* Searching */

typedef struct stage_of_plan {
    wn_plan *plan;
    wn_stage stage;
} stage_of_plan;

static wn_next next_planned(void *context, int64_t turn, wn_input *input) {
    (void)turn;
    const stage_of_plan *place = context;
    return wn_plan_next(place->plan, place->stage, input);
}

/* One round of a stage. A failure that stands becomes `current`. */
static bool try_stage(hunt *self, wn_stage stage, double last_start) {
    pool *runs = self->pool;
    series inputs = {.next = next_planned,
                     .context = &(stage_of_plan){&self->plan, stage},
                     .limits = runs->tested->limits,
                     .last_start =
                         fmin(last_start, wend_host_seconds() + shares[stage] * self->budget),
                     .ignores_timeouts = self->smallest.fault && !is_stray(&self->smallest)};
    for (;;) {
        int64_t before = runs->tally.runs;
        const trial *failed = pool_find_failure(runs, &inputs);
        self->passed[stage] += runs->tally.runs - before - (failed != NULL);
        if (!failed) return false;
        if (failed->fault == FAULT_TIMEOUT) {
            failed = run_alone(self, failed, failed->input->layout);
            self->unconfirmed_timeout = !failed && pool_is_over(runs);
        }
        if (failed) failed = without_needless_white_space(self, failed);
        if (!failed) continue;
        keep(self, &self->current, failed);
        return true;
    }
}

/* A failure on stray white space is put by while the rest of the round looks for a real one. */
static bool search(hunt *self) {
    double last_start = self->pool->deadline - (1 - SEARCH_SHARE) * self->budget;
    while (!self->smallest.fault && wend_host_seconds() < last_start && !pool_is_over(self->pool))
        for (wn_stage stage = 0; stage < WN_STAGES; stage++) {
            if (stage == WN_STAGE_WHITE_SPACE && !self->tries_white_space) continue;
            if (!try_stage(self, stage, last_start)) continue;
            keep(self, &self->smallest, &self->current);
            if (!is_stray(&self->current)) return true;
            last_start = fmin(last_start, self->pool->deadline - self->budget / 2);
        }
    return self->smallest.fault != FAULT_NONE;
}

/* Shrinking */

typedef struct cutting {
    const wn_input *from;
    wn_cut cut;
    int64_t first_turn;
} cutting;

static wn_next next_cut(void *context, int64_t turn, wn_input *input) {
    const cutting *place = context;
    return wn_shrink(place->from, place->cut, place->first_turn + turn, input);
}

/* Nobody reads a long input, so little time goes to cuts that leave its size as it is. */
static series series_of_cuts(const hunt *self, cutting *place) {
    series inputs = {next_cut, place, self->pool->tested->limits, .last_start = INFINITY};
    if (place->cut >= WN_CUT_WALLS && self->current.text.size > LONGEST_PRINTED_INPUT)
        inputs.last_start = self->found_at + self->budget / 10;
    inputs.alone = self->current.fault == FAULT_TIMEOUT;
    inputs.ignores_timeouts = !inputs.alone;
    inputs.limits.megabytes *= MEMORY_MARGIN;
    if (inputs.alone) inputs.limits.seconds *= TIME_MARGIN;
    else
        inputs.limits.seconds =
            fmin(inputs.limits.seconds, 0.5 + 4 * self->current.ending.used.seconds);
    return inputs;
}

/* Returns whether the input became simpler. */
static bool apply_cut(hunt *self, wn_cut cut) {
    cutting place = {self->current.input, cut, 0};
    for (bool gained = false;; gained = true) {
        series inputs = series_of_cuts(self, &place);
        const trial *failed = pool_find_failure(self->pool, &inputs);
        if (!failed) return gained;
        place.first_turn += failed->turn;
        failed = without_needless_white_space(self, failed);
        if (!failed) return gained;
        keep(self, &self->current, failed);
    }
}

/* Each try at a timeout takes about the whole limit, so only its size is cut; and where the time
 * adds up over many cases, only their number. */
static wn_cut last_cut(const trial *failed) {
    if (failed->fault != FAULT_TIMEOUT) return WN_CUTS - 1;
    return failed->input->count > 2 ? WN_CUT_CASES : WN_CUT_LINES;
}

static void shrink(hunt *self) {
    wn_cut cut = 0;
    while (cut <= last_cut(&self->current)) cut = apply_cut(self, cut) ? 0 : cut + 1;
}

/* Shrinking can end on an input that no small change improves, far from the smallest. So the small
 * stages run again below its size, and what they find is shrunk in turn. */
static void look_again(hunt *self) {
    enum { MOST_FRUITLESS = 8 };
    const wn_judge *judge = self->plan.judge;
    double last_start = wend_host_seconds() + self->budget / 5;
    for (int fruitless = 0; fruitless < MOST_FRUITLESS;) {
        int64_t cells = wn_input_cells(self->smallest.input);
        if (cells <= (int64_t)judge->cells.least * self->smallest.input->count) return;
        self->plan.most_cells = wn_min(cells - 1, judge->cells.most);
        wn_plan_restart(&self->plan);
        if (!try_stage(self, WN_STAGE_SMALLEST, last_start) &&
            !try_stage(self, WN_STAGE_TRAPS, last_start) &&
            !try_stage(self, WN_STAGE_SMALL, last_start))
            return;
        shrink(self);
        if (wn_input_cells(self->current.input) < cells)
            keep(self, &self->smallest, &self->current);
        else fruitless++;
    }
}

void hunt_for_failure(hunt *self) {
    trial *const trials[] = {&self->smallest, &self->current, &self->suspect};
    for (size_t i = 0; i < WN_COUNT_OF(trials); i++)
        if (!pool_require_memory(self->pool,
                                 trial_start(trials[i], &self->pool->heap, self->plan.judge)))
            return;
    if (!search(self)) return;
    self->pool->remark = ", shrinking a failure";
    self->found_at = wend_host_seconds();
    self->first_cells = wn_input_cells(self->current.input);
    shrink(self);
    keep(self, &self->smallest, &self->current);
    if (self->smallest.fault != FAULT_TIMEOUT && !is_stray(&self->smallest)) look_again(self);
}
