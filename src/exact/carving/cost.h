/* Estimates the work of the dynamic program, so that the search can compare decompositions. */
#pragma once

#include "exact/carving/carving.h"

/* The search looks at no wider cluster. It can narrow one of this width to less than half. */
enum { WN_WIDEST_CLUSTER = 48 };

/* Pieces in the plane cannot cross, so their ports pair up as brackets do. The words of brackets
 * and blanks are counted by the Motzkin numbers: 1, 1, 2, 4, 9, 21, 51, and so on. */
double wn_states_of_width(int32_t width);

/* How large a cluster's table is likely to be. */
typedef struct wn_table_load {
    int32_t width;
    double states;
    double words;                          /* for each state; at least 1 */
    double with_all_ends, with_one_of_two; /* the shares of the states that hold those free ends */
} wn_table_load;

wn_table_load wn_load_of(wn_cluster_extent extent, wn_measure measure, const wn_coding *coding);

/* The work of making a table from those of two halves. */
double wn_join_work(const wn_table_load *first, const wn_table_load *second,
                    const wn_table_load *whole);
double wn_union_work(const wn_carving *carving, wn_measure measure, int32_t cluster);
double wn_total_work(wn_run *run, const wn_carving *carving, wn_measure measure);

/* A low guess at the memory that the largest table takes while it is made. */
double wn_least_bytes(wn_run *run, const wn_carving *carving, wn_measure measure);
