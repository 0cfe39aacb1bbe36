/* The names in pasted code or JSON, and the ends that they claim, as in "start = (0, 0)". */
#ifndef WN_READ_TEXT_CLAIMS_H
#define WN_READ_TEXT_CLAIMS_H

#include "read/reader.h"

/* What the names of one statement say about its value. All zeros is no name. */
typedef struct wn_naming {
    char name[40]; /* the last that means a grid or an end, or else the last */
    int64_t line;
    int words;
    unsigned ends;     /* WEND_ASSUMED_FROM for a name such as "start", and _TO for "goal" */
    bool is_grid;      /* as "maze" is */
    bool is_obstacles; /* as "walls" is */
    bool is_axis;      /* as "start_x" is */
    bool is_key;       /* in quotes */
} wn_naming;

void wn_naming_add(wn_naming *label, const char *name, bool is_key, int64_t line);

typedef struct wn_claim {
    char name[40]; /* empty if there is no claim */
    bool is_pair;  /* of whole numbers, and the only one under such a name */
    wend_cell pair;
    int64_t depth;
} wn_claim;

/* All zeros is none. */
typedef struct wn_claims {
    wn_claim ends[2];
    int64_t grid_depth;
    bool counts_from_one; /* the language may count rows from 1, as MATLAB does */
    int64_t values;       /* how many were looked at, the grid included */
} wn_claims;

/* Looks at the value that is next in the stream, and takes nothing. */
void wn_claim_end(wn_claims *claims, const wn_naming *label, int64_t depth, wn_stream *stream);

/* Marks each claimed end that is certain, and has the map ask for any other. */
wend_status wn_apply_claims(const wn_claims *claims, wend_reader *reader, wend_map *map);

#endif
