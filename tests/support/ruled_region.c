#include "support/ruled_region.h"

#include "query/task.h"

static bool needs_an_engine(const ruled_case *c) {
    wend_kind goal = c->free_goal ? WEND_OPEN : wend_map_kind(c->map, c->goal);
    if (goal == WEND_SOLID || (goal == WEND_WALL && !c->breaks)) return false;
    if (!c->free_start && !c->free_goal && wn_same_cell(c->start, c->goal)) return false;
    for (int32_t i = 0; i < c->via_count; i++)
        if ((!c->free_start && i > 0 && wn_same_cell(c->via[i], c->start)) ||
            (!c->free_goal && i + 1 < c->via_count && wn_same_cell(c->via[i], c->goal)))
            return false;
    return true;
}

bool region_of_case(wn_run *run, const ruled_case *given, wn_region *region) {
    if (!needs_an_engine(given)) return false;
    wend_query *query = ruled_query(given, WEND_COUNT, NULL);
    wn_features features = {0};
    assert_ok(wn_find_features(query, given->map, &query->heap, &features, NULL));
    wn_task task = {.map = given->map, .query = query, .run = run, .features = &features};
    require(wn_region_of_task(&task, INT64_MAX, region) && wn_region_is_valid(region));
    wend_query_destroy(query);
    return region->count > 1;
}

typedef struct sieve {
    const wn_region *region;
    ruled_truth truth;
} sieve;

static void add_if_coloured(void *context, const wend_cell *cells, int32_t moves) {
    sieve *s = context;
    for (int end = WN_START; end <= WN_GOAL; end++) {
        wend_cell cell = cells[end == WN_START ? 0 : moves];
        if (wn_end_colour(s->region, end) == (cell.row + cell.col + 1) % 2) return;
    }
    add_to_truth(&s->truth, cells, moves);
}

ruled_truth truth_of_region(const ruled_case *given, const wn_region *region) {
    sieve s = {region, {.shortest = WEND_NONE, .longest = WEND_NONE}};
    walk_ruled_routes(given, add_if_coloured, &s);
    return s.truth;
}

bool subtask_of_region(wn_run *run, wn_random *random, wn_region *region, wn_subtask *task) {
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (wn_end_colour(region, end) == WEND_NONE &&
            !wn_region_colour_end(region, end, wn_random_below(random, 2)))
            return false;
    int32_t least = wn_end_colour(region, WN_START) == wn_end_colour(region, WN_GOAL) ? 2 : 1;
    int32_t most = region->count - 1 - ((region->count - 1 - least) & 1);
    if (most < least || (region->fills && most != region->count - 1)) return false;
    require(
        wn_subtask_open(task, run, region, (wn_path){NULL, region->fills ? most : least}, most));
    wn_set_add(&task->wanted, 0, most);
    return true;
}

uint64_t assert_ruled_path(const ruled_case *given, const wn_region *region, wn_path path) {
    wend_cell cells[RULED_CELLS];
    require(path.moves < region->count);
    wn_path_to_cells(region, path, cells);
    assert_ruled_route(given, cells, path.moves);
    return route_digest(cells, path.moves);
}
