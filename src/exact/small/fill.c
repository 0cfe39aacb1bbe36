/* From each start, a depth-first search takes a link or leaves it out, and links.h settles the
 * degrees. The taken links form fragments, each known by its two tips. The place off the board
 * begins as one with the start. The link that would close a fragment is left out, unless the
 * degrees have taken it as the last of all. So is one that would join two stops that are not
 * consecutive.
 *
 * With two links at each cell and no other cycle, the links are one route; and if each stop is next
 * to one that differs by 1, they are in order. A level of 8 x 8 takes about five steps, or twenty
 * with checkpoints. */
#include "exact/small/fill.h"

/* A guess that takes a link goes one deeper, and a route has fewer links than cells. */
enum { MOST_DEPTH = WN_SMALL_CELLS, OFF_BOARD = WN_SMALL_CELLS, NO_STOP = 0 };

typedef struct position {
    wn_link_set possible, taken;
    wn_link_set joined;           /* the taken links that the members below know of */
    uint64_t has_stop;            /* the cells whose `stops` is set */
    uint8_t mates[OFF_BOARD + 1]; /* for a tip, the other tip */
    uint8_t stops[OFF_BOARD + 1]; /* and the nearest stop on its fragment. The start is 1 */
    int links_left;               /* how many more a route needs than are joined */
} position;

static uint64_t bit(int cell) { return UINT64_C(1) << cell; }

WN_INLINE wn_link_set undecided(const position *at) {
    return wn_links_without(at->possible, at->taken);
}

/* Leaves out the link between two tips, if there is one and it is not taken. */
WN_INLINE void leave_out(const wn_fill_board *board, position *at, int one, int other) {
    const int first = one < other ? one : other, apart = one + other - 2 * first;
    const bool is_off = first + apart == OFF_BOARD;
    at->possible.east &= ~((uint64_t)(apart == 1) << first) | at->taken.east;
    at->possible.south &= ~((uint64_t)(apart == board->width) << first) | at->taken.south;
    at->possible.off &= ~((uint64_t)is_off << first) | at->taken.off;
}

static bool are_consecutive(int stop, int other) { return stop - other == 1 || other - stop == 1; }

WN_INLINE void give_stop(const wn_fill_board *board, position *at, int tip, int stop) {
    at->stops[tip] = (uint8_t)stop;
    at->has_stop |= bit(tip);
    at->possible.off &= ~((uint64_t)(stop + 1 != at->stops[OFF_BOARD]) << tip) | at->taken.off;
    for (uint64_t near = wn_linked_to(board, undecided(at), bit(tip)) & at->has_stop; near;
         near &= near - 1)
        if (!are_consecutive(stop, at->stops[wn_lowest_bit(near)]))
            leave_out(board, at, tip, wn_lowest_bit(near));
}

/* False if the link closes a cycle, or joins stops out of order. */
WN_INLINE bool join(const wn_fill_board *board, position *at, int one, int other) {
    const int one_mate = at->mates[one], other_mate = at->mates[other];
    at->links_left--;
    if (one_mate == other && at->links_left) return false;
    at->mates[one_mate] = (uint8_t)other_mate;
    at->mates[other_mate] = (uint8_t)one_mate;
    leave_out(board, at, one_mate, other_mate);
    const int one_stop = at->stops[one], other_stop = at->stops[other];
    if (one_stop && other_stop) return are_consecutive(one_stop, other_stop);
    if (one_stop || other_stop)
        give_stop(board, at, one_stop ? other_mate : one_mate, one_stop | other_stop);
    return true;
}

/* Returns the cells of a conflict, or 0. */
WN_INLINE uint64_t settle(const wn_fill_board *board, position *at) {
    for (;;) {
        const uint64_t stuck = wn_settle_degrees(board, &at->possible, &at->taken);
        if (stuck) return stuck;
        const wn_link_set before = at->possible;
        wn_link_set fresh = wn_links_without(at->taken, at->joined);
        at->joined = at->taken;
        if (fresh.off && !join(board, at, wn_lowest_bit(fresh.off), OFF_BOARD)) return fresh.off;
        for (; fresh.east; fresh.east &= fresh.east - 1) {
            const int cell = wn_lowest_bit(fresh.east);
            if (!join(board, at, cell, cell + 1)) return bit(cell);
        }
        for (; fresh.south; fresh.south &= fresh.south - 1) {
            const int cell = wn_lowest_bit(fresh.south);
            if (!join(board, at, cell, cell + board->width)) return bit(cell);
        }
        if (!wn_has_links(wn_links_without(before, at->possible))) return 0;
    }
}

