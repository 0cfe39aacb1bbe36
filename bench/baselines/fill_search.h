/* Two depth-first searches that count the fills of an 8 x 8 level, and stop at two. A set of cells
 * is one word, with a byte for each row. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SIDE = 8, CELLS = SIDE * SIDE, MOST_CHECKPOINTS = 10 };

typedef struct level {
    uint64_t open;
    int start;
    int goal; /* -1 if it is free */
    int checkpoint_count;
    int checkpoints[MOST_CHECKPOINTS];
} level;

typedef struct fill_search {
    uint64_t goal;
    uint64_t later[MOST_CHECKPOINTS + 1]; /* after so many checkpoints: all the rest but the next */
    uint64_t checkpoints;
    int64_t steps_left;
    int found;
} fill_search;

static inline uint64_t only(int cell) { return UINT64_C(1) << cell; }
static inline uint64_t east_of(uint64_t set) { return set << 1 & UINT64_C(0xfefefefefefefefe); }
static inline uint64_t west_of(uint64_t set) { return set >> 1 & UINT64_C(0x7f7f7f7f7f7f7f7f); }
static inline uint64_t beside(uint64_t set) {
    return east_of(set) | west_of(set) | set << SIDE | set >> SIDE;
}

/* A cell with only one way in must be the last, and all cells left must hang together. */
static inline bool is_hopeless(const fill_search *s, uint64_t head, uint64_t left) {
    uint64_t both = left | head;
    uint64_t east = east_of(both), west = west_of(both), south = both << SIDE, north = both >> SIDE;
    uint64_t has_two = (east & west) | (south & north) | ((east | west) & (south | north));
    uint64_t dead_ends = left & ~has_two;
    if (s->goal ? dead_ends & ~s->goal : dead_ends & (dead_ends - 1)) return true;
    uint64_t reached = left & -left;
    for (uint64_t before = 0; reached != before;) {
        before = reached;
        reached |= beside(reached) & left;
    }
    return reached != left;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void extend(fill_search *s, uint64_t head, uint64_t left, int passed, bool prunes) {
    s->found += !left;
    if (!left || --s->steps_left < 0 || (prunes && is_hopeless(s, head, left))) return;
    uint64_t moves = beside(head) & left & ~s->later[passed] & ~(left == s->goal ? 0 : s->goal);
    for (; moves && s->found < 2; moves &= moves - 1) {
        uint64_t next = moves & -moves;
        extend(s, next, left ^ next, passed + !!(next & s->checkpoints), prunes);
    }
}

/* 0, 1 or 2; or -1 if it gave up after so many steps. The textbook search does not prune. */
static int count_fills(const level *given, bool prunes, int64_t most_steps) {
    fill_search s = {.goal = given->goal < 0 ? 0 : only(given->goal), .steps_left = most_steps};
    for (int i = given->checkpoint_count - 1; i >= 0; i--) {
        s.later[i] = s.checkpoints;
        s.checkpoints |= only(given->checkpoints[i]);
    }
    extend(&s, only(given->start), given->open ^ only(given->start), 0, prunes);
    return s.steps_left < 0 ? -1 : s.found;
}
