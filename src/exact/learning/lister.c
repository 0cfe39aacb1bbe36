/* Lists the solutions of one model for each pair of colours that the two ends can have. */
#include "exact/learning/learning.h"
#include "exact/learning/model.h"

enum { COLOUR_PAIRS = 4 };

typedef struct lister {
    wn_run *run;
    const wn_region *region;
    wn_window window;
    size_t store_words;
    int next_pair;
    bool has_model;
    bool has_route; /* the model is at the solution that was given last */
    wn_route_model model;
} lister;

void *wn_learning_lister_open(wn_run *run, const wn_region *region, wn_window window,
                              size_t store_words) {
    lister *made = wn_take(run, 1, sizeof *made);
    if (made)
        *made =
            (lister){.run = run, .region = region, .window = window, .store_words = store_words};
    return made;
}

static bool may_have_colour(const wn_region *region, int end, int colour) {
    return wn_end_colour(region, end) != !colour;
}

static void open_pair(lister *self, int start_colour, int goal_colour) {
    const wn_region *region = self->region;
    if (!may_have_colour(region, WN_START, start_colour) ||
        !may_have_colour(region, WN_GOAL, goal_colour))
        return;
    int parity = start_colour ^ goal_colour;
    wn_window window = {self->window.least + ((self->window.least ^ parity) & 1),
                        self->window.most - ((self->window.most ^ parity) & 1)};
    self->has_model =
        window.least <= window.most && wn_route_model_open(&self->model, self->run, region,
                                                           start_colour, window, self->store_words);
}

static wn_listed next_route(void *state, uint64_t until, wn_path *route) {
    lister *self = state;
    if (!wn_learning_fits(self->region)) return WN_LISTER_DECLINES;
    while (!wn_stopped(self->run)) {
        if (!self->has_model) {
            if (self->next_pair == COLOUR_PAIRS) return WN_LISTED_ALL;
            int pair = self->next_pair++;
            open_pair(self, pair / 2, pair % 2);
            continue;
        }
        if (self->has_route) wn_sat_pass_solution(&self->model.sat);
        wn_sat_outcome outcome = wn_sat_search(&self->model.sat, until);
        self->has_route = outcome == WN_SAT_FOUND;
        if (self->has_route) *route = wn_route_model_solution(&self->model);
        if (outcome != WN_SAT_EXHAUSTED)
            return self->has_route ? WN_LISTED_ROUTE : WN_LISTED_NOTHING_YET;
        wn_route_model_close(&self->model);
        self->has_model = false;
    }
    return WN_LISTED_NOTHING_YET;
}

static void *open_lister(wn_run *run, const wn_region *region, wn_window window) {
    return wn_learning_lister_open(run, region, window, WN_STORE_WORDS);
}

const wn_lister wn_learning_lister = {open_lister, next_route};
