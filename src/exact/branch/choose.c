/* Chooses the column to branch on, by strong branching: it probes each promising column at 0 and at
 * 1, for a few steps of the simplex method, and remembers how far the bound fell as the column's
 * pseudocosts. Where the bound will not move, it goes by the map, on which a door between rooms
 * settles more than a step across an open floor. */
#include "exact/branch/model.h"

#include "base/random.h"
#include "exact/branch/linear/lp.h"

enum { JUNCTION_GIRTH = 5 }; /* so that a junction ranks just above a move across an open floor */

enum { STEPS_PER_PROBE = 25, PATIENCE = 6 /* probes without a better column */ };

typedef struct pseudocost {
    double falls[2]; /* a running mean, for each unit that the column was moved */
    int32_t probes;
    double priority; /* what deciding it is worth, apart from any fall */
} pseudocost;

struct wn_chooser {
    wn_lp *lp;
    wn_random random;
    pseudocost *pseudocosts;
    double *estimates; /* by column; negative for one that is not a candidate */
};

wn_chooser *wn_chooser_open(wn_run *run, wn_lp_model *model) {
    wn_lp *lp = &model->lp;
    wn_chooser *c = wn_take(run, 1, sizeof *c);
    pseudocost *pseudocosts = wn_take_zeroed(run, lp->columns, sizeof *pseudocosts);
    double *estimates = wn_take(run, lp->columns, sizeof *estimates);
    for (int32_t column = 0; column < lp->columns && wn_spend(run, 1); column++) {
        double size = JUNCTION_GIRTH;
        if (wn_is_corridor(&model->network, column))
            size = model->girths[column] + (double)wn_min(model->weights[column] - 1, 8) / 2;
        size /= 4;
        pseudocosts[column].priority = 0.01 * size * size * size * size;
    }
    if (wn_stopped(run)) return NULL;
    *c = (wn_chooser){.lp = lp, .pseudocosts = pseudocosts, .estimates = estimates};
    return c;
}

static double score(const pseudocost *known, double value, double down, double up) {
    return (down + known->priority * value) * (up + known->priority * (1 - value));
}

static void rate_candidates(wn_chooser *c) {
    const wn_lp *p = c->lp;
    for (int32_t column = 0; column < p->columns; column++) {
        double value = wn_value(p, column);
        const pseudocost *known = &c->pseudocosts[column];
        c->estimates[column] = -1;
        if (wn_is_fixed(p, column) || !(value > 1e-4 && value < 1 - 1e-4)) continue;
        double guess = known->probes ? 0 : 0.05 + wn_random_below(&c->random, 100) * 5e-5;
        c->estimates[column] = score(known, value, (known->falls[0] + guess) * value,
                                     (known->falls[1] + guess) * (1 - value));
    }
    wn_spend(p->run, 2 * (uint64_t)p->columns);
}

static int32_t next_candidate(wn_chooser *c) {
    int32_t best = 0;
    for (int32_t column = 1; column < c->lp->columns; column++)
        if (c->estimates[column] > c->estimates[best]) best = column;
    wn_spend(c->lp->run, c->lp->columns / 2);
    if (c->estimates[best] < 0) return WEND_NONE;
    c->estimates[best] = -1;
    return best;
}

static void probe(wn_chooser *c, int32_t column, double cutoff, double falls[2]) {
    pseudocost *known = &c->pseudocosts[column];
    double value = wn_value(c->lp, column);
    known->probes += known->probes < 3;
    for (int up = 0; up < 2; up++) {
        falls[up] = wn_simplex_probe(c->lp, column, up, cutoff, STEPS_PER_PROBE);
        double rate = falls[up] / (up ? 1 - value : value);
        known->falls[up] += (rate - known->falls[up]) / known->probes;
    }
}

/* For a solution without fractions: a column in use, so that one branch rules the solution out. */
static wn_choice any_free_column(const wn_lp *p) {
    wn_choice choice = {WEND_NONE, 0};
    for (int32_t column = 0; column < p->columns; column++) {
        if (wn_is_fixed(p, column)) continue;
        choice.column = column;
        if (wn_value(p, column) > 0.5) break;
    }
    return choice;
}

wn_choice wn_choose(wn_chooser *c, double cutoff) {
    wn_lp *p = c->lp;
    wn_choice best = any_free_column(p);
    double best_score = -1;
    rate_candidates(c);
    for (int32_t patience = PATIENCE; patience > 0 && !wn_stopped(p->run); patience--) {
        int32_t column = next_candidate(c);
        if (column == WEND_NONE) break;
        double falls[2];
        probe(c, column, cutoff, falls);
        double room = p->vertex.objective - cutoff;
        double worth = score(&c->pseudocosts[column], wn_value(p, column), falls[0], falls[1]);
        if (worth <= best_score) continue;
        best_score = worth;
        best = (wn_choice){column, falls[1] < falls[0]};
        if (falls[0] >= room && falls[1] >= room) break;
        patience = PATIENCE + 1;
    }
    return best;
}
