/* The linear program of the routes through a reduced graph.
 *
 * There is a column (a variable) for each
 * corridor, weighted by its moves, and one for each junction. A row (a constraint) for each
 * junction says that it has two corridors in use if it is used, and otherwise none. The start and
 * the goal have one each. If walls can be broken, one more row limits the breaks. */
#pragma once

#include "exact/branch/linear/lp.h"
#include "exact/cover/cover.h"
#include "exact/shared/graph.h"

typedef struct wn_lp_model {
    wn_reduced_graph graph;
    int32_t *girths;  /* the junctions on each corridor's shortest cycle: 4 on open floor */
    int32_t *weights; /* by column: the corridors, then the junctions */
    wn_lp lp;
    int32_t first_cut; /* the rows before it always stay */
} wn_lp_model;

bool wn_model_open(wn_lp_model *model, wn_run *run, const wn_region *region);

/* Joins the corridor's links in a cover, if both its ends have room. */
void wn_model_lay(const wn_lp_model *model, int32_t corridor, wn_cover *cover);

WN_INLINE int32_t wn_column_of(const wn_lp_model *model, int32_t junction) {
    return model->graph.corridor_count + junction;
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
