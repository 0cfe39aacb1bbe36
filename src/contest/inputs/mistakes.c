#include "contest/inputs/mistakes.h"

#include <string.h>

/* When a search refuses to enter a cell again. */
typedef enum memory {
    UNLESS_FEWER_BREAKS, /* right, for a queue */
    ALWAYS,
    UNLESS_FEWER_MOVES,
    UNLESS_AS_FEW_MOVES,
    UNLESS_OTHER_LAYER, /* of two: with no break yet, and with some */
    ALWAYS_IF_WALL,
    ALWAYS_IF_OPEN
} memory;

/* One that is all zero is a right search. */
typedef struct mistake {
    memory refuses;
    bool uses_stack;
    bool open_cells_first; /* as a search for the fewest breaks does */
    bool takes_first_arrival;
    bool prefers_few_breaks;
    bool one_wall_thick;
    bool leaves_walls_straight;
    bool wraps_rows;
    uint8_t missing_ways;
    uint8_t missing_ways_into_walls;
    int8_t extra_breaks;
} mistake;

static const mistake mistakes[] = {
    {.refuses = ALWAYS},
    {.refuses = ALWAYS, .uses_stack = true},
    {.refuses = ALWAYS, .open_cells_first = true},
    {.refuses = UNLESS_FEWER_MOVES, .uses_stack = true},
    {.refuses = UNLESS_AS_FEW_MOVES, .uses_stack = true},
    {.refuses = UNLESS_AS_FEW_MOVES},
    {.refuses = UNLESS_OTHER_LAYER},
    {.refuses = ALWAYS_IF_WALL},
    {.refuses = ALWAYS_IF_OPEN},
    {.uses_stack = true},
    {.takes_first_arrival = true},
    {.open_cells_first = true},
    {.prefers_few_breaks = true},
    {.one_wall_thick = true},
    {.missing_ways_into_walls = 1 << WN_UP},
    {.missing_ways_into_walls = 1 << WN_LEFT},
    {.leaves_walls_straight = true},
    {.wraps_rows = true},
    {.missing_ways = 1 << WN_UP},
    {.missing_ways = 1 << WN_LEFT},
    {.extra_breaks = 1},
    {.extra_breaks = -1},
};

enum { ORDERS = 4, MOST_STATES = 1024, NEVER = UINT8_MAX };
_Static_assert(WN_COUNT_OF(mistakes) * ORDERS <= WN_MOST_MODELS, "the sieve holds every model");

typedef struct state {
    uint8_t place, moves, breaks, way;
} state;

typedef struct search {
    const wn_maze *maze;
    const mistake *flaw;
    int32_t most_breaks;
    int8_t (*beside)[WN_WAYS];
    state entered[WN_MODEL_CELLS]; /* the last to enter each cell */
    state frontier[2 * MOST_STATES];
    int32_t head, tail;
} search;

static bool enter(search *run, state next) {
    state *last = &run->entered[next.place];
    bool fresh = last->moves == NEVER, fewer_breaks = next.breaks < last->breaks;
    bool wall = run->maze->walls[next.place];
    switch (run->flaw->refuses) {
    case UNLESS_FEWER_BREAKS: fresh |= fewer_breaks; break;
    case UNLESS_FEWER_MOVES: fresh |= next.moves < last->moves; break;
    case UNLESS_AS_FEW_MOVES: fresh |= next.moves <= last->moves; break;
    case UNLESS_OTHER_LAYER: fresh |= fewer_breaks && next.breaks == 0; break;
    case ALWAYS_IF_WALL: fresh |= fewer_breaks && !wall; break;
    case ALWAYS_IF_OPEN: fresh |= fewer_breaks && wall; break;
    case ALWAYS: break;
    }
    if (fresh) *last = next;
    return fresh;
}

