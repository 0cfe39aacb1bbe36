/* Decides which inputs to try. The stages of the plan take turns until one input fails. That input
 * is then shrunk greedily: whenever a cut of it still fails, the cut takes its place. */
#include <math.h>

#include "contest/stress/stress.h"

/* The most of the budget that one round of each stage may take, so that even a slow program gets to
 * the limits in time to be run there twice. */
static const double shares[WN_STAGES] = {
    [WN_STAGE_SMALLEST] = 0.04,    [WN_STAGE_TRAPS] = 0.1,   [WN_STAGE_SMALL] = 0.08,
    [WN_STAGE_WHITE_SPACE] = 0.03, [WN_STAGE_MEDIUM] = 0.04, [WN_STAGE_LIMITS] = 0.4};

/* Nothing new is begun after this share of the budget, to leave some for shrinking. */
static const double SEARCH_SHARE = 0.9;

/* A shrunk input must pass a limit by this factor, so that it fails again for the user. */
static const double TIME_MARGIN = 1.25, MEMORY_MARGIN = 1.1;

static bool is_stray(const wn_test *failed) { return failed->input->layout != WN_LAYOUT_EXACT; }

static void keep(wn_test *to, const wn_test *from) {
    WN_ASSERT(to != from && from->fault);
    wn_input *input = to->input;
    *to = *from;
    to->input = input;
    wn_input_copy(input, from->input);
}

/* Runs a failing input again, with nothing beside it. Returns NULL if it now passes. */
static const wn_test *run_alone(wn_stress *self, const wn_test *failed, wn_layout layout) {
    keep(&self->suspect, failed);
    return wn_run_series(self, (wn_series){.from = self->suspect.input,
                                           .repeats = true,
                                           .layout = layout,
                                           .limits = self->executable.limits,
                                           .last_start = INFINITY});
}

/* White space is blamed only when the same input passes without it. NULL if time ran out. */
static const wn_test *without_needless_white_space(wn_stress *self, const wn_test *failed) {
    if (!is_stray(failed)) return failed;
    const wn_test *clean = run_alone(self, failed, WN_LAYOUT_EXACT);
    if (clean) return clean;
    return wn_stress_is_over(self) ? NULL : &self->suspect;
}

/* One round of a stage. A failure that stands becomes `current`. */
static bool try_stage(wn_stress *self, wn_stage stage, double last_start) {
    wn_series round = {.stage = stage,
                       .limits = self->executable.limits,
                       .last_start =
                           fmin(last_start, wend_host_seconds() + shares[stage] * self->budget),
                       .ignores_timeouts = self->smallest.fault && !is_stray(&self->smallest)};
    for (;;) {
        int64_t before = self->runs;
        const wn_test *failed = wn_run_series(self, round);
        self->passed_in[stage] += self->runs - before - (failed != NULL);
        if (!failed) return false;
        if (failed->fault == WN_FAULT_TIMEOUT) {
            failed = run_alone(self, failed, failed->input->layout);
            self->unconfirmed_timeout = !failed && wn_stress_is_over(self);
        }
        if (failed) failed = without_needless_white_space(self, failed);
        if (!failed) continue;
        keep(&self->current, failed);
        return true;
    }
}

/* A failure on stray white space is set aside while the rest of the round looks for a real one. */
static bool search(wn_stress *self) {
    double last_start = self->deadline - (1 - SEARCH_SHARE) * self->budget;
    while (!self->smallest.fault && wend_host_seconds() < last_start && !wn_stress_is_over(self))
        for (wn_stage stage = 0; stage < WN_STAGES; stage++) {
            if (stage == WN_STAGE_WHITE_SPACE && self->judge->integers[WN_JUDGE_NO_WHITE_SPACE])
                continue;
            if (!try_stage(self, stage, last_start)) continue;
            keep(&self->smallest, &self->current);
            if (!is_stray(&self->current)) return true;
            last_start = fmin(last_start, self->deadline - self->budget / 2);
        }
    return self->smallest.fault != WN_FAULT_NONE;
}

static wn_series series_of_cuts(const wn_stress *self, wn_cut cut, int64_t turn) {
    const wn_test *failed = &self->current;
    wn_series cuts = {.from = failed->input, .cut = cut, .turn = turn, .last_start = INFINITY};
    /* Nobody reads a long input, so little time goes to cuts that leave its size as it is. */
    if (cut >= WN_CUT_WALLS && failed->input_size > WN_READABLE_INPUT)
        cuts.last_start = self->found_at + self->budget / 10;
    cuts.alone = failed->fault == WN_FAULT_TIMEOUT;
    cuts.ignores_timeouts = !cuts.alone;
    cuts.limits = self->executable.limits;
    cuts.limits.megabytes *= MEMORY_MARGIN;
    if (cuts.alone) cuts.limits.seconds *= TIME_MARGIN;
    else cuts.limits.seconds = fmin(cuts.limits.seconds, 0.5 + 4 * failed->execution.used.seconds);
    return cuts;
}

/* Returns whether the input became simpler. After each gain it goes on from the same turn. */
static bool apply_cut(wn_stress *self, wn_cut cut) {
    int64_t turn = 0;
    for (bool gained = false;; gained = true) {
        const wn_test *failed = wn_run_series(self, series_of_cuts(self, cut, turn));
        if (!failed) return gained;
        turn = failed->turn;
        failed = without_needless_white_space(self, failed);
        if (!failed) return gained;
        keep(&self->current, failed);
    }
}

/* Each try at a timeout takes about the whole limit, so only its size is cut; and where the time
 * adds up over many cases, only their number. */
static wn_cut last_cut(const wn_test *failed) {
    if (failed->fault != WN_FAULT_TIMEOUT) return WN_CUTS - 1;
    return failed->input->count > 2 ? WN_CUT_CASES : WN_CUT_LINES;
}

static void shrink(wn_stress *self) {
    wn_cut cut = 0;
    while (cut <= last_cut(&self->current)) cut = apply_cut(self, cut) ? 0 : cut + 1;
}

/* Shrinking can end on an input that no small change improves, far from the smallest. So the small
 * stages run again below its size, and what they find is shrunk in turn. */
static void look_again(wn_stress *self) {
    enum { MOST_FRUITLESS = 8 };
    const wend_problem *problem = self->plan.problem;
    double last_start = wend_host_seconds() + self->budget / 5;
    for (int fruitless = 0; fruitless < MOST_FRUITLESS;) {
        int64_t cells = wn_input_cells(self->smallest.input);
        if (cells <= (int64_t)problem->cells.least * self->smallest.input->count) return;
        self->plan.most_cells = wn_min(cells - 1, problem->cells.most);
        memset(self->plan.turn, 0, sizeof self->plan.turn);
        if (!try_stage(self, WN_STAGE_SMALLEST, last_start) &&
            !try_stage(self, WN_STAGE_TRAPS, last_start) &&
            !try_stage(self, WN_STAGE_SMALL, last_start))
            return;
        shrink(self);
        if (wn_input_cells(self->current.input) < cells) keep(&self->smallest, &self->current);
        else fruitless++;
    }
}

void wn_search_for_failure(wn_stress *self) {
    if (!search(self)) return;
    self->found_at = wend_host_seconds();
    self->first_cells = wn_input_cells(self->current.input);
    shrink(self);
    keep(&self->smallest, &self->current);
    if (self->smallest.fault != WN_FAULT_TIMEOUT && !is_stray(&self->smallest)) look_again(self);
}
