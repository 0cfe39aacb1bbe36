/* The linear program of the routes through a network.
 *
 * There is a column (a variable) for each edge, weighted by its moves, and one for each vertex. A
 * row (a constraint) for each vertex says that it has two edges in use if it is used, and otherwise
 * none. Each end of the route has one. If walls can be broken, one more row limits the breaks.
 *
 * Checkpoints must be used, and a vertex among arrows needs a way in and a way out. That leaves out
 * the order of the route, so a solution is only a route once wn_path_is_valid says so. */
#pragma once

#include "exact/branch/linear/lp.h"
#include "exact/branch/network.h"
#include "exact/cover/cover.h"

typedef struct wn_lp_model {
    wn_network network;
    int32_t *girths;  /* the junctions on each corridor's shortest cycle: 4 on open floor */
    int32_t *weights; /* by column: the edges, then the vertices */
    wn_lp lp;
    int32_t first_cut; /* the rows before it always stay */
    bool lacks_terminals;
    float *factors; /* scratch by edge, all 0 between uses */
} wn_lp_model;

bool wn_model_open(wn_lp_model *model, wn_run *run, const wn_region *region);

/* A terminal's row ties the whole network together, which makes each step of the simplex method
 * several times as dear. So the terminals are shut out at first, and the solution without them is a
 * starting point. It bounds nothing until this call. */
void wn_model_admit_terminals(wn_lp_model *model);

/* Adds this row, or a shorter one that says the same. `terms` has room for every column. */
void wn_model_add_cut(wn_lp_model *model, wn_term *terms, int32_t count, int32_t low, int32_t high);

/* Makes a cover of the edges that are mostly in use. It may have loose ends. */
void wn_model_lay(const wn_lp_model *model, wn_cover *cover);

/* Breaks ties between solutions in favour of this cover. */
void wn_model_prefer(wn_lp_model *model, const wn_cover *cover);

WN_INLINE int32_t wn_column_of(const wn_lp_model *model, int32_t vertex) {
    return model->network.edge_count + vertex;
}

typedef struct wn_cutter wn_cutter;

wn_cutter *wn_cutter_open(wn_run *run, wn_lp_model *model);

/* Adds cuts that the current solution breaks, and returns how many. */
int32_t wn_cutter_cut(wn_cutter *cutter);

typedef struct wn_choice {
    int32_t column; /* WEND_NONE if every column is fixed */
    int32_t value;  /* the one to try first */
} wn_choice;

typedef struct wn_chooser wn_chooser;

wn_chooser *wn_chooser_open(wn_run *run, wn_lp_model *model);

/* `cutoff` is the objective under which a branch is of no use. */
wn_choice wn_choose(wn_chooser *chooser, double cutoff);
