/* What a picture is of, and which of its features have been drawn, for the legend. */
#ifndef WN_WRITE_PICTURE_SUBJECT_H
#define WN_WRITE_PICTURE_SUBJECT_H

#include "write/picture/scene.h"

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

    /* Why the answer is no */
    uint64_t *reach; /* a bit for each cell, row by row, or NULL */
    bool chessboard;
    const wend_route *other_route; /* the nearest, or the shortest when that is too long */
    wend_answer *shortest;

    bool pale_walls; /* so that a thin route stands out among them */
    bool shown[WN_FEATURE_COUNT];
    bool marks_left_out;
    wn_heap heap;
} wn_subject;

/* Release the subject whether or not this succeeds. */
wend_status wn_subject_study(wn_subject *subject, const wend_allocator *allocator,
                             const wend_map *map, const wend_answer *answer, wend_error *error);
void wn_subject_release(wn_subject *subject);

/* The colour of a feature that fills cells. */
wn_colour wn_feature_colour(const wn_subject *subject, wn_feature feature);

#endif
