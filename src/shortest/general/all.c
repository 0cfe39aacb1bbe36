/* The rule `all`: the cells on some cheapest route, and on every one.
 *
 * The first are the cells of the graph of cheapest routes. The second all lie on any one route. A
 * state of that route is on every route if no way through the graph gets past it, which one sweep
 * finds for all of them. That settles each cell that has one state. A cell with several may be on
 * every route although none of its states is, as when one route has broken a wall before it and
 * another after. Such cells are left to avoidable.c. */
#include "shortest/general/cheapest_graph.h"
#include "shortest/general/general.h"

typedef struct finder {
    wn_run *run;
    const wend_map *map;
    wn_cheapest_graph graph;
    WN_LIST(uint32_t) route; /* its states, from the goal back */
    WN_LIST(uint32_t) stack;
    uint64_t *on_some; /* these three are planes */
    uint64_t *has_several;
    uint64_t *on_every;
} finder;

static int64_t place_of(const finder *f, uint32_t state) {
    return wn_place(f->map, f->graph.states.items[state].cell);
}

static bool mark_cells(finder *f) {
    size_t words = wn_plane_words(f->map);
    f->on_some = wn_take_zeroed(f->run, 3 * words, sizeof *f->on_some);
    if (!f->on_some) return false;
    f->has_several = f->on_some + words;
    f->on_every = f->has_several + words;
    uint32_t end = WN_NO_NUMBER;
    for (uint32_t state = 0; state < f->graph.states.count; state++) {
        if (!wn_spend(f->run, 2)) return false;
        int64_t place = place_of(f, state);
        wn_set_bit(wn_bit(f->on_some, place) ? f->has_several : f->on_some, place);
        if (end == WN_NO_NUMBER && f->graph.states.items[state].is_at_goal) end = state;
    }
    WN_ASSERT(end != WN_NO_NUMBER);
    for (; end != WN_NO_NUMBER; end = f->graph.states.items[end].before)
        if (!wn_spend(f->run, 4) || !WN_APPEND(f->run, &f->route, end)) return false;
    return true;
}

/* In `rank`, a state of the route has 1 plus its moves from the goal. */
enum { UNSEEN = 0 };
#define SEEN UINT32_MAX

/* Lowers `*lowest` to the rank of a state of the route, or stacks one that is off it. */
static bool meet(finder *f, uint32_t *rank, uint32_t state, uint32_t *lowest) {
    if (rank[state] != UNSEEN) {
        if (rank[state] < *lowest) *lowest = rank[state];
        return true;
    }
    rank[state] = SEEN;
    return WN_APPEND(f->run, &f->stack, state);
}

/* Follows the route from its start, and from each of its states every way that leaves it, until
 * that comes back. `lowest` is the furthest point of return so far, or 0 for a goal. */
static bool mark_dominators(finder *f) {
    uint32_t *rank = wn_take_zeroed(f->run, f->graph.states.count, sizeof *rank), lowest = SEEN;
    if (!rank) return false;
    for (uint32_t i = 0; i < f->route.count; i++) rank[f->route.items[i]] = i + 1;
    for (uint32_t state = 0; state < f->graph.start_count; state++)
        if (!meet(f, rank, state, &lowest)) return false;
    for (uint32_t at = (uint32_t)f->route.count; at > 0; at--) {
        while (f->stack.count) {
            const wn_graph_state *state = &f->graph.states.items[f->stack.items[--f->stack.count]];
            if (state->is_at_goal) lowest = 0;
            for (uint32_t move = state->first_move; move < state->end_move; move++)
                if (!wn_spend(f->run, 2) || !meet(f, rank, f->graph.moves.items[move], &lowest))
                    return false;
        }
        if (lowest == at) wn_set_bit(f->on_every, place_of(f, f->route.items[at - 1]));
        if (!WN_APPEND(f->run, &f->stack, f->route.items[at - 1])) return false;
    }
    wn_release(f->run, rank);
    return true;
}

static bool settle_doubts(const wn_task *task, finder *f) {
    wn_state_set doubts = {0};
    for (size_t i = 0; i < f->route.count; i++) {
        int64_t place = place_of(f, f->route.items[i]);
        wn_state key = wn_place_key(place);
        if (!wn_spend(f->run, 4) || !wn_states_reserve(f->run, &doubts, 1)) return false;
        if (wn_bit(f->has_several, place) && !wn_bit(f->on_every, place))
            wn_states_add(&doubts, &key);
    }
    return wn_mark_unavoidable(task, &f->graph, &doubts, f->on_every);
}

static bool list_cells(const wn_task *task, const uint64_t *plane, wn_cells *cells) {
    for (int64_t word = 0; word < task->map->rows * task->map->stride; word++) {
        if (!wn_spend(task->run, 1 + 4 * (uint64_t)wn_popcount(plane[word]))) return false;
        for (uint64_t rest = plane[word]; rest; rest &= rest - 1) {
            if (!WN_RESERVE_IN(task->run, &task->answer->heap, cells, 1)) return false;
            cells->items[cells->count++] = wn_cell_at(task->map, word * 64 + wn_lowest_bit(rest));
        }
    }
    return true;
}

bool wn_general_all(const wn_task *task) {
    finder f = {task->run, task->map, .on_some = NULL};
    wn_cells on_some = {0}, on_every = {0};
    if (!wn_cheapest_graph_make(&f.graph, task) || !mark_cells(&f) || !mark_dominators(&f) ||
        !settle_doubts(task, &f) || !list_cells(task, f.on_some, &on_some) ||
        !list_cells(task, f.on_every, &on_every))
        return false;
    task->answer->on_some = on_some;
    task->answer->on_every = on_every;
    return true;
}
