/* The members of an answer that may have an entry for each cell of a map: "distances", "next" and
 * "walls". They are too large for a tree, and are taken from the parser a value at a time. */
#pragma once

#include "read/answer/document.h"

#define WN_TABLE_KEYS "distances|next|walls"

/* A list of rows, as far as it has been read. */
typedef struct wn_rows_read {
    int64_t rows;
    int64_t cols; /* of the first */
} wn_rows_read;

/* Of one or two cells. */
typedef struct wn_coordinates {
    int32_t numbers[4];
    int count;
} wn_coordinates;

/* Begin with all zeros but for the first two. */
typedef struct wn_answer_tables {
    const wn_document *document;
    wend_answer *answer;
    WN_LIST(double) costs;
    WN_LIST(uint32_t) steps; /* UINT32_MAX for null */
    wn_rows_read cost_rows;
    wn_rows_read step_rows;
    wn_coordinates wall; /* these two members of the last wall */
    wn_coordinates between;
} wn_answer_tables;

/* A wn_json_event_fn, whose context is a wn_answer_tables. */
wend_status wn_take_table_event(void *context, const wn_json_event *event);

/* Checks the tables once the document is parsed, and gives the answer its field if it has one. The
 * two totals are as the document has them, or WEND_NONE. */
wend_status wn_finish_tables(wn_answer_tables *tables, int64_t reached, double farthest);
