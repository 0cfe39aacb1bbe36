/* Follows a route cell by cell, and measures it. */
#include "check/check.h"

static bool reject_move(wn_checker *checker, wend_fault fault, const wend_cell *cells, size_t move,
                        const char *what) {
    return wn_reject(
        checker, fault, "move %zu of %s, from " WN_CELL_FORMAT " to " WN_CELL_FORMAT ", %s", move,
        checker->subject, WN_CELL_PARTS(cells[move - 1]), WN_CELL_PARTS(cells[move]), what);
}

/* For a move that the rules do not offer. */
static bool explain_move(wn_checker *checker, wend_fault fault, const wend_cell *cells,
                         size_t move) {
    static const char *const causes[] = {[WEND_FAULT_JUMP] = "is a jump",
                                         [WEND_FAULT_DIAGONAL] = "cuts a corner",
                                         [WEND_FAULT_SOLID] = "enters a solid cell",
                                         [WEND_FAULT_LOCKED] = "enters a door without its key",
                                         [WEND_FAULT_ONE_WAY] = "does not follow the arrow",
                                         [WEND_FAULT_NO_ROOM] = "leaves no room for the unit"};
    wend_cell from = cells[move - 1], to = cells[move];
    if (!wend_map_contains(checker->map, to))
        return reject_move(checker, WEND_FAULT_OFF_MAP, cells, move, "leaves the map");
    if (wn_same_cell(from, to))
        return reject_move(checker, WEND_FAULT_REPEAT, cells, move, "stays in its cell");
    if (fault == WEND_FAULT_JUMP && checker->features->steps.count)
        return reject_move(checker, fault, cells, move, "is in no set of steps");
    if (fault == WEND_FAULT_JUMP && wn_abs(to.row - from.row) == 1 &&
        wn_abs(to.col - from.col) == 1)
        return reject_move(checker, WEND_FAULT_DIAGONAL, cells, move, "is diagonal");
    return reject_move(checker, fault, cells, move, causes[fault]);
}

/* Makes each move in the first way that breaks least. `*has_choice` says whether there ever was
 * another. */
static bool check_moves(wn_checker *checker, const wend_cell *cells, size_t count, wn_walk *walk,
                        bool *has_choice) {
    wn_walks ways = {0};
    *walk = wn_walk_begin(&checker->ground, cells[0], false);
    for (size_t move = 1; move < count; move++) {
        wend_fault fault = wn_walk_extend(&checker->ground, walk, false, &cells[move], &ways);
        if (wn_stopped(&checker->run)) return false;
        if (!ways.count) return explain_move(checker, fault, cells, move);
        *has_choice |= ways.count > 1;
        *walk = ways.items[0];
        for (size_t i = 1; i < ways.count; i++)
            if (ways.items[i].breaks < walk->breaks) *walk = ways.items[i];
    }
    wn_release(&checker->run, ways.items);
    return true;
}

static bool may_repeat(const wn_checker *checker) {
    const wend_query *query = checker->query;
    return query->keys.count || (query->via.count && wn_asks_cheapest(query->question)) ||
           wn_minds_turns(query) || checker->features->limited_sets;
}

/* Marks cells within the route's own box, so that a short route on a huge map costs little. */
static bool check_no_repeat(wn_checker *checker, const wend_cell *cells, size_t count) {
    wn_bounding_box box = wn_box_around(cells, count);
    int64_t width = box.most.col - box.least.col + 1;
    size_t words = wn_words_for((box.most.row - box.least.row + 1) * width);
    uint64_t *seen = wn_take_zeroed(&checker->run, words, sizeof *seen);
    if (!seen) return false;
    for (size_t i = 0; i < count; i++) {
        int64_t place = (cells[i].row - box.least.row) * width + cells[i].col - box.least.col;
        if (wn_bit(seen, place))
            return reject_move(checker, WEND_FAULT_REPEAT, cells, i, "enters that cell again");
        wn_set_bit(seen, place);
    }
    wn_release(&checker->run, seen);
    return true;
}

bool wn_check_breaks(wn_checker *checker, int64_t breaks) {
    int64_t allowed = checker->query->max_breaks;
    if (breaks <= allowed) return true;
    return wn_reject(checker, WEND_FAULT_TOO_MANY_BREAKS,
                     "%s breaks %" PRId64 " wall%s, and may break %" PRId64, checker->subject,
                     breaks, wn_plural(breaks), allowed);
}

/* For a route that enters no cell twice and breaks no wall. */
static bool check_fill(wn_checker *checker, int64_t moves) {
    int64_t left_out = wend_map_count(checker->map, WEND_OPEN) - (moves + 1);
    return !left_out ||
           wn_reject(checker, WEND_FAULT_WRONG_LENGTH, "%s leaves out %" PRId64 " open cell%s",
                     checker->subject, left_out, wn_plural(left_out));
}

