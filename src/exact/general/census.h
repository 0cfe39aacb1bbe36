/* Lists and counts the routes of a prepared task, with several engines in turns.
 *
 * No one engine suits every question. A search finds routes at once where they are many, and a
 * dynamic program does not care how well they are hidden. So each gets slices of work, and the
 * first to finish ends the census. */
#pragma once

#include "base/random.h"
#include "exact/general/general.h"

typedef struct wn_census wn_census;

/* It lies in the run's scratch memory, and borrows the task. */
wn_census *wn_census_open(const wn_prepared *prepared);

/* Each route once, in memory that does not grow with their number. A route lasts until the next
 * call. False after the last. */
bool wn_census_next(wn_census *census, wn_path *route);

/* In place of that: a uniform draw, of which so many are still wanted. False if there is no route.
 */
bool wn_census_draw(wn_census *census, wn_random *random, int64_t still_wanted, wn_path *route);

/* Counts into the task's answer, which has no verdict yet: `count`, and what the rules `by-moves`
 * and `at-most` add to it. */
bool wn_tally(const wn_prepared *prepared);
