/* Which cells some route of the graph avoids, for 64 cells at a time with a bit for each.
 *
 * Each state gets the set of those cells that some route to it has not entered. Costs never fall
 * along a route, so a sweep need cover only the window of costs in which the 64 cells have states.
 * A route comes into that window having avoided them all, and once it is beyond, it meets none. */
#include "shortest/general/cheapest_graph.h"

/* What a sweep keeps of a state. These are by turn. */
typedef struct swept {
    uint64_t avoids;
    uint32_t cell;     /* its number among those in question, or WN_NO_NUMBER */
    uint32_t earliest; /* 1 plus the first turn with a move to it; 0 for a start */
    uint32_t furthest; /* the last turn that a move from this or an earlier one leads to */
} swept;

/* The turns from `first` to before `end`. */
typedef struct window {
    uint32_t first, end;
} window;

typedef struct sweeper {
    wn_run *run;
    const wn_cheapest_graph *graph;
    swept *turns;
    window *windows;
    WN_LIST(uint32_t) again;
} sweeper;

/* As a turn, the end of every route. */
#define BEYOND UINT32_MAX

static const wn_graph_state *state_of(const sweeper *s, uint32_t turn) {
    return &s->graph->states.items[s->graph->by_cost.items[turn]];
}

static uint32_t turn_after(const sweeper *s, uint32_t move) {
    return s->graph->states.items[s->graph->moves.items[move]].turn;
}

static bool prepare(sweeper *s, const wend_map *map, const wn_state_set *cells) {
    uint32_t count = (uint32_t)s->graph->states.count, furthest = 0;
    s->turns = wn_take(s->run, count, sizeof *s->turns);
    s->windows =
        wn_take_zeroed(s->run, wn_words_for((int64_t)cells->states.count), sizeof *s->windows);
    for (uint32_t turn = 0; turn < count && wn_spend(s->run, 12); turn++) {
        uint32_t cell =
            wn_states_number(cells, wn_place_key(wn_place(map, state_of(s, turn)->cell)));
        bool is_start = state_of(s, turn)->before == WN_NO_NUMBER;
        s->turns[turn] = (swept){.cell = cell, .earliest = is_start ? 0 : BEYOND};
        if (cell == WN_NO_NUMBER) continue;
        window *own = &s->windows[cell / 64];
        *own = (window){own->end ? own->first : turn, turn + 1};
    }
    for (uint32_t turn = 0; turn < count && wn_spend(s->run, 8); turn++) {
        const wn_graph_state *state = state_of(s, turn);
        for (uint32_t move = state->first_move; move < state->end_move; move++) {
            uint32_t to = turn_after(s, move);
            if (s->turns[to].earliest > turn + 1) s->turns[to].earliest = turn + 1;
            if (to > furthest) furthest = to;
        }
        s->turns[turn].furthest = furthest = state->is_at_goal ? BEYOND : furthest;
    }
    return !wn_stopped(s->run);
}

/* Takes in the states of equal cost at both ends, between which free moves go either way. */
static window widened(const sweeper *s, window w) {
    double least = state_of(s, w.first)->cost - s->graph->slack,
           most = state_of(s, w.end - 1)->cost + s->graph->slack;
    while (w.first > 0 && state_of(s, w.first - 1)->cost >= least && wn_spend(s->run, 1)) w.first--;
    while (w.end < s->graph->states.count && state_of(s, w.end)->cost <= most &&
           wn_spend(s->run, 1))
        w.end++;
    return w;
}

/* Returns whether the state can now avoid more than before. */
static bool spread(swept *state, uint32_t group, uint64_t avoided) {
    uint64_t own = state->cell / 64 == group ? UINT64_C(1) << state->cell % 64 : 0;
    uint64_t gained = avoided & ~state->avoids & ~own;
    state->avoids |= gained;
    return gained;
}

/* A state that gains after its turn, through a free move, gets another at once. */
static uint64_t sweep(sweeper *s, uint32_t group) {
    window w = widened(s, s->windows[group]);
    if (w.first > 0 && s->turns[w.first - 1].furthest >= w.end) return UINT64_MAX;
    for (uint32_t turn = w.first; turn < w.end && wn_spend(s->run, 1); turn++) {
        s->turns[turn].avoids = 0;
        if (s->turns[turn].earliest <= w.first) spread(&s->turns[turn], group, UINT64_MAX);
    }
    uint64_t avoided = 0;
    for (uint32_t next = w.first; (next < w.end || s->again.count) && wn_spend(s->run, 4);) {
        uint32_t turn = s->again.count ? s->again.items[--s->again.count] : next++;
        const wn_graph_state *state = state_of(s, turn);
        uint64_t avoids = s->turns[turn].avoids;
        if (state->is_at_goal) avoided |= avoids;
        for (uint32_t move = state->first_move; move < state->end_move; move++) {
            uint32_t to = turn_after(s, move);
            if (to >= w.end) avoided |= avoids;
            else if (to >= w.first && spread(&s->turns[to], group, avoids) && to < next)
                (void)WN_APPEND(s->run, &s->again, to);
        }
    }
    return avoided;
}

bool wn_mark_unavoidable(const wn_task *task, const wn_cheapest_graph *graph,
                         const wn_state_set *cells, uint64_t *plane) {
    sweeper s = {.run = task->run, .graph = graph};
    if (cells->states.count && !prepare(&s, task->map, cells)) return false;
    uint64_t avoided = 0;
    for (uint32_t cell = 0; cell < cells->states.count && !wn_stopped(s.run); cell++) {
        if (cell % 64 == 0) avoided = sweep(&s, cell / 64);
        if (!(avoided >> cell % 64 & 1))
            wn_set_bit(plane, (int64_t)cells->states.items[cell].code[0]);
    }
    return !wn_stopped(s.run);
}
