/* What a search remembers of the walks that it has met, to tell which later ones are dominated.
 *
 * A state is a cell with keys, checkpoints and a heading. States that differ only in their cell
 * share a page of 8 x 8 cells, which a hash table finds, so memory follows the states that are
 * reached. */
#pragma once

#include "check/walks/search.h"

typedef struct wn_settled_page {
    uint32_t tile, keys, passed;
    int32_t heading;
    uint32_t number; /* from 1; 0 for a free place in the table */
} wn_settled_page;

/* A walk, as far as dominance looks at it. */
typedef struct wn_settled_record {
    double cost;
    uint32_t moves, breaks, turns;
    uint32_t older; /* the state's record before this one, from 1; or 0 */
} wn_settled_record;

typedef struct wn_settled {
    const wn_walk_search *search;
    uint32_t binding;
    bool has_records; /* and else a state's slot is its fewest breaks plus 1 */

    wn_settled_page *table;
    size_t table_size;
    WN_LIST(uint32_t) slots; /* one for each state of each page; 0 until it is reached */
    WN_LIST(wn_settled_record) records;
    WN_LIST(uint32_t) uses; /* of each limited set, for each record */
} wn_settled;

wn_settled wn_settled_make(const wn_walk_search *search, uint32_t binding);
void wn_settled_release(wn_settled *settled);

/* False if the walk is dominated, or the run has stopped. No walk that was kept costs more. */
bool wn_settled_admits(wn_settled *settled, const wn_walk *walk, bool keep);
