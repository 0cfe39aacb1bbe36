/* For each pair of ends, a depth-first search takes a link or leaves it out, and links.h settles
 * the degrees. The taken links form fragments, each known by its two tips, and the two ends begin
 * as one. The link that would close a fragment is left out, unless the degrees have taken it as the
 * last of all. So is one that would join two stops that are not consecutive.
 *
 * With two links at each cell and no other cycle, the links are one route; and if each stop is next
 * to one that differs by 1, they are in order. A level of 8 x 8 takes about five steps, or twenty
 * with checkpoints. */
#include "exact/small/fill.h"

/* A guess that takes a link goes one deeper, and a route has fewer links than cells. */
enum { MOST_DEPTH = WN_SMALL_CELLS, NO_STOP = 0 };

typedef struct position {
    wn_link_set possible, taken;
    wn_link_set joined;            /* the taken links that the members below know of */
    int links_left;                /* how many more a route needs than those */
    uint64_t has_stop;             /* the cells whose `stops` is set */
    uint8_t mates[WN_SMALL_CELLS]; /* for a tip, the other tip */
    uint8_t stops[WN_SMALL_CELLS]; /* and the nearest stop on its fragment. The start is 1 */
} position;

static uint64_t bit(int cell) { return UINT64_C(1) << cell; }

WN_INLINE wn_link_set undecided(const position *at) {
    return (wn_link_set){at->possible.east & ~at->taken.east,
                         at->possible.south & ~at->taken.south};
}

/* Leaves out the link between two cells, if there is one and it is not taken. */
WN_INLINE void leave_out(const wn_fill_board *board, position *at, int one, int other) {
    const int first = one < other ? one : other, apart = one + other - 2 * first;
    at->possible.east &= ~((uint64_t)(apart == 1) << first) | at->taken.east;
    at->possible.south &= ~((uint64_t)(apart == board->width) << first) | at->taken.south;
}

static bool are_consecutive(int stop, int other) { return stop - other == 1 || other - stop == 1; }

WN_INLINE void give_stop(const wn_fill_board *board, position *at, int tip, int stop) {
    at->stops[tip] = (uint8_t)stop;
    at->has_stop |= bit(tip);
    const wn_link_set open = undecided(at);
    for (uint64_t near = wn_linked_to(board, open, bit(tip)) & at->has_stop; near; near &= near - 1)
        if (!are_consecutive(stop, at->stops[wn_lowest_bit(near)]))
            leave_out(board, at, tip, wn_lowest_bit(near));
}

/* Takes in each link of `links`, which leads to the cell that is `step` further on. This and the
 * next return the cells of a conflict, or 0. */
WN_INLINE uint64_t join(const wn_fill_board *board, position *at, uint64_t links, int step) {
    for (; links; links &= links - 1) {
        const int one = wn_lowest_bit(links), other = one + step;
        const int one_mate = at->mates[one], other_mate = at->mates[other];
        at->links_left--;
        if (one_mate == other && at->links_left) return bit(one);
        at->mates[one_mate] = (uint8_t)other_mate;
        at->mates[other_mate] = (uint8_t)one_mate;
        leave_out(board, at, one_mate, other_mate);
        const int one_stop = at->stops[one], other_stop = at->stops[other];
        if (one_stop && other_stop && !are_consecutive(one_stop, other_stop)) return bit(one);
        if (!one_stop != !other_stop)
            give_stop(board, at, one_stop ? other_mate : one_mate, one_stop | other_stop);
    }
    return 0;
}

WN_INLINE uint64_t settle(const wn_fill_board *board, position *at) {
    for (;;) {
        uint64_t conflict = wn_settle_degrees(board, &at->possible, &at->taken);
        const wn_link_set before = at->possible;
        if (!conflict) conflict = join(board, at, at->taken.east & ~at->joined.east, 1);
        if (!conflict)
            conflict = join(board, at, at->taken.south & ~at->joined.south, board->width);
        at->joined = at->taken;
        if (conflict || (before.east == at->possible.east && before.south == at->possible.south))
            return conflict;
    }
}

