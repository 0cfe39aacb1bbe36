/* What a picture is of, and which of its features have been drawn, for the legend. */
#pragma once

#include "write/layout/scene.h"

enum { WN_TERRAIN_BANDS = 5 };

/* In the legend's order. */
typedef enum wn_feature {
    WN_FEATURE_START,
    WN_FEATURE_GOAL,
    WN_FEATURE_ROUTE,
    WN_FEATURE_SHADED_ROUTE,
    WN_FEATURE_OTHER_ROUTE,
    WN_FEATURE_NEAREST_CELL,
    WN_FEATURE_BROKEN,
    WN_FEATURE_IN_REACH,
    WN_FEATURE_WALL_IN_REACH,
    WN_FEATURE_EVEN,
    WN_FEATURE_ODD,
    WN_FEATURE_OPEN,
    WN_FEATURE_TERRAIN, /* one for each band */
    WN_FEATURE_WALL = WN_FEATURE_TERRAIN + WN_TERRAIN_BANDS,
    WN_FEATURE_SOLID,
    WN_FEATURE_COUNT
} wn_feature;

/* The costs above 1 that the map has, in a few bands of one colour each. */
typedef struct wn_terrain {
    int32_t bands;
    uint8_t band_of[WEND_MAX_COST + 1];
    int32_t least[WN_TERRAIN_BANDS], most[WN_TERRAIN_BANDS];
} wn_terrain;

typedef struct wn_subject {
    const wend_map *map;
    const wend_answer *answer; /* may be NULL */
    const wend_cell *start;    /* may be NULL */
    const wend_cell *goals;
    size_t goal_count;
    wn_terrain terrain;

    /* What shows why the answer is no */
    bool has_reach;  /* the answer knows which cells are within reach */
    bool chessboard; /* cells are coloured by the parity of their distance from the start */
    const wend_route *other_route; /* the nearest, or the shortest when that is too long */

    bool pale_walls; /* so that a thin route stands out among them */
    bool shown[WN_FEATURE_COUNT];
    bool marks_left_out;
} wn_subject;

/* Returns false if the answer cannot be about this map. */
bool wn_subject_init(wn_subject *subject, wn_run *run, const wend_map *map,
                     const wend_answer *answer);

/* The colour of a feature that fills cells. */
wn_colour wn_feature_colour(const wn_subject *subject, wn_feature feature);
