/* Lists the fills of a region that fits in one word, and has no arrows or breaks.
 *
 * For each pair of ends, a depth-first search takes a link or leaves it out, and links.h settles
 * the degrees. The taken links form fragments, each known by its two tips. The link that would
 * close a fragment is left out, and so is one that would join two stops that are not consecutive.
 * With two links at each cell and no cycle, the links are one route; and if each stop is next to
 * one that differs by 1, they are in order. A level of 8 x 8 takes about five guesses, or thirty
 * with checkpoints, which is less than the other listers need to start. */
#include "exact/shared/lister.h"
#include "exact/small/links.h"
#include "exact/small/small.h"

/* A guess that takes a link goes one deeper, and a route has fewer links than cells. */
enum { MOST_DEPTH = WN_SMALL_CELLS, NO_STOP = 0 };

typedef struct position {
    wn_link_set possible, taken;
    wn_link_set joined;            /* the taken links that the members below know of */
    uint64_t has_stop;             /* the cells whose `stops` is set */
    uint8_t mates[WN_SMALL_CELLS]; /* for a tip, the other tip */
    uint8_t stops[WN_SMALL_CELLS]; /* and the nearest stop on its fragment. The start is 1 */
} position;

typedef struct filler {
    wn_run *run;
    const wn_region *region;
    bool declines;
    wn_fill_board board;
    wn_link_set links;
    uint64_t light;         /* the cells of that colour */
    uint64_t starts, goals; /* those still to try, the goals for the present start */
    uint64_t may_end;
    uint64_t dead_ends;
    int start;
    int depth; /* the positions that are still to be searched */
    uint8_t cell_of[WN_SMALL_CELLS];
    uint8_t node_of[WN_SMALL_CELLS];
    int32_t route[WN_SMALL_CELLS];
    position stack[MOST_DEPTH];
} filler;

static uint64_t bit(int cell) { return UINT64_C(1) << cell; }

/* Leaves out the link between two cells, if there is one and it is not taken. */
WN_INLINE void leave_out(const filler *f, position *at, int one, int other) {
    const int first = one < other ? one : other, apart = one + other - 2 * first;
    at->possible.east &= ~((uint64_t)(apart == 1) << first) | at->taken.east;
    at->possible.south &= ~((uint64_t)(apart == f->board.width) << first) | at->taken.south;
}

static bool are_consecutive(int stop, int other) { return stop - other == 1 || other - stop == 1; }

WN_INLINE void give_stop(const filler *f, position *at, int tip, int stop) {
    at->stops[tip] = (uint8_t)stop;
    at->has_stop |= bit(tip);
    const wn_link_set open = {at->possible.east & ~at->taken.east,
                              at->possible.south & ~at->taken.south};
    for (uint64_t near = wn_linked_to(&f->board, open, bit(tip)) & at->has_stop; near;
         near &= near - 1)
        if (!are_consecutive(stop, at->stops[wn_lowest_bit(near)]))
            leave_out(f, at, tip, wn_lowest_bit(near));
}

/* Takes in each link of `links`, which leads to the cell that is `step` further on. */
WN_INLINE bool join(const filler *f, position *at, uint64_t links, int step) {
    for (; links; links &= links - 1) {
        const int one = wn_lowest_bit(links), other = one + step;
        const int one_mate = at->mates[one], other_mate = at->mates[other];
        if (one_mate == other) return false;
        at->mates[one_mate] = (uint8_t)other_mate;
        at->mates[other_mate] = (uint8_t)one_mate;
        leave_out(f, at, one_mate, other_mate);
        const int one_stop = at->stops[one], other_stop = at->stops[other];
        if (one_stop && other_stop && !are_consecutive(one_stop, other_stop)) return false;
        if (!one_stop != !other_stop)
            give_stop(f, at, one_stop ? other_mate : one_mate, one_stop | other_stop);
    }
    return true;
}

static bool settle(const filler *f, position *at) {
    const wn_fill_board board = f->board;
    while (wn_settle_degrees(&board, &at->possible, &at->taken)) {
        const wn_link_set before = at->possible;
        if (!join(f, at, at->taken.east & ~at->joined.east, 1) ||
            !join(f, at, at->taken.south & ~at->joined.south, board.width))
            return false;
        at->joined = at->taken;
        if (before.east == at->possible.east && before.south == at->possible.south) return true;
    }
    return false;
}

static void begin_search(filler *f, int goal) {
    position *at = f->stack;
    f->board.ends = bit(f->start) | bit(goal);
    at->possible = f->links;
    at->taken = at->joined = (wn_link_set){0, 0};
    f->depth = wn_settle_degrees(&f->board, &at->possible, &at->taken);
    if (!f->depth) return;
    at->has_stop = 0;
    for (int cell = 0; cell < WN_SMALL_CELLS; cell++) {
        at->mates[cell] = (uint8_t)cell;
        at->stops[cell] = NO_STOP;
    }
    const int count = f->region->checkpoint_count;
    for (int i = 0; i < count; i++) give_stop(f, at, f->cell_of[f->region->checkpoints[i]], i + 2);
    if (count && !at->stops[f->start]) give_stop(f, at, f->start, 1);
    if (count && !at->stops[goal]) give_stop(f, at, goal, count + 2);
}

