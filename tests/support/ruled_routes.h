/* The oracle for routes that enter no cell twice, under every rule. It walks each route, and shares
 * no code with the engines. */
#pragma once

#include "support/test.h"

enum { RULED_SIDE = 24, RULED_CELLS = RULED_SIDE * RULED_SIDE, RULED_CHECKPOINTS = 40 };

/* A map with the rules of a question. The arrows and thin walls are on the map too. */
typedef struct ruled_case {
    wend_map *map;
    bool free_start, free_goal;
    wend_cell start, goal;
    int64_t breaks;
    bool fills;
    bool one_way;
    int32_t via_count;
    wend_cell via[RULED_CHECKPOINTS];
    char arrows[RULED_SIDE][RULED_SIDE];     /* one of ^ > v <, or 0 */
    bool east_walls[RULED_SIDE][RULED_SIDE]; /* the thin walls after a cell, and under it */
    bool south_walls[RULED_SIDE][RULED_SIDE];
} ruled_case;

/* The rules that a random case may draw. Each that is allowed is used about half of the time. */
enum {
    WITH_FREE_ENDS = 1,
    WITH_CHECKPOINTS = 2,
    WITH_ARROWS = 4,
    WITH_BREAKS = 8,
    WITH_THIN_WALLS = 16,
    WITH_FILL = 32,
    WITH_ALL_RULES = 63
};

/* A route may enter at most `most_cells` of its cells; 20 keep the oracle quick. Most cases are
 * built round a route, so that even those with many rules often have one. */
ruled_case random_ruled_case(wn_random *random, unsigned allowed, int32_t most_cells);

/* For a case that was filled in by hand: puts its arrows and thin walls on its map. */
void finish_ruled_case(ruled_case *given);

/* `moves` is NULL or a value of that rule. A case that fills has "all" unless it is given. */
wend_query *ruled_query(const ruled_case *given, wend_question question, const char *moves);

typedef void route_visitor(void *context, const wend_cell *cells, int32_t moves);
void walk_ruled_routes(const ruled_case *given, route_visitor *visit, void *context);

typedef struct ruled_truth {
    uint64_t by_moves[RULED_CELLS];
    uint64_t digests[RULED_CELLS]; /* the sum of route_digest over the routes of each length */
    uint64_t total;
    int32_t shortest, longest; /* WEND_NONE without a route */
} ruled_truth;

ruled_truth truth_of(const ruled_case *given);

/* The route_visitor that makes such a truth, which is its context. */
void add_to_truth(void *context, const wend_cell *cells, int32_t moves);

/* A hash. Two lists of routes are the same if their sums of it are. */
uint64_t route_digest(const wend_cell *cells, int32_t moves);

/* The breaks that it spends. It fails the test unless the route keeps every rule. */
int64_t assert_ruled_route(const ruled_case *given, const wend_cell *cells, int32_t moves);

/* Fails the test with the case printed. */
void fail_on_case(const ruled_case *given, const char *what, int64_t moves);
