#include "exact/branch/choose.h"

#include "base/random.h"
#include "exact/linear/simplex.h"

enum { FORK_GIRTH = 5 }; /* so that a fork ranks just above a move across an open floor */

enum { STEPS_PER_PROBE = 25, PATIENCE = 6 /* probes without a better column */ };

typedef struct history {
    double falls[2]; /* a running mean, for each unit that the column was moved */
    int32_t probes;
    double stature; /* what deciding it is worth, apart from any fall */
} history;

struct wn_chooser {
    wn_programme *programme;
    wn_random random;
    history *histories;
    double *promises; /* by column; negative for one that is not a candidate */
};

wn_chooser *wn_chooser_open(wn_run *run, wn_forks *forks) {
    wn_programme *programme = &forks->programme;
    wn_chooser *c = wn_take(run, 1, sizeof *c);
    history *histories = wn_take_zeroed(run, programme->columns, sizeof *histories);
    double *promises = wn_take(run, programme->columns, sizeof *promises);
    for (int32_t column = 0; column < programme->columns && wn_spend(run, 1); column++) {
        double size = FORK_GIRTH;
        if (column < forks->corridor_count)
            size =
                forks->corridors[column].girth + (double)wn_min(forks->weights[column] - 1, 8) / 2;
        size /= 4;
        histories[column].stature = 0.01 * size * size * size * size;
    }
    if (wn_stopped(run)) return NULL;
    *c = (wn_chooser){.programme = programme, .histories = histories, .promises = promises};
    return c;
}

static double score(const history *known, double value, double down, double up) {
    return (down + known->stature * value) * (up + known->stature * (1 - value));
}

static void rate_candidates(wn_chooser *c) {
    const wn_programme *p = c->programme;
    for (int32_t column = 0; column < p->columns; column++) {
        double value = wn_value(p, column);
        const history *known = &c->histories[column];
        c->promises[column] = -1;
        if (wn_is_fixed(p, column) || !(value > 1e-4 && value < 1 - 1e-4)) continue;
        double guess = known->probes ? 0 : 0.05 + wn_random_below(&c->random, 100) * 5e-5;
        c->promises[column] = score(known, value, (known->falls[0] + guess) * value,
                                    (known->falls[1] + guess) * (1 - value));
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
        falls[side] = wn_simplex_probe(c->programme, column, side, floor, STEPS_PER_PROBE);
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
    for (int32_t patience = PATIENCE; patience > 0 && !wn_stopped(p->run); patience--) {
        int32_t column = next_candidate(c);
        if (column == WEND_NONE) break;
        double falls[2];
        probe(c, column, floor, falls);
        double room = p->vertex.objective - floor;
        double worth = score(&c->histories[column], wn_value(p, column), falls[0], falls[1]);
        if (worth <= best_score) continue;
        best_score = worth;
        best = (wn_choice){column, falls[1] < falls[0]};
        if (falls[0] >= room && falls[1] >= room) break;
        patience = PATIENCE + 1;
    }
    return best;
}
