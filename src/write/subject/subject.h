/* What a picture is of, and which of its features have been drawn, for the legend. The text picture
 * and the drawn ones both start from this, so they show the same.
 *
 * The answer may have been read from JSON, and may then be about any map. */
#pragma once

#include "base/run.h"
#include "query/query.h"
#include "wend/answer.h"
#include "write/subject/bands.h"

enum {
    WN_TERRAIN_BANDS = 5,
    WN_FEW_HEAT_VALUES = 6 /* so many get a band each, and an entry each in the legend */
};

/* In the order of a drawn legend. */
typedef enum wn_feature {
    WN_FEATURE_NONE,

    /* Marks and lines */
    WN_FEATURE_START,
    WN_FEATURE_GOAL, /* or a target of `toward` */
    WN_FEATURE_CHECKPOINT,
    WN_FEATURE_WAYPOINT,
    WN_FEATURE_STRAIGHT_LINE, /* between waypoints */
    WN_FEATURE_ROUTE,
    WN_FEATURE_SHADED_ROUTE,
    WN_FEATURE_OTHER_ROUTE,
    WN_FEATURE_REPEATED, /* a cell that the route enters more than once */
    WN_FEATURE_JUMP,
    WN_FEATURE_LANDING,
    WN_FEATURE_NEAREST_CELL,
    WN_FEATURE_BROKEN,
    WN_FEATURE_BEST_WALL,
    WN_FEATURE_KEY,
    WN_FEATURE_DOOR,
    WN_FEATURE_LINK,
    WN_FEATURE_ONE_WAY,
    WN_FEATURE_FOOTPRINT,
    WN_FEATURE_THIN_WALL,

    /* The ground, of which each cell has one: first floors, then obstacles */
    WN_FEATURE_ON_EVERY,
    WN_FEATURE_ON_SOME,
    WN_FEATURE_WALL_ON_SOME,
    WN_FEATURE_COVERED,   /* by a large unit on its way */
    WN_FEATURE_DIFFERING, /* the answer's two routes pass it in different ways */
    WN_FEATURE_HEAT,      /* has a distance, or is a wall that helps */
    WN_FEATURE_IN_REACH,
    WN_FEATURE_EVEN,
    WN_FEATURE_ODD,
    WN_FEATURE_OPEN,
    WN_FEATURE_TERRAIN, /* one for each band */
    WN_FEATURE_CLEARANCE = WN_FEATURE_TERRAIN + WN_TERRAIN_BANDS,
    WN_FEATURE_WALL_IN_REACH,
    WN_FEATURE_WALL,
    WN_FEATURE_SOLID,
    WN_FEATURE_COUNT
} wn_feature;

/* What the values of a heat map are. */
typedef enum wn_heat_kind {
    WN_HEAT_NONE,
    WN_HEAT_FROM_START,
    WN_HEAT_TO_TARGET,
    WN_HEAT_SAVING,   /* of a wall */
    WN_HEAT_WALL_COST /* of the route through it, where there is none without a break */
} wn_heat_kind;

typedef struct wn_cell_span {
    const wend_cell *cells;
    size_t count;
} wn_cell_span;

/* A key and its door, in that order. */
typedef struct wn_lock {
    char names[2][5]; /* their characters, or letters if the rule names them by their cells */
    bool is_on_map[2];
} wn_lock;

typedef struct wn_subject {
    const wend_map *map;
    const wend_answer *answer; /* may be NULL */
    const wend_query *query;   /* the answer's, or one of defaults */
    wn_cell_span starts, goals, via, waypoints;
    wend_cell chosen_ends[2]; /* of the route that was traced last */

    wn_features rules; /* empty if the map lacks a cell that they name */
    bool lacks_rules;
    wn_lock locks[WN_MOST_KEYS];

    /* Sets of cells, laid out as the map's planes are. Each is NULL if it has no use. */
    uint64_t *on_some, *on_every;
    uint64_t *differing;
    uint64_t *covered, *repeated; /* by the route that was traced last */
    uint64_t *broken_into;        /* by that route, if a link might pass a thin wall instead */

    wn_bands terrain;
    bool ones_are_open; /* no cell costs less than 1, and a cost of 1 is in no band */
    bool has_fractions; /* among its costs */
    wn_heat_kind heat_kind;
    wn_bands heat;

    const double *distances; /* row by row, or NULL */

    /* What shows why the answer is no */
    bool has_reach;         /* the answer knows which cells are within reach */
    bool chessboard;        /* open cells have its two colours */
    bool counts_from_start; /* the start is then the light one, and otherwise the top left is */
    const wend_route *other_route; /* the nearest, or the shortest when that is too long */

    bool pale_walls; /* so that a thin route stands out among them */
    bool shown[WN_FEATURE_COUNT];
    bool marks_left_out;
} wn_subject;

