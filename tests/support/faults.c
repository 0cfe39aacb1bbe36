#include "support/faults.h"

#include <string.h>

#include "query/solve/solver.h"

static bool refuses(faulty_memory *memory) { return memory->requests++ == memory->refuse; }

static void *allocate(void *context, size_t size, bool zeroed) {
    faulty_memory *memory = context;
    void *block = refuses(memory) ? NULL : calloc(1, size);
    if (!block) return NULL;
    memory->bytes_held += (int64_t)size;
    /* Junk, so that a read of memory that was never written shows. */
    return zeroed ? block : memset(block, 0xa5, size < 1 << 20 ? size : 1 << 20);
}

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    faulty_memory *memory = context;
    void *moved = refuses(memory) ? NULL : realloc(block, new_size);
    if (moved) memory->bytes_held += (int64_t)new_size - (int64_t)old_size;
    return moved;
}

static void release(void *context, void *block, size_t size) {
    ((faulty_memory *)context)->bytes_held -= (int64_t)size;
    free(block);
}

wend_allocator faulty_allocator(faulty_memory *memory) {
    return (wend_allocator){allocate, resize, release, memory};
}

bool write_into_room(void *context, const void *bytes, size_t size) {
    (void)bytes;
    int64_t *room = context;
    *room -= (int64_t)size;
    return *room >= 0;
}

/* Under a fault another method may finish first, so another of the best routes may come back. */
static void assert_equally_good(const wend_answer *answer, const wend_answer *expected) {
    assert_int_equal(wend_answer_verdict(answer), wend_answer_verdict(expected));
    if (answer->reason != WEND_REASON_EXHAUSTED) /* counting the breaks may have been given up */
        assert_int_equal(answer->breaks_needed, expected->breaks_needed);
    assert_int_equal(answer->walls.count, expected->walls.count);
    assert_int_equal(answer->on_some.count, expected->on_some.count);
    assert_int_equal(answer->on_every.count, expected->on_every.count);
    assert_int_equal(wend_field_reached(answer->field), wend_field_reached(expected->field));
    assert_int_equal(answer->at_most, expected->at_most);
    if (!wn_lists_routes(answer->query.question))
        assert_true(wend_route_cost(answer->route) == wend_route_cost(expected->route));
    assert_true(wend_route_cost(answer->nearest) == wend_route_cost(expected->nearest));
    assert_int_equal(answer->options.count, expected->options.count);
    assert_int_equal(answer->lengths.count, expected->lengths.count);
    assert_int_equal(answer->undecided.count, 0);
    assert_string_equal(answer->count ? answer->count : "", expected->count ? expected->count : "");
    assert_int_equal(answer->at_least, expected->at_least);
    if (answer->query.question == WEND_ROUTES)
        assert_int_equal(answer->routes.count, expected->routes.count);
    assert_int_equal(answer->by_moves_count, expected->by_moves_count);
    assert_int_equal(answer->waypoints.count > 0, expected->waypoints.count > 0);
    for (size_t i = 0; i < answer->options.count; i++)
        assert_true(answer->options.items[i]->cost == expected->options.items[i]->cost);
    for (size_t i = 0; i < answer->lengths.count; i++)
        assert_int_equal(answer->lengths.items[i], expected->lengths.items[i]);
    for (size_t i = 0; i < answer->by_moves_count; i++)
        assert_string_equal(answer->by_moves[i].count, expected->by_moves[i].count);
}

static void assert_same_route(const wend_route *route, const wend_route *expected) {
    assert_int_equal(wend_route_moves(route), wend_route_moves(expected));
    assert_int_equal(wend_route_breaks(route), wend_route_breaks(expected));
    if (route && expected && expected->cells)
        assert_memory_equal(route->cells, expected->cells,
                            (size_t)(route->moves + 1) * sizeof(wend_cell));
}

void assert_same_answer(const wend_answer *answer, const wend_answer *expected) {
    require(answer && expected);
    assert_equally_good(answer, expected);
    assert_int_equal(answer->reason, expected->reason);
    assert_same_route(answer->route, expected->route);
    assert_same_route(answer->nearest, expected->nearest);
    for (size_t i = 0; i < answer->options.count; i++)
        assert_same_route(answer->options.items[i], expected->options.items[i]);
}

static bool lists(wn_lengths lengths, int64_t moves) {
    for (size_t i = 0; i < lengths.count; i++)
        if (lengths.items[i] == moves) return true;
    return false;
}

static bool has_option(const wend_answer *answer, const wend_route *option) {
    for (size_t i = 0; i < answer->options.count; i++)
        if (answer->options.items[i]->cost == option->cost &&
            answer->options.items[i]->breaks == option->breaks)
            return true;
    return false;
}

