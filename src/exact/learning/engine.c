/* Decides the wanted lengths from the top down. The model's window is the highest unbroken range of
 * them, so any solution is a route of a wanted length, and having none rules out the whole range.
 * While the window only narrows, what was learned stays true.
 *
 * A second engine seeks a first route of any length, which the others can then stretch or shorten.
 * Among many checkpoints that takes a third of the work that one length in the middle does. */
#include "exact/learning/learning.h"
#include "exact/learning/model.h"

typedef struct learner {
    size_t store_words;
    bool has_model;
    wn_route_model model;
} learner;

void *wn_learning_engine_open(wn_subtask *task, size_t store_words) {
    learner *made = wn_take(task->run, 1, sizeof *made);
    if (made) *made = (learner){.store_words = store_words};
    return made;
}

static wn_window top_range(wn_subtask *task) {
    wn_window window = {wn_set_highest(&task->wanted), wn_set_highest(&task->wanted)};
    while (wn_set_has(&task->wanted, window.least - 2)) window.least -= 2;
    wn_spend(task->run, (uint64_t)(window.most - window.least));
    return window;
}

static bool aim(learner *self, wn_subtask *task, wn_window window) {
    wn_route_model *model = &self->model;
    if (self->has_model && window.most >= model->window.least) {
        if (window.least > model->window.least || window.most < model->window.most)
            wn_route_model_narrow(model, window);
        return true;
    }
    if (self->has_model) wn_route_model_close(model);
    self->has_model =
        wn_route_model_open(model, task->run, task->region, wn_end_colour(task->region, WN_START),
                            window, self->store_words);
    return self->has_model;
}

static void decide_lengths(void *state, wn_subtask *task) {
    learner *self = state;
    while (wn_subtask_goes_on(task) && aim(self, task, top_range(task))) {
        wn_sat_outcome outcome = wn_sat_search(&self->model.sat, task->until);
        if (outcome == WN_SAT_FOUND) wn_subtask_offer(task, wn_route_model_solution(&self->model));
        if (outcome == WN_SAT_EXHAUSTED) wn_subtask_exhaust(task, self->model.window.least);
    }
}

static void find_any_route(void *state, wn_subtask *task) {
    learner *self = state;
    const wn_window all = {task->wanted.least, task->at_most};
    /* If the range reaches down to the shortest length, the first engine makes the same search. */
    if (task->best >= all.least || !wn_subtask_goes_on(task) ||
        top_range(task).least == all.least || !aim(self, task, all))
        return;
    wn_sat_outcome outcome = wn_sat_search(&self->model.sat, task->until);
    if (outcome == WN_SAT_FOUND) wn_subtask_offer(task, wn_route_model_solution(&self->model));
    if (outcome == WN_SAT_EXHAUSTED) wn_subtask_cap(task, 0, WN_BY_SEARCH);
}

static void *open_engine(wn_subtask *task) { return wn_learning_engine_open(task, WN_STORE_WORDS); }

const wn_engine wn_learning_engine = {open_engine, decide_lengths};
const wn_engine wn_first_route_engine = {open_engine, find_any_route};
