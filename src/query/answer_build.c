/* Builds an answer. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "query/answer.h"

wend_answer *wn_answer_make(wn_heap heap, const wend_query *query) {
    wend_answer *answer = wn_heap_take(&heap, 1, sizeof *answer + wn_query_lists_size(query));
    if (!answer) {
        wn_heap_destroy(&heap);
        return NULL;
    }
    answer->query = *query;
    memset(&answer->verdict, 0, offsetof(wend_answer, heap) - offsetof(wend_answer, verdict));
    answer->breaks_needed = answer->at_most = WEND_NONE;
    answer->heap = heap;
    answer->reason_text[0] = '\0';
    wn_query_move_lists(&answer->query, answer + 1);
    answer->query.heap = (wn_heap){0};
    return answer;
}

void *wn_answer_take(wend_answer *answer, wn_run *run, size_t count, size_t size) {
    return wn_run_require(run, &answer->heap, wn_heap_take(&answer->heap, count, size));
}

char *wn_answer_count_text(wend_answer *answer, wn_run *run, int64_t count) {
    return wn_run_require(run, &answer->heap,
                          wn_heap_copy_text(&answer->heap, wn_say("%" PRId64, count).text));
}

/* The start of a route's block. Its cells follow. */
typedef struct route_header {
    wend_route route;
    wn_stored_route without_cells;
} route_header;

wend_route *wn_route_begin(wend_answer *answer, wn_run *run, int64_t moves) {
    WN_ASSERT(moves >= 0);
    const size_t header_cells = sizeof(route_header) / sizeof(wend_cell) + 1;
    void *block = wn_answer_take(answer, run, header_cells + (size_t)moves + 1, sizeof(wend_cell));
    if (!block) return NULL;
    wend_route *route = block;
    *route = (wend_route){.cells = (wend_cell *)block + header_cells, .moves = moves};
    return route;
}

/* Sums the length of each move, times what the cell entered costs if `terrain` is given. */
static double travel(const wend_route *route, const wend_map *terrain) {
    int64_t sums[2] = {0, 0}; /* straight, diagonal */
    for (int64_t i = 1; i <= route->moves; i++)
        sums[wn_manhattan(route->cells[i - 1], route->cells[i]) == 2] +=
            terrain ? wn_cost(terrain, route->cells[i]) : 1;
    return (double)sums[0] + (double)sums[1] * WN_SQRT_2;
}

void wn_route_measure(const wend_query *query, const wend_map *map, wend_route *route) {
    bool straight = query->diagonal == WEND_DIAGONAL_NEVER;
    double moves = (double)route->moves, resolution = map->scale[WEND_SCALE_RESOLUTION];
    route->cost = (straight && !map->costly_cells ? moves : travel(route, map)) +
                  (double)route->breaks * query->break_cost;
    route->metres = WEND_NONE;
    if (resolution > 0) route->metres = (straight ? moves : travel(route, NULL)) * resolution;
}

/* A route of straight moves that cost 1 each. */
static wend_route without_cells(const wend_answer *answer, const wend_map *map, int64_t moves,
                                const wn_stored_route *stored) {
    WN_ASSERT(answer->query.diagonal == WEND_DIAGONAL_NEVER && !map->costly_cells);
    double resolution = map->scale[WEND_SCALE_RESOLUTION];
    return (wend_route){.moves = moves,
                        .cost = (double)moves,
                        .metres = resolution > 0 ? (double)moves * resolution : WEND_NONE,
                        .stored = stored};
}

wend_route *wn_route_without_cells(wend_answer *answer, const wend_map *map, int64_t moves,
                                   wend_cell end) {
    answer->bare_end = (wn_stored_route){.start = answer->query.start, .end = end};
    answer->bare_route = without_cells(answer, map, moves, &answer->bare_end);
    return &answer->bare_route;
}

wend_route *wn_route_of_numbers(wend_answer *answer, wn_run *run, const wend_map *map,
                                int64_t moves, int64_t breaks, wend_cell end) {
    WN_ASSERT(!breaks || answer->query.break_cost == 0);
    route_header *header = wn_answer_take(answer, run, 1, sizeof *header);
    if (!header) return NULL;
    header->without_cells = (wn_stored_route){.start = answer->query.start, .end = end};
    header->route = without_cells(answer, map, moves, &header->without_cells);
    header->route.breaks = breaks;
    return &header->route;
}

bool wn_route_finish(wend_answer *answer, wn_run *run, const wend_map *map, wend_route *route) {
    return wn_route_finish_linked(answer, run, map, route, NULL);
}