/* An unknown may say less than the truth, but nothing else. */
static void assert_sound(const wend_answer *answer, const wend_answer *truth, wend_reason limit) {
    if (answer->verdict != WEND_UNKNOWN) {
        assert_equally_good(answer, truth);
        return;
    }
    assert_int_equal(answer->reason, limit);
    assert_null(answer->count);
    if (answer->at_most != WEND_NONE) assert_true(answer->at_most >= truth->at_most);
    if (answer->query.question == WEND_LONGEST)
        assert_true(wend_route_moves(answer->route) <= wend_route_moves(truth->route));
    for (size_t i = 0; i < answer->options.count; i++)
        assert_true(has_option(truth, answer->options.items[i]));
    for (size_t i = 0; i < answer->lengths.count; i++)
        assert_true(lists(truth->lengths, answer->lengths.items[i]));
    for (size_t i = 0; answer->lengths.count && i < truth->lengths.count; i++)
        assert_true(lists(answer->lengths, truth->lengths.items[i]) ||
                    lists(answer->undecided, truth->lengths.items[i]));
}

typedef enum fault { FAIL_ALLOCATION, FAIL_BELOW_LIMIT, CANCEL, LIMIT_MEMORY } fault;

/* The answer, and those that bind the query. Without them there is no unknown to give. */
static int64_t blocks_before_search(const wend_map *map, const wend_query *query) {
    wn_heap heap = wn_heap_make(NULL, NULL);
    faulty_memory memory = {.refuse = WEND_NONE};
    heap.allocator = faulty_allocator(&memory);
    assert_ok(wn_resolve(map, query, &heap, &(wn_resolved_query){0}, NULL));
    wn_heap_destroy(&heap);
    return memory.requests + 1;
}

static wend_poll_result count_down(void *context, const wend_progress *progress) {
    (void)progress;
    int64_t *polls_left = context;
    return (*polls_left)-- > 0 ? WEND_CONTINUE : WEND_STOP_CANCELLED;
}

/* Returns whether the fault struck. */
static bool try_fault(const wend_map *map, const wend_query *query, const wend_answer *truth,
                      fault kind, int64_t point) {
    faulty_memory memory = {.refuse = WEND_NONE};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_solver *solver = NULL;
    require(wend_solver_create(&allocator, &solver, NULL) == WEND_OK);
    int64_t polls_left = point;
    bool refuses_one = kind == FAIL_ALLOCATION || kind == FAIL_BELOW_LIMIT;
    if (refuses_one) memory.refuse = memory.requests + point;
    if (kind == FAIL_BELOW_LIMIT) wend_solver_set_memory_limit(solver, SIZE_MAX);
    if (kind == LIMIT_MEMORY) wend_solver_set_memory_limit(solver, (size_t)point);
    if (kind == CANCEL) {
        solver->run.work_per_poll = 1;
        wend_solver_set_poll(solver, count_down, &polls_left);
    }

    wend_answer *answer = NULL;
    wend_status status = wend_solve(solver, map, query, &answer, NULL);
    bool may_fail =
        kind == FAIL_ALLOCATION || (refuses_one && point < blocks_before_search(map, query));
    assert_true(status == WEND_OK || (status == WEND_ERROR_MEMORY && may_fail));
    if (answer)
        assert_sound(answer, truth,
                     kind == CANCEL ? WEND_REASON_CANCELLED : WEND_REASON_MEMORY_LIMIT);
    bool struck =
        refuses_one ? memory.requests > memory.refuse : wend_answer_verdict(answer) == WEND_UNKNOWN;
    wend_answer_destroy(answer);

    memory.refuse = WEND_NONE;
    solver->run.work_per_poll = WN_WORK_PER_POLL;
    wend_solver_set_poll(solver, NULL, NULL);
    wend_solver_set_memory_limit(solver, 0);
    assert_ok(wend_solve(solver, map, query, &answer, NULL));
    assert_same_answer(answer, truth);
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    assert_int_equal(memory.bytes_held, 0);
    return struck;
}

void assert_survives_faults(const wend_map *map, const wend_query *query) {
    wend_answer *truth = solve(map, query);
    require(wend_answer_verdict(truth) != WEND_UNKNOWN);
    int64_t thinning = test_rounds(40, 4000);
    for (fault kind = FAIL_ALLOCATION; kind <= CANCEL; kind++)
        for (int64_t point = 0; try_fault(map, query, truth, kind, point);)
            point += 1 + point / thinning;
    for (int64_t bytes = 1; try_fault(map, query, truth, LIMIT_MEMORY, bytes);)
        bytes += 256 + bytes / 4;
    wend_answer_destroy(truth);
}

bool check_meets_refusal(const wend_map *map, const wend_answer *answer, int64_t refuse,
                         wend_verdict verdict) {
    faulty_memory memory = {.refuse = refuse};
    wend_allocator allocator = faulty_allocator(&memory);
    wend_check *check = NULL;
    wend_status status = wend_check_answer(&allocator, map, answer, &check, NULL);
    assert_int_equal(status, memory.requests > refuse ? WEND_ERROR_MEMORY : WEND_OK);
    assert_int_equal(wend_check_verdict(check), check ? verdict : WEND_UNKNOWN);
    wend_check_destroy(check);
    assert_int_equal(memory.bytes_held, 0);
    return status != WEND_OK;
}
