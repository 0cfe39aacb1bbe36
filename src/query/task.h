/* What the solver hands to an engine. The query has been checked against the map: its cells are on
 * it, the start is open, no goal is listed twice, and the question supports its rules.
 *
 * An engine that finishes sets the verdict. One that is stopped leaves it unknown, with whatever it
 * has proved in the other fields, and the solver adds the reason. */
#pragma once

#include "query/answer.h"

/* Memory that an engine keeps in the solver from one query to the next. The next query may be on
 * another map, and the solver drops it all after a run that was stopped. */
typedef struct wn_keep {
    wn_heap heap;
    void *weighted;
    void *octile;
} wn_keep;

typedef struct wn_task {
    const wend_map *map;
    const wend_query *query;
    wend_answer *answer;
    wn_run *run;
    wn_keep *keep;
} wn_task;