/* A heat map gets at most `shades` bands. What the answer puts off the map is left out of the sets
 * of cells, but not out of the lists. Check the run afterwards. */
void wn_subject_init(wn_subject *subject, wn_run *run, const wend_map *map,
                     const wend_answer *answer, int32_t shades);

/* False if the answer cannot be about this map. */
bool wn_answer_fits_map(const wn_subject *subject);

uint64_t *wn_empty_set(wn_run *run, const wend_map *map);

/* The set of those cells that are on the map, or NULL if the list is empty. */
uint64_t *wn_set_of(wn_run *run, const wend_map *map, const wend_cell *cells, size_t count);

/* The cells that do not have the same neighbours along both routes, whichever way each runs. */
uint64_t *wn_cells_differing(wn_run *run, const wend_map *map, const wend_route *first,
                             const wend_route *second);

/* Takes a free start or goal from the route, which may be NULL. Also sets `covered` and `repeated`.
 */
void wn_trace_route(wn_subject *subject, wn_run *run, const wend_route *route);

/* Whether a move of a route passes over cells: a long step, or a link. */
bool wn_is_jump(const wn_subject *subject, wend_cell from, wend_cell to);

/* What a heat map's values are: "Cost from the start". */
const char *wn_heat_title(const wn_subject *subject);

/* A wall that helps, best first, with its value in the heat map. One that is a cell leads from that
 * cell to itself. False past the last. */
bool wn_helpful_wall(const wn_subject *subject, size_t index, wend_thin_wall *wall, double *value);

WN_INLINE bool wn_is_thin(wend_thin_wall wall) { return !wn_same_cell(wall.from, wall.to); }

/* Whether a cell of a route's broken walls is one itself, and not only entered through a thin one.
 */
WN_INLINE bool wn_is_broken_cell(const wn_subject *subject, wend_cell cell) {
    return !subject->map->thin_wall_count || wend_map_kind(subject->map, cell) == WEND_WALL;
}

WN_INLINE bool wn_holds_cell(const wn_subject *subject, const uint64_t *set, wend_cell cell) {
    return set && wn_bit(set, wn_place(subject->map, cell));
}

/* INFINITY for a cell that has none. */
WN_INLINE double wn_distance_at(const wn_subject *subject, wend_cell cell) {
    if (!subject->distances) return INFINITY;
    double distance = subject->distances[(size_t)cell.row * subject->map->cols + cell.col];
    return wn_is_cost(distance) ? distance : INFINITY;
}

WN_INLINE bool wn_is_terrain(wn_feature feature) {
    return feature >= WN_FEATURE_TERRAIN && feature < WN_FEATURE_CLEARANCE;
}

/* The ground of a cell that is being drawn. It notes the cell's cost for the legend. A wall with a
 * distance is still a wall. */
WN_INLINE wn_feature wn_ground_at(wn_subject *subject, wend_cell cell) {
    const wend_map *map = subject->map;
    bool is_open = wn_is_open(map, cell);
    bool in_clearance = !is_open && wn_holds_cell(subject, map->open_before_clearance, cell);
    bool is_floor = is_open || in_clearance;
    if (!is_floor && !wn_is_wall(map, cell)) return WN_FEATURE_SOLID;
    if (wn_holds_cell(subject, subject->on_some, cell)) {
        if (wn_holds_cell(subject, subject->on_every, cell)) return WN_FEATURE_ON_EVERY;
        return is_floor ? WN_FEATURE_ON_SOME : WN_FEATURE_WALL_ON_SOME;
    }
    if (subject->has_reach && wend_answer_reaches(subject->answer, cell))
        return is_floor ? WN_FEATURE_IN_REACH : WN_FEATURE_WALL_IN_REACH;
    if (!is_floor) return WN_FEATURE_WALL;
    if (wn_distance_at(subject, cell) < INFINITY) return WN_FEATURE_HEAT;
    if (in_clearance) return WN_FEATURE_CLEARANCE;
    if (wn_holds_cell(subject, subject->covered, cell)) return WN_FEATURE_COVERED;
    if (wn_holds_cell(subject, subject->differing, cell)) return WN_FEATURE_DIFFERING;
    if (subject->chessboard) {
        wend_cell light = subject->counts_from_start ? subject->starts.cells[0] : (wend_cell){0, 0};
        return (cell.row ^ cell.col ^ light.row ^ light.col) & 1 ? WN_FEATURE_ODD : WN_FEATURE_EVEN;
    }
    if (!subject->terrain.count) return WN_FEATURE_OPEN;
    double cost = wn_real_cost(map, cell);
    if (cost == 1 && subject->ones_are_open) return WN_FEATURE_OPEN;
    return WN_FEATURE_TERRAIN + wn_band_note(&subject->terrain, cost);
}
