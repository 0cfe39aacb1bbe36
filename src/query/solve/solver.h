#pragma once

#include "query/task.h"

struct wend_solver {
    wn_run run;
    wn_keep keep;
    wn_meter meter;
    wn_heap heap; /* holds this struct */
};

/* Binds a query to a map, and refuses it if no engine can answer it there. */
wend_status wn_resolve(const wend_map *map, const wend_query *query, wn_heap *heap,
                       wn_bound_query *resolved, wend_error *error);
