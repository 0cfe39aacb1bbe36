#include "exact/branch/choose.h"

#include "base/random.h"
#include "exact/linear/simplex.h"

#define LEAST_FALL 1e-3

typedef struct history {
    double falls[2]; /* a running mean, for each unit that the column was moved */
    int32_t probes;
} history;

struct wn_chooser {
    wn_programme *programme;
    wn_random random;
    history *histories;
    double *promises; /* by column; negative for one that is not a candidate */
};

wn_chooser *wn_chooser_open(wn_run *run, wn_programme *programme) {
    wn_chooser *c = wn_take(run, 1, sizeof *c);
    history *histories = wn_take_zeroed(run, programme->columns, sizeof *histories);
    double *promises = wn_take(run, programme->columns, sizeof *promises);
    if (wn_stopped(run)) return NULL;
    *c = (wn_chooser){.programme = programme, .histories = histories, .promises = promises};
    return c;
}

static double score(double down, double up) { return (down + LEAST_FALL) * (up + LEAST_FALL); }

static void rate_candidates(wn_chooser *c) {
    const wn_programme *p = c->programme;
    for (int32_t column = 0; column < p->columns; column++) {
        double value = wn_value(p, column);
        const history *known = &c->histories[column];
        c->promises[column] = -1;
        if (wn_is_fixed(p, column) || !(value > 1e-4 && value < 1 - 1e-4)) continue;
        /* Whether a cell is used matters more than how. */
        double guess = (p->weights[column] == 1 ? 0.001 * 50 : 0.001 * 300) *
                       (1 + wn_random_below(&c->random, 100) * 0.001);
        c->promises[column] = known->probes
                                  ? score(known->falls[0] * value, known->falls[1] * (1 - value))
                                  : score(guess * value, guess * (1 - value));
    }
    wn_spend(p->run, 2 * (uint64_t)p->columns);
}

static int32_t next_candidate(wn_chooser *c) {
    int32_t best = 0;
    for (int32_t column = 1; column < c->programme->columns; column++)
        if (c->promises[column] > c->promises[best]) best = column;
    wn_spend(c->programme->run, c->programme->columns / 2);
    if (c->promises[best] < 0) return WEND_NONE;
    c->promises[best] = -1;
    return best;
}

static void probe(wn_chooser *c, int32_t column, double floor, double falls[2]) {
    history *known = &c->histories[column];
    double value = wn_value(c->programme, column);
    known->probes += known->probes < 3;
    for (int side = 0; side < 2; side++) {
        falls[side] = wn_simplex_probe(c->programme, column, side, floor, 25);
        double rate = falls[side] / (side ? 1 - value : value);
        known->falls[side] += (rate - known->falls[side]) / known->probes;
    }
}

/* For a solution without fractions: a column in use, so that one branch rules the solution out. */
static wn_choice any_free_column(const wn_programme *p) {
    wn_choice choice = {WEND_NONE, 0};
    for (int32_t column = 0; column < p->columns; column++) {
        if (wn_is_fixed(p, column)) continue;
        choice.column = column;
        if (wn_value(p, column) > 0.5) break;
    }
    return choice;
}

wn_choice wn_choose(wn_chooser *c, double floor) {
    wn_programme *p = c->programme;
    wn_choice best = any_free_column(p);
    double best_score = -1;
    rate_candidates(c);
    for (int32_t patience = 6; patience > 0 && !wn_stopped(p->run); patience--) {
        int32_t column = next_candidate(c);
        if (column == WEND_NONE) break;
        double falls[2];
        probe(c, column, floor, falls);
        double room = p->vertex.objective - floor;
        for (int side = 0; side < 2; side++)
            if (falls[side] >= room) falls[side] *= 2;
        if (score(falls[0], falls[1]) <= best_score) continue;
        best_score = score(falls[0], falls[1]);
        best = (wn_choice){column, falls[1] < falls[0]};
        if (falls[0] >= room && falls[1] >= room) break;
        patience = 6 + 1;
    }
    return best;
}
