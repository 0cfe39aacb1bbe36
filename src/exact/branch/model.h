/* A region as a graph of junctions and corridors, and the linear program of its routes.
 *
 * A route takes a corridor whole or not at all. So there is a column (a variable) for each
 * corridor, weighted by its moves, and one for each junction. A row (a constraint) for each
 * junction says that it has two corridors in use if it is used, and otherwise none. The start and
 * the goal have one each. If walls can be broken, one more row limits the breaks. */
#pragma once

#include "exact/branch/linear/lp.h"
#include "exact/cover/cover.h"

typedef struct wn_corridor {
    int32_t ends[2]; /* two different junctions */
    wn_link first;   /* from ends[0] */
    int32_t walls;   /* among the nodes between the ends */
    int32_t girth;   /* the junctions on its shortest cycle: 4 on open floor, more in a door */
} wn_corridor;

/* The start and the goal are junctions 0 and 1. */
enum { WN_END_JUNCTIONS = 2 };

typedef struct wn_junction {
    int32_t node;
    int32_t degree;
    int32_t corridors[WN_SIDES];
} wn_junction;

typedef struct wn_lp_model {
    const wn_region *region;
    wn_junction *junctions;
    int32_t junction_count;
    wn_corridor *corridors;
    int32_t corridor_count;
    int32_t *weights; /* by column: the corridors, then the junctions */
    wn_lp lp;
    int32_t first_cut; /* the rows before it always stay */
} wn_lp_model;

bool wn_model_open(wn_lp_model *model, wn_run *run, const wn_region *region);

/* Joins the corridor's links in a cover, if both its ends have room. */
void wn_model_lay(const wn_lp_model *model, int32_t corridor, wn_cover *cover);

WN_INLINE int32_t wn_column_of(const wn_lp_model *model, int32_t junction) {
    return model->corridor_count + junction;
}

WN_INLINE int32_t wn_far_end(const wn_lp_model *model, int32_t corridor, int32_t junction) {
    const int32_t *ends = model->corridors[corridor].ends;
    return ends[ends[0] == junction];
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
