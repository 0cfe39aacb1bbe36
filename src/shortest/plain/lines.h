/* The rows and columns of a map that a shortest route needs. */
#ifndef WN_SHORTEST_PLAIN_LINES_H
#define WN_SHORTEST_PLAIN_LINES_H

#include "shortest/plain/search.h"

typedef struct wn_line_set {
    int32_t *at; /* rising; the first and last lie just off the map */
    int32_t count;
    int32_t start; /* where in `at` the two ends are */
    int32_t goal;
} wn_line_set;

/* Returns false if the lines cross in more than `most_nodes` cells, or if the run has stopped. */
bool wn_merge_lines(const wn_plain *search, int64_t most_nodes, wn_line_set *rows,
                    wn_line_set *cols);

#endif
