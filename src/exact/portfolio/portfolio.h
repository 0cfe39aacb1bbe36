/* Runs several engines side by side on the parts of a map, and adds up what they learn.
 *
 * A route crosses the blocks of the chain one after another, and what it does in one does not bind
 * it in the next. So the map's lengths are the sums of one length from each part. Blocks that share
 * a budget of breaks are not independent, and stay together as one part. */
#pragma once

#include "base/parallel.h"
#include "exact/portfolio/part.h"
#include "query/task.h"

typedef struct wn_portfolio {
    wn_run *run;
    wend_question question;
    const wend_route *shortest;
    wn_part *parts; /* in order from the start. A block of a single move is not among them */
    int32_t count;
    wn_length_set *terms; /* scratch, with an item for each part */

    /* For schedule.c */
    struct wn_part_budget *budgets; /* one for each part; NULL while the engines rest */
    int64_t slice;
    wn_worker **due; /* the workers of this round */
    size_t due_count;
} wn_portfolio;

/* Answers `shortest` in the task's place. On a yes, it takes the route out of the answer, which is
 * unknown again, and returns it. Otherwise the task is over. */
wend_route *wn_take_shortest(const wn_task *task);

/* A bound that is ready at once: no cell is entered twice. */
int32_t wn_crude_bound(const wn_task *task, const wend_route *shortest);

/* Takes over a region that holds `shortest`, which it borrows. */
bool wn_portfolio_open(wn_portfolio *portfolio, const wn_task *task, wn_region *region,
                       const wend_route *shortest);

/* The same for all the cells that the task's routes may enter. */
bool wn_portfolio_of_map(wn_portfolio *portfolio, const wn_task *task, const wend_route *shortest);

/* Sets each part to want all its undecided lengths. The caller may then remove some. */
void wn_portfolio_want_undecided(wn_portfolio *portfolio);

/* Sets each part to want only the lengths above its longest route. */
void wn_portfolio_want_records(wn_portfolio *portfolio);

/* Works for one round on what the parts want. The first only stretches the shortest routes. */
bool wn_portfolio_step(wn_portfolio *portfolio);

/* Frees the engines and keeps what they found. Only after this may a part want more lengths. */
void wn_portfolio_rest(wn_portfolio *portfolio);

/* The longest route known, and the proved bound. The third puts both in the run's progress. */
int32_t wn_portfolio_best(const wn_portfolio *portfolio);
int32_t wn_portfolio_at_most(const wn_portfolio *portfolio);
void wn_portfolio_show_progress(const wn_portfolio *portfolio);

/* The lengths that have been found, or that are still possible, as far as `sum` has room. A part
 * that is `left_out` (NULL for none) is crossed by its shortest route. */
bool wn_portfolio_found(const wn_portfolio *portfolio, wn_length_set *sum);
bool wn_portfolio_possible(const wn_portfolio *portfolio, const wn_part *left_out,
                           wn_length_set *sum);

/* Writes a route of a length that has been found. The question must be exact. */
bool wn_portfolio_route(const wn_portfolio *portfolio, int32_t moves, wend_cell *cells);

/* Writes the longest route known, even on a stopped run. */
void wn_portfolio_longest_route(const wn_portfolio *portfolio, wend_cell *cells);