bool wn_route_finish_linked(wend_answer *answer, wn_run *run, const wend_map *map,
                            wend_route *route, const uint64_t *linked) {
    wn_cells broken = {0};
    route->thin_walls = (wn_thin_walls){0};
    bool is_last_word = wn_stopped(run); /* the best so far, which is wanted whole */
    for (int64_t i = 1; answer->query.max_breaks > 0 && i <= route->moves; i++) {
        if (!wn_spend_on_route(run, i) && !is_last_word) return false;
        wend_thin_wall move = {route->cells[i - 1], route->cells[i]};
        bool is_thin = map->thin_wall_count && wend_map_has_thin_wall(map, move.from, move.to) &&
                       !(linked && wn_bit(linked, i));
        if (is_thin && !(WN_PUSH(&answer->heap, &route->thin_walls, move) &&
                         WN_PUSH(&answer->heap, &broken, move.to)))
            return wn_run_require(run, &answer->heap, NULL);
        if (WN_UNLIKELY(wn_is_wall(map, move.to)) && !WN_PUSH(&answer->heap, &broken, move.to))
            return wn_run_require(run, &answer->heap, NULL);
    }
    route->broken = broken.items;
    route->breaks = (int64_t)broken.count;
    wn_route_measure(&answer->query, map, route);
    return true;
}

void wn_route_release(wend_answer *answer, wend_route *route) {
    if (!route) return;
    WN_ASSERT(route != &answer->bare_route);
    wn_heap_release(&answer->heap, route->broken);
    wn_heap_release(&answer->heap, route->thin_walls.items);
    wn_heap_release(&answer->heap, route);
}

wend_route *wn_route_drop_unwanted(wend_answer *answer, wend_route *route) {
    if (!route || route->stored || !(answer->query.no_route || answer->query.length_only))
        return route;
    wn_stored_route ends = {.start = route->cells[0], .end = route->cells[route->moves]};
    wn_heap_release(&answer->heap, route->broken);
    wn_heap_release(&answer->heap, route->thin_walls.items);
    route_header *header = wn_heap_resize(&answer->heap, route, 1, sizeof *header);
    if (!header) header = (route_header *)route; /* a block that cannot shrink serves as it is */
    header->without_cells = ends;
    header->route.cells = header->route.broken = NULL;
    header->route.thin_walls = (wn_thin_walls){0};
    header->route.stored = &header->without_cells;
    return &header->route;
}

bool wn_answer_add_option(wend_answer *answer, wn_run *run, wend_route *route) {
    if (!route) return false;
    size_t count = answer->options.count;
    if (count && answer->options.items[count - 1]->breaks >= route->breaks) {
        wn_route_release(answer, route);
        return true;
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!WN_RESERVE_IN(run, &answer->heap, &answer->options, 1)) return false;
    answer->options.items[answer->options.count++] = wn_route_drop_unwanted(answer, route);
    return true;
}

void wn_answer_explain(wend_answer *answer, wend_reason reason, const char *format, ...) {
    answer->verdict = reason >= WEND_REASON_TIME_LIMIT ? WEND_UNKNOWN : WEND_NO;
    answer->reason = reason;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(answer->reason_text, sizeof answer->reason_text, format, arguments);
    va_end(arguments);
}

void wn_answer_forget_no(wend_answer *answer) {
    answer->verdict = WEND_UNKNOWN;
    answer->reason = WEND_REASON_NONE;
    answer->reason_text[0] = '\0';
    answer->breaks_needed = WEND_NONE;
}

void wn_answer_out_of_reach(wend_answer *answer, int64_t breaks_needed) {
    const char *goal = answer->query.goals.count > 1 ? "any goal" : "the goal";
    int64_t allowed = answer->query.question == WEND_WALLS ? 1 : answer->query.max_breaks;
    answer->breaks_needed = breaks_needed;
    if (breaks_needed == WEND_NONE)
        wn_answer_explain(answer, WEND_REASON_UNREACHABLE,
                          "solid cells bar the way to %s, however many walls are broken", goal);
    else if (allowed == 0)
        wn_answer_explain(answer, WEND_REASON_NEEDS_MORE_BREAKS,
                          "reaching %s takes at least %" PRId64 " break%s, and none is allowed",
                          goal, breaks_needed, wn_plural(breaks_needed));
    else
        wn_answer_explain(answer, WEND_REASON_NEEDS_MORE_BREAKS,
                          "reaching %s takes at least %" PRId64 " breaks, and only %" PRId64
                          " %s allowed",
                          goal, breaks_needed, allowed, allowed == 1 ? "is" : "are");
}