static void try_way(search *run, state here, uint8_t way) {
    const mistake *flaw = run->flaw;
    int32_t place = (int32_t)run->beside[here.place][way];
    if (place < 0 && flaw->wraps_rows && way % 2 == 1)
        place = here.place + (way == WN_RIGHT ? 1 : -1);
    if (place < 0 || place >= wn_maze_cells(run->maze) || flaw->missing_ways >> way & 1) return;
    bool wall = run->maze->walls[place], in_wall = here.moves && run->maze->walls[here.place];
    if (wall && here.breaks >= run->most_breaks) return;
    if (wall && in_wall && flaw->one_wall_thick) return;
    if (wall && flaw->missing_ways_into_walls >> way & 1) return;
    if (in_wall && way != here.way && flaw->leaves_walls_straight) return;
    state next = {(uint8_t)place, (uint8_t)(here.moves + 1), (uint8_t)(here.breaks + wall), way};
    if (!flaw->uses_stack && !enter(run, next)) return;
    if (flaw->open_cells_first && !wall) run->frontier[--run->head] = next;
    else run->frontier[run->tail++] = next;
}

/* The model's answer in moves or breaks; NEVER for no route; WEND_NONE if it takes too long. */
static int32_t answer_of(search *run, const wn_model *model, const mistake *flaw, bool in_breaks) {
    const wn_maze *maze = run->maze;
    run->flaw = flaw;
    run->most_breaks = in_breaks ? WN_MODEL_CELLS : maze->number + flaw->extra_breaks;
    memset(run->entered, NEVER, sizeof run->entered);
    state start = {.place = (uint8_t)wn_maze_place(maze, maze->start)};
    state best = {.moves = NEVER, .breaks = NEVER};
    if (!flaw->uses_stack) enter(run, start);
    run->head = run->tail = MOST_STATES;
    run->frontier[run->tail++] = start;
    for (int32_t steps = 1; run->head < run->tail; steps++) {
        if (steps == MOST_STATES / WN_WAYS) return WEND_NONE;
        state here = run->frontier[flaw->uses_stack ? --run->tail : run->head++];
        if (flaw->uses_stack && !enter(run, here)) continue;
        if (here.place == wn_maze_place(maze, maze->goal)) {
            bool by_breaks = in_breaks || flaw->prefers_few_breaks;
            if (by_breaks ? here.breaks < best.breaks : here.moves < best.moves) best = here;
            if (flaw->takes_first_arrival) break;
            continue;
        }
        for (int32_t i = 0; i < WN_WAYS; i++) try_way(run, here, model->ways[i]);
    }
    return in_breaks ? best.breaks : best.moves;
}

void wn_sieve_fill(wn_sieve *sieve, const wn_judge *judge, wn_random *random) {
    sieve->count = 0;
    if (!wn_judge_breaks_walls(judge)) return;
    for (size_t index = 0; index < WN_COUNT_OF(mistakes); index++) {
        const mistake *flaw = &mistakes[index];
        bool order_matters = flaw->refuses != UNLESS_FEWER_BREAKS || flaw->uses_stack;
        for (int32_t order = 0; order < (order_matters ? ORDERS : 1); order++) {
            wn_model *model = &sieve->models[sieve->count++];
            *model = (wn_model){.mistake = (uint8_t)index};
            for (int32_t way = 0; way < WN_WAYS; way++) {
                int32_t other = wn_random_below(random, way + 1);
                model->ways[way] = model->ways[other];
                model->ways[other] = (uint8_t)way;
            }
        }
    }
}

bool wn_sieve_catches(wn_sieve *sieve, const wn_judge *judge, const wn_maze *maze) {
    int8_t beside[WN_MODEL_CELLS][WN_WAYS];
    for (int32_t place = 0; place < wn_maze_cells(maze); place++)
        for (int32_t way = 0; way < WN_WAYS; way++) {
            wend_cell cell = wn_step(wn_maze_cell(maze, place), way);
            beside[place][way] =
                (int8_t)(wn_maze_contains(maze, cell) ? wn_maze_place(maze, cell) : WEND_NONE);
        }
    search run;
    run.maze = maze;
    run.beside = beside;
    bool in_breaks = judge->asks == WN_ASKS_BREAKS;
    const wn_model plain = {.ways = {WN_DOWN, WN_RIGHT, WN_UP, WN_LEFT}};
    int32_t right = answer_of(&run, &plain, &(mistake){0}, in_breaks), before = sieve->count;
    if (right == WEND_NONE) return false;
    for (int32_t i = sieve->count - 1; i >= 0; i--) {
        wn_model *model = &sieve->models[i];
        int32_t answer = answer_of(&run, model, &mistakes[model->mistake], in_breaks);
        if (answer != right && answer != WEND_NONE) *model = sieve->models[--sieve->count];
    }
    return sieve->count < before;
}