/* The ends have the colours that leave as many cells of each. */
static uint64_t goals_for(const wn_small_fill *level, uint64_t start) {
    const uint64_t alike = level->light & start ? level->light : ~level->light;
    const int surplus = 2 * wn_popcount(level->cells & alike) - (level->moves + 1);
    return level->goals & ~start & (surplus == 1 ? alike : surplus == 0 ? ~alike : 0);
}

/* False if the colours and degrees alone rule out this start. */
static bool begin(const wn_small_fill *level, const wn_fill_board *board, position *at) {
    at->possible =
        (wn_link_set){level->links.east, level->links.south, goals_for(level, board->start)};
    at->taken = at->joined = (wn_link_set){0};
    if (wn_settle_degrees(board, &at->possible, &at->taken)) return false;
    for (int cell = 0; cell < WN_SMALL_CELLS; cell++) {
        at->mates[cell] = (uint8_t)cell;
        at->stops[cell] = NO_STOP;
    }
    const int count = level->checkpoint_count, start = wn_lowest_bit(board->start);
    at->mates[start] = OFF_BOARD;
    at->mates[OFF_BOARD] = (uint8_t)start;
    at->stops[OFF_BOARD] = (uint8_t)(count ? count + 2 : NO_STOP);
    at->has_stop = 0;
    at->links_left = level->moves + 1;
    for (int i = 0; i < count; i++) give_stop(board, at, level->checkpoints[i], i + 2);
    if (count && !at->stops[start]) give_stop(board, at, start, 1);
    return true;
}

/* An undecided link at the tip that is nearest to the last conflict, which may be there still. */
WN_INLINE wn_link_set choose_link(const wn_small_fill *level, const wn_fill_board *board,
                                  const position *at, uint64_t conflict) {
    const uint64_t unsettled = wn_linked_to(board, undecided(at), board->cells);
    const uint64_t tips = unsettled & wn_degrees_of(board, at->taken).one;
    uint64_t near = conflict;
    for (uint64_t before = 0; near != before && !(near & tips);) {
        before = near;
        near |= wn_linked_to(board, level->links, near);
    }
    const uint64_t best = near & tips ? near & tips : unsettled;
    const wn_link_set around = wn_links_at(board, undecided(at), best & -best);
    return (wn_link_set){around.east & -around.east, around.east ? 0 : around.south & -around.south,
                         0};
}

static void write_route(const wn_fill_board *board, wn_link_set taken, uint8_t *route) {
    for (uint64_t before = 0, here = board->start; here;) {
        *route++ = (uint8_t)wn_lowest_bit(here);
        const uint64_t next = wn_linked_to(board, taken, here) & ~before;
        before = here;
        here = next;
    }
}

static void search(const wn_small_fill *level, uint64_t start, int64_t most, int64_t most_steps,
                   wn_fills_found *found) {
    const wn_fill_board board = {level->cells, start, level->width};
    position stack[MOST_DEPTH];
    uint64_t last_conflict = level->cells;
    for (int depth = begin(level, &board, stack);
         depth && found->count < most && ++found->steps <= most_steps;) {
        position *at = &stack[--depth];
        const uint64_t conflict = settle(&board, at);
        if (conflict) {
            last_conflict = conflict;
        } else if (at->links_left) {
            /* The next position takes the link, and this one waits without it. */
            const wn_link_set link = choose_link(level, &board, at, last_conflict);
            WN_ASSERT(wn_has_links(link) && depth + 2 <= MOST_DEPTH);
            at[1] = at[0];
            at[1].taken = wn_links_with(at->taken, link);
            at->possible = wn_links_without(at->possible, link);
            depth += 2;
        } else if (found->count++ < WN_FILLS_KEPT) {
            write_route(&board, at->taken, found->routes[found->count - 1]);
        }
    }
}

bool wn_small_fills(const wn_small_fill *level, int64_t most, int64_t most_steps,
                    wn_fills_found *found) {
    WN_ASSERT(level->width >= 1 && level->width < WN_SMALL_CELLS && most >= 1);
    found->count = found->steps = 0;
    for (uint64_t starts = level->starts;
         starts && found->count < most && found->steps <= most_steps; starts &= starts - 1)
        search(level, starts & -starts, most, most_steps, found);
    return found->steps <= most_steps;
}
