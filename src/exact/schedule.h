/* Shares out the work among the engines, in rounds.
 *
 * In a round, each part that still wants something gives each of its engines a slice of work. The
 * slices double up to a ceiling, and an engine that overruns one sits out until the others have
 * caught up, so none can starve the rest. Engines see only what was known when the round began, and
 * are heard in a fixed order: threads change how soon a round ends, and never what it finds. */
#ifndef WN_EXACT_SCHEDULE_H
#define WN_EXACT_SCHEDULE_H

#include "exact/part.h"

typedef struct wn_schedule wn_schedule;

/* It borrows the parts. NULL and false mean that the run has stopped. */
wn_schedule *wn_schedule_open(wn_run *run, wn_part *parts, int32_t count);
bool wn_schedule_round(wn_schedule *schedule);

/* Gives back the engines' memory, to make room for the answer. NULL is fine. */
void wn_schedule_close(wn_schedule *schedule);

#endif
