#ifndef WN_QUERY_SOLVE_SOLVER_H
#define WN_QUERY_SOLVE_SOLVER_H

#include "query/task.h"

struct wend_solver {
    wn_run run;
    wn_keep keep;
    wn_meter meter;
    wn_heap heap; /* holds this struct */
};

#endif
