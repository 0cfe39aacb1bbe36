/* Solves a level by trial, one move after another from the start. It shares no code and no method
 * with the plain solver or the engines. */
#pragma once

#include <string.h>

#include "support/test.h"

enum { TRIAL_SIDE = 18, TRIAL_CELLS = TRIAL_SIDE * TRIAL_SIDE, FILLS = -1, SHORTEST = -2 };

/* A cell is (row + 1) * TRIAL_SIDE + col + 1, so a border of zeros lies round the board. */
typedef struct trial {
    char symbols[TRIAL_CELLS]; /* as in a level's map */
    int numbers[TRIAL_CELLS];  /* of the checkpoints, from 1 */
    int moves;                 /* or FILLS, or SHORTEST */
    int bombs;

    /* While it is solved */
    int goal, length, found;
    int route[TRIAL_CELLS], solution[TRIAL_CELLS];
    bool entered[TRIAL_CELLS];
    int64_t choices; /* the moves that were tried where there was another */
} trial;

static const int trial_steps[] = {1, TRIAL_SIDE, -1, -TRIAL_SIDE};

static inline int trial_cell(int row, int col) { return (row + 1) * TRIAL_SIDE + col + 1; }

static inline bool is_free(const trial *t, int cell) {
    return t->symbols[cell] && t->symbols[cell] != '#' && !t->entered[cell];
}

/* Whether enough cells are in reach, beside the dead ends of which only one can be entered. */
static inline bool has_room(const trial *t, int head, int moves_left) {
    bool seen[TRIAL_CELLS] = {false};
    int queue[TRIAL_CELLS], count = 1, dead_ends = 0;
    queue[0] = head;
    for (int i = 0; i < count; i++) {
        int ways = 0;
        for (int side = 0; side < 4; side++) {
            int next = queue[i] + trial_steps[side];
            ways += is_free(t, next) || next == head;
            if (!is_free(t, next) || seen[next]) continue;
            seen[next] = true;
            queue[count++] = next;
        }
        dead_ends += i > 0 && ways < 2;
    }
    return count - 1 - (dead_ends ? dead_ends - 1 : 0) >= moves_left && (!t->goal || seen[t->goal]);
}

static inline bool may_arrive(const trial *t, int head, int moves_left) {
    if (t->moves != SHORTEST) return has_room(t, head, moves_left);
    return abs(head / TRIAL_SIDE - t->goal / TRIAL_SIDE) +
               abs(head % TRIAL_SIDE - t->goal % TRIAL_SIDE) <=
           moves_left;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a small board
static inline void try_moves(trial *t, int made, int passed, int bombs) {
    int head = t->route[made];
    if (made == t->length || head == t->goal) {
        if (made == t->length && (!t->goal || head == t->goal) && t->found++ == 0)
            memcpy(t->solution, t->route, sizeof t->route);
        return;
    }
    t->entered[head] = true;
    for (int side = may_arrive(t, head, t->length - made) ? 0 : 4, tried = 0;
         side < 4 && t->found < 2; side++) {
        int next = head + trial_steps[side], left = bombs - (t->symbols[next] == '#');
        if (!t->symbols[next] || t->entered[next] || left < 0) continue;
        if (t->numbers[next] && t->numbers[next] != passed + 1) continue;
        t->choices += tried++ > 0;
        t->route[made + 1] = next;
        try_moves(t, made + 1, passed + (t->numbers[next] > 0), left);
    }
    t->entered[head] = false;
}

/* 0, 1, or 2 for more. With 1, `length` and `solution` are those of the route. */
static inline int count_by_trial(trial *t) {
    int open = 0, cells = 0;
    t->goal = t->found = 0;
    t->choices = 0;
    for (int cell = 0; cell < TRIAL_CELLS; cell++) {
        cells += t->symbols[cell] != 0;
        open += is_free(t, cell);
        if (t->symbols[cell] == 'S') t->route[0] = cell;
        if (t->symbols[cell] == 'G') t->goal = cell;
    }
    t->length = t->moves == FILLS ? open - 1 : t->moves == SHORTEST ? 1 : t->moves;
    for (; t->length > 0 && t->length < cells; t->length++) {
        try_moves(t, 0, 0, t->bombs);
        if (t->found || t->moves != SHORTEST) break;
    }
    return t->found;
}
