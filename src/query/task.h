/* What the solver hands to an engine. The query has been checked against the map: its cells are on
 * it, each start is open or within the clearance, no end is listed twice, and the question supports
 * its rules.
 *
 * An engine that finishes sets the verdict. One that is stopped leaves it unknown, with whatever it
 * has proved in the other fields, and the solver adds the reason. */
#pragma once

#include "query/answer.h"

/* Memory that an engine keeps in the solver from one query to the next. The next query may be on
 * another map, and the solver drops it all after a run that was stopped. */
typedef struct wn_keep {
    wn_heap heap;
    void *derived;
    void *weighted;
    void *octile;
    void *dial;
    void *rays;
    void *general[2];
} wn_keep;

typedef struct wn_task {
    const wend_map *map;
    const wend_query *query;
    wend_answer *answer; /* NULL under wend_solve_field */
    wn_run *run;
    wn_keep *keep;
    const wn_features *features; /* of the query on this map; may be NULL if it has none */
} wn_task;
