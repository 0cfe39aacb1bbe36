#ifndef WN_MODEL_QUERY_H
#define WN_MODEL_QUERY_H

#include "grid/map.h"
#include "wend/query.h"

struct wend_query {
    wend_question question;
    bool has_start;
    wend_cell start;
    wn_cells goals;
    int64_t max_breaks;
    int64_t moves; /* WEND_NONE if not set */
    wend_diagonal diagonal;
    int64_t break_cost;
    bool nearest;
    bool by_moves;
    uint32_t assumed; /* wend_assumption */
    bool no_route;
    wn_heap heap; /* unused in the copy that an answer holds */
};

#endif
