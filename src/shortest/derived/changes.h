/* The changes that make a derived map, and the memory that they keep between queries. Each function
 * leaves its work half done if the run stops. */
#pragma once

#include "shortest/derived/derived.h"

/* Part of the lower envelope of a row's distances: from column `first` on, the nearest obstacle is
 * in column `col`. */
typedef struct wn_envelope_part {
    int32_t col;
    int32_t first;
} wn_envelope_part;

/* The costs of `keep-away`, and what they were worked out from. */
typedef struct wn_keep_away {
    WN_LIST(double) costs;
    WN_LIST(uint8_t) extra_costs;
    int64_t costly_cells; /* these two are as in a map */
    int64_t unusual_cells;

    WN_LIST(uint64_t) blocked;
    int32_t rows;
    int32_t cols;
    double radius; /* 0 if the costs cannot serve again */

    WN_LIST(int32_t) heights; /* these two are for one row at a time */
    WN_LIST(wn_envelope_part) envelope;
} wn_keep_away;

/* A list that serves as an array has a count of 0. */
typedef struct wn_derived {
    wend_map map;
    wn_run *run;
    wn_heap *heap;
    WN_LIST(uint64_t) planes; /* those of `map` */

    /* A plane without margins: the positions at which the unit would cover a cell that is not open.
     * Until that is worked out it is clear, and the search for a way out borrows it. */
    WN_LIST(uint64_t) blocked;

    wn_cells queue;
    wn_keep_away keep_away;
} wn_derived;

/* Opens the ways out of the clearance of `given` from this start. False if there is none. */
bool wn_open_way_out(wn_derived *derived, const wend_map *given, wend_cell start);

/* The first fills in `blocked`. The second then leaves open only where the unit fits. */
void wn_find_blocked(wn_derived *derived, int32_t size);
void wn_close_blocked(wn_derived *derived, int32_t size);

/* Multiplies the costs by their nearness to `blocked`. */
void wn_add_keep_away(wn_derived *derived, double radius);

/* Copies words with polls, or clears them if `from` is NULL. False means that the run has stopped.
 */
bool wn_copy_words(wn_run *run, uint64_t *to, const uint64_t *from, size_t count);