/* False if the degrees alone rule out these ends. */
static bool begin(const wn_small_fill *level, const wn_fill_board *board, int start, position *at) {
    at->possible = level->links;
    at->taken = at->joined = (wn_link_set){0, 0};
    if (wn_settle_degrees(board, &at->possible, &at->taken)) return false;
    at->has_stop = 0;
    for (int cell = 0; cell < WN_SMALL_CELLS; cell++) {
        at->mates[cell] = (uint8_t)cell;
        at->stops[cell] = NO_STOP;
    }
    const int count = level->checkpoint_count, goal = wn_lowest_bit(board->ends ^ bit(start));
    at->mates[start] = (uint8_t)goal;
    at->mates[goal] = (uint8_t)start;
    at->links_left = level->moves;
    for (int i = 0; i < count; i++) give_stop(board, at, level->checkpoints[i], i + 2);
    if (count && !at->stops[start]) give_stop(board, at, start, 1);
    if (count && !at->stops[goal]) give_stop(board, at, goal, count + 2);
    return true;
}

/* An undecided link at the tip that is nearest to the last conflict, which may be there still. */
WN_INLINE wn_link_set choose_link(const wn_small_fill *level, const wn_fill_board *board,
                                  const position *at, uint64_t conflict) {
    const wn_link_set open = undecided(at);
    const uint64_t unsettled = open.east | open.east << 1 | open.south | open.south << board->width;
    const uint64_t tips = unsettled & wn_degrees_of(board, at->taken).one;
    uint64_t near = conflict;
    for (uint64_t before = 0; near != before && !(near & tips);) {
        before = near;
        near |= wn_linked_to(board, level->links, near);
    }
    const uint64_t best = near & tips ? near & tips : unsettled;
    const wn_link_set around = wn_links_at(board, best & -best);
    const uint64_t east = around.east & open.east, south = east ? 0 : around.south & open.south;
    return (wn_link_set){east & -east, south & -south};
}

/* The position after this one takes the link, and this one waits without it. */
static void branch(position *at, wn_link_set link) {
    at[1] = at[0];
    at[1].taken.east |= link.east;
    at[1].taken.south |= link.south;
    at->possible.east ^= link.east;
    at->possible.south ^= link.south;
}

static void write_route(const wn_fill_board *board, wn_link_set taken, int start, uint8_t *route) {
    for (uint64_t before = 0, here = bit(start); here;) {
        *route++ = (uint8_t)wn_lowest_bit(here);
        const uint64_t next = wn_linked_to(board, taken, here) & ~before;
        before = here;
        here = next;
    }
}

static void search(const wn_small_fill *level, int start, uint64_t goal, int64_t most,
                   int64_t most_steps, wn_fills_found *found) {
    const wn_fill_board board = {level->cells, bit(start) | goal, level->width};
    position stack[MOST_DEPTH];
    found->steps++;
    for (int depth = begin(level, &board, start, stack);
         depth && found->count < most && ++found->steps <= most_steps;) {
        position *at = &stack[--depth];
        const uint64_t conflict = settle(&board, at);
        if (conflict) {
            found->last_conflict = conflict;
            continue;
        }
        const wn_link_set open = undecided(at);
        if (open.east | open.south) {
            WN_ASSERT(depth + 2 <= MOST_DEPTH);
            branch(at, choose_link(level, &board, at, found->last_conflict));
            depth += 2;
        } else if (found->count++ < WN_FILLS_KEPT) {
            write_route(&board, at->taken, start, found->routes[found->count - 1]);
        }
    }
}

/* The ends have the colours that leave as many cells of each, and every dead end is one of them. */
static uint64_t goals_for(const wn_small_fill *level, int start) {
    const wn_fill_board board = {level->cells, bit(start), level->width};
    const uint64_t dead_ends = level->cells & ~wn_degrees_of(&board, level->links).two;
    const uint64_t alike = level->light & bit(start) ? level->light : ~level->light;
    const int surplus = wn_popcount(level->cells & alike) - wn_popcount(level->cells & ~alike);
    const uint64_t goals = level->goals & ~bit(start) &
                           (surplus == 1   ? alike
                            : surplus == 0 ? ~alike
                                           : 0);
    return dead_ends ? goals & dead_ends & -dead_ends : goals;
}

bool wn_small_fills(const wn_small_fill *level, int64_t most, int64_t most_steps,
                    wn_fills_found *found) {
    WN_ASSERT(level->width >= 1 && level->width < WN_SMALL_CELLS && most >= 1);
    found->count = found->steps = 0;
    found->last_conflict = level->cells;
    for (uint64_t starts = level->starts; starts; starts &= starts - 1) {
        const int start = wn_lowest_bit(starts);
        for (uint64_t goals = goals_for(level, start); goals; goals &= goals - 1) {
            search(level, start, goals & -goals, most, most_steps, found);
            if (found->count == most) return true;
            if (found->steps > most_steps) return false;
        }
    }
    return true;
}