static bool check_length(wn_checker *checker, int64_t moves) {
    const wend_query *query = checker->query;
    if (query->moves == WN_MOVES_ALL) return check_fill(checker, moves);
    bool fits = query->moves == WN_MOVES_RANGE
                    ? moves >= query->least_moves && moves <= query->most_moves
                    : query->moves < 0 || moves == query->moves;
    return fits || wn_reject(checker, WEND_FAULT_WRONG_LENGTH,
                             "%s has %" PRId64 " move%s, not the %s asked for", checker->subject,
                             moves, wn_plural(moves), wn_query_spell(query, WN_RULE_moves).text);
}

typedef struct assignment {
    wn_walk *best; /* has the route's moves from the first */
    bool is_found;
} assignment;

static wn_walk_fate keep_best(void *context, const wn_walk *walk) {
    assignment *a = context;
    if (a->is_found && !wn_is_clearly_no_more(walk->cost, a->best->cost)) return WN_WALK_STOP;
    if (walk->moves < a->best->moves) return WN_WALK_ON;
    if (!a->is_found || walk->breaks < a->best->breaks ||
        (walk->breaks == a->best->breaks && walk->turns < a->best->turns))
        *a->best = *walk;
    a->is_found = true;
    return WN_WALK_DROP;
}

/* The cells do not say which step or link made a move, so this gives the route the best that the
 * budgets allow. The keys and checkpoints are the same for all. So are the breaks, unless a link
 * passes a thin wall; then it takes no more than the answer states. */
static bool check_uses(wn_checker *checker, const wend_cell *cells, bool has_choice,
                       wn_walk *walk) {
    assignment a = {walk, false};
    wn_walk_search search = wn_check_search(checker, keep_best, &a);
    search.sources = search.along = cells;
    search.source_count = 1;
    search.minds_ties = checker->query->fewest_turns || checker->map->thin_wall_count;
    if (checker->stated_breaks >= walk->breaks)
        search.max_breaks = wn_min(search.max_breaks, checker->stated_breaks);
    if (!has_choice) a.is_found = !wn_budgets_exceeded(&search, walk, NULL);
    else if (!wn_search_walks(&search)) return false;
    return a.is_found ||
           wn_reject(checker, WEND_FAULT_TOO_MANY_USES,
                     "%s takes more steps from a set than its uses allow", checker->subject);
}

bool wn_check_cells(wn_checker *checker, const wend_cell *cells, size_t count, bool is_whole,
                    wn_walk *walk) {
    if (count == 0)
        return wn_reject(checker, WEND_FAULT_EMPTY, "%s has no cells", checker->subject);
    bool has_choice = false;
    if (!wn_check_start(checker, cells[0]) ||
        !check_moves(checker, cells, count, walk, &has_choice) ||
        !(may_repeat(checker) || check_no_repeat(checker, cells, count)) ||
        !wn_check_end(checker, walk, is_whole) || !wn_check_breaks(checker, walk->breaks) ||
        !check_length(checker, walk->moves) || !check_uses(checker, cells, has_choice, walk))
        return false;
    if (!isfinite(walk->cost)) wn_run_stop(&checker->run, WN_STOP_OVERFLOW);
    checker->result->moves = walk->moves;
    checker->result->breaks = walk->breaks;
    checker->result->cost = walk->cost;
    return !wn_stopped(&checker->run);
}

wend_status wend_check_route(const wend_allocator *allocator, const wend_map *map,
                             const wend_query *query, const wend_cell *cells, size_t count,
                             wend_check **check, wend_error *error) {
    if (check) *check = NULL;
    if (!map || !query || (!cells && count) || !check) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    if (query->steps.count || (query->moves == WN_MOVES_ALL && query->max_breaks))
        WN_TRY(wend_query_validate(query, error));
    wn_bound_query bound = {0};
    wn_heap heap = wn_heap_make(allocator, NULL);
    wend_status status = wn_query_bind(query, map, &heap, &bound, error);
    wn_checker checker;
    if (status == WEND_OK)
        status = wn_checker_begin(&checker, allocator, map, &bound.query, &bound.features, error);
    if (status == WEND_OK) {
        wn_walk walk;
        if (wn_check_ends(&checker) && wn_check_cells(&checker, cells, count, true, &walk))
            wn_conclude(&checker, WEND_YES, "the route is legal");
        status = wn_checker_end(&checker, WEND_OK, check, error);
    }
    wn_heap_destroy(&heap);
    return status;
}
