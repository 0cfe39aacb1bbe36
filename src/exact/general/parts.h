/* Finds routes of wanted lengths under any rules, or rules them out.
 *
 * Parity and the colour bound need the colours of the ends. So a question with free ends has a part
 * for each choice of them: two with one free end, and four with both. Within a part the engines
 * choose the ends themselves. A length has a route if any part has one, where the parts of a plain
 * question add up. */
#pragma once

#include "exact/general/general.h"
#include "exact/portfolio/portfolio.h"

typedef struct wn_alternatives {
    const wn_prepared *prepared;
    wn_portfolio portfolio;
    wn_part parts[4];
    wn_length_set found[2]; /* these two by parity. They are true at any stop */
    wn_length_set undecided[2];
} wn_alternatives;

/* `question` says which routes to keep, as for a part. It must not move afterwards, and must be
 * given to wn_portfolio_rest in the end. */
bool wn_alternatives_open(wn_alternatives *all, const wn_prepared *prepared,
                          wend_question question);

/* Works for one round on the undecided lengths of a window, which may only narrow. */
bool wn_alternatives_step(wn_alternatives *all, wn_window wanted);

/* The least and the greatest member in a window of a pair of sets, or WEND_NONE. */
int32_t wn_lowest_in(const wn_length_set sets[2], wn_window window);
int32_t wn_highest_in(const wn_length_set sets[2], wn_window window);

/* Puts the longest length found, and the longest still possible, in the run's progress. */
void wn_alternatives_show_progress(const wn_alternatives *all);

/* The part with the longest route known, or NULL. */
const wn_part *wn_alternatives_best(const wn_alternatives *all);

/* For WEND_EXACT: a route of a length that was found, through the region of the part returned. */
const wn_part *wn_alternatives_route(wn_alternatives *all, int32_t moves, wn_path *path);
