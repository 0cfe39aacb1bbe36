/* The plain solver of bombs: a breadth-first search over cells and the bombs that were used to get
 * there. It goes on from a cell only if no earlier arrival there had as many bombs left.
 *
 * Walking is no guess, but a bomb is. It counts each that it uses where the goal might still be
 * reached in time, if no more walls were in the way. The solution's own bombs are not counted. */
#include <string.h>

#include "puzzle/plain/plain.h"

/* The search also notes arrivals at a wall with one bomb too many, and goes no further from them:
 * they would be routes if that wall were open. */
enum { BOMB_COUNTS = WN_MOST_BOMBS + 2, WORK_PER_ARRIVAL = 6 };

typedef struct arrival {
    int16_t place, bombs;
} arrival;

typedef struct search {
    uint8_t routes[WN_MOST_PLACES][BOMB_COUNTS]; /* 0, 1, or 2 for several */
    int16_t moves[WN_MOST_PLACES][BOMB_COUNTS];  /* where there are any */
    arrival arrivals[WN_MOST_LEVEL_CELLS * BOMB_COUNTS];
    int count;
} search;

struct wn_bomb_solver {
    wn_run *run;
    search from_start, from_goal;
};

wn_bomb_solver *wn_bomb_solver_create(wn_run *run) {
    wn_bomb_solver *solver = wn_take(run, 1, sizeof *solver);
    if (solver) solver->run = run;
    return solver;
}

static void go_on(search *s, const wn_draft *draft, const uint8_t *fewest_bombs, arrival from) {
    for (int side = 0; side < 4; side++) {
        int place = from.place + wn_draft_step(draft, side);
        int bombs = from.bombs + wn_draft_is_wall(draft, place);
        if (bombs >= fewest_bombs[place]) continue;
        if (s->routes[place][bombs]) {
            s->routes[place][bombs] = 2;
            continue;
        }
        s->routes[place][bombs] = s->routes[from.place][from.bombs];
        s->moves[place][bombs] = (int16_t)(s->moves[from.place][from.bombs] + 1);
        s->arrivals[s->count++] = (arrival){(int16_t)place, (int16_t)bombs};
    }
}

/* Ends with the moves that first reach `target`. False if the run has stopped. */
static bool spread(wn_run *run, search *s, const wn_draft *draft, int source, int target) {
    uint8_t fewest_bombs[WN_MOST_PLACES]; /* of the arrivals with fewer moves; 0 off the board */
    int places = wn_draft_places(draft);
    for (int place = 0; place < places; place++)
        fewest_bombs[place] = draft->tiles[place] == WN_DRAFT_OUTSIDE ? 0 : BOMB_COUNTS;
    memset(s->routes, 0, (size_t)places * sizeof *s->routes);
    s->routes[source][0] = 1;
    s->moves[source][0] = 0;
    s->arrivals[0] = (arrival){(int16_t)source, 0};
    s->count = 1;
    for (int next = 0; next < s->count;) {
        const int end = s->count;
        for (const arrival *each = s->arrivals + next; each < s->arrivals + end; each++)
            if (each->bombs < fewest_bombs[each->place])
                fewest_bombs[each->place] = (uint8_t)each->bombs;
        if (fewest_bombs[target] != BOMB_COUNTS) break;
        for (; next < end; next++)
            if (s->arrivals[next].bombs <= draft->bombs)
                go_on(s, draft, fewest_bombs, s->arrivals[next]);
    }
    return wn_spend(run, (uint64_t)places + (uint64_t)WORK_PER_ARRIVAL * s->count);
}

static void trace_route(const search *s, wn_draft *draft, int bombs) {
    int place = draft->goal;
    draft->moves = s->moves[place][bombs];
    for (int moves = draft->moves; moves > 0; moves--) {
        draft->route[moves] = (int16_t)place;
        bombs -= wn_draft_is_wall(draft, place);
        for (int side = 0; side < 4; side++) {
            int before = draft->route[moves] + wn_draft_step(draft, side);
            if (s->routes[before][bombs] && s->moves[before][bombs] == moves - 1) place = before;
        }
    }
    draft->route[0] = (int16_t)place;
}

static int count_hopeful_bombs(const search *s, const wn_draft *draft) {
    int count = 0;
    for (const arrival *each = s->arrivals; each < s->arrivals + s->count; each++)
        count += wn_draft_is_wall(draft, each->place) && each->bombs <= draft->bombs &&
                 s->moves[each->place][each->bombs] +
                         wn_draft_distance(draft, each->place, draft->goal) <=
                     draft->moves;
    return count;
}

wn_solutions wn_solve_bombs(wn_bomb_solver *solver, wn_draft *draft) {
    WN_ASSERT(draft->bombs <= WN_MOST_BOMBS && draft->start != draft->goal);
    WN_ASSERT(wn_draft_is_open(draft, draft->start) && wn_draft_is_open(draft, draft->goal));
    search *s = &solver->from_start;
    if (!spread(solver->run, s, draft, draft->start, draft->goal)) return WN_NOT_SOLVED;
    int routes = 0, used = 0;
    for (int bombs = 0; bombs <= draft->bombs; bombs++) {
        routes += s->routes[draft->goal][bombs];
        if (s->routes[draft->goal][bombs]) used = bombs;
    }
    if (routes != 1) return routes ? WN_SEVERAL_SOLUTIONS : WN_NO_SOLUTION;
    trace_route(s, draft, used);
    draft->guesses = count_hopeful_bombs(s, draft) - used;
    return WN_ONE_SOLUTION;
}

/* If a wall were open, a route through it would be one from the start and one from the goal that
 * meet there. Each of the two counts a bomb for that wall, which is then not needed. */
void wn_find_spare_walls(wn_bomb_solver *solver, const wn_draft *draft, wn_spare_walls *spare) {
    const search *ahead = &solver->from_start, *back = &solver->from_goal;
    (void)spread(solver->run, &solver->from_goal, draft, draft->goal, draft->start);
    bool on_route[WN_MOST_PLACES];
    wn_draft_mark_route(draft, on_route);
    spare->count = spare->idle = 0;
    for (int wall = 0; wall < wn_draft_places(draft); wall++) {
        if (!wn_draft_is_wall(draft, wall)) continue;
        int least = draft->moves, routes = !on_route[wall];
        for (int a = 1; a <= draft->bombs + 1; a++)
            for (int b = 1; ahead->routes[wall][a] && a + b <= draft->bombs + 2; b++) {
                if (!back->routes[wall][b]) continue;
                int moves = ahead->moves[wall][a] + back->moves[wall][b];
                if (moves < least) routes = 0;
                if (moves > least) continue;
                least = moves;
                routes += ahead->routes[wall][a] * back->routes[wall][b];
            }
        if (routes > 1) continue;
        spare->places[spare->count++] = (int16_t)wall;
        if (least < draft->moves || on_route[wall]) continue;
        spare->places[spare->count - 1] = spare->places[spare->idle];
        spare->places[spare->idle++] = (int16_t)wall;
    }
}