/* The ends have the colours that leave as many cells of each, and every dead end is one of them. */
static void take_next_start(filler *f) {
    f->start = wn_lowest_bit(f->starts);
    f->starts &= f->starts - 1;
    const uint64_t alike = f->light & bit(f->start) ? f->light : f->board.cells & ~f->light;
    const int surplus = 2 * wn_popcount(alike) - f->region->count;
    const uint64_t dead_ends = f->dead_ends & ~bit(f->start);
    f->goals = f->may_end & ~bit(f->start) & (surplus == 1 ? alike : surplus == 0 ? ~alike : 0);
    if (dead_ends) f->goals &= dead_ends & -dead_ends;
}

/* Guesses a link of the first undecided cell. The position that leaves it out waits underneath. */
static void branch(filler *f, wn_link_set open) {
    WN_ASSERT(f->depth < MOST_DEPTH);
    position *without = &f->stack[f->depth - 1], *with = &f->stack[f->depth++];
    const uint64_t cells = open.east | open.south, first = cells & -cells;
    const wn_link_set link = {open.east & first, first & ~open.east};
    *with = *without;
    with->taken.east |= link.east;
    with->taken.south |= link.south;
    without->possible.east ^= link.east;
    without->possible.south ^= link.south;
}

static wn_path route_of(filler *f, wn_link_set taken) {
    uint64_t before = 0, here = bit(f->start);
    for (int32_t i = 0; i < f->region->count; i++) {
        f->route[i] = f->node_of[wn_lowest_bit(here)];
        const uint64_t next = wn_linked_to(&f->board, taken, here) & ~before;
        before = here;
        here = next;
    }
    return (wn_path){f->route, f->region->count - 1};
}

static wn_listed next_fill(void *state, uint64_t until, wn_path *route) {
    filler *f = state;
    if (f->declines) return WN_LISTER_DECLINES;
    do {
        if (f->depth) {
            position *at = &f->stack[f->depth - 1];
            const bool holds = settle(f, at);
            const wn_link_set open = {at->possible.east & ~at->taken.east,
                                      at->possible.south & ~at->taken.south};
            if (holds && (open.east | open.south)) branch(f, open);
            else f->depth--;
            if (!holds || (open.east | open.south)) continue;
            *route = route_of(f, at->taken);
            WN_ASSERT(wn_path_is_valid(f->region, *route));
            return WN_LISTED_ROUTE;
        }
        if (f->goals) begin_search(f, wn_lowest_bit(f->goals));
        else if (!f->starts) return WN_LISTED_ALL;
        if (f->goals) f->goals &= f->goals - 1;
        else take_next_start(f);
    } while (wn_spend(f->run, 16) && f->run->progress.work < until);
    return WN_LISTED_NOTHING_YET;
}

/* False if the region is not one for this lister. */
static bool read_region(filler *f) {
    const wn_region *region = f->region;
    if (!region->fills || region->is_wall || region->count > WN_SMALL_CELLS) return false;
    int64_t left = INT32_MAX, right = 0;
    for (int32_t node = 0; node < region->count; node++) {
        left = wn_min(left, region->cells[node].col);
        right = wn_max(right, region->cells[node].col);
    }
    const int64_t top = region->cells[0].row, width = right - left + 1;
    if (width * (region->cells[region->count - 1].row - top + 1) > WN_SMALL_CELLS ||
        width == WN_SMALL_CELLS)
        return false;
    wn_link_set links = {0, 0};
    uint64_t cells = 0, light = 0, starts = 0, may_end = 0;
    unsigned barred = 0;
    for (int32_t node = 0; node < region->count; node++) {
        const int cell =
            (int)((region->cells[node].row - top) * width + region->cells[node].col - left);
        const unsigned sides = wn_sides_from(region, node);
        const wn_node_rules rules = region->rules[node];
        barred |= sides & ~(unsigned)rules.exits;
        cells |= bit(cell);
        light |= (uint64_t)!wn_node_colour(region, node) << cell;
        starts |= (uint64_t)rules.may_start << cell;
        may_end |= (uint64_t)rules.may_end << cell;
        links.east |= (uint64_t)(sides & 1) << cell;
        links.south |= (uint64_t)(sides >> 1 & 1) << cell;
        f->cell_of[node] = (uint8_t)cell;
        f->node_of[cell] = (uint8_t)node;
    }
    f->board = (wn_fill_board){.cells = cells, .width = (int)width};
    f->links = links;
    f->light = light;
    f->starts = starts;
    f->may_end = may_end;
    f->dead_ends = cells & ~wn_degrees_of(&f->board, links).two;
    return !barred;
}

static void *open_filler(wn_run *run, const wn_region *region, wn_window window) {
    (void)window;
    filler *f = wn_take(run, 1, sizeof *f);
    if (!f) return NULL;
    f->run = run;
    f->region = region;
    f->depth = 0;
    f->goals = 0;
    f->declines = !read_region(f);
    return f;
}

const wn_lister wn_small_fill_lister = {open_filler, next_fill};
